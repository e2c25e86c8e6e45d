#include "base/utf8.h"

enum { REPLACEMENT = 0xFFFD };

/* By the length of a sequence: the marker in its first byte, and the least value it may hold. */
static const uint8_t LEAD[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};

static size_t sequence_size(uint8_t lead)
{
    size_t size = UTF8_MAX_SIZE;
    while (lead < LEAD[size])
        size--;
    return size;
}

static uint32_t decode(const uint8_t *bytes, size_t size)
{
    uint32_t character = (uint32_t)(bytes[0] - LEAD[size]);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    bool stray = size == 1 && character >= 0x80;
    if (surrogate || stray || character < LEAST[size] || character > UTF8_INVALID)
        return UTF8_INVALID;
    return character;
}

uint32_t utf8_next(Span *text)
{
    const uint8_t *bytes = (const uint8_t *)text->data;
    size_t size = sequence_size(bytes[0]);
    uint32_t character = size <= text->size ? decode(bytes, size) : UTF8_INVALID;
    *text = span_skip(*text, character == UTF8_INVALID ? 1 : size);
    return character;
}

size_t utf8_encode(uint32_t character, char out[UTF8_MAX_SIZE])
{
    if (character >= UTF8_INVALID)
        character = REPLACEMENT;
    size_t size = UTF8_MAX_SIZE;
    while (character < LEAST[size])
        size--;
    for (size_t i = size - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    out[0] = (char)(LEAD[size] | character);
    return size;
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
    return control || reorders || character >= UTF8_INVALID ? REPLACEMENT : character;
}

void utf8_add_printable(Buffer *out, Span text)
{
    while (text.size > 0) {
        char bytes[UTF8_MAX_SIZE];
        buffer_add(out, bytes, utf8_encode(utf8_printable(utf8_next(&text)), bytes));
    }
}
