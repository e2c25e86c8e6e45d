#include "formats/text/read_text.h"

#include <assert.h>
#include <string.h>

/* Lines with no blank one between them. */
typedef struct Paragraph {
    const char *start;
    size_t lines;
    bool opened; /* a blank line or the top of the file is over it */
    bool solves; /* it has moves */
    const char *heading;
    const char *title_key;
    const char *last_line;
    bool ends_in_name;
    bool ends_in_quotes;
} Paragraph;

typedef struct Outline {
    Paragraph last;
    size_t paragraphs;
    bool touches_below;
    Phrase first_phrase;   /* of the gap's first line */
    const char *heading;   /* the last bare one that starts a paragraph, or "Stage N" */
    const char *separated; /* the line after the last separator */
} Outline;

static void note_phrase(Outline *outline, TextGap *gap, const Phrase *phrase, const char *start)
{
    Paragraph *paragraph = &outline->last;
    bool first = paragraph->lines++ == 0;
    if (phrase->kind == PHRASE_HEADING || phrase->kind == PHRASE_NAMING ||
        (first && phrase->kind == PHRASE_NUMBER))
        paragraph->heading = start;
    if (first && phrase_only_numbers(phrase))
        outline->heading = start;
    if (phrase_starts_stage(phrase))
        gap->stage = outline->heading = start;
    gap->headings += phrase_heads_level(phrase);
    if (phrase->kind == PHRASE_TITLE && !paragraph->title_key)
        paragraph->title_key = start;
    paragraph->solves |=
        phrase->kind == PHRASE_SOLUTION || (phrase->kind == PHRASE_MOVES && !first);
    paragraph->last_line = start;
    paragraph->ends_in_name = phrase_can_name(phrase);
    paragraph->ends_in_quotes = phrase->kind == PHRASE_QUOTED;
}

static void draw_outline(Outline *outline, const TextFile *file, TextGap *gap)
{
    for (Line line = gap->first; line.text.data < gap->end; line_advance(file, &line)) {
        const char *start = line.text.data;
        Phrase phrase = phrase_take(file, &line);
        bool at_top = start == gap->first.text.data;
        bool words = phrase.kind > PHRASE_SEPARATOR;
        if (at_top)
            outline->first_phrase = phrase;
        if (phrase.kind == PHRASE_SEPARATOR)
            outline->separated = line.next;
        gap->sok_comments |= phrase.comment && line_words(&line).data[0] == ':';
        if (words && !outline->touches_below) {
            outline->last = (Paragraph){.start = start, .opened = !at_top || !gap->above};
            outline->paragraphs++;
        }
        if (words)
            note_phrase(outline, gap, &phrase, start);
        outline->touches_below = words;
    }
}

static bool names_above(const TextFile *file, const TextGap *gap, const Outline *outline)
{
    const Phrase *first = &outline->first_phrase;
    if (!gap->above || !phrase_can_name(first) || phrase_starts_stage(first))
        return false;
    bool single = outline->paragraphs == 1 && outline->last.lines == 1;
    bool alone = single && !outline->touches_below;
    if (file->names_follow)
        return alone || (single && !gap->board_below) || first->comment ||
               phrase_only_numbers(first) || first->kind == PHRASE_NAMING;
    return alone && first->comment && gap->above->rank == TITLE_NONE;
}

/* These two return the line where the level below begins, or NULL if it begins at its board. The
 * first is for the file's first level. */
static const char *first_lead(const TextFile *file, const Outline *outline)
{
    const Paragraph *last = &outline->last;
    if (last->heading)
        return last->heading;
    if (last->title_key &&
        (file->titles_lead || (outline->paragraphs > 1 && outline->touches_below)))
        return last->start;
    if (outline->heading)
        return outline->heading;
    bool bare = last->lines == 1 || last->ends_in_quotes;
    return bare && last->ends_in_name && !file->names_follow ? last->last_line : NULL;
}

static const char *later_lead(const TextFile *file, const Outline *outline)
{
    const Paragraph *last = &outline->last;
    bool own_paragraph = last->opened && outline->touches_below && !last->solves;
    bool apart = last->opened || outline->touches_below;
    if (last->heading)
        return own_paragraph ? last->start : last->heading;
    if (outline->heading || own_paragraph)
        return outline->heading ? outline->heading : last->start;
    if (last->title_key && file->titles_lead && apart)
        return last->opened ? last->start : last->title_key;
    bool bare = last->lines == 1 || (last->ends_in_quotes && apart);
    return bare && last->ends_in_name ? last->last_line : NULL;
}

void gap_divide(const TextFile *file, TextGap *gap)
{
    Outline outline = {0};
    draw_outline(&outline, file, gap);
    gap->names_above = names_above(file, gap, &outline);
    const char *taken = gap->names_above ? gap->first.text.data : NULL;
    if (outline.heading == taken)
        outline.heading = NULL;
    if (outline.last.heading == taken)
        outline.last.heading = NULL;
    const char *lead = (gap->above ? later_lead : first_lead)(file, &outline);
    /* In the stage format a separator ends a stage, unless it underlines the next one's heading. */
    if (gap->above && file->format == FORMAT_STAGE && outline.separated &&
        !(lead && lead == gap->stage && lead < outline.separated))
        lead = outline.separated;
    gap->lead = gap->board_below && lead && lead != taken && lead < gap->end ? lead : gap->end;
    assert(gap->first.text.data <= gap->lead && gap->lead <= gap->end);
}

static Span number_after(const char *text)
{
    text += strcspn(text, "0123456789\n");
    return (Span){text, strspn(text, "0123456789")};
}

/* A heading inside a paragraph is just prose, and "; 2" over "Level 2" is not a spare heading. */
void gap_tell_spare_headings(LevelReader *reader, const TextFile *file, const TextGap *gap)
{
    if (gap->headings <= gap->board_below || !(gap->above || gap->board_below))
        return;
    bool opens = file->format == FORMAT_STAGE && !gap->names_above;
    for (Line line = gap->first; line.text.data < gap->end; line_advance(file, &line)) {
        Phrase phrase = phrase_take(file, &line);
        FilePlace place = line_place(&line, 0);
        if (file->format == FORMAT_STAGE && phrase_starts_stage(&phrase) &&
            !(gap->board_below && line.text.data == gap->stage)) {
            LevelBuilder empty = {0};
            reader_begin_level(reader, &empty, place);
            reader_tell(reader, SEVERITY_INVALID, &empty, place, MESSAGE_OF(MSG_NO_BOARD));
            reader->invalid++;
        } else if (opens && gap->above && line.text.data < gap->lead &&
                   phrase_heads_level(&phrase) &&
                   !span_same(number_after(line.text.data), number_after(gap->lead))) {
            reader_tell(reader, SEVERITY_WARNING, NULL, place, MESSAGE_OF(MSG_BARE_HEADING));
        }
        opens = phrase.kind <= PHRASE_SEPARATOR;
    }
}
