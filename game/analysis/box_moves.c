#include "analysis/box_moves.h"

#include "base/array.h"
#include "rules/biconnected.h"

#include <stdlib.h>
#include <string.h>

bool box_moves_add(BoxMoves *box_moves, BoxMove move)
{
    if (!ARRAY_RESERVE(box_moves->items, box_moves->capacity, box_moves->count + 1))
        return false;
    box_moves->items[box_moves->count++] = move;
    return true;
}

bool box_moves_from_moves(BoxMoves *box_moves, const Board *start, Span moves)
{
    Square player = start->player;
    for (size_t i = 0; i < moves.size; i++) {
        Direction direction = move_direction(moves.data[i]);
        player = board_neighbour(start, player, direction);
        if (!move_is_push(moves.data[i]))
            continue;
        bool same_box = box_moves->count > 0 && box_moves->items[box_moves->count - 1].to == player;
        if (!same_box && !box_moves_add(box_moves, (BoxMove){.from = player}))
            return false;
        BoxMove *move = &box_moves->items[box_moves->count - 1];
        *move = (BoxMove){move->from, board_neighbour(start, player, direction), player,
                          move->pushes + 1};
    }
    return true;
}

void box_moves_free(BoxMoves *box_moves)
{
    free(box_moves->items);
    *box_moves = (BoxMoves){0};
}

bool scratch_board_init(ScratchBoard *scratch, const Board *start)
{
    size_t states = (size_t)board_size(start) * DIRECTION_COUNT;
    *scratch = (ScratchBoard){.start = start,
                              .pushes = malloc(states * sizeof *scratch->pushes),
                              .queue = malloc(states * sizeof *scratch->queue),
                              .work_left = SCRATCH_WORK};
    if (!scratch->pushes || !scratch->queue || !board_copy(&scratch->board, start))
        return false;
    for (size_t state = 0; state < states; state++)
        scratch->pushes[state] = UNREACHED;
    return walker_init(&scratch->walker, &scratch->board);
}

void scratch_board_free(ScratchBoard *scratch)
{
    walker_free(&scratch->walker);
    board_free(&scratch->board);
    free(scratch->pushes);
    free(scratch->queue);
}

void scratch_board_apply(ScratchBoard *scratch, const BoxMove *box_moves, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        scratch->board.cells[box_moves[i].from] ^= CELL_BOX;
        scratch->board.cells[box_moves[i].to] ^= CELL_BOX;
        scratch->board.player = box_moves[i].player;
    }
}

static int reach(ScratchBoard *scratch, int tail, Square box, Direction side, int32_t pushes)
{
    int32_t state = box * DIRECTION_COUNT + (int32_t)side;
    if (box == NO_SQUARE || scratch->pushes[state] != UNREACHED)
        return tail;
    scratch->pushes[state] = pushes;
    scratch->queue[tail] = state;
    return tail + 1;
}

/* Breadth first, from the `tail` states that are queued, with the move's box lifted off. */
static int32_t search(ScratchBoard *scratch, const BlockNode *blocks, BoxMove move, int *tail)
{
    const Board *board = &scratch->board;
    for (int head = 0; head < *tail; head++) {
        int32_t state = scratch->queue[head];
        Square box = state / DIRECTION_COUNT;
        Square player = board_neighbour(board, box, (Direction)(state % DIRECTION_COUNT));
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
            Square stand = board_free_neighbour(board, box, side);
            if (stand == NO_SQUARE || !blocks_join(blocks, box, player, stand))
                continue;
            if (box == move.to && stand == move.player)
                return scratch->pushes[state];
            Square ahead = board_free_neighbour(board, box, direction_opposite(side));
            *tail = reach(scratch, *tail, ahead, side, scratch->pushes[state] + 1);
        }
    }
    return UNREACHED;
}

