/* Spare squares and idle boxes are one question: is the level still solved with a wall here? A wall
 * never makes a solution shorter, so a square is spare if the walled level is solved within the
 * fewest pushes. Most squares need no search of their own, because every solution that turns up
 * answers for all the squares that it can do without. */
#include "analysis/findings.h"

#include "base/platform.h"
#include "levels/collection.h"
#include "levels/validate.h"
#include "rules/walk.h"

#include <stdlib.h>
#include <string.h>

/* Each wall gets a short search first, so that a hard one does not use up the time of the rest. */
enum { SHORT_EFFORT = 20000 };

typedef struct Analysis {
    const FindingsRequest *request;
    Findings found;
    double deadline;
    Board board; /* to play and build walls on */
    Walker walker;
    uint8_t *uses; /* by square: what the solution at hand does there */
} Analysis;

enum { USE_WALK = 1, USE_STAND = 2, USE_BOX = 4 };

static bool has_fewer_pushes(Score a, Score b)
{
    return b.moves == 0 || a.pushes < b.pushes || (a.pushes == b.pushes && a.moves < b.moves);
}

static bool is_over(const Analysis *analysis, double deadline)
{
    const atomic_bool *cancel = analysis->request->cancel;
    return (cancel && *cancel) || (deadline > 0 && platform_seconds() >= deadline);
}

/* When `share` of the time that is left will have gone; 0 for never. */
static double deadline_for(const Analysis *analysis, double share)
{
    double now = platform_seconds();
    return analysis->deadline > 0 ? now + (analysis->deadline - now) * share : 0;
}

static SolveOptions until(const Analysis *analysis, double deadline)
{
    const double instant = 1e-6; /* as 0 would be no limit */
    double left = deadline - platform_seconds();
    SolveOptions options = {.cancel = analysis->request->cancel};
    if (deadline > 0)
        options.seconds = left > instant ? left : instant;
    return options;
}

static Board *fresh_board(Analysis *analysis, Square wall)
{
    const Board *start = analysis->request->board;
    Board *board = &analysis->board;
    memcpy(board->cells, start->cells, (size_t)board_size(start));
    board->player = start->player;
    board->loose_boxes = start->loose_boxes;
    if (wall != NO_SQUARE)
        board->cells[wall] = CELL_WALL;
    return board;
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
        player = board_neighbour(analysis->request->board, player, direction);
        blocked |= player == wall;
    }
    return true;
}

static void settle(uint8_t *square, unsigned maybe, unsigned proved)
{
    if (*square & maybe)
        *square = (uint8_t)((*square & ~maybe) | proved);
}

/* Marks all that a solution can do without. */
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

