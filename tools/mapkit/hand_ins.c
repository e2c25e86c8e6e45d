#include "commands.h"
#include "grading.h"
#include "saves/entry_text.h"

#include "base/array.h"
#include "cli/opener.h"
#include "formats/file_set.h"
#include "levels/clean_text.h"
#include "pack/armour.h"
#include "pack/submission.h"
#include "text/program.h"

typedef struct HandInReader {
    Grading *grading;
    size_t operand;
    Error fault; /* of the file in hand */
    Error cause; /* its last diagnostic of an error, to which `fault` only points */
} HandInReader;

static bool is_operand(const HandInReader *reader, const char *name)
{
    return strcmp(name, reader->grading->line->operands[reader->operand]) == 0;
}

static void add_unread(Grading *grading, const char *name, const char *cause)
{
    UnreadFile file = {0};
    if (!grading_allocated(grading, ARRAY_RESERVE(grading->unread, grading->unread_capacity,
                                                  grading->unread_count + 1)))
        return;
    buffer_add_text(&file.path, name);
    buffer_add_text(&file.cause, cause);
    grading_allocated(grading, !file.path.failed && !file.cause.failed);
    grading->unread[grading->unread_count++] = file;
}

static bool add_hand_in(HandInReader *reader, const char *name, ExportStamp stamp)
{
    Grading *grading = reader->grading;
    HandIn hand_in = {.operand = reader->operand, .edition = stamp.edition, .time = stamp.time};
    if (!grading_allocated(grading, ARRAY_RESERVE(grading->hand_ins, grading->hand_in_capacity,
                                                  grading->hand_in_count + 1)))
        return false;
    Buffer ours = {0};
    clean_text_add_line(&ours, span_of(grading->pack->name));
    clean_text_add_line(&hand_in.other_pack, stamp.pack);
    if (ours.size == 0 || span_same(buffer_span(&ours), buffer_span(&hand_in.other_pack)))
        buffer_free(&hand_in.other_pack);
    buffer_free(&ours);
    buffer_add_text(&hand_in.path, name);
    clean_text_add_line(&hand_in.player, stamp.player);
    grading->hand_ins[grading->hand_in_count++] = hand_in;
    progress_line_show(&grading->progress,
                       MESSAGE_OF(MSG_GRADE_PROGRESS, NUMBER(grading->hand_in_count)));
    return grading_allocated(grading, !hand_in.path.failed && !hand_in.player.failed);
}

static bool take_submission(HandInReader *reader, const char *name, Buffer *text)
{
    Submission submission;
    if (!submission_read(&submission, text, &reader->fault))
        return error_in_file(&reader->fault, name);
    if (add_hand_in(reader, name, submission.stamp))
        claims_of_submission(reader->grading, &submission);
    submission_free(&submission);
    return true;
}

static bool tell_and_keep_cause(void *context, const Diagnostic *diagnostic)
{
    HandInReader *reader = context;
    if (diagnostic->kind == MSG_ERROR) {
        error_from(&reader->cause, diagnostic->message);
        error_in_file(&reader->cause, diagnostic->file);
    }
    progress_line_hide(&reader->grading->progress);
    return diagnostic_print(diagnostic);
}

static bool take_level_file(HandInReader *reader, const char *name, Buffer *text)
{
    Collection theirs = {0};
    ReadOptions options = {name,
                           encoding_for(reader->grading->line, buffer_span(text)),
                           .faults = {tell_and_keep_cause, reader},
                           .warn = true,
                           .skip_invalid = true,
                           .may_be_other = !is_operand(reader, name),
                           .keep_wrong = true};
    if (!collection_read(&theirs, text, &options, &reader->fault))
        return false;
    if (add_hand_in(reader, name, stamp_of_notes(buffer_span(&theirs.notes))))
        claims_of_levels(reader->grading, &theirs);
    collection_free(&theirs);
    return true;
}

/* The teacher's own files may lie among the class's. */
static bool is_teachers(const CommandLine *line, const char *name)
{
    const char *own[] = {line->operands[0], option_value(line, "roster"),
                         option_value(line, "output")};
    for (size_t i = 0; i < COUNT_OF(own); i++)
        if (own[i] && path_same_file(own[i], name))
            return true;
    return false;
}

/* Not through pack_open: the teacher's keys must not open a pack that a player hands back. */
static bool take_file(void *context, const char *name, Buffer *bytes, bool is_text)
{
    HandInReader *reader = context;
    const CommandLine *line = reader->grading->line;
    Error *fault = &reader->fault;
    reader->cause.text[0] = '\0';
    if (reader->grading->boards.failed || (!is_operand(reader, name) && is_teachers(line, name)))
        return true;
    if (!encoding_narrow_from(bytes, encoding_for(line, buffer_span(bytes)), &(const char *){NULL},
                              fault))
        return error_in_file(fault, name);
    if (submission_present(buffer_span(bytes)))
        return take_submission(reader, name, bytes);
    if (armour_present(buffer_span(bytes)))
        return error_set(fault, MSG_GRADE_IS_PACK, name);
    if (entry_text_present(buffer_span(bytes)))
        return error_set(fault, MSG_GRADE_IS_BACKUP, name);
    if (is_text || is_operand(reader, name))
        return take_level_file(reader, name, bytes);
    return error_set(fault, MSG_NO_LEVELS);
}

/* What is no submission at all is only listed, unless it was named on the command line. */
static void note_failure(void *context, const char *name)
{
    HandInReader *reader = context;
    if (reader->fault.cause == MSG_NO_LEVELS && !is_operand(reader, name)) {
        add_unread(reader->grading, name, "");
        return;
    }
    progress_line_hide(&reader->grading->progress);
    program_report("mapkit", MSG_ERROR, &reader->fault);
    add_unread(reader->grading, name,
               (reader->cause.text[0] ? &reader->cause : &reader->fault)->text);
    reader->cause.text[0] = '\0';
}

static bool lies_in(const Buffer *path, const char *folder)
{
    return span_starts_with(buffer_span(path), folder) && path->data[strlen(folder)] == '/';
}

/* A word processor's file is a zip. It is listed once, and not by its parts. */
static void leave_archive(void *context, const char *name)
{
    Grading *grading = ((HandInReader *)context)->grading;
    size_t count = grading->hand_in_count;
    size_t first = grading->unread_count;
    if (is_operand(context, name) ||
        (count > 0 && lies_in(&grading->hand_ins[count - 1].path, name)))
        return;
    for (; first > 0 && lies_in(&grading->unread[first - 1].path, name); first--)
        if (grading->unread[first - 1].cause.size > 0)
            return;
    while (grading->unread_count > first) {
        UnreadFile *part = &grading->unread[--grading->unread_count];
        buffer_free(&part->path);
        buffer_free(&part->cause);
    }
    add_unread(grading, name, "");
}

void hand_ins_read(Grading *grading, size_t operand)
{
    Language language = grading->boards.error->language;
    const char *name = grading->line->operands[operand];
    HandInReader reader = {grading, operand, {.language = language}, {.language = language}};
    size_t graded = grading->hand_in_count;
    size_t unread = grading->unread_count;
    file_set_visit(name, &(FileVisitor){&reader, take_file, note_failure, leave_archive},
                   &reader.fault);
    while (unread < grading->unread_count && grading->unread[unread].cause.size == 0)
        unread++;
    if (graded < grading->hand_in_count || unread < grading->unread_count || grading->boards.failed)
        return;
    error_set(&reader.fault, MSG_GRADE_NOTHING_IN, name);
    note_failure(&reader, name);
}
