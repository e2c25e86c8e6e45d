/* Making new levels. Boxes are pulled off their goals, so every level can be solved.
 *
 *     generator         runs a request: tries again until each level is new and in its band
 *     request_defaults  the size, the boxes and the style that a request leaves open
 *     series            the levels of `sokoban endless` and `sokoban daily`
 *     method            one attempt at a level, by one of the next three
 *     hill_climb        classic levels and miniatures; room_mutation builds and changes its rooms
 *     given_room        the best starts for an author's walls and goals
 *     warehouse/        rooms and corridors with many boxes
 *     candidate         choosing a start in a room, solving it and scoring it
 *     room_search       breadth-first searches, which keep what they reach in positions
 *     room              the small board that all of these work on
 *
 * Work is counted and never timed, all arithmetic is in integers, and each level has its own seed.
 * So within one release a request gives the same levels on any machine and any number of threads,
 * and a larger count only adds levels at the end. The daily levels must never change at all. */
#ifndef GENERATOR_GENERATOR_H
#define GENERATOR_GENERATOR_H

#include "base/error.h"
#include "generator/candidate.h"

#include <stdatomic.h>

enum {
    GENERATOR_MIN_SIDE = 3,
    GENERATOR_MAX_COUNT = 100000,
    GENERATOR_DEFAULT_EFFORT = 10,
    GENERATOR_MAX_EFFORT = 10000,
};

/* A range of difficulty_measure's values, both ends included. {0} allows any. */
typedef struct Band {
    int least;
    int most;
} Band;

/* Every number is within the limits above and those of a Room. */
typedef struct GeneratorRequest {
    uint64_t seed;
    int count;
    int width, height; /* the largest board, with its walls; 0 to suit the boxes */
    int boxes;         /* 0 to suit the size */
    int effort;        /* the time for each level is proportional to it */
    int threads;
    void *context;
    /* Called for each level in order, on any thread but never on two at once. `number` counts from
     * 0. The level lasts for the call, and its room is outlined unless it was given. Returning
     * false, with the error set, ends the run. */
    bool (*deliver)(void *context, int number, Candidate *level, Error *error);

    Style style;
    Band band;
    int most_returns; /* see AttemptOptions; 0 leaves it to the style, and a band overrides it */
    /* An author's rooms, with goals and no boxes, which the levels use in turn. Style, size and
     * boxes are then ignored. */
    const Room *rooms;
    int room_count;
    bool may_fall_short;       /* skip a level for which such a room has no start left */
    const atomic_bool *cancel; /* may be NULL; once it is set, the run fails after its next step */
} GeneratorRequest;

/* Fills in the size and the boxes, and fails with the reason if they cannot go together. Given no
 * size and more boxes than a classic level can have, it changes the style to a warehouse. */
bool request_settle(GeneratorRequest *request, Error *error);

/* Delivers the levels of a settled request, no two of them alike when turned or mirrored. */
bool generator_run(const GeneratorRequest *request, Error *error);

/* The first level of a settled request, made in steps on the caller's thread. */
typedef struct LevelRun LevelRun;

/* The request must outlast the run. NULL if memory ran out. */
LevelRun *generator_start(const GeneratorRequest *request);
/* Returns true when the run is over. A step takes some milliseconds, but longer on a large board,
 * at a high effort, or when it measures a level for a band. */
bool generator_step(LevelRun *run);
/* Delivers the level and frees the run. A run that is not over fails as cancelled. */
bool generator_finish(LevelRun *run, Error *error);

#endif
