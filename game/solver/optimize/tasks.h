/* The shortest solution is closed in on from both sides:
 *
 *     from above   TASK_SOLVE         the solver's own first solution
 *                  TASK_ASSEMBLE      solutions built to waste few pushes
 *                  TASK_LOCAL_SEARCH  shortcuts in the best solutions; helpers do only this
 *     from below   TASK_BOUND         a lower bound on the pushes
 *     both         TASK_ASTAR         settles a small level alone, before the rest is set up
 *
 * The pushes are proved the fewest when the two sides meet. Only A* can prove fewest moves. */
#ifndef SOLVER_OPTIMIZE_TASKS_H
#define SOLVER_OPTIMIZE_TASKS_H

#include "solver/optimize/assembly.h"
#include "solver/optimize/astar.h"
#include "solver/optimize/bound/push_bound.h"
#include "solver/optimize/local/local_search.h"
#include "solver/portfolio.h"

typedef enum ShorteningTask {
    TASK_ASTAR,
    TASK_BOUND,
    TASK_ASSEMBLE,
    TASK_SOLVE,
    TASK_LOCAL_SEARCH,
    TASK_COUNT
} ShorteningTask;

typedef struct Shortening {
    /* Any thread may use these. */
    const Board *board;
    SolveOptions options;
    ShortenBy by;
    bool wants_fewest; /* the pushes must be the fewest, and not just within most_pushes */
    double started;
    Budget budget;
    PreparedLevel level;
    Potential potential;
    BestSolutions best;
    _Atomic uint32_t fewest_pushes; /* no solution has fewer */
    atomic_uint helpers;            /* that have come so far; it seeds their searches */
    atomic_bool over;

    /* The rest is the first thread's. */
    Worker worker;
    MazeFit fit;
    Verdict verdict;       /* what has been proved */
    Ticks due[TASK_COUNT]; /* the least is run next; UINT64_MAX when it is done */
    Ticks last_gain;       /* when a solution or the bound last improved */
    ShorteningTask task;   /* whose turn it is */
    bool paused;           /* in the middle of that turn */
    Ticks turn_start;
    Score best_before_turn;
    bool tidying; /* the search is over, and the walks of its solution are being shortened */
    AStar astar;
    bool is_set_up; /* the potential, the bound and the local search exist */
    PushBound bound;
    LocalSearch local;
    FillPlan plan;
    Assembly *assembly; /* the attempt under way, or NULL */
    int assemblies;
    Portfolio *solver;
    size_t solver_memory; /* kept out of the budget until the solver is done */
} Shortening;

/* Gives a task a turn of a millisecond or more, or goes on with the turn that it paused. */
WorkState task_run(Shortening *shortening, ShorteningTask task);

/* Sets up what all but A* need, unless that is done. False when memory or time runs out. */
bool tasks_set_up(Shortening *shortening);
void tasks_init_local_search(Shortening *shortening, LocalSearch *local, Worker *worker,
                             uint64_t seed);
/* Ends the solver's search, if it has begun, and takes its memory back. */
void tasks_stop_solver(Shortening *shortening);
/* Its case must be right. False when memory runs out. */
bool tasks_add_solution(Shortening *shortening, Span moves);

bool tasks_are_proving(const Shortening *shortening);
bool tasks_have_solution(Shortening *shortening);
/* Whether it is proved that no solution has fewer pushes than the best. With most_pushes and no
 * solution within it, whether it is proved that there is none. */
bool tasks_settled_pushes(Shortening *shortening);
/* How much of the time or of the effort is used up, whichever is more. */
int tasks_percent_used(Shortening *shortening);

#endif
