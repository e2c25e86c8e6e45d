/* Borrowed bytes, not necessarily followed by a NUL. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Span {
    const char *data;
    size_t size;
} Span;

/* NULL gives the empty span. */
Span span_of(const char *text);

/* What is left after `count` bytes; empty if there are fewer. */
static inline Span span_skip(Span span, size_t count)
{
    if (count > span.size)
        count = span.size;
    return count ? (Span){span.data + count, span.size - count} : span;
}

static inline bool is_white_space(char c)
{
    return c <= ' ' && (c == ' ' || (c >= '\t' && c <= '\r'));
}

/* Without the ASCII white space at either end. */
static inline Span span_trim(Span span)
{
    while (span.size > 0 && is_white_space(span.data[span.size - 1]))
        span.size--;
    while (span.size > 0 && is_white_space(span.data[0]))
        span = (Span){span.data + 1, span.size - 1};
    return span;
}

bool span_same(Span a, Span b);
bool span_equals(Span span, const char *text);
bool span_starts_with(Span span, const char *prefix);
/* Whether `part` is anywhere in it, in either ASCII case. */
bool span_holds(Span span, Span part);

/* Returns what precedes the first `separator` (or everything), and moves `rest` past it. */
Span span_split(Span *rest, char separator);
/* Returns the next run of characters that are not white space, and moves `rest` past it. */
Span span_next_word(Span *rest);

/* Accepts decimal digits alone, with a value of at most `limit`. */
bool span_to_number(Span span, uint64_t limit, uint64_t *value);

/* Takes the next word off `rest` as such a number. It is 0 if the word is none. */
uint64_t span_take_number(Span *rest, uint64_t limit);

/* Accepts 1 to 16 hexadecimal digits, in lower case. */
bool span_to_hex(Span span, uint64_t *value);

#endif
