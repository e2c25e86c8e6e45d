/* The points of --check-ui that concern next_event. */
#include "base/array.h"
#include "base/file.h"
#include "base/platform.h"
#include "host/check_run.h"
#include "host/terminal_guard.h"
#include "text/message.h"

#include <string.h>

enum { MOST_EMPTY_RETURNS = 100, WAKE_TIMEOUT_MS = 1200, WAKE_LIMIT_MS = 600, WAKE_TRIES = 3 };

/* In the order of SOKOBAN_LEFT and the rest. */
static const struct {
    const char *name, *letters, *arrows[2];
} DIRECTIONS[] = {{"left", "ah", {"\033[D", "\033OD"}},
                  {"up", "wk", {"\033[A", "\033OA"}},
                  {"right", "dl", {"\033[C", "\033OC"}},
                  {"down", "sj", {"\033[B", "\033OB"}}};

static int milliseconds_since(double start)
{
    return (int)((platform_seconds() - start) * 1000);
}

bool check_timeouts(CheckRun *run)
{
    double start = platform_seconds();
    check_run_next_event(run, 0);
    for (int returns = 0; milliseconds_since(start) < CHECK_WAIT_MS; returns++) {
        if (returns > MOST_EMPTY_RETURNS)
            return error_set(run->error, MSG_CHECK_SPINS);
        check_run_next_event(run, CHECK_WAIT_MS);
    }
    int taken = milliseconds_since(start);
    return taken < CHECK_LIMIT_MS ||
           error_set(run->error, MSG_CHECK_LATE, NUMBER(CHECK_WAIT_MS), NUMBER(taken));
}

/* No signal is sent, since that would cut short any wait. A busy machine may spoil a try or two. */
bool check_waking(CheckRun *run)
{
    for (int slow = 0, tries = 0; tries < MOST_EMPTY_RETURNS; tries++) {
        SokobanEvent event = check_run_next_event(run, CHECK_WAIT_MS / 4);
        if (event.kind != SOKOBAN_EVENT_NONE)
            continue;
        double start = platform_seconds();
        guard_wake();
        run->services.ui->next_event(run->services.instance, WAKE_TIMEOUT_MS, &event);
        if (milliseconds_since(start) < WAKE_LIMIT_MS)
            break;
        if (++slow == WAKE_TRIES)
            return error_set(run->error, MSG_CHECK_NO_WAKE);
    }
    return true;
}

static bool means(const SokobanEvent *event, size_t direction)
{
    Span text = span_trim(span_of(event->text));
    if (event->kind == SOKOBAN_EVENT_ACTION)
        return span_equals(text, DIRECTIONS[direction].name);
    bool line = event->kind == SOKOBAN_EVENT_LINE;
    if (line && text.size != 1)
        return span_equals(text, DIRECTIONS[direction].arrows[0]) ||
               span_equals(text, DIRECTIONS[direction].arrows[1]);
    uint32_t key = line ? (uint8_t)text.data[0] : event->key;
    const char *letters = DIRECTIONS[direction].letters;
    return (line || event->kind == SOKOBAN_EVENT_KEY) &&
           (key == SOKOBAN_KEY_LEFT + direction || key == (uint32_t)letters[0] ||
            key == (uint32_t)letters[1]);
}

bool check_keys(CheckRun *run)
{
    file_write_all(run->terminal.master, span_of("d\n"));
    for (double start = platform_seconds(); milliseconds_since(start) < CHECK_LIMIT_MS;) {
        SokobanEvent event = check_run_next_event(run, CHECK_WAIT_MS);
        if (event.size != sizeof event)
            return error_set(run->error, MSG_CHECK_EVENT_SIZE);
        if (means(&event, SOKOBAN_RIGHT - SOKOBAN_LEFT))
            return true;
    }
    return error_set(run->error, MSG_CHECK_NO_KEY);
}

static bool ends_line(const SokobanEvent *event)
{
    if (event->kind == SOKOBAN_EVENT_ACTION)
        return span_equals(span_of(event->text), "select");
    return event->kind == SOKOBAN_EVENT_LINE ||
           (event->kind == SOKOBAN_EVENT_KEY && (event->key == '\n' || event->key == '\r'));
}

/* A byte of an arrow's sequence is a command of its own to the game: Up ends in A, which is left.
 */
static bool is_raw_byte(const SokobanEvent *event, Span key)
{
    return key.size > 1 && event->kind == SOKOBAN_EVENT_KEY && event->key < 0x80 &&
           memchr(key.data + 1, (int)event->key, key.size - 1);
}

typedef enum KeyReport { REPORTED_WELL, REPORTED_RAW, REPORTED_WRONG, NOT_REPORTED } KeyReport;

/* Types the key and Enter. With REPORTED_WRONG, the run's error says how. */
static KeyReport type_direction(CheckRun *run, size_t direction, Span key)
{
    KeyReport report = REPORTED_WELL;
    file_write_all(run->terminal.master, key);
    file_write_all(run->terminal.master, span_of("\n"));
    for (double start = platform_seconds(); milliseconds_since(start) < CHECK_LIMIT_MS;) {
        SokobanEvent event = check_run_next_event(run, CHECK_WAIT_MS);
        report = is_raw_byte(&event, key) ? REPORTED_RAW : report;
        for (size_t other = 0; report != REPORTED_RAW && other < COUNT_OF(DIRECTIONS); other++) {
            if (other == direction || !means(&event, other))
                continue;
            error_set(run->error, MSG_CHECK_WRONG_WAY, DIRECTIONS[direction].name,
                      DIRECTIONS[other].name);
            return REPORTED_WRONG;
        }
        if (ends_line(&event))
            return report;
    }
    return NOT_REPORTED;
}

/* A terminal sends one form of an arrow at a time, and a front end may choose which, as curses
 * does. So it need understand only one. */
bool check_directions(CheckRun *run)
{
    for (size_t i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        const Span keys[] = {span_of(DIRECTIONS[i].arrows[0]),
                             span_of(DIRECTIONS[i].arrows[1]),
                             {DIRECTIONS[i].letters, 1}};
        int raw_forms = 0;
        for (size_t key = 0; key < COUNT_OF(keys); key++) {
            KeyReport report = type_direction(run, i, keys[key]);
            if (report >= REPORTED_WRONG)
                return report == NOT_REPORTED;
            raw_forms += report == REPORTED_RAW;
        }
        if (raw_forms > 1)
            return error_set(run->error, MSG_CHECK_RAW_BYTES, DIRECTIONS[i].name);
    }
    return true;
}

bool check_end_of_input(CheckRun *run)
{
    check_terminal_hang_up(&run->terminal);
    bool ended = false;
    for (double start = platform_seconds(); !ended && milliseconds_since(start) < CHECK_LIMIT_MS;)
        ended = check_run_next_event(run, CHECK_WAIT_MS).kind == SOKOBAN_EVENT_QUIT;
    return (ended && check_run_next_event(run, CHECK_WAIT_MS).kind == SOKOBAN_EVENT_QUIT) ||
           error_set(run->error, MSG_CHECK_NO_QUIT);
}
