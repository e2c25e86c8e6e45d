#include "mapsolve.h"

#include "base/array.h"
#include "text/message.h"

#include <stdio.h>

static const char *const LIMITS[] = {
    [LIMIT_NONE] = "",         [LIMIT_TIME] = "time", [LIMIT_MEMORY] = "memory",
    [LIMIT_EFFORT] = "effort", [LIMIT_SIZE] = "size", [LIMIT_CANCELLED] = "interrupted"};

static void add_line(size_t number, const SolveResult *result, Buffer *out)
{
    bool solved = result->verdict == VERDICT_SOLVED;
    buffer_printf(out, "%zu\t%s\t%.3f\t%s\t%s\t%s\n", number, verdict_name(result->verdict),
                  result->seconds, solved ? NUMBER(result->score.pushes) : "",
                  solved ? NUMBER(result->score.moves) : "", buffer_text(&result->moves));
}

static void add_object(Json *json, size_t number, Span title, const SolveResult *result)
{
    char seconds[NUMBER_TEXT_SIZE];
    snprintf(seconds, sizeof seconds, "%.3f", result->seconds);
    json_break(json, "    ");
    json_open(json, NULL, '{');
    json_number(json, "number", number);
    json_text(json, "title", title);
    json_text(json, "result", span_of(verdict_name(result->verdict)));
    json_text_or_null(json, "limit", LIMITS[result->limit]);
    json_raw(json, "seconds", seconds);
    json_number(json, "effort", result->effort);
    json_number_or_null(json, "pushes", result->score.pushes);
    json_number_or_null(json, "moves", result->score.moves);
    json_bool(json, "shortest", result->shortest && result->verdict == VERDICT_SOLVED);
    json_text_or_null(json, "solution", buffer_text(&result->moves));
    json_close(json, "}");
}

/* Begins the report, if nothing of it has been written yet. */
static Json *writer_to(ResultReport *report, Buffer *out)
{
    Json *json = &report->writer;
    bool begun = json->out;
    json->out = out;
    if (!begun) {
        json_open(json, NULL, '{');
        json_break(json, "  ");
        json_open(json, "levels", '[');
    }
    return json;
}

void report_level(ResultReport *report, size_t number, Span title, const SolveResult *result,
                  Buffer *out)
{
    if (report->json)
        add_object(writer_to(report, out), number, title, result);
    else
        add_line(number, result, out);
    report->tally[result->verdict]++;
}

void report_end(ResultReport *report, bool interrupted, Buffer *out)
{
    static const Verdict ORDER[] = {VERDICT_SOLVED, VERDICT_UNSOLVABLE, VERDICT_UNKNOWN};
    if (!report->json)
        return;
    Json *json = writer_to(report, out);
    json_close(json, "\n  ]");
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        json_break(json, "  ");
        json_number(json, verdict_name(ORDER[i]), report->tally[ORDER[i]]);
    }
    json_break(json, "  ");
    json_bool(json, "interrupted", interrupted);
    json_close(json, "\n}\n");
}
