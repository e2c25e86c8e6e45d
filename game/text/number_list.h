/* Lists of level numbers as people type them: "3", "1-5,9", "3,1-2". */
#ifndef TEXT_NUMBER_LIST_H
#define TEXT_NUMBER_LIST_H

#include "text/command_line.h"

/* From 1, both ends included. */
typedef struct NumberRange {
    size_t first, last;
} NumberRange;

/* In the order given, repeats and all. Start from {0}. */
typedef struct NumberList {
    NumberRange *ranges;
    size_t count, capacity;
    size_t highest; /* of all the numbers, to check against a collection */
} NumberList;

/* Reads all the values of an option as one list, which is empty if the option was not given or is
 * wrong. */
bool option_number_list(const CommandLine *line, const char *name, NumberList *list, Error *error);
void number_list_free(NumberList *list);

#endif
