/* Made-up views for --check-ui. */
#include "base/array.h"
#include "host/check_run.h"
#include "rules/board.h"
#include "text/message.h"

#include <string.h>
#include <sys/mman.h>

enum { ITEMS = 12, LONG_TEXT_REPEATS = 300 };
static const char WORDS[] = "100%s 소코반 e\u0301 <&> ";

typedef struct ViewMemory {
    SokobanView view;
    SokobanBoard board;
    SokobanPanel panel;
    SokobanItem items[ITEMS];
    SokobanAction actions[ITEMS];
    const SokobanAction *action_list[ITEMS];
    const char *lines[3];
    char text[LONG_TEXT_REPEATS * sizeof WORDS];
    uint32_t cells[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
} ViewMemory;

static void fill_board(ViewMemory *memory, const SampleView *sample)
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
    size_t size = (size_t)sample->width * (size_t)sample->height;
    for (size_t square = 0; square < size; square++)
        memory->cells[square] = KINDS[square % COUNT_OF(KINDS)];
    memory->cells[size - 1] =
        sample->flags & SOKOBAN_VIEW_EDITING ? SOKOBAN_CURSOR : SOKOBAN_PLAYER;
    memory->board = (SokobanBoard){sizeof memory->board, sample->width,     sample->height,
                                   sample->height - 1,   sample->width - 1, memory->cells};
}

static void make_corridor(ViewMemory *memory, const SampleView *sample)
{
    SokobanBoard *board = &memory->board;
    board->player_row = board->height / 2;
    board->player_column = board->width / 2;
    for (int32_t i = 0; i < board->width * board->height; i++)
        memory->cells[i] = SOKOBAN_WALL;
    uint32_t *row = &memory->cells[board->player_row * board->width];
    for (int32_t column = 1; column < board->width - 1; column++)
        row[column] = column == sample->box_column ? SOKOBAN_BOX : 0;
    row[board->player_column] = SOKOBAN_PLAYER;
}

static void fill_actions(ViewMemory *memory)
{
    for (uint32_t i = 0; i < ITEMS; i++) {
        memory->actions[i] =
            (SokobanAction){sizeof(SokobanAction), i, "undo", memory->text, "u", i};
        memory->action_list[i] = &memory->actions[i];
    }
    memory->view.actions = memory->action_list;
    memory->view.action_count = ITEMS;
}

static void fill_panel(ViewMemory *memory, int32_t total)
{
    int32_t count = total < ITEMS ? total : ITEMS;
    memory->panel = (SokobanPanel){.size = sizeof memory->panel,
                                   .title = memory->text,
                                   .footer = memory->text,
                                   .rows = memory->items,
                                   .count = count,
                                   .first = total - count,
                                   .total = total,
                                   .selected = total - 1,
                                   .preview = total > ITEMS ? &memory->board : NULL,
                                   .detail_count = count,
                                   .details = memory->items};
    memory->view.panel = &memory->panel;
}

static void fill_view(ViewMemory *memory, const SampleView *sample)
{
    const char *text = memory->text;
    for (size_t i = 0; i < (sample->long_text ? LONG_TEXT_REPEATS : 1); i++)
        memcpy(memory->text + i * strlen(WORDS), WORDS, sizeof WORDS);
    for (uint32_t i = 0; i < ITEMS; i++)
        memory->items[i] = (SokobanItem){text, i % 2 ? text : "", i % 4, 0};
    memory->lines[0] = memory->lines[2] = text;
    memory->lines[1] = "";
    memory->view = (SokobanView){
        .size = sizeof memory->view,
        .flags = sample->flags | SOKOBAN_VIEW_NEW_STAGE,
        .board = &memory->board,
        .pack = text,
        .title = text,
        .stage = 1,
        .stage_count = 1,
        .facing = SOKOBAN_DOWN,
        .status = memory->items,
        .status_count = ITEMS,
        .keys = memory->items,
        .key_count = ITEMS,
        .message = memory->lines,
        .message_count = sample->long_text || sample->message ? COUNT_OF(memory->lines) : 0,
        .prompt = sample->long_text ? text : "",
        .path = "",
        .clipboard = "",
        .mode = sample->flags & SOKOBAN_VIEW_EDITING ? "editor" : "play",
        .author = text,
        .notes = memory->lines,
        .note_count = COUNT_OF(memory->lines)};
}

bool check_run_show(CheckRun *run, SampleView sample)
{
    ViewMemory *memory =
        mmap(NULL, sizeof *memory, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED)
        return error_set(run->error, MSG_NO_MEMORY);
    fill_board(memory, &sample);
    fill_view(memory, &sample);
    fill_actions(memory);
    if (sample.corridor)
        make_corridor(memory, &sample);
    if (sample.panel)
        fill_panel(memory, sample.list_size);
    bool shown = services_render(&run->services, &memory->view, run->error);
    /* The addresses stay taken, so that nothing else can appear there. */
    mprotect(memory, sizeof *memory, PROT_NONE);
    return shown;
}
