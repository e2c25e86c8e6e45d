/* How much each push wastes, compared with the matching bound.
 *
 * The dual of the cheapest assignment at the start gives each place of a box a height, such that no
 * step lowers a box by more than 1. A step that lowers it by less wastes the difference; this is
 * the step's reduced cost. A solution has at least `bound` steps plus all its waste. Waste belongs
 * to single boxes, so what separate groups of boxes must waste may be added up. */
#ifndef SOLVER_OPTIMIZE_BOUND_POTENTIAL_H
#define SOLVER_OPTIMIZE_BOUND_POTENTIAL_H

#include "solver/prune/target.h"

typedef struct Potential {
    Way way;
    int bound;        /* the assignment's cost, or NO_WAY */
    SlotCost *wastes; /* of the step to each place; NO_WAY if that leads to no slot */
    Bits ends;        /* where a box has nothing more to waste */
    Bits sinks;       /* the ends where a box vanishes in the relaxed game */
} Potential;

/* These three take a struct of zeros or an earlier potential, and use the worker's arena. They
 * return false when memory or time runs out. */

/* For boxes that move in `way` from `start` to the target. */
bool potential_init(Potential *potential, Worker *worker, Way way, const Target *target,
                    const Position *start);
/* For pushes from the start to the goals. */
bool potential_of_pushes(Potential *potential, Worker *worker, const Target *goals);
/* Divides the waste of pushes into two parts, so that the bounds found for them may be added.
 * parts[PUSH] has the pushes from outside `zone`, and parts[PULL] has those from inside, as pulls.
 * The zone must hold all the goals. */
bool potential_split(const Potential *pushes, Worker *worker, const Word *zone, Potential *parts);

static inline bool potential_allows(const Potential *potential, Move step)
{
    return potential->wastes[step.to] != NO_WAY;
}

static inline int potential_waste(const Potential *potential, Move step)
{
    return potential->wastes[step.to];
}

/* The relaxed game is easier than the real one, and is played by pushes or by pulls. A box vanishes
 * once it is on a sink, or can be taken to one without waste. The game is won when all the boxes
 * that are left are on ends. Taking boxes away only ever helps, so whatever this game must waste,
 * the real one must too. */
/* Removes the boxes that can be delivered, other than those in `kept`, which may be NULL. It
 * may leave some once the worker has stopped. */
void relaxed_deliver(Worker *worker, const Potential *potential, Position *position,
                     const Word *kept);
void relaxed_step(const Maze *maze, const Potential *potential, Position *child,
                  const Position *parent, Move step);

/* Of a step onto floor. */
static inline bool step_is_open(const Maze *maze, const Position *position, Way way, Move step)
{
    return bits_has(position->reach, step_origin(maze, step)) &&
           !bits_has(position->boxes, place_square(step.to)) &&
           (way == PUSH || bits_has(position->reach, place_player(maze, step.to)));
}

#endif
