/* The vicinity of a solution: the placings of the boxes that it passes through, and those that
 * differ from one of them by a few boxes. Each box that may differ is a deviation. */
#ifndef SOLVER_OPTIMIZE_LOCAL_VICINITY_H
#define SOLVER_OPTIMIZE_LOCAL_VICINITY_H

#include "solver/core/bloom.h"
#include "solver/optimize/local/push_list.h"

enum { MOST_DEVIATIONS = 3 };

/* The pushes of a solution from `first` up to `end`. */
typedef struct PushWindow {
    size_t first, end;
} PushWindow;

typedef enum DeviationKind {
    DEVIATION_NEARBY,   /* on the squares nearest to its own */
    DEVIATION_ON_TRAIL, /* ahead or behind on its own way, which reorders the pushes */
    /* Likewise, but whole runs of pushes change places: a box stops short only where one does, and
     * travels only while the others are between runs. Far fewer placings. */
    DEVIATION_BY_RUNS,
    DEVIATION_KINDS
} DeviationKind;

typedef struct Deviation {
    DeviationKind kind;
    int boxes;   /* the box is one of so many nearest to the pivot */
    int squares; /* and stands on one of so many squares */
} Deviation;

typedef struct Vicinity {
    PushWindow window;
    size_t pivot; /* a push in the window */
    bool in_time; /* measure nearness to the pivot in pushes, and not in squares */
    int deviation_count;
    Deviation deviations[MOST_DEVIATIONS];
} Vicinity;

/* Roughly how many placings it has. */
double vicinity_size(const Vicinity *vicinity);
/* Adds the placings to `bloom`. False when memory or time runs out. */
bool vicinity_add(const Vicinity *vicinity, const PushList *list, Worker *worker, Bloom *bloom);

#endif
