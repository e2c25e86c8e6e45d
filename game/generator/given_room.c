/* The method for an author's room, whose walls and goals stay as they are. With few goals, a
 * backward search reaches every start, and they are ranked. With many, the warehouse's reverse
 * search is used, and ranking what an incomplete backward search reached is the last resort. */
#include "generator/warehouse/reverse_search.h"

#include <stdlib.h>

enum {
    FEWEST_REVERSE_BOXES = 6,
    SEARCH_SHARE = 80, /* the search may hold one position for this much of the work */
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
            squares_equal(positions_boxes(positions, index), search->goals.words, positions->words))
            continue;
        count = idle < fewest_idle ? 0 : count;
        fewest_idle = idle;
        starts[count++] = (RankedStart){points, index, 0};
    }
    qsort(starts, count, sizeof *starts, compare_starts);
    return count;
}

/* Whether the start differs from each one that is taken by at least `moved` boxes, and is not a
 * mirror image of any. */
static bool differs_enough(const RoomSearch *search, const Room *room, RankedStart *start,
                           const RankedStart *taken, size_t count, int moved)
{
    const Positions *positions = &search->positions;
    const uint64_t *boxes = positions_boxes(positions, start->index);
    for (size_t i = 0; i < count; i++)
        if (squares_shared(boxes, positions_boxes(positions, taken[i].index), positions->words) >
            search->goal_count - moved)
            return false;
    Room filled = room_with_boxes(room, boxes);
    start->fingerprint = room_fingerprint(&filled);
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

static void take_ranked_start(LevelAttempt *attempt, RoomSearch *search)
{
    const AttemptOptions *options = &attempt->options;
    size_t most = (size_t)search->positions.count + 1;
    RankedStart *starts = malloc(2 * most * sizeof *starts);
    search->failed |= !starts;
    if (!starts)
        return;
    size_t count = rank_starts(search, options, starts);
    int32_t start = choose_start(search, options, starts, count, starts + most);
    attempt->found = start != NO_POSITION;
    if (attempt->found)
        candidate_take_start(&attempt->best, options->given, search, start, &attempt->random);
    free(starts);
}

static void start(void *state, LevelAttempt *attempt)
{
    (void)state;
    const Room *room = attempt->options.given;
    uint64_t work = attempt->options.work;
    attempt->search.limit = room_search_limit(work / SEARCH_SHARE, room_size(room));
    if (room_count(room, CELL_GOAL) >= FEWEST_REVERSE_BOXES)
        reverse_search_start(attempt, &(HallRoom){*room, room_squares(room, CELL_GOAL)}, work);
    else
        room_search_start_backwards(&attempt->search, room);
}

static bool step(void *state, LevelAttempt *attempt)
{
    (void)state;
    if (attempt->reverse) {
        if (reverse_search_step(attempt) && !attempt->found)
            room_search_start_backwards(&attempt->search, attempt->options.given);
        return attempt->found;
    }
    bool over = room_search_step_backwards(&attempt->search);
    if (over)
        take_ranked_start(attempt, &attempt->search);
    return over;
}

/* It has no state of its own, but calloc may return NULL for no bytes. */
const GeneratorMethod GIVEN_ROOM_METHOD = {1, start, step};
