#include "rules/resume_solution.h"

#include "rules/replay.h"
#include "rules/walk.h"

/* After `count` moves the player is on `player`, which is NO_SQUARE if there was no meeting. */
typedef struct Meeting {
    size_t count;
    Square player;
} Meeting;

static int differs(const Board *a, const Board *b, Square square)
{
    return ((a->cells[square] ^ b->cells[square]) & CELL_BOX) != 0;
}

/* Plays `line` on `along`, and keeps count of the squares that differ from the walker's board. */
static Meeting follow(Board *along, Span line, const Walker *walker, bool first)
{
    const Board *board = walker->board;
    Meeting meeting = {0, NO_SQUARE};
    int differences = 0;
    for (Square square = 0; square < board_size(board); square++)
        differences += differs(along, board, square);
    for (size_t count = 0;; count++) {
        if (differences == 0 && walker->distance[along->player] != UNREACHED)
            meeting = (Meeting){count, along->player};
        if (count == line.size || (first && meeting.player != NO_SQUARE))
            return meeting;
        Direction way = move_direction(line.data[count]);
        if (board_step(along, way) != STEP_PUSH)
            continue;
        Square box = board_neighbour(along, along->player, way);
        differences += 2 * (differs(along, board, along->player) + differs(along, board, box) - 1);
    }
}

static Meeting find_meeting(const Board *start, Span line, const Board *board, bool first)
{
    Board along = {0};
    Walker walker = {0};
    Meeting meeting = {0, NO_SQUARE};
    if (board_copy(&along, start) && walker_init(&walker, board)) {
        walker_search(&walker, board->player, NO_SQUARE, INT32_MAX);
        meeting = follow(&along, line, &walker, first);
    }
    walker_free(&walker);
    board_free(&along);
    return meeting;
}

/* Adds the moves up to the clear, in their true case. */
static bool verify(const Board *start, Span solution, Buffer *verified)
{
    Board board;
    buffer_add_span(verified, solution);
    if (verified->size == 0 || !board_copy(&board, start))
        return false;
    Replay replay = replay_moves(&board, solution, verified->data);
    buffer_set_size(verified, replay.score.moves);
    board_free(&board);
    return replay.cleared;
}

bool resume_solution(const Board *start, Span solution, const Board *board, Buffer *moves)
{
    Buffer verified = {0};
    Meeting meeting = {0, NO_SQUARE};
    if (verify(start, solution, &verified)) /* the last push must be left to make */
        meeting = find_meeting(start, (Span){verified.data, verified.size - 1}, board, false);
    if (meeting.player != NO_SQUARE) {
        walk_path(board, meeting.player, moves);
        buffer_add_span(moves, span_skip(buffer_span(&verified), meeting.count));
    }
    buffer_free(&verified);
    return meeting.player != NO_SQUARE;
}

bool reach_position(const Board *start, Span line, const Board *board, Buffer *moves)
{
    Meeting meeting = find_meeting(start, line, board, true);
    if (meeting.player == NO_SQUARE)
        return false;
    Board met = *board;
    met.player = meeting.player;
    buffer_add(moves, line.data, meeting.count);
    return walk_path(&met, board->player, moves);
}
