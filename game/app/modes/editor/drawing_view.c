#include "app/modes/editor/drawing_view.h"

#include "base/array.h"

#include <stdlib.h>

_Static_assert((int)SYMBOL_PLAYER == SOKOBAN_PLAYER, "cells are copied bit for bit");

void drawing_view_free(DrawingView *view)
{
    free(view->cells);
    *view = (DrawingView){0};
}

bool drawing_view_fill(DrawingView *view, Extent extent, const Drawing *drawing,
                       const QuickCheck *diagnosis, uint32_t marks)
{
    uint32_t *cells =
        array_reserve(view->cells, &view->capacity, (size_t)extent_size(extent), sizeof *cells);
    if (!cells)
        return false;
    view->cells = cells;
    view->board = (SokobanBoard){sizeof view->board, extent.width, extent.height, 0, 0, cells};
    for (Square index = 0; index < extent_size(extent); index++) {
        Square square = extent_index(drawing->extent, extent_point(extent, index));
        cells[index] = square == NO_SQUARE ? SOKOBAN_OUTSIDE : drawing->cells[square];
        if (square != NO_SQUARE && diagnosis->marks)
            cells[index] |= diagnosis->marks[square] & marks;
        if (cells[index] & SYMBOL_PIECE)
            cells[index] &= ~(uint32_t)SOKOBAN_OUTSIDE;
        if (cells[index] & SOKOBAN_PLAYER) {
            view->board.player_row = index / extent.width;
            view->board.player_column = index % extent.width;
        }
    }
    return true;
}
