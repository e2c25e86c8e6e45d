/* Moves from a file, played as they arrive to see whether they are a solution or a snapshot. */
#ifndef FORMATS_MOVE_READER_H
#define FORMATS_MOVE_READER_H

#include "formats/level_reader.h"
#include "formats/run_length.h"

typedef struct MoveReader {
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
} MoveReader;

/* Empties `moves`, which receives them. Must be followed by move_reader_end. */
void move_reader_begin(MoveReader *reading, LevelReader *reader, const LevelBuilder *level,
                       const Board *start, Buffer *moves);
/* Takes a line of moves. Passing a limit stops the reader, with a fault at `place`. */
void move_reader_add(MoveReader *reading, Span moves, FilePlace place);
/* Gives the solution; or else, if the moves are legal, the snapshot; or else no moves. What is
 * `claimed` to be a solution and is none gets a warning at `place`, and is no snapshot. */
Solution move_reader_end(MoveReader *reading, bool claimed, FilePlace place);

#endif
