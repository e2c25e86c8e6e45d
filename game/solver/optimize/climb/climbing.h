/* One thread's part in the local search: a few climbers that take turns, each with its own aim.
 * They start from the best solutions, and give theirs back. */
#ifndef SOLVER_OPTIMIZE_CLIMB_CLIMBING_H
#define SOLVER_OPTIMIZE_CLIMB_CLIMBING_H

#include "solver/optimize/climb/climber.h"
#include "solver/optimize/climb/push_list.h"

#include <pthread.h>

/* The best solutions that the optimiser's threads have found, by each measure. */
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

/* What the search is for. */
typedef enum ClimbingAim { AIM_PUSHES_ALONE, AIM_PUSHES, AIM_MOVES, AIM_COUNT } ClimbingAim;

enum { MOST_CLIMBERS = 3 };

typedef struct ClimbingRole ClimbingRole;

typedef struct ClimberSeat {
    Climber climber;
    unsigned edition; /* of the best solution that it last took */
    Ticks spent;
    /* For vicinities with one stray, and with several: */
    double sizes[2]; /* of the next */
    Ticks barren[2]; /* the work since the climber last gained */
} ClimberSeat;

typedef struct Climbing {
    const ClimbingRole *roles;
    BestSolutions *best;
    ClimberSeat seats[MOST_CLIMBERS];
    PushList fetched;
} Climbing;

/* Allocates nothing. */
void climbing_init(Climbing *climbing, ClimbingAim aim, BestSolutions *best, Worker *worker,
                   const Potential *potential, uint64_t seed);
void climbing_free(Climbing *climbing);

/* Searches one vicinity. There must be a solution. `percent` of the limits is used up, and no
 * solution has fewer than `fewest_pushes`. */
void climbing_step(Climbing *climbing, int percent, uint32_t fewest_pushes);

#endif
