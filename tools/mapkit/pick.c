/* mapkit pick. The chosen levels are tidied and turned into a new collection. Duplicates are
 * dropped after that, since tidying can make levels equal, and then the rest are sorted. */
#include "analysis/difficulty.h"
#include "analysis/duplicates.h"
#include "base/array.h"
#include "base/parallel.h"
#include "commands.h"
#include "formats/strip_solutions.h"
#include "formats/write.h"
#include "levels/validate.h"
#include "rules/symmetry.h"
#include "rules/walk.h"

#include <stdlib.h>
#include <string.h>

typedef enum SortKey { SORT_DIFFICULTY, SORT_BOXES, SORT_SIZE, SORT_NONE } SortKey;

typedef struct PickOptions {
    bool selects; /* --levels was given */
    bool tidy;
    Symmetry symmetry;
    bool unique;
    SortKey sort;
    Format format; /* FORMAT_COUNT for that of the first input */
} PickOptions;

static bool read_options(const CommandLine *line, PickOptions *options, Error *error)
{
    static const Symmetry TURNS[] = {SYMMETRY_TURN_90, SYMMETRY_TURN_180, SYMMETRY_TURN_270,
                                     SYMMETRY_NONE};
    int turn = 3;
    int sort = SORT_NONE;
    int format = (int)format_by_ending(option_output(line), FORMAT_COUNT);
    if (!option_choice(line, "turn", "90|180|270", &turn, error) ||
        !option_choice(line, "sort", "difficulty|boxes|size", &sort, error) ||
        !option_choice(line, "format", FORMAT_NAMES, &format, error))
        return false;
    Symmetry mirror = option_given(line, "mirror") ? SYMMETRY_MIRROR : SYMMETRY_NONE;
    *options = (PickOptions){.selects = option_given(line, "levels"),
                             .tidy = option_given(line, "tidy"),
                             .symmetry = symmetry_then(TURNS[turn], mirror),
                             .unique = option_given(line, "unique"),
                             .sort = (SortKey)sort,
                             .format = (Format)format};
    return true;
}

/* ---- --tidy ---- */

static void wall_up_outside(Board *board, const Check *check)
{
    for (int row = 0; row < board->height; row++)
        for (int column = 0; column < board->width; column++)
            if (!check_reaches(check, row, column))
                board->cells[board_square(board, row, column)] = CELL_WALL;
}

/* Nobody can push from a dead end, since the box would have had to follow them in. Filling one may
 * make its neighbour a dead end too. */
static void fill_dead_end(Board *board, Square square)
{
    while (square != NO_SQUARE && square != board->player && board->cells[square] == 0) {
        Square way_out = NO_SQUARE;
        for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++) {
            Square next = board_neighbour(board, square, direction);
            if (next != NO_SQUARE && way_out != NO_SQUARE)
                return;
            way_out = next == NO_SQUARE ? way_out : next;
        }
        board->cells[square] = CELL_WALL;
        square = way_out;
    }
}

static bool touches_floor(const Board *board, int row, int column)
{
    for (int i = 0; i < 9; i++) {
        Square square = board_square(board, row + i / 3 - 1, column + i % 3 - 1);
        if (square != NO_SQUARE && board->cells[square] != CELL_WALL)
            return true;
    }
    return false;
}

/* Clears what lies outside the walls and the walls that touch no floor, and walls up dead ends that
 * hold nothing. The board keeps its size, and its best solutions stay as they were. False when
 * memory runs out. */
static bool board_tidy(Board *board)
{
    Check check = {0};
    Board solid = {0};
    bool ready = check_board(&check, board) && board_copy(&solid, board);
    if (ready)
        wall_up_outside(&solid, &check);
    /* A level whose only boxes are out of reach would be left without any. */
    if (ready && board_count(&solid, CELL_BOX) > 0) {
        for (Square square = 0; square < board_size(board); square++)
            fill_dead_end(&solid, square);
        for (int row = 0, square = 0; row < board->height; row++)
            for (int column = 0; column < board->width; column++, square++)
                board->cells[square] = touches_floor(&solid, row, column) ? solid.cells[square] : 0;
    }
    board_free(&solid);
    check_free(&check);
    return ready;
}

