/* Reading a course: the counts N and M, then N ladders and M snakes as FROM TO. */
#ifndef LADDERS_READER_H
#define LADDERS_READER_H

#include "course.h"
#include "text/message.h"

/* Both from 1; columns count characters. */
typedef struct TextPlace {
    uint32_t line;
    uint32_t column;
} TextPlace;

typedef struct FaultSink {
    void (*report)(void *context, TextPlace place, const Message *message);
    void *context;
} FaultSink;

typedef enum CourseRead { COURSE_READ, COURSE_FAULTY, COURSE_NO_MEMORY } CourseRead;

/* Puts the links of a UTF-8 text on an empty course. Reports every fault, in the text's order. */
CourseRead course_read(Course *course, Span text, FaultSink sink);

#endif
