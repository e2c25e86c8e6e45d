#include "library/solution_import.h"

#include "base/file.h"
#include "base/path.h"
#include "formats/file_set.h"
#include "formats/write.h"
#include "levels/level_boards.h"
#include "library/pack_listing.h"
#include "library/source.h"
#include "pack/submission.h"
#include "saves/backup.h"
#include "saves/pack_match.h"
#include "text/message.h"

static bool take_levels(Importer *importer, const Pack *file, Error *error)
{
    if (file->protection.no_hints)
        return error_set(error, MSG_IMPORT_NO_HINTS);
    bool sealed = file->protection.seal != SEAL_NONE;
    for (size_t level = 0; level < file->levels.count; level++) {
        Span rest = collection_level(&file->levels, level).solutions;
        for (Solution moves; level_next_moves(&rest, &moves);) {
            bool helped = sealed || span_holds(moves.label, span_of("helped"));
            if (moves.label.size == 0)
                moves.label = span_of(message_text(error->language, MSG_SNAPSHOT_IMPORTED));
            importer->unfit += !import_moves(importer, &file->levels, level, moves, helped);
        }
    }
    return true;
}

/* The copy is named after its boards, so importing the same levels again replaces it. */
static bool keep_copy(const Importer *importer, const Pack *file, const char *name, Error *error)
{
    if (importer->solutions + importer->snapshots == 0 || file->protection.seal != SEAL_NONE)
        return true;
    const Storage *storage = importer->store->storage;
    Buffer title = {0};
    Buffer text = {0};
    Collection titled = file->levels;
    source_add_name(name, &title);
    titled.title = titled.title.size > 0 ? titled.title : title;
    Span copy = KEY(IMPORTED_FOLDER "/%s.sok",
                    identity_text(&file->identity, (char[IDENTITY_TEXT_SIZE]){0}));
    bool kept = collection_write(&titled, FORMAT_SOK, &text, error);
    int fault =
        kept ? storage->write(storage, copy.data, buffer_span(&text), SURVIVES_POWER_CUT) : 0;
    buffer_free(&title);
    buffer_free(&text);
    return fault ? error_cannot_write(error, storage->folder, fault) : kept;
}

/* `bytes` is NULL for what has not been read. */
static bool import_levels(Importer *importer, const char *name, Buffer *bytes, Error *error)
{
    Pack file;
    OpenOptions options = *importer->options;
    options.read.name = name;
    if ((bytes ? pack_read(&file, bytes, &options, error) : pack_open(&file, &options, error)) !=
        PACK_OPENED)
        return false;
    bool taken = take_levels(importer, &file, error) && keep_copy(importer, &file, name, error);
    pack_free(&file);
    return taken;
}

static bool is_unclaimed(const void *claimed, size_t level)
{
    return !level_set_has(claimed, level);
}

/* A solution finds its level by the board, or else as an heir; the replay has the last word. */
static bool import_submission(Importer *importer, Buffer *text, Error *error)
{
    const Collection *levels = &importer->pack->levels;
    Submission submission = {0};
    BoardTable table = {.levels = levels};
    LevelBoards boards = {levels, .error = error};
    Buffer claimed = {0};
    bool taken = submission_read(&submission, text, error);
    for (size_t i = 0; taken && i < submission.count; i++) {
        size_t level = board_table_find(&table, board_key(submission.solutions[i].level));
        if (level != NO_LEVEL)
            level_set_add(&claimed, level);
    }
    for (size_t i = 0; taken && i < submission.count; i++) {
        const SubmittedSolution *solution = &submission.solutions[i];
        size_t level = board_table_find(&table, board_key(solution->level));
        if (level == NO_LEVEL)
            level = level_boards_find_heir(&boards, solution->number, solution->moves, is_unclaimed,
                                           &claimed);
        importer->unfit += level == NO_LEVEL ||
                           !import_moves(importer, levels, level,
                                         (Solution){.moves = solution->moves}, solution->helped);
    }
    buffer_free(&claimed);
    level_boards_free(&boards);
    board_table_free(&table);
    submission_free(&submission);
    return taken && !boards.failed;
}

static bool import_moves_file(Importer *importer, const char *name, Span moves, Error *error)
{
    Buffer level_file = {0};
    if (importer->pack)
        moves_file_import(importer, name, moves);
    /* The pack in play need not be the one that is meant. */
    if (importer->solutions + importer->snapshots == 0 && importer->level == 0) {
        Importer beside = {importer->store, .options = importer->options};
        moves_files_import_beside(&beside, name, &level_file);
        buffer_free(level_file.size > 0 ? &importer->notes : &beside.notes);
        *importer = level_file.size > 0 ? beside : *importer;
    }
    bool taken = level_file.size > 0
                     ? import_levels(importer, level_file.data, NULL, error)
                     : importer->pack || error_set(error, MSG_IMPORT_NEEDS_PACK, name);
    /* Text that cannot be read cannot be copied, which must not cost the solutions. */
    if (importer->pack && importer->pack_name)
        keep_copy(importer, importer->pack, importer->pack_name, &(Error){0});
    buffer_free(&level_file);
    return taken;
}

