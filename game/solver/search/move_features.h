/* How a feature-space search judges positions. */
#ifndef SOLVER_SEARCH_MOVE_FEATURES_H
#define SOLVER_SEARCH_MOVE_FEATURES_H

#include <stdbool.h>
#include <stdint.h>

/* Less is better in each. */
typedef enum Feature {
    UNPACKED, /* phases of the plan still to come; with no plan, boxes off the target */
    REGIONS,  /* that the boxes part the floor into */
    CUTS,     /* ways round that boxes block */
    DOOMED,   /* boxes that the coming phases will cut off */
    HOTSPOTS, /* boxes that keep others from goals */
    DISTANCE, /* the cost of the cheapest assignment to the target */
    CROWDING, /* how near the boxes are to the goals */
    CONTACTS, /* pairs of boxes side by side */
    FEATURE_COUNT
} Feature;

/* Each advisor names at most one move. There is one for each feature, numbered like it, which
 * names the best move that improves the feature; and there are these. */
typedef enum Advisor {
    ADVISE_BEST = FEATURE_COUNT, /* the best move, if it improves the score */
    ADVISE_OPENER,               /* clears the way to the next square of the plan */
    ADVISE_UNBLOCKER,            /* clears the way out of the doomed squares */
    ADVISE_EXPLORER              /* lets the player at a new side of a box */
} Advisor;

#define BIT(number) (1U << (number))

/* A score is the weighted sum of the features. */
typedef uint64_t FeatureWeights[FEATURE_COUNT];

typedef struct Tactic {
    const uint64_t *weights;
    unsigned cells;    /* the features that name a cell, as bits */
    unsigned advisors; /* as bits; their moves weigh nothing */
    int plain_weight;  /* of any other move */
    int novel_weight;  /* or this, if it is less and the move is novel */
    bool single_steps; /* in place of macro moves */
    bool rough;        /* see assignment_detours; running dry then proves nothing */
} Tactic;

#endif
