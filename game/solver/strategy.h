/* The ways of attacking a level. No one of them is good at every kind, so they take turns. */
#ifndef SOLVER_STRATEGY_H
#define SOLVER_STRATEGY_H

#include "solver/budget.h"
#include "solver/tactic.h"

typedef enum Method {
    METHOD_EXACT,   /* A* for the fewest pushes or moves */
    METHOD_DIRECT,  /* feature-space search for the far end */
    METHOD_PLANNED, /* the same, along a packing plan */
    METHOD_SCOUTED  /* the same, for the best position that a search from the far end has found */
} Method;

typedef struct Strategy {
    Method method;
    int share;   /* of the effort, against the others' */
    Ticks lead;  /* what it may spend before it must share */
    Ticks round; /* after which it starts afresh, with longer rounds each time; 0 for never */
    Tactic tactic;
    Tactic scout;
} Strategy;

typedef struct Strategies {
    const Strategy *items;
    int count;
} Strategies;

/* The first is the exact one. */
Strategies strategies_standard(void);

#endif
