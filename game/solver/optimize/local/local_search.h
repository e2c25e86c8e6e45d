/* One thread's part in the local search. A few runs take turns, each with its own objective. They
 * start from the best solutions, which all threads share, and offer theirs in return. */
#ifndef SOLVER_OPTIMIZE_LOCAL_LOCAL_SEARCH_H
#define SOLVER_OPTIMIZE_LOCAL_LOCAL_SEARCH_H

#include "solver/optimize/local/vicinity_search.h"

#include "base/threads.h"

/* The best solutions that the optimiser's threads have found, by each measure. */
enum { MEASURE_COUNT = SHORTEN_MOVES + 1 };

typedef struct BestSolution {
    PushList list;
    Score score;      /* {0} while there is none */
    unsigned version; /* counts the changes */
} BestSolution;

typedef struct BestSolutions {
    pthread_mutex_t lock; /* for the rest */
    Arena arena;
    BestSolution by[MEASURE_COUNT];
} BestSolutions;

void best_init(BestSolutions *best, Budget *budget);
void best_free(BestSolutions *best);

/* Keeps a copy for each measure by which it is the best so far. False when memory runs out. */
bool best_offer(BestSolutions *best, const PushList *list);
Score best_score(BestSolutions *best, ShortenBy by);
/* Copies the best unless it is still that version, and returns whether it did. */
bool best_fetch(BestSolutions *best, ShortenBy by, PushList *copy, unsigned *version);

/* What the search is for. */
typedef enum LocalSearchAim { AIM_PUSHES_ALONE, AIM_PUSHES, AIM_MOVES, AIM_COUNT } LocalSearchAim;

enum { MOST_LOCAL_RUNS = 3 };

typedef struct LocalRunRule LocalRunRule;

typedef struct LocalRun {
    VicinitySearch search;
    unsigned version; /* of the best solution that it last took */
    Ticks spent;
    /* For vicinities with one deviation, and with several: */
    double sizes[2];     /* of the next */
    Ticks since_gain[2]; /* the work since the search last gained */
} LocalRun;

typedef struct LocalSearch {
    const LocalRunRule *rules;
    BestSolutions *best;
    LocalRun runs[MOST_LOCAL_RUNS];
    PushList fetched;
    /* The turn that is under way: */
    LocalRun *current; /* NULL between turns */
    Ticks turn_start;
    Ticks vicinity_start; /* 0 while the run is still catching up */
    size_t pushes_before;
    bool several;
} LocalSearch;

/* Allocates nothing. */
void local_search_init(LocalSearch *local, LocalSearchAim aim, BestSolutions *best, Worker *worker,
                       const Potential *potential, uint64_t seed);
void local_search_free(LocalSearch *local);

/* Works on a turn, in which one run searches one vicinity, and returns true when the turn is over.
 * There must be a solution. `percent` of the limits is used up, and no solution has fewer than
 * `fewest_pushes`. */
bool local_search_step(LocalSearch *local, int percent, uint32_t fewest_pushes);

#endif
