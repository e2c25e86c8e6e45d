#include "solver/search/sparse.h"

#include "base/array.h"
#include "deadlock/deadlock.h"
#include "rules/walk.h"
#include "solver/core/heap.h"
#include "solver/core/maze.h"

enum { NO_PUSHES = UINT16_MAX, STARTED = 1 << 30 };

/* The boxes are in rising order. The player is where the last push left them, plus STARTED. */
typedef union SparseKey {
    struct {
        Square player;
        Square boxes[SPARSE_MOST_GOALS + 1];
    };
    Word words[SPARSE_MOST_GOALS / 2 + 1];
} SparseKey;

typedef struct SparseNode {
    Id parent;
    uint32_t cost;
    Direction push; /* that led here */
} SparseNode;

struct Sparse {
    const SolveOptions *options;
    Arena arena;
    Board board; /* has boxes only while a node is expanded */
    Walker walker;
    int box_count, goal_count;
    SparseKey start;
    Square goals[SPARSE_MOST_GOALS + 1];
    int goals_measured; /* how many of them are entered in `pushes` */
    uint16_t *pushes;   /* for each square, those of a lone box to each goal, or NO_PUSHES */
    Table nodes;
    Heap open;
    Ticks ticks; /* not yet spent from the budget */
    SolveResult result;
};

static uint16_t *pushes_from(const Sparse *sparse, Square square)
{
    return sparse->pushes + (size_t)square * (size_t)sparse->goal_count;
}

static void pull_from_goal(Sparse *sparse, int goal)
{
    Walker *walker = &sparse->walker;
    walker->pulls = true;
    walker_search(walker, sparse->goals[goal], NO_SQUARE, INT32_MAX);
    walker->pulls = false;
    for (const Square *at = walker->queue; at < walker->queue + walker->visited; at++)
        pushes_from(sparse, *at)[goal] = (uint16_t)at_most(walker->distance[*at], NO_PUSHES - 1);
    sparse->ticks += 2 * (Ticks)walker->visited;
}

/* A lower bound on the pushes left, or -1 if a box is dead: each box goes to its nearest goal, and
 * each goal that must be filled adds the least that a box would lose by going there. */
static int estimate(Sparse *sparse, const SparseKey *key)
{
    int detours[SPARSE_MOST_GOALS];
    int total = 0;
    for (int box = 0; box < sparse->box_count; box++) {
        const uint16_t *pushes = pushes_from(sparse, key->boxes[box]);
        int nearest = NO_PUSHES;
        for (int goal = 0; goal < sparse->goal_count; goal++)
            nearest = at_most(pushes[goal], nearest);
        if (nearest == NO_PUSHES)
            return -1;
        for (int goal = 0; goal < sparse->goal_count; goal++)
            if (box == 0 || pushes[goal] - nearest < detours[goal])
                detours[goal] = pushes[goal] - nearest;
        total += nearest;
    }
    for (int goal = 0; sparse->box_count == sparse->goal_count && goal < sparse->goal_count; goal++)
        total += detours[goal];
    sparse->ticks += (Ticks)(20 + sparse->box_count * sparse->goal_count / 4);
    return total;
}

static RingShape shape_around(const Board *board, Square square)
{
    static const int ROWS[RING_SIZE] = {0, -1, -1, -1, 0, 1, 1, 1};
    unsigned ring = 0;
    for (int bit = 0; bit < RING_SIZE; bit++) {
        Square next = board_square(board, square / board->width + ROWS[bit],
                                   square % board->width + ROWS[(bit + 2) % RING_SIZE]);
        ring |= (unsigned)(next == NO_SQUARE || board->cells[next] & (CELL_WALL | CELL_BOX)) << bit;
    }
    return ring_shape(ring);
}

static bool is_greedy(const SolveOptions *options)
{
    return options->goal == SOLVE_ANY && !options->most_pushes;
}

/* Of nodes with the same total estimate, those nearer the end come first, and then straight
 * pushes. */
static bool offer(Sparse *sparse, const SparseKey *key, SparseNode node, bool straight)
{
    const SolveOptions *options = sparse->options;
    int left = estimate(sparse, key);
    uint64_t total = (uint64_t)left + (is_greedy(options) ? 0 : node.cost);
    if (left < 0 || (options->most_pushes && total > options->most_pushes))
        return true;
    bool added;
    Id id = table_add(&sparse->nodes, key->words, &added);
    if (id == NO_ID)
        return false;
    SparseNode *known = table_value(&sparse->nodes, id);
    if (!added && (is_greedy(options) || known->cost <= node.cost))
        return true;
    *known = node;
    HeapEntry entry = {total << 32 | (uint64_t)left << 1 | !straight, id, {node.cost}};
    return heap_push(&sparse->open, &sparse->arena, entry);
}

