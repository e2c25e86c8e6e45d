#include "grading.h"

#include "base/array.h"
#include "base/file.h"
#include "formats/file_set.h"
#include "levels/clean_text.h"
#include "pack/armour.h"
#include "pack/submission.h"

#include <stdlib.h>
#include <string.h>

/* A solution as it was handed in. */
typedef struct Claim {
    Span moves;
    bool helped;
} Claim;

static int compare_keys(const void *a, const void *b)
{
    return memcmp(&((const BoardKey *)a)->identity, &((const BoardKey *)b)->identity,
                  IDENTITY_SIZE);
}

static bool form_key(BoardKey *key, const Collection *levels, size_t index, Error *error)
{
    Board board;
    CanonicalForm form;
    if (!collection_board(levels, index, &board, error))
        return false;
    bool formed = canonical_form(&form, &board, PLAYER_SQUARE);
    board_free(&board);
    if (!formed)
        return error_set(error, MSG_NO_MEMORY);
    *key = (BoardKey){level_identity(&form.board), index, form.symmetry};
    board_free(&form.board);
    return true;
}

bool grading_begin(Grading *grading, const Collection *levels, Error *error)
{
    *grading = (Grading){.levels = levels,
                         .by_board = calloc(levels->count, sizeof(BoardKey)),
                         .by_form = calloc(levels->count, sizeof(BoardKey))};
    if (!grading->by_board || !grading->by_form)
        return error_set(error, MSG_NO_MEMORY);
    for (size_t i = 0; i < levels->count; i++) {
        grading->by_board[i] = (BoardKey){level_identity_at(levels, i), i, SYMMETRY_NONE};
        if (!form_key(&grading->by_form[i], levels, i, error))
            return false;
    }
    qsort(grading->by_board, levels->count, sizeof(BoardKey), compare_keys);
    qsort(grading->by_form, levels->count, sizeof(BoardKey), compare_keys);
    return true;
}

/* The run of keys equal to `wanted`; a pack may hold a board twice. */
static size_t find_keys(const BoardKey **first, const BoardKey *keys, size_t count,
                        const BoardKey *wanted)
{
    const BoardKey *end = *first = bsearch(wanted, keys, count, sizeof *keys, compare_keys);
    if (!end)
        return 0;
    while (*first > keys && compare_keys(*first - 1, wanted) == 0)
        --*first;
    while (end < keys + count && compare_keys(end, wanted) == 0)
        end++;
    return (size_t)(end - *first);
}

static bool pack_holds(const Collection *levels, size_t level, Span moves)
{
    Span rest = collection_level(levels, level).solutions;
    for (Solution solution; level_next_solution(&rest, &solution);)
        if (span_same(solution.moves, moves))
            return true;
    return false;
}

static bool keep_solution(Entrant *entrant, Graded graded, Error *error)
{
    if (!ARRAY_RESERVE(entrant->solved, entrant->capacity, entrant->solved_count + 1))
        return error_set(error, MSG_NO_MEMORY);
    entrant->solved[entrant->solved_count++] = graded;
    return true;
}

/* Replays a claim on one level, and counts it in `failures` unless it clears it. */
static bool try_claim(const Collection *levels, Entrant *entrant, size_t level, Symmetry symmetry,
                      Claim claim, size_t *failures, Error *error)
{
    Board board;
    size_t size = claim.moves.size < MAX_SOLUTION_MOVES ? claim.moves.size : MAX_SOLUTION_MOVES;
    char *letters = malloc(size + 1);
    bool tried = (letters || error_set(error, MSG_NO_MEMORY)) &&
                 collection_board(levels, level, &board, error);
    if (tried) {
        symmetry_moves(symmetry, (Span){claim.moves.data, size}, letters);
        Replay replay = replay_moves(&board, (Span){letters, size}, letters);
        Span moves = {letters, replay.score.moves};
        board_free(&board);
        *failures += !replay.cleared;
        if (replay.cleared)
            tried = keep_solution(entrant,
                                  (Graded){level, replay.score, text_identity(moves), claim.helped,
                                           .is_authors = pack_holds(levels, level, moves)},
                                  error);
    }
    free(letters);
    return tried;
}

static bool try_on_keys(const Grading *grading, Entrant *entrant, const BoardKey *keys,
                        size_t count, Symmetry to_key, Claim claim, Error *error)
{
    size_t failures = 0;
    for (const BoardKey *key = keys; key < keys + count; key++)
        if (!try_claim(grading->levels, entrant, key->level,
                       symmetry_then(to_key, symmetry_inverse(key->symmetry)), claim, &failures,
                       error))
            return false;
    entrant->wrong += failures > 0;
    return true;
}

/* A level that was touched up since the player's edition has a new identity, but its number may
 * still hold, and so may the solution. */
static bool grade_submitted(const Grading *grading, Entrant *entrant,
                            const SubmittedSolution *solution, Error *error)
{
    const Collection *levels = grading->levels;
    Claim claim = {solution->moves, solution->helped};
    const BoardKey *keys = NULL;
    size_t count = find_keys(&keys, grading->by_board, levels->count,
                             &(BoardKey){.identity = solution->level});
    if (count > 0)
        return try_on_keys(grading, entrant, keys, count, SYMMETRY_NONE, claim, error);
    if (solution->number <= levels->count)
        return try_claim(levels, entrant, solution->number - 1, SYMMETRY_NONE, claim,
                         &entrant->foreign, error);
    entrant->foreign++;
    return true;
}

