/* The front end of the web page. It is linked into the game, and not loaded as a plugin.
 *
 * This half turns views into values for the script, and the script's input into events. It draws
 * boards with the window's tiles and animation. The script, in script/, makes the document. */
#ifndef WEB_WEB_H
#define WEB_WEB_H

#include "art/animation.h"
#include "web/page.h"

/* A copy that outlasts its view, so that the script can draw it in any frame. */
typedef struct KeptBoard {
    SokobanBoard board;
    uint32_t *cells;
} KeptBoard;

struct WebUi {
    const SokobanHost *host;
    Skin skin;
    Animation animation;
    bool muted;
    KeptBoard board, preview;
    uint32_t flags, facing; /* of the last view */
    char *input;            /* that the last event points into */
};

/* ---- view_tree.c ---- */

/* With `new_skin`, it has the skin's colours too. */
void view_tree_send(const WebUi *web, const SokobanView *view, bool new_skin);

/* ---- input.c ---- */

void web_next_event(void *instance, int32_t timeout_ms, SokobanEvent *event);

/* ---- boards.c. A side is a square's, in pixels ---- */

/* False when memory runs out. */
bool board_keep(KeptBoard *kept, const SokobanBoard *board);

/* Draws that part of the board, in squares. Returns whether something is still moving. */
FOR_SCRIPT bool web_draw_board(WebUi *web, int side, int left, int top, int width, int height);
FOR_SCRIPT void web_draw_preview(WebUi *web, int side);
FOR_SCRIPT void web_draw_cell(WebUi *web, int side, uint32_t cell);
/* A layer's RGBA pixels, for the script to free. NULL when memory runs out. */
FOR_SCRIPT Pixel *web_paint(WebUi *web, const LayerSpec *spec);
FOR_SCRIPT bool web_has_box(const WebUi *web, int row, int column);
FOR_SCRIPT bool web_is_selected(const WebUi *web, int row, int column);
/* Whether the selected box can be taken there. */
FOR_SCRIPT bool web_is_reachable(const WebUi *web, int row, int column);

#endif
