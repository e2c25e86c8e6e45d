/* Everything about a level but its board. */
#ifndef LEVELS_LEVEL_H
#define LEVELS_LEVEL_H

#include "base/buffer.h"
#include "rules/replay.h"

/* The values are stored in packs. */
typedef enum Format { FORMAT_STAGE, FORMAT_XSB, FORMAT_SOK, FORMAT_SLC, FORMAT_COUNT } Format;
/* In that order, for option_choice. */
#define FORMAT_NAMES "stage|xsb|sok|slc"

enum { MAX_LEVELS = 1000000, MAX_FILE_MIB = 512, MAX_FILE_SIZE = MAX_FILE_MIB << 20 };

/* Stands in a file where a level must have a title line, and has no title. */
#define UNTITLED "(untitled)"

/* Whatever a level lacks is empty or 0. */
typedef struct Level {
    Span title;
    Span author;
    Span notes;     /* lines, with '\n' between them */
    Score par;      /* it can outlive the solutions */
    Span solution;  /* the best, as LURD letters: fewest moves, then fewest pushes */
    Span solutions; /* all of them and the snapshots, for level_next_solution */
} Level;

/* A snapshot is a saved game. Its moves are carried along unproved, and may hold SOK's '*' (the
 * present position) and brackets (jumps, in reverse play). */
typedef struct Solution {
    Span label;
    Span moves;
    Span notes;
    bool snapshot;
} Solution;

/* Takes the first solution off a copy of a level's `solutions`. False when none is left. */
bool level_next_solution(Span *solutions, Solution *solution);
/* The same, without passing over snapshots. */
bool level_next_moves(Span *solutions, Solution *solution);
/* Adds to what will be a level's `solutions`. */
void level_add_solution(Buffer *solutions, Solution solution);
/* The moves of the best of them. */
Span level_best_solution(Span solutions);

/* Whether `a` beats `b`, which is {0} if there is no score yet. */
bool score_beats(Score a, Score b);

static inline bool par_is_possible(Score par)
{
    return par.pushes > 0 && par.pushes <= par.moves && par.moves <= MAX_SOLUTION_MOVES;
}

/* From and to "12 moves, 3 pushes". `par` changes only on success. */
bool par_parse(Span text, Score *par);
void par_add(Buffer *out, Score par);

#endif
