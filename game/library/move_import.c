#include "library/move_import.h"

#include "base/file.h"
#include "base/path.h"
#include "formats/encoding.h"
#include "formats/file_list.h"
#include "formats/file_set.h"
#include "formats/lurd.h"
#include "levels/clean_text.h"
#include "rules/reverse.h"
#include "saves/pack_match.h"
#include "saves/records.h"
#include "saves/snapshots.h"
#include "text/message.h"

#include <string.h>

enum { MOST_NAMED = 10, DEEPEST_FOLDER = 8 };

/* ---- One run of moves ---- */

static void take_solution(Importer *importer, const Collection *levels, size_t level, Span moves,
                          bool helped)
{
    uint64_t board = board_key(level_identity_at(levels, level));
    importer->solutions++;
    key_set_add(&importer->solved, board);
    if (record_add(importer->store, levels, level, moves,
                   helped ? SOLVED_WITH_HELP : SOLVED_UNAIDED))
        key_set_add(&importer->improved, board);
}

static void take_snapshot(Importer *importer, const Board *level, Span label,
                          const History *history, bool helped)
{
    Store *store = importer->store;
    Span end = span_skip(label, label.size - strlen(HELPED_LABEL));
    label.size -= span_equals(end, HELPED_LABEL) ? end.size : 0;
    if (starts_with_folded(label, "snapshot solution"))
        label = span_skip(label, strlen(SNAPSHOT_LABEL));
    Snapshots known = snapshots_read(store, level);
    const ListedSnapshot *namesake = snapshots_find(&known, label);
    Buffer moves[2] = {{0}};
    History other;
    history_moves(history, &moves[0]);
    if (namesake && saved_game_replay(namesake->snapshot.game, level, history->reverse, &other)) {
        history_moves(&other, &moves[1]);
        history_free(&other);
    }
    /* One that was exported from here has lost only its undo steps. */
    if (!namesake || !span_same(buffer_span(&moves[0]), buffer_span(&moves[1])))
        snapshot_merge(store, known.board,
                       (Snapshot){label, store_date(store), saved_game_of(history, helped),
                                  .reverse = history->reverse},
                       store->entries.latest + 1);
    importer->snapshots++;
    buffer_free(&moves[0]);
    buffer_free(&moves[1]);
    snapshots_free(&known);
}

/* Plays them one at a time, and goes back to any '*'. `solution` gets them if they clear the level.
 */
static bool play_forwards(History *history, const Board *level, Span moves, Buffer *solution)
{
    size_t mark = SIZE_MAX;
    bool allowed = history_init(history, level);
    for (size_t i = 0; allowed && i < moves.size && solution->size == 0; i++) {
        Replay replay = {.score.moves = 1};
        if (moves.data[i] == '*')
            mark = history->cursor;
        else
            replay = history_play(history, (Span){moves.data + i, 1});
        allowed = replay.score.moves == 1;
        if (replay.cleared)
            history_moves(history, solution);
    }
    while (history->cursor > mark && history_undo(history))
        continue;
    return allowed;
}

static bool play_backwards(History *history, const Board *level, Span moves, Buffer *solution)
{
    History forward = {0};
    bool allowed = reverse_from_notation(history, level, moves) && history_init(&forward, level);
    if (allowed && !reverse_meet(history, &forward, solution))
        buffer_clear(solution);
    history_free(&forward);
    return allowed;
}

bool import_moves(Importer *importer, const Collection *levels, size_t level, Solution moves,
                  bool helped)
{
    Board board;
    History history = {0};
    Buffer solution = {0};
    if (!collection_board(levels, level, &board, &(Error){0}))
        return false;
    bool allowed = (span_starts_with(moves.moves, "[") ? play_backwards : play_forwards)(
        &history, &board, moves.moves, &solution);
    bool is_snapshot = allowed && solution.size == 0 && moves.label.size > 0;
    if (is_snapshot)
        take_snapshot(importer, &board, moves.label, &history, helped);
    /* A reverse game may pass through a clear before its end. */
    Replay replay = replay_moves(&board, buffer_span(&solution), solution.data);
    if (replay.cleared)
        take_solution(importer, levels, level, (Span){solution.data, replay.score.moves}, helped);
    buffer_free(&solution);
    history_free(&history);
    board_free(&board);
    return is_snapshot || replay.cleared;
}