/* ---- Turning, and carrying solutions along ---- */

/* Adds the moves from `at`, without the walks into the dead ends that `tidied` has walled up. A
 * snapshot's marks are kept. */
static void add_moves_on(Buffer *out, Span moves, Square at, const Board *start,
                         const Board *tidied)
{
    Square last_kept = at;
    for (size_t i = 0; i < moves.size && at != NO_SQUARE; i++) {
        Square from = at;
        Direction direction = move_direction(moves.data[i]);
        if (direction == DIRECTION_COUNT) {
            buffer_add_char(out, moves.data[i]);
            continue;
        }
        at = board_neighbour(start, from, direction);
        if (from == last_kept && board_neighbour(tidied, from, direction) != NO_SQUARE) {
            buffer_add_char(out, moves.data[i]);
            last_kept = at;
        }
    }
}

/* All that comes before a reverse game's first pull becomes one jump, so it needs no floor. */
static void add_reverse_on(Buffer *out, Span moves, const Board *start, const Board *tidied)
{
    int rows = 0;
    int columns = 0;
    bool marked = false;
    for (; moves.size > 0 && !strchr("LURD", moves.data[0]); moves = span_skip(moves, 1)) {
        Direction direction = move_direction(moves.data[0]);
        rows += direction < DIRECTION_COUNT ? direction_rows(direction) : 0;
        columns += direction < DIRECTION_COUNT ? direction_columns(direction) : 0;
        marked |= moves.data[0] == '*';
    }
    Square landing = board_square(start, start->player / start->width + rows,
                                  start->player % start->width + columns);
    bool lands = landing != NO_SQUARE && tidied->cells[landing] != CELL_WALL;
    buffer_add_char(out, '[');
    buffer_add_repeated(out, rows < 0 ? 'u' : 'd', lands ? (size_t)abs(rows) : 0);
    buffer_add_repeated(out, columns < 0 ? 'l' : 'r', lands ? (size_t)abs(columns) : 0);
    buffer_add_text(out, marked ? "]*" : "]");
    add_moves_on(out, moves, lands ? landing : NO_SQUARE, start, tidied);
}

static bool reshape_solutions(Buffer *out, Span solutions, const Board *start, const Board *tidied,
                              Symmetry symmetry)
{
    Buffer moves = {0};
    bool whole = true;
    for (Solution solution; whole && level_next_moves(&solutions, &solution);) {
        buffer_clear(&moves);
        if (board_equal(start, tidied))
            buffer_add_span(&moves, solution.moves);
        else if (span_starts_with(solution.moves, "["))
            add_reverse_on(&moves, solution.moves, start, tidied);
        else
            add_moves_on(&moves, solution.moves, start->player, start, tidied);
        symmetry_moves(symmetry, buffer_span(&moves), moves.data);
        solution.moves = buffer_span(&moves);
        level_add_solution(out, solution);
        whole = !moves.failed && !out->failed;
    }
    buffer_free(&moves);
    return whole;
}

static bool add_reshaped(Collection *out, const Collection *levels, size_t index,
                         const PickOptions *options, Error *error)
{
    Board start;
    if (!collection_board(levels, index, &start, error))
        return false;
    Level level = collection_level(levels, index);
    Board tidied;
    Board image = {0};
    Buffer solutions = {0};
    bool added = board_copy(&tidied, &start) && (!options->tidy || board_tidy(&tidied)) &&
                 symmetry_board(options->symmetry, &tidied, &image) &&
                 reshape_solutions(&solutions, level.solutions, &start, &tidied, options->symmetry);
    level.solution = span_of(NULL);
    level.solutions = buffer_span(&solutions);
    if (!added)
        error_set(error, MSG_NO_MEMORY);
    else if (!(added = collection_add(out, &level, &image, error)))
        error_set(error, MSG_IN_STAGE, NUMBER(index + 1), error->text);
    buffer_free(&solutions);
    board_free(&image);
    board_free(&tidied);
    board_free(&start);
    return added;
}

