/* Turns the player's zooming into a size for the squares. Start from {0}.
 *
 * The game only counts steps, because it knows no sizes. The steps that would pass a limit are
 * dropped here, so that the first step back always shows. */
#ifndef LAYOUT_ZOOM_H
#define LAYOUT_ZOOM_H

#include "common/area.h"
#include "common/tile.h"

typedef struct Zoom {
    SokobanZoom seen; /* in the last view */
    int steps;        /* those that count */
    Offset board;     /* the size of the board that they were taken on */
} Zoom;

/* Sizes of a square, in any unit; each is at least 1. */
typedef struct ZoomRange {
    int usual; /* before any zooming */
    int whole; /* shows all of the board, or as much as can be shown */
    int smallest, largest;
} ZoomRange;

/* The range for squares of pixels in `room`, beside lines of text that are `line` pixels high. */
ZoomRange zoom_range(Area room, const SokobanBoard *board, int usual, int line);
/* The size to draw this view at. It may be asked again about the same view. */
int zoom_size(Zoom *zoom, const SokobanView *view, ZoomRange range);

#endif
