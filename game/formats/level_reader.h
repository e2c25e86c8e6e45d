/* The options for reading a level file, and the state that the readers of all formats share. */
#ifndef FORMATS_LEVEL_READER_H
#define FORMATS_LEVEL_READER_H

#include "formats/diagnostic.h"
#include "formats/run_length.h"
#include "levels/collection.h"
#include "levels/level_builder.h"

/* Looks at each valid level. Returns true, with a square and a message that takes no arguments,
 * to have a warning given. */
typedef bool ExtraCheck(const Board *board, Square *square, MessageId *message);

typedef struct ReadOptions {
    const char *name;       /* of the file, for messages */
    const char *encoding;   /* an iconv name, or NULL if the user gave none */
    DiagnosticSink faults;  /* takes each fault; reading itself prints nothing */
    bool warn;              /* tell warnings too */
    bool skip_invalid;      /* an invalid level is then a warning, and is left out */
    ExtraCheck *inspect;    /* may be NULL */
    bool is_one_of_several; /* files, so `encoding` may be meant for the others */
    bool may_skip_all;      /* the collection may then come out empty */
    bool may_be_other;      /* than a level file; if it has no level, no fault is told */
    bool keep_wrong;        /* moves that are called a solution stay one, though they fail */
} ReadOptions;

typedef enum PartKind {
    PART_BOARD, /* in SLC, the whole level */
    PART_TITLE,
    PART_AUTHOR,
    PART_NOTE,
    PART_PAR,
    PART_SOLUTION, /* with its label and its notes */
    PART_SNAPSHOT,
    PART_EDGE /* empty; at both ends of a level in text */
} PartKind;

/* Where a part of a level stands, for a document (document_parts.h). */
typedef struct LevelPart {
    PartKind role;
    Span text;
    Span value; /* a title or an author, within `text` */
    Span raw;
} LevelPart;

typedef struct LevelParts {
    LevelPart *items;
    size_t count;
    size_t capacity;
} LevelParts;

struct Grid;

typedef struct LevelReader {
    const ReadOptions *options;
    Collection *collection;
    Error *error;
    LevelBuilder header;
    size_t levels; /* met so far: those in the collection, the invalid ones, and two open at most */
    size_t invalid;
    size_t expanded;    /* bytes made so far from run lengths and short rows */
    bool total_checked; /* what the whole file expands to has been measured */
    bool stopped;       /* nothing more is read or told, and `error` says why */
    bool may_be_empty;  /* a file with no level is no fault */

    /* For a document; else NULL. Every level, valid or not, then goes to `keep` and not into the
     * collection. It returns false when memory runs out. */
    LevelParts *parts;
    bool (*keep)(void *keeper, const struct Grid *grid, const LevelBuilder *level);
    void *keeper;
} LevelReader;

typedef enum Severity {
    SEVERITY_WARNING,
    SEVERITY_INVALID, /* the level is left out */
    SEVERITY_FATAL    /* the reading ends */
} Severity;

/* `level` is the one that the fault lies in, or NULL. */
void reader_tell(LevelReader *reader, Severity severity, const LevelBuilder *level, FilePlace place,
                 const Message *message);
/* Stops the reading with an error that has no line and column. */
void reader_fail(LevelReader *reader, const Message *message);

/* Empties `builder` for the next level and numbers it. Stops at the limit. */
void reader_begin_level(LevelReader *reader, LevelBuilder *builder, FilePlace place);
/* Adds the part from `start` to `end`, if this is a document. */
void reader_add_part(LevelReader *reader, PartKind role, const char *start, const char *end,
                     Span value);
/* Gives the header's text to the collection, and frees the rest of it. */
void reader_move_header(LevelReader *reader);
/* Counts bytes about to be made, and stops at the limit. Returns whether to go on. */
bool reader_spend(LevelReader *reader, size_t bytes);
/* Stops if `allocated` is false. Returns whether to go on. */
bool reader_allocated(LevelReader *reader, bool allocated);

/* ---- move_reader.c: moves are played as they are read, to tell solutions from snapshots ---- */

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
/* Returns a solution if the moves clear the level, a snapshot if they are legal, and otherwise no
 * moves. Moves that are `claimed` to be a solution and are not get a warning, and no result unless
 * the options keep them. */
Solution move_reader_end(MoveReader *reading, bool claimed, FilePlace place);

#endif
