#include "editor/paint.h"

#include <stdlib.h>

void paint_square(Drawing *drawing, Coords point, Cell brush)
{
    Cell kept = 0;
    if (brush == CELL_GOAL)
        kept = CELL_BOX | SYMBOL_PLAYER;
    else if (brush & (CELL_BOX | SYMBOL_PLAYER))
        kept = CELL_GOAL;
    drawing_put(drawing, point, (Cell)((drawing_at(drawing, point) & kept) | brush));
}

void paint_line(Drawing *drawing, Coords from, Coords to, Cell brush)
{
    int rows = abs(to.row - from.row);
    int columns = abs(to.column - from.column);
    paint_square(drawing, from, brush);
    for (int error = columns - rows; !point_equal(from, to);) {
        if (from.row == to.row || (error > 0 && from.column != to.column)) {
            from = point_step(from, to.column > from.column ? RIGHT : LEFT);
            error -= 2 * rows;
        } else {
            from = point_step(from, to.row > from.row ? DOWN : UP);
            error += 2 * columns;
        }
        paint_square(drawing, from, brush);
    }
}

/* There is one player, so the rest of a large area would be painted in vain. */
static int squares_to_paint(int count, Cell brush)
{
    return brush & SYMBOL_PLAYER && count > 1 ? 1 : count;
}

void paint_block(Drawing *drawing, Extent extent, Cell brush)
{
    if (brush != 0)
        drawing_cover(drawing, extent);
    int count = squares_to_paint(extent_size(extent), brush);
    for (Square index = 0; !drawing->fault && index < count; index++)
        paint_square(drawing, extent_point(extent, index), brush);
}

void paint_rectangle(Drawing *drawing, Extent extent, Cell brush)
{
    if (brush != CELL_WALL) {
        paint_block(drawing, extent, brush);
        return;
    }
    drawing_cover(drawing, extent);
    for (Square index = 0; !drawing->fault && index < extent_size(extent); index++)
        if (extent_has_on_edge(extent, extent_point(extent, index)))
            paint_square(drawing, extent_point(extent, index), brush);
}

/* A flood over the squares of an extent that `open` allows. */
typedef struct AreaFill {
    Extent extent;
    bool *open;
    bool *filled;
    Square *queue; /* the filled squares */
    int count;
} AreaFill;

static void fill_free(AreaFill *fill)
{
    free(fill->open);
    free(fill->filled);
    free(fill->queue);
}

/* Opens the squares whose bits in `mask` are `wanted`. */
static bool fill_init(AreaFill *fill, const Drawing *drawing, Extent extent, Cell mask, Cell wanted)
{
    size_t size = (size_t)extent_size(extent) + 1;
    *fill = (AreaFill){extent, calloc(size, sizeof(bool)), calloc(size, sizeof(bool)),
                       calloc(size, sizeof(Square)), 0};
    if (!fill->open || !fill->filled || !fill->queue) {
        fill_free(fill);
        return false;
    }
    for (Square index = 0; index < extent_size(extent); index++)
        fill->open[index] = (drawing_at(drawing, extent_point(extent, index)) & mask) == wanted;
    return true;
}

static void fill_square(AreaFill *fill, Coords point)
{
    Square index = extent_index(fill->extent, point);
    if (index != NO_SQUARE && fill->open[index] && !fill->filled[index]) {
        fill->filled[index] = true;
        fill->queue[fill->count++] = index;
    }
}

static void fill_from(AreaFill *fill, Coords point)
{
    int head = fill->count;
    for (fill_square(fill, point); head < fill->count; head++)
        for (Direction way = LEFT; way < DIRECTION_COUNT; way++)
            fill_square(fill, point_step(extent_point(fill->extent, fill->queue[head]), way));
}

