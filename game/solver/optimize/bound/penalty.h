/* Proves that a position must waste more than a given amount, and learns patterns as it goes. */
#ifndef SOLVER_OPTIMIZE_BOUND_PENALTY_H
#define SOLVER_OPTIMIZE_BOUND_PENALTY_H

#include "base/random.h"
#include "solver/optimize/bound/patterns.h"
#include "solver/optimize/bound/potential.h"

typedef struct PenaltyFrame PenaltyFrame;
typedef struct RefutedStep RefutedStep;

/* Why a position fails. */
typedef struct Blame {
    int penalty;
    Bits boxes;
} Blame;

typedef enum ProofState { PROOF_DEEPER, PROOF_FAILS, PROOF_CLEARS, PROOF_NO_MEMORY } ProofState;

typedef struct PenaltySearch {
    Worker *worker;
    const Potential *potential;
    Patterns patterns;
    Table cleared; /* positions of the relaxed game, and what was enough to clear them */
    PenaltyFrame *frames;
    Word *sets; /* a few for each frame */
    RefutedStep *refuted;
    size_t depth, frame_capacity, set_capacity, refuted_count, refuted_capacity;
    ProofState state; /* how the last step of the search ended */
    Blame blame;      /* why, if it failed */
    Random random;    /* for the order of equal steps */
} PenaltySearch;

enum { PENALTY_NO_MEMORY = -2, PENALTY_NO_TIME = -1 };

/* Its memory will be in the worker's arena, so it need only be freed ahead of that. */
void penalty_init(PenaltySearch *search, Worker *worker, const Potential *potential);
void penalty_free(PenaltySearch *search);

/* Returns a lower bound on the position's waste that is above `allowed`, or 0 if the relaxed game
 * can be won within `allowed`. It may also return PENALTY_NO_MEMORY or PENALTY_NO_TIME. The
 * patterns that it has learnt by `until` are kept, so a later call need not repeat that work. */
int penalty_prove(PenaltySearch *search, const Position *position, int allowed, Ticks until);
/* Goes on with a proof that has just given PENALTY_NO_TIME. */
int penalty_resume(PenaltySearch *search, Ticks until);

/* Removes the boxes that can be delivered, and gives the next step of the cheapest known way to
 * clear the rest. False if no way is known, or nothing is left to clear. */
bool penalty_next_step(PenaltySearch *search, Position *position, Move *step);

#endif
