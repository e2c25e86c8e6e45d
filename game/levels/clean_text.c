#include "levels/clean_text.h"

#include "text/utf8.h"

bool is_fixed_space(uint32_t character)
{
    return character == 0xA0 || character == 0x2007 || character == 0x202F;
}

bool is_invisible(uint32_t character)
{
    return character == 0xFEFF || character == 0x200B;
}

static size_t plain_prefix(Span text)
{
    size_t size = 0;
    while (size < text.size && text.data[size] >= ' ' && text.data[size] <= '~')
        size++;
    return size;
}

static void add_character(Buffer *out, uint32_t character)
{
    if (character == 0xFFFE || character == 0xFFFF) /* XML cannot hold these */
        character = UTF8_INVALID;
    char bytes[UTF8_MAX_SIZE];
    uint32_t shown = is_fixed_space(character) ? ' ' : utf8_printable(character);
    if (!is_invisible(character))
        buffer_add(out, bytes, utf8_encode(utf8_is_raw_byte(character) ? character : shown, bytes));
}

/* Returns the size of what is left once the spaces at its end are cut. */
static size_t add_printable(Buffer *out, Span text)
{
    size_t start = out->size;
    while (text.size > 0) {
        size_t plain = plain_prefix(text);
        buffer_add(out, text.data, plain);
        text = span_skip(text, plain);
        if (text.size > 0)
            add_character(out, utf8_next(&text));
    }
    size_t end = out->size;
    while (end > start && out->data[end - 1] == ' ')
        end--;
    buffer_set_size(out, end);
    return end - start;
}

void clean_text_add_line(Buffer *out, Span text)
{
    size_t start = out->size;
    size_t size = span_holds(text, span_of(SEED_LINE)) ? 0 : add_printable(out, span_trim(text));
    if (size == 0 || out->data[start] != ' ')
        return;
    Span trimmed = span_trim((Span){out->data + start, size});
    memmove(out->data + start, trimmed.data, trimmed.size);
    buffer_set_size(out, start + trimmed.size);
}

void clean_text_add_notes(Buffer *notes, Span text, bool apart)
{
    while (text.size > 0) {
        Span line = span_split(&text, '\n');
        if (span_holds(line, span_of(SEED_LINE)))
            continue;
        size_t start = notes->size;
        if (start > 0)
            buffer_add(notes, "\n\n", apart ? 2 : 1);
        apart = add_printable(notes, line) == 0;
        if (apart)
            buffer_set_size(notes, start);
    }
}

void clean_text_add_row(Buffer *out, Span text)
{
    Span trimmed = span_trim(text);
    text.size = trimmed.size ? (size_t)(trimmed.data - text.data) + trimmed.size : 0;
    while (text.size > 0) {
        size_t plain = plain_prefix(text);
        buffer_add(out, text.data, plain);
        Span rest = text = span_skip(text, plain);
        if (text.size > 0 && is_fixed_space(utf8_next(&text)))
            buffer_add_char(out, ' ');
        else
            buffer_add(out, rest.data, rest.size - text.size);
    }
}
