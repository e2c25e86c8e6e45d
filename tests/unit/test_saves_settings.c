/* The settings file and the folders that it and the saves are in. */
#include "unit/unit.h"

#include "base/file.h"
#include "base/xdg.h"
#include "saves/settings_file.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

static void expect_entries(const char *text, const char *wanted, const char *faults)
{
    scratch_write("config", text);
    Config config = {0};
    assert_true(config_read(&config, "config", &(Error){0}));
    Buffer got = {0};
    for (size_t i = 0; i < config.count; i++) {
        const ConfigEntry *entry = &config.entries[i];
        buffer_printf(&got, "%zu:%zu %.*s<%.*s> ", entry->line, entry->column,
                      (int)entry->name.size, entry->name.data, (int)entry->value.size,
                      entry->value.data);
    }
    assert_string_equal(buffer_text(&got), wanted);
    assert_string_equal(buffer_text(&config.faults), faults);
    buffer_free(&got);
    config_free(&config);
}

TEST(values_have_their_places)
{
    expect_entries("# note\n\nui = ansi\n; note\n  가=b c  # why\nui=\n",
                   "3:6 ui<ansi> 5:5 가<b c> 6:4 ui<> ", "");
}

TEST(files_are_read_as_people_save_them)
{
    expect_entries("\xEF\xBB\xBF"
                   "a = 1\r\nb = 2\rc = 3",
                   "1:5 a<1> 2:5 b<2> 3:5 c<3> ", "");
    expect_entries("a = \" x # y\" # z\nb = 'x'\nc = “x”\n", "1:6 a< x # y> 2:6 b<x> 3:6 c<x> ",
                   "");
    expect_entries("a = #\nb = '\nc = =\nd = x#y\n", "1:5 a<#> 2:5 b<'> 3:5 c<=> 4:5 d<x#y> ", "");
}

TEST(a_bad_line_is_reported_and_passed_over)
{
    expect_entries(" speed 3\n= 4\na = 1\n", "3:5 a<1> ",
                   "config:1:2: expected a line of the form name = value\n"
                   "config:2:1: expected a line of the form name = value\n");
}

TEST(utf16_is_named_and_left_alone)
{
    assert_int_equal(file_replace("wide", (Span){"\xFF\xFEu\0i\0", 6}), 0);
    Config config = {0};
    Error error = {0};
    assert_false(config_read(&config, "wide", &error));
    assert_non_null(strstr(error.text, "UTF-16"));
    assert_false(config_set(&config, "ui", "sdl", &error));
    config_free(&config);
}

TEST(setting_keeps_all_else)
{
    scratch_write("config", "# mine\r\nUI = 'ansi'  # why\r\njunk\r\nf = 1\r\nf = 2\r\nlast = 1");
    Config config = {0};
    Error error = {0};
    assert_true(config_read(&config, "config", &error));
    assert_true(config_set(&config, "ui", "sdl", &error));
    assert_true(config_set(&config, "f", "a #1", &error));
    assert_true(config_set_all(&config, "g", (Span[]){span_of("'x'"), span_of("")}, 2, &error));
    assert_false(config_set(&config, "ui", "two\nlines", &error));
    assert_true(scratch_holds("config", "# mine\r\nUI = sdl  # why\r\njunk\r\nf = \"a #1\"\r\n"
                                        "last = 1\r\ng = \"'x'\"\r\ng = \"\"\r\n"));
    assert_true(span_equals(config_find(&config, "f")->value, "a #1"));
    config_free(&config);
}

TEST(only_a_named_file_has_to_exist)
{
    Config config = {0};
    Error error = {0};
    assert_false(config_read(&config, "absent", &error));
    assert_true(config_read(&config, NULL, &error));
    assert_true(config_set(&config, "ui", "sdl", &error));
    assert_true(scratch_holds(".config/sokoban/config", "ui = sdl\n"));
    config_free(&config);
}

TEST(a_relative_folder_is_ignored)
{
    Buffer folders = {0};
    setenv("HOME", "/h", 1);
    setenv("XDG_DATA_HOME", "data", 1);
    setenv("XDG_CACHE_HOME", "/c", 1);
    assert_true(xdg_folder(XDG_DATA, &folders) && xdg_folder(XDG_CACHE, &folders));
    unsetenv("HOME");
    assert_false(xdg_folder(XDG_DATA, &folders));
    assert_string_equal(buffer_text(&folders), "/h/.local/share/sokoban/c/sokoban");
    buffer_free(&folders);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_have_their_places),
        cmocka_unit_test(files_are_read_as_people_save_them),
        cmocka_unit_test(a_bad_line_is_reported_and_passed_over),
        cmocka_unit_test(utf16_is_named_and_left_alone),
        cmocka_unit_test(setting_keeps_all_else),
        cmocka_unit_test(only_a_named_file_has_to_exist),
        cmocka_unit_test(a_relative_folder_is_ignored),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
