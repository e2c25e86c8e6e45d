/* The results as JSON, for programs, and as CSV, for a spreadsheet. */
#include "grade_reports.h"

#include "base/platform.h"
#include "text/json.h"
#include "text/utf8.h"

#include <string.h>

/* ---- JSON ---- */

static void add_json_level(Json *json, const Grading *grading, const Graded *best)
{
    Span twins[MOST_TWINS_NAMED];
    json_break(json, "    ");
    json_open(json, NULL, '{');
    json_number(json, "number", best->number);
    json_number(json, "moves", best->score.moves);
    json_number(json, "pushes", best->score.pushes);
    json_bool(json, "helped", best->helped);
    json_bool(json, "same_as_author", best->is_authors);
    json_bool(json, "late", best->late);
    json_bool(json, "identical", best->twin_count > 0);
    json_open(json, "same_as", '[');
    for (size_t i = 0, count = grade_find_twins(grading, best, twins); i < count; i++)
        json_text(json, NULL, twins[i]);
    json_close(json, "]}");
}

static void add_json_uncounted(Json *json, const char *name, const Entrant *entrant,
                               GradedKind kind)
{
    size_t last = 0;
    json_open(json, name, '[');
    for (size_t i = 0; i < entrant->solution_count; i++)
        if (entrant->solutions[i].kind == kind && entrant->solutions[i].number != last)
            json_number(json, NULL, last = entrant->solutions[i].number);
    json_close(json, "]");
}

static void add_json_source(Json *json, const Grading *grading, const Entrant *entrant)
{
    const HandIn *latest = entrant->latest;
    char time[DATE_TEXT_SIZE];
    json_number_or_null(json, "edition", latest->edition);
    json_text_or_null(json, "time", latest->time ? platform_utc_text(latest->time, time) : "");
    if (grading->roster.count > 0)
        json_bool(json, "on_roster", entrant->roster_place > 0);
    json_open(json, "files", '[');
    for (size_t i = 0; i < entrant->file_count; i++)
        json_text(json, NULL, buffer_span(&entrant->files[i]->path));
    json_close(json, "]");
}

static void add_json_entrant(Json *json, const Grading *grading, const Entrant *entrant)
{
    json_break(json, "  ");
    json_open(json, NULL, '{');
    json_number(json, "rank", entrant->rank);
    json_text(json, "name", buffer_span(&entrant->name));
    json_text(json, "file", buffer_span(&entrant->latest->path));
    json_number(json, "solved", entrant->solved);
    json_number(json, "moves", entrant->moves);
    json_number(json, "pushes", entrant->pushes);
    json_number(json, "wrong", entrant->wrong);
    json_number(json, "foreign", entrant->foreign);
    add_json_uncounted(json, "wrong_levels", entrant, GRADED_WRONG);
    add_json_uncounted(json, "foreign_levels", entrant, GRADED_FOREIGN);
    add_json_source(json, grading, entrant);
    json_open(json, "levels", '[');
    for (const Graded *best = NULL; (best = entrant_next_best(entrant, best));)
        add_json_level(json, grading, best);
    json_close(json, "]}");
}

static void add_json_unread(Json *json, const Grading *grading)
{
    const UnreadFile *files = grading->unread;
    json_open(json, "ignored", '[');
    for (size_t i = 0; i < grading->unread_count; i++)
        if (files[i].cause.size == 0)
            json_text(json, NULL, buffer_span(&files[i].path));
    json_close(json, "]");
    json_open(json, "damaged", '[');
    for (size_t i = 0; i < grading->unread_count; i++) {
        if (files[i].cause.size == 0)
            continue;
        json_break(json, "  ");
        json_open(json, NULL, '{');
        json_text(json, "file", buffer_span(&files[i].path));
        json_text(json, "error", buffer_span(&files[i].cause));
        json_close(json, "}");
    }
    json_close(json, "]");
}

void grade_add_json(Buffer *out, const Grading *grading, Language language)
{
    (void)language;
    Json json = {.out = out};
    json_open(&json, NULL, '{');
    json_number(&json, "levels", grading->graded_count);
    json_open(&json, "players", '[');
    for (size_t i = 0; i < grading->entrant_count; i++)
        add_json_entrant(&json, grading, &grading->entrants[i]);
    json_close(&json, "\n]");
    json_open(&json, "missing", '[');
    for (size_t i = 0; i < grading->roster.count; i++)
        if (grading->roster.names[i].entrant == 0)
            json_text(&json, NULL, buffer_span(&grading->roster.names[i].name));
    json_close(&json, "]");
    add_json_unread(&json, grading);
    json_close(&json, "}\n");
}

