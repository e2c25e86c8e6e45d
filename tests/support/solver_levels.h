/* Sketches and a shorthand for the solver's tests. */
#ifndef SUPPORT_SOLVER_LEVELS_H
#define SUPPORT_SOLVER_LEVELS_H

#include "solver/solver.h"

static inline SolveResult solver_shorten(const Board *board, const Span *solutions, size_t count,
                                         const SolveOptions *options)
{
    Search *search = solver_start_shortening(board, solutions, count, options);
    while (!solver_step(search))
        continue;
    return solver_finish(search);
}

#define EASY_LEVEL "@$ ."
#define LOST_LEVEL " $ $.|  @  |  .  "

/* Too much for the exact search, but quick for the others. */
#define ROOMY_LEVEL                                                                                \
    "@        #     |"                                                                             \
    " $ $ $ $ #  ...|"                                                                             \
    "  $ $ $     ...|"                                                                             \
    " $ $ $ $ #  ...|"                                                                             \
    "   # $   #  ...|"                                                                             \
    "         #     "

/* A knot that takes every strategy a while. */
#define TANGLED_LEVEL                                                                              \
    "@                |"                                                                           \
    " .$.$.$.$.$.$.$. |"                                                                           \
    " $.$.$.$.$.$.$.$ |"                                                                           \
    " .$.$.$.$.$.$.$. |"                                                                           \
    " $.$.$.$.$.$.$.$ |"                                                                           \
    "                 "

#endif
