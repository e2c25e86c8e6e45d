/* The player's solutions of each board. They are only ever added to.
 *
 *     solution BOARD UNIQUE = DATE own|helped|shortened MOVES
 *
 * BOARD names the canonical form (rules/symmetry.h), and the moves are turned to suit. So a record
 * is found again in any pack, turned, mirrored or with other walls around it. BOARD may also name
 * the board as it stands. Every solution is replayed when it is read. */
#ifndef SAVES_RECORDS_H
#define SAVES_RECORDS_H

#include "levels/collection.h"
#include "saves/store.h"

/* Only one's own solutions set records. The others show that the board was cleared. */
typedef enum SolutionSource { SOLVED_UNAIDED, SOLVED_WITH_HELP, SOLVED_SHORTENED } SolutionSource;

typedef struct StoredSolution {
    SolutionSource source;
    int64_t date;
    Score score;
    Buffer moves; /* on the level as it stands */
} StoredSolution;

typedef enum RecordKind { FEWEST_MOVES, FEWEST_PUSHES, HELPED_CLEAR, RECORD_KINDS } RecordKind;

typedef struct Record {
    StoredSolution *all; /* oldest first */
    size_t count;
    StoredSolution best[RECORD_KINDS]; /* copies that share their moves; {0} where there is none */
} Record;

Record record_read(Store *store, const Collection *levels, size_t level);
void record_free(Record *record);

/* The best solution of any kind; empty if the board was never cleared. */
Span record_solution(const Record *record);

bool record_is_solved(Store *store, const Collection *levels, size_t level);

/* Keeps a solution that betters a record, or that was shortened. Its letters must be in the right
 * case. Returns a bit for each RecordKind that it bettered. */
unsigned record_add(Store *store, const Collection *levels, size_t level, Span moves,
                    SolutionSource source);

/* Adds two words that say where a level's solutions are filed. With them, record_read_place finds
 * `all` once the board is gone. It cannot replay them, and so fills no `best`. */
void record_add_place(Store *store, const Collection *levels, size_t level, Buffer *place);
Record record_read_place(Store *store, Span place);

/* Adds a solution unchecked, under that name of a board. */
void record_merge(Store *store, Span board, Span moves, SolutionSource source, int64_t date);

#endif
