/* verdict_timer FILE HOME: drives the editor through every level of a file, as a front end would,
 * and times how long each change takes to get its verdict into a view. The copy of unsaved work is
 * written under HOME. Changes that leave the level invalid need no search, and are not counted. */
#include "app/loop.h"
#include "app/modes/editor/editor.h"
#include "base/platform.h"
#include "base/random.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TIMES = 4096, WALLS_PER_LEVEL = 3 };

typedef struct VerdictTimes {
    const char *what;
    double milliseconds[MOST_TIMES];
    size_t count;
} VerdictTimes;

static bool says(const SokobanView *view, MessageId verdict)
{
    return strcmp(view->status[0].text, message_text(LANGUAGE_ENGLISH, verdict)) == 0;
}

static const SokobanView *time_event(Loop *loop, SokobanEvent event, VerdictTimes *times)
{
    double start = platform_seconds();
    event.size = sizeof event;
    loop_handle(loop, &event);
    const SokobanView *view = NULL;
    for (loop_run_due(loop); !(view = loop_view(loop)) || says(view, MSG_EDIT_SEARCHING);
         loop_run_due(loop))
        poll(NULL, 0, loop_wait(loop).timeout_ms);
    bool decided = says(view, MSG_EDIT_SOLVABLE) || says(view, MSG_EDIT_UNSOLVABLE);
    if (times && (decided || says(view, MSG_EDIT_UNKNOWN)) && times->count < MOST_TIMES)
        times->milliseconds[times->count++] = (platform_seconds() - start) * 1000;
    return view;
}

static SokobanEvent action(const char *name)
{
    return (SokobanEvent){.kind = SOKOBAN_EVENT_ACTION, .text = name};
}

/* A press on bare floor; or on any square, if none turns up. */
static SokobanEvent press_on_floor(const SokobanBoard *board, Random *random)
{
    const uint32_t taken =
        SOKOBAN_WALL | SOKOBAN_BOX | SOKOBAN_GOAL | SOKOBAN_PLAYER | SOKOBAN_OUTSIDE;
    int size = board->width * board->height;
    int square = 0;
    for (int tries = 0; tries < 10 * size && (tries == 0 || board->cells[square] & taken); tries++)
        square = random_below(random, size);
    return (SokobanEvent){.kind = SOKOBAN_EVENT_POINTER,
                          .target = SOKOBAN_TARGET_BOARD,
                          .row = square / board->width,
                          .column = square % board->width};
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print(VerdictTimes *times)
{
    qsort(times->milliseconds, times->count, sizeof(double), compare);
    printf("%-40s%8zu %8.1f %8.1f %8.1f\n", times->what, times->count,
           times->milliseconds[times->count / 2], times->milliseconds[times->count * 9 / 10],
           times->milliseconds[times->count - (times->count > 0)]);
}

int main(int argc, char **argv)
{
    static VerdictTimes opened = {.what = "going to a level"};
    static VerdictTimes walled = {.what = "a wall on a seeded square of floor"};
    static VerdictTimes undone = {.what = "undoing that"};
    Error error = {.text = "usage: verdict_timer FILE HOME"};
    Storage storage = storage_in_folder(argv[argc - 1]);
    Loop *loop = argc == 3 ? loop_new(&(LoopOptions){.storage = &storage, .threads = 1},
                                      &(Preferences){0}, &error)
                           : NULL;
    if (!loop || !editor_open(loop_app(loop), &(EditorOptions){.path = argv[1]}, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    Random random = {1};
    int32_t count = time_event(loop, action("level 1"), NULL)->stage_count;
    for (int32_t level = 1; level <= count; level++) {
        char command[32];
        snprintf(command, sizeof command, "level %d", (int)level);
        const SokobanView *view = time_event(loop, action(command), &opened);
        for (int i = 0; i < WALLS_PER_LEVEL; i++) {
            time_event(loop, press_on_floor(view->board, &random), &walled);
            view = time_event(loop, action("undo"), &undone);
        }
    }
    print(&opened);
    print(&walled);
    print(&undone);
    Buffer parting = {0};
    loop_finish(loop, &parting, &error);
    buffer_free(&parting);
    return 0;
}
