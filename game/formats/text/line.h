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

/* A further bit for `seen`: the line has a character that is no symbol. */
enum { SEEN_FLAW = 128 };

typedef struct Line {
    Span text;        /* without the white space at its end */
    const char *next; /* where the next one starts */
    uint32_t indent;  /* bytes of white space at its start */
    uint32_t number;
    LineKind kind;
    unsigned seen; /* the meanings of its symbols; for text, only CELL_WALL if it has a '#' */
} Line;

/* A text, and what conventions.c found to hold for all of it. */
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

/* ---- phrase.c: what a line of text between boards says ---- */

typedef enum PhraseKind {
    PHRASE_NOTHING, /* blank, an underline, an empty comment, or a "::" comment */
    PHRASE_SEPARATOR,
    PHRASE_PLAIN,
    PHRASE_QUOTED,  /* 'Spade' */
    PHRASE_NUMBER,  /* 12 */
    PHRASE_HEADING, /* Stage 12 */
    PHRASE_NAMING,  /* Stage 12: The Cellar */
    PHRASE_MOVES,
    PHRASE_BLOCK, /* Comment: ... Comment-End: */
    /* The rest are "Key: value". */
    PHRASE_OTHER_KEY,
    PHRASE_TITLE,
    PHRASE_AUTHOR,
    PHRASE_COLLECTION,
    PHRASE_PAR,
    PHRASE_SOLUTION
} PhraseKind;

typedef struct Phrase {
    PhraseKind kind;
    bool comment;
    Span text;  /* without the mark of a comment */
    Span key;   /* of a key */
    Span value; /* of a key or a block's first line; what is in quotes; else the text */
} Phrase;

/* Judges a trimmed text by itself, so it never gives a block. */
Phrase phrase_parse(Span text);
/* The same for a line of text, by its file's conventions. */
Phrase phrase_of_line(const TextFile *file, const Line *line);
/* What `line` says. If that is a block, `line` moves to the block's last line. */
Phrase phrase_take(const TextFile *file, Line *line);
/* Only moves `line` in that way, and returns whether it was a block. */
bool phrase_pass_block(const TextFile *file, Line *line);

static inline bool phrase_is_key(const Phrase *phrase)
{
    return phrase->kind >= PHRASE_OTHER_KEY;
}

/* It says which level this is, and nothing more. */
static inline bool phrase_only_numbers(const Phrase *phrase)
{
    return phrase->kind == PHRASE_NUMBER || phrase->kind == PHRASE_HEADING;
}

static inline bool is_bare_number(Span title)
{
    Phrase phrase = phrase_parse(title);
    return phrase_only_numbers(&phrase);
}

/* "Level 3", "Stage 3: Up" or "; 3". */
static inline bool phrase_heads_level(const Phrase *phrase)
{
    return phrase->kind == PHRASE_HEADING || phrase->kind == PHRASE_NAMING ||
           (phrase->kind == PHRASE_NUMBER && phrase->comment);
}

/* Letters that could be moves, but are few enough to be a word. */
enum { LONGEST_MOVE_WORD = 12 };

static inline bool phrase_can_name(const Phrase *phrase)
{
    return phrase->kind == PHRASE_MOVES
               ? phrase->text.size <= LONGEST_MOVE_WORD
               : phrase->kind >= PHRASE_PLAIN && phrase->kind < PHRASE_MOVES;
}

/* The X of `Solution "X"` or `Snapshot "X"`, as text_add_solution writes it; else the label. */
Span label_unwrapped(Span label);

/* "Name: X", which some programs write for "Title: X". */
bool phrase_is_name_key(const Phrase *phrase);

/* A "Stage N" line, which must have a board. */
bool phrase_starts_stage(const Phrase *phrase);

#endif
