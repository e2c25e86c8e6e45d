/* What the editor's tools do to a drawing. */
#ifndef EDITOR_PAINT_H
#define EDITOR_PAINT_H

#include "editor/drawing.h"

/* A brush is the cell that it paints on floor. A goal can share its square with a box or the
 * player, but a wall and floor replace whatever was there. */
void paint_square(Drawing *drawing, Coords point, Cell brush);
/* Steps sideways or up and down only, so that a wall has no gaps. */
void paint_line(Drawing *drawing, Coords from, Coords to, Cell brush);
void paint_block(Drawing *drawing, Extent extent, Cell brush);
/* The wall brush paints the outline alone. Other brushes fill the rectangle. */
void paint_rectangle(Drawing *drawing, Extent extent, Cell brush);
/* Paints the squares that are like the one at `point` and joined to it, within the extent. */
void paint_fill(Drawing *drawing, Coords point, Cell brush);

/* Builds the walls that keep the player, the loose boxes and the empty goals from the outside. */
void paint_enclosure(Drawing *drawing);

/* Tells for each square of `extent` whether it is outside the walls. `extent` must include a ring
 * of floor around the drawing. The caller frees the result, which is NULL when memory runs out. */
bool *drawing_find_outside(const Drawing *drawing, Extent extent);

#endif
