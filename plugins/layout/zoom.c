#include "layout/zoom.h"

#include <stdlib.h>

enum { LARGEST_IN_LINES = 6, FEWEST_SQUARES_IN_SIGHT = 3 };

ZoomRange zoom_range(Area room, const SokobanBoard *board, int usual, int line)
{
    int whole = clamp(least(room.width / board->width, room.height / board->height), 1, usual);
    int largest =
        least(LARGEST_IN_LINES * line, least(room.width, room.height) / FEWEST_SQUARES_IN_SIGHT);
    return (ZoomRange){usual, whole, clamp(line / 2, 1, whole), most(largest, usual)};
}

/* Steps that suited one board would be wrong for a stage of another size. */
static void follow(Zoom *zoom, const SokobanView *view)
{
    SokobanZoom now = SOKOBAN_HAS(SokobanView, view, zoom) ? view->zoom : (SokobanZoom){0};
    Offset board = {view->board->height, view->board->width};
    if ((view->flags & SOKOBAN_VIEW_NEW_STAGE) && !offset_equal(board, zoom->board))
        zoom->steps = 0;
    zoom->steps =
        now.fits == zoom->seen.fits ? zoom->steps + now.steps - zoom->seen.steps : now.steps;
    zoom->seen = now;
    zoom->board = board;
}

/* A step is about a quarter of the size, and at least 1. */
int zoom_size(Zoom *zoom, const SokobanView *view, ZoomRange range)
{
    follow(zoom, view);
    int size = zoom->seen.whole ? range.whole : range.usual;
    int way = zoom->steps < 0 ? -1 : 1;
    int taken = 0;
    for (; taken < abs(zoom->steps); taken++) {
        int next = clamp(size + way * most(size / 4, 1), range.smallest, range.largest);
        if (next == size)
            break;
        size = next;
    }
    zoom->steps = way * taken;
    return size;
}
