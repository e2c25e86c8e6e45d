#include "library/solution_export.h"

#include "base/file.h"
#include "formats/write.h"
#include "levels/clean_text.h"
#include "levels/merge.h"
#include "library/move_import.h"
#include "library/pack_listing.h"
#include "library/source.h"
#include "pack/destination.h"
#include "pack/submission.h"
#include "rules/reverse.h"
#include "saves/snapshots.h"

#include <string.h>

/* Labels are read by programs, so they are never translated. An import and mapkit's grade look for
 * the word "helped". */
static const char *const LABELS[RECORD_KINDS] = {"Solution/Moves", "Solution/Pushes",
                                                 ("Solution" HELPED_LABEL)};

static Span moves_of(const Record *record, RecordKind kind)
{
    return buffer_span(&record->best[kind].moves);
}

static bool is_best_both_ways(const Record *record)
{
    return span_same(moves_of(record, FEWEST_MOVES), moves_of(record, FEWEST_PUSHES));
}

static bool is_written(const Record *record, RecordKind kind)
{
    return moves_of(record, kind).size > 0 && !(kind == FEWEST_PUSHES && is_best_both_ways(record));
}

/* `pack` is NULL for an export of all. What is not to be handed in stays the same from one export
 * to the next, so it gets no time. */
static ExportStamp stamp_of(const SolutionExport *made, const Pack *pack, Store *store)
{
    bool sealed = pack && pack->protection.seal != SEAL_NONE;
    return (ExportStamp){made->player, span_of(pack ? pack->name : NULL), pack ? pack->edition : 0,
                         sealed || made->player.size > 0 ? store_date(store) : 0};
}

static void submit(SolutionExport *made, Store *store, const Pack *pack)
{
    const Collection *levels = &pack->levels;
    ExportStamp stamp = stamp_of(made, pack, store);
    submission_begin(&made->text, &stamp);
    for (size_t level = 0; level < levels->count; level++) {
        Record record = record_read(store, levels, level);
        made->levels += record_solution(&record).size > 0;
        for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
            if (!is_written(&record, kind))
                continue;
            made->solutions++;
            submission_add(&made->text,
                           &(SubmittedSolution){level + 1, level_identity_at(levels, level),
                                                kind == HELPED_CLEAR, moves_of(&record, kind)});
        }
        record_free(&record);
    }
    submission_end(&made->text);
}

typedef struct SolvedLevels {
    SolutionExport *made;
    Collection levels;
    Store *store;
    bool skips_repeats;    /* of a board */
    KeySet written;        /* both keys of each level */
    KeySet with_snapshots; /* boards whose snapshots are written */
} SolvedLevels;

static void add_solutions(SolvedLevels *solved, const Record *record, Buffer *solutions)
{
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        if (!is_written(record, kind))
            continue;
        const char *label =
            kind == FEWEST_MOVES && is_best_both_ways(record) ? "Solution" : LABELS[kind];
        level_add_solution(solutions, (Solution){span_of(label), .moves = moves_of(record, kind)});
        solved->made->solutions++;
    }
}

/* In SOK, a '*' marks the position, if there are moves to redo. */
static void add_snapshot_moves(Snapshot snapshot, const Board *level, Buffer *moves)
{
    History history;
    if (!saved_game_replay(snapshot.game, level, snapshot.reverse, &history))
        return;
    if (snapshot.reverse) {
        reverse_notation(&history, level, moves);
    } else {
        history_moves(&history, moves);
        size_t made = moves->size;
        buffer_add_char(moves, '*');
        history_moves_ahead(&history, moves);
        buffer_set_size(moves, moves->size == made + 1 ? made : moves->size);
    }
    history_free(&history);
}

static void add_snapshots(SolvedLevels *solved, const Board *level, Buffer *solutions)
{
    Snapshots snapshots = snapshots_read(solved->store, level);
    for (size_t i = 0; i < snapshots.count; i++) {
        Snapshot snapshot = snapshots.items[i].snapshot;
        Buffer label = {0};
        Buffer moves = {0};
        buffer_add_text(&label,
                        starts_with_folded(snapshot.name, "solution") ? SNAPSHOT_LABEL : "");
        buffer_add_span(&label, snapshot.name);
        buffer_add_text(&label, snapshot.game.helped ? HELPED_LABEL : "");
        add_snapshot_moves(snapshot, level, &moves);
        if (strpbrk(buffer_text(&moves), "lurdLURD")) {
            level_add_solution(
                solutions, (Solution){buffer_span(&label), buffer_span(&moves), .snapshot = true});
            solved->made->snapshots++;
        }
        solutions->failed |= label.failed || moves.failed;
        buffer_free(&label);
        buffer_free(&moves);
    }
    snapshots_free(&snapshots);
}

/* The level keeps its title, its notes and its credit, but not the solutions that came with it. */
static bool add_level(SolvedLevels *solved, const Collection *from, size_t index, Span pack_title,
                      const Buffer *solutions, Error *error)
{
    Level own = collection_level(from, index);
    Buffer title = {0};
    buffer_add_span(&title, pack_title);
    buffer_add_text(&title, pack_title.size > 0 ? ": " : "");
    buffer_add_span(&title, own.title.size > 0 ? own.title : span_of(NUMBER(index + 1)));
    Level level = {.title = buffer_span(&title),
                   .author = level_credit(from, index),
                   .notes = own.notes,
                   .solutions = buffer_span(solutions)};
    bool added = solutions->failed
                     ? error_set(error, MSG_NO_MEMORY)
                     : collection_copy_level(&solved->levels, from, index, &level, error);
    buffer_free(&title);
    return added;
}

