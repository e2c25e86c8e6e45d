/* Quiet sounds for a view's cues, made in code. */
#ifndef ART_TUNES_H
#define ART_TUNES_H

#include <stddef.h>
#include <stdint.h>

enum { TUNE_RATE = 44100 }; /* samples a second, in one channel */

typedef struct Tune {
    float *samples; /* the caller frees them */
    size_t count;
} Tune;

/* Of the most important cue. It has no samples if there is none, or no memory. */
Tune tune_for(uint32_t cues);

#endif
