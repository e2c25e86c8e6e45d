#include "formats/text/line.h"

#include "base/array.h"
#include "formats/lurd.h"
#include "levels/clean_text.h"

enum { MAX_KEY_SIZE = 30, STAGE_WORDS = 2 };
static const char ORNAMENT[] = "-_=~";

static bool is_dash(char c)
{
    return c == '-' || c == '_';
}

static Span skip_digits(Span text)
{
    while (text.size > 0 && is_digit(text.data[0]))
        text = span_skip(text, 1);
    return text;
}

/* The size of the word that a heading starts with, if it is among the first `count`. */
static size_t heading_word(Span text, size_t count)
{
    static const char *const WORDS[] = {"stage", "스테이지", "level", "puzzle",
                                        "maze",  "map",      "레벨"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (i < count && (text.data[0] | 0x20) == (WORDS[i][0] | 0x20) &&
            starts_with_folded(text, WORDS[i]))
            return strlen(WORDS[i]);
    return 0;
}

static PhraseKind numbering_kind(Span text)
{
    if (skip_digits(text).size == 0)
        return PHRASE_NUMBER;
    if (text.data[0] == '(' && span_equals(text, UNTITLED))
        return PHRASE_HEADING;
    size_t word = heading_word(text, SIZE_MAX);
    if (word == 0)
        return PHRASE_PLAIN;
    Span number = span_trim(span_skip(text, word));
    if (span_starts_with(number, "#") || span_starts_with(number, ":"))
        number = span_trim(span_skip(number, 1));
    Span rest = skip_digits(number);
    if (rest.size == number.size)
        return PHRASE_PLAIN;
    rest = span_trim(rest);
    if (rest.size <= 1)
        return PHRASE_HEADING;
    return is_letter(rest.data[0]) ? PHRASE_PLAIN : PHRASE_NAMING;
}

bool phrase_starts_stage(const Phrase *phrase)
{
    return phrase->kind == PHRASE_HEADING && !phrase->comment &&
           heading_word(phrase->text, STAGE_WORDS) > 0;
}

static PhraseKind key_kind(Span key)
{
    static const struct {
        const char *name;
        PhraseKind kind;
    } KEYS[] = {{"title", PHRASE_TITLE},
                {"author", PHRASE_AUTHOR},
                {"authors", PHRASE_AUTHOR},
                {"collection", PHRASE_COLLECTION},
                {"set", PHRASE_COLLECTION},
                {"par", PHRASE_PAR},
                {"moves", PHRASE_SOLUTION},
                {"lurd", PHRASE_SOLUTION},
                {"best solution", PHRASE_SOLUTION},
                {"collection name", PHRASE_COLLECTION}};
#pragma GCC unroll 16
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (equals_folded(key, KEYS[i].name))
            return KEYS[i].kind;
    if (starts_with_folded(key, "solution"))
        return PHRASE_SOLUTION;
    for (size_t i = 0; i < key.size; i++)
        if (!is_letter(key.data[i]) && !is_dash(key.data[i]) && key.data[i] != ' ' &&
            key.data[i] != '/')
            return PHRASE_PLAIN;
    return key.size > 0 && key.size <= MAX_KEY_SIZE ? PHRASE_OTHER_KEY : PHRASE_PLAIN;
}

/* Moves have no colon, so the label is all before the last one: "Solution (Moves: 3): rRR". */
static bool take_labelled_moves(Phrase *phrase)
{
    Span text = phrase->text;
    size_t colon = text.size - 1;
    while (text.data[colon] != ':')
        colon--;
    Span moves = span_trim(span_skip(text, colon + 1));
    if (!lurd_looks_like(moves) || !span_holds(phrase->key, span_of("solution")))
        return false;
    phrase->key = span_trim((Span){text.data, colon});
    phrase->value = moves;
    return true;
}

Phrase phrase_parse(Span text)
{
    size_t mark = comment_mark(text);
    Span content = mark ? span_trim(span_skip(text, mark)) : text;
    Phrase phrase = {.comment = mark > 0, .text = content, .value = content};
    if (is_made_of(content, ORNAMENT) || (!mark && is_fence(text)) || (mark && text.data[0] == ':'))
        return phrase;
    phrase.kind = is_quoted(content) ? PHRASE_QUOTED : numbering_kind(content);
    if (phrase.kind == PHRASE_QUOTED)
        phrase.value = (Span){content.data + 1, content.size - 2};
    if (phrase.kind != PHRASE_PLAIN)
        return phrase;
    Span value = content;
    Span key = span_split(&value, ':');
    if (key.size == content.size)
        phrase.kind = lurd_looks_like(content) ? PHRASE_MOVES : PHRASE_PLAIN;
    else if ((phrase.kind = key_kind(phrase.key = span_trim(key))) != PHRASE_PLAIN)
        phrase.value = span_trim(value);
    if (phrase.key.size > 0 && take_labelled_moves(&phrase))
        phrase.kind = PHRASE_SOLUTION;
    return phrase;
}

/* What follows the word "Comment" at the start of a line; empty if it starts otherwise. */
static Span after_comment_word(const Line *line)
{
    static const char WORD[] = "comment";
    Span text = line_words(line);
    return line->kind == LINE_TEXT && starts_with_folded(text, WORD)
               ? span_trim(span_skip(text, sizeof WORD - 1))
               : (Span){"", 0};
}

/* A block that is never closed would hide levels, so it is not taken as a block. "Comment: text" is
 * usually a whole comment, and opens a block only if that ends before any board. */
bool phrase_pass_block(const TextFile *file, Line *line)
{
    Span opening = after_comment_word(line);
    if (opening.size == 0 || opening.data[0] != ':')
        return false;
    for (Line end = line_after(file, *line); end.kind != LINE_END; line_advance(file, &end)) {
        Span rest = after_comment_word(&end);
        if ((rest.size > 0 && rest.data[0] == ':') || (opening.size > 1 && line_is_row(&end)))
            return false;
        rest = span_skip(rest, rest.size > 0 && is_dash(rest.data[0]));
        if (equals_folded(rest, "end") || starts_with_folded(rest, "end:")) {
            *line = end;
            return true;
        }
    }
    return false;
}

Phrase phrase_of_line(const TextFile *file, const Line *line)
{
    Phrase phrase = phrase_parse(line_words(line));
    if (file->name_is_title && phrase_is_name_key(&phrase))
        phrase.kind = PHRASE_TITLE;
    return phrase;
}

Span label_unwrapped(Span label)
{
    Span inner = label;
    Span word = span_split(&inner, ' ');
    inner.size -= inner.size > 0 && inner.data[inner.size - 1] == ':';
    bool wrapped = (span_equals(word, "Solution") || span_equals(word, "Snapshot")) &&
                   is_quoted(inner) && inner.data[0] == '"';
    return wrapped ? (Span){inner.data + 1, inner.size - 2} : label;
}

bool phrase_is_name_key(const Phrase *phrase)
{
    return phrase_is_key(phrase) &&
           (equals_folded(phrase->key, "name") || equals_folded(phrase->key, "level name"));
}

Phrase phrase_take(const TextFile *file, Line *line)
{
    if (line->kind <= LINE_SEPARATOR)
        return (Phrase){.kind = line->kind == LINE_SEPARATOR ? PHRASE_SEPARATOR : PHRASE_NOTHING};
    Span words = line_words(line);
    size_t hashes = file->markdown && line->kind == LINE_TEXT ? strspn(words.data, "#") : 0;
    if (hashes > 0 && hashes < words.size && words.data[hashes] == ' ') {
        words = span_trim(span_skip(words, hashes));
        return (Phrase){PHRASE_HEADING, .text = words, .value = words};
    }
    Phrase phrase = phrase_of_line(file, line);
    if (phrase.kind == PHRASE_OTHER_KEY && phrase_pass_block(file, line))
        phrase.kind = PHRASE_BLOCK;
    return phrase;
}
