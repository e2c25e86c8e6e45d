#include "app/keys.h"

#include "base/array.h"
#include "sokoban_ui.h"
#include "text/utf8.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define CONTROL "Ctrl-"
enum { FUNCTION_KEYS = 12, ASCII_DELETE = 0x7F, LEFTWARDS_ARROW = 0x2190, FIRST_JAMO = 0x3131 };

static const struct {
    const char *name;
    uint32_t key;
} NAMES[] = {
    {"Left", SOKOBAN_KEY_LEFT},           {"Up", SOKOBAN_KEY_UP},
    {"Right", SOKOBAN_KEY_RIGHT},         {"Down", SOKOBAN_KEY_DOWN},
    {"PageUp", SOKOBAN_KEY_PAGE_UP},      {"PageDown", SOKOBAN_KEY_PAGE_DOWN},
    {"Home", SOKOBAN_KEY_HOME},           {"End", SOKOBAN_KEY_END},
    {"Delete", SOKOBAN_KEY_DELETE},       {"Insert", SOKOBAN_KEY_INSERT},
    {"Enter", SOKOBAN_KEY_ENTER},         {"Tab", SOKOBAN_KEY_TAB},
    {"Backspace", SOKOBAN_KEY_BACKSPACE}, {"Space", ' '},
    {"Esc", SOKOBAN_KEY_ESCAPE},          {"Escape", SOKOBAN_KEY_ESCAPE},
};

static bool is_prefix_and(Span name, const char *prefix, size_t more)
{
    size_t size = strlen(prefix);
    return name.size == size + more && strncasecmp(name.data, prefix, size) == 0;
}

uint32_t key_named(Span name)
{
    Span rest = name;
    uint32_t first = name.size > 0 ? utf8_next(&rest) : 0;
    uint64_t number = 0;
    if (rest.size == 0)
        return utf8_printable(first) == first ? first : 0;
    if ((first == 'F' || first == 'f') && span_to_number(rest, FUNCTION_KEYS, &number))
        return number > 0 ? SOKOBAN_KEY_F1 + (uint32_t)number - 1 : 0;
    if (is_prefix_and(name, CONTROL, 1) && isalpha((unsigned char)name.data[name.size - 1]))
        return SOKOBAN_KEY_CONTROL(name.data[name.size - 1]);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (is_prefix_and(name, NAMES[i].name, 0))
            return NAMES[i].key;
    return 0;
}

void key_add_name(Buffer *out, uint32_t key)
{
    size_t i = 0;
    char bytes[UTF8_MAX_SIZE];
    while (i < COUNT_OF(NAMES) && NAMES[i].key != key)
        i++;
    if (i < COUNT_OF(NAMES))
        buffer_add_text(out, NAMES[i].name);
    else if (key >= SOKOBAN_KEY_F1)
        buffer_printf(out, "F%u", (unsigned)(key - SOKOBAN_KEY_F1 + 1));
    else if (key > 0 && key <= SOKOBAN_KEY_CONTROL('z'))
        buffer_printf(out, CONTROL "%c", (int)key - 1 + 'a');
    else
        buffer_add(out, bytes, utf8_encode(utf8_printable(key), bytes));
}

uint32_t key_normalised(uint32_t key)
{
    return key == '\r' ? SOKOBAN_KEY_ENTER : key == ASCII_DELETE ? SOKOBAN_KEY_BACKSPACE : key;
}

uint32_t key_of_character(uint32_t character)
{
    uint32_t arrow = character - LEFTWARDS_ARROW;
    return arrow <= SOKOBAN_KEY_DOWN - SOKOBAN_KEY_LEFT ? SOKOBAN_KEY_LEFT + arrow
                                                        : utf8_printable(character);
}

uint32_t key_under_jamo(uint32_t key)
{
    /* In Unicode's order. A space stands for a jamo that takes two keys. */
    static const char LETTERS[] = "rR s  eEf       aqQ tTdwWczxvgkoiOjpuPh   yn   bm l";
    uint32_t index = key - FIRST_JAMO;
    return index < sizeof LETTERS - 1 && LETTERS[index] != ' ' ? (uint32_t)LETTERS[index] : key;
}
