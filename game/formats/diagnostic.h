/* Faults in a file, reported in the style of a compiler. */
#ifndef FORMATS_DIAGNOSTIC_H
#define FORMATS_DIAGNOSTIC_H

#include "text/message.h"

#include <stdio.h>

typedef struct FilePlace {
    size_t line;   /* from 1 */
    size_t column; /* in characters, from 1 */
    Span excerpt;  /* shown with a caret, unless it is empty */
    size_t caret;  /* in bytes of the excerpt */
} FilePlace;

typedef struct Diagnostic {
    const char *file;
    FilePlace place;
    MessageId kind; /* MSG_ERROR or MSG_WARNING */
    size_t stage;   /* from 1; 0 if the fault lies in none */
    Span title;
    const Message *message;
    Language language; /* the one to tell it in */
} Diagnostic;

/* Where a reader's diagnostics go; {0} is nowhere. A diagnostic lasts only for the call, which
 * returns false if memory ran out. */
typedef struct DiagnosticSink {
    bool (*take)(void *context, const Diagnostic *diagnostic);
    void *context;
} DiagnosticSink;

/* Adds each to `out`, as diagnostic_add does without colour. */
DiagnosticSink diagnostics_to_buffer(Buffer *out);

/* The byte at `offset` in a whole line of a file. */
FilePlace place_in_line(size_t number, Span line, size_t offset);

/* Adds "FILE:LINE:COLUMN: error: ...", and its excerpt. Returns false when memory runs out. */
bool diagnostic_add(Buffer *out, const Diagnostic *diagnostic, bool coloured);
/* Adds "Stage 3", or "Stage 3 (its title)". */
void stage_add_name(Buffer *out, size_t number, Span title);

#endif
