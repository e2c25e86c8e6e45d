/* Whether each box can have a goal of its own, worked out as a flow and not from a table of pairs.
 * Boxes flow towards goals along one-way links between zones. When a box moves, the flow is
 * repaired rather than rebuilt. */
#ifndef DEADLOCK_MATCHING_FLOW_H
#define DEADLOCK_MATCHING_FLOW_H

#include "deadlock/stuck_squares.h"

typedef struct FlowZone {
    int excess;    /* boxes in it or sent to it, less its goals and those sent on */
    int first_arc; /* its arcs end where the next zone's begin */
    int entry;     /* the arc by which the last search came */
    uint64_t search;
} FlowZone;

typedef struct FlowArc {
    int to;
    int twin;     /* the arc back */
    int capacity; /* unlimited along a link; backwards, what was sent along it */
} FlowArc;

typedef struct Flow {
    int *zone_of; /* for each square */
    FlowZone *zones;
    int zone_count;
    FlowArc *arcs;
    int *queue;
    uint64_t search;
} Flow;

/* Takes a struct of zeros, which is freed whatever the result. */
bool flow_init(Flow *flow, StuckSquares *stuck);
void flow_free(Flow *flow);

/* Tells it of a box that came (1) or went (-1). */
static inline void flow_add(Flow *flow, Square square, int boxes)
{
    flow->zones[flow->zone_of[square]].excess += boxes;
}

/* Whether every box on a live square can have a goal. */
bool flow_settle(Flow *flow);

/* After flow_settle has failed: whether the square is in a zone that holds too many boxes. */
static inline bool flow_is_crowded(const Flow *flow, Square square)
{
    return flow->zones[flow->zone_of[square]].search == flow->search;
}

#endif
