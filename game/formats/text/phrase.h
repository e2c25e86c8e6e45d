/* What a line of text between boards says. */
#ifndef FORMATS_TEXT_PHRASE_H
#define FORMATS_TEXT_PHRASE_H

#include "formats/text/line.h"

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
/* Only the second of those, and quickly. */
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
