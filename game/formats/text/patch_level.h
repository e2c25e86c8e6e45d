/* Writing one level of a document in text, so that only the lines of what changed are touched. */
#ifndef FORMATS_TEXT_PATCH_LEVEL_H
#define FORMATS_TEXT_PATCH_LEVEL_H

#include "formats/document_parts.h"

/* The next content of a document's file. */
typedef struct PatchOutput {
    const Document *document;
    Buffer *bytes;
    Buffer fresh; /* UTF-8 with '\n', that is yet to be encoded */
    const char *newline;
    TextFile conventions; /* to write by */
    bool unencodable;     /* the file's encoding lacked a character */
} PatchOutput;

/* Encodes what is fresh, and then adds bytes of the old file. */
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
    bool spelt_out; /* all its text is written anew, in the form that is least open to doubt */
} LevelPatch;

void patch_level(PatchOutput *out, const LevelPatch *patch);

#endif
