/* A level with the tables that all its searches share. Once it is made, only the trails and the
 * waypoints change. */
#ifndef SOLVER_SEARCH_PREPARED_LEVEL_H
#define SOLVER_SEARCH_PREPARED_LEVEL_H

#include "solver/prune/target.h"
#include "solver/search/trails.h"

#include "base/threads.h"

/* Waypoints are positions that searches post for one another to head for. The tight spots of a
 * level are mostly at its two ends, so it pays to get clear of each end before joining them. */
typedef enum Waypoint {
    NO_WAYPOINT,
    OPEN_START,  /* the roomiest position reached by pushes */
    OPEN_END,    /* and by pulls */
    LOOSE_START, /* the same for the fewest boxes side by side */
    LOOSE_END,
    WAYPOINT_COUNT
} Waypoint;

typedef struct Waypoints {
    pthread_mutex_t lock;
    atomic_uint changes[WAYPOINT_COUNT]; /* how often each has moved; read without the lock */
    Bits keys[WAYPOINT_COUNT];
} Waypoints;

typedef struct PreparedLevel {
    Arena arena; /* once the level is made, it is under the lock of the trails */
    Maze maze;
    Target targets[WAY_COUNT];
    uint16_t *remoteness; /* for each square, the pushes to the nearest goal, or FAR */
    /* Whether pulls from the goals lead to every solution: not with goals to spare, nor when the
     * level starts solved. */
    bool reversible;
    int bits; /* log2 of the number of ways to place the boxes */
    Trails trails;
    Waypoints waypoints;
} PreparedLevel;

/* `level` must be all zeros, and is freed whatever the result. */
MazeFit prepared_level_init(PreparedLevel *level, const Board *board, Budget *budget);
void prepared_level_free(PreparedLevel *level);

#endif
