/* mapkit grade: the ranking, for people and as JSON. */
#include "kit.h"
#include "ranking.h"

#include "cli/opener.h"
#include "text/json.h"
#include "text/program.h"
#include "text/utf8.h"

/* Everybody may solve an easy level alike, and the report must not grow with their square. */
enum { MOST_TWINS_NAMED = 5 };

typedef void NameWriter(Buffer *out, Span name);

static void add_twins(Buffer *out, const Grading *grading, const Graded *graded, NameWriter *add)
{
    size_t named = 0;
    for (size_t i = 0; i < graded->same_count && named < MOST_TWINS_NAMED; i++) {
        if (graded->same[i] == graded)
            continue;
        buffer_add_text(out, named++ ? ", " : "");
        add(out, grading->entrants[graded->same[i]->entrant].name);
    }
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
    add_twins(&names, grading, graded, utf8_add_printable);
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
    message_add(out, language, MSG_GRADE_RESULT, NUMBER(entrant->solved_count),
                NUMBER(grading->levels->count), NUMBER(entrant->moves), NUMBER(entrant->pushes));
    buffer_add_char(out, '\n');
    for (size_t i = 0; i < entrant->solved_count; i++)
        add_remarks(out, grading, &entrant->solved[i], language);
    if (entrant->wrong > 0)
        add_remark(out, language, MESSAGE_OF(MSG_GRADE_WRONG, NUMBER(entrant->wrong)));
    if (entrant->foreign > 0)
        add_remark(out, language, MESSAGE_OF(MSG_GRADE_FOREIGN, NUMBER(entrant->foreign)));
}

static void add_json_level(Buffer *out, const Grading *grading, const Graded *graded)
{
    buffer_printf(out, "{\"number\": %zu, \"moves\": %lu, \"pushes\": %lu, \"helped\": %s, ",
                  graded->level + 1, (unsigned long)graded->score.moves,
                  (unsigned long)graded->score.pushes, json_bool(graded->helped));
    buffer_printf(out, "\"same_as_author\": %s, \"identical\": %s, \"same_as\": [",
                  json_bool(graded->is_authors), json_bool(graded->same_count > 1));
    add_twins(out, grading, graded, json_add_string);
    buffer_add_text(out, "]}");
}

static void add_json_entrant(Buffer *out, const Grading *grading, const Entrant *entrant)
{
    buffer_printf(out, "\n  {\"rank\": %zu, ", entrant->rank);
    json_add_member(out, "name", entrant->name);
    json_add_member(out, "file", span_of(entrant->path));
    buffer_printf(out, "\"solved\": %zu, \"moves\": %ju, \"pushes\": %ju, ", entrant->solved_count,
                  (uintmax_t)entrant->moves, (uintmax_t)entrant->pushes);
    buffer_printf(out, "\"wrong\": %zu, \"foreign\": %zu, \"levels\": [", entrant->wrong,
                  entrant->foreign);
    for (size_t i = 0; i < entrant->solved_count; i++) {
        buffer_add_text(out, i ? ",\n    " : "\n    ");
        add_json_level(out, grading, &entrant->solved[i]);
    }
    buffer_add_text(out, "]}");
}

static void add_json_ranking(Buffer *out, const Grading *grading, Span damaged)
{
    buffer_printf(out, "{\"levels\": %zu, \"players\": [", grading->levels->count);
    for (size_t i = 0; i < grading->count; i++) {
        buffer_add_text(out, i ? "," : "");
        add_json_entrant(out, grading, &grading->entrants[i]);
    }
    buffer_add_text(out, "\n], \"damaged\": [");
    buffer_add_span(out, damaged);
    buffer_add_text(out, "]}\n");
}

/* A reader's own error only points to its diagnostic, which the JSON would lack. */
static bool tell_and_keep_cause(void *context, const Diagnostic *diagnostic)
{
    Error *cause = context;
    if (diagnostic->kind == MSG_ERROR) {
        error_from(cause, diagnostic->message);
        error_set(cause, MSG_IN_FILE, diagnostic->file, cause->text);
    }
    return diagnostic_print(diagnostic, stderr);
}

/* Tells of each submission that cannot be read, and adds it to the report's `damaged`. */
static void grade_all(Grading *grading, const CommandLine *line, Buffer *damaged, Error *error)
{
    Error cause = {.language = error->language};
    ReadOptions options = {.encoding = option_value(line, "encoding"),
                           .faults = {tell_and_keep_cause, &cause},
                           .warn = true,
                           .skip_invalid = true};
    for (size_t i = 1; i < line->operand_count; i++) {
        options.name = line->operands[i];
        cause.text[0] = '\0';
        if (grading_add(grading, &options, error))
            continue;
        program_report("mapkit", MSG_ERROR, error);
        if (option_given(line, "json")) {
            buffer_add_text(damaged, damaged->size > 0 ? ",\n  {" : "\n  {");
            json_add_member(damaged, "file", span_of(options.name));
            buffer_add_text(damaged, "\"error\": ");
            json_add_string(damaged, span_of(cause.text[0] ? cause.text : error->text));
            buffer_add_char(damaged, '}');
        } else {
            message_add(damaged, error->language, MSG_GRADE_DAMAGED, options.name);
            buffer_add_char(damaged, '\n');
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
    bool written = kit_write(line, &out, error);
    buffer_free(&out);
    return written;
}

static bool grade(const Collection *levels, const CommandLine *line, Error *error)
{
    Grading grading;
    Buffer damaged = {0};
    bool done = grading_begin(&grading, levels, error) ||
                error_set(error, MSG_IN_FILE, line->operands[0], error->text);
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
    if (!kit_check_output(line, error) || !opener_open_once(&pack, line->operands[0], line, error))
        return STATUS_FAILED;
    bool done = grade(&pack.levels, line, error);
    pack_free(&pack);
    return done ? STATUS_OK : STATUS_FAILED;
}
