#include "base/file.h"
#include "cli/opener.h"
#include "course.h"
#include "formats/encoding.h"
#include "levels/collection.h"
#include "text/program.h"

#include <errno.h>
#include <stdlib.h>

enum { DEFAULT_SQUARES = 100, DEFAULT_FACES = 6, MAX_FAULTS_SHOWN = 1000 };

static const Option OPTIONS[] = {
    {"path", OPTION_FLAG}, {"squares", OPTION_VALUE}, {"faces", OPTION_VALUE}, {0}};

typedef struct Input {
    const char *name;
    Language language;
    size_t faults;
    bool untold; /* memory ran out while a fault was printed */
} Input;

static bool print_fault(void *context, const Diagnostic *found)
{
    Input *input = context;
    Diagnostic fault = *found;
    fault.file = input->name;
    fault.language = input->language;
    input->untold |= ++input->faults <= MAX_FAULTS_SHOWN && !diagnostic_print(&fault);
    return !input->untold;
}

static bool parse(Course *course, Span text, Input *input, Error *error)
{
    CourseRead result = course_read(course, text, (DiagnosticSink){print_fault, input});
    if (result == COURSE_NO_MEMORY || input->untold)
        return error_set(error, MSG_NO_MEMORY);
    if (input->faults > MAX_FAULTS_SHOWN)
        return error_set(error, MSG_LADDERS_MORE_FAULTS, NUMBER(input->faults - MAX_FAULTS_SHOWN));
    return result == COURSE_READ;
}

static bool load(Course *course, const char *path, Error *error)
{
    Input input = {file_is_standard(path) ? "<stdin>" : path, error->language, 0, false};
    Buffer bytes = {0};
    int fault = file_read(path, MAX_FILE_SIZE, &bytes);
    if (fault == EFBIG)
        error_set(error, MSG_LADDERS_TOO_LARGE, input.name, NUMBER(MAX_FILE_MIB));
    else if (fault)
        error_cannot_read(error, input.name, fault);
    bool loaded = !fault && encoding_narrow(&bytes, error) &&
                  parse(course, buffer_span(&bytes), &input, error);
    buffer_free(&bytes);
    return loaded;
}

static void print_throws(const Course *course, const Throws *route, Language language)
{
    int32_t square = 1;
    for (int32_t i = 0; i < route->length; i++) {
        int32_t landing = square + route->throws[i];
        int32_t rest = course_rest(course, landing);
        MessageId id = rest > landing ? MSG_LADDERS_THROW_LADDER : MSG_LADDERS_THROW_SNAKE;
        Error line = {.language = language};
        error_set(&line, rest == landing ? MSG_LADDERS_THROW : id, NUMBER(route->throws[i]),
                  NUMBER(square), NUMBER(landing), NUMBER(rest));
        puts(line.text);
        square = rest;
    }
}

static bool answer(const Course *course, int32_t faces, bool with_path, Error *error)
{
    Throws route;
    if (!course_solve(course, faces, &route))
        return error_set(error, MSG_NO_MEMORY);
    puts(NUMBER(route.length));
    if (with_path)
        print_throws(course, &route, error->language);
    free(route.throws);
    return true;
}

static ExitStatus run(const CommandLine *line, Error *error)
{
    uint64_t squares = DEFAULT_SQUARES;
    uint64_t faces = DEFAULT_FACES;
    if (!option_number(line, "squares", 1, COURSE_MAX_SQUARES, &squares, error) ||
        !option_number(line, "faces", 1, COURSE_MAX_SQUARES, &faces, error))
        return STATUS_USAGE;
    if (line->operand_count > 1) {
        error_set(error, MSG_OPERAND_EXTRA, line->operands[1]);
        return STATUS_USAGE;
    }
    Course course;
    bool done = (course_init(&course, (int32_t)squares) || error_set(error, MSG_NO_MEMORY)) &&
                load(&course, line->operand_count ? line->operands[0] : "-", error) &&
                answer(&course, (int32_t)faces, option_given(line, "path"), error);
    course_free(&course);
    return done ? STATUS_OK : STATUS_FAILED;
}

int main(int argc, char **argv)
{
    (void)argc;
    return program_main(&(Program){"ladders", MSG_LADDERS_HELP, OPTIONS, run}, argv);
}
