#include "saves/records.h"

#include "rules/symmetry.h"
#include "saves/save_file.h"
#include "text/message.h"

#include <string.h>

static const char *const KEYS[RECORD_KINDS] = {"moves", "pushes", "helped"};

void records_free(Records *records)
{
    buffer_free(&records->unsaved);
}

void record_free(Record *record)
{
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++)
        buffer_free(&record->solutions[kind]);
    *record = (Record){0};
}

Span record_solution(const Record *record)
{
    bool unaided = record->solutions[FEWEST_MOVES].size > 0;
    return buffer_span(&record->solutions[unaided ? FEWEST_MOVES : HELPED_CLEAR]);
}

static uint64_t rank(Score score, RecordKind kind)
{
    return kind == FEWEST_PUSHES ? (uint64_t)score.pushes << 32 | score.moves
                                 : (uint64_t)score.moves << 32 | score.pushes;
}

/* Returns a bit for each kind that the solution bettered. */
static unsigned offer(Record *record, Span solution, bool helped)
{
    unsigned improved = 0;
    Score score = score_of(solution);
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        Buffer *best = &record->solutions[kind];
        if (helped != (kind == HELPED_CLEAR) ||
            (best->size > 0 && rank(score, kind) >= rank(record->scores[kind], kind)))
            continue;
        buffer_set_size(best, 0);
        buffer_add_span(best, solution);
        record->scores[kind] = score;
        improved |= 1U << kind;
    }
    return improved;
}

static void add_turned(Buffer *out, Symmetry symmetry, Span moves)
{
    char *room = buffer_reserve(out, moves.size);
    if (!room)
        return;
    symmetry_moves(symmetry, moves, room);
    buffer_set_size(out, out->size + moves.size);
}

/* One level's record while it is read or changed. Its moves are always those of `board`. */
typedef struct OpenRecord {
    Board board;
    Symmetry to_form;
    char form[IDENTITY_TEXT_SIZE];
    SaveFile file; /* the form's */
    Record record;
    bool behind; /* the form's file lacks something that the board's own has */
} OpenRecord;

static bool clears(const Board *start, Span moves)
{
    Board board;
    Replay replay = board_copy(&board, start) ? replay_moves(&board, moves, NULL) : (Replay){0};
    board_free(&board);
    return replay.cleared && replay.score.moves == moves.size &&
           replay.score.pushes == score_of(moves).pushes;
}

static bool take_field(OpenRecord *open, Span line, Symmetry to_board, bool *improved)
{
    Span key = span_next_word(&line);
    RecordKind kind = 0;
    while (kind < RECORD_KINDS && !span_equals(key, KEYS[kind]))
        kind++;
    if (kind == RECORD_KINDS)
        return true;
    Buffer moves = {0};
    add_turned(&moves, to_board, span_trim(line));
    bool valid = clears(&open->board, buffer_span(&moves));
    *improved |= valid && offer(&open->record, buffer_span(&moves), kind == HELPED_CLEAR);
    buffer_free(&moves);
    return valid;
}

static bool take_file(OpenRecord *open, SaveFile *file, Symmetry to_board, bool *improved,
                      Error *error)
{
    bool whole = save_read(file, error);
    for (Span rest = file->fields; rest.size > 0;)
        if (!take_field(open, span_split(&rest, '\n'), to_board, improved))
            whole = save_reject(file, error);
    return whole;
}

static bool find_form(OpenRecord *open, const Records *records, size_t level, Error *error)
{
    *open = (OpenRecord){0};
    CanonicalForm form;
    if (!collection_board(records->levels, level, &open->board, error))
        return false;
    if (!canonical_form(&form, &open->board, PLAYER_SQUARE))
        return error_set(error, MSG_NO_MEMORY);
    Identity identity = level_identity(&form.board);
    board_free(&form.board);
    open->to_form = form.symmetry;
    open->file = save_file(records->home ? records->home : "", RECORDS_FOLDER,
                           identity_text(&identity, open->form));
    return true;
}

static bool load(OpenRecord *open, const Records *records, size_t level, Error *error)
{
    Symmetry to_board = symmetry_inverse(open->to_form);
    bool whole = take_file(open, &open->file, to_board, &(bool){false}, error);
    char name[IDENTITY_TEXT_SIZE];
    if (records->home &&
        strcmp(level_identity_text(records->levels, level, name), open->form) != 0) {
        SaveFile own = save_file(records->home, RECORDS_FOLDER, name);
        /* Nothing replaces this file, so its damage is news only until the form has a record. */
        whole &= take_file(open, &own, SYMMETRY_NONE, &open->behind, error) ||
                 open->file.state == SAVE_WHOLE;
        save_free(&own);
    }
    for (Span rest = buffer_span(&records->unsaved); rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        if (span_equals(span_next_word(&line), open->form))
            take_field(open, line, to_board, &(bool){false});
    }
    return whole;
}

static void close_record(OpenRecord *open)
{
    board_free(&open->board);
    save_free(&open->file);
    record_free(&open->record);
}

static void add_field(Buffer *fields, const OpenRecord *open, RecordKind kind, Span moves)
{
    buffer_printf(fields, "%s ", KEYS[kind]);
    add_turned(fields, open->to_form, moves);
    buffer_add_char(fields, '\n');
}

static bool store(OpenRecord *open, bool exists_elsewhere, Error *error)
{
    Buffer fields = {0};
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        const Buffer *moves = &open->record.solutions[kind];
        fields.failed |= moves->failed;
        if (moves->size > 0)
            add_field(&fields, open, kind, buffer_span(moves));
    }
    bool at_leisure = exists_elsewhere && open->file.state == SAVE_MISSING;
    bool stored =
        save_write(&open->file, &fields, at_leisure ? SURVIVES_CRASH : SURVIVES_POWER_CUT, error);
    buffer_free(&fields);
    return stored;
}

/* If this fails, the next reading tries again. */
static void catch_up(OpenRecord *open, const Records *records, size_t level)
{
    int lock = save_lock(records->home, &(Error){0});
    if (lock < 0)
        return;
    load(open, records, level, &(Error){0});
    store(open, true, &(Error){0});
    save_unlock(lock);
}

bool records_get(const Records *records, size_t level, Record *record, Error *error)
{
    OpenRecord open;
    bool whole = find_form(&open, records, level, error) && load(&open, records, level, error);
    if (open.behind && whole)
        catch_up(&open, records, level);
    *record = open.record;
    open.record = (Record){0};
    close_record(&open);
    return whole;
}

bool records_solved(const Records *records, size_t level)
{
    Record record;
    records_get(records, level, &record, &(Error){0});
    bool solved = record_solution(&record).size > 0;
    record_free(&record);
    return solved;
}

bool records_add(Records *records, size_t level, Span solution, bool helped, unsigned *improved,
                 Error *error)
{
    OpenRecord open;
    *improved = 0;
    if (!find_form(&open, records, level, error)) {
        close_record(&open);
        return false;
    }
    int lock = records->home ? save_lock(records->home, error) : -1;
    load(&open, records, level, &(Error){0});
    *improved = offer(&open.record, solution, helped);
    bool stored = !*improved || (lock >= 0 && store(&open, records->importing, error));
    save_unlock(lock);
    if (!stored) {
        buffer_printf(&records->unsaved, "%s ", open.form);
        add_field(&records->unsaved, &open, helped ? HELPED_CLEAR : FEWEST_MOVES, solution);
    }
    close_record(&open);
    return stored || !records->home;
}
