/* A packing plan: the placings that the boxes near the goals should pass through. Each phase has
 * one box more than the last, or one box moved. Other boxes may be anywhere meanwhile. */
#ifndef SOLVER_PACKING_PACKING_PLAN_H
#define SOLVER_PACKING_PACKING_PLAN_H

#include "solver/core/route.h"

typedef struct Phase {
    Word *boxes;
    Word *doomed;        /* squares whose boxes the coming phases will cut off */
    uint16_t *from_next; /* steps from the square that the next phase fills */
    uint16_t *from_doom; /* pushes from a doomed square */
} Phase;

typedef struct Plan {
    Arena arena;
    int count; /* of phases; the last is the goals */
    Phase *phases;
} Plan;

/* `pulls` lead away from the goals; a leg to square 0 takes its box off the board. Takes a struct
 * of zeros, or an earlier plan. False when memory runs out. */
bool plan_make(Plan *plan, Worker *worker, const Route *pulls);

/* How far along a plan a position is, and would be after any one move. */
typedef struct PhaseState {
    Square missing; /* the one square of the phase that has no box; 0 if none, NO_SQUARE if more */
    int doomed;     /* boxes on its doomed squares; -1 until asked for */
} PhaseState;

typedef struct PlanProgress {
    const Maze *maze;
    const Plan *plan;
    const Word *first; /* the squares that come first, in any order */
    const Word *boxes;
    int first_missing;
    int phase;  /* the last that is reached; -1 if none */
    int lifted; /* the same without the lifted box */
    PhaseState *states;
    Bits gains; /* squares that would complete a phase */
} PlanProgress;

/* With no plan, progress is the boxes on `squares`. Takes a struct of zeros. */
bool progress_init(PlanProgress *progress, Arena *arena, const Maze *maze, const Plan *plan,
                   const Word *squares);

/* `boxes` must last while the rest are called. */
void progress_set(PlanProgress *progress, const Word *boxes);
void progress_lift(PlanProgress *progress, Square box);
/* The phase after the lifted box, which was on `from`, lands on `to`. */
int progress_gain(const PlanProgress *progress, Square from, Square to);

static inline int progress_phase(const PlanProgress *progress, Square from, Square to)
{
    return from == to                      ? progress->phase
           : bits_has(progress->gains, to) ? progress_gain(progress, from, to)
                                           : progress->lifted;
}

static inline int progress_unpacked(const PlanProgress *progress, int phase, Square from, Square to)
{
    int later = progress->plan ? progress->plan->count - 1 : 0;
    return phase >= 0 ? later - phase
                      : later + progress->first_missing + bits_has(progress->first, from) -
                            bits_has(progress->first, to);
}

static inline int progress_doomed(PlanProgress *progress, int phase, Square from, Square to)
{
    int index = phase > 0 ? phase : 0;
    const Word *doomed = progress->plan->phases[index].doomed;
    int *count = &progress->states[index].doomed;
    if (*count < 0)
        *count = bits_count_common(progress->maze->words, doomed, progress->boxes);
    return *count - bits_has(doomed, from) + bits_has(doomed, to);
}

#endif