int32_t scratch_board_try(ScratchBoard *scratch, BoxMove move)
{
    Board *board = &scratch->board;
    if (scratch->work_left <= 0 || scratch->failed)
        return UNREACHED;
    scratch->work_left -= board_size(board);
    walker_search(&scratch->walker, board->player, NO_SQUARE, INT32_MAX);
    int tail = 0;
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        Square stand = board_neighbour(board, move.from, side);
        if (stand != NO_SQUARE && scratch->walker.distance[stand] != UNREACHED)
            tail = reach(scratch, tail, move.from, side, 0);
    }
    if (tail == 0)
        return UNREACHED;
    board->cells[move.from] ^= CELL_BOX;
    BlockNode *blocks = blocks_find(board);
    scratch->failed = !blocks;
    int32_t pushes = scratch->failed ? UNREACHED : search(scratch, blocks, move, &tail);
    board->cells[move.from] ^= CELL_BOX;
    free(blocks);
    while (tail > 0)
        scratch->pushes[scratch->queue[--tail]] = UNREACHED;
    return pushes;
}

static bool make(ScratchBoard *scratch, BoxMove *move)
{
    move->pushes = scratch_board_try(scratch, *move);
    scratch_board_apply(scratch, move, 1);
    return move->pushes != UNREACHED;
}

static bool make_all(ScratchBoard *scratch, const BoxMove *box_moves, size_t count)
{
    bool possible = true;
    for (size_t i = 0; possible && i < count; i++)
        possible =
            make(scratch, &(BoxMove){box_moves[i].from, box_moves[i].to, box_moves[i].player, 0});
    return possible;
}

static void drop(BoxMoves *box_moves, size_t index)
{
    box_moves->count--;
    memmove(box_moves->items + index, box_moves->items + index + 1,
            (box_moves->count - index) * sizeof(BoxMove));
}

/* Joins the two by leaving the box where it is until its second move is due. */
static bool join_late(BoxMoves *box_moves, ScratchBoard *scratch, size_t first, size_t second)
{
    BoxMove *items = box_moves->items;
    BoxMove joined = {items[first].from, items[second].to, items[second].player, 0};
    board_restore(&scratch->board, scratch->start);
    scratch_board_apply(scratch, items, first);
    if (!make_all(scratch, items + first + 1, second - first - 1) || !make(scratch, &joined))
        return false;
    items[second] = joined;
    if (joined.pushes == 0 && box_moves->count > 2)
        drop(box_moves, second);
    drop(box_moves, first);
    return true;
}

/* Joins the two by taking the box all the way at once. That leaves the player on `side` of it. */
static bool join_early(BoxMoves *box_moves, ScratchBoard *scratch, size_t first, size_t second,
                       Direction side)
{
    BoxMove *items = box_moves->items;
    Square to = items[second].to;
    BoxMove joined = {items[first].from, to, board_neighbour(scratch->start, to, side), 0};
    board_restore(&scratch->board, scratch->start);
    scratch_board_apply(scratch, items, first);
    if (joined.player == NO_SQUARE || !make(scratch, &joined) ||
        !make_all(scratch, items + first + 1, second - first - 1) ||
        !make_all(scratch, items + second + 1, second + 1 < box_moves->count))
        return false;
    items[first] = joined;
    drop(box_moves, second);
    return true;
}

static bool join_next(BoxMoves *box_moves, ScratchBoard *scratch, size_t first)
{
    size_t second = first + 1;
    while (second < box_moves->count && box_moves->items[second].from != box_moves->items[first].to)
        second++;
    if (second == box_moves->count)
        return false;
    bool joined = join_late(box_moves, scratch, first, second);
    for (Direction side = LEFT; !joined && side < DIRECTION_COUNT; side++)
        joined = join_early(box_moves, scratch, first, second, side);
    return joined;
}

bool box_moves_join_step(BoxMoves *box_moves, ScratchBoard *scratch, JoinCursor *cursor)
{
    if (cursor->next >= box_moves->count && cursor->joined)
        *cursor = (JoinCursor){0};
    if (cursor->next >= box_moves->count || scratch->work_left <= 0)
        return true;
    if (join_next(box_moves, scratch, cursor->next))
        cursor->joined = true;
    else
        cursor->next++;
    return false;
}
