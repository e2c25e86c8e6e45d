/* A board of snakes and ladders, and the quickest way over it. */
#ifndef LADDERS_COURSE_H
#define LADDERS_COURSE_H

#include "formats/diagnostic.h"

enum { COURSE_MAX_SQUARES = 10000000, NO_ROUTE = -1 };

typedef struct Course {
    int32_t squares; /* numbered from 1 */
    int32_t *links;  /* by square: where its ladder or snake ends, or 0 */
} Course;

/* With no links yet. False when memory runs out. */
bool course_init(Course *course, int32_t squares);
void course_free(Course *course);

/* Where a piece that lands on `square` comes to rest. */
static inline int32_t course_rest(const Course *course, int32_t square)
{
    return course->links[square] ? course->links[square] : square;
}

typedef struct Throws {
    int32_t length; /* or NO_ROUTE */
    int32_t *throws;
} Throws;

/* Finds the fewest throws from the first square to the last, in time linear in the squares
 * whatever the die. False when memory runs out. The caller frees `throws`. */
bool course_solve(const Course *course, int32_t faces, Throws *route);

/* ---- reader.c: the counts N and M, then N ladders and M snakes as FROM TO ---- */

typedef enum CourseRead { COURSE_READ, COURSE_FAULTY, COURSE_NO_MEMORY } CourseRead;

/* Puts the links of a UTF-8 text on an empty course. Reports every fault, in the text's order, with
 * no file name or language. */
CourseRead course_read(Course *course, Span text, DiagnosticSink sink);

#endif
