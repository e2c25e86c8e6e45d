#include "levels/caption.h"

#include "levels/clean_text.h"
#include "text/message.h"

#include <string.h>

enum { LONGEST_CHAPTER = 1000, LONGEST_CODE = sizeof "yue-Hant" - 1 };

typedef struct KeyedLine {
    Span code; /* of its language; empty for the plain key */
    Span text;
} KeyedLine;

/* Whether the line reads "KEY: text" or "KEY-code: text". `key` is in lower case. */
static bool parse_keyed(Span line, const char *key, KeyedLine *parsed)
{
    if (!starts_with_folded(line, key) || !memchr(line.data, ':', line.size))
        return false;
    Span text = span_skip(line, strlen(key));
    Span suffix = span_split(&text, ':');
    *parsed = (KeyedLine){span_skip(suffix, 1), span_trim(text)};
    Span subtags = parsed->code;
    size_t letters = span_split(&subtags, '-').size;
    return suffix.size == 0 || (suffix.data[0] == '-' && (letters == 2 || letters == 3) &&
                                parsed->code.size <= LONGEST_CODE);
}

/* The text of the first line with this key and code. */
static Span find_keyed(Span notes, const char *key, const char *code)
{
    for (KeyedLine line; notes.size > 0;)
        if (parse_keyed(span_split(&notes, '\n'), key, &line) && equals_folded(line.code, code))
            return line.text;
    return span_of(NULL);
}

static Span translated(Span notes, const char *key, Language language, Span plain)
{
    Span text = find_keyed(notes, key, language_code(language));
    return text.size ? text : plain;
}

Span caption_title(const Level *level, Language language)
{
    return translated(level->notes, "title", language, level->title);
}

Span caption_collection_title(const Collection *collection, Language language)
{
    return translated(buffer_span(&collection->notes), "title", language,
                      buffer_span(&collection->title));
}

static Span own_chapter(const Collection *collection, size_t index, Language language)
{
    Span notes = collection_level(collection, index).notes;
    return translated(notes, "chapter", language, find_keyed(notes, "chapter", ""));
}

Span caption_chapter(const Collection *collection, size_t index, Language language)
{
    Span chapter = span_of(NULL);
    for (size_t back = 0; back <= index && back < LONGEST_CHAPTER && chapter.size == 0; back++)
        chapter = own_chapter(collection, index - back, language);
    return chapter;
}

Span caption_new_chapter(const Collection *collection, size_t index, Language language)
{
    Span chapter = own_chapter(collection, index, language);
    if (chapter.size == 0 || index == 0)
        return chapter;
    Span before = caption_chapter(collection, index - 1, language);
    return span_same(before, chapter) ? span_of(NULL) : chapter;
}

void caption_add_notes(Buffer *out, Span notes, Language language)
{
    const char *own = language_code(language);
    const char *code = find_keyed(notes, "note", own).size ? own : "";
    size_t start = out->size;
    size_t end = start;
    while (notes.size > 0) {
        Span text = span_split(&notes, '\n');
        KeyedLine line;
        if (span_starts_with(text, SEED_LINE) || parse_keyed(text, "chapter", &line) ||
            (parse_keyed(text, "title", &line) && line.code.size > 0))
            continue;
        if (parse_keyed(text, "note", &line)) {
            if (!equals_folded(line.code, code))
                continue;
            text = line.text;
        }
        if (out->size > start)
            buffer_add_char(out, '\n');
        buffer_add_span(out, text);
        end = text.size ? out->size : end;
    }
    if (out->size > end)
        buffer_set_size(out, end);
}
