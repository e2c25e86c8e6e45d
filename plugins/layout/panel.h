/* A panel has its title on its top edge, its footer on its bottom edge, and rows between. */
#ifndef LAYOUT_PANEL_H
#define LAYOUT_PANEL_H

#include "layout/screen_map.h"

/* The rows that a panel in `room` can show: at least one. */
int panel_room(const Surface *surface, Area room);
bool panel_stands_beside(const SokobanPanel *panel);
/* The smallest size at which view->panel shows as much as it would in `room`. */
Area panel_size(Surface *surface, const SokobanView *view, Area room);
/* Draws view->panel, and notes in the screen map its place and how many of its rows fit. */
void panel_draw(ScreenMap *screen, Surface *surface, const SokobanView *view, Area room);

#endif
