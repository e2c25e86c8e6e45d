/* Spare squares and idle boxes come down to one question: can the level still be solved with a wall
 * here? A wall never makes a solution shorter, so a square is spare if the walled level is solved
 * within the fewest pushes. Most squares need no search of their own, because each solution that is
 * found settles all the squares that it does not use. */
#include "analysis/findings.h"

#include "base/platform.h"
#include "levels/collection.h"
#include "levels/validate.h"
#include "rules/walk.h"

#include <stdlib.h>
#include <string.h>

/* Each wall gets a short search first, so that a hard one does not use up the time of the rest. */
enum { SHORT_EFFORT = 20000 };

typedef struct AnalysisStage {
    bool (*step)(Analysis *analysis); /* returns true when the stage is over */
    double share;                     /* of the time that is left when it begins */
    enum { ALWAYS, IF_UNPROVED, IF_OPTIMAL } runs;
    unsigned maybe;  /* for try_walls: the bit of the squares to try */
    uint64_t effort; /* and the limit for each */
} AnalysisStage;

struct Analysis {
    Board start;
    const atomic_bool *cancel;
    double deadline; /* 0 for none */
    Findings found;
    unsigned version;
    Board board; /* to play and build walls on */
    Walker walker;
    uint8_t *uses; /* by square: what the solution at hand does there */

    const AnalysisStage *stage;
    double stage_deadline;
    Square wall; /* the square that try_walls has come to */
    Search *search;
    DifficultyMeasure *measure;
};

enum { USE_WALK = 1, USE_STAND = 2, USE_BOX = 4 };

static bool is_over(const Analysis *analysis, double deadline)
{
    const atomic_bool *cancel = analysis->cancel;
    return (cancel && *cancel) || (deadline > 0 && platform_seconds() >= deadline);
}

static SolveOptions stage_limits(const Analysis *analysis)
{
    double deadline = analysis->stage_deadline;
    const double instant = 1e-6; /* as 0 would be no limit */
    double left = deadline - platform_seconds();
    SolveOptions options = {.cancel = analysis->cancel};
    if (deadline > 0)
        options.seconds = left > instant ? left : instant;
    return options;
}

static Board *fresh_board(Analysis *analysis, Square wall)
{
    board_restore(&analysis->board, &analysis->start);
    if (wall != NO_SQUARE)
        analysis->board.cells[wall] = CELL_WALL;
    return &analysis->board;
}

static void trace(Analysis *analysis, Span moves)
{
    Board *board = fresh_board(analysis, NO_SQUARE);
    memset(analysis->uses, 0, (size_t)board_size(board));
    for (size_t i = 0; i < moves.size; i++) {
        Direction direction = move_direction(moves.data[i]);
        Square before = board->player;
        if (board_step(board, direction) == STEP_PUSH) {
            analysis->uses[before] |= USE_STAND;
            analysis->uses[board->player] |= USE_BOX;
            analysis->uses[board_neighbour(board, board->player, direction)] |= USE_BOX;
        }
        analysis->uses[board->player] |= USE_WALK;
    }
}

/* Whether the same pushes can be made, by other walks, with a wall on a square that they only
 * walked over. */
static bool walks_round(Analysis *analysis, Span moves, Square wall)
{
    Board *board = fresh_board(analysis, wall);
    Square player = board->player;
    bool blocked = false;
    for (size_t i = 0; i < moves.size; i++) {
        Direction direction = move_direction(moves.data[i]);
        if (move_is_push(moves.data[i])) {
            if (blocked &&
                walker_search(&analysis->walker, board->player, player, INT32_MAX) == UNREACHED)
                return false;
            blocked = false;
            board->player = player;
            board_step(board, direction);
        }
        player = board_neighbour(&analysis->start, player, direction);
        blocked |= player == wall;
    }
    return true;
}

static void settle(uint8_t *square, unsigned maybe, unsigned proved)
{
    if (*square & maybe)
        *square = (uint8_t)((*square & ~maybe) | proved);
}