/* `bytes` is NULL for a folder, and for a file that cannot be read. */
static bool import_solutions(Importer *importer, Buffer *bytes, Error *error)
{
    const char *name = importer->options->read.name;
    Buffer moves = {0};
    bool taken = false;
    if (bytes && submission_present(buffer_span(bytes))) {
        taken = importer->pack ? import_submission(importer, bytes, error)
                               : error_set(error, MSG_IMPORT_NEEDS_PACK, name);
    } else if ((bytes || !path_exists(name)) &&
               moves_file_parse(bytes ? buffer_span(bytes) : span_of(name), &moves)) {
        taken = import_moves_file(importer, name, buffer_span(&moves), error);
    } else {
        moves_files_import_beside(importer, name, NULL);
        taken = import_levels(importer, name, bytes, error);
    }
    buffer_free(&moves);
    return taken;
}

static bool describe(const Importer *importer, Buffer *report, Error *error)
{
    const char *name = importer->options->read.name;
    Language language = error->language;
    bool found_any = importer->solutions + importer->snapshots > 0;
    if (found_any)
        message_add_line(report, language, MSG_IMPORT_DONE, NUMBER(importer->solutions),
                         NUMBER(importer->solved.count), NUMBER(importer->improved.count), name);
    if (importer->snapshots > 0)
        message_add_line(report, language, MSG_IMPORT_SNAPSHOTS, NUMBER(importer->snapshots));
    if (found_any && importer->unfit > 0)
        message_add_line(report, language, MSG_IMPORT_REFUSED, NUMBER(importer->unfit));
    buffer_add_span(report, buffer_span(&importer->notes));
    if (importer->passed_over > 1)
        message_add_line(report, language, MSG_IMPORT_PASSED_OVER, NUMBER(importer->passed_over));
    bool misfit = importer->pack && importer->unfit + importer->passed_over > 0;
    return found_any || error_set(error, misfit ? MSG_IMPORT_OTHER_PACK : MSG_IMPORT_NOTHING, name);
}

/* A backup may have been gzipped, or saved again as UTF-16. */
static bool import_backup(Store *store, const char *name, Span bytes, Buffer *report)
{
    Buffer text = {0};
    ContentKind kind = CONTENT_TEXT;
    buffer_add_span(&text, bytes);
    bool is_backup = content_unwrap(&text, NULL, &kind, &(Error){0}) && kind == CONTENT_TEXT &&
                     entry_text_present(buffer_span(&text));
    if (is_backup)
        backup_merge_text(store, name, &text, report);
    buffer_free(&text);
    return is_backup;
}

bool import_is_only_use(const char *path)
{
    enum { ENOUGH_TO_TELL = 64 << 10 };
    Buffer text = {0};
    ContentKind kind = CONTENT_TEXT;
    file_read_part(path, 0, ENOUGH_TO_TELL, &text);
    if (gzip_present(buffer_span(&text))) {
        buffer_clear(&text);
        file_read(path, MAX_FILE_SIZE, &text);
    }
    bool is_progress =
        content_unwrap(&text, NULL, &kind, &(Error){0}) && kind == CONTENT_TEXT &&
        (entry_text_present(buffer_span(&text)) || submission_present(buffer_span(&text)));
    buffer_free(&text);
    return is_progress;
}

bool import_all(Importer *importer, Buffer *report, Error *error)
{
    Store *store = importer->store;
    const char *name = importer->options->read.name;
    size_t count = importer->pack ? importer->pack->levels.count : SIZE_MAX;
    if (importer->level > count)
        return error_set(error, MSG_NO_SUCH_STAGE, NUMBER(importer->level), NUMBER(count));
    Buffer bytes = {0};
    bool is_file = file_read(name, MAX_FILE_SIZE, &bytes) == 0;
    bool is_progress = is_file ? import_backup(store, name, buffer_span(&bytes), report)
                               : path_is_folder(name) && backup_merge_folder(store, name, report);
    bool taken = is_progress || (import_solutions(importer, is_file ? &bytes : NULL, error) &&
                                 describe(importer, report, error));
    buffer_free(&bytes);
    buffer_free(&importer->notes);
    key_set_free(&importer->solved);
    key_set_free(&importer->improved);
    return taken && store_settle(store, error);
}
