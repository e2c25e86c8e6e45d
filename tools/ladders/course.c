#include "course.h"

#include <stdlib.h>

/* What the breadth-first search knows of a square. */
typedef struct Landing {
    int32_t from;  /* where the throw that first ended here began; 0 until then */
    int32_t shown; /* what it showed */
    int32_t skip;  /* 0 until a throw lands here; then a later square to try instead */
    int32_t next;  /* the square behind this one in the queue */
} Landing;

bool course_init(Course *course, int32_t squares)
{
    *course = (Course){squares, calloc((size_t)squares + 1, sizeof *course->links)};
    return course->links != NULL;
}

void course_free(Course *course)
{
    free(course->links);
    *course = (Course){0};
}

/* The first square from `square` on that nothing has landed on. A second landing would find nothing
 * new, and skipping those squares keeps a die of many faces quick. */
static int32_t first_untried(Landing *visits, int32_t square)
{
    int32_t found = square;
    while (visits[found].skip)
        found = visits[found].skip;
    while (square != found) {
        int32_t later = visits[square].skip;
        visits[square].skip = found;
        square = later;
    }
    return found;
}

static void search(const Course *course, int32_t faces, Landing *visits)
{
    int32_t last = 1;
    visits[1].from = 1;
    for (int32_t square = 1; square; square = visits[square].next) {
        int32_t landing = first_untried(visits, square + 1);
        while (landing <= course->squares && landing - square <= faces) {
            int32_t rest = course_rest(course, landing);
            if (!visits[rest].from) {
                visits[rest].from = square;
                visits[rest].shown = landing - square;
                last = visits[last].next = rest;
            }
            visits[landing].skip = landing + 1;
            landing = first_untried(visits, landing);
        }
    }
}

static bool trace_back(const Landing *visits, int32_t finish, Throws *route)
{
    int32_t length = 0;
    for (int32_t square = finish; square != 1; square = visits[square].from)
        length++;
    route->throws = calloc((size_t)length + 1, sizeof *route->throws);
    if (!route->throws)
        return false;
    route->length = length;
    for (int32_t square = finish; square != 1; square = visits[square].from)
        route->throws[--length] = visits[square].shown;
    return true;
}

bool course_solve(const Course *course, int32_t faces, Throws *route)
{
    *route = (Throws){.length = NO_ROUTE};
    Landing *visits = calloc((size_t)course->squares + 2, sizeof *visits);
    if (!visits)
        return false;
    search(course, faces, visits);
    bool done = !visits[course->squares].from || trace_back(visits, course->squares, route);
    free(visits);
    return done;
}
