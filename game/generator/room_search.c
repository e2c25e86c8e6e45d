#include "generator/room_search.h"

#include "base/array.h"

#include <stdlib.h>

enum {
    FEWEST_POSITIONS = 60000,
    MOST_BYTES = 128 << 20, /* that one search's positions may take */
    POSITION_BYTES = 80,    /* and two bits for each square */
    PREPARING_WORK = 40,
    RANKING_WORK = 24,
    MAX_DEPTH = 1000,
    OFF_GOAL_PRIORITY = 16,
    REGION_PRIORITY = 4
};

/* A position whose steps are being tried. It is a copy, since adding positions moves them. */
typedef struct Parent {
    int32_t index;
    Trail trail;
    uint64_t boxes[MOST_SET_WORDS];
    uint64_t region[MOST_SET_WORDS];
} Parent;

typedef void TryBox(RoomSearch *search, Parent *parent, Square box, int step);

int32_t room_search_limit(uint64_t positions, int squares)
{
    int most = MOST_BYTES / (POSITION_BYTES + squares / 4);
    if (positions < FEWEST_POSITIONS)
        return FEWEST_POSITIONS;
    return positions < (uint64_t)most ? (int32_t)positions : most;
}

void room_search_free(RoomSearch *search)
{
    positions_free(&search->positions);
    free(search->ranks);
    search->ranks = NULL;
    search->rank_capacity = 0;
}

static void measure_distances(RoomSearch *search, const Room *room)
{
    Square queue[ROOM_MAX_SQUARES];
    int count = squares_list(search->goals.words, search->positions.words, queue);
    for (int i = 0; i < count; i++) {
        for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++) {
            Square next = queue[i] + search->steps[direction];
            if (search->distance[next] == DEAD_SQUARE && room_is_floor(room, next) &&
                room_is_floor(room, next + search->steps[direction])) {
                search->distance[next] = (uint16_t)(search->distance[queue[i]] + 1);
                queue[count++] = next;
            }
        }
    }
}

void room_search_prepare(RoomSearch *search, const Room *room)
{
    search->failed |= !positions_reset(&search->positions, room);
    search->positions.work += PREPARING_WORK * (uint64_t)room_size(room);
    search->exact_depth = EXACT;
    search->goal_count = 0;
    for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++)
        search->steps[direction] = room_step(room, direction);
    for (Square square = 0; square < room_size(room); square++) {
        bool goal = room->cells[square] & CELL_GOAL;
        search->goal_bits[square] = goal ? UINT64_C(1) << search->goal_count++ : 0;
        search->distance[square] = goal ? 0 : DEAD_SQUARE;
    }
    search->goals = room_squares(room, CELL_GOAL);
    measure_distances(search, room);
}

static void add_start(RoomSearch *search, const uint64_t *boxes, Square player)
{
    if (!search->failed && positions_find(&search->positions, boxes, player) == NO_POSITION)
        search->failed =
            !positions_add(&search->positions, boxes, player, &(Trail){.parent = NO_POSITION});
}

static Trail trail_after(const RoomSearch *search, const Parent *parent, Square from, Square to,
                         int pushes)
{
    const Trail *before = &parent->trail;
    bool same_box = before->last_boxes >> (unsigned)from % SQUARES_A_WORD & 1U;
    return (Trail){
        .parent = parent->index,
        .from = (int16_t)from,
        .to = (int16_t)to,
        .depth = (uint16_t)(before->depth + 1),
        .changes = (uint16_t)(before->changes + !same_box),
        .pushes = (uint16_t)(before->pushes + pushes),
        .spread = (uint16_t)(before->spread + search->distance[to] - search->distance[from]),
        .last_boxes = UINT64_C(1) << (unsigned)to % SQUARES_A_WORD,
        .vacated = before->vacated | search->goal_bits[from],
    };
}