/* Replaces `levels` by the selected ones, tidied and turned, and selects all of those. */
static bool reshape(Collection *levels, LevelSelection *selection, const PickOptions *options,
                    Error *error)
{
    Collection out;
    bool built = collection_begin_copy(&out, levels, error);
    for (uint32_t i = 0; i < selection->count && built; i++) {
        built = add_reshaped(&out, levels, selection->indices[i], options, error);
        selection->indices[i] = i;
    }
    collection_free(levels);
    *levels = out;
    return built;
}

/* Adds the solution of `equal`, adapted to `board`: it is turned, and gets a new first walk. */
static bool carry_solution(Buffer *moves, Span solution, Board *equal, const Board *board)
{
    CanonicalForm from = {0};
    CanonicalForm to = {0};
    while (solution.size > 0 &&
           board_decide(equal, move_direction(solution.data[0])) == STEP_WALK) {
        board_step(equal, move_direction(solution.data[0]));
        solution = span_skip(solution, 1);
    }
    bool carried =
        canonical_form(&from, equal, PLAYER_AREA) && canonical_form(&to, board, PLAYER_AREA);
    Square square = 0;
    while (carried && canonical_origin(&from, square) != equal->player)
        square++;
    carried = carried && walk_path(board, canonical_origin(&to, square), moves);
    char *room = carried ? buffer_reserve(moves, solution.size) : NULL;
    if (room) {
        symmetry_moves(symmetry_then(from.symmetry, symmetry_inverse(to.symmetry)), solution, room);
        buffer_set_size(moves, moves->size + solution.size);
    }
    board_free(&from.board);
    board_free(&to.board);
    return room != NULL;
}

/* Adds a level that has no solution, with that of a duplicate. */
static bool add_with_solution_of(Collection *out, const Collection *levels, size_t index,
                                 size_t duplicate, Error *error)
{
    Level level = collection_level(levels, index);
    Span solution = collection_level(levels, duplicate).solution;
    Board board = {0};
    Board equal = {0};
    Buffer moves = {0};
    bool done =
        collection_board(levels, index, &board, error) &&
        collection_board(levels, duplicate, &equal, error) &&
        (carry_solution(&moves, solution, &equal, &board) || error_set(error, MSG_NO_MEMORY));
    level.solution = buffer_span(&moves);
    done = done && collection_add(out, &level, &board, error);
    buffer_free(&moves);
    board_free(&equal);
    board_free(&board);
    return done;
}

/* Selects the first of each set of equal levels. Returns for each the level to take its solution
 * from: itself, unless only a duplicate has one. NULL when memory runs out. */
static uint32_t *drop_duplicates(const Collection *levels, LevelSelection *selection)
{
    uint32_t *links = duplicates_find(levels);
    selection->count = 0;
    for (uint32_t i = 0; links && i < levels->count; i++) {
        uint32_t first = links[i];
        if (first == i)
            selection->indices[selection->count++] = i;
        else if (links[first] == first && collection_level(levels, first).solution.size == 0 &&
                 collection_level(levels, i).solution.size > 0)
            links[first] = i;
    }
    return links;
}

/* A rank is the value above the index, so levels that tie keep their order. */
typedef struct LevelSort {
    LevelsRun *run;
    SortKey key;
    uint64_t *ranks;
} LevelSort;

