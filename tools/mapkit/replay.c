/* mapkit replay: what becomes of each line of moves. */
#include "base/file.h"
#include "cli/opener.h"
#include "commands.h"
#include "deadlock/deadlock.h"
#include "formats/lurd.h"
#include "levels/clean_text.h"
#include "levels/level_boards.h"
#include "text/json.h"

#include <stdlib.h>

enum { PIECE_SIZE = 64 * 1024 }; /* of the report, on standard output */

typedef enum AttemptResult { IS_SOLVED, IS_UNFINISHED, IS_BLOCKED, IS_INVALID } AttemptResult;
static const char *const RESULT_NAMES[] = {"solved", "unfinished", "blocked", "invalid"};

typedef struct CheckedAttempt {
    uint64_t level; /* from 1; 0 if the line names none */
    AttemptResult result;
    size_t at; /* the move at fault, from 1, or 0 */
    Score score;
    bool deadlocked;
} CheckedAttempt;

typedef struct ReplayRun {
    const CommandLine *line;
    const char *name; /* of the attempts' file */
    size_t line_number;
    LevelBoards boards;
    DeadlockChecker **checkers; /* by level, each made when it is first needed */
    Buffer moves;
    Buffer out;
    Json json; /* its `out` is NULL for a table */
    size_t attempts, solved;
} ReplayRun;

static void tell_fault(const ReplayRun *run, Span line, const char *at, const Message *message)
{
    FilePlace place = place_in_line(run->line_number, line, (size_t)(at - line.data));
    diagnostic_print(&(Diagnostic){run->name, place, MSG_ERROR, .message = message,
                                   .language = run->boards.error->language});
}

static Span run_of(Span text, const char *allowed)
{
    size_t size = 0;
    while (size < text.size && is_made_of((Span){text.data + size, 1}, allowed))
        size++;
    return (Span){text.data, size};
}

/* Returns false for text that is not all moves. It then takes those that come before the fault. */
static bool take_moves(ReplayRun *run, Span line, Span text)
{
    Error fault;
    fault.language = run->boards.error->language;
    buffer_clear(&run->moves);
    if (text.size == 0 || lurd_parse(text, &run->moves, &fault))
        return true;
    Span good = run_of(text, "lurdLURD0123456789() \t");
    if (!lurd_parse(good, &run->moves, &(Error){0}))
        lurd_parse(good = run_of(text, "lurdLURD \t"), &run->moves, &(Error){0});
    tell_fault(run, line, good.data + good.size, MESSAGE_OF(MSG_AS_IS, fault.text));
    return false;
}

static bool is_deadlocked(ReplayRun *run, size_t level)
{
    const Board *start = level_boards_start(&run->boards, level);
    if (start && !run->checkers[level])
        run->out.failed |= !(run->checkers[level] = deadlock_checker_new(start));
    return start && run->checkers[level] &&
           deadlock_check(run->checkers[level], &run->boards.board).kind != DEADLOCK_NONE;
}

static void play_attempt(ReplayRun *run, CheckedAttempt *attempt, bool well_formed)
{
    size_t level = (size_t)attempt->level - 1;
    Replay replay = level_boards_replay(&run->boards, level, buffer_span(&run->moves), NULL);
    attempt->score = replay.score;
    attempt->deadlocked = !replay.cleared && is_deadlocked(run, level);
    if (!replay.cleared && replay.score.moves < run->moves.size) {
        attempt->result = IS_BLOCKED;
        attempt->at = replay.score.moves + 1;
    } else if (well_formed) {
        attempt->result = replay.cleared ? IS_SOLVED : IS_UNFINISHED;
    } else {
        attempt->at = run->moves.size + 1;
    }
}

/* A spreadsheet puts a comma or a semicolon after the number, and people put a colon. */
static CheckedAttempt check_line(ReplayRun *run, Span line)
{
    CheckedAttempt attempt = {.result = IS_INVALID};
    Span text = span_trim(line);
    Span number = run_of(text, "0123456789");
    Span gap = run_of(span_skip(text, number.size), " \t,;:");
    text = span_skip(text, number.size + gap.size);
    size_t count = run->boards.levels->count;
    if ((gap.size == 0 && text.size > 0) || !span_to_number(number, UINT32_MAX, &attempt.level))
        tell_fault(run, line, number.data, MESSAGE_OF(MSG_REPLAY_NO_NUMBER));
    else if (attempt.level == 0 || attempt.level > count)
        tell_fault(run, line, number.data,
                   MESSAGE_OF(MSG_OPTION_NO_LEVEL, NUMBER(attempt.level), NUMBER(count)));
    else
        play_attempt(run, &attempt, take_moves(run, line, text));
    return attempt;
}

