/* Marking a class's work against a pack, in four steps:
 *
 *  1. Each file that was handed in is read, and its solutions are replayed
 *     (hand_ins.c, claimed_solutions.c).
 *     A solution counts only once it has cleared the pack's own board. What a file says of itself
 *     serves only to find that board.
 *  2. The files are given to players (players.c).
 *  3. The players are ranked (ranking.c).
 *  4. Solutions with the same pushes are found (copies.c).
 *
 * Running out of memory at any step sets `boards.failed`, which ends the run. */
#ifndef MAPKIT_GRADING_H
#define MAPKIT_GRADING_H

#include "cli/progress_line.h"
#include "levels/level_boards.h"
#include "pack/export_stamp.h"
#include "pack/open.h"
#include "roster.h"
#include "rules/symmetry.h"

/* What copies.c compares of a solution. */
typedef struct PushPrint {
    uint64_t hash;
    uint32_t pushes, box_changes;
} PushPrint;

/* The last two are not counted. */
typedef enum GradedKind { GRADED_SOLVED, GRADED_WRONG, GRADED_FOREIGN } GradedKind;

/* Everybody may have copied one solution, and a report must not grow with their square. */
enum { MOST_TWINS_NAMED = 5 };

/* One solution that was handed in. */
typedef struct Graded {
    GradedKind kind;
    size_t number; /* of the level, from 1. If it is foreign, the player's number for it, or 0 */
    size_t hand_in, entrant;
    Score score;
    uint32_t checksum; /* of the moves */
    size_t moves_at;   /* in Grading.moves */
    PushPrint print;
    bool helped, late;

    /* These are set on a player's best solution of a level, and speak for all of them. */
    bool is_authors;     /* the pack holds the same pushes */
    uint32_t twin_count; /* other players who have them; it stops at one more than are named */
    uint32_t twins[MOST_TWINS_NAMED];
    struct Graded *const *same; /* for copies.c: one of each player's with those pushes */
    size_t same_count;
} Graded;

/* One file that could be graded. */
typedef struct HandIn {
    Buffer path;       /* an archive counts as a folder */
    size_t operand;    /* the one that it is, or lies in */
    Buffer player;     /* as the file says, or empty */
    Buffer other_pack; /* the name that it gives, if that is not this pack's */
    uint32_t edition;
    int64_t time;
    size_t only_level; /* if it is a level file with just one of the pack's, its number */
    size_t entrant;
} HandIn;

/* A file that could not be graded. */
typedef struct UnreadFile {
    Buffer path;
    Buffer cause; /* empty if it is neither a submission nor a level file */
} UnreadFile;

typedef struct Entrant {
    Buffer name;
    size_t roster_place; /* from 1; 0 if not on it */
    HandIn **files;
    size_t file_count;
    const HandIn *latest;
    Graded *solutions; /* by kind, then by level, the best first */
    size_t solution_count;
    size_t solved, wrong, foreign;
    uint64_t moves, pushes;
    size_t rank; /* from 1; equal results share one */
} Entrant;

typedef struct BoardKey {
    Identity identity;
    size_t level;
    Symmetry symmetry; /* from the level to the board that was hashed */
} BoardKey;

typedef struct BoardKeys {
    BoardKey *items; /* sorted */
    size_t count, capacity;
} BoardKeys;

/* Set the first six, and the rest to 0. */
typedef struct Grading {
    const CommandLine *line;
    const Pack *pack;
    LevelBoards boards;
    ProgressLine progress;
    int64_t due;      /* 0 if nothing is late */
    bool keeps_moves; /* for the page */

    Roster roster;
    bool *is_graded; /* by level: whether --levels has it */
    size_t graded_count;
    BoardKeys exact;    /* the levels as they stand */
    BoardKeys alike;    /* turned, mirrored, or without their decoration; made when first needed */
    size_t *claimed_by; /* by level: the last hand-in that has its board, counted from 1 */

    HandIn *hand_ins;
    size_t hand_in_count, hand_in_capacity;
    UnreadFile *unread;
    size_t unread_count, unread_capacity;
    Graded *solutions;
    size_t solution_count, solution_capacity;
    Buffer moves;

    Entrant *entrants;
    size_t entrant_count;
    HandIn **by_entrant;
} Grading;

/* Returns `allocated`. */
static inline bool grading_allocated(Grading *grading, bool allocated)
{
    if (!allocated && !grading->boards.failed) {
        grading->boards.failed = true;
        error_set(grading->boards.error, MSG_NO_MEMORY);
    }
    return allocated;
}

static inline int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

/* ---- claimed_solutions.c: replaying what a file says is a solution ---- */

void claims_begin(Grading *grading);
/* Both grade for the last of the hand-ins. */
struct Submission;
void claims_of_submission(Grading *grading, const struct Submission *submission);
void claims_of_levels(Grading *grading, const Collection *theirs);

/* ---- hand_ins.c ---- */

/* Reads a file, or each in a folder or an archive. Tells of those that cannot be graded. */
void hand_ins_read(Grading *grading, size_t operand);

/* ---- players.c ---- */

/* Makes the entrants, with names that differ, and gives each hand-in to one. */
void players_find(Grading *grading);

/* ---- ranking.c ---- */

/* Puts the entrants in the order of their ranks: most levels, then fewest moves, then fewest
 * pushes. */
void ranking_make(Grading *grading);
/* A player's best solution of each level in turn, and then NULL. Start from NULL. */
Graded *entrant_next_best(const Entrant *entrant, const Graded *last);
/* NULL if they have not solved the level of that number. */
Graded *entrant_best(const Entrant *entrant, size_t number);

/* ---- copies.c ---- */

/* The case of the moves must be right. False when memory runs out. */
bool push_print(PushPrint *print, Span moves);
void copies_find(Grading *grading);

#endif