/* A level that is not valid comes last, and fails when it is copied. */
static void find_rank(void *context, size_t place, void *item)
{
    (void)item;
    const LevelSort *sort = context;
    const LevelsRun *run = sort->run;
    uint32_t index = run->selection.indices[place];
    Board board;
    if (!collection_board(&run->levels, index, &board, &(Error){0}))
        return;
    SolveOptions limits = {.effort_limit = DIFFICULTY_USUAL_EFFORT, .cancel = run->interrupted};
    int value = sort->key == SORT_BOXES  ? board_count(&board, CELL_BOX)
                : sort->key == SORT_SIZE ? board_size(&board)
                                         : difficulty_measure(&board, &limits).value;
    if (value > 0)
        sort->ranks[place] = (uint64_t)value << 32 | index;
    board_free(&board);
}

static bool count_rank(void *context, size_t place, void *item)
{
    (void)item;
    const LevelSort *sort = context;
    if (sort->run->interrupted)
        levels_run_set_done(sort->run, place + 1);
    return true;
}

static bool sort_levels(LevelsRun *run, SortKey key)
{
    LevelSelection *selection = &run->selection;
    LevelSort sort = {run, key, malloc((selection->count + 1) * sizeof *sort.ranks)};
    Parallel parallel = {selection->count, 1, .context = &sort, .work = find_rank,
                         .deliver = count_rank};
    if (key == SORT_DIFFICULTY) {
        parallel.threads = option_threads(run->line, USUAL_MOST_SEARCHES);
        parallel.cancel = levels_run_begin_work(run);
    }
    for (size_t i = 0; sort.ranks && i < selection->count; i++)
        sort.ranks[i] = (uint64_t)UINT32_MAX << 32 | selection->indices[i];
    bool done = sort.ranks && parallel_run(&parallel);
    if (done)
        qsort(sort.ranks, selection->count, sizeof *sort.ranks, compare_uint64);
    for (size_t i = 0; i < selection->count && done; i++)
        selection->indices[i] = (uint32_t)sort.ranks[i];
    free(sort.ranks);
    return done || error_set(run->error, MSG_NO_MEMORY);
}

static bool deduplicate_and_sort(LevelsRun *run, const PickOptions *options)
{
    Collection *levels = &run->levels;
    LevelSelection *selection = &run->selection;
    Error *error = run->error;
    Collection out;
    uint32_t *solution_from = options->unique ? drop_duplicates(levels, selection) : NULL;
    bool done = collection_begin_copy(&out, levels, error) &&
                (solution_from || !options->unique || error_set(error, MSG_NO_MEMORY));
    if (done && options->sort != SORT_NONE)
        done = sort_levels(run, options->sort);
    for (size_t i = 0; i < selection->count && done; i++) {
        uint32_t index = selection->indices[i];
        done = solution_from && solution_from[index] != index
                   ? add_with_solution_of(&out, levels, index, solution_from[index], error)
                   : collection_copy_level(&out, levels, index, NULL, error);
    }
    free(solution_from);
    collection_free(levels);
    *levels = out;
    return done;
}

/* Each step copies the levels, which also validates those that came from a pack. */
static bool pick(LevelsRun *run, void *context)
{
    Collection *levels = &run->levels;
    const PickOptions *options = context;
    bool reshapes = options->selects || options->tidy || options->symmetry != SYMMETRY_NONE;
    bool reorders = options->unique || options->sort != SORT_NONE;
    Format format = options->format == FORMAT_COUNT ? levels->format : options->format;
    return (!reshapes || reshape(levels, &run->selection, options, run->error)) &&
           ((reshapes && !reorders) || deduplicate_and_sort(run, options)) &&
           (!option_given(run->line, "strip-solutions") ||
            collection_strip_solutions(levels, run->error)) &&
           collection_write(levels, format, &run->text, run->error);
}

ExitStatus pick_run(const CommandLine *line, Error *error)
{
    PickOptions options;
    return read_options(line, &options, error) ? run_on_levels(line, pick, &options, error)
                                               : STATUS_USAGE;
}
