#include "host/test_view.h"

#include "base/array.h"
#include "rules/board.h"

#include <string.h>
#include <sys/mman.h>

enum { ITEMS = 12, LONG_TEXT_REPEATS = 300 };
static const char WORDS[] = "100%s 소코반 e\u0301 <&> ";

typedef struct Mapping {
    SokobanView view;
    SokobanBoard board;
    SokobanPanel panel;
    SokobanItem items[ITEMS];
    const char *lines[3];
    char text[LONG_TEXT_REPEATS * sizeof WORDS];
    uint32_t cells[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
} Mapping;

static void fill_board(Mapping *mapping, const Scene *scene)
{
    enum { FROM_A_LATER_GAME = 1 << 30 };
    static const uint32_t KINDS[] = {
        SOKOBAN_WALL,
        0,
        SOKOBAN_GOAL,
        SOKOBAN_BOX,
        SOKOBAN_BOX | SOKOBAN_GOAL,
        SOKOBAN_OUTSIDE,
        SOKOBAN_BOX | SOKOBAN_SELECTED | SOKOBAN_HINTED,
        SOKOBAN_GOAL | SOKOBAN_REACHABLE | SOKOBAN_HINTED,
        SOKOBAN_BOX | SOKOBAN_DEADLOCKED,
        SOKOBAN_BOX | SOKOBAN_GOAL | SOKOBAN_OUTSIDE,
        FROM_A_LATER_GAME,
    };
    size_t size = (size_t)scene->width * (size_t)scene->height;
    for (size_t square = 0; square < size; square++)
        mapping->cells[square] = KINDS[square % COUNT_OF(KINDS)];
    mapping->cells[size - 1] = SOKOBAN_PLAYER;
    mapping->board = (SokobanBoard){sizeof mapping->board, scene->width,     scene->height,
                                    scene->height - 1,     scene->width - 1, mapping->cells};
}

static void fill_panel(Mapping *mapping, int32_t total)
{
    int32_t count = total < ITEMS ? total : ITEMS;
    mapping->panel = (SokobanPanel){.size = sizeof mapping->panel,
                                    .title = mapping->text,
                                    .footer = mapping->text,
                                    .rows = mapping->items,
                                    .count = count,
                                    .first = total - count,
                                    .total = total,
                                    .selected = total - 1,
                                    .preview = total > ITEMS ? &mapping->board : NULL};
    mapping->view.panel = &mapping->panel;
}

static void fill_view(Mapping *mapping, const Scene *scene)
{
    const char *text = mapping->text;
    for (size_t i = 0; i < (scene->long_text ? LONG_TEXT_REPEATS : 1); i++)
        memcpy(mapping->text + i * strlen(WORDS), WORDS, sizeof WORDS);
    for (uint32_t i = 0; i < ITEMS; i++)
        mapping->items[i] = (SokobanItem){text, i % 2 ? text : "", i % 4, 0};
    mapping->lines[0] = mapping->lines[2] = text;
    mapping->lines[1] = "";
    mapping->view = (SokobanView){.size = sizeof mapping->view,
                                  .flags = scene->flags,
                                  .board = &mapping->board,
                                  .pack = text,
                                  .title = text,
                                  .stage = 1,
                                  .stage_count = 1,
                                  .facing = SOKOBAN_DOWN,
                                  .status = mapping->items,
                                  .status_count = ITEMS,
                                  .keys = mapping->items,
                                  .key_count = ITEMS,
                                  .message = mapping->lines,
                                  .message_count = scene->long_text ? COUNT_OF(mapping->lines) : 0,
                                  .prompt = scene->long_text ? text : "",
                                  .path = "",
                                  .clipboard = ""};
}

SokobanView *test_view_new(const Scene *scene)
{
    Mapping *mapping =
        mmap(NULL, sizeof *mapping, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (mapping == MAP_FAILED)
        return NULL;
    fill_board(mapping, scene);
    fill_view(mapping, scene);
    if (scene->panel)
        fill_panel(mapping, scene->list_size);
    return &mapping->view;
}

/* The addresses stay taken, so that nothing else can appear there. */
void test_view_free(SokobanView *view)
{
    mprotect(view, sizeof(Mapping), PROT_NONE);
}
