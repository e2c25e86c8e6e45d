/* mapkit grade: the ranking, for people and as JSON. */
#include "commands.h"
#include "grading.h"

#include "cli/opener.h"
#include "text/json.h"
#include "text/program.h"
#include "text/utf8.h"

/* Everybody may solve an easy level alike, and the report must not grow with their square. */
enum { MOST_TWINS_NAMED = 5 };

/* Fills `names` with the first few other players who have the same moves, and counts those. */
static size_t find_twins(const Grading *grading, const Graded *graded, Span names[MOST_TWINS_NAMED])
{
    size_t count = 0;
    for (size_t i = 0; i < graded->same_count && count < MOST_TWINS_NAMED; i++)
        if (graded->same[i] != graded)
            names[count++] = grading->entrants[graded->same[i]->entrant].name;
    return count;
}

static void add_remark(Buffer *out, Language language, const Message *message)
{
    buffer_add_text(out, "     ");
    message_format(out, language, message);
    buffer_add_char(out, '\n');
}

static void add_remarks(Buffer *out, const Grading *grading, const Graded *graded,
                        Language language)
{
    const char *number = NUMBER(graded->level + 1);
    if (graded->helped)
        add_remark(out, language, MESSAGE_OF(MSG_GRADE_HELPED, number));
    if (graded->is_authors)
        add_remark(out, language, MESSAGE_OF(MSG_GRADE_AUTHORS, number));
    if (graded->same_count < 2)
        return;
    Buffer names = {0};
    Span twins[MOST_TWINS_NAMED];
    for (size_t i = 0, count = find_twins(grading, graded, twins); i < count; i++) {
        buffer_add_text(&names, i > 0 ? ", " : "");
        utf8_add_printable(&names, twins[i]);
    }
    buffer_add_text(&names, graded->same_count - 1 > MOST_TWINS_NAMED ? ", ..." : "");
    add_remark(out, language, MESSAGE_OF(MSG_GRADE_IDENTICAL, number, buffer_text(&names)));
    out->failed |= names.failed;
    buffer_free(&names);
}

static void add_entrant(Buffer *out, const Grading *grading, const Entrant *entrant,
                        Language language)
{
    buffer_printf(out, "%3zu. ", entrant->rank);
    utf8_add_printable(out, entrant->name);
    message_add_line(out, language, MSG_GRADE_RESULT, NUMBER(entrant->solved_count),
                     NUMBER(grading->levels->count), NUMBER(entrant->moves),
                     NUMBER(entrant->pushes));
    for (size_t i = 0; i < entrant->solved_count; i++)
        add_remarks(out, grading, &entrant->solved[i], language);
    if (entrant->wrong > 0)
        add_remark(out, language, MESSAGE_OF(MSG_GRADE_WRONG, NUMBER(entrant->wrong)));
    if (entrant->foreign > 0)
        add_remark(out, language, MESSAGE_OF(MSG_GRADE_FOREIGN, NUMBER(entrant->foreign)));
}

static void add_json_level(Json *json, const Grading *grading, const Graded *graded)
{
    Span twins[MOST_TWINS_NAMED];
    json_open(json, NULL, '{');
    json_number(json, "number", graded->level + 1);
    json_number(json, "moves", graded->score.moves);
    json_number(json, "pushes", graded->score.pushes);
    json_bool(json, "helped", graded->helped);
    json_bool(json, "same_as_author", graded->is_authors);
    json_bool(json, "identical", graded->same_count > 1);
    json_open(json, "same_as", '[');
    for (size_t i = 0, count = find_twins(grading, graded, twins); i < count; i++)
        json_text(json, NULL, twins[i]);
    json_close(json, "]}");
}

static void add_json_entrant(Json *json, const Grading *grading, const Entrant *entrant)
{
    json_break(json, "  ");
    json_open(json, NULL, '{');
    json_number(json, "rank", entrant->rank);
    json_text(json, "name", entrant->name);
    json_text(json, "file", span_of(entrant->path));
    json_number(json, "solved", entrant->solved_count);
    json_number(json, "moves", entrant->moves);
    json_number(json, "pushes", entrant->pushes);
    json_number(json, "wrong", entrant->wrong);
    json_number(json, "foreign", entrant->foreign);
    json_open(json, "levels", '[');
    for (size_t i = 0; i < entrant->solved_count; i++) {
        json_break(json, "    ");
        add_json_level(json, grading, &entrant->solved[i]);
    }
    json_close(json, "]}");
}

