#include "rules/history.h"

#include <string.h>

enum { GROUP_OPEN = '(', GROUP_CLOSE = ')' };

bool history_init(History *history, const Board *start)
{
    *history = (History){0};
    if (board_copy(&history->start, start) && board_copy(&history->board, start))
        return true;
    history_free(history);
    return false;
}

void history_free(History *history)
{
    board_free(&history->start);
    board_free(&history->board);
    buffer_free(&history->log);
    *history = (History){0};
}

static bool is_move(char entry)
{
    return move_direction(entry) != DIRECTION_COUNT;
}

/* Unless NULL, `made` receives the moves that were made, in their true case. */
static Replay make_moves(History *history, Span moves, char *made)
{
    Replay replay = {0};
    if (history->reverse)
        replay.score = replay_pulls(&history->board, moves, history->score.pushes == 0);
    else
        replay = replay_moves(&history->board, moves, made);
    if (history->reverse && made)
        memcpy(made, moves.data, replay.score.moves);
    history->score.moves += replay.score.moves;
    history->score.pushes += replay.score.pushes;
    return replay;
}

static void apply(History *history, char entry)
{
    if (entry == HISTORY_RESTART) {
        board_restore(&history->board, &history->start);
        history->score = (Score){0};
    } else if (is_move(entry)) {
        make_moves(history, (Span){&entry, 1}, NULL);
    }
}

/* The log from the last restart to the cursor. */
static Span since_restart(const History *history)
{
    size_t begin = history->cursor;
    while (begin > 0 && history->log.data[begin - 1] != HISTORY_RESTART)
        begin--;
    return (Span){buffer_text(&history->log) + begin, history->cursor - begin};
}

static void take_back(History *history, char entry)
{
    if (entry == HISTORY_RESTART) {
        Span before = since_restart(history);
        for (size_t i = 0; i < before.size; i++)
            apply(history, before.data[i]);
    } else if (is_move(entry)) {
        history->score.moves--;
        history->score.pushes -= move_is_push(entry);
        if (history->reverse && move_is_push(entry))
            board_step(&history->board, direction_opposite(move_direction(entry)));
        else
            board_undo(&history->board, entry);
    }
}

static void note_change(History *history)
{
    if (history->cursor < history->unchanged)
        history->unchanged = history->cursor;
}

Replay history_play(History *history, Span moves)
{
    Buffer *log = &history->log;
    log->failed = false;
    /* The step is put together past the redo tail, which must survive if no move is made. */
    char *step = buffer_reserve(log, moves.size + 2);
    Replay replay = step ? make_moves(history, moves, step + 1) : (Replay){0};
    size_t size = replay.score.moves;
    if (size == 0)
        return replay;
    step[0] = (char)(size > 1 ? GROUP_OPEN : step[1]);
    step[size + 1] = GROUP_CLOSE;
    size += size > 1 ? 2 : 0;
    note_change(history);
    memmove(log->data + history->cursor, step, size);
    history->cursor += size;
    buffer_set_size(log, history->cursor);
    return replay;
}

bool history_restart(History *history)
{
    history->log.failed = false;
    if (history->score.moves == 0 || !buffer_reserve(&history->log, 1))
        return false;
    note_change(history);
    buffer_set_size(&history->log, history->cursor);
    buffer_add_char(&history->log, HISTORY_RESTART);
    return history_redo(history);
}

bool history_undo(History *history)
{
    if (history->cursor == 0)
        return false;
    bool grouped = history->log.data[history->cursor - 1] == GROUP_CLOSE;
    do
        take_back(history, history->log.data[--history->cursor]);
    while (grouped && history->log.data[history->cursor] != GROUP_OPEN);
    return true;
}

bool history_redo(History *history)
{
    if (history->cursor == history->log.size)
        return false;
    bool grouped = history->log.data[history->cursor] == GROUP_OPEN;
    do
        apply(history, history->log.data[history->cursor++]);
    while (grouped && history->log.data[history->cursor - 1] != GROUP_CLOSE);
    return true;
}

size_t history_steps_back(const History *history, size_t *moves)
{
    size_t steps = 0;
    size_t reached = history->score.moves;
    bool grouped = false;
    for (size_t at = history->cursor; grouped || reached > *moves;) {
        char entry = history->log.data[--at];
        grouped = entry == GROUP_CLOSE || (grouped && entry != GROUP_OPEN);
        reached -= is_move(entry);
        steps += !grouped;
    }
    *moves = reached;
    return steps;
}

static void add_moves(Span entries, Buffer *out)
{
    for (size_t i = 0; i < entries.size; i++)
        if (is_move(entries.data[i]))
            buffer_add_char(out, entries.data[i]);
}

void history_moves(const History *history, Buffer *out)
{
    add_moves(since_restart(history), out);
}

void history_moves_ahead(const History *history, Buffer *out)
{
    Span tail = span_skip(buffer_span(&history->log), history->cursor);
    add_moves(span_split(&tail, HISTORY_RESTART), out);
}

/* Takes one step off a saved log and carries it out. */
static bool repeat_step(History *history, Span *rest)
{
    Span moves = {rest->data, 1};
    *rest = span_skip(*rest, 1);
    if (moves.data[0] == HISTORY_RESTART)
        return history_restart(history);
    if (moves.data[0] == GROUP_OPEN)
        moves = span_split(rest, GROUP_CLOSE);
    Replay replay = history_play(history, moves);
    return replay.score.moves == moves.size && !replay.cleared;
}

bool history_restore(History *history, Span log, size_t cursor)
{
    for (Span rest = log; rest.size > 0;)
        if (!repeat_step(history, &rest))
            return false;
    while (history->cursor > cursor)
        history_undo(history);
    return history->cursor == cursor && span_equals(log, buffer_text(&history->log));
}
