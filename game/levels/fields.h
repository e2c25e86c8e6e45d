/* The fields that a pack's body is made of: a tag, a length and that many bytes. Tags, lengths and
 * numbers are unsigned LEB128. See docs/pack-format.md. */
#ifndef LEVELS_FIELDS_H
#define LEVELS_FIELDS_H

#include "base/buffer.h"

/* The values are stored in packs. */
typedef enum Tag {
    TAG_LEVEL = 1,
    TAG_BOARD,
    TAG_TITLE,
    TAG_AUTHOR,
    TAG_NOTES,
    TAG_PAR,
    TAG_SOLUTION,
    TAG_MOVES,
    TAG_FORMAT,
    TAG_IDENTITY,
    TAG_SNAPSHOT,
    TAG_NAME, /* these three are of the header */
    TAG_EDITION,
    TAG_SEALED_KEYS
} Tag;

enum { NUMBER_MAX_SIZE = 5, NUMBER_DIGIT_BITS = 7, NUMBER_MORE = 1 << NUMBER_DIGIT_BITS };

typedef struct Field {
    uint32_t tag;
    Span value;
} Field;

/* These take from the front of `rest`. False if it is empty, cut short or malformed. */
static inline bool number_take(Span *rest, uint32_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < rest->size && i < NUMBER_MAX_SIZE; i++) {
        uint64_t byte = (uint8_t)rest->data[i];
        value |= (byte % NUMBER_MORE) << (NUMBER_DIGIT_BITS * i);
        if (byte < NUMBER_MORE) {
            *rest = (Span){rest->data + i + 1, rest->size - i - 1};
            *number = (uint32_t)value;
            return value <= UINT32_MAX;
        }
    }
    return false;
}

static inline bool field_take(Span *rest, Field *field)
{
    Span next = *rest;
    uint32_t size = 0;
    if (!number_take(&next, &field->tag) || !number_take(&next, &size) || size > next.size)
        return false;
    field->value = (Span){next.data, size};
    *rest = (Span){next.data + size, next.size - size};
    return true;
}

/* Returns the number of bytes written. */
static inline size_t number_put(char out[NUMBER_MAX_SIZE], uint32_t number)
{
    size_t size = 0;
    for (; number >= NUMBER_MORE; number >>= NUMBER_DIGIT_BITS)
        out[size++] = (char)(number % NUMBER_MORE + NUMBER_MORE);
    out[size] = (char)number;
    return size + 1;
}

/* The bytes that field_add would add. */
static inline size_t field_size(size_t value_size)
{
    char length[NUMBER_MAX_SIZE];
    return value_size ? 1 + number_put(length, (uint32_t)value_size) + value_size : 0;
}

/* Adds a tag and a length, for the caller to add the value. */
static inline void field_begin(Buffer *out, Tag tag, size_t value_size)
{
    char head[1 + NUMBER_MAX_SIZE] = {(char)tag};
    buffer_add(out, head, 1 + number_put(head + 1, (uint32_t)value_size));
}

/* Adds nothing for an empty value. */
static inline void field_add(Buffer *out, Tag tag, Span value)
{
    if (value.size == 0)
        return;
    field_begin(out, tag, value.size);
    buffer_add_span(out, value);
}

#endif
