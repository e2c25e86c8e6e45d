#include "solution_ways.h"

#include "base/array.h"
#include "base/random.h"
#include "rules/walk.h"

#include <stdlib.h>

/* Work is counted in squares visited and positions compared, which also bounds the depth. */
enum { MOST_WORK = 300000, MOST_DEPTH = 800, FAR = 1 << 20 };

typedef struct WayPush {
    Square from; /* where the player stands */
    Direction direction;
} WayPush;

typedef struct WayPosition {
    WayLimits used;
    int64_t distance; /* the sum for the boxes, and so a lower bound on the pushes to come */
    uint64_t boxes;   /* a hash */
    Square last_box;
} WayPosition;

typedef struct WaySearch {
    Board board;
    Walker walker;
    WayLimits limits;
    int32_t *distance; /* by square: the pushes that take a lone box to the nearest goal */
    uint64_t path[MOST_DEPTH];
    WayPush *pushes; /* those that are open, at each depth in turn */
    size_t push_count, push_capacity;
    size_t wanted;
    int64_t work;
    bool failed;
} WaySearch;

static uint64_t hash_of(int64_t value)
{
    return random_next(&(Random){(uint64_t)value});
}

static bool is_over(const WaySearch *search)
{
    return search->wanted == 0 || search->work > MOST_WORK || search->failed;
}

/* Spreads from all the goals at once, by pulls. Returns the sum for the boxes. */
static int64_t measure_distances(WaySearch *search)
{
    const Board *board = &search->board;
    Square *queue = search->walker.queue;
    int count = 0;
    int64_t sum = 0;
    for (Square square = 0; square < board_size(board); square++) {
        search->distance[square] = board->cells[square] & CELL_GOAL ? 0 : FAR;
        if (board->cells[square] & CELL_GOAL)
            queue[count++] = square;
    }
    for (int i = 0; i < count * DIRECTION_COUNT; i++) {
        Square box = queue[i / DIRECTION_COUNT];
        Direction way = (Direction)(i % DIRECTION_COUNT);
        Square next = board_neighbour(board, box, way);
        if (next == NO_SQUARE || search->distance[next] < FAR ||
            board_neighbour(board, next, way) == NO_SQUARE)
            continue;
        search->distance[queue[count++] = next] = search->distance[box] + 1;
    }
    for (Square square = 0; square < board_size(board); square++)
        sum += board->cells[square] & CELL_BOX ? search->distance[square] : 0;
    return sum;
}

static void add_push(WaySearch *search, WayPush push)
{
    search->failed |= !ARRAY_RESERVE(search->pushes, search->push_capacity, search->push_count + 1);
    if (!search->failed)
        search->pushes[search->push_count++] = push;
}

/* Adds the pushes that are open. Returns the first square that the player can walk to. */
static Square list_pushes(WaySearch *search)
{
    Board *board = &search->board;
    Square first = board->player;
    walker_search(&search->walker, board->player, NO_SQUARE, board_size(board) + 1);
    search->work += search->walker.visited;
    for (int i = 0; i < search->walker.visited; i++) {
        board->player = search->walker.queue[i];
        first = at_most(first, board->player);
        for (Direction way = LEFT; way < DIRECTION_COUNT; way++)
            if (board_decide(board, way) == STEP_PUSH)
                add_push(search, (WayPush){board->player, way});
    }
    return first;
}

static WayPosition after_push(const WaySearch *search, WayPosition position, Square from, Square to)
{
    position.used.box_changes += position.used.pushes++ > 0 && position.last_box != from;
    position.distance += search->distance[to] - search->distance[from];
    position.boxes ^= hash_of(from) ^ hash_of(to);
    position.last_box = to;
    return position;
}

/* Each loose box but the one in hand takes another change of box. */
static bool may_finish(const WaySearch *search, WayPosition position)
{
    const Board *board = &search->board;
    int others = board->loose_boxes - (board->cells[position.last_box] == CELL_BOX);
    return position.used.pushes + position.distance <= search->limits.pushes &&
           position.used.box_changes + (uint32_t)others <= search->limits.box_changes;
}

/* NOLINTNEXTLINE(misc-no-recursion): to MOST_DEPTH */
static void explore(WaySearch *search, WayPosition position)
{
    Board *board = &search->board;
    size_t first = search->push_count;
    uint32_t depth = position.used.pushes;
    search->path[depth] = position.boxes ^ hash_of(-1 - list_pushes(search));
    search->work += depth + 1 < MOST_DEPTH ? depth : MOST_WORK;
    for (uint32_t i = 0; i < depth; i++)
        if (search->path[i] == search->path[depth])
            search->push_count = first;
    while (search->push_count > first && !is_over(search)) {
        WayPush push = search->pushes[--search->push_count];
        board->player = push.from;
        board_step(board, push.direction);
        Square box = board->player;
        WayPosition next = after_push(search, position, box, 2 * box - push.from);
        if (may_finish(search, next) && board->loose_boxes == 0)
            search->wanted--;
        else if (may_finish(search, next))
            explore(search, next);
        board->player = box;
        board_undo(board, move_of(push.direction, true));
    }
}

WayCount ways_count(const Board *start, WayLimits limits, size_t wanted)
{
    WaySearch search = {.limits = limits,
                        .wanted = wanted,
                        .distance = malloc((size_t)board_size(start) * sizeof(int32_t))};
    search.failed = !search.distance || !board_copy(&search.board, start) ||
                    !walker_init(&search.walker, &search.board);
    if (!search.failed)
        explore(&search, (WayPosition){.distance = measure_distances(&search)});
    walker_free(&search.walker);
    board_free(&search.board);
    free(search.distance);
    free(search.pushes);
    return search.failed ? WAYS_FAILED : is_over(&search) ? WAYS_MANY : WAYS_FEW;
}
