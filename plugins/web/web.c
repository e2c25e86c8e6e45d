#include "web/web.h"

#include "art/tunes.h"
#include "common/clock.h"
#include "common/error_messages.h"

#include <stdlib.h>
#include <string.h>

static void *web_open(const SokobanHost *host)
{
    WebUi *web = calloc(1, sizeof *web);
    if (!web) {
        report_failure(host, FAILURE_MEMORY, "");
        return NULL;
    }
    web->host = host;
    page_attach(web);
    return web;
}

static void web_close(void *instance)
{
    WebUi *web = instance;
    skin_free(&web->skin);
    animation_free(&web->animation);
    free(web->board.cells);
    free(web->preview.cells);
    free(web->input);
    free(web);
}

/* Returns whether the skin has changed. */
static bool read_settings(WebUi *web)
{
    const SokobanHost *host = web->host;
    web->animation.pace = animation_pace(host->setting(host, "speed"));
    web->muted = strcmp(host->setting(host, "sound"), "off") == 0;
    return skin_choose(&web->skin, host->setting(host, "skin"));
}

static void play_cues(uint32_t cues)
{
    Tune tune = tune_for(cues);
    if (tune.samples)
        page_play(tune.samples, tune.count, TUNE_RATE);
    free(tune.samples);
}

static int web_render(void *instance, const SokobanView *view)
{
    WebUi *web = instance;
    const SokobanBoard *preview = view->panel ? view->panel->preview : NULL;
    if (!board_keep(&web->board, view->board) || (preview && !board_keep(&web->preview, preview))) {
        report_failure(web->host, FAILURE_MEMORY, "");
        return -1;
    }
    bool new_skin = read_settings(web);
    web->flags = view->flags;
    web->facing = view->facing;
    animation_update(&web->animation, view, (Grid){0}, clock_now());
    view_tree_send(web, view, new_skin);
    play_cues(web->muted ? 0 : view->cues);
    return 0;
}

SOKOBAN_UI_EXPORT const SokobanUi sokoban_ui = {
    .abi = SOKOBAN_UI_ABI,
    .size = sizeof(SokobanUi),
    .name = "web",
    .summary = "a web page, for a computer or a phone",
    .flags = SOKOBAN_UI_WINDOW,
    .open = web_open,
    .close = web_close,
    .render = web_render,
    .next_event = web_next_event,
};
