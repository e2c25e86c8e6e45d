/* The ways of attacking a level. No one of them is good at every kind, so they take turns. */
#ifndef SOLVER_STRATEGY_H
#define SOLVER_STRATEGY_H

#include "solver/search/move_features.h"
#include "solver/search/prepared_level.h"

typedef enum Method {
    METHOD_ASTAR, /* for the fewest pushes */
    METHOD_BIDIRECTIONAL,
    METHOD_CHASE,
    METHOD_DIRECT, /* feature-space search */
    METHOD_PLANNED /* the same, along a packing plan */
} Method;

enum { TIGHT_BITS = 56 };

typedef struct Strategy {
    const char *name;
    Method method;
    Way way;
    const Tactic *tactic; /* of a feature-space search */
    int share;            /* of the effort, against the others' */
    Waypoint to;          /* to head for, in place of the far end */
    Waypoint post;        /* where it tells of its best position */
    int tight_share;      /* more, for each bit by which a level is smaller than TIGHT_BITS */
    Ticks lead;           /* what it spends, in the order of the table, before all take turns */
    Ticks round;          /* until it starts afresh, unless its waypoint stood still; 0 for never */
    Ticks wait;           /* what each share of the others spends first; spares the small levels */
} Strategy;

typedef struct Strategies {
    const Strategy *items;
    int count;
} Strategies;

Strategies strategies_standard(void);

/* Whether two runs of it differ. */
static inline bool strategy_has_seed(const Strategy *strategy)
{
    return strategy->tactic || strategy->method == METHOD_CHASE;
}

#endif
