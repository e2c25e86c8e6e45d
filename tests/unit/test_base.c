#include "unit/unit.h"

#include "base/file.h"
#include "text/utf8.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(numbers_are_digits_within_a_limit)
{
    uint64_t number = 0;
    assert_true(span_to_number(span_of("18446744073709551615"), UINT64_MAX, &number));
    assert_true(number == UINT64_MAX);
    assert_false(span_to_number(span_of("18446744073709551616"), UINT64_MAX, &number));
    assert_false(span_to_number(span_of("2"), 1, &number));
    assert_false(span_to_number(span_of("-1"), 9, &number));
    assert_false(span_to_number(span_of(""), 9, &number));
}

TEST(every_character_survives_utf8)
{
    for (uint32_t character = 0; character < UTF8_INVALID; character++) {
        char bytes[UTF8_MAX_SIZE];
        Span text = {bytes, utf8_encode(character, bytes)};
        bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        assert_int_equal(utf8_next(&text), surrogate ? UTF8_INVALID : character);
    }
}

TEST(malformed_utf8_is_refused)
{
    static const char *const TEXTS[] = {
        "\x80",     "\xC0\xAF",         "\xE0\x80\x80",    "\xED\x95",
        "\xC3\x28", "\xF4\x90\x80\x80", "\xFF\xBF\xBF\xBF"};
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++)
        assert_false(utf8_is_valid(span_of(TEXTS[i])));
}

TEST(a_failed_buffer_keeps_what_it_had)
{
    Buffer buffer = {0};
    buffer_printf(&buffer, "%d", 42);
    allocation_fail_at(0);
    buffer_add_repeated(&buffer, 'x', 1000);
    assert_true(allocation_failed());
    buffer_add_char(&buffer, '!');
    assert_true(buffer.failed);
    assert_string_equal(buffer_text(&buffer), "42");
    buffer_free(&buffer);
}

static void assert_file(const char *path, const char *text, mode_t mode)
{
    Buffer content = {0};
    struct stat status;
    assert_int_equal(file_read(path, 100, &content), 0);
    assert_string_equal(buffer_text(&content), text);
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, mode);
    buffer_free(&content);
}

TEST(a_replaced_file_keeps_its_mode_and_its_links)
{
    char folder[] = "/tmp/sokoban-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    assert_int_equal(chdir(folder), 0);
    assert_int_equal(file_create("file", span_of("old"), 0600), 0);
    assert_int_equal(file_create("file", span_of("other"), 0600), EEXIST);
    assert_int_equal(symlink("file", "link"), 0);
    assert_int_equal(file_replace("link", span_of("new")), 0);
    assert_file("file", "new", 0600);

    Buffer content = {0};
    assert_int_equal(file_read("file", 2, &content), EFBIG);
    assert_int_equal(file_read("/dev/zero", 100000, &content), EFBIG);
    assert_int_equal(file_replace(".", span_of("")), EISDIR);
    buffer_free(&content);
    assert_true(unlink("file") == 0 && unlink("link") == 0 && rmdir(folder) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_digits_within_a_limit),
        cmocka_unit_test(every_character_survives_utf8),
        cmocka_unit_test(malformed_utf8_is_refused),
        cmocka_unit_test(a_failed_buffer_keeps_what_it_had),
        cmocka_unit_test(a_replaced_file_keeps_its_mode_and_its_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
