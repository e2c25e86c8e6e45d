#include "unit/unit.h"

#include "ansi/input_reader.h"
#include "base/buffer.h"
#include "common/clock.h"
#include "sokoban_ui.h"

#include <string.h>
#include <unistd.h>

static void describe(Buffer *out, Input input)
{
    static const char *const NAMED[] = {"left", "up",   "right", "down", "pgup",
                                        "pgdn", "home", "end",   "del",  "ins"};
    static const char *const POINTING[] = {"press", "release", "", "", "move"};
    static const char *const BUTTONS[] = {"", "right-", "middle-", "free-"};
    static const char *const ANSWERS[] = {"kitty", "cell", "whole", "colours", "pixels", "class"};
    if (input.modifiers)
        buffer_printf(out, "%u+", input.modifiers);
    if (input.kind == INPUT_KEY && input.value >= SOKOBAN_KEY_F1)
        buffer_printf(out, "f%u ", input.value - SOKOBAN_KEY_F1 + 1);
    else if (input.kind == INPUT_KEY && input.value >= SOKOBAN_KEY_LEFT)
        buffer_printf(out, "%s ", NAMED[input.value - SOKOBAN_KEY_LEFT]);
    else if (input.kind == INPUT_KEY)
        buffer_printf(out, input.value > ' ' && input.value < 127 ? "%c " : "#%x ", input.value);
    else if (input.kind == INPUT_POINTER)
        buffer_printf(out, "%s%s@%d,%d ", BUTTONS[input.button], POINTING[input.value], input.x,
                      input.y);
    else if (input.kind == INPUT_SCROLL)
        buffer_printf(out, "scroll-%s ", NAMED[input.value - SOKOBAN_LEFT]);
    else if (input.kind == INPUT_PASTE)
        buffer_printf(out, "'%s' ", input.text);
    else if (input.kind == INPUT_FOCUS)
        buffer_printf(out, "focus=%u ", input.value);
    else if (input.kind == INPUT_ANSWER)
        buffer_printf(out, "%s=%d,%d ", ANSWERS[input.value], input.x, input.y);
}

static Input feed(Parser *parser, const char *bytes)
{
    Input input = {0};
    while (*bytes)
        bytes += parser_feed(parser, (uint8_t)*bytes, &input);
    return input;
}

/* A | in `bytes` is a long silence. */
static void assert_parses(const char *bytes, const char *expected)
{
    Parser parser = {0};
    Buffer got = {0};
    while (*bytes) {
        Input input;
        if (*bytes == '|') {
            input = parser_give_up(&parser);
            bytes++;
        } else {
            bytes += parser_feed(&parser, (uint8_t)*bytes, &input);
        }
        describe(&got, input);
    }
    assert_string_equal(buffer_text(&got), expected);
    buffer_free(&got);
    parser_free(&parser);
}

TEST(keys_of_every_terminal_are_named)
{
    assert_parses("w\r\n\177\b\t", "w #a #a #8 #8 #9 ");
    assert_parses("\033[A\033OB\033[1;5C\033[D", "up down 4+right left ");
    assert_parses("\033[5~\033[6~\033[H\033[1~\033[7~\033OF\033[4~",
                  "pgup pgdn home home home end end ");
    assert_parses("\033[1;2D\033[1;2B", "1+left 1+down ");
    assert_parses("\033[3~\033[2~\033[Z\033OP\033OS\033[15~\033[24~", "del ins 1+#9 f1 f4 f5 f12 ");
    assert_parses("é한😀", "#e9 #d55c #1f600 ");
}

TEST(unknown_sequences_leak_no_commands)
{
    assert_parses("\033[16~\033OX\033[[A\033[[D\033[3$\033[?1;2R\033[>41;379;0cu", "u ");
    assert_parses("\033[11111111111111111111111111111111111111111111111111Au", "u ");
    assert_parses("\033[<0;99999999999;1M\033[<0;0;0M\033[<0;1M\033[<0;1;1;1Mu", "u ");
}

TEST(answers_come_among_keys_and_take_none)
{
    assert_parses("w\033_Gi=31;OK\033\\a\033[6;20;10ts\033[4;480;800t\033[?1;0;16S\033[?1016;2$yd"
                  "\033[?64;1;2;6;9;15;16;17;18;21;22;28;29;4cu\033[?62;22;42c\033[O\033[I",
                  "w kitty=0,0 a cell=10,20 s whole=800,480 colours=16,0 pixels=0,0 d class=64,1 u "
                  "class=62,0 focus=0 focus=1 ");
    assert_parses("\033_Gi=31;ENOTSUPPORTED:quit\033\\\033[?1;3;0S\033[?1016;0$yu", "u ");
    assert_parses("\033_u\033|_|\033_Gcut short\033[Au", "_ u #1b _ up u ");
}

