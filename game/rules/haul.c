#include "rules/haul.h"

#include "rules/blocks.h"
#include "rules/replay.h"
#include "rules/walk.h"

#include <stdlib.h>

/* Walks round the box only break ties, so one that takes more squares than this to find counts
 * as this long. That keeps the search linear on the largest boards. */
enum { LONG_WALK = 256, NO_STATE = -1 };

struct HaulState {
    Score cost; /* no pushes: not reached */
    int32_t previous;
    int32_t next_in_queue;
};

typedef struct Search {
    HaulState *states;
    int32_t first, last; /* of the queue */
    Board board;         /* without the box, except while walking round it */
    Blocks blocks;
    Walker walker;
} Search;

static Square square_of(int32_t state)
{
    return state / DIRECTION_COUNT;
}

static Direction way_of(int32_t state)
{
    return (Direction)(state % DIRECTION_COUNT);
}

static int32_t state_of(Square square, Direction way)
{
    return square * DIRECTION_COUNT + (int32_t)way;
}

static bool better(Score cost, Score known)
{
    return known.pushes == 0 || cost.pushes < known.pushes ||
           (cost.pushes == known.pushes && cost.moves < known.moves);
}

static Square free_neighbour(const Board *board, Square square, Direction way)
{
    Square next = board_neighbour(board, square, way);
    return next != NO_SQUARE && board->cells[next] & CELL_BOX ? NO_SQUARE : next;
}

/* The steps from `player` to `side`, with the box on `box`; or UNREACHED. */
static int32_t walk_round(Search *search, Square box, Square player, Square side, bool first)
{
    if (!first && !blocks_join(&search->blocks, box, player, side))
        return UNREACHED;
    search->board.cells[box] |= CELL_BOX;
    int32_t steps = walker_search(&search->walker, player, side, first ? INT32_MAX : LONG_WALK);
    search->board.cells[box] &= (Cell)~CELL_BOX;
    return steps == UNREACHED && !first ? LONG_WALK : steps;
}

static void reach(Search *search, int32_t state, int32_t previous, Score cost)
{
    HaulState *entry = &search->states[state];
    if (entry->cost.pushes == 0) {
        entry->next_in_queue = NO_STATE;
        *(search->first == NO_STATE ? &search->first
                                    : &search->states[search->last].next_in_queue) = state;
        search->last = state;
    }
    entry->cost = cost;
    entry->previous = previous;
}

static void expand(Search *search, int32_t from, Square box, Square player)
{
    Score before = from == NO_STATE ? (Score){0} : search->states[from].cost;
    for (Direction way = LEFT; way < DIRECTION_COUNT; way++) {
        Square side = free_neighbour(&search->board, box, direction_opposite(way));
        Square target = free_neighbour(&search->board, box, way);
        if (side == NO_SQUARE || target == NO_SQUARE)
            continue;
        Score known = search->states[state_of(target, way)].cost;
        Score cost = {before.moves + 1, before.pushes + 1};
        int32_t steps = better(cost, known)
                            ? walk_round(search, box, player, side, from == NO_STATE)
                            : UNREACHED;
        cost.moves += (uint32_t)steps;
        if (steps != UNREACHED && better(cost, known))
            reach(search, state_of(target, way), from, cost);
    }
}

static bool search_from(Search *search, Square box)
{
    Board *board = &search->board;
    board->cells[box] &= (Cell)~CELL_BOX;
    if (!blocks_init(&search->blocks, board) || !walker_init(&search->walker, board))
        return false;
    expand(search, NO_STATE, box, board->player);
    for (int32_t at = search->first; at != NO_STATE; at = search->states[at].next_in_queue)
        expand(search, at, square_of(at),
               board_neighbour(board, square_of(at), direction_opposite(way_of(at))));
    return true;
}

bool haul_init(Haul *haul, const Board *board, Square box)
{
    *haul = (Haul){box, calloc((size_t)board_size(board) * DIRECTION_COUNT, sizeof *haul->states)};
    Search search = {.states = haul->states, .first = NO_STATE};
    bool done = haul->states && board_copy(&search.board, board) && search_from(&search, box);
    walker_free(&search.walker);
    blocks_free(&search.blocks);
    board_free(&search.board);
    if (!done)
        haul_free(haul);
    return done;
}

void haul_free(Haul *haul)
{
    free(haul->states);
    *haul = (Haul){NO_SQUARE, NULL};
}

static int32_t best_arrival(const Haul *haul, Square square)
{
    int32_t best = state_of(square, LEFT);
    for (Direction way = UP; way < DIRECTION_COUNT; way++) {
        Score cost = haul->states[state_of(square, way)].cost;
        if (cost.pushes > 0 && better(cost, haul->states[best].cost))
            best = state_of(square, way);
    }
    return best;
}

bool haul_reaches(const Haul *haul, Square square)
{
    return square != haul->box && haul->states[best_arrival(haul, square)].cost.pushes > 0;
}

/* Makes the pushes, which are listed last first, and the walks between them. */
static void follow(Walker *walker, Board *board, Square box, Span pushes, Buffer *moves)
{
    for (size_t i = pushes.size; i-- > 0;) {
        Direction way = move_direction(pushes.data[i]);
        Square side = board_neighbour(board, box, direction_opposite(way));
        walker_path(walker, side, moves);
        board->player = side;
        board_step(board, way);
        buffer_add_char(moves, pushes.data[i]);
        box = board_neighbour(board, box, way);
    }
}

void haul_path(const Haul *haul, const Board *board, Square to, Buffer *moves)
{
    Buffer pushes = {0};
    for (int32_t at = best_arrival(haul, to); at != NO_STATE; at = haul->states[at].previous)
        buffer_add_char(&pushes, move_of(way_of(at), true));
    Board copy = {0};
    Walker walker = {0};
    if (!pushes.failed && board_copy(&copy, board) && walker_init(&walker, &copy))
        follow(&walker, &copy, haul->box, buffer_span(&pushes), moves);
    else
        moves->failed = true;
    walker_free(&walker);
    board_free(&copy);
    buffer_free(&pushes);
}
