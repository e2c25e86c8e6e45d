/* Writing a document out again with some levels changed, and every other byte as it was. */
#ifndef FORMATS_REWRITE_H
#define FORMATS_REWRITE_H

#include "formats/document.h"

#define NEW_LEVEL SIZE_MAX

/* One level of the file to be. */
typedef struct LevelToWrite {
    size_t origin;      /* its index in the document, or NEW_LEVEL */
    const Board *board; /* any board, even a blank one; NULL keeps the origin's */
    const Level *level; /* NULL keeps the origin's text; its solutions must clear the board */
} LevelToWrite;

/* Adds the file to `out`: these levels in this order, with the document's header, encoding and line
 * ends. Within a level only the lines of what differs are touched. Fails if the encoding lacks a
 * character, or if the result would not read back as what was asked for. */
bool document_rewrite(const Document *document, const LevelToWrite *to_write, size_t count,
                      Buffer *out, Error *error);

/* One level of the file to be: the end of `file`, from `start` on. In these bytes and in those that
 * document_level_bytes gives, ASCII is itself, whatever the file's encoding. */
typedef struct LevelBytes {
    size_t index; /* of its revision */
    Buffer *file;
    size_t start;
    const char *newline;
    Format format;
} LevelBytes;

typedef struct CommentEditor {
    void (*edit)(const LevelBytes *level, const void *context);
    const void *context;
} CommentEditor;

/* The same for a caller that keeps comments of its own, and may change them in each level. */
bool document_rewrite_commented(const Document *document, const LevelToWrite *to_write,
                                size_t count, CommentEditor comments, Buffer *out, Error *error);
/* A level as the document has it, with its comments. */
Span document_level_bytes(const Document *document, size_t index);

#endif