/* Settles the squares and boxes that a solution does not need. */
static void learn_from(Analysis *analysis, Span moves)
{
    Findings *found = &analysis->found;
    bool fewest = found->optimal && score_of(moves).pushes == found->score.pushes;
    trace(analysis, moves);
    for (Square square = 0; square < found->square_count; square++) {
        unsigned use = analysis->uses[square];
        if (!(use & USE_BOX))
            settle(&found->squares[square], FOUND_MAYBE_IDLE, FOUND_IDLE);
        if (fewest && found->squares[square] & FOUND_MAYBE_SPARE &&
            (!use || (use == USE_WALK && !is_over(analysis, analysis->deadline) &&
                      walks_round(analysis, moves, square))))
            settle(&found->squares[square], FOUND_MAYBE_SPARE, FOUND_SPARE);
    }
}

static void mark_path(Analysis *analysis)
{
    Findings *found = &analysis->found;
    trace(analysis, buffer_span(&found->moves));
    for (Square square = 0; square < found->square_count; square++) {
        found->squares[square] &= (uint8_t)~FOUND_ON_PATH;
        found->squares[square] |= analysis->uses[square] & USE_BOX ? FOUND_ON_PATH : 0;
    }
}

static bool mark_candidates(Findings *found, const Board *board)
{
    Check check = {0};
    found->squares = calloc((size_t)board_size(board), 1);
    bool checked = found->squares && check_board(&check, board);
    found->square_count = checked ? board_size(board) : 0;
    for (Square square = 0; square < found->square_count; square++) {
        if (board->cells[square] == (CELL_BOX | CELL_GOAL))
            found->squares[square] = FOUND_MAYBE_IDLE;
        else if (board->cells[square] == 0 && square != board->player &&
                 check_reaches(&check, square / board->width, square % board->width))
            found->squares[square] = FOUND_MAYBE_SPARE;
    }
    check_free(&check);
    if (!checked)
        findings_free(found);
    return checked;
}

/* Takes in moves that may be a solution, and returns their score if they are. */
static Score consider(Analysis *analysis, Span moves)
{
    Findings *found = &analysis->found;
    Buffer own = {0};
    buffer_add_span(&own, moves);
    Replay replay = replay_moves(fresh_board(analysis, NO_SQUARE), buffer_span(&own), own.data);
    replay.cleared = replay.cleared && (found->squares || mark_candidates(found, &analysis->start));
    if (replay.cleared) {
        buffer_set_size(&own, replay.score.moves);
        learn_from(analysis, buffer_span(&own));
    }
    if (!replay.cleared || !score_is_shorter(replay.score, found->score, SHORTEN_PUSHES)) {
        buffer_free(&own);
        return replay.cleared ? replay.score : (Score){0};
    }
    buffer_free(&found->moves);
    found->moves = own;
    found->score = replay.score;
    found->verdict = VERDICT_SOLVED;
    mark_path(analysis);
    return replay.score;
}

/* Finishes the search under way, and takes in its solution. Returns its verdict and limit. */
static SolveResult finish_search(Analysis *analysis)
{
    SolveResult result = solver_finish(analysis->search);
    SolveResult outcome = {result.verdict, .limit = result.limit};
    analysis->search = NULL;
    if (result.verdict == VERDICT_SOLVED &&
        consider(analysis, buffer_span(&result.moves)).moves == 0)
        outcome = (SolveResult){.limit = LIMIT_MEMORY};
    solve_result_free(&result);
    return outcome;
}

static bool find_verdict(Analysis *analysis)
{
    Findings *found = &analysis->found;
    SolveOptions options = stage_limits(analysis);
    if (!analysis->search)
        analysis->search = solver_start(&analysis->start, &options);
    if (!solver_step(analysis->search))
        return false;
    SolveResult outcome = finish_search(analysis);
    if (found->verdict != VERDICT_SOLVED) {
        found->verdict = outcome.verdict;
        found->limit = outcome.limit;
    }
    return true;
}

