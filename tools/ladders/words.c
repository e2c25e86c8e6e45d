#include "words.h"

#include "base/array.h"
#include "text/utf8.h"

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

static const struct {
    uint32_t first, last;
} SPACES[] = {
    {'\t', '\r'},     {' ', ' '},       {DOS_END_OF_FILE, DOS_END_OF_FILE},
    {0x85, 0x85},     {0xA0, 0xA0},     {0x1680, 0x1680},
    {0x2000, 0x200B}, {0x2028, 0x2029}, {0x202F, 0x202F},
    {0x205F, 0x205F}, {0x3000, 0x3000}, {BYTE_ORDER_MARK, BYTE_ORDER_MARK},
};

static bool starts_with_space(Span text)
{
    uint32_t character = utf8_next(&text);
    for (size_t i = 0; i < COUNT_OF(SPACES); i++)
        if (character >= SPACES[i].first && character <= SPACES[i].last)
            return true;
    return false;
}

static void advance(Words *words)
{
    uint32_t character = utf8_next(&words->rest);
    if (character == '\n' || (character == '\r' && !span_starts_with(words->rest, "\n")))
        words->place = (TextPlace){words->place.line + 1, 1};
    else if (character != BYTE_ORDER_MARK)
        words->place.column++;
}

Words words_of(Span text)
{
    return (Words){text, {1, 1}};
}

Token words_next(Words *words)
{
    while (words->rest.size > 0 && starts_with_space(words->rest))
        advance(words);
    Token word = {words->rest, words->place};
    while (words->rest.size > 0 && !starts_with_space(words->rest))
        advance(words);
    word.text.size -= words->rest.size;
    return word;
}
