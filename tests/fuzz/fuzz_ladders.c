#include "fuzz/fuzz.h"

#include "ladders/course.h"
#include "text/utf8.h"

#include <stdlib.h>

enum { SQUARES = 100, FACES = 6 };

static bool count_fault(void *context, const Diagnostic *fault)
{
    Error error = {0};
    message_store(&error, fault->message);
    if (!fault->place.line || !fault->place.column || !utf8_is_valid(span_of(error.text)))
        abort();
    ++*(size_t *)context;
    return true;
}

static void check_route(const Course *course)
{
    Throws route;
    if (!course_solve(course, FACES, &route))
        abort();
    int32_t square = 1;
    for (int32_t i = 0; i < route.length; i++) {
        square = course_rest(course, square + route.throws[i]);
        if (route.throws[i] < 1 || route.throws[i] > FACES || course->links[square])
            abort();
    }
    if (route.length != NO_ROUTE && square != SQUARES)
        abort();
    free(route.throws);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Course course;
    if (!course_init(&course, SQUARES))
        abort();
    size_t faults = 0;
    Span text = {(const char *)data, size};
    if ((course_read(&course, text, (DiagnosticSink){count_fault, &faults}) == COURSE_READ) !=
        !faults)
        abort();
    if (!faults)
        check_route(&course);
    course_free(&course);
    return 0;
}
