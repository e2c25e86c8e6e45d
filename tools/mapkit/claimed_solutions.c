#include "grading.h"

#include "base/array.h"
#include "levels/clean_text.h"
#include "pack/submission.h"

#include <stdlib.h>

/* A solution as it was handed in. */
typedef struct Claim {
    Span moves;
    bool helped;
    size_t number; /* of the level in the player's edition, or 0 if that is not known */
} Claim;

/* The levels that have a claim's board; a pack may hold one twice. */
typedef struct FoundLevels {
    const BoardKey *keys;
    size_t count;
    Symmetry to_key; /* from the player's board */
} FoundLevels;

/* ---- Finding a board in the pack ---- */

static int compare_boards(const void *a, const void *b)
{
    return memcmp(&((const BoardKey *)a)->identity, &((const BoardKey *)b)->identity,
                  IDENTITY_SIZE);
}

static int compare_keys(const void *first, const void *second)
{
    const BoardKey *a = first;
    const BoardKey *b = second;
    int order = compare_boards(a, b);
    return order ? order : compare_numbers(a->level, b->level);
}

static void add_key(Grading *grading, BoardKeys *keys, BoardKey key)
{
    if (grading_allocated(grading, ARRAY_RESERVE(keys->items, keys->capacity, keys->count + 1)))
        keys->items[keys->count++] = key;
}

static void sort_keys(BoardKeys *keys)
{
    if (keys->count > 0)
        qsort(keys->items, keys->count, sizeof *keys->items, compare_keys);
}

void claims_begin(Grading *grading)
{
    const Collection *levels = &grading->pack->levels;
    grading->claimed_by = calloc(levels->count, sizeof *grading->claimed_by);
    grading_allocated(grading, grading->claimed_by);
    for (size_t i = 0; i < levels->count && level_boards_start(&grading->boards, i); i++)
        add_key(grading, &grading->exact,
                (BoardKey){level_identity_at(levels, i), i, SYMMETRY_NONE});
    sort_keys(&grading->exact);
}

static BoardKey form_key(Grading *grading, const Board *board, size_t level)
{
    CanonicalForm form;
    if (!grading_allocated(grading, canonical_form(&form, board, PLAYER_SQUARE)))
        return (BoardKey){0};
    BoardKey key = {level_identity(&form.board), level, form.symmetry};
    board_free(&form.board);
    return key;
}

/* A submission has only the hash of a board, so each image of a level needs a key of its own. */
static void add_alike(Grading *grading, const Board *board, size_t level)
{
    add_key(grading, &grading->alike, form_key(grading, board, level));
    for (Symmetry symmetry = SYMMETRY_MIRROR; symmetry < SYMMETRY_COUNT; symmetry++) {
        Board image;
        if (!grading_allocated(grading, symmetry_board(symmetry, board, &image)))
            return;
        add_key(grading, &grading->alike, (BoardKey){level_identity(&image), level, symmetry});
        board_free(&image);
    }
}

static const BoardKeys *alike_keys(Grading *grading)
{
    if (grading->alike.count > 0)
        return &grading->alike;
    for (size_t i = 0; i < grading->exact.count; i++)
        add_alike(grading, &grading->boards.starts[i], i);
    sort_keys(&grading->alike);
    return &grading->alike;
}

/* Notes the levels as claimed by the present hand-in. */
static FoundLevels find_levels(Grading *grading, const BoardKeys *keys, BoardKey wanted)
{
    const BoardKey *first =
        keys->count ? bsearch(&wanted, keys->items, keys->count, sizeof wanted, compare_boards)
                    : NULL;
    if (!first)
        return (FoundLevels){0};
    while (first > keys->items && compare_boards(first - 1, &wanted) == 0)
        first--;
    const BoardKey *end = first;
    for (; end < keys->items + keys->count && compare_boards(end, &wanted) == 0; end++)
        grading->claimed_by[end->level] = grading->hand_in_count;
    return (FoundLevels){first, (size_t)(end - first), wanted.symmetry};
}

/* ---- Replaying ---- */

static void keep_graded(Grading *grading, Graded graded, Span moves)
{
    const HandIn *hand_in = &grading->hand_ins[grading->hand_in_count - 1];
    graded.hand_in = grading->hand_in_count - 1;
    graded.late = grading->due > 0 && hand_in->time > grading->due;
    graded.checksum = text_checksum(moves);
    bool room =
        ARRAY_RESERVE(grading->solutions, grading->solution_capacity, grading->solution_count + 1);
    if (grading_allocated(grading, room))
        grading->solutions[grading->solution_count++] = graded;
}

