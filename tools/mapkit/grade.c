/* mapkit grade: its options, and the steps that grading.h lists. */
#include "commands.h"
#include "grade_reports.h"

#include "base/platform.h"
#include "cli/opener.h"
#include "text/program.h"
#include "text/utf8.h"

#include <stdlib.h>

static void grading_free(Grading *grading)
{
    for (size_t i = 0; i < grading->hand_in_count; i++) {
        buffer_free(&grading->hand_ins[i].path);
        buffer_free(&grading->hand_ins[i].player);
        buffer_free(&grading->hand_ins[i].other_pack);
    }
    for (size_t i = 0; i < grading->unread_count; i++) {
        buffer_free(&grading->unread[i].path);
        buffer_free(&grading->unread[i].cause);
    }
    for (size_t i = 0; i < grading->entrant_count; i++)
        buffer_free(&grading->entrants[i].name);
    void *arrays[] = {
        grading->is_graded,  grading->exact.items, grading->alike.items,
        grading->claimed_by, grading->hand_ins,    grading->unread,
        grading->solutions,  grading->entrants,    grading->by_entrant,
    };
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    buffer_free(&grading->moves);
    roster_free(&grading->roster);
    level_boards_free(&grading->boards);
}

static bool select_levels(Grading *grading, Error *error)
{
    size_t count = grading->pack->levels.count;
    LevelSelection selection;
    grading->is_graded = calloc(count, sizeof(bool));
    bool selected = option_levels(grading->line, count, &selection, error) &&
                    selection_drop_repeats(&selection, count, error) &&
                    grading_allocated(grading, grading->is_graded);
    for (size_t i = 0; selected && i < selection.count; i++)
        grading->is_graded[selection.indices[i]] = true;
    grading->graded_count = selection.count;
    free(selection.indices);
    return selected;
}

static bool grade_class(Grading *grading, Error *error)
{
    void (*const steps[])(Grading *) = {players_find, ranking_make, copies_find};
    const bool *failed = &grading->boards.failed;
    claims_begin(grading);
    if (*failed)
        return error_in_file(error, grading->line->operands[0]);
    for (size_t i = 1; i < grading->line->operand_count && !*failed; i++)
        hand_ins_read(grading, i);
    for (size_t i = 0; i < sizeof steps / sizeof *steps && !*failed; i++)
        steps[i](grading);
    progress_line_hide(&grading->progress);
    return !*failed;
}

/* A zip that Windows made has its names in the encoding of that computer. */
static void warn_of_names(const Grading *grading, Language language)
{
    size_t i = 0;
    while (i < grading->entrant_count && utf8_is_valid(buffer_span(&grading->entrants[i].name)))
        i++;
    if (i < grading->entrant_count)
        program_tell(
            "mapkit", MSG_WARNING, language,
            MESSAGE_OF(MSG_GRADE_NAME_NOT_UTF8, buffer_text(&grading->entrants[i].latest->path)));
}

/* A spreadsheet has no place for the files that were passed over, so they are told on stderr. */
static bool sum_up(const Grading *grading, GradeReport *report, Error *error)
{
    size_t damaged = 0;
    warn_of_names(grading, error->language);
    for (size_t i = 0; i < grading->unread_count; i++) {
        const UnreadFile *file = &grading->unread[i];
        damaged += file->cause.size > 0;
        if (file->cause.size == 0 && report == grade_add_csv)
            program_tell("mapkit", MSG_WARNING, error->language,
                         MESSAGE_OF(MSG_GRADE_IGNORED, buffer_text(&file->path)));
    }
    return damaged == 0 || error_set(error, MSG_GRADE_INCOMPLETE, NUMBER(damaged),
                                     NUMBER(damaged + grading->hand_in_count));
}

static GradeReport *choose_report(const CommandLine *line)
{
    if (option_given(line, "json"))
        return grade_add_json;
    if (option_given(line, "csv") || (!option_given(line, "html") && output_ends_in(line, ".csv")))
        return grade_add_csv;
    bool page =
        option_given(line, "html") || output_ends_in(line, ".html") || output_ends_in(line, ".htm");
    return page ? grade_add_page : grade_add_text;
}

static bool check_usage(const CommandLine *line, int64_t *due, Error *error)
{
    const char *date = option_value(line, "due");
    return (line->operand_count > 1 || error_set(error, MSG_GRADE_NO_SUBMISSION)) &&
           options_exclusive(line, "json|csv|html", error) &&
           (!date || platform_parse_date(span_of(date), due) ||
            error_set(error, MSG_GRADE_BAD_DUE, date));
}

ExitStatus grade_run(const CommandLine *line, Error *error)
{
    Pack pack = {0};
    Buffer out = {0};
    GradeReport *report = choose_report(line);
    Grading grading = {line,
                       &pack,
                       {&pack.levels, .error = error},
                       progress_line_for(line, error->language),
                       .keeps_moves = report == grade_add_page};
    if (!check_usage(line, &grading.due, error))
        return STATUS_USAGE;
    bool done = check_output_option(line, error) && roster_read(&grading.roster, line, error) &&
                opener_open_once(&pack, line->operands[0], line, error) &&
                select_levels(&grading, error) && grade_class(&grading, error);
    if (done)
        report(&out, &grading, error->language);
    done = done && write_output(line, &out, error) && sum_up(&grading, report, error);
    grading_free(&grading);
    pack_free(&pack);
    buffer_free(&out);
    return done ? STATUS_OK : STATUS_FAILED;
}
