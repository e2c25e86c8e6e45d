/* Marking submissions against a pack. A solution counts only once it has cleared the pack's own
 * board; what a submission says of itself serves only to find that board. */
#ifndef MAPKIT_GRADING_H
#define MAPKIT_GRADING_H

#include "formats/read.h"
#include "pack/identity.h"
#include "rules/symmetry.h"

/* A player's best solution of one level: fewest moves, then fewest pushes. */
typedef struct Graded {
    size_t level; /* from 0 */
    Score score;
    Identity moves; /* a hash */
    bool helped;
    bool is_authors; /* the pack holds the same moves */
    size_t entrant;
    /* After ranking_make, all that have the same moves, this one among them. */
    struct Graded *const *same;
    size_t same_count;
} Graded;

typedef struct Entrant {
    const char *path;
    Span name;
    Graded *solved; /* by rising level */
    size_t solved_count;
    size_t capacity;
    uint64_t moves;
    uint64_t pushes;
    size_t wrong;   /* solutions that do not clear their level */
    size_t foreign; /* solutions of levels that the pack lacks */
    size_t rank;    /* from 1; equal results share one */
} Entrant;

typedef struct BoardKey {
    Identity identity;
    size_t level;
    Symmetry symmetry; /* from the level to the board that was hashed */
} BoardKey;

typedef struct Grading {
    const Collection *levels;
    Entrant *entrants;
    size_t count;
    size_t capacity;
    BoardKey *by_board; /* both sorted */
    BoardKey *by_form;
    Graded **by_moves;
} Grading;

/* Call grading_free whatever this returns. */
bool grading_begin(Grading *grading, const Collection *levels, Error *error);
/* Adds the player whose file the options name. One that cannot be read adds nothing. */
bool grading_add(Grading *grading, const ReadOptions *options, Error *error);
void grading_free(Grading *grading);

/* ---- ranking.c ---- */

/* Gives the entrants names that differ, puts them in the order of their ranks (most levels, then
 * fewest moves, then fewest pushes), and finds the solutions that are identical. */
bool ranking_make(Grading *grading, Error *error);

#endif
