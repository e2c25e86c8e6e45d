/* What the front end asks of the page's script. Their other side is script/front_end.ts. */
#ifndef WEB_PAGE_H
#define WEB_PAGE_H

#include "art/tile_layers.h"
#include "common/script_calls.h"

typedef struct WebUi WebUi;

/* Tells the script which instance to name in its own calls. */
FROM_SCRIPT(page_attach) void page_attach(WebUi *web);

/* A view crosses as a tree of named values, so the script knows no layout and no flag's bit. These
 * add to the object or list that was last begun and is not yet ended. A list ignores the name. */
FROM_SCRIPT(page_begin) void page_begin(const char *name, bool is_list);
FROM_SCRIPT(page_end) void page_end(void);
FROM_SCRIPT(page_text) void page_text(const char *name, const char *text);
FROM_SCRIPT(page_number) void page_number(const char *name, double number);
FROM_SCRIPT(page_flag) void page_flag(const char *name, bool flag);
/* Shows the tree, and starts another. */
FROM_SCRIPT(page_show) void page_show(void);

/* Draws one layer of a square, at a place in squares. The script keeps the pictures by their
 * specs, and gets a new one from web_paint. */
FROM_SCRIPT(page_draw) void page_draw(const LayerSpec *spec, float column, float row);
/* Draws a picture that has one pixel for each of those squares. */
FROM_SCRIPT(page_dots)
void page_dots(const Pixel *pixels, int left, int top, int width, int height);
FROM_SCRIPT(page_play) void page_play(const float *samples, size_t count, int rate);

/* Takes the next input from the script's queue, and returns its kind, a tab and its text, for the
 * caller to free. NULL if there is none. */
enum { INPUT_ROW, INPUT_COLUMN, INPUT_BUTTON, INPUT_SHIFT, INPUT_CONTROL, INPUT_NUMBER_COUNT };
FROM_SCRIPT(page_take_input) char *page_take_input(int32_t numbers[INPUT_NUMBER_COUNT]);

#endif