/* Of two equally deep ways to a position, keeps the one with fewer changes of box, and then fewer
 * pushes, so that a needless detour does not make the position look harder. */
static void merge(Trail *known, Trail other)
{
    other.vacated = known->vacated &= other.vacated;
    if (other.changes == known->changes)
        other.last_boxes = known->last_boxes |= other.last_boxes;
    if (other.changes < known->changes ||
        (other.changes == known->changes && other.pushes < known->pushes))
        *known = other;
}

/* Records the position that the parent's boxes are now in. */
static void record_position(RoomSearch *search, const Parent *parent, Square player, Square from,
                            Square to, int pushes)
{
    Positions *positions = &search->positions;
    int32_t known = positions_find(positions, parent->boxes, player);
    if (known != NO_POSITION && positions->trails[known].depth <= parent->trail.depth)
        return;
    Trail trail = trail_after(search, parent, from, to, pushes);
    if (known != NO_POSITION)
        merge(&positions->trails[known], trail);
    else if (!positions_add(positions, parent->boxes, player, &trail))
        search->failed = true;
}

static void try_pulls(RoomSearch *search, Parent *parent, Square box, int step)
{
    Square to = box + step;
    if (!squares_have(parent->region, to))
        return;
    for (int pulls = 1; squares_have(parent->region, to + step); pulls++, to += step) {
        squares_flip(parent->boxes, to);
        record_position(search, parent, to + step, box, to, pulls);
        squares_flip(parent->boxes, to);
    }
}

/* Whether walls and boxes fill a two by two block with this box in it, which is off its goal. */
static bool is_stuck(const RoomSearch *search, const uint64_t *boxes, Square box)
{
    const uint64_t *floor = search->positions.floor.words;
    for (int i = 0; search->distance[box] > 0 && i < DIRECTION_COUNT; i++) {
        int one = search->steps[i];
        int other = search->steps[(i + 1) % DIRECTION_COUNT];
        const Square block[] = {box + one, box + other, box + one + other};
        size_t filled = 0;
        while (filled < COUNT_OF(block) &&
               (squares_have(boxes, block[filled]) || !squares_have(floor, block[filled])))
            filled++;
        if (filled == COUNT_OF(block))
            return true;
    }
    return false;
}

static void try_push(RoomSearch *search, Parent *parent, Square box, int step)
{
    Square to = box + step;
    if (!squares_have(parent->region, box - step) || search->distance[to] == DEAD_SQUARE ||
        squares_have(parent->boxes, to) || is_stuck(search, parent->boxes, to))
        return;
    if (search->direct && search->distance[to] > search->distance[box])
        return;
    squares_flip(parent->boxes, to);
    record_position(search, parent, box, box, to, 1);
    squares_flip(parent->boxes, to);
}

/* Each box is lifted out of the parent's set while it is tried. */
static inline void expand(RoomSearch *search, int32_t index, TryBox *try_box)
{
    const Positions *positions = &search->positions;
    Parent parent;
    parent.index = index;
    parent.trail = positions->trails[index];
    for (int i = 0; i < positions->words; i++) {
        parent.boxes[i] = positions_boxes(positions, index)[i];
        parent.region[i] = positions_region(positions, index)[i];
    }
    Square boxes[ROOM_MAX_BOXES];
    int count = squares_list(parent.boxes, positions->words, boxes);
    for (int i = 0; i < count; i++) {
        squares_flip(parent.boxes, boxes[i]);
        for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++)
            try_box(search, &parent, boxes[i], search->steps[direction]);
        squares_flip(parent.boxes, boxes[i]);
    }
}

static int boxes_on_goals(const RoomSearch *search, int32_t index)
{
    const Positions *positions = &search->positions;
    return squares_shared(positions_boxes(positions, index), search->goals.words, positions->words);
}

int room_search_idle_boxes(const RoomSearch *search, int32_t index)
{
    if (search->exact_depth != EXACT)
        return boxes_on_goals(search, index);
    return search->goal_count - __builtin_popcountll(search->positions.trails[index].vacated);
}