/* Snapshots belong to a board as it stands, and solutions to every image of it. */
static void add_moves_of(SolvedLevels *solved, const Collection *levels, size_t level,
                         Buffer *solutions)
{
    RecordKeys keys;
    Board board;
    if (!record_keys(levels, level, &keys) || !collection_board(levels, level, &board, &(Error){0}))
        return;
    Record record = record_read(solved->store, levels, level);
    if (key_set_add(&solved->written, keys.form) || !solved->skips_repeats)
        add_solutions(solved, &record, solutions);
    if (key_set_add(&solved->with_snapshots, keys.board))
        add_snapshots(solved, &board, solutions);
    key_set_add(&solved->written, keys.board);
    record_free(&record);
    board_free(&board);
}

static bool add_solved(SolvedLevels *solved, const Collection *levels, Span pack_title,
                       Error *error)
{
    bool added = true;
    for (size_t level = 0; added && level < levels->count; level++) {
        Buffer solutions = {0};
        add_moves_of(solved, levels, level, &solutions);
        if (solutions.size > 0 || solutions.failed)
            added = add_level(solved, levels, level, pack_title, &solutions, error);
        buffer_free(&solutions);
    }
    return added;
}

static bool finish(SolvedLevels *solved, const Pack *pack, bool gathered, Error *error)
{
    ExportStamp stamp = stamp_of(solved->made, pack, solved->store);
    stamp_notes(&solved->levels.notes, &stamp);
    gathered = gathered && (!solved->levels.notes.failed || error_set(error, MSG_NO_MEMORY));
    solved->made->levels = solved->levels.count;
    bool written = gathered && (solved->levels.count > 0 || error_set(error, MSG_EXPORT_NOTHING)) &&
                   collection_write(&solved->levels, FORMAT_SOK, &solved->made->text, error);
    collection_free(&solved->levels);
    key_set_free(&solved->written);
    key_set_free(&solved->with_snapshots);
    return written;
}

bool export_pack(SolutionExport *made, const Pack *pack, Store *store, Error *error)
{
    if (protection_is_secret(&pack->protection)) {
        submit(made, store, pack);
        return !made->text.failed || error_set(error, MSG_NO_MEMORY);
    }
    SolvedLevels solved = {.made = made, .store = store};
    bool gathered =
        (collection_describe(&solved.levels, &pack->levels) || error_set(error, MSG_NO_MEMORY)) &&
        add_solved(&solved, &pack->levels, span_of(""), error);
    return finish(&solved, pack, gathered, error);
}

/* Snapshots may lie in any pack that was played. */
static bool was_played(const ListedPack *listed)
{
    return listed->solved > 0 || listed->section == SECTION_RECENT ||
           listed->section == SECTION_IMPORTED;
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
    added = added && add_solved(solved, &boards, buffer_span(&boards.title), error);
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
                 add_solved(solved, &pack->levels, buffer_span(&title), error);
    buffer_free(&title);
    return added;
}

bool export_all(SolutionExport *made, const Listing *listing, Store *store, Error *error)
{
    SolvedLevels solved = {.made = made, .store = store, .skips_repeats = true};
    bool gathered = listing_visit(listing, store, was_played, add_pack, &solved, error);
    KeySet records = {0};
    solved_set_read(&records, store);
    for (size_t i = 0; i < records.size; i++)
        made->left_out += records.slots[i] && !key_set_has(&solved.written, records.slots[i]);
    key_set_free(&records);
    if (gathered && solved.levels.count == 0 && made->left_out > 0)
        gathered = error_set(error, MSG_EXPORT_LEFT_OUT, NUMBER(made->left_out));
    return finish(&solved, NULL, gathered, error);
}

static bool tells_time(Span line)
{
    ExportStamp stamp = {0};
    stamp_take_line(&stamp, line, STAMP_IN_SUBMISSION);
    stamp_take_line(&stamp, line, STAMP_IN_NOTES);
    return stamp.time > 0;
}

/* Whether the new text has all the lines of the file, in their order, but for its time. */
static bool only_adds_to(const char *path, Span text)
{
    Buffer old = {0};
    bool adds = file_would_be_replaced(path) && file_read(path, text.size, &old) == 0;
    for (Span rest = buffer_span(&old); adds && rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        for (adds = tells_time(line); !adds && text.size > 0;)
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
    if (made->snapshots > 0)
        message_add_line(report, error->language, MSG_EXPORT_SNAPSHOTS, NUMBER(made->snapshots));
    if (destination.notice[0])
        buffer_printf(report, "%s\n", destination.notice);
    if (made->left_out > 0) {
        message_add(report, error->language, MSG_EXPORT_LEFT_OUT, NUMBER(made->left_out));
        buffer_add_char(report, '\n');
    }
    return true;
}