static void try_claim(Grading *grading, size_t level, Symmetry symmetry, Claim claim)
{
    Buffer *all = &grading->moves;
    size_t size = claim.moves.size < MAX_SOLUTION_MOVES ? claim.moves.size : MAX_SOLUTION_MOVES;
    char *letters = buffer_reserve(all, size + 1);
    if (!grading_allocated(grading, letters) || !grading->is_graded[level])
        return;
    Span moves = {claim.moves.data, size};
    if (symmetry != SYMMETRY_NONE) {
        symmetry_moves(symmetry, moves, letters);
        moves.data = letters;
    }
    Replay replay = level_boards_replay(&grading->boards, level, moves, letters);
    if (!replay.cleared) {
        keep_graded(grading, (Graded){GRADED_WRONG, .number = level + 1}, claim.moves);
        return;
    }
    Graded graded = {GRADED_SOLVED, level + 1, .score = replay.score, .moves_at = all->size,
                     .helped = claim.helped};
    moves = (Span){letters, replay.score.moves};
    grading_allocated(grading, push_print(&graded.print, moves));
    keep_graded(grading, graded, moves);
    if (grading->keeps_moves)
        buffer_set_size(all, all->size + moves.size);
}

static bool is_unclaimed(const void *context, size_t level)
{
    const Grading *grading = context;
    return grading->claimed_by[level] != grading->hand_in_count;
}

/* Every board of the hand-in must have been looked for by now. */
static void grade_claim(Grading *grading, FoundLevels found, Claim claim)
{
    for (const BoardKey *key = found.keys; found.count > 0 && key < found.keys + found.count; key++)
        if (key == found.keys || key->level != key[-1].level)
            try_claim(grading, key->level,
                      symmetry_then(found.to_key, symmetry_inverse(key->symmetry)), claim);
    if (found.count > 0)
        return;
    size_t heir = grading->hand_ins[grading->hand_in_count - 1].other_pack.size > 0
                      ? SIZE_MAX
                      : level_boards_find_heir(&grading->boards, claim.number, claim.moves,
                                               is_unclaimed, grading);
    if (heir != SIZE_MAX)
        try_claim(grading, heir, SYMMETRY_NONE, claim);
    else
        keep_graded(grading, (Graded){GRADED_FOREIGN, .number = claim.number}, claim.moves);
}

/* ---- Submissions ---- */

static FoundLevels find_submitted(Grading *grading, const SubmittedSolution *solution)
{
    BoardKey wanted = {.identity = solution->level};
    FoundLevels found = find_levels(grading, &grading->exact, wanted);
    return found.count > 0 ? found : find_levels(grading, alike_keys(grading), wanted);
}

void claims_of_submission(Grading *grading, const Submission *submission)
{
    for (size_t i = 0; i < submission->count; i++)
        find_submitted(grading, &submission->solutions[i]);
    for (size_t i = 0; i < submission->count; i++) {
        const SubmittedSolution *solution = &submission->solutions[i];
        grade_claim(grading, find_submitted(grading, solution),
                    (Claim){solution->moves, solution->helped, solution->number});
    }
}

/* ---- Level files ---- */

/* Another program may have turned the board, or dropped its decoration. */
static FoundLevels find_level(Grading *grading, const Collection *theirs, size_t index)
{
    Board board;
    BoardKey wanted = {.identity = level_identity_at(theirs, index)};
    FoundLevels found = find_levels(grading, &grading->exact, wanted);
    if (found.count > 0 ||
        !grading_allocated(grading, collection_board(theirs, index, &board, &(Error){0})))
        return found;
    wanted = form_key(grading, &board, 0);
    board_free(&board);
    return find_levels(grading, alike_keys(grading), wanted);
}

/* An export has only the levels that were solved, each under its title or else its number. */
static size_t number_by_title(const Grading *grading, Span title)
{
    enum { MOST_COMPARED = 10000 };
    const Collection *levels = &grading->pack->levels;
    for (size_t i = 0; i < levels->count && i < MOST_COMPARED && title.size > 0; i++)
        if (span_same(collection_level(levels, i).title, title))
            return i + 1;
    return (size_t)span_take_number(&title, MAX_LEVELS);
}

void claims_of_levels(Grading *grading, const Collection *theirs)
{
    for (size_t i = 0; i < theirs->count; i++)
        find_level(grading, theirs, i);
    for (size_t i = 0; i < theirs->count; i++) {
        Level level = collection_level(theirs, i);
        FoundLevels found = find_level(grading, theirs, i);
        size_t number = found.count ? found.keys->level + 1 : number_by_title(grading, level.title);
        if (theirs->count == 1)
            grading->hand_ins[grading->hand_in_count - 1].only_level = number;
        for (Solution solution; level_next_solution(&level.solutions, &solution);)
            grade_claim(
                grading, found,
                (Claim){solution.moves, span_holds(solution.label, span_of("helped")), number});
    }
}
