/* The one form in which titles and notes are kept, so that every format can hold them. Raw
 * bytes (text/utf8.h) stay in it as they are. */
#ifndef LEVELS_CLEAN_TEXT_H
#define LEVELS_CLEAN_TEXT_H

#include "base/buffer.h"

#include <string.h>

/* A line that holds this is left out of any text. Whoever has the seed can make the whole set
 * again, with its solutions, so it stays in the file that mapgen wrote and passes into no other. */
#define SEED_LINE "mapgen --seed="

/* Adds a title or a name: one printable line, with no space at its ends. */
void clean_text_add_line(Buffer *out, Span text);
/* Appends to notes: printable lines with no space at their ends, and at most one empty line
 * between two others. `apart` puts one before the new text. */
void clean_text_add_notes(Buffer *notes, Span text, bool apart);

/* Adds a row of a board as it is, but for fixed spaces and the white space at its end. */
void clean_text_add_row(Buffer *out, Span text);

/* A space of a fixed width, which pages on the web use for floor. */
bool is_fixed_space(uint32_t character);
/* A byte order mark or a space of no width. */
bool is_invisible(uint32_t character);

static inline bool is_letter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Whether each byte of the text is one of `allowed`. */
static inline bool is_made_of(Span text, const char *allowed)
{
    for (size_t i = 0; i < text.size; i++)
        if (!text.data[i] || !strchr(allowed, text.data[i]))
            return false;
    return true;
}

/* ASCII letters match in either case; `prefix` and `word` are in lower case. */
static inline bool starts_with_folded(Span text, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++) {
        if (i == text.size)
            return false;
        char c = text.data[i];
        if ((c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) != prefix[i])
            return false;
    }
    return true;
}

static inline bool equals_folded(Span text, const char *word)
{
    return text.size == strlen(word) && starts_with_folded(text, word);
}

#endif
