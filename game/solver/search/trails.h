/* Every position that any search has reached, with the way back from it. The level is solved when a
 * trail of pushes meets a trail of pulls, whichever searches or threads laid them.
 *
 * Positions are known here by hash alone. That is safe, because a solution is replayed before it is
 * believed, and nothing here prunes a search. */
#ifndef SOLVER_SEARCH_TRAILS_H
#define SOLVER_SEARCH_TRAILS_H

#include "solver/core/bloom.h"
#include "solver/core/route.h"

#include "base/threads.h"

typedef struct Trails {
    pthread_mutex_t lock;
    Table marks[WAY_COUNT];
    Bloom blooms[WAY_COUNT];
    Id meeting[WAY_COUNT];
    bool met;
} Trails;

typedef struct TrailEntry {
    BoxHash boxes;
    Square player; /* as position_player gives it */
    Id parent;     /* NO_ID at the start of a trail */
    Leg leg;       /* between the parent and here, as pushes */
    bool solved;
} TrailEntry;

void trails_init(Trails *trails, Arena *arena);

/* OUTCOME_FOUND if it is solved or meets the other way's trails. */
SearchOutcome trails_add(Trails *trails, Way way, const TrailEntry *mark, Id *id);
bool trails_has(Trails *trails, Way way, BoxHash boxes, Square player);

/* No other call may be made between these two. The bloom is NULL while there is no trail. */
const Bloom *trails_borrow_bloom(Trails *trails, Way way);
void trails_return_bloom(Trails *trails);

/* Fills an empty route, after OUTCOME_FOUND and once no search is running. */
bool trails_route(const Trails *trails, Route *route);

#endif
