/* Sketches for the solver's tests. */
#ifndef SUPPORT_SOLVER_LEVELS_H
#define SUPPORT_SOLVER_LEVELS_H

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
