/* Nothing is known of how a front end draws, so its output is only compared with itself. It draws a
 * corridor three times from a fresh start: empty, with a box at the left, and with one at the
 * right. A view with a panel must also differ from the same view without. The columns of text that
 * differ from the empty one show where it put each box. Output that cannot be judged this way, such
 * as a board in pixels, passes. */
#include "host/check_run.h"
#include "text/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 512, TAB_STOP = 8, CORRIDOR = 9, SETTLE_MS = 50, HASH_FACTOR = 1000003 };

typedef struct OutputHash {
    uint64_t whole;            /* a hash of all the output */
    uint64_t columns[COLUMNS]; /* a sum over the characters put in each */
    size_t x;
    uint8_t last;
} OutputHash;

static void put_byte(OutputHash *hash, uint8_t byte)
{
    bool continues = (byte & 0xC0) == 0x80;
    hash->x += !continues;
    if (byte != ' ' && hash->x > 0 && hash->x <= COLUMNS)
        hash->columns[hash->x - 1] += (uint64_t)byte * byte * byte;
    hash->last = byte;
}

/* Takes what follows ESC [, and returns its length. */
static size_t take_control(OutputHash *hash, const char *text)
{
    size_t size = strspn(text, "0123456789;:<=>? $");
    char *rest = NULL;
    size_t first = strtoul(text, &rest, 10);
    size_t second = *rest == ';' ? strtoul(rest + 1, NULL, 10) : 0;
    size_t count = first == 0 ? 1 : first < COLUMNS ? first : COLUMNS;
    char final = text[size];
    if (final == 'H' || final == 'f')
        hash->x = second ? second - 1 : 0;
    else if (final == 'G' || final == '`')
        hash->x = count - 1;
    else if (final == 'C')
        hash->x += count;
    else if (final == 'D')
        hash->x -= count < hash->x ? count : hash->x;
    for (; final == 'b' && count > 0; count--)
        put_byte(hash, hash->last);
    return size + (final != '\0');
}

/* Takes what follows ESC, and returns its length. */
static size_t take_escape(OutputHash *hash, const char *text)
{
    if (*text == '[')
        return 1 + take_control(hash, text + 1);
    if (*text && strchr("P_]", *text))
        return strcspn(text, "\033\a");
    size_t size = strspn(text, "()#");
    return size + (text[size] != '\0');
}

static void read_output(OutputHash *hash, Span output)
{
    for (size_t i = 0; i < output.size; i++)
        hash->whole = hash->whole * HASH_FACTOR + (uint8_t)output.data[i];
    for (size_t i = 0; i < output.size; i++) {
        uint8_t byte = (uint8_t)output.data[i];
        if (byte == '\033')
            i += take_escape(hash, output.data + i + 1);
        else if (byte == '\r')
            hash->x = 0;
        else if (byte == '\b')
            hash->x -= hash->x > 0;
        else if (byte == '\t')
            hash->x += TAB_STOP - hash->x % TAB_STOP;
        else if (byte >= ' ')
            put_byte(hash, byte);
    }
}

static bool hash_drawing(CheckRun *run, SampleView sample, OutputHash *hash)
{
    check_terminal_start_over(&run->terminal);
    if (!services_open(&run->services, run->error) || !check_run_show(run, sample))
        return false;
    check_run_next_event(run, SETTLE_MS);
    services_close(&run->services);
    fflush(stdout);
    check_terminal_drain(&run->terminal);
    read_output(hash, buffer_span(&run->terminal.output));
    return true;
}

/* Whether every column that `a` changes is to the right of every one that `b` does. */
static bool lies_right_of(const OutputHash *empty, const OutputHash *a, const OutputHash *b)
{
    size_t first_of_a = COLUMNS;
    size_t end_of_b = 0;
    for (size_t x = 0; x < COLUMNS; x++) {
        if (a->columns[x] != empty->columns[x] && first_of_a == COLUMNS)
            first_of_a = x;
        if (b->columns[x] != empty->columns[x])
            end_of_b = x + 1;
    }
    return end_of_b > 0 && first_of_a < COLUMNS && first_of_a >= end_of_b;
}

bool check_drawing(CheckRun *run)
{
    enum { EMPTY, ON_LEFT, ON_RIGHT, WORDY, WITH_PANEL, SAMPLES };
    static const SampleView SHOWN[SAMPLES] = {
        [EMPTY] = {CORRIDOR, 3, .corridor = true},
        [ON_LEFT] = {CORRIDOR, 3, .corridor = true, .box_column = 2},
        [ON_RIGHT] = {CORRIDOR, 3, .corridor = true, .box_column = CORRIDOR - 3},
        [WORDY] = {CORRIDOR, 7, .message = true},
        [WITH_PANEL] = {CORRIDOR, 7, .message = true, .list_size = 3, .panel = true},
    };
    OutputHash hashes[SAMPLES] = {0};
    services_close(&run->services);
    fflush(stdout);
    for (int i = 0; i < SAMPLES; i++)
        if (!hash_drawing(run, SHOWN[i], &hashes[i]))
            return false;
    if (hashes[ON_LEFT].whole == hashes[ON_RIGHT].whole &&
        hashes[ON_LEFT].whole == hashes[WORDY].whole)
        return error_set(run->error, MSG_CHECK_BLANK);
    if (hashes[WITH_PANEL].whole == hashes[WORDY].whole)
        return error_set(run->error, MSG_CHECK_NO_PANEL);
    return !lies_right_of(&hashes[EMPTY], &hashes[ON_LEFT], &hashes[ON_RIGHT]) ||
           error_set(run->error, MSG_CHECK_MIRRORED);
}
