/* Shortens the solutions of one level, or proves one the shortest. Tasks take turns, by a count of
 * work, to close in on the shortest solution from both sides:
 *
 *     from above   TASK_SOLVE         the solver's own first solution
 *                  TASK_ASSEMBLE      solutions built to waste few pushes
 *                  TASK_LOCAL_SEARCH  shortcuts in the best solutions; helpers do only this
 *     from below   TASK_BOUND         a lower bound on the pushes
 *     both         TASK_ASTAR         settles a small level alone, before the rest is set up
 *
 * The pushes are proved the fewest when the two sides meet. Only A* can prove fewest moves. */
#ifndef SOLVER_OPTIMIZE_SHORTENING_H
#define SOLVER_OPTIMIZE_SHORTENING_H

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

/* Starts the clock. With a goal or `most_pushes` in the options it looks for a proof. Otherwise it
 * shortens the `given` solutions, one to a line, whose case is right. With `solve` it also has the
 * solver look for a solution of its own. The board must last. NULL when memory runs out. */
Shortening *shortening_open(const Board *board, const SolveOptions *options, Span given,
                            bool solve);

/* Takes a step on the opener's thread, and returns true when the search is over. */
bool shortening_step(Shortening *shortening);
/* Searches on another thread until the search is over, and returns whether it had the memory to.
 * The search may use `memory` more bytes from now on. */
bool shortening_help(Shortening *shortening, size_t memory);
bool shortening_wants_help(Shortening *shortening);

/* These two need the helpers to have returned, which they do once `over` is set. */

/* Once the search is over, takes a step in shortening the walks of a solution that has the fewest
 * pushes. Returns true when that is done. */
bool shortening_tidy(Shortening *shortening);
/* Returns the result so far, without its seconds, and frees the search. A board that needs the
 * sparse search gives LIMIT_SIZE. */
SolveResult shortening_close(Shortening *shortening);

/* ---- tasks.c ---- */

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
