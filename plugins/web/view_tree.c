/* A view as the values that script/view.ts describes. */
#include "common/clock.h"
#include "web/web.h"

#include <stdlib.h>
#include <string.h>

static const char *tone_name(uint32_t tone)
{
    return tone == SOKOBAN_TONE_SUCCESS   ? "success"
           : tone == SOKOBAN_TONE_WARNING ? "warning"
                                          : "plain";
}

static void send_items(const char *name, const SokobanItem *items, int32_t count)
{
    page_begin(name, true);
    for (const SokobanItem *item = items; item < items + count; item++) {
        page_begin("", false);
        page_text("label", item->label);
        page_text("text", item->text);
        page_flag("done", item->flags & SOKOBAN_ITEM_DONE);
        page_flag("locked", item->flags & SOKOBAN_ITEM_LOCKED);
        page_flag("heading", item->flags & SOKOBAN_ITEM_HEADING);
        page_flag("warning", item->flags & SOKOBAN_ITEM_WARNING);
        page_end();
    }
    page_end();
}

static void send_actions(const SokobanView *view)
{
    page_begin("actions", true);
    for (int32_t i = 0; i < view->action_count; i++) {
        const SokobanAction *action = view->actions[i];
        page_begin("", false);
        page_text("name", action->name);
        page_text("label", action->label);
        page_text("keys", action->keys);
        page_flag("on", action->flags & SOKOBAN_ACTION_ON);
        page_flag("idle", action->flags & SOKOBAN_ACTION_IDLE);
        page_flag("toolbar", action->flags & SOKOBAN_ACTION_TOOLBAR);
        if (action->flags & SOKOBAN_ACTION_BRUSH)
            page_number("cell", action->cell);
        page_end();
    }
    page_end();
}

static void send_size(const char *name, const SokobanBoard *board)
{
    page_begin(name, false);
    page_number("width", board->width);
    page_number("height", board->height);
    page_end();
}

/* The square to keep in sight: the cursor, a hint, or else the player. */
static void send_focus(const SokobanBoard *board)
{
    Offset found = tile_find(board, SOKOBAN_CURSOR | SOKOBAN_HINTED);
    page_begin("focus", false);
    page_number("row", found.rows < 0 ? board->player_row : found.rows);
    page_number("column", found.rows < 0 ? board->player_column : found.columns);
    page_end();
}

static void send_zoom(SokobanZoom zoom)
{
    page_begin("zoom", false);
    page_number("fits", zoom.fits);
    page_number("steps", zoom.steps);
    page_end();
}

static void send_panel(const SokobanPanel *panel)
{
    page_begin("panel", false);
    page_text("title", panel->title);
    page_text("footer", panel->footer);
    page_text("tone", tone_name(panel->tone));
    page_flag("beside", panel->flags & SOKOBAN_PANEL_BESIDE);
    page_flag("list", panel->flags & SOKOBAN_PANEL_LIST);
    page_number("first", panel->first);
    page_number("total", panel->total);
    page_number("selected", panel->selected);
    send_items("rows", panel->rows, panel->count);
    send_items("details", panel->details, panel->detail_count);
    if (panel->preview)
        send_size("preview", panel->preview);
    page_end();
}

static void send_prompt(const SokobanView *view)
{
    char *label = strndup(view->prompt, (size_t)view->prompt_start);
    page_begin("prompt", false);
    page_text("label", label ? label : "");
    page_text("text", view->prompt + view->prompt_start);
    page_flag("secret", view->flags & SOKOBAN_VIEW_SECRET);
    page_end();
    free(label);
}

static void send_colours(const Palette *palette)
{
    static const char *const NAMES[] = {[COLOUR_BACKDROP] = "backdrop", [COLOUR_BAR] = "bar",
                                        [COLOUR_PANEL] = "panel",       [COLOUR_RAISED] = "raised",
                                        [COLOUR_TEXT] = "text",         [COLOUR_MUTED] = "muted",
                                        [COLOUR_TITLE] = "title",       [COLOUR_KEY] = "key",
                                        [COLOUR_GOOD] = "good",         [COLOUR_BAD] = "bad"};
    page_begin("skin", false);
    page_flag("light", palette->light);
    page_begin("colours", false);
    for (size_t colour = 0; colour < sizeof NAMES / sizeof *NAMES; colour++)
        page_number(NAMES[colour], palette->values[colour]);
    page_end();
    page_end();
}

static void send_texts(const SokobanView *view)
{
    page_text("mode", view->mode);
    page_text("pack", view->pack);
    page_text("title", view->title);
    page_text("tone", tone_name(view->tone));
    page_text("clipboard", view->clipboard);
    page_begin("message", true);
    for (int32_t line = 0; line < view->message_count; line++)
        page_text("", view->message[line]);
    page_end();
}

void view_tree_send(const WebUi *web, const SokobanView *view, bool new_skin)
{
    page_text("language", web->host->language);
    send_texts(view);
    page_number("stage", view->stage);
    page_number("stageCount", view->stage_count);
    page_number("walkLeft", (double)(web->animation.walk.end - clock_now()));
    page_flag("newStage", view->flags & SOKOBAN_VIEW_NEW_STAGE);
    page_flag("busy", view->flags & SOKOBAN_VIEW_BUSY);
    page_flag("editing", view->flags & SOKOBAN_VIEW_EDITING);
    send_size("board", view->board);
    send_focus(view->board);
    send_zoom(view->zoom);
    send_items("status", view->status, view->status_count);
    send_actions(view);
    if (view->panel)
        send_panel(view->panel);
    if (view->flags & SOKOBAN_VIEW_TYPING)
        send_prompt(view);
    if (new_skin)
        send_colours(&web->skin.palette);
    page_show();
}
