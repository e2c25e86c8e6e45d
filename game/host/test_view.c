/* Made-up views for --check-ui. */
#include "base/array.h"
#include "host/test_run.h"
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
    SokobanAction actions[ITEMS];
    const SokobanAction *action_list[ITEMS];
    const char *lines[3];
    char text[LONG_TEXT_REPEATS * sizeof WORDS];
    uint32_t cells[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
} Mapping;

static void fill_board(Mapping *mapping, const TestScene *scene)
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
        SOKOBAN_DEAD | SOKOBAN_SPARE | SOKOBAN_ON_PATH | SOKOBAN_MARKED,
        SOKOBAN_GOAL | SOKOBAN_START | SOKOBAN_FAULT,
        FROM_A_LATER_GAME,
    };
    size_t size = (size_t)scene->width * (size_t)scene->height;
    for (size_t square = 0; square < size; square++)
        mapping->cells[square] = KINDS[square % COUNT_OF(KINDS)];
    mapping->cells[size - 1] =
        scene->flags & SOKOBAN_VIEW_EDITING ? SOKOBAN_CURSOR : SOKOBAN_PLAYER;
    mapping->board = (SokobanBoard){sizeof mapping->board, scene->width,     scene->height,
                                    scene->height - 1,     scene->width - 1, mapping->cells};
}

static void make_corridor(Mapping *mapping, const TestScene *scene)
{
    SokobanBoard *board = &mapping->board;
    board->player_row = board->height / 2;
    board->player_column = board->width / 2;
    for (int32_t i = 0; i < board->width * board->height; i++)
        mapping->cells[i] = SOKOBAN_WALL;
    uint32_t *row = &mapping->cells[board->player_row * board->width];
    for (int32_t column = 1; column < board->width - 1; column++)
        row[column] = column == scene->box_column ? SOKOBAN_BOX : 0;
    row[board->player_column] = SOKOBAN_PLAYER;
}

static void fill_actions(Mapping *mapping)
{
    for (uint32_t i = 0; i < ITEMS; i++) {
        mapping->actions[i] =
            (SokobanAction){sizeof(SokobanAction), i, "undo", mapping->text, "u", i};
        mapping->action_list[i] = &mapping->actions[i];
    }
    mapping->view.actions = mapping->action_list;
    mapping->view.action_count = ITEMS;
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
                                    .preview = total > ITEMS ? &mapping->board : NULL,
                                    .detail_count = count,
                                    .details = mapping->items};
    mapping->view.panel = &mapping->panel;
}

static void fill_view(Mapping *mapping, const TestScene *scene)
{
    const char *text = mapping->text;
    for (size_t i = 0; i < (scene->long_text ? LONG_TEXT_REPEATS : 1); i++)
        memcpy(mapping->text + i * strlen(WORDS), WORDS, sizeof WORDS);
    for (uint32_t i = 0; i < ITEMS; i++)
        mapping->items[i] = (SokobanItem){text, i % 2 ? text : "", i % 4, 0};
    mapping->lines[0] = mapping->lines[2] = text;
    mapping->lines[1] = "";
    mapping->view = (SokobanView){
        .size = sizeof mapping->view,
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
        .message_count = scene->long_text || scene->panel ? COUNT_OF(mapping->lines) : 0,
        .prompt = scene->long_text ? text : "",
        .path = "",
        .clipboard = "",
        .mode = scene->flags & SOKOBAN_VIEW_EDITING ? "editor" : "play",
        .author = text,
        .notes = mapping->lines,
        .note_count = COUNT_OF(mapping->lines)};
}

SokobanView *test_view_new(const TestScene *scene)
{
    Mapping *mapping =
        mmap(NULL, sizeof *mapping, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (mapping == MAP_FAILED)
        return NULL;
    fill_board(mapping, scene);
    fill_view(mapping, scene);
    fill_actions(mapping);
    if (scene->corridor)
        make_corridor(mapping, scene);
    if (scene->panel)
        fill_panel(mapping, scene->list_size);
    return &mapping->view;
}

/* The addresses stay taken, so that nothing else can appear there. */
void test_view_free(SokobanView *view)
{
    mprotect(view, sizeof(Mapping), PROT_NONE);
}
