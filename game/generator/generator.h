/* Making new levels. Only integers decide them, and each has a seed of its own, so a request gives
 * the same levels on any machine and any number of threads, and a longer one begins alike. Unless
 * it has a band of difficulty, it gives the same levels in every later release too. */
#ifndef GENERATOR_GENERATOR_H
#define GENERATOR_GENERATOR_H

#include "base/error.h"
#include "generator/commission.h"

enum {
    GENERATOR_MIN_SIDE = 3,
    GENERATOR_MAX_COUNT = 100000,
    GENERATOR_DEFAULT_EFFORT = 10,
    GENERATOR_MAX_EFFORT = 10000,
};

/* Every number is within the limits above and those of a Room. */
typedef struct GeneratorRequest {
    uint64_t seed;
    int count;
    int width, height; /* the most, with the walls; 0 to fill_in_defaults the boxes */
    int boxes;         /* 0 to fill_in_defaults the size */
    int effort;        /* in step with the time spent on each level */
    int threads;
    void *context;
    /* Called for each level in order, on any thread but never on two at once. `number` counts from
     * 0. The room is outlined, unless it was given, and lasts for the call. Returning false, with
     * the error set, ends the run. */
    bool (*deliver)(void *context, int number, Candidate *candidate, Error *error);

    Style style;
    Band band;
    int most_returns; /* holds levels back without a band (see AttemptOptions); 0 leaves it to the
                         style */
    /* An author's rooms, with goals and no boxes, which the levels take in turn. Style, size and
     * boxes then count for nothing. */
    const Room *rooms;
    int room_count;
    bool may_outgrow;    /* set by request_settle: a level that fails at this size may be larger */
    bool may_fall_short; /* pass over a level for which such a room has no start left */
} GeneratorRequest;

/* Fills in the size and the boxes, and fails with the reason if they cannot go together. It may
 * change the style to one that can hold so many boxes. */
bool request_settle(GeneratorRequest *request, Error *error);

/* Delivers the levels of a settled request, no two of them alike when turned or mirrored. */
bool generator_run(const GeneratorRequest *request, Error *error);

#endif