/* ---- A file of moves ---- */

bool moves_file_parse(Span bytes, Buffer *moves)
{
    Buffer text = {0};
    buffer_add_span(&text, bytes);
    bool is_moves =
        encoding_narrow(&text, &(Error){0}) && encoding_decode(&text, &(Decoding){0}, &(Error){0});
    Span rest = buffer_span(&text);
    while (is_moves && rest.size > 0) {
        Span line = span_trim(span_split(&rest, '\n'));
        is_moves =
            line.size == 0 || line.data[0] == ';' ||
            (line.data[0] == '[' ? lurd_parse_reverse : lurd_parse)(line, moves, &(Error){0});
        buffer_add_char(moves, '\n');
    }
    /* A count or a group may run over a line's end. */
    if (!is_moves) {
        buffer_clear(moves);
        is_moves = lurd_parse(buffer_span(&text), moves, &(Error){0});
    }
    buffer_free(&text);
    return is_moves && span_trim(buffer_span(moves)).size > 0;
}

static void pass_over(Importer *importer, MessageId why, const char *name)
{
    if (importer->passed_over++ < MOST_NAMED)
        message_add_line(&importer->notes, importer->store->language, why, name);
}

/* Where the level is not named, moves that clear one before their end are meant for another. */
static bool is_meant_for(const Collection *levels, size_t level, Span moves)
{
    Board board = {0};
    bool is_meant =
        span_starts_with(moves, "[") ||
        (collection_board(levels, level, &board, &(Error){0}) &&
         replay_moves(&board, moves, NULL).score.moves == moves.size && board.loose_boxes == 0);
    board_free(&board);
    return is_meant;
}

/* `level` counts from 1, and is 0 for any. */
static bool take_run(Importer *importer, const Collection *levels, size_t level, Solution run)
{
    if (level > 0)
        return import_moves(importer, levels, level - 1, run, false);
    bool taken = false;
    for (size_t each = 0; each < levels->count; each++)
        taken |= is_meant_for(levels, each, run.moves) &&
                 import_moves(importer, levels, each, (Solution){.moves = run.moves}, false);
    return taken;
}

/* Leaves out the line ends. */
static Solution join_lines(Span lines, Buffer *joined)
{
    buffer_clear(joined);
    while (lines.size > 0)
        buffer_add_span(joined, span_split(&lines, '\n'));
    return (Solution){.moves = buffer_span(joined)};
}

static bool take_as_one(Importer *importer, const Collection *levels, size_t level, Span lines)
{
    Buffer joined = {0};
    Solution whole = join_lines(lines, &joined);
    bool taken = (level == 0 || is_meant_for(levels, level - 1, whole.moves)) &&
                 take_run(importer, levels, level, whole);
    buffer_free(&joined);
    return taken;
}

/* Between empty lines stands one solution that was wrapped, or else one on each line. Returns how
 * many lines fit nothing. */
static size_t take_paragraphs(Importer *importer, const Collection *levels, size_t level,
                              Span moves)
{
    size_t unfit = 0;
    while ((moves = span_trim(moves)).size > 0) {
        const char *end = memmem(moves.data, moves.size, "\n\n", 2);
        Span lines = {moves.data, end ? (size_t)(end - moves.data) : moves.size};
        moves = span_skip(moves, lines.size);
        for (bool is_one = take_as_one(importer, levels, level, lines); !is_one && lines.size > 0;)
            unfit +=
                !take_run(importer, levels, level, (Solution){.moves = span_split(&lines, '\n')});
    }
    return unfit;
}

static void take_file(Importer *importer, const Collection *levels, size_t level, const char *name,
                      Span moves)
{
    size_t before = importer->solutions;
    level = levels->count == 1 ? 1 : level;
    size_t unfit = take_as_one(importer, levels, level, moves)
                       ? 0
                       : take_paragraphs(importer, levels, level, moves);
    Buffer joined = {0};
    Solution game = join_lines(moves, &joined);
    game.label = span_of(path_name(name));
    if (importer->solutions > before)
        importer->unfit += unfit;
    else if (!take_run(importer, levels, level, game))
        pass_over(importer, MSG_IMPORT_MOVES_UNFIT, name);
    buffer_free(&joined);
}

