#include "library/solution_export.h"

#include "base/file.h"
#include "formats/write.h"
#include "levels/merge.h"
#include "library/pack_listing.h"
#include "library/source.h"
#include "pack/destination.h"
#include "pack/submission.h"

/* Labels are read by programs, so they are never translated. An import and mapkit's grade look for
 * the word "helped". */
static const char *const LABELS[RECORD_KINDS] = {"Solution/Moves", "Solution/Pushes",
                                                 "Solution (helped)"};

static bool is_best_both_ways(const Record *record)
{
    return span_same(buffer_span(&record->solutions[FEWEST_MOVES]),
                     buffer_span(&record->solutions[FEWEST_PUSHES]));
}

static bool is_written(const Record *record, RecordKind kind)
{
    return record->solutions[kind].size > 0 &&
           !(kind == FEWEST_PUSHES && is_best_both_ways(record));
}

static void submit(SolutionExport *made, const Records *records)
{
    submission_begin(&made->text);
    for (size_t level = 0; level < records->levels->count; level++) {
        Record record;
        records_get(records, level, &record, &(Error){0});
        made->levels += record_solution(&record).size > 0;
        for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
            if (!is_written(&record, kind))
                continue;
            made->solutions++;
            submission_add(
                &made->text,
                &(SubmittedSolution){level + 1, level_identity_at(records->levels, level),
                                     kind == HELPED_CLEAR, buffer_span(&record.solutions[kind])});
        }
        record_free(&record);
    }
    submission_end(&made->text);
}

typedef struct SolvedLevels {
    SolutionExport *made;
    Collection levels;
    const char *home;
    KeySet written; /* both keys of each level */
} SolvedLevels;

/* The level keeps its title, its notes and its credit, but not the solutions that came with it. */
static bool add_level(SolvedLevels *solved, const Collection *from, size_t index, Span pack_title,
                      const Record *record, Error *error)
{
    Buffer solutions = {0};
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        if (!is_written(record, kind))
            continue;
        const char *label =
            kind == FEWEST_MOVES && is_best_both_ways(record) ? "Solution" : LABELS[kind];
        level_add_solution(&solutions, (Solution){.label = span_of(label),
                                                  .moves = buffer_span(&record->solutions[kind])});
        solved->made->solutions++;
    }
    Level own = collection_level(from, index);
    Buffer title = {0};
    buffer_add_span(&title, pack_title);
    buffer_add_text(&title, pack_title.size > 0 ? ": " : "");
    buffer_add_span(&title, own.title.size > 0 ? own.title : span_of(NUMBER(index + 1)));
    Level level = {.title = buffer_span(&title),
                   .author = level_credit(from, index),
                   .notes = own.notes,
                   .solutions = buffer_span(&solutions)};
    bool added = solutions.failed
                     ? error_set(error, MSG_NO_MEMORY)
                     : collection_copy_level(&solved->levels, from, index, &level, error);
    buffer_free(&title);
    buffer_free(&solutions);
    return added;
}

static bool add_solved(SolvedLevels *solved, const Records *records, Span pack_title, Error *error)
{
    bool added = true;
    for (size_t level = 0; added && level < records->levels->count; level++) {
        Record record;
        RecordKeys keys = {0};
        records_get(records, level, &record, &(Error){0});
        if (record_solution(&record).size > 0 && record_keys(records->levels, level, &keys) &&
            (!solved->home || key_set_add(&solved->written, keys.form)))
            added = add_level(solved, records->levels, level, pack_title, &record, error);
        key_set_add(&solved->written, keys.board);
        record_free(&record);
    }
    return added;
}

static bool finish(SolvedLevels *solved, bool gathered, Error *error)
{
    solved->made->levels = solved->levels.count;
    bool written = gathered && (solved->levels.count > 0 || error_set(error, MSG_EXPORT_NOTHING)) &&
                   collection_write(&solved->levels, FORMAT_SOK, &solved->made->text, error);
    collection_free(&solved->levels);
    key_set_free(&solved->written);
    return written;
}

