#include "editor/drawing.h"

#include "common/area.h"

#include <stdlib.h>
#include <string.h>

Coords extent_point(Extent extent, Square index)
{
    return (Coords){extent.top + index / extent.width, extent.left + index % extent.width};
}

Square extent_index(Extent extent, Coords point)
{
    int row = point.row - extent.top;
    int column = point.column - extent.left;
    bool inside = row >= 0 && row < extent.height && column >= 0 && column < extent.width;
    return inside ? row * extent.width + column : NO_SQUARE;
}

Extent extent_between(Coords one, Coords other)
{
    return (Extent){least(one.row, other.row), least(one.column, other.column),
                    abs(one.column - other.column) + 1, abs(one.row - other.row) + 1};
}

Extent extent_union(Extent a, Extent b)
{
    if (extent_size(a) == 0 || extent_size(b) == 0)
        return extent_size(a) == 0 ? b : a;
    int top = least(a.top, b.top);
    int left = least(a.left, b.left);
    return (Extent){top, left, most(a.left + a.width, b.left + b.width) - left,
                    most(a.top + a.height, b.top + b.height) - top};
}

Extent extent_grown(Extent extent, int margin)
{
    if (extent_size(extent) == 0)
        return extent;
    return (Extent){extent.top - margin, extent.left - margin, extent.width + 2 * margin,
                    extent.height + 2 * margin};
}

bool extent_has_on_edge(Extent extent, Coords point)
{
    return extent_index(extent, point) != NO_SQUARE &&
           extent_index(extent_grown(extent, -1), point) == NO_SQUARE;
}

/* The board borrows the drawing's cells. */
static Board as_board(const Drawing *drawing)
{
    return (Board){drawing->extent.width, drawing->extent.height, NO_SQUARE, 0, drawing->cells};
}

void drawing_free(Drawing *drawing)
{
    free(drawing->cells);
    *drawing = (Drawing){0};
}

Cell drawing_at(const Drawing *drawing, Coords point)
{
    Square index = extent_index(drawing->extent, point);
    return index == NO_SQUARE ? 0 : drawing->cells[index];
}

static Drawing blank(Extent extent)
{
    if (extent.width > BOARD_MAX_SIDE || extent.height > BOARD_MAX_SIDE)
        return (Drawing){.fault = DRAWING_TOO_LARGE};
    if (extent_size(extent) <= 0)
        return (Drawing){0};
    Cell *cells = calloc((size_t)extent_size(extent), sizeof *cells);
    return cells ? (Drawing){extent, cells, DRAWING_SOUND} : (Drawing){.fault = DRAWING_NO_MEMORY};
}

Drawing drawing_part(const Drawing *drawing, Extent extent)
{
    Drawing part = blank(extent);
    Extent whole = drawing->extent;
    int left = most(whole.left, extent.left);
    int width = least(whole.left + whole.width, extent.left + extent.width) - left;
    for (int row = extent.top; part.cells && width > 0 && row < extent.top + extent.height; row++) {
        Square from = extent_index(whole, (Coords){row, left});
        if (from != NO_SQUARE)
            memcpy(part.cells + extent_index(extent, (Coords){row, left}), drawing->cells + from,
                   (size_t)width);
    }
    part.fault = drawing->fault ? drawing->fault : part.fault;
    return part;
}

Drawing drawing_copy(const Drawing *drawing)
{
    return drawing_part(drawing, drawing->extent);
}

Drawing drawing_of_board(const Board *board)
{
    Drawing drawing =
        drawing_copy(&(Drawing){{0, 0, board->width, board->height}, board->cells, 0});
    if (drawing.cells && board->player != NO_SQUARE)
        drawing.cells[board->player] |= SYMBOL_PLAYER;
    return drawing;
}

bool drawing_to_board(const Drawing *drawing, Board *board)
{
    Drawing copy = drawing_copy(drawing);
    *board = as_board(&copy);
    for (Square square = 0; copy.cells && square < board_size(board); square++) {
        if (board->cells[square] & SYMBOL_PLAYER) {
            board->cells[square] &= (Cell)~SYMBOL_PLAYER;
            board->player = square;
            break;
        }
    }
    board_recount(board);
    return copy.fault == DRAWING_SOUND;
}

bool drawing_equal(const Drawing *a, const Drawing *b)
{
    return memcmp(&a->extent, &b->extent, sizeof a->extent) == 0 &&
           (!a->cells || memcmp(a->cells, b->cells, (size_t)extent_size(a->extent)) == 0);
}

static void resize(Drawing *drawing, Extent extent)
{
    if (memcmp(&extent, &drawing->extent, sizeof extent) == 0)
        return;
    Drawing resized = drawing_part(drawing, extent);
    if (resized.fault) {
        drawing->fault = resized.fault;
        drawing_free(&resized);
        return;
    }
    free(drawing->cells);
    drawing->cells = resized.cells;
    drawing->extent = resized.extent;
}

void drawing_cover(Drawing *drawing, Extent extent)
{
    resize(drawing, extent_union(drawing->extent, extent));
}

void drawing_put(Drawing *drawing, Coords point, Cell cell)
{
    for (Square i = 0; cell & SYMBOL_PLAYER && i < extent_size(drawing->extent); i++)
        drawing->cells[i] &= (Cell)~SYMBOL_PLAYER;
    if (cell != 0 && extent_index(drawing->extent, point) == NO_SQUARE)
        drawing_cover(drawing, extent_between(point, point));
    Square index = extent_index(drawing->extent, point);
    if (index != NO_SQUARE)
        drawing->cells[index] = cell;
}

void drawing_trim(Drawing *drawing)
{
    Board board = as_board(drawing);
    Extent used = board_bounds(&board);
    used.top += drawing->extent.top;
    used.left += drawing->extent.left;
    resize(drawing, used.width > 0 ? used : (Extent){0});
}

void drawing_stamp(Drawing *drawing, const Drawing *piece)
{
    drawing->fault = piece->fault ? piece->fault : drawing->fault;
    drawing_cover(drawing, piece->extent);
    for (Square index = 0; !drawing->fault && index < extent_size(piece->extent); index++)
        drawing_put(drawing, extent_point(piece->extent, index), piece->cells[index]);
}

void drawing_turn(Drawing *drawing, Symmetry symmetry)
{
    Board board = as_board(drawing);
    Board image;
    if (!drawing->cells)
        return;
    if (!symmetry_board(symmetry, &board, &image)) {
        drawing->fault = DRAWING_NO_MEMORY;
        return;
    }
    free(drawing->cells);
    drawing->cells = image.cells;
    drawing->extent.width = image.width;
    drawing->extent.height = image.height;
}

void drawing_add_text(const Drawing *drawing, Format format, Buffer *out)
{
    Board board = as_board(drawing);
    for (int row = 0; row < board.height; row++) {
        board_add_row(out, &board, row, format);
        buffer_add_char(out, '\n');
    }
}