TEST(broken_characters_cost_no_other_key)
{
    assert_parses("\303w\200a\377s\355\240\200d\340\200\257u\355\225|q", "w a s d u q ");
}

TEST(escape_is_a_key_when_no_sequence_follows)
{
    assert_parses("\033|", "#1b ");
    assert_parses("\033u\033\033[A", "#1b u #1b up ");
    assert_parses("\033|u", "#1b u ");
    assert_parses("\033[|A", "A ");
    assert_parses("\033[1\033[B", "down ");
}

TEST(a_late_arrow_is_not_taken_for_a_letter)
{
    assert_parses("\033|[A", "#1b up ");
    assert_parses("\033||[A", "#1b [ A ");
}

TEST(the_mouse_is_read_in_both_forms)
{
    assert_parses("\033[<0;300;7M\033[<0;1;1m", "press@299,6 release@0,0 ");
    assert_parses("\033[M q!\033[M#q!\033[M`!!", "press@80,0 release@80,0 scroll-up ");
    assert_parses("\033[<65;1;1M\033[<68;1;1M\033[<67;1;1M",
                  "scroll-down scroll-left scroll-right ");
    assert_parses("\033[<2;1;1M\033[<1;1;1m\033[<128;1;1M", "right-press@0,0 middle-release@0,0 ");
    assert_parses("\033[<32;2;1M\033[<35;3;1M\033[<20;1;1M", "move@1,0 free-move@2,0 5+press@0,0 ");
}

TEST(a_paste_is_text_whatever_it_holds)
{
    assert_parses("\033[200~q\rS\033[A\033[20\033[201~u", "'q\nS\033[A\033[20' u ");
    assert_parses("\033[200~ab\033[201~\033[200~\033[201~", "'ab' '' ");
    assert_parses("\033[200~never ended|u", "'never ended' u ");
}

static void assert_paste_is_lost(Parser *parser, size_t size)
{
    feed(parser, "\033[200~");
    for (size_t i = 0; i < size; i++)
        feed(parser, "r");
    assert_string_equal(feed(parser, "\033[201~").text, "");
    assert_string_equal(feed(parser, "\033[200~next\033[201~").text, "next");
    parser_free(parser);
}

TEST(a_paste_is_never_given_in_part)
{
    assert_paste_is_lost(&(Parser){0}, PARSER_MAX_PASTE);
    allocation_fail_at(1);
    assert_paste_is_lost(&(Parser){0}, 5000);
    assert_true(allocation_failed());
}

TEST(the_keyboard_keeps_a_sequence_across_reads_and_notices_the_end)
{
    int input[2];
    assert_int_equal(pipe(input), 0);
    InputReader reader = {.descriptor = input[0], .wake_descriptor = -1};
    assert_int_equal(write(input[1], "\033[", 2), 2);
    assert_int_equal(input_read(&reader, clock_now()).kind, INPUT_NONE);
    assert_int_equal(write(input[1], "C\033", 2), 2);
    assert_int_equal(input_read(&reader, NEVER).value, SOKOBAN_KEY_RIGHT);
    assert_int_equal(input_read(&reader, NEVER).value, SOKOBAN_KEY_ESCAPE);
    assert_false(reader.ended);
    close(input[1]);
    assert_int_equal(input_read(&reader, NEVER).kind, INPUT_NONE);
    assert_true(reader.ended);
    close(input[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_of_every_terminal_are_named),
        cmocka_unit_test(unknown_sequences_leak_no_commands),
        cmocka_unit_test(answers_come_among_keys_and_take_none),
        cmocka_unit_test(broken_characters_cost_no_other_key),
        cmocka_unit_test(escape_is_a_key_when_no_sequence_follows),
        cmocka_unit_test(a_late_arrow_is_not_taken_for_a_letter),
        cmocka_unit_test(the_mouse_is_read_in_both_forms),
        cmocka_unit_test(a_paste_is_text_whatever_it_holds),
        cmocka_unit_test(a_paste_is_never_given_in_part),
        cmocka_unit_test(the_keyboard_keeps_a_sequence_across_reads_and_notices_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
