#include "levels/level_codec.h"

#include "levels/fields.h"
#include "levels/validate.h"
#include "text/message.h"

#include <string.h>

enum { CELL_MASK = (1 << CELL_BITS) - 1, PAR_MAX_SIZE = 2 * NUMBER_MAX_SIZE };

static Score par_from(Span value)
{
    Score par = {0};
    bool whole = number_take(&value, &par.moves) && number_take(&value, &par.pushes);
    return whole && par_is_possible(par) ? par : (Score){0};
}

Level level_decode(Span rest)
{
    Span none = span_of(NULL);
    Level level = {none, none, none, {0}, none, none};
    Span *const texts[] = {&level.title, &level.author, &level.notes};
    Span from_here = rest;
    for (Field field; field_take(&rest, &field); from_here = rest) {
        if (field.tag >= TAG_TITLE && field.tag <= TAG_NOTES)
            *texts[field.tag - TAG_TITLE] = field.value;
        else if (field.tag == TAG_PAR)
            level.par = par_from(field.value);
        else if ((field.tag == TAG_SOLUTION || field.tag == TAG_SNAPSHOT) &&
                 level.solutions.size == 0)
            level.solutions = from_here;
    }
    level.solution = level_best_solution(level.solutions);
    return level;
}

static bool take_head(Span *bytes, Board *shape)
{
    uint32_t width = 0;
    uint32_t height = 0;
    uint32_t player = 0;
    if (!number_take(bytes, &width) || !number_take(bytes, &height) || !number_take(bytes, &player))
        return false;
    *shape = (Board){.width = (int)width, .height = (int)height, .player = (Square)player};
    return width <= BOARD_MAX_SIDE && height <= BOARD_MAX_SIDE && player < width * height &&
           bytes->size == (width * height + 1) / 2;
}

static void unpack_cells(Board *board, Span bytes)
{
    for (Square square = 0; square < board_size(board); square++) {
        unsigned pair = (uint8_t)bytes.data[square / 2];
        board->cells[square] = (Cell)(pair >> (square % 2 * CELL_BITS) & CELL_MASK);
    }
    board_recount(board);
}

/* A board has one form, so that it has one identity. */
static bool is_canonical(const Board *board, Span cells)
{
    Bounds bounds = board_bounds(board);
    bool spare = board_size(board) % 2 && (uint8_t)cells.data[cells.size - 1] > CELL_MASK;
    return bounds.width == board->width && bounds.height == board->height && !spare;
}

bool board_decode(Span bytes, Board *board, Error *error)
{
    Board shape;
    *board = (Board){0};
    if (!take_head(&bytes, &shape))
        return error_set(error, MSG_BOARD_MALFORMED);
    if (!board_init(board, shape.width, shape.height))
        return error_set(error, MSG_NO_MEMORY);
    board->player = shape.player;
    unpack_cells(board, bytes);
    if (is_canonical(board, bytes) ? board_validate(board, error)
                                   : error_set(error, MSG_BOARD_MALFORMED))
        return true;
    board_free(board);
    return false;
}

Bounds board_bounds(const Board *board)
{
    int top = board->height;
    int left = board->width;
    int bottom = -1;
    int right = -1;
    for (int row = 0, square = 0; row < board->height; row++) {
        for (int column = 0; column < board->width; column++, square++) {
            if (!board->cells[square] && square != board->player)
                continue;
            top = row < top ? row : top;
            left = column < left ? column : left;
            right = column > right ? column : right;
            bottom = row;
        }
    }
    return bottom < 0 ? (Bounds){0} : (Bounds){top, left, right - left + 1, bottom - top + 1};
}

bool board_cut(Board *cut, const Board *board)
{
    Bounds bounds = board_bounds(board);
    *cut = (Board){.player = NO_SQUARE};
    if (bounds.width == 0 || !board_init(cut, bounds.width, bounds.height))
        return bounds.width == 0;
    for (int row = 0; row < bounds.height; row++)
        memcpy(cut->cells + row * bounds.width,
               board->cells + board_square(board, bounds.top + row, bounds.left),
               (size_t)bounds.width);
    if (board->player != NO_SQUARE)
        cut->player = board_square(cut, board->player / board->width - bounds.top,
                                   board->player % board->width - bounds.left);
    board_recount(cut);
    return true;
}

size_t board_encode_head(char out[BOARD_HEAD_MAX_SIZE], const Board *board, Bounds bounds)
{
    int row = board->player / board->width - bounds.top;
    int column = board->player % board->width - bounds.left;
    size_t size = number_put(out, (uint32_t)bounds.width);
    size += number_put(out + size, (uint32_t)bounds.height);
    return size + number_put(out + size, (uint32_t)(row * bounds.width + column));
}

static void add_cells(Buffer *out, const Board *board)
{
    size_t count = (size_t)board_size(board);
    const Cell *cells = board->cells;
    char *room = buffer_reserve(out, (count + 1) / 2);
    if (!room)
        return;
    for (size_t i = 0; i < count / 2; i++)
        room[i] = (char)(cells[2 * i] | cells[2 * i + 1] << CELL_BITS);
    if (count % 2)
        room[count / 2] = (char)cells[count - 1];
    buffer_set_size(out, out->size + (count + 1) / 2);
}

static Span par_bytes(char out[PAR_MAX_SIZE], Score par)
{
    size_t size = number_put(out, par.moves);
    size += number_put(out + size, par.pushes);
    return (Span){out, par.moves ? size : 0};
}

bool level_encode(Buffer *out, const Level *level, const Board *board, Error *error)
{
    char head[BOARD_HEAD_MAX_SIZE];
    size_t head_size = board_encode_head(head, board, (Bounds){0, 0, board->width, board->height});
    size_t board_bytes = head_size + (size_t)(board_size(board) + 1) / 2;
    Span par = par_bytes((char[PAR_MAX_SIZE]){0}, level->par);
    size_t size = field_size(board_bytes) + field_size(level->title.size) +
                  field_size(level->author.size) + field_size(level->notes.size) +
                  field_size(par.size) + level->solutions.size;
    if (out->size + size > MAX_FILE_SIZE)
        return error_set(error, MSG_CONTENT_TOO_LARGE);
    field_begin(out, TAG_LEVEL, size);
    field_begin(out, TAG_BOARD, board_bytes);
    buffer_add(out, head, head_size);
    add_cells(out, board);
    field_add(out, TAG_TITLE, level->title);
    field_add(out, TAG_AUTHOR, level->author);
    field_add(out, TAG_NOTES, level->notes);
    field_add(out, TAG_PAR, par);
    buffer_add_span(out, level->solutions);
    return !out->failed || error_set(error, MSG_NO_MEMORY);
}
