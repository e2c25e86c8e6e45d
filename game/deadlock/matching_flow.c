#include "deadlock/matching_flow.h"

#include "base/array.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A zone is a largest set of squares between which a lone box can be pushed both ways: a strongly
 * connected component of the graph of pushes. */

/* Whether a box on the live square `from` can be pushed by `step` to another. */
static inline bool zones_linked(const StuckSquares *stuck, Square from, int step)
{
    return stuck->cells[from + step] & CELL_LIVE && !(stuck->cells[from - step] & CELL_WALL);
}

/* Kosaraju's algorithm, with stacks of its own because a board can be deep. */

/* Adds squares to `order` as a depth-first search leaves them. `tried` counts each square's
 * directions, from 1 once it is seen. */
static int add_finished(StuckSquares *stuck, int *tried, Square first, Square *order, int count)
{
    Square *stack = stuck->queue;
    int depth = 0;
    stack[depth++] = first;
    tried[first] = 1;
    while (depth > 0) {
        Square square = stack[depth - 1];
        if (tried[square] > DIRECTION_COUNT) {
            order[count++] = stack[--depth];
            continue;
        }
        int step = stuck->step[tried[square]++ - 1];
        if (zones_linked(stuck, square, step) && !tried[square + step]) {
            tried[square + step] = 1;
            stack[depth++] = square + step;
        }
    }
    return count;
}

static void fill_zone(StuckSquares *stuck, int *zones, Square first, int zone)
{
    Square *stack = stuck->queue;
    int depth = 0;
    stack[depth++] = first;
    zones[first] = zone;
    while (depth > 0) {
        Square square = stack[--depth];
        for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++) {
            int step = stuck->step[direction];
            Square from = square - step;
            if (!(stuck->cells[from] & CELL_LIVE) || zones[from] ||
                !zones_linked(stuck, from, step))
                continue;
            zones[from] = zone;
            stack[depth++] = from;
        }
    }
}

/* Numbers each live square's zone from 1, and gives the rest 0. Returns one more than the number
 * of zones, or 0 when memory runs out. */
static int zones_find(StuckSquares *stuck, int *zones)
{
    size_t size = (size_t)stuck->size;
    Square *order = malloc(size * sizeof *order);
    if (!order)
        return 0;
    int count = 0;
    memset(zones, 0, size * sizeof *zones);
    for (Square square = 0; square < stuck->size; square++)
        if (stuck->cells[square] & CELL_LIVE && !zones[square])
            count = add_finished(stuck, zones, square, order, count);
    memset(zones, 0, size * sizeof *zones);
    int next = 1;
    while (count-- > 0)
        if (!zones[order[count]])
            fill_zone(stuck, zones, order[count], next++);
    free(order);
    return next;
}

/* This is called twice for each link. Before the arcs are allocated, it counts those of each zone.
 * Afterwards it fills them in, from the end of each zone's range backwards. */
static void add_link(Flow *flow, int from, int to)
{
    int change = flow->arcs ? -1 : 1;
    int along = flow->zones[from].first_arc += change;
    int back = flow->zones[to].first_arc += change;
    if (flow->arcs) {
        flow->arcs[along] = (FlowArc){to, back, INT_MAX / 2};
        flow->arcs[back] = (FlowArc){from, along, 0};
    }
}

static void add_links(Flow *flow, const StuckSquares *stuck)
{
    for (Square square = 0; square < stuck->size; square++) {
        int zone = flow->zone_of[square];
        for (Direction direction = LEFT; zone && direction < DIRECTION_COUNT; direction++) {
            int step = stuck->step[direction];
            if (zones_linked(stuck, square, step) && flow->zone_of[square + step] != zone)
                add_link(flow, zone, flow->zone_of[square + step]);
        }
    }
}

bool flow_init(Flow *flow, StuckSquares *stuck)
{
    flow->queue = stuck->queue;
    flow->zone_of = malloc((size_t)stuck->size * sizeof *flow->zone_of);
    flow->zone_count = flow->zone_of ? zones_find(stuck, flow->zone_of) : 0;
    flow->zones = flow->zone_count ? calloc((size_t)flow->zone_count + 1, sizeof(FlowZone)) : NULL;
    if (!flow->zones)
        return false;
    add_links(flow, stuck);
    for (int zone = 1; zone <= flow->zone_count; zone++)
        flow->zones[zone].first_arc += flow->zones[zone - 1].first_arc;
    flow->arcs = calloc((size_t)flow->zones[flow->zone_count].first_arc + 1, sizeof(FlowArc));
    if (!flow->arcs)
        return false;
    add_links(flow, stuck);
    for (Square square = 0; square < stuck->size; square++)
        flow_add(flow, square,
                 !!(stuck->cells[square] & CELL_BOX) - !!(stuck->cells[square] & CELL_GOAL));
    return true;
}

void flow_free(Flow *flow)
{
    free(flow->zone_of);
    free(flow->zones);
    free(flow->arcs);
}

static FlowArc *arc_into(const Flow *flow, int zone)
{
    return &flow->arcs[flow->zones[zone].entry];
}

static int zone_before(const Flow *flow, int zone)
{
    return flow->arcs[arc_into(flow, zone)->twin].to;
}

/* Sends what it can along the way that the search came. */
static void send(Flow *flow, int source, int sink)
{
    int amount = at_most(flow->zones[source].excess, -flow->zones[sink].excess);
    for (int zone = sink; zone != source; zone = zone_before(flow, zone))
        amount = at_most(amount, arc_into(flow, zone)->capacity);
    for (int zone = sink; zone != source; zone = zone_before(flow, zone)) {
        arc_into(flow, zone)->capacity -= amount;
        flow->arcs[arc_into(flow, zone)->twin].capacity += amount;
    }
    flow->zones[source].excess -= amount;
    flow->zones[sink].excess += amount;
}

/* Searches breadth first for zones with spare goals, and sends boxes there. Returns whether it sent
 * any. */
static bool augment(Flow *flow, int source)
{
    FlowZone *zones = flow->zones;
    int before = zones[source].excess;
    int count = 0;
    flow->queue[count++] = source;
    zones[source].search = ++flow->search;
    for (int i = 0; i < count && zones[source].excess > 0; i++) {
        const FlowZone *zone = &zones[flow->queue[i]];
        for (int arc = zone->first_arc; arc < zone[1].first_arc && zones[source].excess > 0;
             arc++) {
            int to = flow->arcs[arc].to;
            if (flow->arcs[arc].capacity == 0 || zones[to].search == flow->search)
                continue;
            zones[to].search = flow->search;
            zones[to].entry = arc;
            flow->queue[count++] = to;
            if (zones[to].excess < 0)
                send(flow, source, to);
        }
    }
    return zones[source].excess < before;
}

bool flow_settle(Flow *flow)
{
    for (int zone = flow->zone_count - 1; zone > 0; zone--)
        while (flow->zones[zone].excess > 0)
            if (!augment(flow, zone))
                return false;
    return true;
}
