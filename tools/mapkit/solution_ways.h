/* In how many ways can a level be solved? A way is a list of pushes that clears it, and never comes
 * back to a position. */
#ifndef MAPKIT_SOLUTION_WAYS_H
#define MAPKIT_SOLUTION_WAYS_H

#include "rules/board.h"

#include <stddef.h>

typedef struct WayLimits {
    uint32_t pushes, box_changes;
} WayLimits;

typedef enum WayCount { WAYS_FEW, WAYS_MANY, WAYS_FAILED } WayCount;

/* Whether there are `wanted` ways within the limits. The search takes a few milliseconds at most,
 * by a count of its work. A level that has more to try than that counts as having many ways. */
WayCount ways_count(const Board *start, WayLimits limits, size_t wanted);

#endif
