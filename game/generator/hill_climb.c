/* The method for classic levels and miniatures. It builds rooms at random and keeps the one with
 * the best start. Then it mutates that room again and again, and goes on from any mutation that
 * scores nearly as well as the best so far. */
#include "generator/method.h"
#include "generator/room_mutation.h"

enum {
    FIRST_SHARE = 6,     /* the first sixth of the work goes to new rooms */
    SEARCH_SHARE = 1500, /* a search may hold one position for this much of the work */
    TOLERANCE = 12,      /* the points that a mutation may lose, to leave a local maximum */
    TRIED_GROWTH = 2,    /* a mutation is assumed to multiply Measures.tried by this at most */
    ROOM_WORK = 8,       /* for each square of a room that is built or mutated */
    NO_LEVEL = -1000000, /* less one for each box that cannot move, so that such rooms improve */
    NO_ROOM = 2 * NO_LEVEL,
};

typedef struct HillClimb {
    RoomTraits traits;
    int rooms; /* built or mutated so far */
    Room room; /* the one to mutate, with its score and its Measures.tried */
    int points;
    int32_t tried;

    bool searching; /* backwards in `next`, which replaces `room` if it scores `wanted` */
    Room next;
    int wanted;
} HillClimb;

static int candidate_points(const HillClimb *climb, const LevelAttempt *attempt)
{
    return measures_points(&attempt->candidate.measures, attempt->options.style) +
           traits_points(&climb->traits, &attempt->candidate.room);
}

/* The costlier searches are made only for a room that may still score what is wanted. */
static int score_next_room(HillClimb *climb, LevelAttempt *attempt)
{
    const AttemptOptions *options = &attempt->options;
    Candidate *candidate = &attempt->candidate;
    RoomSearch *search = &attempt->search;
    int idle =
        candidate_take_best_start(candidate, &climb->next, options, search, &attempt->random);
    if (idle > 0)
        return NO_LEVEL - idle;
    candidate->measures.tried = TRIED_GROWTH * climb->tried;
    if (candidate_points(climb, attempt) < climb->wanted || !candidate_solve(candidate, search))
        return NO_LEVEL;
    int points = candidate_points(climb, attempt);
    if (points < climb->wanted || !candidate_needs_every_box(candidate, search))
        return NO_LEVEL;
    bool obvious = options->style == STYLE_MINIATURE && !candidate_needs_detour(candidate, search);
    return obvious ? NO_LEVEL : points;
}

static void consider_next_room(HillClimb *climb, LevelAttempt *attempt)
{
    int points = score_next_room(climb, attempt);
    climb->searching = false;
    if (points < climb->wanted)
        return;
    climb->room = climb->next;
    climb->points = attempt->candidate.points = points;
    climb->tried = attempt->candidate.measures.tried;
    if (points > NO_LEVEL)
        attempt_keep_better(attempt);
}

static void make_next_room(HillClimb *climb, LevelAttempt *attempt)
{
    const AttemptOptions *options = &attempt->options;
    bool early = climb->rooms++ <= options->rooms / FIRST_SHARE &&
                 attempt->search.positions.work < options->work / FIRST_SHARE;
    attempt->search.positions.work += ROOM_WORK * (uint64_t)(options->width * options->height);
    if (early || climb->points == NO_ROOM) {
        climb->wanted = climb->points + 1;
        climb->searching = room_build(&climb->traits, &attempt->random, &climb->next);
    } else {
        climb->next = climb->room;
        climb->wanted = attempt->found ? attempt->best.points - TOLERANCE : climb->points;
        climb->searching = room_mutate(&climb->traits, &attempt->random, &climb->next);
    }
    if (climb->searching)
        room_search_start_backwards(&attempt->search, &climb->next);
}

static void start(void *state, LevelAttempt *attempt)
{
    HillClimb *climb = state;
    const AttemptOptions *options = &attempt->options;
    climb->traits =
        traits_choose(&attempt->random, options->width, options->height, options->boxes);
    climb->points = NO_ROOM;
    attempt->search.limit =
        room_search_limit(options->work / SEARCH_SHARE, options->width * options->height);
}

static bool step(void *state, LevelAttempt *attempt)
{
    HillClimb *climb = state;
    if (!climb->searching)
        make_next_room(climb, attempt);
    else if (room_search_step_backwards(&attempt->search))
        consider_next_room(climb, attempt);
    return !climb->searching && (climb->rooms >= attempt->options.rooms ||
                                 attempt->search.positions.work >= attempt->options.work);
}

const GeneratorMethod HILL_CLIMB_METHOD = {sizeof(HillClimb), start, step};
