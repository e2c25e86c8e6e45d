/* Faults in a file, told as a compiler tells them. */
#ifndef FORMATS_DIAGNOSTIC_H
#define FORMATS_DIAGNOSTIC_H

#include "text/message.h"

#include <stdio.h>

typedef struct Place {
    size_t line;   /* from 1 */
    size_t column; /* in characters, from 1 */
    Span excerpt;  /* shown with a caret, unless it is empty */
    size_t caret;  /* in bytes of the excerpt */
} Place;

typedef struct Diagnostic {
    const char *file;
    Place place;
    MessageId kind; /* MSG_ERROR or MSG_WARNING */
    size_t stage;   /* from 1; 0 if the fault lies in none */
    Span title;
    const Message *message;
} Diagnostic;

/* The byte at `offset` in a whole line of a file. */
Place place_in_line(size_t number, Span line, size_t offset);

/* Returns false when memory runs out. */
bool diagnostic_print(const Diagnostic *diagnostic, FILE *stream, Language language);
/* Adds "Stage 3", or "Stage 3 (its title)". */
void stage_add_name(Buffer *out, size_t number, Span title);

#endif
