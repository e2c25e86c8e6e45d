#include "formats/diagnostic.h"

#include "text/utf8.h"

enum { EXCERPT_REACH = 60, TITLE_REACH = 80 };

static bool is_continuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

FilePlace place_in_line(size_t number, Span line, size_t offset)
{
    size_t column = 1;
    for (size_t i = 0; i < offset; i++)
        column += !is_continuation(line.data[i]);
    return (FilePlace){number, column, line, offset};
}

/* The last start of a character at or before `offset`. */
static size_t boundary(Span text, size_t offset)
{
    if (offset >= text.size)
        return text.size;
    while (offset > 0 && is_continuation(text.data[offset]))
        offset--;
    return offset;
}

static void add_cut(Buffer *out, Span text, size_t start, size_t end)
{
    end = boundary(text, end);
    buffer_add_text(out, start > 0 ? "..." : "");
    utf8_add_printable(out, (Span){text.data + start, end - start});
    buffer_add_text(out, end < text.size ? "..." : "");
}

static void add_excerpt(Buffer *out, FilePlace place, const char *colour, const char *plain)
{
    Span text = place.excerpt;
    size_t caret = boundary(text, place.caret);
    size_t start = boundary(text, caret > EXCERPT_REACH ? caret - EXCERPT_REACH : 0);
    size_t line_start = out->size;
    buffer_printf(out, "%5zu ", place.line);
    size_t margin = out->size - line_start;
    buffer_add_text(out, "| ");
    add_cut(out, text, start, caret + EXCERPT_REACH);
    size_t indent = (start > 0 ? 3 : 0) + utf8_columns((Span){text.data + start, caret - start});
    buffer_printf(out, "\n%*s| %*s%s^%s\n", (int)margin, "", (int)indent, "", colour, plain);
}

void stage_add_name(Buffer *out, size_t number, Span title)
{
    const char *digits = NUMBER(number);
    buffer_printf(out, "Stage %s", digits);
    bool repeats = span_equals(title, digits) ||
                   (span_starts_with(title, "Stage ") && span_equals(span_skip(title, 6), digits));
    if (title.size == 0 || repeats)
        return;
    buffer_add_text(out, " (");
    add_cut(out, title, 0, TITLE_REACH);
    buffer_add_char(out, ')');
}

bool diagnostic_add(Buffer *out, const Diagnostic *diagnostic, bool coloured)
{
    const char *colour = diagnostic->kind == MSG_ERROR ? "\033[1;31m" : "\033[1;35m";
    const char *plain = "\033[0m";
    if (!coloured)
        colour = plain = "";
    utf8_add_printable(out, span_of(diagnostic->file));
    buffer_printf(out, ":%zu:%zu: %s%s:%s ", diagnostic->place.line, diagnostic->place.column,
                  colour, message_text(diagnostic->language, diagnostic->kind), plain);
    if (diagnostic->stage > 0) {
        stage_add_name(out, diagnostic->stage, diagnostic->title);
        buffer_add_text(out, ": ");
    }
    message_format(out, diagnostic->language, diagnostic->message);
    buffer_add_char(out, '\n');
    if (diagnostic->place.excerpt.size > 0)
        add_excerpt(out, diagnostic->place, colour, plain);
    return !out->failed;
}

static bool take_for_buffer(void *out, const Diagnostic *diagnostic)
{
    return diagnostic_add(out, diagnostic, false);
}

DiagnosticSink diagnostics_to_buffer(Buffer *out)
{
    return (DiagnosticSink){take_for_buffer, out};
}
