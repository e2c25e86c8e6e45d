/* The ranking, for people. */
#include "grade_reports.h"

#include "text/utf8.h"

enum { MOST_RUNS_LISTED = 20 };

size_t grade_find_twins(const Grading *grading, const Graded *best, Span names[MOST_TWINS_NAMED])
{
    size_t count = 0;
    for (; count < best->twin_count && count < MOST_TWINS_NAMED; count++)
        names[count] = buffer_span(&grading->entrants[best->twins[count]].name);
    return count;
}

static void add_item(Buffer *list, Span item)
{
    buffer_add_text(list, list->size > 0 ? ", " : "");
    utf8_add_printable(list, item);
}

/* The list is the message's second argument. It is freed. */
static void add_listed(Buffer *out, Language language, MessageId id, size_t number, Buffer *list)
{
    message_add_line(out, language, id, NUMBER(number), buffer_text(list));
    out->failed |= list->failed;
    buffer_free(list);
}

void grade_add_marks(Buffer *out, const Grading *grading, const Graded *best, Language language)
{
    const char *number = NUMBER(best->number);
    if (best->helped)
        message_add_line(out, language, MSG_GRADE_HELPED, number);
    if (best->late)
        message_add_line(out, language, MSG_GRADE_LATE, number);
    if (best->is_authors)
        message_add_line(out, language, MSG_GRADE_AUTHORS, number);
    if (best->twin_count == 0)
        return;
    Buffer names = {0};
    Span twins[MOST_TWINS_NAMED];
    for (size_t i = 0, count = grade_find_twins(grading, best, twins); i < count; i++)
        add_item(&names, twins[i]);
    buffer_add_text(&names, best->twin_count > MOST_TWINS_NAMED ? ", ..." : "");
    add_listed(out, language, MSG_GRADE_IDENTICAL, best->number, &names);
}

/* Rising numbers, as "1-3, 7". Start from {0}, and end by adding SIZE_MAX. */
typedef struct StageList {
    Buffer text;
    size_t first, last;
    int runs;
} StageList;

static void list_stage(StageList *list, size_t number)
{
    if (list->first > 0 && number <= list->last + 1) {
        list->last = number;
        return;
    }
    if (list->first > 0 && list->runs++ <= MOST_RUNS_LISTED) {
        add_item(&list->text, span_of(list->runs > MOST_RUNS_LISTED ? "..." : NUMBER(list->first)));
        if (list->last > list->first && list->runs <= MOST_RUNS_LISTED)
            buffer_printf(&list->text, "-%zu", list->last);
    }
    list->first = list->last = number;
}

static void add_unsolved(Buffer *out, const Grading *grading, const Entrant *entrant,
                         Language language)
{
    if (entrant->solved == 0 || entrant->solved == grading->graded_count)
        return;
    StageList list = {0};
    size_t count = grading->pack->levels.count;
    for (size_t number = 1; number <= count && list.runs <= MOST_RUNS_LISTED; number++)
        if (grading->is_graded[number - 1] && !entrant_best(entrant, number))
            list_stage(&list, number);
    list_stage(&list, SIZE_MAX);
    add_listed(out, language, MSG_GRADE_UNSOLVED, 0, &list.text);
}

static void add_uncounted(Buffer *out, const Entrant *entrant, GradedKind kind, Language language)
{
    size_t count = kind == GRADED_WRONG ? entrant->wrong : entrant->foreign;
    if (count == 0)
        return;
    StageList list = {0};
    Buffer stages = {0};
    for (size_t i = 0; i < entrant->solution_count; i++)
        if (entrant->solutions[i].kind == kind)
            list_stage(&list, entrant->solutions[i].number);
    list_stage(&list, SIZE_MAX);
    if (list.text.size > 0)
        message_add(&stages, language,
                    kind == GRADED_WRONG ? MSG_GRADE_STAGES : MSG_GRADE_THEIR_STAGES,
                    buffer_text(&list.text));
    add_listed(out, language, kind == GRADED_WRONG ? MSG_GRADE_WRONG : MSG_GRADE_FOREIGN, count,
               &stages);
    buffer_free(&list.text);
}

static void add_files(Buffer *out, const Grading *grading, const Entrant *entrant,
                      Language language)
{
    Buffer files = {0};
    for (size_t i = 0; i < entrant->file_count; i++) {
        const HandIn *file = entrant->files[i];
        if (file->other_pack.size > 0)
            message_add_line(out, language, MSG_GRADE_OTHER_PACK, buffer_text(&file->path),
                             buffer_text(&file->other_pack));
        else if (file->edition && grading->pack->edition && file->edition != grading->pack->edition)
            message_add_line(out, language, MSG_GRADE_OTHER_EDITION, buffer_text(&file->path),
                             NUMBER(file->edition));
        if (entrant->file_count > 1)
            add_item(&files, buffer_span(&file->path));
    }
    if (entrant->file_count > 1)
        add_listed(out, language, MSG_GRADE_FILES, entrant->file_count, &files);
}

void grade_add_remarks(Buffer *out, const Grading *grading, const Entrant *entrant,
                       Language language)
{
    add_uncounted(out, entrant, GRADED_WRONG, language);
    add_uncounted(out, entrant, GRADED_FOREIGN, language);
    add_files(out, grading, entrant, language);
    if (grading->roster.count > 0 && entrant->roster_place == 0)
        message_add_line(out, language, MSG_GRADE_UNLISTED);
}

void grade_add_absences(Buffer *out, const Grading *grading, Language language)
{
    for (size_t i = 0; i < grading->roster.count; i++)
        if (grading->roster.names[i].entrant == 0)
            message_add_line(out, language, MSG_GRADE_MISSING,
                             buffer_text(&grading->roster.names[i].name));
    for (size_t i = 0; i < grading->unread_count; i++) {
        const UnreadFile *file = &grading->unread[i];
        message_add_line(out, language, file->cause.size ? MSG_GRADE_DAMAGED : MSG_GRADE_IGNORED,
                         buffer_text(&file->path));
    }
}

static void add_ranked(Buffer *out, const Grading *grading, const Entrant *entrant,
                       Language language)
{
    Buffer lines = {0};
    buffer_printf(out, "%3zu. ", entrant->rank);
    utf8_add_printable(out, buffer_span(&entrant->name));
    message_add_line(out, language, MSG_GRADE_RESULT, NUMBER(entrant->solved),
                     NUMBER(grading->graded_count), NUMBER(entrant->moves),
                     NUMBER(entrant->pushes));
    for (const Graded *best = NULL; (best = entrant_next_best(entrant, best));)
        grade_add_marks(&lines, grading, best, language);
    add_unsolved(&lines, grading, entrant, language);
    grade_add_remarks(&lines, grading, entrant, language);
    for (Span rest = buffer_span(&lines); rest.size > 0;) {
        buffer_add_text(out, "     ");
        buffer_add_span(out, span_split(&rest, '\n'));
        buffer_add_char(out, '\n');
    }
    out->failed |= lines.failed;
    buffer_free(&lines);
}

void grade_add_text(Buffer *out, const Grading *grading, Language language)
{
    for (size_t i = 0; i < grading->entrant_count; i++)
        add_ranked(out, grading, &grading->entrants[i], language);
    grade_add_absences(out, grading, language);
}
