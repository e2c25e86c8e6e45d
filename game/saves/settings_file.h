/* The settings file: lines of `name = value`. This module knows no names.
 *
 * A line that starts with # or ; is a comment, and so is a # that follows a value and a blank. A
 * value may stand in quotes, which keep its blanks and its #. A name may be repeated, and its case
 * does not matter. */
#ifndef SAVES_SETTINGS_FILE_H
#define SAVES_SETTINGS_FILE_H

#include "text/message.h"

typedef struct ConfigEntry {
    Span name;
    Span value;                       /* without its quotes */
    Span written;                     /* the value as the file has it */
    Span whole;                       /* the line, with its line end */
    size_t line, name_column, column; /* from 1; `column` is the value's */
} ConfigEntry;

/* Start from {0}. The entries are in the file's order, and last until the next change. */
typedef struct Config {
    Buffer path;
    Buffer text;
    ConfigEntry *entries;
    size_t count, capacity;
    Language language;
    Buffer faults; /* a line for each that was passed over: "PATH:LINE:COLUMN: why" */
} Config;

void config_free(Config *config);

/* Reads `path`, which must exist; or with NULL the player's own file, which need not. False, with
 * no entries, if the file as a whole cannot be used. */
bool config_read(Config *config, const char *path, Error *error);

bool config_is(const ConfigEntry *entry, const char *name);
/* The last entry of that name, or NULL. */
const ConfigEntry *config_find(const Config *config, const char *name);
/* Adds to `faults`, for the caller who finds a name or a value wrong. */
void config_reject(Config *config, size_t line, size_t column, const Message *why);

/* Gives a name these values, one a line; none removes it. The file is read again first, and all
 * else in it stays byte for byte. Neither `name` nor `values` may point into `config`. */
bool config_set_all(Config *config, const char *name, const Span *values, size_t count,
                    Error *error);
/* The same to add one more line of that name, unless one has that value already. */
bool config_add(Config *config, const char *name, Span value, Error *error);
bool config_set(Config *config, const char *name, const char *value, Error *error);

#endif
