/* A* in which a step is a whole box move. The floor has at most 64 squares, so a set of them fits
 * in a word. The estimate is the number of boxes off their goals. A box move changes that by one at
 * most, so every position is expanded with its fewest moves. */
#include "analysis/fewest_box_moves.h"

#include "base/array.h"
#include "base/random.h"

#include <stdlib.h>

enum {
    MOST_SQUARES = 64,
    MOST_PLACINGS = 2000000, /* of the boxes; with more, the search is not begun */
    MOST_FLOODS = 600000,
    FLOODS_A_STEP = 15000,
    FIRST_SLOTS = 1024,
    NO_SPOT = -1
};

/* A spot is a square's number among the floor; a set has one bit for each. */
typedef uint64_t Spots;

typedef struct FewestNode {
    Spots boxes;
    Spots region; /* where the player can walk */
    int32_t parent;
    int16_t box_moves;
    int16_t pushes; /* of the move that led here, as are the three spots */
    int8_t from, to, player;
    bool closed;
} FewestNode;

struct FewestSearch {
    int spot_count;
    Square squares[MOST_SQUARES];
    int8_t next[MOST_SQUARES][DIRECTION_COUNT];
    Spots around[MOST_SQUARES];
    Spots goals;
    Spots live; /* from where a box can reach a goal */
    int floods;
    FewestOutcome plain_outcome; /* unless FEWEST_SEARCHING, it needs no search */

    /* Each pass over the nodes expands those whose moves and estimate come to `bound`. */
    int bound;
    size_t cursor;
    bool others_wait; /* for a later pass */

    FewestNode *nodes;
    size_t count, capacity;
    int32_t *slots; /* a hash table of nodes, counted from 1 */
    size_t slot_count;
    bool found, failed;
};

static Spots only(int spot)
{
    return spot == NO_SPOT ? 0 : (Spots)1 << spot;
}

static Spots flood(FewestSearch *search, int from, Spots boxes)
{
    Spots seen = boxes | only(from);
    search->floods++;
    for (Spots edge = only(from); edge;) {
        Spots fresh = search->around[__builtin_ctzll(edge)] & ~seen;
        seen |= fresh;
        edge = (edge & (edge - 1)) | fresh;
    }
    return seen & ~boxes;
}

static int32_t *slot_of(const FewestSearch *search, const FewestNode *node)
{
    uint64_t hash = random_next(&(Random){node->boxes ^ random_next(&(Random){node->region})});
    for (;; hash++) {
        int32_t *slot = &search->slots[hash & (search->slot_count - 1)];
        if (*slot == 0 || (search->nodes[*slot - 1].boxes == node->boxes &&
                           search->nodes[*slot - 1].region == node->region))
            return slot;
    }
}

static bool make_room(FewestSearch *search)
{
    if (!ARRAY_RESERVE(search->nodes, search->capacity, search->count + 1))
        return false;
    if (2 * search->count < search->slot_count)
        return true;
    free(search->slots);
    search->slot_count = search->slot_count ? 4 * search->slot_count : FIRST_SLOTS;
    search->slots = calloc(search->slot_count, sizeof *search->slots);
    for (size_t i = 0; search->slots && i < search->count; i++)
        *slot_of(search, &search->nodes[i]) = (int32_t)i + 1;
    return search->slots != NULL;
}

/* A better way to a known position gets a new node, so that the pass under way comes to it. */
static void offer(FewestSearch *search, const FewestNode *node)
{
    search->failed = search->failed || !make_room(search);
    if (search->failed || search->found)
        return;
    search->found = node->box_moves > 0 && node->boxes == search->goals;
    int32_t *slot = slot_of(search, node);
    if (*slot && !search->found && search->nodes[*slot - 1].box_moves <= node->box_moves)
        return;
    if (*slot)
        search->nodes[*slot - 1].closed = true;
    search->nodes[search->count++] = *node;
    *slot = (int32_t)search->count;
}

/* Offers every move of the box on `from`. */
static void move_box(FewestSearch *search, int32_t parent, int8_t from)
{
    FewestNode queue[MOST_SQUARES * DIRECTION_COUNT + 1];
    Spots stood[MOST_SQUARES] = {0}; /* where the player has been able to go, by the box's spot */
    const FewestNode *before = &search->nodes[parent];
    Spots others = before->boxes & ~only(from);
    queue[0] = (FewestNode){
        0, before->region, parent, (int16_t)(before->box_moves + 1), 0, from, from, 0, 0};
    for (int head = 0, tail = 1; head < tail; head++) {
        FewestNode node = queue[head];
        for (Direction way = LEFT; way < DIRECTION_COUNT; way++) {
            int8_t to = search->next[node.to][way];
            if (!(node.region & only(search->next[node.to][direction_opposite(way)])) ||
                !(only(to) & search->live & ~others) || stood[to] & only(node.to))
                continue;
            FewestNode *after = &queue[tail++];
            *after = node;
            after->boxes = others | only(to);
            after->region = flood(search, node.to, after->boxes);
            after->pushes++;
            after->player = node.to;
            after->to = to;
            stood[to] |= after->region;
            offer(search, after);
        }
    }
}

