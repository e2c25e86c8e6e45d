/* All that the solver can tell an author about one level. Each finding is proved, or else marked
 * as not known. */
#ifndef ANALYSIS_FINDINGS_H
#define ANALYSIS_FINDINGS_H

#include "analysis/difficulty.h"

/* Bits of a square's findings. */
enum {
    FOUND_SPARE = 1, /* floor that can be walled, alone, and leave the fewest pushes the same */
    FOUND_MAYBE_SPARE = 2, /* floor of which that is not known */
    FOUND_IDLE = 4,        /* a box that some solution, of whatever length, never moves */
    FOUND_MAYBE_IDLE = 8,
    FOUND_ON_PATH = 16 /* the solution pushes a box from or to it */
};

typedef struct Findings {
    Verdict verdict;
    SolveLimit limit; /* why the verdict is unknown */

    /* All that follows is zero unless the level is solved. */
    Buffer moves; /* the best solution found, by pushes and then by moves */
    Score score;
    bool optimal; /* its pushes are proved fewest */
    Score own;    /* of the best of the level's own solutions, if it has any */
    Difficulty difficulty;
    uint8_t *squares; /* FOUND_* for each */
    int square_count;
} Findings;

typedef struct FindingsRequest {
    const Board *board; /* a valid level */
    Span solutions;     /* its own, as a Level has them. They are replayed, not believed. */
    Span guess;         /* LURD letters that may solve it, such as its solution before an edit */
    double seconds;     /* for everything; 0 for no limit */
    const atomic_bool *cancel; /* may be NULL */
} FindingsRequest;

/* An analysis in progress. It starts no threads. What memory does not allow stays unknown. */
typedef struct Analysis Analysis;

/* Copies what it needs, but `cancel` must last. The time limit runs from now. NULL when memory runs
 * out, which the next four accept. */
Analysis *findings_start(const FindingsRequest *request);
/* Does a few milliseconds of work, and returns true when the analysis is over. */
bool findings_step(Analysis *analysis);
/* 0 until there is a verdict, or a reason why there is none. It grows whenever more is known. */
unsigned findings_version(const Analysis *analysis);
/* They belong to the analysis, and last until its next step. */
const Findings *findings_so_far(const Analysis *analysis);
/* Frees the analysis, cancelling it if it is not over. The caller frees the findings. */
Findings findings_finish(Analysis *analysis);
/* Starts an analysis, steps it to its end and finishes it. */
Findings findings_gather(const FindingsRequest *request);

/* False when memory runs out, and then the copy knows nothing. */
bool findings_copy(Findings *copy, const Findings *findings);
void findings_free(Findings *findings);

/* The number of squares that have one of `bits`. */
int findings_count(const Findings *findings, unsigned bits);
/* Whether a shorter solution than the level's own was found. */
bool findings_show_shortcut(const Findings *findings);

#endif
