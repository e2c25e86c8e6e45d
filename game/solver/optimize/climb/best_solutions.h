/* The best solutions that the optimiser's threads have found, by each measure. */
#ifndef SOLVER_OPTIMIZE_CLIMB_BEST_SOLUTIONS_H
#define SOLVER_OPTIMIZE_CLIMB_BEST_SOLUTIONS_H

#include "solver/optimize/climb/push_list.h"

#include <pthread.h>

enum { MEASURE_COUNT = SHORTEN_MOVES + 1 };

typedef struct BestSolution {
    PushList list;
    Score score;      /* {0} while there is none */
    unsigned edition; /* counts the changes */
} BestSolution;

typedef struct BestSolutions {
    Budget *budget;
    pthread_mutex_t lock; /* for the rest */
    BestSolution by[MEASURE_COUNT];
} BestSolutions;

/* Whether `a` is shorter than `b`, which may be {0} for none. */
bool score_is_shorter(Score a, Score b, ShortenBy by);

void best_init(BestSolutions *best, Budget *budget);
void best_free(BestSolutions *best);

/* Keeps a copy for each measure by which it is the best so far. False when memory runs out. */
bool best_offer(BestSolutions *best, const PushList *list);
Score best_score(BestSolutions *best, ShortenBy by);
/* Copies the best unless it is still that edition, and returns whether it did. */
bool best_fetch(BestSolutions *best, ShortenBy by, PushList *copy, unsigned *edition);

#endif
