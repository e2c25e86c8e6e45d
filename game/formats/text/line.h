/* The lines of a level file in text, each classed by itself ("Lines" in docs/level-files.md). */
#ifndef FORMATS_TEXT_LINE_H
#define FORMATS_TEXT_LINE_H

#include "formats/diagnostic.h"
#include "formats/symbols.h"

/* In the order of how much a line looks like part of a board. */
typedef enum LineKind {
    LINE_END, /* past the last line */
    LINE_BLANK,
    LINE_SEPARATOR, /* ===== */
    LINE_TEXT,
    LINE_FLOOR,  /* "-": an empty row, or an underline */
    LINE_LOOSE,  /* symbols but no wall: a row of an open level, or text such as "..." */
    LINE_FLAWED, /* a row with something in it that is no symbol */
    LINE_ROW
} LineKind;

/* The line over a board that could otherwise pass for an ornament, or for nothing. */
#define UNFINISHED_BOARD "Board: unfinished"

/* Beside the meanings of symbols, in `seen`. */
enum { SEEN_FLAW = 128 };

typedef struct Line {
    Span text;        /* without the white space at its end */
    const char *next; /* where the next one starts */
    uint32_t indent;  /* bytes of white space at its start */
    uint32_t number;
    LineKind kind;
    unsigned seen; /* the meanings of its symbols; for text, only CELL_WALL if it has a '#' */
} Line;

/* A text, and what holds for all of it (conventions.h). */
typedef struct TextFile {
    Span text;     /* followed by a NUL */
    Format format; /* FORMAT_STAGE or FORMAT_XSB, for the symbols */
    const uint8_t *meanings;
    bool double_spaced; /* the blank line after each line is passed over */
    bool names_follow;  /* "; 12" is written under its board */
    bool titles_lead;   /* "Title:" is written over its board */
    bool name_is_title; /* "Name:" means "Title:" */
    bool markdown;      /* boards stand in code fences, and "## Name" is a heading */
} TextFile;

Line line_at(const TextFile *file, const char *start, uint32_t number);
/* The line that holds the byte before `at`, unnumbered; LINE_END at the top. */
Line line_before(const TextFile *file, const char *at);
void line_advance(const TextFile *file, Line *line);

static inline Line line_first(const TextFile *file)
{
    return line_at(file, file->text.data, 1);
}

static inline Line line_after(const TextFile *file, Line line)
{
    line_advance(file, &line);
    return line;
}

static inline bool line_is_row(const Line *line)
{
    return line->kind >= LINE_FLAWED;
}

/* Without the white space at either end. */
static inline Span line_words(const Line *line)
{
    return span_skip(line->text, line->indent);
}

static inline FilePlace line_place(const Line *line, size_t offset)
{
    return place_in_line(line->number, line->text, offset);
}

/* The size of the ";", "//" or "::" that a trimmed text starts with; 0 if it is no comment. */
size_t comment_mark(Span text);
bool is_quoted(Span text);
/* "```" or "~~~", perhaps with the name of a language. */
bool is_fence(Span text);

#endif
