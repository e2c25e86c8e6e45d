/* One attempt at a level, and the three methods of making one. */
#ifndef GENERATOR_METHOD_H
#define GENERATOR_METHOD_H

#include "generator/candidate.h"

typedef struct ReverseSearch ReverseSearch;

/* All that a method allocates is here, so that its caller can end the attempt after any step. */
typedef struct LevelAttempt {
    AttemptOptions options;
    Random random;
    RoomSearch search;      /* its count of work, and its failure, are those of the whole attempt */
    ReverseSearch *reverse; /* while one runs */
    Candidate candidate;    /* the level that is being scored */
    Candidate best;
    bool found; /* `best` holds a level */
} LevelAttempt;

/* A method's result depends on the attempt's options and random numbers alone. */
typedef struct GeneratorMethod {
    size_t state_size;
    /* The state is zeroed at the start. A step does a little work, and returns true at the end. */
    void (*start)(void *state, LevelAttempt *attempt);
    bool (*step)(void *state, LevelAttempt *attempt);
} GeneratorMethod;

extern const GeneratorMethod HILL_CLIMB_METHOD, WAREHOUSE_METHOD, GIVEN_ROOM_METHOD;

/* If the candidate has the most points so far, swaps it with the best. */
static inline void attempt_keep_better(LevelAttempt *attempt)
{
    if (attempt->found && attempt->candidate.points <= attempt->best.points)
        return;
    Candidate worse = attempt->best;
    attempt->best = attempt->candidate;
    attempt->candidate = worse;
    attempt->found = true;
}

#endif
