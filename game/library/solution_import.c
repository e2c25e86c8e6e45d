#include "library/solution_import.h"

#include "base/file.h"
#include "formats/write.h"
#include "library/pack_listing.h"
#include "library/source.h"
#include "pack/submission.h"
#include "saves/pack_match.h"
#include "saves/records.h"

#include <errno.h>

typedef struct Importer {
    SolutionImport *tally;
    Records records;
    Buffer solved, improved; /* level sets */
} Importer;

/* Returns false only if a record could not be saved. */
static bool take_solution(Importer *importer, size_t level, Span moves, bool helped, Error *error)
{
    SolutionImport *tally = importer->tally;
    Board board;
    if (!collection_board(importer->records.levels, level, &board, error))
        return false;
    Buffer corrected = {0};
    buffer_add_span(&corrected, moves);
    Replay replay = replay_moves(&board, buffer_span(&corrected), corrected.data);
    board_free(&board);
    unsigned improved = 0;
    bool saved = !replay.cleared ||
                 records_add(&importer->records, level, (Span){corrected.data, replay.score.moves},
                             helped, &improved, error);
    buffer_free(&corrected);
    tally->refused += !replay.cleared;
    tally->solutions += replay.cleared;
    tally->levels += replay.cleared && !level_set_has(&importer->solved, level);
    tally->improved += improved && !level_set_has(&importer->improved, level);
    if (replay.cleared)
        level_set_add(&importer->solved, level);
    if (improved)
        level_set_add(&importer->improved, level);
    return saved;
}

static bool take_levels(Importer *importer, const Pack *file, Error *error)
{
    if (file->protection.no_hints)
        return error_set(error, MSG_IMPORT_NO_HINTS);
    importer->records.levels = &file->levels;
    bool sealed = file->protection.seal != SEAL_NONE;
    for (size_t level = 0; level < file->levels.count; level++) {
        Span rest = collection_level(&file->levels, level).solutions;
        for (Solution solution; level_next_solution(&rest, &solution);)
            if (!take_solution(importer, level, solution.moves,
                               sealed || span_holds(solution.label, span_of("helped")), error))
                return false;
    }
    return true;
}

/* The copy is named after its boards, so importing the same levels again replaces it. */
static bool keep_copy(Pack *file, const char *name, const char *home, Error *error)
{
    if (file->levels.title.size == 0)
        source_add_name(name, &file->levels.title);
    Buffer path = {0};
    Buffer text = {0};
    buffer_printf(&path, "%s/" IMPORTED_FOLDER "/%s.sok", home,
                  identity_text(&file->identity, (char[IDENTITY_TEXT_SIZE]){0}));
    bool kept = collection_write(&file->levels, FORMAT_SOK, &text, error);
    int fault = path.failed ? ENOMEM : save_make_parents(&path);
    if (kept && !fault)
        fault = file_replace(path.data, buffer_span(&text));
    if (fault)
        kept = error_set(error, MSG_CANNOT_WRITE, buffer_text(&path),
                         system_reason(error->language, fault));
    buffer_free(&path);
    buffer_free(&text);
    return kept;
}

/* `bytes` is NULL for what is no one file. */
static bool import_levels(Importer *importer, Buffer *bytes, const OpenOptions *options,
                          Error *error)
{
    Pack file;
    if ((bytes ? pack_read(&file, bytes, options, error) : pack_open(&file, options, error)) !=
        PACK_OPENED)
        return false;
    bool taken = take_levels(importer, &file, error) &&
                 (importer->tally->solutions == 0 || file.protection.seal != SEAL_NONE ||
                  keep_copy(&file, options->read.name, importer->records.home, error));
    importer->records.levels = NULL;
    pack_free(&file);
    return taken;
}

/* By its board, or else by its number; the replay has the last word. */
static size_t level_of(const SubmittedSolution *solution, const BoardTable *table)
{
    char name[IDENTITY_TEXT_SIZE];
    size_t level = board_table_find(table, span_of(identity_text(&solution->level, name)));
    return level == NO_LEVEL ? solution->number - 1 : level;
}

static bool import_submission(Importer *importer, Buffer *text, const Pack *pack, Error *error)
{
    Submission submission = {0};
    BoardTable table = {0};
    importer->records.levels = &pack->levels;
    bool taken = submission_read(&submission, text, error) &&
                 (board_table_init(&table, &pack->levels) || error_set(error, MSG_NO_MEMORY));
    for (size_t i = 0; taken && i < submission.count; i++) {
        const SubmittedSolution *solution = &submission.solutions[i];
        size_t level = level_of(solution, &table);
        if (level < pack->levels.count)
            taken = take_solution(importer, level, solution->moves, solution->helped, error);
        else
            importer->tally->refused++;
    }
    board_table_free(&table);
    submission_free(&submission);
    return taken;
}

bool solutions_import(SolutionImport *tally, const char *home, const OpenOptions *options,
                      const Pack *pack, Error *error)
{
    *tally = (SolutionImport){0};
    Importer importer = {.tally = tally, .records = {.home = home, .importing = true}};
    const char *name = options->read.name;
    Buffer bytes = {0};
    bool is_file = file_read(name, MAX_FILE_SIZE, &bytes) == 0;
    bool taken = false;
    if (!is_file || !submission_present(buffer_span(&bytes)))
        taken = import_levels(&importer, is_file ? &bytes : NULL, options, error);
    else if (pack)
        taken = import_submission(&importer, &bytes, pack, error);
    else
        error_set(error, MSG_IMPORT_NEEDS_PACK, name);
    buffer_free(&bytes);
    buffer_free(&importer.solved);
    buffer_free(&importer.improved);
    records_free(&importer.records);
    return taken &&
           (tally->solutions > 0 ||
            error_set(error, tally->refused ? MSG_IMPORT_OTHER_PACK : MSG_IMPORT_NOTHING, name));
}

void import_describe(const SolutionImport *tally, const char *name, Language language,
                     Buffer *report)
{
    message_add(report, language, MSG_IMPORT_DONE, NUMBER(tally->solutions), NUMBER(tally->levels),
                NUMBER(tally->improved), name);
    buffer_add_char(report, '\n');
    if (tally->refused > 0) {
        message_add(report, language, MSG_IMPORT_REFUSED, NUMBER(tally->refused));
        buffer_add_char(report, '\n');
    }
}
