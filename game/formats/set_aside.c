/* Solutions that no longer clear their level are kept as comments in its file.
 *
 * An author often writes a level halfway through a change, so a solution that fails is not thrown
 * away. Only the editor reads comments, so they reach no pack and no player. In text it is a line
 * at the end of the level, and in SLC a comment at the end of the Level element:
 *
 *     :: Set aside: solution MOVES|LABEL|NOTES
 *     <!-- Set aside: snapshot MOVES|LABEL|NOTES -->
 *
 * Empty parts at the end are left out. Bytes that are not printable ASCII, or that could end the
 * part or the comment, are written as %XX. */
#include "formats/rewrite.h"

#include "formats/document_parts.h"
#include "formats/lurd.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SLC_CLOSING " -->"

enum { HEXADECIMAL = 16, ESCAPE_SIZE = 3 };

static const char *opening_of(Format format)
{
    return format == FORMAT_SLC ? "<!-- Set aside: " : ":: Set aside: ";
}

static bool ends_line(char c)
{
    return c == '\n' || c == '\r';
}

static void add_escaped(Buffer *out, Span text)
{
    for (size_t i = 0; i < text.size; i++) {
        unsigned char c = (unsigned char)text.data[i];
        bool second_dash = c == '-' && i > 0 && text.data[i - 1] == '-';
        if (c < ' ' || c > '~' || strchr("%|<>#\\~", c) || second_dash)
            buffer_printf(out, "%%%02X", c);
        else
            buffer_add_char(out, (char)c);
    }
}

static Span unescaped(Span text, Buffer *room)
{
    while (text.size > 0) {
        bool escape = text.size >= ESCAPE_SIZE && text.data[0] == '%' &&
                      isxdigit((unsigned char)text.data[1]) &&
                      isxdigit((unsigned char)text.data[2]);
        if (escape)
            buffer_add_char(
                room, (char)strtol((char[]){text.data[1], text.data[2], '\0'}, NULL, HEXADECIMAL));
        else
            buffer_add_char(room, text.data[0]);
        text = span_skip(text, escape ? ESCAPE_SIZE : 1);
    }
    return buffer_span(room);
}

/* One of our comments. Its label and notes are still escaped. */
typedef struct AsideComment {
    Span whole; /* without a line end */
    Solution solution;
} AsideComment;

/* `text` starts with the opening. Returns false for an author's comment that only starts alike. */
static bool parse_comment(Span text, Format format, AsideComment *comment)
{
    size_t size = 0;
    while (size < text.size && !ends_line(text.data[size]))
        size++;
    const char *closing = memmem(text.data, size, SLC_CLOSING, strlen(SLC_CLOSING));
    if (format == FORMAT_SLC && !closing)
        return false;
    size = format == FORMAT_SLC ? (size_t)(closing - text.data) : size;
    comment->whole = (Span){text.data, size + (format == FORMAT_SLC ? strlen(SLC_CLOSING) : 0)};
    Span rest = span_skip((Span){text.data, size}, strlen(opening_of(format)));
    Span kind = span_split(&rest, ' ');
    Solution *solution = &comment->solution;
    solution->snapshot = span_equals(kind, "snapshot");
    solution->moves = span_trim(span_split(&rest, '|'));
    solution->label = span_split(&rest, '|');
    solution->notes = span_split(&rest, '|');
    return (solution->snapshot || span_equals(kind, "solution")) &&
           lurd_looks_like(solution->moves);
}

/* Finds the first such comment at or after offset `from` in the level. */
static bool find_comment(Span level, size_t from, Format format, AsideComment *comment)
{
    const char *opening = opening_of(format);
    Span rest = span_skip(level, from);
    for (const char *at;
         rest.size > 0 && (at = memmem(rest.data, rest.size, opening, strlen(opening)));) {
        rest = span_skip(rest, (size_t)(at - rest.data));
        if ((format == FORMAT_SLC || at == level.data || ends_line(at[-1])) &&
            parse_comment(rest, format, comment))
            return true;
        rest = span_skip(rest, 1);
    }
    return false;
}

void set_aside_read(const Document *document, size_t index, Buffer *solutions)
{
    Span level = document_level_bytes(document, index);
    AsideComment comment;
    for (size_t from = 0; find_comment(level, from, document_format(document), &comment);) {
        Buffer label = {0};
        Buffer notes = {0};
        comment.solution.label = unescaped(comment.solution.label, &label);
        comment.solution.notes = unescaped(comment.solution.notes, &notes);
        level_add_solution(solutions, comment.solution);
        solutions->failed |= label.failed || notes.failed;
        buffer_free(&label);
        buffer_free(&notes);
        from = (size_t)(comment.whole.data - level.data) + comment.whole.size;
    }
}

static void remove_comments(const PatchOutput *out, size_t start)
{
    Buffer *file = out->bytes;
    AsideComment comment;
    while (find_comment(span_skip(buffer_span(file), start), 0, out->document->format, &comment)) {
        size_t from = (size_t)(comment.whole.data - file->data);
        size_t to = from + comment.whole.size;
        if (span_starts_with(span_skip(buffer_span(file), to), out->newline))
            to += strlen(out->newline);
        memmove(file->data + from, file->data + to, file->size - to);
        buffer_set_size(file, file->size - (to - from));
    }
}

static void add_comment(const PatchOutput *out, Solution solution)
{
    Buffer *file = out->bytes;
    bool xml = out->document->format == FORMAT_SLC;
    if (!xml && file->size > 0 && !ends_line(file->data[file->size - 1]))
        buffer_add_text(file, out->newline);
    buffer_add_text(file, opening_of(out->document->format));
    buffer_add_text(file, solution.snapshot ? "snapshot " : "solution ");
    buffer_add_span(file, solution.moves);
    buffer_add_text(file, solution.label.size + solution.notes.size > 0 ? "|" : "");
    add_escaped(file, solution.label);
    buffer_add_text(file, solution.notes.size > 0 ? "|" : "");
    add_escaped(file, solution.notes);
    buffer_add_text(file, xml ? SLC_CLOSING : "");
    buffer_add_text(file, out->newline);
}

void set_aside_write(const PatchOutput *out, size_t start, Span solutions)
{
    Buffer *file = out->bytes;
    Buffer end_tag = {0};
    remove_comments(out, start);
    const char *tag = out->document->format == FORMAT_SLC ? strrchr(buffer_text(file), '<') : NULL;
    if (tag) {
        buffer_add_text(&end_tag, tag);
        buffer_set_size(file, (size_t)(tag - file->data));
    }
    for (Solution solution; level_next_moves(&solutions, &solution);)
        add_comment(out, solution);
    buffer_add_span(file, buffer_span(&end_tag));
    file->failed |= end_tag.failed;
    buffer_free(&end_tag);
}