static void add_json_ranking(Buffer *out, const Grading *grading, Span damaged)
{
    Json json = {.out = out};
    json_open(&json, NULL, '{');
    json_number(&json, "levels", grading->levels->count);
    json_open(&json, "players", '[');
    for (size_t i = 0; i < grading->count; i++)
        add_json_entrant(&json, grading, &grading->entrants[i]);
    json_close(&json, "\n]");
    json_open(&json, "damaged", '[');
    buffer_add_span(out, damaged);
    json_close(&json, "]}\n");
}

/* A reader's own error only points to its diagnostic, which the JSON would lack. */
static bool tell_and_keep_cause(void *context, const Diagnostic *diagnostic)
{
    Error *cause = context;
    if (diagnostic->kind == MSG_ERROR) {
        error_from(cause, diagnostic->message);
        error_set(cause, MSG_IN_FILE, diagnostic->file, cause->text);
    }
    return diagnostic_print(diagnostic);
}

/* Tells of each submission that cannot be read, and adds it to the report's `damaged`. */
static void grade_all(Grading *grading, const CommandLine *line, Buffer *damaged, Error *error)
{
    Error cause = {.language = error->language};
    ReadOptions options = {.encoding = option_value(line, "encoding"),
                           .faults = {tell_and_keep_cause, &cause},
                           .warn = true,
                           .skip_invalid = true};
    Json json = {.out = damaged};
    for (size_t i = 1; i < line->operand_count; i++) {
        options.name = line->operands[i];
        cause.text[0] = '\0';
        if (grading_add(grading, &options, error))
            continue;
        program_report("mapkit", MSG_ERROR, error);
        if (option_given(line, "json")) {
            json_break(&json, "  ");
            json_open(&json, NULL, '{');
            json_text(&json, "file", span_of(options.name));
            json_text(&json, "error", span_of(cause.text[0] ? cause.text : error->text));
            json_close(&json, "}");
        } else {
            message_add_line(damaged, error->language, MSG_GRADE_DAMAGED, options.name);
        }
    }
}

static bool write_ranking(const Grading *grading, const CommandLine *line, const Buffer *damaged,
                          Error *error)
{
    Buffer out = {.failed = damaged->failed};
    if (option_given(line, "json")) {
        add_json_ranking(&out, grading, buffer_span(damaged));
    } else {
        for (size_t i = 0; i < grading->count; i++)
            add_entrant(&out, grading, &grading->entrants[i], error->language);
        buffer_add_span(&out, buffer_span(damaged));
    }
    bool written = write_output(line, &out, error);
    buffer_free(&out);
    return written;
}

static bool grade(const Collection *levels, const CommandLine *line, Error *error)
{
    Grading grading;
    Buffer damaged = {0};
    bool done = grading_begin(&grading, levels, error) || error_in_file(error, line->operands[0]);
    if (done)
        grade_all(&grading, line, &damaged, error);
    size_t given = line->operand_count - 1;
    done = done && ranking_make(&grading, error) &&
           write_ranking(&grading, line, &damaged, error) &&
           (grading.count == given ||
            error_set(error, MSG_GRADE_INCOMPLETE, NUMBER(given - grading.count), NUMBER(given)));
    buffer_free(&damaged);
    grading_free(&grading);
    return done;
}

ExitStatus grade_run(const CommandLine *line, Error *error)
{
    if (line->operand_count < 2) {
        error_set(error, MSG_GRADE_NO_SUBMISSION);
        return STATUS_USAGE;
    }
    Pack pack;
    if (!check_output_option(line, error) ||
        !opener_open_once(&pack, line->operands[0], line, error))
        return STATUS_FAILED;
    bool done = grade(&pack.levels, line, error);
    pack_free(&pack);
    return done ? STATUS_OK : STATUS_FAILED;
}
