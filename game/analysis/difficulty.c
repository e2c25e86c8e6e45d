/* The measure first gets a solution with few box moves, and then finds its interleaving and its
 * parts.
 *
 * There are too many ways to halve the boxes for that, so a few likely ones are tried: by when each
 * box is first or last moved, and by where it starts or ends. Within a half the moves keep their
 * order. The positions then form a grid, with the moves made of one half along each axis, and the
 * task is to cross that grid with the fewest turns. */
#include "analysis/difficulty.h"

#include "analysis/fewest_box_moves.h"
#include "base/array.h"
#include "rules/symmetry.h"

#include <limits.h>

enum { RETURN_WEIGHT = 3 };

typedef enum HalvingKey {
    BY_FIRST_MOVE,
    BY_LAST_MOVE,
    BY_START_ROW,
    BY_START_COLUMN,
    BY_END_ROW,
    BY_END_COLUMN,
    HALVING_KEY_COUNT
} HalvingKey;

typedef struct MovedBox {
    Square at;
    int32_t keys[HALVING_KEY_COUNT]; /* no two boxes have the same */
    int half;
} MovedBox;

typedef struct Halving {
    const BoxMoves *box_moves;
    ScratchBoard *scratch;
    MovedBox *boxes;
    int box_count;
    int *box_of_move;
    BoxMove *halves[2];
    size_t sizes[2];
    int (*changes)[2]; /* a row of the grid: the fewest, by the half whose move was made last */
    int fewest;        /* changes between the halves, of any halving so far */
    /* What is tried next: */
    HalvingKey key;
    int odd_box; /* 1 if the first half gets the box that is left over */
    size_t row;
} Halving;

static int32_t by_columns(const Board *board, Square square)
{
    return square % board->width * board->height + square / board->width;
}

static void follow_boxes(Halving *halving)
{
    const Board *board = halving->scratch->start;
    for (size_t i = 0; i < halving->box_moves->count; i++) {
        BoxMove box_move = halving->box_moves->items[i];
        int number = 0;
        while (number < halving->box_count && halving->boxes[number].at != box_move.from)
            number++;
        MovedBox *box = &halving->boxes[number];
        if (number == halving->box_count) {
            halving->box_count++;
            box->keys[BY_FIRST_MOVE] = (int32_t)i;
            box->keys[BY_START_ROW] = box_move.from;
            box->keys[BY_START_COLUMN] = by_columns(board, box_move.from);
        }
        box->keys[BY_LAST_MOVE] = (int32_t)i;
        box->keys[BY_END_ROW] = box->at = box_move.to;
        box->keys[BY_END_COLUMN] = by_columns(board, box_move.to);
        halving->box_of_move[i] = number;
    }
}

/* Gives the `size` boxes with the least keys to the first half, and counts the changes between
 * the halves in the order that the moves have. */
static int split_boxes(Halving *halving, HalvingKey key, int size)
{
    MovedBox *boxes = halving->boxes;
    for (int box = 0; box < halving->box_count; box++) {
        int rank = 0;
        for (int other = 0; other < halving->box_count; other++)
            rank += boxes[other].keys[key] < boxes[box].keys[key];
        boxes[box].half = rank >= size;
    }
    int changes = 0;
    halving->sizes[0] = halving->sizes[1] = 0;
    for (size_t i = 0; i < halving->box_moves->count; i++) {
        int half = boxes[halving->box_of_move[i]].half;
        changes += i > 0 && half != boxes[halving->box_of_move[i - 1]].half;
        halving->halves[half][halving->sizes[half]++] = halving->box_moves->items[i];
    }
    return changes;
}

/* After `made` moves of each half, which took `changes`, tries the next move of `half`. Returns the
 * fewest changes after it, or INT_MAX if it is impossible or cannot beat the best halving. */
static int advance(Halving *halving, const size_t made[2], const int changes[2], int half)
{
    int best = INT_MAX;
    for (int last = 0; last < 2; last++) {
        if (changes[last] == INT_MAX)
            continue;
        int after = changes[last] + (last != half);
        bool must_change_again = made[!half] < halving->sizes[!half];
        if (after >= best || after + must_change_again >= halving->fewest)
            continue;
        board_restore(&halving->scratch->board, halving->scratch->start);
        scratch_board_apply(halving->scratch, halving->halves[!last], made[!last]);
        scratch_board_apply(halving->scratch, halving->halves[last], made[last]);
        if (scratch_board_try(halving->scratch, halving->halves[half][made[half]]) != UNREACHED)
            best = after;
    }
    return best;
}