static void add_attempt(ReplayRun *run, const CheckedAttempt *attempt)
{
    Json *json = &run->json;
    if (!json->out) {
        buffer_printf(&run->out, "%s\t%s\t%s\t%u\t%u\t%s\n",
                      attempt->level ? NUMBER(attempt->level) : "", RESULT_NAMES[attempt->result],
                      attempt->at ? NUMBER(attempt->at) : "", attempt->score.moves,
                      attempt->score.pushes, attempt->deadlocked ? "deadlocked" : "");
        return;
    }
    json_break(json, "  ");
    json_open(json, NULL, '{');
    json_number_or_null(json, "level", attempt->level);
    json_text(json, "result", span_of(RESULT_NAMES[attempt->result]));
    json_number_or_null(json, "at", attempt->at);
    json_number(json, "moves", attempt->score.moves);
    json_number(json, "pushes", attempt->score.pushes);
    json_bool(json, "deadlocked", attempt->deadlocked);
    json_close(json, "}");
}

static bool check_lines(ReplayRun *run, Span text, Error *error)
{
    bool streams = file_is_standard(option_output(run->line));
    while (text.size > 0 && !run->boards.failed) {
        Span line = span_split(&text, '\n');
        run->line_number++;
        if (span_trim(line).size == 0 || span_trim(line).data[0] == '#')
            continue;
        CheckedAttempt attempt = check_line(run, line);
        add_attempt(run, &attempt);
        run->attempts++;
        run->solved += attempt.result == IS_SOLVED;
        run->out.failed |= run->moves.failed;
        if (!streams || run->out.size < PIECE_SIZE)
            continue;
        if (!write_output(run->line, &run->out, error))
            return false;
        buffer_clear(&run->out);
    }
    return !run->boards.failed;
}

static bool report_attempts(ReplayRun *run, Span text, Error *error)
{
    if (option_given(run->line, "json")) {
        run->json.out = &run->out;
        json_open(&run->json, NULL, '{');
        json_open(&run->json, "attempts", '[');
    }
    if (!check_lines(run, text, error))
        return false;
    if (run->json.out)
        json_close(&run->json, "\n]}\n");
    return write_output(run->line, &run->out, error) &&
           (run->attempts > 0 || error_set(error, MSG_REPLAY_NOTHING, run->name)) &&
           (run->solved == run->attempts ||
            error_set(error, MSG_REPLAY_UNSOLVED, NUMBER(run->solved), NUMBER(run->attempts)));
}

static bool replay_file(const CommandLine *line, const Collection *levels, const char *name,
                        Error *error)
{
    Buffer text = {0};
    ReplayRun run = {line, name, .boards = {levels, .error = error},
                     .checkers = calloc(levels->count, sizeof(DeadlockChecker *))};
    bool solved = (run.checkers || error_set(error, MSG_NO_MEMORY)) &&
                  read_lines_file(line, name, &text, error) &&
                  report_attempts(&run, buffer_span(&text), error);
    for (size_t i = 0; run.checkers && i < levels->count; i++)
        deadlock_checker_free(run.checkers[i]);
    free(run.checkers);
    level_boards_free(&run.boards);
    buffer_free(&run.moves);
    buffer_free(&run.out);
    buffer_free(&text);
    return solved;
}

ExitStatus replay_run(const CommandLine *line, Error *error)
{
    const char *name = line->operand_count > 1 ? line->operands[1] : "-";
    bool usable =
        (line->operand_count < 3 || error_set(error, MSG_OPERAND_EXTRA, line->operands[2])) &&
        (!file_is_standard(line->operands[0]) || !file_is_standard(name) ||
         error_set(error, MSG_REPLAY_ONE_INPUT));
    if (!usable)
        return STATUS_USAGE;
    Pack pack = {0};
    bool solved = check_output_option(line, error) &&
                  opener_open_once(&pack, line->operands[0], line, error) &&
                  replay_file(line, &pack.levels, name, error);
    pack_free(&pack);
    return solved ? STATUS_OK : STATUS_FAILED;
}
