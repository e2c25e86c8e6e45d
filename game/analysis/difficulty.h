/* How hard a level is likely to be for a person: an estimate, not tested on people here.
 *
 * Jarušek and Pelánek ("Difficulty Rating of Sokoban Puzzle", 2010) found that solving time follows
 * how often a solution must change box, and how badly it splits into independent parts; it follows
 * the length far less, and the size of the search not at all. A level is about as hard as its
 * hardest part, so the others only add their logarithm. The measure is the greatest, for any part,
 * of
 *
 *     boxes + 3 * returns + interleaving + 2 * log2(pushes * parts), rounded down
 *
 * in a solution with few changes of box: the very fewest on a small level, else the solver's with
 * its box moves joined. It is worked out on the level's canonical form, in integers and within
 * counts of work, so it is the same on every machine and for all equal levels.
 * docs/difficulty.md tells how the weights were chosen. */
#ifndef ANALYSIS_DIFFICULTY_H
#define ANALYSIS_DIFFICULTY_H

#include "analysis/solution_parts.h"
#include "solver/solver.h"

/* All zero when it is not known. */
typedef struct Difficulty {
    bool known; /* the level is solvable, and the limits allowed the measure */
    int value;  /* from 1 */
    int parts;
    SolutionPart hardest;
    /* The boxes are split into two halves, and their moves put in the order that changes between
     * the halves least often. This is how often, less the one change that there must be. It is 0
     * when one half can be finished before the other is begun. */
    int interleaving;
} Difficulty;

enum { DIFFICULTY_USUAL_EFFORT = 20000000 }; /* about twenty seconds */

/* `board` is a valid level. Of `limits` only `seconds`, `effort_limit` and `cancel` count, and they
 * decide only whether the measure is known, never its value. NULL allows the usual effort.
 * A small level takes some milliseconds. */
Difficulty difficulty_measure(const Board *board, const SolveOptions *limits);

/* No level in which so many boxes move has a lower value. */
int difficulty_least(int boxes);

/* The same measure in steps, which work as the solver's do. A measure that is finished early is not
 * known.
 */
typedef struct DifficultyMeasure DifficultyMeasure;
DifficultyMeasure *difficulty_start(const Board *board, const SolveOptions *limits);
bool difficulty_step(DifficultyMeasure *measure);
Difficulty difficulty_finish(DifficultyMeasure *measure);

#endif
