/* Playing, searching and generating. */
#include "api/api.h"

#include "analysis/findings.h"
#include "base/platform.h"
#include "base/threads.h"
#include "deadlock/deadlock.h"
#include "generator/generator.h"
#include "solver/solver.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)SOKOBAN_SQUARE_WALL == CELL_WALL && (int)SOKOBAN_SQUARE_GOAL == CELL_GOAL &&
                   (int)SOKOBAN_SQUARE_BOX == CELL_BOX &&
                   (int)SOKOBAN_FEWEST_MOVES == SOLVE_FEWEST_MOVES &&
                   (int)SOKOBAN_STYLE_WAREHOUSE == STYLE_WAREHOUSE &&
                   (int)SOKOBAN_FOUND_SPARE == FOUND_SPARE &&
                   (int)SOKOBAN_FOUND_MAYBE_IDLE == FOUND_MAYBE_IDLE,
               "these are passed as they are");

struct SokobanGame {
    Board board;
    Buffer history;
    SokobanPosition position;
    DeadlockChecker *checker;
};

static void update_position(SokobanGame *game)
{
    SokobanPosition *position = &game->position;
    position->player_row = game->board.player / game->board.width;
    position->player_column = game->board.player % game->board.width;
    position->cleared = position->pushes > 0 && game->board.loose_boxes == 0;
    position->moves = (uint32_t)game->history.size;
    position->history = buffer_text(&game->history);
}

SokobanGame *sokoban_game_new(const SokobanLevels *levels, size_t level, SokobanError *error)
{
    Board board;
    if (!api_board(levels, level, &board, error))
        return NULL;
    SokobanGame *game = malloc(sizeof *game);
    DeadlockChecker *checker = game ? deadlock_checker_new(&board) : NULL;
    if (!checker) {
        free(game);
        board_free(&board);
        api_refuse(error, SOKOBAN_ERROR_MEMORY, message_text(LANGUAGE_ENGLISH, MSG_NO_MEMORY));
        return NULL;
    }
    *game = (SokobanGame){
        board,
        .position = {sizeof game->position, board.width, board.height, .squares = board.cells},
        .checker = checker};
    update_position(game);
    return game;
}

void sokoban_game_free(SokobanGame *game)
{
    if (!game)
        return;
    deadlock_checker_free(game->checker);
    board_free(&game->board);
    buffer_free(&game->history);
    free(game);
}

const SokobanPosition *sokoban_game_position(const SokobanGame *game)
{
    return &game->position;
}

size_t sokoban_game_play(SokobanGame *game, const char *moves)
{
    Span letters = span_of(moves);
    char *room = game->position.cleared ? NULL : buffer_reserve(&game->history, letters.size);
    game->history.failed = false; /* what it held is still there */
    Score made = room ? replay_moves(&game->board, letters, room).score : (Score){0};
    buffer_set_size(&game->history, game->history.size + made.moves);
    game->position.pushes += made.pushes;
    update_position(game);
    return made.moves;
}

size_t sokoban_game_undo(SokobanGame *game, size_t count)
{
    Buffer *history = &game->history;
    count = count < history->size ? count : history->size;
    for (size_t i = 1; i <= count; i++) {
        board_undo(&game->board, history->data[history->size - i]);
        game->position.pushes -= move_is_push(history->data[history->size - i]);
    }
    buffer_set_size(history, history->size - count);
    update_position(game);
    return count;
}

int sokoban_game_deadlocked(SokobanGame *game)
{
    return deadlock_check(game->checker, &game->board).kind != DEADLOCK_NONE;
}

/* ---- Searching ---- */

static bool read_search_options(SokobanSearchOptions *asked, const SokobanSearchOptions *given,
                                SokobanError *out)
{
    *asked = (SokobanSearchOptions){0};
    api_read_options(asked, sizeof *asked, given);
    asked->seconds = asked->seconds == 0 ? SOLVER_DEFAULT_SECONDS : asked->seconds;
    return (asked->seconds > 0 && asked->goal >= SOKOBAN_ANY &&
            asked->goal <= SOKOBAN_FEWEST_MOVES && asked->threads >= 0 &&
            asked->threads <= MAX_THREADS) ||
           api_refuse(out, SOKOBAN_ERROR_ARGUMENT,
                      "the time, the goal or the threads are out of range");
}

static SolveOptions limits_of(const SokobanSearchOptions *asked)
{
    size_t mib = asked->memory_mib;
    mib = mib < SIZE_MAX >> 20 ? mib : SIZE_MAX >> 20;
    return (SolveOptions){
        .seconds = asked->seconds, .memory = mib << 20, .threads = asked->threads};
}

static bool goes_on(SokobanProgress *progress, void *context, double started)
{
    return !progress || progress(context, platform_seconds() - started) == 0;
}

static void tell_unsolved(SokobanError *out, Verdict verdict, SolveLimit limit)
{
    if (verdict == VERDICT_UNSOLVABLE)
        api_refuse(out, SOKOBAN_ERROR_UNSOLVABLE, "the level cannot be solved");
    else if (limit == LIMIT_CANCELLED)
        api_refuse(out, SOKOBAN_ERROR_CANCELLED, "the search was cancelled");
    else if (limit == LIMIT_NONE)
        api_refuse(out, SOKOBAN_ERROR_INVALID, "the moves do not clear the level");
    else
        api_refuse(out, SOKOBAN_ERROR_LIMIT,
                   limit == LIMIT_TIME ? "the time ran out"
                                       : "the level is too large for the memory");
}

