#include "unit/unit.h"

#include "base/array.h"
#include "base/random.h"
#include "ladders/course.h"

#include <stdlib.h>

enum { MOST_SQUARES = 60 };

static bool note_fault(void *context, const Diagnostic *fault)
{
    buffer_printf(context, "%zu:%zu ", fault->place.line, fault->place.column);
    message_format(context, LANGUAGE_ENGLISH, fault->message);
    return true;
}

static bool ignore_fault(void *context, const Diagnostic *fault)
{
    (void)context, (void)fault;
    return true;
}

TEST(each_fault_has_its_place_and_cause)
{
    static const char *const CASES[][2] = {
        {"", "1:1 the input must begin with two counts"},
        {"\n 3", "2:2 the input must begin with two counts"},
        {"1 -1", "1:3 the count -1 is negative"},
        {"1 0\r5 101", "2:3 square 101 is off the board"},
        {"1 0\r\n-5 9", "2:1 square -5 is off the board"},
        {"1 0\n5 4294967305", "2:3 square 4294967305 is off the board"},
        {"\uFEFF1 0 0 9", "1:5 square 0 is off the board"},
        {"1 0\n5\u00A09.0", "2:3 '9.0' is not a number"},
        {"1 0\n5 -", "2:3 '-' is not a number"},
        {"1 0\n5 \033[2Jabcdefghijklmnopqrstuvwxyz", "2:3 '\uFFFD[2Jabcdefghijklmnopqr...' is"},
        {"2 0\n5 9\n5 9", "3:1 two links start on square 5; the other is on line 2"},
        {"1 0\n1 9", "2:1 a link cannot start on the first square"},
        {"0 1\n100 9", "2:1 a link cannot start on the last square"},
        {"1 1\n5 9\n9 2", "2:3 this link ends on square 9, where the link on line 3 starts"},
        {"1 0\n5 5", "2:3 this link ends on square 5, where it starts"},
        {"1 0\n5", "2:1 this link has no end"},
        {"1 1\n5 9", "1:1 the counts (ladders: 1, snakes: 1) do not match"},
        {"0 0\n5 9", "1:1 the counts (ladders: 0, snakes: 0) do not match"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Course course;
        Buffer said = {0};
        assert_true(course_init(&course, 100));
        CourseRead read =
            course_read(&course, span_of(CASES[i][0]), (DiagnosticSink){note_fault, &said});
        if (read != COURSE_FAULTY || !span_starts_with(buffer_span(&said), CASES[i][1]))
            fail_msg("got '%s', not '%s'", buffer_text(&said), CASES[i][1]);
        buffer_free(&said);
        course_free(&course);
    }
}

/* Grows the set of squares that can be reached, a throw at a time. */
static int32_t fewest_by_brute_force(const Course *course, int32_t faces)
{
    uint64_t reached = 1U << 1;
    for (int32_t throws = 0; throws < course->squares; throws++) {
        if (reached >> course->squares)
            return throws;
        uint64_t before = reached;
        for (int32_t from = 1; from < course->squares; from++)
            for (int32_t to = from + 1; to <= from + faces && to <= course->squares; to++)
                reached |= (before >> from & 1) << course_rest(course, to);
    }
    return NO_ROUTE;
}

static Course random_course(Random *random)
{
    Course course;
    assert_true(course_init(&course, 1 + random_below(random, MOST_SQUARES)));
    int percent = random_below(random, 80);
    for (int32_t from = 2; from < course.squares; from++)
        if (random_below(random, 100) < percent)
            course.links[from] = 1 + random_below(random, course.squares);
    for (int32_t from = 2; from < course.squares; from++)
        if (course.links[course.links[from]]) /* no link ends where one starts */
            course.links[from] = 0;
    return course;
}

TEST(routes_are_legal_and_as_short_as_brute_force_finds)
{
    Random random = {1};
    int lost = 0;
    for (int round = 0; round < 3000; round++) {
        Course course = random_course(&random);
        int32_t faces = 1 + random_below(&random, 8);
        Throws route;
        assert_true(course_solve(&course, faces, &route));
        assert_int_equal(route.length, fewest_by_brute_force(&course, faces));
        int32_t square = 1;
        for (int32_t i = 0; i < route.length; i++) {
            assert_in_range(route.throws[i], 1, faces);
            square = course_rest(&course, square + route.throws[i]);
        }
        assert_int_equal(square, route.length == NO_ROUTE ? 1 : course.squares);
        lost += route.length == NO_ROUTE;
        free(route.throws);
        course_free(&course);
    }
    assert_in_range(lost, 100, 2900);
}

TEST(running_out_of_memory_is_reported)
{
    bool failed = true;
    for (long index = 0; failed; index++) {
        Course course;
        Throws route = {0};
        DiagnosticSink sink = {ignore_fault, NULL};
        allocation_fail_at(index);
        bool done = course_init(&course, 100) &&
                    course_read(&course, span_of("1 0 2 100"), sink) == COURSE_READ &&
                    course_solve(&course, 6, &route);
        failed = allocation_failed();
        assert_int_equal(done, !failed);
        assert_true(failed || route.length == 1);
        free(route.throws);
        course_free(&course);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_has_its_place_and_cause),
        cmocka_unit_test(routes_are_legal_and_as_short_as_brute_force_finds),
        cmocka_unit_test(running_out_of_memory_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
