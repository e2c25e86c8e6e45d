/* One attempt at a level of any style, aimed at a band of difficulty if there is one. */
#ifndef GENERATOR_COMMISSION_H
#define GENERATOR_COMMISSION_H

#include "generator/candidate.h"

/* Values of difficulty_measure, both ends included. {0} asks for none. */
typedef struct Band {
    int least;
    int most;
} Band;

static inline int band_middle(Band band)
{
    return (band.least + band.most) / 2;
}

/* As designer_run. Without a band it rests on nothing outside the generator. With one it is stumped
 * unless the level lies within, and `nearest` then holds the nearest difficulty that was met. */
DesignResult commission_run(AttemptOptions options, Band band, Candidate *candidate,
                            uint64_t *spent, int *nearest);

#endif
