/* Moves from a file, played as they arrive to see whether they are a solution or a snapshot. */
#ifndef FORMATS_ATTEMPT_H
#define FORMATS_ATTEMPT_H

#include "formats/reader.h"
#include "formats/runs.h"

typedef struct Attempt {
    LevelReader *reader;
    const LevelBuilder *level;
    Board board;
    Runs runs;     /* into the caller's buffer */
    size_t marker; /* the moves before a '*', or SIZE_MAX */
    size_t played;
    bool reverse; /* they start with a jump, and are not played */
    bool malformed;
    bool blocked;
    bool cleared;
} Attempt;

/* Empties `moves`, which receives them. Must be followed by attempt_end. */
void attempt_begin(Attempt *attempt, LevelReader *reader, const LevelBuilder *level,
                   const Board *start, Buffer *moves);
/* Takes a line of moves. Passing a limit stops the reader, with a fault at `place`. */
void attempt_add(Attempt *attempt, Span moves, FilePlace place);
/* Gives the solution; or else, if the moves are legal, the snapshot; or else no moves. What is
 * `claimed` to be a solution and is none gets a warning at `place`, and is no snapshot. */
Solution attempt_end(Attempt *attempt, bool claimed, FilePlace place);

#endif
