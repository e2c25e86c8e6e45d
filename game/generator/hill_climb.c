#include "generator/hill_climb.h"

#include "generator/room_mutation.h"

#include <stdlib.h>

enum {
    FIRST_SHARE = 6,     /* one part in so many of the work goes to new rooms */
    SEARCH_SHARE = 1500, /* of work, for each position that one search may hold */
    TOLERANCE = 12,      /* the points that a step may lose, to get off a small peak */
    OPTIMISM = 2,        /* a candidate is solved if it would do with this much more effort */
    ROOM_WORK = 8,       /* for each square of a room that is built or altered */
    NO_LEVEL = -1000000, /* less a point for each box that cannot move, so there is a slope */
    NO_ROOM = 2 * NO_LEVEL,
};

typedef struct HillClimb {
    const AttemptOptions *options;
    Random random;
    RoomTraits traits;
    RoomSearch search;
    Candidate trial;
    Room room; /* where the climb stands */
    int points;
    int32_t tried;
    Candidate *best;
    int best_points;
} HillClimb;

static int trial_points(const HillClimb *climb)
{
    return measures_points(&climb->trial.measures, climb->options->style) +
           traits_points(&climb->traits, &climb->trial.room);
}

/* The dearer searches are made only for a room that may still reach `wanted`. */
static int judge(HillClimb *climb, const Room *room, int wanted)
{
    Candidate *trial = &climb->trial;
    int idle =
        candidate_take_best_start(trial, room, climb->options, &climb->search, &climb->random);
    if (idle > 0)
        return NO_LEVEL - idle;
    trial->measures.tried = OPTIMISM * climb->tried;
    if (trial_points(climb) < wanted || !candidate_solve(trial, &climb->search))
        return NO_LEVEL;
    int points = trial_points(climb);
    if (points < wanted || !candidate_needs_every_box(trial, &climb->search))
        return NO_LEVEL;
    bool plain =
        climb->options->style == STYLE_MINIATURE && !candidate_needs_detour(trial, &climb->search);
    return plain ? NO_LEVEL : points;
}

static void consider(HillClimb *climb, const Room *room, int wanted)
{
    int points = judge(climb, room, wanted);
    if (points < wanted)
        return;
    climb->room = *room;
    climb->points = points;
    climb->tried = climb->trial.measures.tried;
    if (points > climb->best_points) {
        Candidate spare = *climb->best;
        *climb->best = climb->trial;
        climb->trial = spare;
        climb->best_points = points;
    }
}

static void try_new_room(HillClimb *climb)
{
    Room room;
    if (room_build(&climb->traits, &climb->random, &room))
        consider(climb, &room, climb->points + 1);
}

static void try_altered_room(HillClimb *climb)
{
    Room room = climb->room;
    bool has_level = climb->best_points > NO_LEVEL;
    if (room_mutate(&climb->traits, &climb->random, &room))
        consider(climb, &room, has_level ? climb->best_points - TOLERANCE : climb->points);
}

static void run_climb(HillClimb *climb, const AttemptOptions *options)
{
    uint64_t *work = &climb->search.positions.work;
    for (int i = 0; i < options->rooms && *work < options->work && !climb->search.failed; i++) {
        bool early = i <= options->rooms / FIRST_SHARE && *work < options->work / FIRST_SHARE;
        if (early || climb->points == NO_ROOM)
            try_new_room(climb);
        else
            try_altered_room(climb);
        *work += ROOM_WORK * (uint64_t)(options->width * options->height);
    }
}

DesignResult designer_run(const AttemptOptions *options, Candidate *candidate, uint64_t *spent)
{
    HillClimb climb = {.options = options,
                       .random = {options->seed},
                       .search.limit = room_search_limit(options->work / SEARCH_SHARE,
                                                         options->width * options->height),
                       .points = NO_ROOM,
                       .best = candidate,
                       .best_points = NO_LEVEL};
    climb.traits = traits_choose(&climb.random, options->width, options->height, options->boxes);
    run_climb(&climb, options);
    *spent += climb.search.positions.work;
    room_search_free(&climb.search);
    buffer_free(&climb.trial.moves);
    if (climb.search.failed)
        return DESIGN_NO_MEMORY;
    return climb.best_points > NO_LEVEL ? DESIGN_DONE : DESIGN_STUMPED;
}
