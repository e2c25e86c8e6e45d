#include "rules/symmetry.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Symmetry symmetry_inverse(Symmetry symmetry)
{
    bool quarter = symmetry == SYMMETRY_TURN_90 || symmetry == SYMMETRY_TURN_270;
    return quarter ? (Symmetry)(symmetry ^ SYMMETRY_TURN_180) : symmetry;
}

Symmetry symmetry_then(Symmetry first, Symmetry second)
{
    bool one_axis = !(first & SYMMETRY_MIRROR) != !(first & SYMMETRY_FLIP);
    bool swap_axes = one_axis && second & SYMMETRY_TRANSPOSE;
    return (Symmetry)(first ^ second ^ (swap_axes ? SYMMETRY_TURN_180 : SYMMETRY_NONE));
}

static Direction symmetry_direction(Symmetry symmetry, Direction direction)
{
    if (symmetry & SYMMETRY_TRANSPOSE)
        direction = (Direction)(direction ^ 1U);
    Symmetry reversal = direction_rows(direction) ? SYMMETRY_FLIP : SYMMETRY_MIRROR;
    return symmetry & reversal ? direction_opposite(direction) : direction;
}

/* The size of an image, with no cells. */
static Board image_shape(Symmetry symmetry, const Board *board)
{
    bool transposed = symmetry & SYMMETRY_TRANSPOSE;
    return (Board){.width = transposed ? board->height : board->width,
                   .height = transposed ? board->width : board->height};
}

Square symmetry_square(Symmetry symmetry, const Board *board, Square square)
{
    if (square == NO_SQUARE)
        return NO_SQUARE;
    Board image = image_shape(symmetry, board);
    bool transposed = symmetry & SYMMETRY_TRANSPOSE;
    int row = transposed ? square % board->width : square / board->width;
    int column = transposed ? square / board->width : square % board->width;
    return board_square(&image, symmetry & SYMMETRY_FLIP ? image.height - 1 - row : row,
                        symmetry & SYMMETRY_MIRROR ? image.width - 1 - column : column);
}

void symmetry_moves(Symmetry symmetry, Span moves, char *out)
{
    for (size_t i = 0; i < moves.size; i++) {
        char move = moves.data[i];
        Direction direction = move_direction(move);
        if (direction != DIRECTION_COUNT)
            move = move_of(symmetry_direction(symmetry, direction), move_is_push(move));
        out[i] = move;
    }
}

/* A way to read a rectangle of cells so that its image comes out in reading order. */
typedef struct ImageScan {
    int width; /* of the image */
    int height;
    const Cell *first;
    int across; /* the step to the next cell of the image's row */
    int down;
} ImageScan;

static ImageScan scan_turned(ImageScan scan, Symmetry symmetry)
{
    if (symmetry & SYMMETRY_TRANSPOSE)
        scan = (ImageScan){scan.height, scan.width, scan.first, scan.down, scan.across};
    if (symmetry & SYMMETRY_MIRROR) {
        scan.first += (scan.width - 1) * scan.across;
        scan.across = -scan.across;
    }
    if (symmetry & SYMMETRY_FLIP) {
        scan.first += (scan.height - 1) * scan.down;
        scan.down = -scan.down;
    }
    return scan;
}

static Cell scan_cell(const ImageScan *scan, int row, int column)
{
    return scan->first[row * scan->down + column * scan->across];
}

bool symmetry_board(Symmetry symmetry, const Board *board, Board *image)
{
    ImageScan whole = {board->width, board->height, board->cells, 1, board->width};
    ImageScan scan = scan_turned(whole, symmetry);
    if (!board_init(image, scan.width, scan.height))
        return false;
    for (int row = 0, square = 0; row < scan.height; row++)
        for (int column = 0; column < scan.width; column++)
            image->cells[square++] = scan_cell(&scan, row, column);
    image->player = symmetry_square(symmetry, board, board->player);
    image->loose_boxes = board->loose_boxes;
    return true;
}

/* The canonical form is found on a copy of the board with a wall around it. A flood marks the
 * inside; the images are then compared where they lie, and only the least is written out. */

enum { MARK_INSIDE = 8, MARK_PLAYER = 16 };

static void pad(Cell *padded, const Board *board)
{
    int stride = board->width + 2;
    memset(padded, CELL_WALL, (size_t)stride * (size_t)(board->height + 2));
    for (int row = 0; row < board->height; row++)
        memcpy(padded + (row + 1) * stride + 1, board->cells + row * board->width,
               (size_t)board->width);
}