void moves_file_import(Importer *importer, const char *name, Span moves)
{
    take_file(importer, &importer->pack->levels, importer->level, name, moves);
}

/* ---- Moves beside their level ---- */

static Span stem_of(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return (Span){path, dot ? (size_t)(dot - path) : strlen(path)};
}

static Span content_of(ListedFile *file, bool is_on_disk)
{
    if (is_on_disk && file->content.size == 0 && path_info(file->name.data).type == PATH_FILE)
        file_read(file->name.data, MAX_FILE_SIZE, &file->content);
    return buffer_span(&file->content);
}

/* Returns the level file that the moves were tried on, or NULL. */
static const char *take_beside(Importer *importer, FileList *files, bool is_on_disk,
                               const char *name, Span moves)
{
    for (ListedFile *file = files->items; file < files->items + files->count; file++) {
        if (!span_same(stem_of(file->name.data), stem_of(name)) || file->name.data == name)
            continue;
        OpenOptions options = {
            .read = {file->name.data, importer->options->read.encoding, .skip_invalid = true}};
        Buffer bytes = {0};
        Pack pack;
        buffer_add_span(&bytes, content_of(file, is_on_disk));
        if (pack_read(&pack, &bytes, &options, &(Error){0}) != PACK_OPENED)
            continue;
        take_file(importer, &pack.levels, importer->pack ? 0 : importer->level, name, moves);
        pack_free(&pack);
        return file->name.data;
    }
    pass_over(importer, MSG_IMPORT_MOVES_ALONE, name);
    return NULL;
}

/* With a `chosen` file, only those of its name are looked at. */
static void take_pairs(Importer *importer, FileList *files, bool is_on_disk, const char *chosen,
                       Buffer *level_file)
{
    for (ListedFile *file = files->items; file < files->items + files->count; file++) {
        const char *name = file->name.data;
        Buffer moves = {0};
        if ((!chosen || span_same(stem_of(path_name(name)), stem_of(chosen))) &&
            moves_file_parse(content_of(file, is_on_disk), &moves)) {
            const char *beside =
                take_beside(importer, files, is_on_disk, name, buffer_span(&moves));
            if (beside && chosen && strcmp(path_name(name), chosen) == 0)
                buffer_add_text(level_file, beside);
        }
        if (is_on_disk)
            buffer_free(&file->content);
        buffer_free(&moves);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): to DEEPEST_FOLDER */
static void take_folder(Importer *importer, const char *path, int depth)
{
    FileList files = {.parent = path};
    file_list_folder(&files);
    take_pairs(importer, &files, true, NULL, NULL);
    for (size_t i = 0; i < files.count && depth < DEEPEST_FOLDER; i++)
        if (path_is_folder(files.items[i].name.data) && !path_is_link(files.items[i].name.data))
            take_folder(importer, files.items[i].name.data, depth + 1);
    file_list_free(&files);
}

void moves_files_import_beside(Importer *importer, const char *path, Buffer *level_file)
{
    Buffer bytes = {0};
    Buffer folder = {0};
    ContentKind kind = CONTENT_TEXT;
    FileList files = {.parent = path};
    if (path_is_folder(path)) {
        take_folder(importer, path, 0);
    } else if (file_is_standard(path) || path_info(path).type != PATH_FILE) {
        return;
    } else if (level_file_read(path, &bytes, &(Error){0}) &&
               content_unwrap(&bytes, NULL, &kind, &(Error){0}) && kind == CONTENT_ARCHIVE) {
        file_list_unpack(&files, buffer_span(&bytes), &(size_t){MAX_FILE_SIZE}, &(Error){0});
        take_pairs(importer, &files, false, NULL, NULL);
    } else {
        buffer_add_span(&folder, path_folder(path));
        files.parent = buffer_text(&folder);
        file_list_folder(&files);
        take_pairs(importer, &files, true, path_name(path), level_file);
    }
    file_list_free(&files);
    buffer_free(&folder);
    buffer_free(&bytes);
}
