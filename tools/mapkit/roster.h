/* Players' names: when two are the same, and the teacher's list of them. */
#ifndef MAPKIT_ROSTER_H
#define MAPKIT_ROSTER_H

#include "text/command_line.h"

/* Adds what is compared of a name. It leaves out case, spacing, whether '_' stands for a space, and
 * whether a letter with a mark is one character or two. */
void name_add_key(Buffer *key, Span name);
int name_compare(Span a, Span b);

typedef struct RosterName {
    Buffer name, key;
    size_t entrant; /* from 1; 0 while they have handed in nothing */
} RosterName;

/* Start from {0}. */
typedef struct Roster {
    RosterName *names; /* in the file's order */
    size_t count, capacity;
    RosterName **by_key;
} Roster;

/* Reads the file of --roster, if that is given. Free the roster whatever this returns. */
bool roster_read(Roster *roster, const CommandLine *line, Error *error);
void roster_free(Roster *roster);

/* Both return NULL if there is none. The second finds the longest name that is a run of whole words
 * in the key, as in "week 3 - ann lee"; and none if two are equally long. */
const RosterName *roster_find(const Roster *roster, Span key);
const RosterName *roster_find_within(const Roster *roster, Span key);

#endif
