/* Nothing is known of how a front end draws, so its output is only compared with itself. It draws a
 * corridor three times from a fresh start: empty, with a box at the left, and with one at the
 * right. The columns of text that differ from the empty one show where it put each box. What cannot
 * be judged so, such as a board in pixels, passes. */
#include "host/test_run.h"
#include "text/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 512, TAB_STOP = 8, CORRIDOR = 9, SETTLE_MS = 50, HASH_FACTOR = 1000003 };

typedef struct Imprint {
    uint64_t whole;            /* a hash of all the output */
    uint64_t columns[COLUMNS]; /* a sum over the characters put in each */
    size_t x;
    uint8_t last;
} Imprint;

static void put_byte(Imprint *imprint, uint8_t byte)
{
    bool continues = (byte & 0xC0) == 0x80;
    imprint->x += !continues;
    if (byte != ' ' && imprint->x > 0 && imprint->x <= COLUMNS)
        imprint->columns[imprint->x - 1] += (uint64_t)byte * byte * byte;
    imprint->last = byte;
}

/* Takes what follows ESC [, and returns its length. */
static size_t take_control(Imprint *imprint, const char *text)
{
    size_t size = strspn(text, "0123456789;:<=>? $");
    char *rest = NULL;
    size_t first = strtoul(text, &rest, 10);
    size_t second = *rest == ';' ? strtoul(rest + 1, NULL, 10) : 0;
    size_t count = first == 0 ? 1 : first < COLUMNS ? first : COLUMNS;
    char final = text[size];
    if (final == 'H' || final == 'f')
        imprint->x = second ? second - 1 : 0;
    else if (final == 'G' || final == '`')
        imprint->x = count - 1;
    else if (final == 'C')
        imprint->x += count;
    else if (final == 'D')
        imprint->x -= count < imprint->x ? count : imprint->x;
    for (; final == 'b' && count > 0; count--)
        put_byte(imprint, imprint->last);
    return size + (final != '\0');
}

/* Takes what follows ESC, and returns its length. */
static size_t take_escape(Imprint *imprint, const char *text)
{
    if (*text == '[')
        return 1 + take_control(imprint, text + 1);
    if (*text && strchr("P_]", *text))
        return strcspn(text, "\033\a");
    size_t size = strspn(text, "()#");
    return size + (text[size] != '\0');
}

static void read_output(Imprint *imprint, Span output)
{
    for (size_t i = 0; i < output.size; i++)
        imprint->whole = imprint->whole * HASH_FACTOR + (uint8_t)output.data[i];
    for (size_t i = 0; i < output.size; i++) {
        uint8_t byte = (uint8_t)output.data[i];
        if (byte == '\033')
            i += take_escape(imprint, output.data + i + 1);
        else if (byte == '\r')
            imprint->x = 0;
        else if (byte == '\b')
            imprint->x -= imprint->x > 0;
        else if (byte == '\t')
            imprint->x += TAB_STOP - imprint->x % TAB_STOP;
        else if (byte >= ' ')
            put_byte(imprint, byte);
    }
}

static bool take_imprint(TestRun *run, TestScene scene, Imprint *imprint)
{
    test_terminal_start_over(&run->terminal);
    if (!services_open(&run->services, run->error) || !test_run_show(run, scene))
        return false;
    test_run_next_event(run, SETTLE_MS);
    services_close(&run->services);
    fflush(stdout);
    test_terminal_settle(&run->terminal);
    read_output(imprint, buffer_span(&run->terminal.output));
    return true;
}

/* Whether every column that `a` changes is to the right of every one that `b` does. */
static bool lies_right_of(const Imprint *empty, const Imprint *a, const Imprint *b)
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

bool check_drawing(TestRun *run)
{
    enum { EMPTY, ON_LEFT, ON_RIGHT, WORDY, SCENES };
    static const TestScene SCENES_SHOWN[SCENES] = {
        [EMPTY] = {CORRIDOR, 3, .corridor = true},
        [ON_LEFT] = {CORRIDOR, 3, .corridor = true, .box_column = 2},
        [ON_RIGHT] = {CORRIDOR, 3, .corridor = true, .box_column = CORRIDOR - 3},
        [WORDY] = {CORRIDOR, 7, .list_size = 3, .panel = true},
    };
    Imprint imprints[SCENES] = {0};
    services_close(&run->services);
    fflush(stdout);
    for (int i = 0; i < SCENES; i++)
        if (!take_imprint(run, SCENES_SHOWN[i], &imprints[i]))
            return false;
    if (imprints[ON_LEFT].whole == imprints[ON_RIGHT].whole &&
        imprints[ON_LEFT].whole == imprints[WORDY].whole)
        return error_set(run->error, MSG_CHECK_BLANK);
    return !lies_right_of(&imprints[EMPTY], &imprints[ON_LEFT], &imprints[ON_RIGHT]) ||
           error_set(run->error, MSG_CHECK_MIRRORED);
}
