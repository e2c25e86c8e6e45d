/* The inside of a Document, which knows where each part of each level stands in the file.
 *
 * The file is held twice: `raw` is its bytes (converted to UTF-8 only from UTF-16 or UTF-32), and
 * `text` is what the reader saw. A part is the same whole lines, or the same XML element, in both.
 * Parts are in file order and do not overlap. A level's bytes run from its first part to its last.
 * The gap between two levels holds nothing that belongs to either. */
#ifndef FORMATS_DOCUMENT_PARTS_H
#define FORMATS_DOCUMENT_PARTS_H

#include "formats/encoding.h"
#include "formats/level_reader.h"
#include "formats/text/line.h"

typedef struct DocumentLevel {
    LevelBuilder builder;
    Board board;
    Buffer fault;
    bool flawed;    /* the board's text has a fault that its cells do not show */
    bool patchable; /* each row is one line, so `top` and `left` locate the squares */
    size_t top;
    size_t left;
    size_t first_part;
    size_t end_part;
} DocumentLevel;

typedef struct Document {
    Buffer name;
    Buffer given; /* the encoding that the user named, if any */
    Buffer raw;
    Buffer text;
    const char *wide; /* the name of the file's encoding if it is UTF-16 or UTF-32 */
    Decoding decoding;
    Buffer unreadable; /* as a collection's */
    Format format;
    TextFile conventions;
    size_t body_start; /* in `raw`: the end of the header, where the first level is or would be */
    LevelParts parts;
    DocumentLevel *levels;
    size_t count;
    size_t capacity;
} Document;

/* ---- text/patch_level.c: writes one level, and touches only the lines that changed ---- */

/* The next content of a document's file. */
typedef struct PatchOutput {
    const Document *document;
    Buffer *bytes;
    Buffer fresh;                        /* UTF-8 with '\n', that is yet to be encoded */
    char newline[sizeof "\r\r\n\r\r\n"]; /* the file's; twice if it is double spaced */
    TextFile conventions;                /* to write by */
    bool unencodable;                    /* the file's encoding lacked a character */
} PatchOutput;

/* Encodes `fresh` into the output, and then adds `raw`, which is bytes of the old file. */
void patch_copy(PatchOutput *out, Span raw);
/* Ends the last line if it is not ended. */
void patch_end_line(PatchOutput *out);

typedef struct LevelPatch {
    const DocumentLevel *origin; /* NULL for a new level */
    size_t number;
    Level level; /* clean */
    const Board *board;
    bool valid;
    bool redrawn;   /* the board is not the origin's */
    bool marked;    /* an invalid board is announced as unfinished */
    bool spelt_out; /* all its text is written anew, in the most explicit form */
} LevelPatch;

void patch_level(PatchOutput *out, const LevelPatch *patch);

/* ---- set_aside.c ---- */

/* Replaces the solutions set aside by the level that has just been written, from `start` on. */
void set_aside_write(const PatchOutput *out, size_t start, Span solutions);

#endif
