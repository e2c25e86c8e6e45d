/* The lines above and below the board: title, counters, toolbar, message and key help. */
#ifndef LAYOUT_BARS_H
#define LAYOUT_BARS_H

#include "layout/screen_map.h"

void bars_draw_title(Surface *surface, const SokobanView *view);
void bars_draw_status(Surface *surface, const SokobanView *view);
/* Takes at most `lines`, and returns how many. Adds to the screen map's buttons. */
int bars_draw_keys(ScreenMap *screen, Surface *surface, const SokobanView *view, int lines);

/* Draws the prompt, the message and the spinner at the bottom of `room`. What needs more than one
 * line grows upwards, over the board, so that the board never moves. */
void message_line_draw(Surface *surface, const SokobanView *view, Area room);

/* The lines that the toolbar takes, up to `limit`; 0 if no action asks for a button. */
int toolbar_lines(Surface *surface, const SokobanView *view, int limit);
void toolbar_draw(ScreenMap *screen, Surface *surface, const SokobanView *view, int first_line,
                  int lines);

#endif
