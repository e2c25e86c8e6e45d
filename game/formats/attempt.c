#include "formats/attempt.h"

#include "formats/lurd.h"

#include <string.h>

void attempt_begin(Attempt *attempt, LevelReader *reader, const LevelBuilder *level,
                   const Board *start, Buffer *moves)
{
    *attempt =
        (Attempt){reader, level, .runs = {moves, .limit = MAX_SOLUTION_MOVES}, .marker = SIZE_MAX};
    buffer_set_size(moves, 0);
    /* Copying the board counts as expansion: a file can ask for it once a line. */
    if (reader_spend(reader, (size_t)board_size(start) / 16))
        reader_allocated(reader, board_copy(&attempt->board, start));
}

static void play_on(Attempt *attempt)
{
    Buffer *moves = attempt->runs.out;
    Span fresh = span_skip(buffer_span(moves), attempt->played);
    attempt->reverse = buffer_text(moves)[0] == '[';
    if (fresh.size == 0 || attempt->reverse || attempt->blocked || attempt->cleared)
        return;
    Replay replay = replay_moves(&attempt->board, fresh, moves->data + attempt->played);
    attempt->played += replay.score.moves;
    attempt->cleared = replay.cleared;
    attempt->blocked = !replay.cleared && replay.score.moves < fresh.size;
}

void attempt_add(Attempt *attempt, Span moves, FilePlace place)
{
    LevelReader *reader = attempt->reader;
    Runs *runs = &attempt->runs;
    if (attempt->malformed || reader->stopped)
        return;
    size_t size = runs->size;
    RunFault fault = RUN_FINE;
    for (size_t i = 0; i < moves.size && !fault; i++) {
        if (moves.data[i] == '*')
            attempt->marker = runs->size;
        else if (!is_white_space(moves.data[i]))
            fault = runs_put(runs, moves.data[i]);
    }
    attempt->malformed = fault != RUN_FINE;
    if (run_fault_is_limit(fault))
        reader_tell(reader, SEVERITY_FATAL, attempt->level, place,
                    MESSAGE_OF(lurd_fault_message(fault)));
    reader_allocated(reader, !runs->out->failed);
    if (reader_spend(reader, runs->size - size) && !fault && runs_end(runs) == RUN_FINE)
        play_on(attempt);
}

Solution attempt_end(Attempt *attempt, bool claimed, FilePlace place)
{
    Buffer *moves = attempt->runs.out;
    board_free(&attempt->board);
    if (attempt->cleared)
        return (Solution){.moves = {moves->data, attempt->played}};
    if (attempt->malformed || runs_end(&attempt->runs) != RUN_FINE)
        return (Solution){0};
    if (claimed && !attempt->reverse)
        reader_tell(attempt->reader, SEVERITY_WARNING, attempt->level, place,
                    MESSAGE_OF(attempt->blocked ? MSG_SOLUTION_BLOCKED : MSG_SOLUTION_UNFINISHED,
                               NUMBER(attempt->played + 1)));
    if (attempt->reverse ? !lurd_looks_like(buffer_span(moves)) : claimed || attempt->blocked)
        return (Solution){0};
    size_t at = attempt->marker;
    if (at < moves->size && (at > 0 || !attempt->reverse) && buffer_reserve(moves, 1)) {
        memmove(moves->data + at + 1, moves->data + at, moves->size - at);
        moves->data[at] = '*';
        buffer_set_size(moves, moves->size + 1);
    }
    return (Solution){.moves = buffer_span(moves), .snapshot = true};
}
