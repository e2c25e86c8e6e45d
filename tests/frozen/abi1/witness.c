/* A plugin of the first ABI, which every later game must run. Never change this folder.
 * It plays a fixed list of events, and prints each field of each view. */
#include "sokoban_ui.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Step {
    uint32_t kind, key, action, target;
    int32_t row, column;
    const char *text;
} Step;

static const Step STEPS[] = {
    {SOKOBAN_EVENT_KEY, SOKOBAN_KEY_DOWN, 0, 0, 0, 0, NULL},
    {SOKOBAN_EVENT_POINTER, 0, SOKOBAN_POINTER_PRESS, SOKOBAN_TARGET_BOARD, 2, 3, NULL},
    {SOKOBAN_EVENT_POINTER, 0, SOKOBAN_POINTER_RELEASE, SOKOBAN_TARGET_BOARD, 2, 4, NULL},
    {SOKOBAN_EVENT_KEY, 'b', 0, 0, 0, 0, NULL},
    {SOKOBAN_EVENT_KEY, SOKOBAN_KEY_ESCAPE, 0, 0, 0, 0, NULL},
    {SOKOBAN_EVENT_KEY, ':', 0, 0, 0, 0, NULL},
    {SOKOBAN_EVENT_KEY, SOKOBAN_KEY_ESCAPE, 0, 0, 0, 0, NULL},
    {SOKOBAN_EVENT_REDRAW, 0, 0, 0, 0, 0, NULL},
    {SOKOBAN_EVENT_LINE, 0, 0, 0, 0, 0, "d"},
    {SOKOBAN_EVENT_LINE, 0, 0, 0, 0, 0, ":export"},
    {SOKOBAN_EVENT_KEY, SOKOBAN_KEY_ESCAPE, 0, 0, 0, 0, NULL},
    {SOKOBAN_EVENT_PASTE, 0, 0, 0, 0, 0, "urD"},
    {SOKOBAN_EVENT_QUIT, 0, 0, 0, 0, 0, NULL},
};

/* One step for each two calls, so that every step is drawn. */
static void witness_next_event(void *instance, int32_t timeout_ms, SokobanEvent *event)
{
    size_t *calls = instance;
    (void)timeout_ms;
    if (event->size < sizeof *event)
        abort();
    if (++*calls % 2)
        return;
    size_t last = sizeof STEPS / sizeof *STEPS - 1;
    const Step *step = &STEPS[*calls / 2 - 1 < last ? *calls / 2 - 1 : last];
    event->kind = step->kind;
    event->key = step->key;
    event->action = step->action;
    event->target = step->target;
    event->row = step->row;
    event->column = step->column;
    event->panel_rows = 1;
    event->text = step->text;
}

static void *witness_open(const SokobanHost *host)
{
    printf("host %d %s %d %d\n", host->size >= sizeof *host, host->language,
           host->wake_descriptor >= 0, host->acquire_terminal(host, "", ""));
    host->release_terminal(host);
    host->report_error(host, "");
    return calloc(1, sizeof(size_t));
}

static void print_board(const char *name, const SokobanBoard *board)
{
    printf("%s %d %dx%d player %d,%d cells", name, board->size >= sizeof *board, board->width,
           board->height, board->player_row, board->player_column);
    for (int32_t i = 0; i < board->width; i++)
        printf(" %x", board->cells[board->player_row * board->width + i]);
    putchar('\n');
}

static void print_items(const char *name, const SokobanItem *items, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        printf("%s %s|%s|%u|%u\n", name, items[i].label, items[i].text, items[i].flags,
               items[i].key);
}

static void print_panel(const SokobanPanel *panel)
{
    printf("panel %d tone %u rows %d from %d of %d selected %d|%s|%s\n",
           panel->size >= sizeof *panel, panel->tone, panel->count, panel->first, panel->total,
           panel->selected, panel->title, panel->footer);
    print_items("row", panel->rows, panel->count);
    if (panel->preview)
        print_board("preview", panel->preview);
}

static int witness_render(void *instance, const SokobanView *view)
{
    (void)instance;
    printf("view %d flags %x stage %d/%d turns %u pushes %u facing %u last %u path '%s'\n",
           view->size >= sizeof *view, view->flags & 0x7F, view->stage, view->stage_count,
           view->turns, view->pushes, view->facing, view->last_move, view->path);
    printf("titles %s|%s\nprompt '%s'\n", view->pack, view->title, view->prompt);
    printf("clipboard '%s'\n", view->clipboard);
    print_board("board", view->board);
    print_items("status", view->status, view->status_count);
    print_items("key", view->keys, view->key_count);
    for (int32_t i = 0; i < view->message_count; i++)
        printf("message %u %s\n", view->tone, view->message[i]);
    if (view->panel)
        print_panel(view->panel);
    return 0;
}

SOKOBAN_UI_EXPORT const SokobanUi sokoban_ui = {
    SOKOBAN_UI_ABI,     sizeof(SokobanUi), "witness", "prints what it is shown",
    SOKOBAN_UI_WINDOW,  witness_open,      free,      witness_render,
    witness_next_event,
};
