#include "unit/unit.h"

#include "text/command_line.h"
#include "text/particle.h"
#include "text/utf8.h"

#include <string.h>

static unsigned placeholders(const char *text)
{
    unsigned seen = 0;
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        if (*particle_after(span_of(""), (Span){open + 1, strcspn(open + 1, "}")}))
            continue;
        assert_in_range(open[1], '0', '0' + MESSAGE_MAX_ARGUMENTS - 1);
        assert_int_equal(open[2], '}');
        seen |= 1U << (open[1] - '0');
    }
    return seen;
}

TEST(every_message_is_translated_with_the_same_arguments)
{
    for (MessageId id = 0; id < MESSAGE_COUNT; id++) {
        const char *english = message_text(LANGUAGE_ENGLISH, id);
        const char *korean = message_text(LANGUAGE_KOREAN, id);
        if (!korean || placeholders(english) != placeholders(korean))
            fail_msg("the Korean does not match: %s", english);
        assert_true(utf8_is_valid(span_of(korean)));
    }
}

TEST(no_korean_particle_is_left_to_the_reader_or_to_chance)
{
    static const char *const WRONG[] = {"(는)", "(은)", "(가)", "(이)", "(를)", "(을)", "(와)",
                                        "(과)", "(으)", "}은 ", "}는 ", "}이 ", "}가 ", "}을 ",
                                        "}를 ", "}과 ", "}와 ", "}로 ", "}으로"};
    for (MessageId id = 0; id < MESSAGE_COUNT; id++) {
        const char *text = message_text(LANGUAGE_KOREAN, id);
        for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++) {
            const char *found = strstr(text, WRONG[i]);
            if (found && (*found == '(' || (found[-1] >= '0' && found[-1] <= '9')))
                fail_msg("%s", text);
        }
    }
}

TEST(a_particle_follows_the_last_sound)
{
    static const char *const CASES[][3] = {
        {"2", "은", "는"},      {"3", "은", "은"},        {"10", "로", "으로"}, {"7", "로", "로"},
        {"7", "을", "을"},      {"창고", "이", "가"},     {"공", "과", "과"},   {"길", "로", "로"},
        {"a.txt", "을", "를"},  {"a.sok", "을", "을"},    {"file", "이", "이"}, {"u", "로", "로"},
        {"r", "을", "을"},      {"Enter", "을", "를"},    {"N", "로", "으로"},  {"?", "을", "를"},
        {"길 (1)", "은", "은"}, {"map", "라는", "이라는"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_string_equal(particle_after(span_of(CASES[i][0]), span_of(CASES[i][1])),
                            CASES[i][2]);
    Error error = {.language = LANGUAGE_KOREAN};
    error_set(&error, MSG_STAGE_LOCKED, "3", "2");
    assert_string_equal(error.text, "Stage 3은 잠겨 있습니다. 먼저 Stage 2를 클리어하세요.");
}

TEST(arguments_cannot_steer_a_terminal)
{
    Error error = {0};
    assert_false(error_set(&error, MSG_CANNOT_READ, "a\033[2J\n\xff{1}", NUMBER(-7)));
    assert_string_equal(error.text, "cannot read a\uFFFD[2J \uFFFD{1}: -7");
}

TEST(a_long_error_is_cut_between_characters)
{
    Buffer name = {0};
    while (name.size < (size_t)2 * ERROR_TEXT_SIZE)
        buffer_add_text(&name, "한");
    Error error = {0};
    error_set(&error, MSG_CANNOT_READ, buffer_text(&name), "");
    assert_in_range(strlen(error.text), ERROR_TEXT_SIZE - 8, ERROR_TEXT_SIZE - 1);
    assert_true(utf8_is_valid(span_of(error.text)));
    buffer_free(&name);
}

static const Option OPTIONS[] = {
    {"count", OPTION_VALUE}, {"new", OPTION_FLAG}, {"verify", OPTION_MAYBE_VALUE}, {0}};

TEST(options_may_follow_file_names)
{
    char *argv[] = {"x", "a", "--count", "3", "-", "--verify", "b", "--lang=ko", "--", "--new", 0};
    CommandLine line;
    Error error = {0};
    assert_true(command_line_parse(&line, OPTIONS, argv, &error));
    assert_int_equal(error.language, LANGUAGE_KOREAN);
    assert_int_equal(line.operand_count, 4);
    assert_string_equal(line.operands[1], "-");
    assert_string_equal(line.operands[3], "--new");
    assert_false(option_given(&line, "new"));

    uint64_t count = 0;
    double seconds = 10;
    assert_true(option_number(&line, "count", 1, 3, &count, &error));
    assert_int_equal(count, 3);
    assert_false(option_number(&line, "count", 1, 2, &count, &error));
    assert_true(option_seconds(&line, "verify", &seconds, &error));
    assert_true(seconds == 10);
    assert_false(options_exclusive(&line, "new|count|verify", &error));
}

TEST(wrong_options_are_named)
{
    static const struct {
        char *argument;
        const char *complaint;
    } CASES[] = {{"--cont=1", "unknown option '--cont=1'"},
                 {"-xnew", "unknown option '-xnew'"},
                 {"--count", "--count needs a value"},
                 {"--new=1", "--new takes no value"},
                 {"--lang=fr", "--lang must be en|ko, not 'fr'"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        CommandLine line;
        Error error = {0};
        char *argv[] = {"x", CASES[i].argument, NULL};
        assert_false(command_line_parse(&line, OPTIONS, argv, &error));
        assert_string_equal(error.text, CASES[i].complaint);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_message_is_translated_with_the_same_arguments),
        cmocka_unit_test(no_korean_particle_is_left_to_the_reader_or_to_chance),
        cmocka_unit_test(a_particle_follows_the_last_sound),
        cmocka_unit_test(arguments_cannot_steer_a_terminal),
        cmocka_unit_test(a_long_error_is_cut_between_characters),
        cmocka_unit_test(options_may_follow_file_names),
        cmocka_unit_test(wrong_options_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