static bool grade_submission(const Grading *grading, Entrant *entrant, Buffer *text, Error *error)
{
    Submission submission;
    bool graded = submission_read(&submission, text, error);
    for (size_t i = 0; i < submission.count && graded; i++)
        graded = grade_submitted(grading, entrant, &submission.solutions[i], error);
    submission_free(&submission);
    return graded || error_in_file(error, entrant->path);
}

static bool says_helped(Span label)
{
    for (; label.size > 0; label = span_skip(label, 1))
        if (starts_with_folded(label, "helped"))
            return true;
    return false;
}

/* Another program may have turned the board, or dropped its decoration. */
static bool grade_level(const Grading *grading, Entrant *entrant, const Collection *theirs,
                        size_t index, Error *error)
{
    BoardKey wanted = {.identity = level_identity_at(theirs, index)};
    const BoardKey *keys = NULL;
    size_t count = find_keys(&keys, grading->by_board, grading->levels->count, &wanted);
    if (count == 0) {
        if (!form_key(&wanted, theirs, index, error))
            return false;
        count = find_keys(&keys, grading->by_form, grading->levels->count, &wanted);
    }
    Span rest = collection_level(theirs, index).solutions;
    for (Solution solution; level_next_solution(&rest, &solution);) {
        Claim claim = {solution.moves, says_helped(solution.label)};
        entrant->foreign += count == 0;
        if (count > 0 && !try_on_keys(grading, entrant, keys, count, wanted.symmetry, claim, error))
            return false;
    }
    return true;
}

/* For a folder, `bytes` is NULL. */
static bool grade_level_file(const Grading *grading, Entrant *entrant, Buffer *bytes,
                             ContentKind kind, const ReadOptions *options, Error *error)
{
    Collection theirs = {0};
    bool graded = bytes ? collection_read_content(&theirs, bytes, kind, options, error)
                        : collection_read_folder(&theirs, options, error);
    for (size_t i = 0; i < theirs.count && graded; i++)
        graded = grade_level(grading, entrant, &theirs, i, error);
    collection_free(&theirs);
    return graded;
}

static bool grade_content(const Grading *grading, Entrant *entrant, Buffer *bytes,
                          const ReadOptions *options, Error *error)
{
    ContentKind kind = CONTENT_TEXT;
    if (!content_unwrap(bytes, options->encoding, &kind, error))
        return error_in_file(error, options->name);
    if (kind == CONTENT_TEXT && submission_present(buffer_span(bytes)))
        return grade_submission(grading, entrant, bytes, error);
    if (kind == CONTENT_TEXT && armour_present(buffer_span(bytes)))
        return error_set(error, MSG_GRADE_IS_PACK, options->name);
    return grade_level_file(grading, entrant, bytes, kind, options, error);
}

/* Not through pack_open: the host's keys must not open a pack that a player hands back. */
static bool grade_file(const Grading *grading, Entrant *entrant, const ReadOptions *options,
                       Error *error)
{
    if (path_is_folder(options->name))
        return grade_level_file(grading, entrant, NULL, CONTENT_ARCHIVE, options, error);
    Buffer text = {0};
    int fault = file_read(options->name, MAX_FILE_SIZE, &text);
    bool graded = fault ? error_cannot_read(error, options->name, fault)
                        : grade_content(grading, entrant, &text, options, error);
    buffer_free(&text);
    return graded;
}

static int compare_graded(const void *first, const void *second)
{
    const Graded *a = first;
    const Graded *b = second;
    if (a->level != b->level)
        return a->level < b->level ? -1 : 1;
    int order = score_beats(b->score, a->score) - score_beats(a->score, b->score);
    order = order ? order : a->helped - b->helped;
    return order ? order : memcmp(&a->moves, &b->moves, IDENTITY_SIZE);
}

static void keep_best(Entrant *entrant)
{
    if (entrant->solved_count > 0)
        qsort(entrant->solved, entrant->solved_count, sizeof(Graded), compare_graded);
    size_t kept = 0;
    for (size_t i = 0; i < entrant->solved_count; i++) {
        Graded graded = entrant->solved[i];
        if (kept > 0 && entrant->solved[kept - 1].level == graded.level)
            continue;
        entrant->solved[kept++] = graded;
        entrant->moves += graded.score.moves;
        entrant->pushes += graded.score.pushes;
    }
    entrant->solved_count = kept;
}

/* "entries/ann.sok" and "entries/ann/" are from ann. */
static Span name_in(const char *path)
{
    Span name = {0};
    for (Span rest = span_of(path); rest.size > 0;)
        name = span_split(&rest, '/');
    size_t stem = name.size;
    while (stem > 0 && name.data[stem - 1] != '.')
        stem--;
    return stem > 1 ? (Span){name.data, stem - 1} : name;
}

bool grading_add(Grading *grading, const ReadOptions *options, Error *error)
{
    if (!ARRAY_RESERVE(grading->entrants, grading->capacity, grading->count + 1))
        return error_set(error, MSG_NO_MEMORY);
    Entrant entrant = {.path = options->name, .name = name_in(options->name)};
    if (!grade_file(grading, &entrant, options, error)) {
        free(entrant.solved);
        return false;
    }
    keep_best(&entrant);
    grading->entrants[grading->count++] = entrant;
    return true;
}

void grading_free(Grading *grading)
{
    for (size_t i = 0; i < grading->count; i++)
        free(grading->entrants[i].solved);
    free(grading->entrants);
    free(grading->by_board);
    free(grading->by_form);
    free(grading->by_moves);
}