/* Spreads `mark` from the first `count` squares of the queue, and returns its new length. */
static int spread(Cell *cells, int stride, Square *queue, int count, Cell obstacles, Cell mark)
{
    const int steps[] = {-1, 1, -stride, stride};
    for (int head = 0; head < count; head++) {
        for (Direction i = 0; i < DIRECTION_COUNT; i++) {
            Square next = queue[head] + steps[i];
            bool fresh = !(cells[next] & (obstacles | MARK_INSIDE));
            cells[next] |= (Cell)(fresh * mark); /* no branch, since none could be predicted */
            queue[count] = next;
            count += fresh;
        }
    }
    return count;
}

/* Marks the inside and the player's squares, walls up the rest, and returns the inside's bounds
 * with their border. */
static ImageScan isolate(Cell *cells, Square *queue, const Board *board, PlayerMatch match)
{
    int stride = board->width + 2;
    int count = 1;
    queue[0] = (board->player / board->width + 1) * stride + board->player % board->width + 1;
    cells[queue[0]] |= MARK_INSIDE | MARK_PLAYER;
    if (match == PLAYER_AREA)
        count = spread(cells, stride, queue, 1, CELL_WALL | CELL_BOX, MARK_INSIDE | MARK_PLAYER);
    spread(cells, stride, queue, count, CELL_WALL, MARK_INSIDE);
    int top = board->height;
    int left = board->width;
    int bottom = 0;
    int right = 0;
    for (int row = 1; row <= board->height; row++) {
        for (int column = 1; column <= board->width; column++) {
            Cell *cell = cells + row * stride + column;
            bool inside = *cell & MARK_INSIDE;
            *cell = inside ? *cell & (Cell)~MARK_INSIDE : CELL_WALL;
            top = inside && row < top ? row : top;
            left = inside && column < left ? column : left;
            right = inside && column > right ? column : right;
            bottom = inside ? row : bottom;
        }
    }
    return (ImageScan){right - left + 3, bottom - top + 3, cells + (top - 1) * stride + left - 1, 1,
                       stride};
}

static bool scan_precedes(const ImageScan *a, const ImageScan *b)
{
    if (a->height != b->height)
        return a->height < b->height;
    int player_order = 0;
    for (int row = 1; row < a->height - 1; row++) {
        for (int column = 1; column < a->width - 1; column++) {
            int mine = scan_cell(a, row, column);
            int other = scan_cell(b, row, column);
            if ((mine ^ other) & ~MARK_PLAYER)
                return (mine & ~MARK_PLAYER) < (other & ~MARK_PLAYER);
            player_order = player_order ? player_order : mine - other;
        }
    }
    return player_order > 0;
}

static bool write_form(Board *form, const ImageScan *scan)
{
    if (!board_init(form, scan->width, scan->height))
        return false;
    for (int row = 0, square = 0; row < scan->height; row++) {
        for (int column = 0; column < scan->width; column++, square++) {
            Cell cell = scan_cell(scan, row, column);
            form->cells[square] = cell & (Cell)~MARK_PLAYER;
            if (form->player == NO_SQUARE && cell & MARK_PLAYER)
                form->player = square;
        }
    }
    board_recount(form);
    return true;
}

bool canonical_form(CanonicalForm *form, const Board *board, PlayerMatch match)
{
    assert(board->player >= 0 && board->player < board_size(board));
    Board padded = {.width = board->width + 2, .height = board->height + 2};
    size_t size = (size_t)board_size(&padded);
    *form = (CanonicalForm){.uncut = {.width = board->width, .height = board->height}};
    Square *queue = malloc(size * (sizeof *queue + sizeof(Cell)));
    if (!queue)
        return false;
    Cell *cells = (Cell *)(queue + size);
    pad(cells, board);
    ImageScan inside = isolate(cells, queue, board, match);
    ImageScan least = inside;
    for (Symmetry symmetry = SYMMETRY_MIRROR; symmetry < SYMMETRY_COUNT; symmetry++) {
        ImageScan image = scan_turned(inside, symmetry);
        if (scan_precedes(&image, &least)) {
            least = image;
            form->symmetry = symmetry;
        }
    }
    Square corner = symmetry_square(form->symmetry, &padded, (Square)(least.first - cells));
    int stride = image_shape(form->symmetry, &padded).width;
    form->top = corner / stride - 1;
    form->left = corner % stride - 1;
    bool written = write_form(&form->board, &least);
    free(queue);
    return written;
}

Square canonical_origin(const CanonicalForm *form, Square square)
{
    Board image = image_shape(form->symmetry, &form->uncut);
    Square there = board_square(&image, form->top + square / form->board.width,
                                form->left + square % form->board.width);
    return symmetry_square(symmetry_inverse(form->symmetry), &image, there);
}