static bool measure_difficulty(Analysis *analysis)
{
    SolveOptions limits = stage_limits(analysis);
    if (!analysis->measure)
        analysis->measure = difficulty_start(&analysis->start, &limits);
    if (!difficulty_step(analysis->measure))
        return false;
    analysis->found.difficulty = difficulty_finish(analysis->measure);
    analysis->measure = NULL;
    return true;
}

static bool prove_fewest(Analysis *analysis)
{
    Findings *found = &analysis->found;
    SolveOptions options = stage_limits(analysis);
    options.goal = SOLVE_FEWEST_PUSHES;
    options.most_pushes = found->score.pushes - 1;
    if (!analysis->search && options.most_pushes > 0)
        analysis->search = solver_start(&analysis->start, &options);
    if (!solver_step(analysis->search))
        return false;
    found->optimal = options.most_pushes == 0 || finish_search(analysis).verdict != VERDICT_UNKNOWN;
    if (found->optimal)
        learn_from(analysis, buffer_span(&found->moves));
    return true;
}

static bool shorten(Analysis *analysis)
{
    Span best = buffer_span(&analysis->found.moves);
    SolveOptions options = stage_limits(analysis);
    options.shorten_by = SHORTEN_PUSHES;
    options.effort_limit = analysis->deadline > 0 ? 0 : SHORT_EFFORT;
    if (!analysis->search)
        analysis->search = solver_start_shortening(&analysis->start, &best, 1, &options);
    if (!solver_step(analysis->search))
        return false;
    finish_search(analysis);
    return true;
}

/* Searches the level with a wall on each square that still has the stage's bit. A solution settles
 * its square as it is taken in. */
static bool try_walls(Analysis *analysis)
{
    Findings *found = &analysis->found;
    unsigned maybe = analysis->stage->maybe;
    while (analysis->wall < found->square_count && !(found->squares[analysis->wall] & maybe))
        analysis->wall++;
    if (!analysis->search) {
        if (analysis->wall == found->square_count || is_over(analysis, analysis->stage_deadline))
            return true;
        SolveOptions options = stage_limits(analysis);
        options.effort_limit = analysis->stage->effort;
        options.most_pushes = maybe == FOUND_MAYBE_SPARE ? found->score.pushes : 0;
        analysis->search = solver_start(fresh_board(analysis, analysis->wall), &options);
    }
    if (!solver_step(analysis->search))
        return false;
    if (finish_search(analysis).verdict == VERDICT_UNSOLVABLE)
        settle(&found->squares[analysis->wall], maybe, 0);
    analysis->wall++;
    return false;
}

/* All but the first need the level to be solved. */
static const AnalysisStage STAGES[] = {
    {find_verdict, .share = 1},
    {measure_difficulty, .share = 0.5},
    {try_walls, 0.25, ALWAYS, FOUND_MAYBE_IDLE, SHORT_EFFORT},
    {try_walls, 0.25, ALWAYS, FOUND_MAYBE_IDLE, 0},
    {prove_fewest, .share = 0.75},
    {shorten, 1, .runs = IF_UNPROVED},
    {try_walls, 1, IF_OPTIMAL, FOUND_MAYBE_SPARE, SHORT_EFFORT},
    {try_walls, 1, IF_OPTIMAL, FOUND_MAYBE_SPARE, 0},
    {try_walls, 1, IF_OPTIMAL, FOUND_MAYBE_IDLE, 0},
    {0},
};

static bool applies(const AnalysisStage *stage, const Findings *found)
{
    return found->verdict == VERDICT_SOLVED &&
           stage->runs != (found->optimal ? IF_UNPROVED : IF_OPTIMAL);
}

static void begin_stage(Analysis *analysis, const AnalysisStage *stage, double share)
{
    double now = platform_seconds();
    analysis->stage = stage;
    analysis->stage_deadline =
        analysis->deadline > 0 ? now + (analysis->deadline - now) * share : 0;
    analysis->wall = 0;
}

