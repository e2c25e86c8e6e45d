/* A floor is the best of many blueprints, refitted a wall at a time so that boxes hinder each other
 * on it. Several floors are stocked, and the most tangled is the level. */
#include "generator/warehouse/warehouse.h"

#include "generator/warehouse/floor_layout.h"
#include "generator/warehouse/reverse_search.h"

enum {
    FLOOR_WORK_A_BOX = 3000000, /* for stocking a floor, when there is that much */
    BLUEPRINTS_A_FLOOR = 30,
    MOST_DRAWINGS = 3000,
    DRAWING_WORK = 20000,
    REFITS_A_RETURN = 12,
    MOST_REFITS = 100,
    MOST_REFIT_BOXES = 24, /* a larger floor has too many pairs of squares */
    LEAST_GAIN = 3,        /* for a refit, so that it leaves the rooms their shape */
    PAIR_POSITIONS = 200000,
    MOST_PAIR_RETURNS = 4,
    PAIR_POINTS = 2,
    IDLE_POINTS = -2, /* for floor that no box ever comes near; each place gets one */
    PLACES_A_BOX = 2, /* at least */
    USELESS = INT32_MIN
};

static bool is_beside(const Room *room, const bool *places, Square square)
{
    for (int i = 0; i < 9; i++)
        if (places[square + (i / 3 - 1) * room->width + i % 3 - 1])
            return true;
    return false;
}

/* A place is a square outside the hall from which a lone box can be taken to the goals. */
static int place_points(const HallRoom *floor, const FillOrder *order, RoomSearch *search)
{
    const Room *room = &floor->room;
    PullEnd ends[MOST_PULL_ENDS];
    SquareSet box = {0};
    SquareSet region;
    squares_flip(box.words, order->trio[0]);
    reach_by_walking(search, &region, &box, order->player);
    bool places[ROOM_MAX_SQUARES] = {0};
    for (int i = reach_by_pulls(search, &box, order->trio[0], &region, ends) - 1; i >= 0; i--)
        places[ends[i].box] = true;
    int count = 0;
    int idle = 0;
    for (Square square = 0; square < room_size(room); square++) {
        if (room_is_floor(room, square) && !squares_have(floor->hall.words, square)) {
            count += places[square];
            idle += !is_beside(room, places, square);
        }
    }
    return count < PLACES_A_BOX * search->goal_count + 2 ? USELESS : count + IDLE_POINTS * idle;
}

/* How often two boxes, wherever they stand, get in each other's way. The root makes it grow as the
 * places do. */
static int pair_points(const HallRoom *floor, const FillOrder *order, RoomSearch *search)
{
    Room room = room_with_goals(&floor->room, order->trio, 2);
    room_search_backwards(search, &room);
    int returns = 0;
    for (int32_t i = 0; i < search->positions.count; i++) {
        int own = search->positions.trails[i].changes - 2;
        returns += own < 0 ? 0 : own < MOST_PAIR_RETURNS ? own : MOST_PAIR_RETURNS;
    }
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

static bool choose_blueprint(const AttemptOptions *options, Random *random, RoomSearch *search,
                             HallRoom *best)
{
    int best_points = USELESS;
    for (int i = 0, usable = 0; i < MOST_DRAWINGS && usable < BLUEPRINTS_A_FLOOR; i++) {
        HallRoom floor;
        search->positions.work += DRAWING_WORK;
        if (!layout_draw(&floor, options->width, options->height, options->boxes, random))
            continue;
        int points = floor_points(&floor, false, search);
        usable += points != USELESS;
        if (points > best_points) {
            best_points = points;
            *best = floor;
        }
    }
    return best_points != USELESS;
}

/* Turns a wall into floor or floor into a wall. False if that loses a goal. */
static bool alter(Room *room, int goals, Random *random)
{
    Square square = 0;
    while (!room_is_inside(room, square) || room->cells[square] & CELL_GOAL ||
           room_exits(room, square) < 2)
        square = random_below(random, room_size(room));
    room->cells[square] ^= CELL_WALL;
    room_keep_joined(room, room_find(room, CELL_GOAL));
    room_fill_dead_ends(room);
    return room_count(room, CELL_GOAL) == goals;
}

static void refit(const AttemptOptions *options, Random *random, RoomSearch *search,
                  HallRoom *floor)
{
    if (options->boxes > MOST_REFIT_BOXES)
        return;
    int points = floor_points(floor, true, search);
    for (int i = 0; i < MOST_REFITS && i < REFITS_A_RETURN * options->most_returns; i++) {
        HallRoom trial = *floor;
        int got = alter(&trial.room, options->boxes, random) ? floor_points(&trial, true, search)
                                                             : USELESS;
        if (got != USELESS && got >= points + LEAST_GAIN) {
            points = got;
            *floor = trial;
        }
    }
}

static DesignResult try_floor(const AttemptOptions *options, Random *random, Candidate *candidate,
                              uint64_t *spent)
{
    HallRoom floor;
    RoomSearch search = {.limit = PAIR_POSITIONS};
    bool drawn = choose_blueprint(options, random, &search, &floor);
    if (drawn)
        refit(options, random, &search, &floor);
    *spent += search.positions.work;
    room_search_free(&search);
    if (search.failed || !drawn)
        return search.failed ? DESIGN_NO_MEMORY : DESIGN_STUMPED;
    return premises_stock(&floor, options, random, candidate, spent);
}

DesignResult warehouse_run(const AttemptOptions *options, Candidate *candidate, uint64_t *spent)
{
    Random random = {options->seed};
    Candidate trial = {0};
    AttemptOptions share = *options;
    uint64_t floors = 1 + options->work / (FLOOR_WORK_A_BOX * (uint64_t)options->boxes);
    share.work /= floors;
    DesignResult outcome = DESIGN_STUMPED;
    for (uint64_t i = 0; i < floors && outcome != DESIGN_NO_MEMORY; i++) {
        DesignResult result = try_floor(&share, &random, &trial, spent);
        if (result == DESIGN_DONE && (outcome != DESIGN_DONE || trial.points > candidate->points)) {
            Candidate spare = *candidate;
            *candidate = trial;
            trial = spare;
        }
        outcome = result == DESIGN_STUMPED ? outcome : result;
        if (outcome == DESIGN_DONE && options->boxes > MOST_REFIT_BOXES)
            break; /* such floors are dear, and their points tell little */
    }
    buffer_free(&trial.moves);
    return outcome;
}