bool export_pack(SolutionExport *made, const Pack *pack, const Records *records, Error *error)
{
    if (protection_is_secret(&pack->protection)) {
        submit(made, records);
        return !made->text.failed || error_set(error, MSG_NO_MEMORY);
    }
    SolvedLevels solved = {.made = made};
    bool gathered =
        (collection_describe(&solved.levels, &pack->levels) || error_set(error, MSG_NO_MEMORY)) &&
        add_solved(&solved, records, span_of(""), error);
    return finish(&solved, gathered, error);
}

static bool has_solved(const ListedPack *listed)
{
    return listed->solved > 0;
}

/* The library cannot be told a file's encoding, and one such file must not keep a player from
 * exporting all the rest. So its boards go without their text, under the file's name. */
static bool add_bare_boards(SolvedLevels *solved, const ListedPack *listed, const Collection *from,
                            Error *error)
{
    Collection boards = {0};
    bool added = true;
    for (size_t i = 0; i < from->count && added; i++) {
        Board board;
        added = collection_board(from, i, &board, error) &&
                collection_add(&boards, &(Level){0}, &board, error);
        board_free(&board);
    }
    source_add_name(buffer_text(&listed->source), &boards.title);
    added = added && add_solved(solved, &(Records){.levels = &boards, .home = solved->home},
                                buffer_span(&boards.title), error);
    collection_free(&boards);
    return added;
}

static bool add_pack(void *context, const ListedPack *listed, const Pack *pack, Error *error)
{
    SolvedLevels *solved = context;
    if (pack->levels.unreadable.size > 0)
        return add_bare_boards(solved, listed, &pack->levels, error);
    Buffer title = {0};
    /* The titles of what was imported stay as they are, or each round trip would lengthen them. */
    if (listed->section != SECTION_IMPORTED)
        listed_add_title(listed, error->language, &title);
    bool added = protection_is_secret(&pack->protection) ||
                 add_solved(solved, &(Records){.levels = &pack->levels, .home = solved->home},
                            buffer_span(&title), error);
    buffer_free(&title);
    return added;
}

bool export_all(SolutionExport *made, const Listing *listing, const char *home, Error *error)
{
    SolvedLevels solved = {.made = made, .home = home};
    bool gathered = listing_visit(listing, has_solved, add_pack, &solved, error);
    KeySet records = {0};
    solved_set_read(&records, home);
    for (size_t i = 0; i < records.size; i++)
        made->left_out += records.slots[i] && !key_set_has(&solved.written, records.slots[i]);
    key_set_free(&records);
    if (gathered && solved.levels.count == 0 && made->left_out > 0)
        gathered = error_set(error, MSG_EXPORT_LEFT_OUT, NUMBER(made->left_out));
    return finish(&solved, gathered, error);
}

/* Whether the new text has all the lines of the file, in their order. */
static bool only_adds_to(const char *path, Span text)
{
    Buffer old = {0};
    bool adds = file_would_be_replaced(path) && file_read(path, text.size, &old) == 0;
    for (Span rest = buffer_span(&old); adds && rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        for (adds = false; !adds && text.size > 0;)
            adds = span_same(line, span_split(&text, '\n'));
    }
    buffer_free(&old);
    return adds;
}

bool export_save(const SolutionExport *made, const char *path, const Pack *pack, bool force,
                 Buffer *report, Error *error)
{
    Buffer job = {0};
    buffer_printf(&job, "sokoban --export %s",
                  pack ? identity_text(&pack->identity, (char[IDENTITY_TEXT_SIZE]){0}) : "");
    /* An earlier export may be another player's, or hold solutions that the saves have lost. */
    Destination destination = {.path = path,
                               .job = buffer_span(&job),
                               .force = force,
                               .keep = !only_adds_to(path, buffer_span(&made->text))};
    bool saved = destination_save(&destination, buffer_span(&made->text), error);
    buffer_free(&job);
    if (!saved)
        return false;
    message_add(report, error->language, MSG_EXPORT_DONE, NUMBER(made->solutions),
                NUMBER(made->levels), path);
    buffer_add_char(report, '\n');
    if (destination.notice[0])
        buffer_printf(report, "%s\n", destination.notice);
    if (made->left_out > 0) {
        message_add(report, error->language, MSG_EXPORT_LEFT_OUT, NUMBER(made->left_out));
        buffer_add_char(report, '\n');
    }
    return true;
}