static void consider_given(Analysis *analysis, const FindingsRequest *request)
{
    Span rest = request->solutions;
    for (Solution solution; level_next_solution(&rest, &solution);) {
        Score score = consider(analysis, solution.moves);
        if (score.moves > 0 && score_is_shorter(score, analysis->found.own, SHORTEN_PUSHES))
            analysis->found.own = score;
    }
    consider(analysis, request->guess);
}

static void analysis_free(Analysis *analysis)
{
    walker_free(&analysis->walker);
    board_free(&analysis->board);
    board_free(&analysis->start);
    free(analysis->uses);
    free(analysis);
}

Analysis *findings_start(const FindingsRequest *request)
{
    Analysis *analysis = calloc(1, sizeof *analysis);
    if (!analysis)
        return NULL;
    analysis->cancel = request->cancel;
    analysis->deadline = request->seconds > 0 ? platform_seconds() + request->seconds : 0;
    analysis->uses = malloc((size_t)board_size(request->board));
    if (!analysis->uses || !board_copy(&analysis->start, request->board) ||
        !board_copy(&analysis->board, request->board) ||
        !walker_init(&analysis->walker, &analysis->board)) {
        analysis_free(analysis);
        return NULL;
    }
    consider_given(analysis, request);
    bool solved = analysis->found.verdict == VERDICT_SOLVED;
    analysis->version = solved;
    /* With a solution in hand, the solver gets only a part of the time to find a better one. */
    begin_stage(analysis, STAGES, solved ? 0.25 : STAGES->share);
    return analysis;
}

bool findings_step(Analysis *analysis)
{
    if (!analysis || !analysis->stage->step)
        return true;
    if (!analysis->stage->step(analysis))
        return false;
    const AnalysisStage *next = analysis->stage + 1;
    while (next->step && !applies(next, &analysis->found))
        next++;
    analysis->version++;
    begin_stage(analysis, next, next->share);
    return !next->step;
}

unsigned findings_version(const Analysis *analysis)
{
    return analysis ? analysis->version : 1;
}

const Findings *findings_so_far(const Analysis *analysis)
{
    static const Findings NO_MEMORY = {.limit = LIMIT_MEMORY};
    return analysis ? &analysis->found : &NO_MEMORY;
}

Findings findings_finish(Analysis *analysis)
{
    if (!analysis)
        return *findings_so_far(NULL);
    finish_search(analysis);
    difficulty_finish(analysis->measure);
    Findings found = analysis->found;
    if (found.verdict == VERDICT_UNKNOWN && analysis->stage->step)
        found.limit = LIMIT_CANCELLED;
    analysis_free(analysis);
    return found;
}

Findings findings_gather(const FindingsRequest *request)
{
    Analysis *analysis = findings_start(request);
    while (!findings_step(analysis))
        continue;
    return findings_finish(analysis);
}

bool findings_copy(Findings *copy, const Findings *findings)
{
    size_t size = (size_t)findings->square_count;
    *copy = *findings;
    copy->moves = (Buffer){0};
    buffer_add_span(&copy->moves, buffer_span(&findings->moves));
    copy->squares = malloc(size + 1);
    if (!copy->squares || copy->moves.failed) {
        findings_free(copy);
        return false;
    }
    if (size > 0)
        memcpy(copy->squares, findings->squares, size);
    return true;
}

void findings_free(Findings *findings)
{
    buffer_free(&findings->moves);
    free(findings->squares);
    *findings = (Findings){0};
}

int findings_count(const Findings *findings, unsigned bits)
{
    int count = 0;
    for (Square square = 0; square < findings->square_count; square++)
        count += (findings->squares[square] & bits) != 0;
    return count;
}

bool findings_show_shortcut(const Findings *findings)
{
    return findings->own.moves > 0 &&
           score_is_shorter(findings->score, findings->own, SHORTEN_PUSHES);
}
