/* A breadth-first search over the box's square and the side that the player stands on. Whether the
 * player can get round the box is known at once from the biconnected blocks. The length of that
 * walk only breaks ties, so it is measured only when a path is asked for. */
#include "rules/haul.h"

#include "rules/biconnected.h"
#include "rules/replay.h"
#include "rules/walk.h"

#include <stdlib.h>

/* A walk round the box that takes more squares than this to find counts as this long, which keeps
 * the search linear on the largest boards. */
enum { LONG_WALK = 256, NO_STATE = -1 };

struct HaulState {
    Score cost; /* no pushes: not reached */
    int32_t previous;
    int32_t next_in_queue;
};

typedef struct HaulSearch {
    Haul *haul;
    Square target;       /* NO_SQUARE to learn only what can be reached */
    int32_t first, last; /* of the queue */
    Board board;         /* without the box, except while walking round it */
    BlockNode *blocks;
    Walker walker;
} HaulSearch;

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

/* Where the player stands, seen from the box, both before and after moving it that way. */
static Direction side_for(const Haul *haul, Direction way)
{
    return haul->pull ? way : direction_opposite(way);
}

static bool better(Score cost, Score known)
{
    return known.pushes == 0 || cost.pushes < known.pushes ||
           (cost.pushes == known.pushes && cost.moves < known.moves);
}

static int32_t walk_round(HaulSearch *search, Square box, Square player, Square side, int most)
{
    search->board.cells[box] |= CELL_BOX;
    int32_t steps = walker_search(&search->walker, player, side, most);
    search->board.cells[box] &= (Cell)~CELL_BOX;
    return steps;
}

/* The steps from one side of the box to another; or UNREACHED. */
static int32_t change_sides(HaulSearch *search, Square box, Square player, Square side)
{
    if (!blocks_join(search->blocks, box, player, side))
        return UNREACHED;
    if (search->target == NO_SQUARE || player == side)
        return 0;
    Square corner = player + side - box;
    if (corner != box && !(search->board.cells[corner] & (CELL_WALL | CELL_BOX)))
        return 2;
    int32_t steps = walk_round(search, box, player, side, LONG_WALK);
    return steps == UNREACHED ? LONG_WALK : steps;
}

static void reach(HaulSearch *search, int32_t state, int32_t previous, Score cost)
{
    HaulState *states = search->haul->states;
    if (states[state].cost.pushes == 0) {
        states[state].next_in_queue = NO_STATE;
        *(search->first == NO_STATE ? &search->first : &states[search->last].next_in_queue) = state;
        search->last = state;
    }
    states[state].cost = cost;
    states[state].previous = previous;
}

static void expand(HaulSearch *search, int32_t from, Square box, Square player)
{
    const Haul *haul = search->haul;
    Score before = from == NO_STATE ? (Score){0} : haul->states[from].cost;
    Square around[DIRECTION_COUNT];
    for (Direction way = LEFT; way < DIRECTION_COUNT; way++)
        around[way] = board_free_neighbour(&search->board, box, way);
    for (Direction way = LEFT; way < DIRECTION_COUNT; way++) {
        Square side = around[side_for(haul, way)];
        if (side == NO_SQUARE || around[way] == NO_SQUARE)
            continue;
        Score known = haul->states[state_of(around[way], way)].cost;
        Score cost = {before.moves + 1, before.pushes + 1};
        if (!better(cost, known) ||
            (haul->pull && board_free_neighbour(&search->board, side, way) == NO_SQUARE))
            continue;
        int32_t steps = from == NO_STATE ? walk_round(search, box, player, side, INT32_MAX)
                                         : change_sides(search, box, player, side);
        cost.moves += (uint32_t)steps;
        if (steps != UNREACHED && better(cost, known))
            reach(search, state_of(around[way], way), from, cost);
    }
}

static bool explore(HaulSearch *search)
{
    Board *board = &search->board;
    const Haul *haul = search->haul;
    board->cells[haul->box] &= (Cell)~CELL_BOX;
    search->blocks = blocks_find(board);
    if (!search->blocks || !walker_init(&search->walker, board))
        return false;
    expand(search, NO_STATE, haul->box, board->player);
    for (int32_t at = search->first; at != NO_STATE && square_of(at) != search->target;
         at = haul->states[at].next_in_queue)
        expand(search, at, square_of(at),
               board_neighbour(board, square_of(at), side_for(haul, way_of(at))));
    return true;
}

static bool search_to(Haul *haul, const Board *board, Square target)
{
    haul->states = calloc((size_t)board_size(board) * DIRECTION_COUNT, sizeof *haul->states);
    HaulSearch search = {.haul = haul, .target = target, .first = NO_STATE};
    bool done = haul->states && board_copy(&search.board, board) && explore(&search);
    walker_free(&search.walker);
    free(search.blocks);
    board_free(&search.board);
    if (!done)
        haul_free(haul);
    return done;
}

bool haul_init(Haul *haul, const Board *board, Square box, bool pull)
{
    *haul = (Haul){box, pull, NULL};
    return search_to(haul, board, NO_SQUARE);
}

void haul_free(Haul *haul)
{
    free(haul->states);
    *haul = (Haul){.box = NO_SQUARE};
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
static void follow(const Haul *haul, Walker *walker, Board *board, Span pushes, Buffer *moves)
{
    Square box = haul->box;
    for (size_t i = pushes.size; i-- > 0;) {
        Direction way = move_direction(pushes.data[i]);
        Square side = board_neighbour(board, box, side_for(haul, way));
        Square next = board_neighbour(board, box, way);
        walker_path(walker, side, moves);
        buffer_add_char(moves, pushes.data[i]);
        board_move_box(board, box, next);
        board->player = board_neighbour(board, side, way);
        box = next;
    }
}

void haul_path(const Haul *haul, const Board *board, Square to, Buffer *moves)
{
    Haul measured = {haul->box, haul->pull, NULL};
    Buffer pushes = {.failed = !search_to(&measured, board, to)};
    for (int32_t at = pushes.failed ? NO_STATE : best_arrival(&measured, to); at != NO_STATE;
         at = measured.states[at].previous)
        buffer_add_char(&pushes, move_of(way_of(at), true));
    Board copy = {0};
    Walker walker = {0};
    if (!pushes.failed && board_copy(&copy, board) && walker_init(&walker, &copy))
        follow(haul, &walker, &copy, buffer_span(&pushes), moves);
    else
        moves->failed = true;
    walker_free(&walker);
    board_free(&copy);
    buffer_free(&pushes);
    haul_free(&measured);
}