/* Boxes should leave the goals and go far, and the player must stay free to fetch the rest. */
static int priority(const RoomSearch *search, int32_t index)
{
    const Positions *positions = &search->positions;
    int waiting = boxes_on_goals(search, index);
    int freedom = squares_shared(positions_region(positions, index), positions->floor.words,
                                 positions->words);
    return OFF_GOAL_PRIORITY * (search->goal_count - waiting) + positions->trails[index].spread +
           (waiting > 0 ? REGION_PRIORITY * freedom : freedom / 2);
}

/* Lists a layer's positions, each in the low half of a rank. If `sort`, those of the highest
 * priority come first. No two ranks are equal, so every qsort gives the same order. */
static bool rank_layer(RoomSearch *search, int32_t first, size_t count, bool sort)
{
    if (!ARRAY_RESERVE(search->ranks, search->rank_capacity, count))
        return false;
    uint64_t *ranks = search->ranks;
    for (size_t i = 0; i < count; i++) {
        int32_t index = first + (int32_t)i;
        int rank = INT32_MAX - (sort ? priority(search, index) : 0);
        ranks[i] = (uint64_t)rank << 32 | (uint64_t)index;
    }
    if (sort) {
        qsort(ranks, count, sizeof *ranks, compare_uint64);
        search->positions.work += RANKING_WORK * (uint64_t)count;
    }
    return true;
}

/* A layer gets a share of the limit that leaves enough layers for every box to move. */
static void pull_layer(RoomSearch *search, int32_t first, int32_t end, int depth)
{
    int32_t share = search->limit / (2 * search->goal_count + 4);
    size_t count = (size_t)(end - first);
    bool crowded = count * 4 * (size_t)search->goal_count > (size_t)share;
    search->failed |= !rank_layer(search, first, count, crowded);
    size_t done = 0;
    while (done < count && !search->failed && search->positions.count - end < share)
        expand(search, (int32_t)(search->ranks[done++] & INT32_MAX), try_pulls);
    if (done < count && depth < search->exact_depth)
        search->exact_depth = depth;
}

void room_search_start_backwards(RoomSearch *search, const Room *room)
{
    room_search_prepare(search, room);
    for (Square square = 0; square < room_size(room); square++)
        if (!room->cells[square] || room->cells[square] == CELL_BOX)
            add_start(search, search->goals.words, square);
    search->layer = search->depth = 0;
}

bool room_search_step_backwards(RoomSearch *search)
{
    int32_t first = search->layer;
    int32_t end = search->positions.count;
    if (first == end)
        return true;
    if (first >= search->limit || search->depth == MAX_DEPTH) {
        search->exact_depth = at_most(search->exact_depth, search->depth);
        return true;
    }
    pull_layer(search, first, end, search->depth++);
    search->layer = end;
    return false;
}

void room_search_backwards(RoomSearch *search, const Room *room)
{
    room_search_start_backwards(search, room);
    while (!room_search_step_backwards(search))
        continue;
}

int32_t room_search_forwards(RoomSearch *search, const Room *room)
{
    const Positions *positions = &search->positions;
    room_search_prepare(search, room);
    SquareSet boxes = room_squares(room, CELL_BOX);
    add_start(search, boxes.words, room->player);
    for (int32_t index = 0; index < positions->count && !search->failed; index++) {
        if (squares_equal(positions_boxes(positions, index), search->goals.words, positions->words))
            return index;
        if (positions->count > search->limit || positions->trails[index].depth == MAX_DEPTH)
            break;
        expand(search, index, try_push);
    }
    return NO_POSITION;
}

int32_t room_search_find(RoomSearch *search, const Room *room)
{
    SquareSet boxes = room_squares(room, CELL_BOX);
    return search->failed ? NO_POSITION
                          : positions_find(&search->positions, boxes.words, room->player);
}
