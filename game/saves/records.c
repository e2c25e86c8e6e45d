#include "saves/records.h"

#include "base/array.h"
#include "pack/identity.h"
#include "rules/symmetry.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *const SOURCES[] = {"own", "helped", "shortened"};

void record_free(Record *record)
{
    for (size_t i = 0; i < record->count; i++)
        buffer_free(&record->all[i].moves);
    free(record->all);
    *record = (Record){0};
}

Span record_solution(const Record *record)
{
    bool unaided = record->best[FEWEST_MOVES].moves.size > 0;
    return buffer_span(&record->best[unaided ? FEWEST_MOVES : HELPED_CLEAR].moves);
}

static uint64_t rank(Score score, RecordKind kind)
{
    return kind == FEWEST_PUSHES ? (uint64_t)score.pushes << 32 | score.moves
                                 : (uint64_t)score.moves << 32 | score.pushes;
}

/* Returns a bit for each kind that the solution bettered. */
static unsigned offer(Record *record, StoredSolution solution)
{
    unsigned improved = 0;
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        StoredSolution *best = &record->best[kind];
        if ((solution.source != SOLVED_UNAIDED) == (kind == HELPED_CLEAR) &&
            (best->score.moves == 0 || rank(solution.score, kind) < rank(best->score, kind))) {
            *best = solution;
            improved |= 1U << kind;
        }
    }
    return improved;
}

static Buffer turned(Symmetry symmetry, Span moves)
{
    Buffer out = {0};
    buffer_add_span(&out, moves);
    symmetry_moves(symmetry, buffer_span(&out), out.data);
    return out;
}

/* The time is the least there is, since no solution outranks another. */
void record_merge(Store *store, Span board, Span moves, SolutionSource source, int64_t date)
{
    Span key =
        KEY("solution %.*s %016" PRIx64, (int)board.size, board.data, save_hash(moves) + source);
    if (store_get(store, key).size > 0)
        return;
    Buffer value = {0};
    buffer_printf(&value, "%" PRId64 " %s ", date, SOURCES[source]);
    buffer_add_span(&value, moves);
    store_merge(store, key, 1, &value);
}

/* A level, and how its solutions are filed. */
typedef struct FiledLevel {
    Store *store;
    Board board;
    Symmetry to_form;
    char form[IDENTITY_TEXT_SIZE];
} FiledLevel;

static void file_solution(const FiledLevel *level, StoredSolution solution, Span moves)
{
    Buffer of_form = turned(level->to_form, moves);
    level->store->entries.failed |= of_form.failed;
    if (!of_form.failed)
        record_merge(level->store, span_of(level->form), buffer_span(&of_form), solution.source,
                     solution.date);
    buffer_free(&of_form);
}

static bool clears(const Board *start, Span moves)
{
    Board board;
    Replay replay = board_copy(&board, start) ? replay_moves(&board, moves, NULL) : (Replay){0};
    board_free(&board);
    return replay.cleared && replay.score.moves == moves.size &&
           replay.score.pushes == score_of(moves).pushes;
}

/* A source that a later version has added counts as help. */
static StoredSolution parse(Span value, Symmetry to_board)
{
    StoredSolution solution = {SOLVED_WITH_HELP,
                               .date = (int64_t)span_take_number(&value, INT64_MAX)};
    Span source = span_next_word(&value);
    for (SolutionSource known = 0; known < COUNT_OF(SOURCES); known++)
        solution.source = span_equals(source, SOURCES[known]) ? known : solution.source;
    solution.moves = turned(to_board, span_next_word(&value));
    solution.score = score_of(buffer_span(&solution.moves));
    return solution;
}

static int by_date(const void *one, const void *other)
{
    const StoredSolution *a = one;
    const StoredSolution *b = other;
    return a->date != b->date ? (a->date > b->date) - (a->date < b->date)
                              : strcmp(a->moves.data, b->moves.data);
}

