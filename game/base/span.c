#include "base/span.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

Span span_of(const char *text)
{
    return text ? (Span){text, strlen(text)} : (Span){"", 0};
}

bool span_same(Span a, Span b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool span_equals(Span span, const char *text)
{
    return span_same(span, span_of(text));
}

bool span_starts_with(Span span, const char *prefix)
{
    size_t size = strlen(prefix);
    return size == 0 || (span.size >= size && memcmp(span.data, prefix, size) == 0);
}

bool span_holds(Span span, Span part)
{
    if (part.size == 0)
        return true;
    int first = tolower((unsigned char)part.data[0]);
    for (size_t at = 0; at + part.size <= span.size; at++)
        if (tolower((unsigned char)span.data[at]) == first &&
            strncasecmp(span.data + at, part.data, part.size) == 0)
            return true;
    return false;
}

Span span_split(Span *rest, char separator)
{
    const char *found = rest->size ? memchr(rest->data, separator, rest->size) : NULL;
    Span head = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    *rest = span_skip(*rest, head.size + 1);
    return head;
}

Span span_next_word(Span *rest)
{
    Span start = *rest;
    while (start.size > 0 && is_white_space(start.data[0]))
        start = span_skip(start, 1);
    size_t size = 0;
    while (size < start.size && !is_white_space(start.data[size]))
        size++;
    *rest = span_skip(start, size);
    return (Span){start.data, size};
}

bool span_to_number(Span span, uint64_t limit, uint64_t *value)
{
    uint64_t number = 0;
    for (size_t i = 0; i < span.size; i++) {
        if (span.data[i] < '0' || span.data[i] > '9')
            return false;
        uint64_t digit = (uint64_t)(span.data[i] - '0');
        if (digit > limit || number > (limit - digit) / 10)
            return false;
        number = number * 10 + digit;
    }
    *value = number;
    return span.size > 0;
}

uint64_t span_take_number(Span *rest, uint64_t limit)
{
    uint64_t number = 0;
    span_to_number(span_next_word(rest), limit, &number);
    return number;
}

/* Digits and letters come in no order that a branch could predict, so there is none. */
bool span_to_hex(Span span, uint64_t *value)
{
    uint64_t number = 0;
    bool is_hex = span.size > 0 && span.size <= 2 * sizeof number;
    for (size_t i = 0; i < span.size; i++) {
        unsigned c = (unsigned char)span.data[i];
        is_hex &= (c - '0' < 10) | (c - 'a' < 6);
        number = number << 4 | (((c & 15) + 9 * (c >> 6)) & 15);
    }
    *value = is_hex ? number : 0;
    return is_hex;
}
