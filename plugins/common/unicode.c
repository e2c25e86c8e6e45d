#include "common/unicode.h"

#include <stdbool.h>

size_t unicode_size(uint8_t lead)
{
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    return 2U + (lead >= 0xE0) + (lead >= 0xF0);
}

static size_t encoded_size(uint32_t character)
{
    return 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

uint32_t unicode_next(const char **text)
{
    uint8_t lead = (uint8_t) * (*text)++;
    size_t size = unicode_size(lead);
    if (size < 2)
        return size ? lead : UNICODE_REPLACEMENT;
    uint32_t character = lead & (0x7FU >> size);
    size_t taken = 1;
    for (; taken < size && (**text & 0xC0) == 0x80; taken++)
        character = character << 6 | (*(*text)++ & 0x3F);
    bool exists = character < 0xD800 || (character > 0xDFFF && character <= 0x10FFFF);
    bool whole = taken == size && encoded_size(character) == size;
    return exists && whole ? character : UNICODE_REPLACEMENT;
}

size_t unicode_encode(uint32_t character, char out[UNICODE_MAX_SIZE])
{
    size_t size = encoded_size(character);
    for (size_t i = 0; i < size; i++) {
        uint32_t bits = character >> 6 * (size - 1 - i);
        out[i] = (char)(i > 0 ? 0x80 | (bits & 0x3F) : bits);
    }
    if (size > 1)
        out[0] = (char)(out[0] | 0xF00 >> size);
    return size;
}
