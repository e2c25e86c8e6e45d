/* Writes JSON, and keeps track of the commas. */
#ifndef TEXT_JSON_H
#define TEXT_JSON_H

#include "base/buffer.h"

/* Start from {out}. The buffer may be emptied between calls, to send a long report in pieces. */
typedef struct Json {
    Buffer *out;
    bool after_value;
    const char *line_start; /* the indentation, if a new line is to begin */
} Json;

/* Each adds a member of an object or, with a NULL name, an element of an array. */

/* `bracket` is '{' or '['. */
void json_open(Json *json, const char *name, char bracket);
/* Any bytes. Each line of them is made printable. */
void json_text(Json *json, const char *name, Span text);
void json_number(Json *json, const char *name, uint64_t number);
void json_bool(Json *json, const char *name, bool value);
/* These two write null in place of an empty text, or of 0. */
void json_text_or_null(Json *json, const char *name, const char *text);
void json_number_or_null(Json *json, const char *name, uint64_t number);
/* A value that is JSON already. */
void json_raw(Json *json, const char *name, const char *value);

/* Adds closing brackets, and a line end if the text has one. */
void json_close(Json *json, const char *brackets);
/* Puts what comes next on a new line. */
void json_break(Json *json, const char *indentation);

#endif
