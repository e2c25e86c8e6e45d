/* A short, greedy search from the end of one path towards the end of the other.
 *
 * It is best-first over macro moves, and queues only those that lower the score or are novel. So a
 * move that the best node could make is tried only there, and a deeper node tries only the moves
 * that have newly become possible. Much is left out, so running out of moves proves nothing. */
#ifndef SOLVER_CHASE_DESCENT_H
#define SOLVER_CHASE_DESCENT_H

#include "solver/chase/box_path.h"
#include "solver/search/novelty.h"
#include "solver/search/scored_moves.h"

typedef struct DescentStyle {
    FeatureWeights weights;
    int patience;  /* it gives up after so many nodes with no new best */
    int focus;     /* boxes move only this near a difference from the target; 0 for all */
    uint64_t seed; /* breaks ties */
} DescentStyle;

/* Start from {0}. It can be reused for later descents in the same `Way`, and must not move. */
typedef struct Descent {
    Arena *arena; /* that of the paths */
    DescentStyle style;
    Tactic tactic;
    Heuristic heuristic;
    Target target;
    Square target_player;
    Choices choices;
    Table nodes;
    Heap queue;
    Novelty novelty;
    Id best;            /* NO_ID if the target is plainly out of reach */
    Choice best_choice; /* its score and features */
    int idle;           /* nodes expanded since */
    SearchOutcome outcome;
} Descent;

/* These two give OUTCOME_FOUND on the target, and OUTCOME_EXHAUSTED on giving up. */
SearchOutcome descent_start(Descent *descent, Worker *worker, PreparedLevel *level,
                            const Path *from, const Path *to, const DescentStyle *style);
SearchOutcome descent_run(Descent *descent, Worker *worker, Ticks until);
/* Extends the path that it set out from to the best node. False when memory runs out. */
bool descent_take_best(const Descent *descent, Path *from);

/* Widens `area` by so many steps over the floor, where a step may be diagonal. */
void surroundings(const Maze *maze, Word *area, int radius);

#endif