/* ---- CSV ---- */

/* A spreadsheet may skip spaces first, and may take a sign of full width for the plain one. */
static bool may_start_formula(Span name)
{
    enum { FULL_WIDTH = 0xFEE0, WIDE_SPACE = 0x3000 };
    uint32_t first = ' ';
    while (name.size > 0 && (utf8_printable(first) == ' ' || first == WIDE_SPACE))
        first = utf8_next(&name);
    first -= first > FULL_WIDTH ? FULL_WIDTH : 0;
    return first == '=' || first == '+' || first == '-' || first == '@';
}

/* The name is the only cell that a player writes. It is always quoted, and stands first, so that it
 * stays whole even where a spreadsheet expects semicolons. */
static void add_csv_name(Buffer *out, Span name)
{
    buffer_add_text(out, may_start_formula(name) ? "\"'" : "\"");
    for (Span rest = name; rest.size > 0;) {
        Span piece = span_split(&rest, '"');
        utf8_add_printable(out, piece);
        buffer_add_text(out, piece.data + piece.size < name.data + name.size ? "\"\"" : "");
    }
    buffer_add_char(out, '"');
}

static void add_csv_levels(Buffer *out, const Grading *grading, const Entrant *entrant)
{
    for (size_t level = 0; level < grading->pack->levels.count; level++) {
        const Graded *best = entrant_best(entrant, level + 1);
        if (grading->is_graded[level])
            buffer_add_char(out, ',');
        if (best)
            buffer_add_text(out, NUMBER(best->score.moves));
    }
    buffer_add_text(out, "\r\n");
}

static void add_csv_entrant(Buffer *out, const Grading *grading, const Entrant *entrant)
{
    const HandIn *latest = entrant->latest;
    char time[DATE_TEXT_SIZE];
    size_t helped = 0;
    size_t identical = 0;
    size_t late = 0;
    for (const Graded *best = NULL; (best = entrant_next_best(entrant, best));) {
        helped += best->helped;
        identical += best->twin_count > 0 || best->is_authors;
        late += best->late;
    }
    add_csv_name(out, buffer_span(&entrant->name));
    buffer_printf(out, ",%zu,%zu,%ju,%ju,%zu,%zu,%zu,%s,%s", entrant->rank, entrant->solved,
                  (uintmax_t)entrant->moves, (uintmax_t)entrant->pushes, helped, identical, late,
                  latest->edition ? NUMBER(latest->edition) : "",
                  latest->time ? platform_date_text(latest->time, time) : "");
    add_csv_levels(out, grading, entrant);
}

static void add_csv_rows(Buffer *out, const Grading *grading)
{
    buffer_add_text(out, "name,rank,solved,moves,pushes,helped,identical,late,edition,time");
    for (size_t level = 0; level < grading->pack->levels.count; level++)
        if (grading->is_graded[level])
            buffer_printf(out, ",%zu", level + 1);
    buffer_add_text(out, "\r\n");
    for (size_t i = 0; i < grading->roster.count; i++) {
        const RosterName *listed = &grading->roster.names[i];
        if (listed->entrant > 0) {
            add_csv_entrant(out, grading, &grading->entrants[listed->entrant - 1]);
            continue;
        }
        add_csv_name(out, buffer_span(&listed->name));
        buffer_add_text(out, ",,0,,,,,,,");
        add_csv_levels(out, grading, &(Entrant){0});
    }
    for (size_t i = 0; i < grading->entrant_count; i++)
        if (grading->entrants[i].roster_place == 0)
            add_csv_entrant(out, grading, &grading->entrants[i]);
}

/* Excel reads UTF-8 only after a byte order mark. Plain ASCII is spared it. */
void grade_add_csv(Buffer *out, const Grading *grading, Language language)
{
    (void)language;
    Buffer rows = {0};
    add_csv_rows(&rows, grading);
    size_t plain = 0;
    while (plain < rows.size && (uint8_t)rows.data[plain] < 0x80)
        plain++;
    buffer_add_text(out, plain < rows.size ? UTF8_MARK : "");
    buffer_add_span(out, buffer_span(&rows));
    out->failed |= rows.failed;
    buffer_free(&rows);
}