static SparseKey key_after(const Sparse *sparse, SparseKey key, int box, Square to)
{
    key.player = key.boxes[box] + STARTED;
    for (; box > 0 && key.boxes[box - 1] > to; box--)
        key.boxes[box] = key.boxes[box - 1];
    for (; box + 1 < sparse->box_count && key.boxes[box + 1] < to; box++)
        key.boxes[box] = key.boxes[box + 1];
    key.boxes[box] = to;
    return key;
}

static SparseKey key_at(const Sparse *sparse, Id id)
{
    SparseKey key = {0};
    bits_copy(sparse->nodes.key_words, key.words, table_key(&sparse->nodes, id));
    return key;
}

/* Returns whether the boxes may cut the floor apart. If not, no walk need be searched for. */
static bool put_boxes(Sparse *sparse, const SparseKey *key)
{
    bool cut = false;
    for (int box = 0; box < sparse->box_count; box++) {
        cut |= shape_around(&sparse->board, key->boxes[box]).runs > 1;
        sparse->board.cells[key->boxes[box]] |= CELL_BOX;
    }
    sparse->board.player = key->player % STARTED;
    sparse->ticks += 10 * (Ticks)sparse->box_count;
    return cut;
}

static void take_boxes(Sparse *sparse, const SparseKey *key)
{
    for (int box = 0; box < sparse->box_count; box++)
        sparse->board.cells[key->boxes[box]] &= (Cell)~CELL_BOX;
}

/* `*whole` says that the walker's last search covered all the player's region. */
static int32_t walk_to(Sparse *sparse, Square square, bool *whole)
{
    Walker *walker = &sparse->walker;
    if (!*whole) {
        *whole = walker_search(walker, sparse->board.player, square, INT32_MAX) == UNREACHED;
        sparse->ticks += (Ticks)walker->visited;
    }
    return walker->distance[square];
}

static bool expand(Sparse *sparse, Id id, uint32_t cost)
{
    const Board *board = &sparse->board;
    SparseKey key = key_at(sparse, id);
    bool by_moves = sparse->options->goal == SOLVE_FEWEST_MOVES;
    bool walks = put_boxes(sparse, &key) || by_moves;
    bool whole = false;
    bool kept = true;
    for (int i = 0; kept && i < sparse->box_count * DIRECTION_COUNT; i++) {
        int box = i / DIRECTION_COUNT;
        Direction push = (Direction)(i % DIRECTION_COUNT);
        Square to = board_free_neighbour(board, key.boxes[box], push);
        Square behind = board_free_neighbour(board, key.boxes[box], direction_opposite(push));
        if (to == NO_SQUARE || behind == NO_SQUARE)
            continue;
        int32_t walk = walks ? walk_to(sparse, behind, &whole) : 0;
        SparseKey child = key_after(sparse, key, box, to);
        SparseNode node = {id, cost + 1 + (by_moves ? (uint32_t)walk : 0), push};
        kept = walk == UNREACHED || offer(sparse, &child, node, behind == board->player);
    }
    take_boxes(sparse, &key);
    return kept;
}

static bool write_moves(Sparse *sparse, Id last, Buffer *moves)
{
    /* Each node's parent becomes its successor. */
    Id first = NO_ID;
    while (last != NO_ID) {
        SparseNode *node = table_value(&sparse->nodes, last);
        Id parent = node->parent;
        node->parent = first;
        first = last;
        last = parent;
    }
    Board *board = &sparse->board;
    SparseKey start = key_at(sparse, first);
    put_boxes(sparse, &start);
    const SparseNode *node = table_value(&sparse->nodes, first);
    while (node->parent != NO_ID && moves->size <= MAX_SOLUTION_MOVES) {
        Square box = key_at(sparse, node->parent).player % STARTED;
        node = table_value(&sparse->nodes, node->parent);
        Square behind = board_neighbour(board, box, direction_opposite(node->push));
        walker_path(&sparse->walker, behind, moves);
        buffer_add_char(moves, move_of(node->push, true));
        board->player = behind;
        board_step(board, node->push);
    }
    return !moves->failed && moves->size <= MAX_SOLUTION_MOVES;
}

static SolveLimit spend(Sparse *sparse)
{
    Ticks ticks = sparse->ticks;
    sparse->ticks = 0;
    return budget_spend(sparse->arena.budget, ticks);
}

