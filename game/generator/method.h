/* What is asked of one level, and how the attempt ends. */
#ifndef GENERATOR_METHOD_H
#define GENERATOR_METHOD_H

#include "generator/room.h"

typedef enum Style { STYLE_CLASSIC, STYLE_MINIATURE, STYLE_WAREHOUSE } Style;
/* In that order, for option_choice. */
#define STYLE_NAMES "classic|miniature|warehouse"

enum { ANY_RETURNS = 10000 };

typedef struct AttemptOptions {
    uint64_t seed;
    int width;
    int height;
    int boxes;
    uint64_t work; /* to spend, counted as Positions.work is */
    int rooms;     /* the most to try */
    Style style;
    /* Holds a level back: about how often its solution may have to take up a box again. */
    int most_returns;
    const Room *given; /* an author's walls and goals, or NULL */
    int rank;          /* how many better starts of that room to pass over */
} AttemptOptions;

typedef enum DesignResult { DESIGN_DONE, DESIGN_STUMPED, DESIGN_NO_MEMORY } DesignResult;

#endif