/* Takes in moves that may be a solution, and returns their score if they are. */
static Score consider(Analysis *analysis, Span moves)
{
    Findings *found = &analysis->found;
    Buffer own = {0};
    buffer_add_span(&own, moves);
    Replay replay = replay_moves(fresh_board(analysis, NO_SQUARE), buffer_span(&own), own.data);
    if (replay.cleared) {
        buffer_set_size(&own, replay.score.moves);
        learn_from(analysis, buffer_span(&own));
    }
    if (!replay.cleared || !has_fewer_pushes(replay.score, found->score)) {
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

static Verdict take(Analysis *analysis, SolveResult result)
{
    Verdict verdict = result.verdict;
    if (verdict == VERDICT_SOLVED && consider(analysis, buffer_span(&result.moves)).moves == 0)
        verdict = VERDICT_UNKNOWN;
    solve_result_free(&result);
    return verdict;
}

static void tell(const Analysis *analysis)
{
    if (analysis->request->progress)
        analysis->request->progress(analysis->request->context, &analysis->found);
}

static void find_verdict(Analysis *analysis)
{
    Findings *found = &analysis->found;
    Span rest = analysis->request->solutions;
    for (Solution solution; level_next_solution(&rest, &solution);) {
        Score score = consider(analysis, solution.moves);
        if (score.moves > 0 && has_fewer_pushes(score, found->own))
            found->own = score;
    }
    consider(analysis, analysis->request->guess);
    bool known = found->verdict == VERDICT_SOLVED;
    if (known)
        tell(analysis);
    SolveOptions options = until(analysis, deadline_for(analysis, known ? 0.25 : 1));
    SolveResult result = solver_solve(analysis->request->board, &options);
    found->limit = known ? LIMIT_NONE : result.limit;
    if (take(analysis, result) == VERDICT_UNSOLVABLE)
        found->verdict = VERDICT_UNSOLVABLE;
}

static void prove_fewest(Analysis *analysis)
{
    Findings *found = &analysis->found;
    SolveOptions options = until(analysis, deadline_for(analysis, 0.75));
    options.goal = SOLVE_FEWEST_PUSHES;
    options.most_pushes = found->score.pushes - 1;
    found->optimal =
        options.most_pushes == 0 ||
        take(analysis, solver_solve(analysis->request->board, &options)) != VERDICT_UNKNOWN;
    if (found->optimal) {
        learn_from(analysis, buffer_span(&found->moves));
        return;
    }
    Span best = buffer_span(&found->moves);
    options = until(analysis, analysis->deadline);
    options.shorten_by = SHORTEN_PUSHES;
    options.effort_limit = analysis->deadline > 0 ? 0 : SHORT_EFFORT;
    take(analysis, solver_shorten(analysis->request->board, &best, 1, &options));
}

/* Searches the level with a wall on each square that still has the bit `maybe`. A solution settles
 * its square as it is taken in. */
static void try_walls(Analysis *analysis, unsigned maybe, double deadline, uint64_t effort)
{
    Findings *found = &analysis->found;
    for (Square square = 0; square < found->square_count; square++) {
        if (!(found->squares[square] & maybe) || is_over(analysis, deadline))
            continue;
        SolveOptions options = until(analysis, deadline);
        options.effort_limit = effort;
        options.most_pushes = maybe == FOUND_MAYBE_SPARE ? found->score.pushes : 0;
        if (take(analysis, solver_solve(fresh_board(analysis, square), &options)) ==
            VERDICT_UNSOLVABLE)
            settle(&found->squares[square], maybe, 0);
    }
    tell(analysis);
}

static void study_solved(Analysis *analysis)
{
    Findings *found = &analysis->found;
    SolveOptions limits = until(analysis, deadline_for(analysis, 0.5));
    found->difficulty = difficulty_measure(analysis->request->board, &limits);
    tell(analysis);
    try_walls(analysis, FOUND_MAYBE_IDLE, deadline_for(analysis, 0.25), SHORT_EFFORT);
    try_walls(analysis, FOUND_MAYBE_IDLE, deadline_for(analysis, 0.25), 0);
    prove_fewest(analysis);
    tell(analysis);
    if (!found->optimal)
        return;
    try_walls(analysis, FOUND_MAYBE_SPARE, analysis->deadline, SHORT_EFFORT);
    try_walls(analysis, FOUND_MAYBE_SPARE, analysis->deadline, 0);
    try_walls(analysis, FOUND_MAYBE_IDLE, analysis->deadline, 0);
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
    return checked;
}

Findings findings_gather(const FindingsRequest *request)
{
    const Board *board = request->board;
    Analysis analysis = {.request = request,
                         .found.limit = LIMIT_MEMORY,
                         .deadline =
                             request->seconds > 0 ? platform_seconds() + request->seconds : 0,
                         .uses = malloc((size_t)board_size(board))};
    Findings *found = &analysis.found;
    if (analysis.uses && board_copy(&analysis.board, board) &&
        walker_init(&analysis.walker, &analysis.board) && mark_candidates(found, board))
        find_verdict(&analysis);
    if (found->verdict != VERDICT_SOLVED) {
        free(found->squares);
        *found = (Findings){.verdict = found->verdict, .limit = found->limit};
    }
    tell(&analysis);
    if (found->verdict == VERDICT_SOLVED)
        study_solved(&analysis);
    walker_free(&analysis.walker);
    board_free(&analysis.board);
    free(analysis.uses);
    return *found;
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
    return findings->own.moves > 0 && has_fewer_pushes(findings->score, findings->own);
}