static char *run_search(Search *search, const SokobanSearchOptions *asked, SokobanError *out)
{
    for (double started = platform_seconds();
         !solver_step(search) && goes_on(asked->progress, asked->context, started);)
        continue;
    SolveResult result = solver_finish(search);
    if (result.verdict == VERDICT_SOLVED)
        return result.moves.data;
    tell_unsolved(out, result.verdict, result.limit);
    solve_result_free(&result);
    return NULL;
}

char *sokoban_solve(const SokobanGame *game, const SokobanSearchOptions *options,
                    SokobanError *error)
{
    SokobanSearchOptions asked;
    if (!read_search_options(&asked, options, error))
        return NULL;
    if (game->position.cleared)
        return api_give_text(&(Buffer){0}, true, NULL, error);
    SolveOptions limits = limits_of(&asked);
    limits.goal = (SolveGoal)asked.goal;
    return run_search(solver_start(&game->board, &limits), &asked, error);
}

char *sokoban_shorten(const SokobanGame *game, const char *moves,
                      const SokobanSearchOptions *options, SokobanError *error)
{
    SokobanSearchOptions asked;
    if (!read_search_options(&asked, options, error))
        return NULL;
    SolveOptions limits = limits_of(&asked);
    Span solution = span_of(moves);
    limits.shorten_by = asked.goal == SOKOBAN_FEWEST_MOVES ? SHORTEN_MOVES : SHORTEN_PUSHES;
    return run_search(solver_start_shortening(&game->board, &solution, 1, &limits), &asked, error);
}

/* The struct, the squares and the solution lie in one block. */
static SokobanAnalysis *give_findings(const Findings *found, SokobanError *out)
{
    Buffer block = {0};
    buffer_add_repeated(&block, 0, sizeof(SokobanAnalysis));
    for (int square = 0; square < found->square_count; square++)
        buffer_add_char(&block, (char)(found->squares[square] & ~FOUND_ON_PATH));
    buffer_add_span(&block, buffer_span(&found->moves));
    SokobanAnalysis *analysis = (void *)api_give_text(&block, true, NULL, out);
    const char *squares = analysis ? (const char *)(analysis + 1) : NULL;
    if (analysis)
        *analysis = (SokobanAnalysis){sizeof *analysis,        found->difficulty.value,
                                      found->score.moves,      found->score.pushes,
                                      found->optimal,          squares + found->square_count,
                                      (const uint8_t *)squares};
    return analysis;
}

SokobanAnalysis *sokoban_analyze(const SokobanLevels *levels, size_t level,
                                 const SokobanSearchOptions *options, SokobanError *error)
{
    SokobanSearchOptions asked;
    Board board;
    if (!read_search_options(&asked, options, error) || !api_board(levels, level, &board, error))
        return NULL;
    Analysis *running = findings_start(&(FindingsRequest){
        &board, collection_level(&levels->collection, level).solutions, .seconds = asked.seconds});
    board_free(&board);
    for (double started = platform_seconds();
         !findings_step(running) && goes_on(asked.progress, asked.context, started);)
        continue;
    Findings found = findings_finish(running);
    SokobanAnalysis *analysis =
        found.verdict == VERDICT_SOLVED ? give_findings(&found, error) : NULL;
    if (found.verdict != VERDICT_SOLVED)
        tell_unsolved(error, found.verdict, found.limit);
    findings_free(&found);
    return analysis;
}

/* ---- Generating ---- */

static bool add_level(void *collection, int number, Candidate *level, Error *error)
{
    (void)number;
    Board board = room_board(&level->room);
    return collection_add(collection, &(Level){.solution = buffer_span(&level->moves)}, &board,
                          error);
}

static bool is_within(int32_t value, int32_t least, int32_t most)
{
    return value == 0 || (value >= least && value <= most);
}

int sokoban_generate(SokobanLevels *levels, uint64_t seed, const SokobanGenerateOptions *options,
                     SokobanError *error)
{
    SokobanGenerateOptions asked = {0};
    api_read_options(&asked, sizeof asked, options);
    if (!is_within(asked.style, 1, SOKOBAN_STYLE_WAREHOUSE) ||
        !is_within(asked.boxes, 1, ROOM_MAX_BOXES) ||
        !is_within(asked.width, GENERATOR_MIN_SIDE, ROOM_MAX_SIDE) ||
        !is_within(asked.height, GENERATOR_MIN_SIDE, ROOM_MAX_SIDE) ||
        !asked.width != !asked.height || !is_within(asked.effort, 1, GENERATOR_MAX_EFFORT))
        return api_refuse(error, SOKOBAN_ERROR_ARGUMENT,
                          "the style, the size, the boxes or the effort are out of range");
    Error fault = {0};
    GeneratorRequest request = {seed,
                                1,
                                asked.width,
                                asked.height,
                                asked.boxes,
                                asked.effort ? asked.effort : GENERATOR_DEFAULT_EFFORT,
                                .context = &levels->collection,
                                .deliver = add_level,
                                .style = (Style)asked.style};
    if (!request_settle(&request, &fault))
        return api_fail(error, SOKOBAN_ERROR_ARGUMENT, &fault);
    LevelRun *run = generator_start(&request);
    bool over = false;
    for (double started = platform_seconds();
         !(over = generator_step(run)) && goes_on(asked.progress, asked.context, started);)
        continue;
    return generator_finish(run, &fault) ||
           api_fail(error,
                    !over                          ? SOKOBAN_ERROR_CANCELLED
                    : fault.cause == MSG_NO_MEMORY ? SOKOBAN_ERROR_MEMORY
                                                   : SOKOBAN_ERROR_LIMIT,
                    &fault);
}
