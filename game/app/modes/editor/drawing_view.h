/* A drawing in the form that front ends read. */
#ifndef APP_MODES_EDITOR_DRAWING_VIEW_H
#define APP_MODES_EDITOR_DRAWING_VIEW_H

#include "editor/quick_check.h"
#include "sokoban_ui.h"

/* Start from {0}. */
typedef struct DrawingView {
    SokobanBoard board;
    uint32_t *cells;
    size_t capacity;
} DrawingView;

void drawing_view_free(DrawingView *view);
/* Shows an extent that is not empty, with those of the diagnosis's marks that are in `marks`. False
 * when memory runs out. */
bool drawing_view_fill(DrawingView *view, Extent extent, const Drawing *drawing,
                       const QuickCheck *diagnosis, uint32_t marks);

#endif
