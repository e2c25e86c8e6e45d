#include "text/utf8.h"

uint32_t utf8_next(Span *text)
{
    const char *rest = text->data;
    uint32_t character = unicode_decode(&rest, text->size);
    *text = (Span){rest, text->size - (size_t)(rest - text->data)};
    return character;
}

size_t utf8_columns(Span text)
{
    size_t columns = 0;
    while (text.size > 0)
        columns += (size_t)unicode_columns(utf8_printable(utf8_next(&text)));
    return columns;
}

bool utf8_is_valid(Span text)
{
    while (text.size > 0)
        if (utf8_next(&text) == UTF8_INVALID)
            return false;
    return true;
}

uint32_t utf8_printable(uint32_t character)
{
    if ((character >= '\t' && character <= '\r') || character == 0x2028 || character == 0x2029)
        return ' ';
    bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
    bool reorders = (character >= 0x202A && character <= 0x202E) ||
                    (character >= 0x2066 && character <= 0x2069);
    bool unread = character >= UTF8_INVALID || utf8_is_raw_byte(character);
    return control || reorders || unread ? UNICODE_REPLACEMENT : character;
}

void utf8_add_printable(Buffer *out, Span text)
{
    while (text.size > 0) {
        char bytes[UTF8_MAX_SIZE];
        buffer_add(out, bytes, utf8_encode(utf8_printable(utf8_next(&text)), bytes));
    }
}