static void fill_row(Halving *halving, size_t i)
{
    int(*row)[2] = halving->changes;
    for (size_t j = 0; j <= halving->sizes[1]; j++) {
        int edge = i + j == 0 ? 0 : INT_MAX;
        row[j][0] = i > 0 ? advance(halving, (size_t[]){i - 1, j}, row[j], 0) : edge;
        row[j][1] = j > 0 ? advance(halving, (size_t[]){i, j - 1}, row[j - 1], 1) : edge;
    }
    for (int last = 0; i == halving->sizes[0] && last < 2; last++)
        halving->fewest = at_most(row[halving->sizes[1]][last], halving->fewest);
}

/* Works on one row of one halving's grid. Returns true when every halving has been tried. */
static bool halving_step(Halving *halving)
{
    if (halving->row == 0) {
        int changes = split_boxes(halving, halving->key, halving->box_count / 2 + halving->odd_box);
        halving->fewest = at_most(changes, halving->fewest);
    }
    if (halving->fewest > 1 && halving->scratch->work_left > 0 &&
        halving->row <= halving->sizes[0]) {
        fill_row(halving, halving->row++);
        return false;
    }
    halving->row = 0;
    halving->odd_box = halving->box_count % 2 && !halving->odd_box;
    halving->key += !halving->odd_box;
    return halving->key == HALVING_KEY_COUNT;
}

/* False when memory runs out. It is freed whatever the result. */
static bool halving_init(Halving *halving, const BoxMoves *box_moves, ScratchBoard *scratch)
{
    size_t count = box_moves->count + 1;
    *halving = (Halving){.box_moves = box_moves,
                         .scratch = scratch,
                         .boxes = calloc(count, sizeof(MovedBox)),
                         .box_of_move = calloc(count, sizeof(int)),
                         .halves = {calloc(count, sizeof(BoxMove)), calloc(count, sizeof(BoxMove))},
                         .changes = calloc(count, sizeof(int[2])),
                         .fewest = INT_MAX};
    if (!halving->boxes || !halving->box_of_move || !halving->halves[0] || !halving->halves[1] ||
        !halving->changes)
        return false;
    follow_boxes(halving);
    scratch->work_left = SCRATCH_WORK;
    return true;
}

static void halving_free(Halving *halving)
{
    free(halving->boxes);
    free(halving->box_of_move);
    free(halving->halves[0]);
    free(halving->halves[1]);
    free(halving->changes);
}

typedef enum MeasureStage {
    MEASURE_FEWEST, /* the search for the fewest box moves */
    MEASURE_SOLVE,  /* the solver, if the level is too large for that */
    MEASURE_JOIN,   /* the solver's box moves */
    MEASURE_INTERLEAVING,
    MEASURE_OVER
} MeasureStage;

struct DifficultyMeasure {
    CanonicalForm form;
    SolveOptions limits;
    MeasureStage stage;
    FewestSearch *fewest;
    Search *search;
    BoxMoves box_moves;
    ScratchBoard scratch;
    JoinCursor cursor;
    Halving halving;
    Difficulty result;
};

/* Each stage's step returns the stage to go on with. */

static MeasureStage find_fewest(DifficultyMeasure *measure)
{
    FewestOutcome outcome = fewest_step(measure->fewest, &measure->box_moves);
    if (outcome == FEWEST_SEARCHING)
        return MEASURE_FEWEST;
    fewest_free(measure->fewest);
    measure->fewest = NULL;
    if (outcome != FEWEST_TOO_LARGE)
        return outcome == FEWEST_FOUND ? MEASURE_INTERLEAVING : MEASURE_OVER;
    measure->search = solver_start(&measure->form.board, &measure->limits);
    return MEASURE_SOLVE;
}

/* If a limit cuts the solver's tidying short, its solution is not the usual one. */
static bool met_a_limit(const SolveResult *result, const SolveOptions *options)
{
    return (options->seconds > 0 && result->seconds >= options->seconds) ||
           (options->effort_limit > 0 && result->effort >= options->effort_limit) ||
           (options->cancel && *options->cancel);
}