/* What is filed under the board as it stands is filed under its form too. */
static void refile(const FiledLevel *level, const char *board)
{
    EntryList list = {0};
    entries_find(&level->store->entries, KEY("solution %s ", board), &list);
    for (size_t i = 0; i < list.count; i++) {
        StoredSolution solution = parse(list.items[i]->value, SYMMETRY_NONE);
        if (clears(&level->board, buffer_span(&solution.moves)))
            file_solution(level, solution, buffer_span(&solution.moves));
        buffer_free(&solution.moves);
    }
    entry_list_free(&list);
}

/* The caller frees the board, whatever the outcome. */
static bool find_form(FiledLevel *filed, const Collection *levels, size_t level)
{
    CanonicalForm form;
    if (!collection_board(levels, level, &filed->board, &(Error){0}) ||
        !canonical_form(&form, &filed->board, PLAYER_SQUARE))
        return false;
    Identity identity = level_identity(&form.board);
    identity_text(&identity, filed->form);
    filed->to_form = form.symmetry;
    board_free(&form.board);
    char board[IDENTITY_TEXT_SIZE];
    if (strcmp(level_identity_text(levels, level, board), filed->form) != 0)
        refile(filed, board);
    return true;
}

/* Keeps those that clear `board`, or all if that is NULL. */
static Record read_solutions(Store *store, Span form, Symmetry to_form, const Board *board)
{
    EntryList list = {0};
    entries_find(&store->entries, KEY("solution %.*s ", (int)form.size, form.data), &list);
    Record record = {.all = calloc(list.count + 1, sizeof *record.all)};
    for (size_t i = 0; record.all && i < list.count; i++) {
        StoredSolution solution = parse(list.items[i]->value, symmetry_inverse(to_form));
        if (!board || clears(board, buffer_span(&solution.moves)))
            record.all[record.count++] = solution;
        else
            buffer_free(&solution.moves);
    }
    entry_list_free(&list);
    return record;
}

static Record read_filed(const FiledLevel *level)
{
    Record record =
        read_solutions(level->store, span_of(level->form), level->to_form, &level->board);
    if (record.count > 1)
        qsort(record.all, record.count, sizeof *record.all, by_date);
    for (size_t i = 0; i < record.count; i++)
        offer(&record, record.all[i]);
    return record;
}

Record record_read(Store *store, const Collection *levels, size_t level)
{
    FiledLevel filed = {.store = store};
    Record record = find_form(&filed, levels, level) ? read_filed(&filed) : (Record){0};
    board_free(&filed.board);
    return record;
}

void record_add_place(Store *store, const Collection *levels, size_t level, Buffer *place)
{
    FiledLevel filed = {.store = store};
    place->failed |= !find_form(&filed, levels, level);
    buffer_printf(place, "%s %d", filed.form, (int)filed.to_form);
    board_free(&filed.board);
}

Record record_read_place(Store *store, Span place)
{
    Span form = span_next_word(&place);
    return read_solutions(store, form, (Symmetry)span_take_number(&place, SYMMETRY_COUNT - 1),
                          NULL);
}

bool record_is_solved(Store *store, const Collection *levels, size_t level)
{
    Record record = record_read(store, levels, level);
    bool solved = record.count > 0;
    record_free(&record);
    return solved;
}

unsigned record_add(Store *store, const Collection *levels, size_t level, Span moves,
                    SolutionSource source)
{
    FiledLevel filed = {.store = store};
    unsigned improved = 0;
    bool found = find_form(&filed, levels, level);
    store->entries.failed |= !found;
    if (found) {
        Record record = read_filed(&filed);
        StoredSolution solution = {source, store_date(store), .score = score_of(moves)};
        improved = offer(&record, solution);
        if (improved || source == SOLVED_SHORTENED)
            file_solution(&filed, solution, moves);
        record_free(&record);
    }
    board_free(&filed.board);
    return improved;
}
