/* The stage format, XSB and SOK: boards, with text between them. */
#include "formats/block.h"
#include "formats/gap.h"
#include "formats/phrase.h"
#include "formats/prose.h"
#include "formats/section.h"
#include "formats/symbols.h"

/* Once this much is expanded, the whole file is measured, to refuse a blow-up before making it. */
enum { MEASURE_AFTER = 32 << 20 };

/* A level stays open until the next board is found, since text under it may still name it. */
typedef struct Slot {
    Block block;
    Draft draft;
    Subject subject;
} Slot;

typedef struct TextReader {
    Reader *reader;
    Habits habits;
    Slot slots[2];
    Slot *open; /* NULL in the header */
    bool sok;
    bool measured;
} TextReader;

static Line read_section(TextReader *text, SectionKind kind, Slot *slot, Line first, Section bounds)
{
    Section section = bounds;
    section.kind = kind;
    section.reader = text->reader;
    section.source = &text->habits.source;
    section.draft = slot ? &slot->draft : &text->reader->header;
    section.number = slot ? slot->subject.number : 0;
    section.board = slot && block_is_valid(&slot->block) ? &slot->block.grid.board : NULL;
    Line next = section_read(&section, first);
    text->sok |= section.sok_moves;
    return next;
}

static void close_level(TextReader *text)
{
    Reader *reader = text->reader;
    const Slot *slot = text->open;
    const Block *block = &slot->block;
    const Remark *remark = &block->remark;
    text->sok |= block->coded || block->grid.seen & SYMBOL_LETTER;
    if (remark->made)
        (remark->fatal ? reader_fault : reader_warn)(reader, slot->subject, remark->place,
                                                     MESSAGE_OF(remark->id));
    if (block_is_valid(block)) {
        grid_store(reader, slot->subject, &block->grid);
        return;
    }
    reader->invalid++;
    if (!remark->made)
        grid_tell_faults(reader, slot->subject, &block->grid,
                         line_start_place(&block->extent.first));
}

static void tell_empty_stages(TextReader *text, const Gap *gap, const char *own_heading)
{
    const Source *source = &text->habits.source;
    Reader *reader = text->reader;
    Line line = gap->first;
    for (; line.text.data < gap->end && !reader->stopped; line_advance(source, &line)) {
        Phrase phrase = phrase_take(source, &line);
        if (!phrase_starts_stage(&phrase) || line.text.data == own_heading)
            continue;
        Place place = line_start_place(&line);
        reader_fault(reader, reader_next_level(reader, NULL, place), place,
                     MESSAGE_OF(MSG_NO_BOARD));
        reader->invalid++;
    }
}

/* Where titles stand over their boards, the first may as well be the file's. */
static void share_first_title(TextReader *text, const Slot *slot, Line top)
{
    Draft *header = &text->reader->header;
    Phrase phrase = phrase_take(&text->habits.source, &top);
    if (header->title.size > 0 || !phrase_is_key(&phrase) || slot->draft.rank != TITLE_KEY)
        return;
    buffer_add_span(&header->title, buffer_span(&slot->draft.title));
    if (header->author.size == 0)
        buffer_add_span(&header->author, buffer_span(&slot->draft.author));
}

/* Reads the text from `first` to the board in `next`, or to the end of the file. */
static void read_gap(TextReader *text, Line first, Slot *next, bool found)
{
    Reader *reader = text->reader;
    Slot *open = text->open;
    const Line *below = &next->block.extent.first;
    Gap gap = {first, below->text.data, open ? &open->draft : NULL, found};
    Division division = gap_divide(&text->habits, &gap);
    text->sok |= division.sok_comments;
    SectionKind kind = division.names_above ? SECTION_NAMED : SECTION_UNDER;
    Line lead = read_section(text, open ? kind : SECTION_HEADER, open, first,
                             (Section){.end = division.lead, .limit = gap.end});
    if (open)
        close_level(text);
    if (division.empty_stages && (open || found))
        tell_empty_stages(text, &gap, division.stage);
    if (!found)
        return;
    draft_clear(&next->draft);
    next->subject = reader_next_level(reader, &next->draft, line_start_place(below));
    read_section(text, SECTION_OVER, next, lead, (Section){.end = gap.end, .limit = gap.end});
    if (!open && text->habits.titles_lead)
        share_first_title(text, next, lead);
}

static void guard_against_blow_up(TextReader *text)
{
    Reader *reader = text->reader;
    size_t size = text->habits.source.text.size;
    if (text->measured || reader->expanded < MEASURE_AFTER + 2 * size)
        return;
    text->measured = true;
    if (size + expansion_of(&text->habits.source) > MAX_FILE_SIZE)
        reader_fail(reader, MESSAGE_OF(MSG_CONTENT_TOO_LARGE));
}

/* The first line that could have been meant as a row; one without words if there is such. */
static Line likeliest_row(const Source *source)
{
    Line wordy = {0};
    for (Line line = line_first(source); line.kind != LINE_END; line_advance(source, &line)) {
        Phrase phrase = phrase_take(source, &line);
        bool bare = phrase.kind == PHRASE_PLAIN || phrase.kind == PHRASE_NUMBER ||
                    phrase.kind == PHRASE_MOVES;
        Mix mix = bare && !phrase.comment ? line_mix(source, line.text) : (Mix){0};
        if (mix.foreign > 0 && !mix.wordy && phrase.text.size > 2)
            return line;
        if (mix.foreign > 0 && wordy.kind == LINE_END)
            wordy = line;
    }
    return wordy;
}

static void tell_no_levels(TextReader *text)
{
    const Source *source = &text->habits.source;
    Line line = likeliest_row(source);
    Reader *reader = text->reader;
    if (line.kind == LINE_END) {
        reader_stop(reader, (Subject){0}, (Place){.line = 1, .column = 1},
                    MESSAGE_OF(MSG_NO_LEVELS));
        return;
    }
    Span rest = span_trim(line.text);
    while (rest.size > 1 && source->meanings[(uint8_t)rest.data[0]] & SYMBOL_KNOWN)
        rest = span_skip(rest, 1);
    char symbol[NUMBER_TEXT_SIZE];
    Message unknown = unknown_symbol(rest, source->format, symbol);
    Error cause = {.language = reader->error->language};
    error_from(&cause, &unknown);
    reader_stop(reader, (Subject){0}, line_place(&line, rest.data),
                MESSAGE_OF(MSG_NO_LEVELS_BECAUSE, cause.text));
}

void read_text(Reader *reader, Span bytes)
{
    TextReader text = {.reader = reader, .habits = habits_of(bytes)};
    const Source *source = &text.habits.source;
    Line line = line_first(source);
    for (bool found = true; found && !reader->stopped; guard_against_blow_up(&text)) {
        Slot *next = &text.slots[text.open == &text.slots[0]];
        found = block_find(reader, source, line, &next->block);
        if (!reader->stopped)
            read_gap(&text, line, next, found);
        line = next->block.extent.after;
        text.open = next;
    }
    if (reader->levels == 0 && !reader->stopped)
        tell_no_levels(&text);
    reader->collection->format =
        source->format == FORMAT_XSB && text.sok ? FORMAT_SOK : source->format;
    for (size_t i = 0; i < 2; i++) {
        block_free(&text.slots[i].block);
        draft_free(&text.slots[i].draft);
    }
}
