/* With few goals, a backward search meets every start, and they are ranked. With many, the room is
 * stocked as a warehouse is; ranking what a cut-short search met is then the last resort. */
#include "generator/given_room.h"

#include "generator/warehouse/reverse_search.h"

#include <stdlib.h>

enum {
    FEWEST_REVERSE_BOXES = 6,
    SEARCH_SHARE = 80, /* of work, for each position that the search may hold */
};

typedef struct RankedStart {
    int32_t points;
    int32_t index;
    uint64_t fingerprint; /* once it is taken */
} RankedStart;

static int compare_starts(const void *one, const void *other)
{
    const RankedStart *a = one;
    const RankedStart *b = other;
    return a->points != b->points ? b->points - a->points : a->index - b->index;
}

/* Lists the unsolved starts with the fewest idle boxes, best first, and returns their number. */
static size_t rank_starts(const RoomSearch *search, const AttemptOptions *options,
                          RankedStart *starts)
{
    const Positions *positions = &search->positions;
    int fewest_idle = search->goal_count;
    size_t count = 0;
    for (int32_t index = 0; index < positions->count; index++) {
        int idle = room_search_idle_boxes(search, index);
        int points = start_points(search, index, options);
        if (points == 0 || idle > fewest_idle ||
            squares_equal(positions_boxes(positions, index), search->goals, positions->words))
            continue;
        count = idle < fewest_idle ? 0 : count;
        fewest_idle = idle;
        starts[count++] = (RankedStart){points, index, 0};
    }
    qsort(starts, count, sizeof *starts, compare_starts);
    return count;
}

static uint64_t start_fingerprint(const Room *given, const uint64_t *boxes)
{
    Room room = *given;
    for (Square square = 0; square < room_size(&room); square++)
        room.cells[square] |= squares_have(boxes, square) ? CELL_BOX : 0;
    return room_fingerprint(&room);
}

/* Whether at least `moved` of its boxes stand elsewhere than in each start that is taken, and it is
 * no mirror image of one. */
static bool differs_enough(const RoomSearch *search, const Room *room, RankedStart *start,
                           const RankedStart *taken, size_t count, int moved)
{
    const Positions *positions = &search->positions;
    const uint64_t *boxes = positions_boxes(positions, start->index);
    for (size_t i = 0; i < count; i++)
        if (squares_shared(boxes, positions_boxes(positions, taken[i].index), positions->words) >
            search->goal_count - moved)
            return false;
    start->fingerprint = start_fingerprint(room, boxes);
    for (size_t i = 0; i < count; i++)
        if (taken[i].fingerprint == start->fingerprint)
            return false;
    return true;
}

/* The best starts are mostly one push apart, so good ones that differ by more are taken first. */
static int32_t choose_start(const RoomSearch *search, const AttemptOptions *options,
                            RankedStart *starts, size_t count, RankedStart *taken)
{
    size_t held = 0;
    for (int moved = search->goal_count / 2 + 1; moved > 0; moved--) {
        int32_t least = moved > 1 && count > 0 ? starts[0].points * 2 / 3 : 0;
        for (size_t i = 0; i < count && starts[i].points >= least; i++) {
            if (!differs_enough(search, options->given, starts + i, taken, held, moved))
                continue;
            if (held == (size_t)options->rank)
                return starts[i].index;
            taken[held++] = starts[i];
        }
    }
    return NO_POSITION;
}

static DesignResult rank_and_take(const AttemptOptions *options, Random *random,
                                  Candidate *candidate, uint64_t *spent)
{
    RoomSearch search = {
        .limit = room_search_limit(options->work / SEARCH_SHARE, room_size(options->given))};
    room_search_backwards(&search, options->given);
    size_t room = (size_t)search.positions.count + 1;
    RankedStart *starts = search.failed ? NULL : malloc(2 * room * sizeof *starts);
    int32_t start = NO_POSITION;
    if (starts)
        start = choose_start(&search, options, starts, rank_starts(&search, options, starts),
                             starts + room);
    if (start != NO_POSITION)
        candidate_take_start(candidate, options->given, &search, start, random);
    bool failed = !starts || search.failed;
    *spent += search.positions.work;
    free(starts);
    room_search_free(&search);
    return failed ? DESIGN_NO_MEMORY : start == NO_POSITION ? DESIGN_STUMPED : DESIGN_DONE;
}

DesignResult starts_run(const AttemptOptions *options, Candidate *candidate, uint64_t *spent)
{
    Random random = {options->seed};
    DesignResult result = DESIGN_STUMPED;
    if (room_count(options->given, CELL_GOAL) >= FEWEST_REVERSE_BOXES) {
        HallRoom floor = {.room = *options->given};
        for (Square square = 0; square < room_size(options->given); square++)
            if (options->given->cells[square] & CELL_GOAL)
                squares_flip(floor.hall.words, square);
        result = premises_stock(&floor, options, &random, candidate, spent);
    }
    return result == DESIGN_STUMPED ? rank_and_take(options, &random, candidate, spent) : result;
}