void paint_fill(Drawing *drawing, Coords point, Cell brush)
{
    AreaFill fill;
    if (!fill_init(&fill, drawing, drawing->extent, SYMBOL_SOLID, drawing_at(drawing, point))) {
        drawing->fault = DRAWING_NO_MEMORY;
        return;
    }
    fill_from(&fill, point);
    for (int i = 0; i < squares_to_paint(fill.count, brush); i++)
        paint_square(drawing, extent_point(fill.extent, fill.queue[i]), brush);
    fill_free(&fill);
}

bool *drawing_find_outside(const Drawing *drawing, Extent extent)
{
    AreaFill fill;
    if (!fill_init(&fill, drawing, extent, CELL_WALL, 0))
        return NULL;
    fill_from(&fill, extent_corner(extent));
    bool *outside = fill.filled;
    fill.filled = NULL;
    fill_free(&fill);
    return outside;
}

/* Floor inside and outside look the same, so enclosing has to guess. A square counts as outside if
 * it is on the drawing's rim. Floor also does if it lies beyond the pieces, and can see past all
 * walls both sideways and up or down. */

/* Boxes on goals are left out: they often decorate the outside. */
static bool needs_enclosing(Cell cell)
{
    return cell & SYMBOL_PIECE && cell != (CELL_BOX | CELL_GOAL);
}

static Extent extent_of_pieces(const Drawing *drawing)
{
    Extent pieces = {0};
    for (Square index = 0; index < extent_size(drawing->extent); index++) {
        Coords point = extent_point(drawing->extent, index);
        if (needs_enclosing(drawing->cells[index]))
            pieces = extent_union(pieces, extent_between(point, point));
    }
    return pieces;
}

static bool sees_out(const Drawing *drawing, Coords point, Direction way)
{
    while (extent_index(drawing->extent, point) != NO_SQUARE &&
           drawing_at(drawing, point) != CELL_WALL)
        point = point_step(point, way);
    return drawing_at(drawing, point) != CELL_WALL;
}

static bool looks_outside(const Drawing *drawing, Extent pieces, Coords point)
{
    if (extent_has_on_edge(drawing->extent, point))
        return true;
    return drawing_at(drawing, point) == 0 && extent_index(pieces, point) == NO_SQUARE &&
           (sees_out(drawing, point, LEFT) || sees_out(drawing, point, RIGHT)) &&
           (sees_out(drawing, point, UP) || sees_out(drawing, point, DOWN));
}

/* Builds a wall on the unfilled floor next to `inside`, and on the two corners beside that wall. */
static void wall_off(Drawing *drawing, const AreaFill *fill, const Drawing *before, Coords inside,
                     Direction way)
{
    Coords gap = point_step(inside, way);
    Direction across = (Direction)(way ^ 1U);
    Coords places[] = {gap, point_step(gap, across), point_step(gap, direction_opposite(across))};
    if (fill->filled[extent_index(fill->extent, gap)] || drawing_at(before, gap) != 0)
        return;
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        if (!fill->filled[extent_index(fill->extent, places[i])] && !drawing_at(drawing, places[i]))
            drawing_put(drawing, places[i], CELL_WALL);
}

void paint_enclosure(Drawing *drawing)
{
    Extent pieces = extent_of_pieces(drawing);
    drawing_cover(drawing, extent_grown(pieces, 1));
    Drawing before = drawing_copy(drawing);
    Extent extent = before.extent;
    AreaFill fill;
    if (before.fault || !fill_init(&fill, &before, extent, CELL_WALL, 0)) {
        drawing->fault = before.fault ? before.fault : DRAWING_NO_MEMORY;
        drawing_free(&before);
        return;
    }
    for (Square index = 0; index < extent_size(extent); index++)
        fill.open[index] &= !looks_outside(&before, pieces, extent_point(extent, index));
    for (Square index = 0; index < extent_size(extent); index++)
        if (needs_enclosing(before.cells[index]))
            fill_from(&fill, extent_point(extent, index));
    for (int i = 0; i < fill.count; i++)
        for (Direction way = LEFT; way < DIRECTION_COUNT; way++)
            wall_off(drawing, &fill, &before, extent_point(extent, fill.queue[i]), way);
    fill_free(&fill);
    drawing_free(&before);
}