static MeasureStage solve(DifficultyMeasure *measure)
{
    if (!solver_step(measure->search))
        return MEASURE_SOLVE;
    SolveResult result = solver_finish(measure->search);
    measure->search = NULL;
    bool found =
        result.verdict == VERDICT_SOLVED && !met_a_limit(&result, &measure->limits) &&
        box_moves_from_moves(&measure->box_moves, &measure->form.board, buffer_span(&result.moves));
    solve_result_free(&result);
    return found ? MEASURE_JOIN : MEASURE_OVER;
}

static MeasureStage join(DifficultyMeasure *measure)
{
    bool joined = box_moves_join_step(&measure->box_moves, &measure->scratch, &measure->cursor);
    return joined ? MEASURE_INTERLEAVING : MEASURE_JOIN;
}

/* Twice the logarithm to base 2, rounded down. */
static int log_of_square(uint64_t number)
{
    int log = 0;
    number = number < UINT32_MAX ? number : UINT32_MAX;
    for (number *= number; number > 1; number /= 2)
        log++;
    return log;
}

int difficulty_least(int boxes)
{
    return 1 + log_of_square((uint64_t)boxes);
}

static Difficulty weigh(const Halving *halving)
{
    Difficulty result = {0};
    SolutionPart *parts = calloc((size_t)halving->box_count + 1, sizeof *parts);
    int count = parts ? solution_parts(halving->box_moves, halving->box_of_move, halving->box_count,
                                       halving->scratch->start->width, parts)
                      : 0;
    int interleaving = halving->box_count > 1 ? halving->fewest - 1 : 0;
    for (int i = 0; i < count; i++) {
        int value = parts[i].boxes + RETURN_WEIGHT * parts[i].returns + interleaving +
                    log_of_square((uint64_t)parts[i].pushes * (uint64_t)count);
        if (value > result.value)
            result = (Difficulty){true, value, count, parts[i], interleaving};
    }
    free(parts);
    return result;
}

static MeasureStage find_interleaving(DifficultyMeasure *measure)
{
    Halving *halving = &measure->halving;
    if (!halving->scratch && !halving_init(halving, &measure->box_moves, &measure->scratch))
        return MEASURE_OVER;
    if (halving->box_count > 1 && !halving_step(halving))
        return MEASURE_INTERLEAVING;
    if (!measure->scratch.failed)
        measure->result = weigh(halving);
    return MEASURE_OVER;
}

DifficultyMeasure *difficulty_start(const Board *board, const SolveOptions *limits)
{
    DifficultyMeasure *measure = calloc(1, sizeof *measure);
    if (!measure)
        return NULL;
    measure->limits.effort_limit = DIFFICULTY_USUAL_EFFORT;
    if (limits)
        measure->limits = (SolveOptions){.seconds = limits->seconds,
                                         .effort_limit = limits->effort_limit,
                                         .cancel = limits->cancel};
    if (canonical_form(&measure->form, board, PLAYER_AREA) &&
        scratch_board_init(&measure->scratch, &measure->form.board))
        measure->fewest = fewest_start(&measure->form.board);
    return measure;
}

bool difficulty_step(DifficultyMeasure *measure)
{
    static MeasureStage (*const STEPS[])(DifficultyMeasure *) = {find_fewest, solve, join,
                                                                 find_interleaving};
    if (!measure || measure->stage == MEASURE_OVER ||
        (measure->limits.cancel && *measure->limits.cancel))
        return true;
    measure->stage = STEPS[measure->stage](measure);
    return measure->stage == MEASURE_OVER;
}

Difficulty difficulty_finish(DifficultyMeasure *measure)
{
    if (!measure)
        return (Difficulty){0};
    Difficulty difficulty = measure->result;
    SolveResult unfinished = solver_finish(measure->search);
    solve_result_free(&unfinished);
    fewest_free(measure->fewest);
    halving_free(&measure->halving);
    scratch_board_free(&measure->scratch);
    box_moves_free(&measure->box_moves);
    board_free(&measure->form.board);
    free(measure);
    return difficulty;
}

Difficulty difficulty_measure(const Board *board, const SolveOptions *limits)
{
    DifficultyMeasure *measure = difficulty_start(board, limits);
    while (!difficulty_step(measure))
        continue;
    return difficulty_finish(measure);
}