static SolveLimit expand_best(Sparse *sparse)
{
    HeapEntry entry = heap_pop(&sparse->open);
    const SparseNode *node = table_value(&sparse->nodes, entry.node);
    if ((uint32_t)entry.priority >> 1 == 0 && node->parent != NO_ID) {
        if (!write_moves(sparse, entry.node, &sparse->result.moves))
            return LIMIT_MEMORY;
        sparse->result.verdict = VERDICT_SOLVED;
        return LIMIT_NONE;
    }
    if (entry.cost == node->cost && !expand(sparse, entry.node, node->cost))
        return LIMIT_MEMORY;
    return spend(sparse);
}

/* Lists the boxes and goals that the player could get at, or returns false if they are too many. */
static bool list_boxes_and_goals(Sparse *sparse)
{
    const Board *board = &sparse->board;
    sparse->walker.obstacles = 0;
    walker_search(&sparse->walker, board->player, NO_SQUARE, INT32_MAX);
    sparse->walker.obstacles = CELL_BOX;
    for (Square square = 0; square < board_size(board); square++) {
        if (sparse->walker.distance[square] == UNREACHED)
            continue;
        if (board->cells[square] & CELL_BOX)
            sparse->start.boxes[sparse->box_count++] = square;
        if (board->cells[square] & CELL_GOAL)
            sparse->goals[sparse->goal_count++] = square;
        if (sparse->box_count > SPARSE_MOST_GOALS || sparse->goal_count > SPARSE_MOST_GOALS)
            return false;
    }
    return true;
}

static SolveLimit prepare(Sparse *sparse, const Board *board)
{
    if (!board_copy(&sparse->board, board) || !walker_init(&sparse->walker, &sparse->board))
        return LIMIT_MEMORY;
    if (!list_boxes_and_goals(sparse))
        return LIMIT_SIZE;
    take_boxes(sparse, &sparse->start);
    table_init(&sparse->nodes, &sparse->arena, sparse->box_count / 2 + 1, sizeof(SparseNode));
    size_t size = (size_t)board_size(board) * (size_t)sparse->goal_count * sizeof *sparse->pushes;
    sparse->pushes = arena_allocate(&sparse->arena, size + 1, 1);
    if (!sparse->pushes)
        return LIMIT_MEMORY;
    memset(sparse->pushes, 0xFF, size);
    return LIMIT_NONE;
}

/* Once the last goal is measured, the start can be estimated, and becomes the first node. */
static SolveLimit measure_next_goal(Sparse *sparse)
{
    pull_from_goal(sparse, sparse->goals_measured++);
    SolveLimit limit = spend(sparse);
    if (limit != LIMIT_NONE || sparse->goals_measured < sparse->goal_count)
        return limit;
    bool added = offer(sparse, &sparse->start, (SparseNode){NO_ID, 0, LEFT}, true);
    return added ? LIMIT_NONE : LIMIT_MEMORY;
}

Sparse *sparse_start(const Board *board, const SolveOptions *options, Budget *budget)
{
    Sparse *sparse = malloc(sizeof *sparse);
    if (!sparse)
        return NULL;
    *sparse = (Sparse){options, {.budget = budget}, .start.player = board->player};
    if (deadlock_at_start(board, NULL) != DEADLOCK_NONE)
        sparse->result.verdict = VERDICT_UNSOLVABLE;
    else
        sparse->result.limit = prepare(sparse, board);
    return sparse;
}

bool sparse_step(Sparse *sparse)
{
    if (!sparse)
        return true;
    SolveResult *result = &sparse->result;
    Ticks pause = sparse->arena.budget->ticks + STEP_TICKS;
    while (result->verdict == VERDICT_UNKNOWN && result->limit == LIMIT_NONE) {
        if (sparse->arena.budget->ticks >= pause)
            return false;
        if (sparse->goals_measured < sparse->goal_count)
            result->limit = measure_next_goal(sparse);
        else if (sparse->open.count > 0)
            result->limit = expand_best(sparse);
        else
            result->verdict = VERDICT_UNSOLVABLE;
    }
    return true;
}

SolveResult sparse_finish(Sparse *sparse)
{
    if (!sparse)
        return (SolveResult){.limit = LIMIT_MEMORY};
    SolveResult result = sparse->result;
    if (result.verdict != VERDICT_SOLVED)
        buffer_free(&result.moves);
    arena_clear(&sparse->arena);
    walker_free(&sparse->walker);
    board_free(&sparse->board);
    free(sparse);
    return result;
}
