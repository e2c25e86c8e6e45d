/* The method for warehouses. It draws many layouts and keeps the best, changes that one a wall at a
 * time so that boxes hinder each other more, and lets the reverse search place the boxes. It does
 * all this for several floors, and the level is the one with the most points. */
#include "generator/warehouse/floor_layout.h"
#include "generator/warehouse/reverse_search.h"

enum {
    FLOOR_WORK_A_BOX = 3000000, /* there is one more floor for each such share of the work */
    USABLE_LAYOUTS = 30,
    MOST_DRAWINGS = 3000,
    DRAWING_WORK = 20000,
    CHANGES_A_RETURN = 12,
    MOST_CHANGES = 100,
    LARGE_BOXES = 24, /* a floor for more has too many pairs of squares to try changes on */
    LEAST_GAIN = 3,   /* for a change to be kept, so that the rooms keep their shape */
    PAIR_POSITIONS = 200000,
    MOST_PAIR_RETURNS = 4,
    PAIR_POINTS = 2,
    IDLE_POINTS = -2, /* for each square that no box comes near; a place scores 1 */
    PLACES_A_BOX = 2, /* at least */
    USELESS = INT32_MIN
};

/* A place is a square outside the hall from which a lone box can be taken to the goals. */
static int place_points(const HallRoom *floor, const FillOrder *order, RoomSearch *search)
{
    const Room *room = &floor->room;
    PullEnd ends[MOST_PULL_ENDS];
    SquareSet box = {0};
    SquareSet region;
    squares_flip(box.words, order->trio[0]);
    reach_by_walking(search, &region, &box, order->player);
    SquareSet places = {0};
    for (int i = reach_by_pulls(search, &box, order->trio[0], &region, ends) - 1; i >= 0; i--)
        squares_add(places.words, ends[i].box);
    SquareSet near = room_widen(room, &places);
    int count = 0;
    int idle = 0;
    for (Square square = 0; square < room_size(room); square++) {
        if (room_is_floor(room, square) && !squares_have(floor->hall.words, square)) {
            count += squares_have(places.words, square);
            idle += !squares_have(near.words, square);
        }
    }
    return count < PLACES_A_BOX * search->goal_count + 2 ? USELESS : count + IDLE_POINTS * idle;
}

/* How often two boxes, wherever they stand, get in each other's way. Pairs grow as the square of
 * the places, so the square root is taken. */
static int pair_points(const HallRoom *floor, const FillOrder *order, RoomSearch *search)
{
    Room room = room_with_goals(&floor->room, order->trio, 2);
    room_search_backwards(search, &room);
    int returns = 0;
    for (int32_t i = 0; i < search->positions.count; i++)
        returns += at_most(at_least(search->positions.trails[i].changes - 2, 0), MOST_PAIR_RETURNS);
    int root = 0;
    while (root * root < returns)
        root++;
    return PAIR_POINTS * root;
}

/* The order of filling matters if at most half of the goals can be the last. */
static int floor_points(const HallRoom *floor, bool with_pairs, RoomSearch *search)
{
    FillOrder order = hall_fill_order(floor, search);
    if (!order.possible || 2 * order.last_goals > search->goal_count)
        return USELESS;
    int points = place_points(floor, &order, search);
    if (points != USELESS && with_pairs)
        points += pair_points(floor, &order, search);
    return points;
}

/* Turns a wall into floor or floor into a wall. False if that loses a goal. */
static bool flip_square(Room *room, int goals, Random *random)
{
    Square square = 0;
    while (!room_is_inside(room, square) || room->cells[square] & CELL_GOAL ||
           room_exits(room, square) < 2)
        square = random_below(random, room_size(room));
    room->cells[square] ^= CELL_WALL;
    bool whole = room_keep_goals_joined(room, goals);
    room_fill_dead_ends(room, room_squares(room, CELL_GOAL));
    return whole;
}

typedef struct WarehouseRun {
    uint64_t floors, floors_done;

    /* The floor that is being made. */
    HallRoom floor;
    int points;
    int drawn, usable, changes;
} WarehouseRun;

static void try_layout(WarehouseRun *run, LevelAttempt *attempt)
{
    const AttemptOptions *options = &attempt->options;
    HallRoom floor;
    run->drawn++;
    attempt->search.positions.work += DRAWING_WORK;
    if (!layout_draw(&floor, options->width, options->height, options->boxes, &attempt->random))
        return;
    int points = floor_points(&floor, false, &attempt->search);
    run->usable += points != USELESS;
    if (points > run->points) {
        run->points = points;
        run->floor = floor;
    }
}

static void try_change(WarehouseRun *run, LevelAttempt *attempt)
{
    if (run->changes++ == 0)
        run->points = floor_points(&run->floor, true, &attempt->search);
    HallRoom floor = run->floor;
    if (!flip_square(&floor.room, attempt->options.boxes, &attempt->random))
        return;
    int points = floor_points(&floor, true, &attempt->search);
    if (points >= run->points + LEAST_GAIN) {
        run->points = points;
        run->floor = floor;
    }
}

/* Returns true if that was the last. Large floors are slow to make and their points mean little, so
 * the first that gives a level is taken. */
static bool end_floor(WarehouseRun *run, LevelAttempt *attempt)
{
    run->points = USELESS;
    run->drawn = run->usable = run->changes = 0;
    return ++run->floors_done == run->floors ||
           (attempt->found && attempt->options.boxes > LARGE_BOXES);
}

static void start(void *state, LevelAttempt *attempt)
{
    WarehouseRun *run = state;
    run->floors = 1 + attempt->options.work / (FLOOR_WORK_A_BOX * (uint64_t)attempt->options.boxes);
    attempt->search.limit = PAIR_POSITIONS;
    run->points = USELESS;
}

static bool step(void *state, LevelAttempt *attempt)
{
    WarehouseRun *run = state;
    const AttemptOptions *options = &attempt->options;
    int most_changes = at_most(CHANGES_A_RETURN * options->most_returns, MOST_CHANGES);
    if (attempt->reverse)
        return reverse_search_step(attempt) && end_floor(run, attempt);
    if (run->drawn < MOST_DRAWINGS && run->usable < USABLE_LAYOUTS)
        try_layout(run, attempt);
    else if (run->points == USELESS)
        return end_floor(run, attempt);
    else if (run->changes < most_changes && options->boxes <= LARGE_BOXES)
        try_change(run, attempt);
    else
        reverse_search_start(attempt, &run->floor, options->work / run->floors);
    return false;
}

const GeneratorMethod WAREHOUSE_METHOD = {sizeof(WarehouseRun), start, step};
