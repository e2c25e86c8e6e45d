/* Measures, cuts and wraps text on a surface. A `place` is one line: its height is not used. */
#ifndef LAYOUT_TEXT_WRAP_H
#define LAYOUT_TEXT_WRAP_H

#include "layout/surface.h"

/* Counts no further than twice the surface's width. */
int text_width(Surface *surface, const char *text, Pen pen);
/* Draws from the left of `place`, ending in dots if cut short, and returns the width drawn. */
int text_draw(Surface *surface, Area place, const char *text, Pen pen);
/* Draws a part that has byte number `cursor` in sight, and returns how far along that is. */
int text_draw_around(Surface *surface, Area place, const char *text, size_t cursor, Pen pen);

/* The lines that the text takes when wrapped: at least one, and counted no further than `limit`. */
int text_lines(Surface *surface, const char *text, int width, int limit, Pen pen);
/* Wraps the text into `area`; the last line that fits is cut short. */
void text_flow(Surface *surface, Area area, const char *text, Pen pen, bool centred);

#endif
