#include "formats/level_reader.h"

#include "formats/lurd.h"

#include <string.h>

void move_reader_begin(MoveReader *reading, LevelReader *reader, const LevelBuilder *level,
                       const Board *start, Buffer *moves)
{
    *reading = (MoveReader){reader, level, .runs = {moves, .limit = MAX_SOLUTION_MOVES},
                            .marker = SIZE_MAX};
    buffer_set_size(moves, 0);
    /* Each line of a file can cause this copy, so it counts towards the limit on expansion. */
    if (reader_spend(reader, (size_t)board_size(start) / 16))
        reader_allocated(reader, board_copy(&reading->board, start));
}

static void play_new_moves(MoveReader *reading)
{
    Buffer *moves = reading->runs.out;
    Span fresh = span_skip(buffer_span(moves), reading->played);
    reading->reverse = buffer_text(moves)[0] == '[';
    if (fresh.size == 0 || reading->reverse || reading->blocked || reading->cleared)
        return;
    Replay replay = replay_moves(&reading->board, fresh, moves->data + reading->played);
    reading->played += replay.score.moves;
    reading->cleared = replay.cleared;
    reading->blocked = !replay.cleared && replay.score.moves < fresh.size;
}

void move_reader_add(MoveReader *reading, Span moves, FilePlace place)
{
    LevelReader *reader = reading->reader;
    Runs *runs = &reading->runs;
    if (reading->malformed || reader->stopped)
        return;
    size_t size = runs->size;
    RunFault fault = RUN_FINE;
    for (size_t i = 0; i < moves.size && !fault; i++) {
        if (moves.data[i] == '*')
            reading->marker = runs->size;
        else if (!is_white_space(moves.data[i]))
            fault = runs_put(runs, moves.data[i]);
    }
    reading->malformed = fault != RUN_FINE;
    if (run_fault_is_limit(fault))
        reader_tell(reader, SEVERITY_FATAL, reading->level, place,
                    MESSAGE_OF(lurd_fault_message(fault)));
    reader_allocated(reader, !runs->out->failed);
    if (reader_spend(reader, runs->size - size) && !fault && runs_end(runs) == RUN_FINE)
        play_new_moves(reading);
}

Solution move_reader_end(MoveReader *reading, bool claimed, FilePlace place)
{
    Buffer *moves = reading->runs.out;
    board_free(&reading->board);
    if (reading->cleared)
        return (Solution){.moves = {moves->data, reading->played}};
    if (reading->malformed || runs_end(&reading->runs) != RUN_FINE)
        return (Solution){0};
    if (claimed && !reading->reverse)
        reader_tell(reading->reader, SEVERITY_WARNING, reading->level, place,
                    MESSAGE_OF(reading->blocked ? MSG_SOLUTION_BLOCKED : MSG_SOLUTION_UNFINISHED,
                               NUMBER(reading->played + 1)));
    if (claimed && !reading->reverse && reading->reader->options->keep_wrong)
        return (Solution){.moves = buffer_span(moves)};
    if (reading->reverse ? !lurd_looks_like(buffer_span(moves)) : claimed || reading->blocked)
        return (Solution){0};
    size_t at = reading->marker;
    if (at < moves->size && (at > 0 || !reading->reverse) && buffer_reserve(moves, 1)) {
        memmove(moves->data + at + 1, moves->data + at, moves->size - at);
        moves->data[at] = '*';
        buffer_set_size(moves, moves->size + 1);
    }
    return (Solution){.moves = buffer_span(moves), .snapshot = true};
}