static void visit_next(FewestSearch *search)
{
    int32_t index = (int32_t)search->cursor++;
    FewestNode *node = &search->nodes[index];
    if (node->closed)
        return;
    node->closed =
        node->box_moves + __builtin_popcountll(node->boxes & ~search->goals) <= search->bound;
    search->others_wait |= !node->closed;
    for (Spots left = node->closed ? node->boxes : 0; left; left &= left - 1)
        move_box(search, index, (int8_t)__builtin_ctzll(left));
}

static void find_live_spots(FewestSearch *search)
{
    search->live = search->goals;
    for (Spots before = 0; before != search->live;) {
        before = search->live;
        for (int spot = 0; spot < search->spot_count; spot++)
            for (Direction way = LEFT; way < DIRECTION_COUNT; way++)
                if (search->live & only(search->next[spot][way]) &&
                    search->next[spot][direction_opposite(way)] != NO_SPOT)
                    search->live |= only(spot);
    }
}

/* Numbers the squares that `walker` visited, and returns the boxes. */
static Spots lay_out(FewestSearch *search, const Board *board, Walker *walker)
{
    Spots boxes = 0;
    search->spot_count = walker->visited;
    for (int spot = 0; spot < search->spot_count; spot++) {
        search->squares[spot] = walker->queue[spot];
        walker->distance[walker->queue[spot]] = spot;
    }
    for (int spot = 0; spot < search->spot_count; spot++) {
        Square square = search->squares[spot];
        boxes |= board->cells[square] & CELL_BOX ? only(spot) : 0;
        search->goals |= board->cells[square] & CELL_GOAL ? only(spot) : 0;
        for (Direction way = LEFT; way < DIRECTION_COUNT; way++) {
            Square next = board_neighbour(board, square, way);
            search->next[spot][way] =
                (int8_t)(next == NO_SQUARE ? NO_SPOT : walker->distance[next]);
            search->around[spot] |= only(search->next[spot][way]);
        }
    }
    find_live_spots(search);
    return boxes;
}

static bool has_few_placings(const FewestSearch *search, Spots boxes)
{
    int live = __builtin_popcountll(search->live);
    int count = __builtin_popcountll(boxes);
    int64_t placings = 1;
    for (int i = 0; i < count && i < live - count && placings <= MOST_PLACINGS; i++)
        placings = placings * (live - i) / (i + 1);
    return placings <= MOST_PLACINGS;
}

static bool trace(const FewestSearch *search, BoxMoves *box_moves)
{
    const FewestNode *node = &search->nodes[search->count - 1];
    for (int i = 0; i < node->box_moves; i++)
        if (!box_moves_add(box_moves, (BoxMove){0}))
            return false;
    for (; node->box_moves > 0; node = &search->nodes[node->parent])
        box_moves->items[node->box_moves - 1] =
            (BoxMove){search->squares[node->from], search->squares[node->to],
                      search->squares[node->player], node->pushes};
    return true;
}

static FewestOutcome add_start(FewestSearch *search, const Board *board, Walker *walker)
{
    walker->obstacles = 0;
    walker_search(walker, board->player, NO_SQUARE, MOST_SQUARES + 1);
    if (walker->visited > MOST_SQUARES)
        return FEWEST_TOO_LARGE;
    Spots boxes = lay_out(search, board, walker);
    if (boxes & ~search->live || __builtin_popcountll(boxes & ~search->goals) != board->loose_boxes)
        return FEWEST_NONE;
    if (!has_few_placings(search, boxes))
        return FEWEST_TOO_LARGE;
    offer(search, &(FewestNode){.boxes = boxes, .region = flood(search, 0, boxes)});
    search->bound = board->loose_boxes;
    return FEWEST_SEARCHING;
}

FewestSearch *fewest_start(const Board *board)
{
    Walker walker;
    FewestSearch *search = calloc(1, sizeof *search);
    if (!search || !walker_init(&walker, board)) {
        free(search);
        return NULL;
    }
    search->plain_outcome = add_start(search, board, &walker);
    walker_free(&walker);
    return search;
}

FewestOutcome fewest_step(FewestSearch *search, BoxMoves *box_moves)
{
    if (!search || search->plain_outcome != FEWEST_SEARCHING)
        return search ? search->plain_outcome : FEWEST_FAILED;
    for (int pause = search->floods + FLOODS_A_STEP; !search->found && !search->failed;) {
        if (search->floods >= MOST_FLOODS)
            return FEWEST_TOO_LARGE;
        if (search->floods >= pause)
            return FEWEST_SEARCHING;
        if (search->cursor == search->count) {
            if (!search->others_wait)
                return FEWEST_NONE;
            search->bound++;
            search->cursor = 0;
            search->others_wait = false;
        }
        visit_next(search);
    }
    return !search->failed && trace(search, box_moves) ? FEWEST_FOUND : FEWEST_FAILED;
}

void fewest_free(FewestSearch *search)
{
    if (!search)
        return;
    free(search->nodes);
    free(search->slots);
    free(search);
}
