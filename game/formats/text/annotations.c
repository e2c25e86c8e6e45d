#include "formats/lurd.h"
#include "formats/text/read_text.h"
#include "levels/clean_text.h"

enum { LONGEST_BARE_TITLE = 100 };

static Buffer *notes_of(Annotations *text)
{
    return text->in_solution ? &text->held_notes : &text->builder->notes;
}

static void add_note(Annotations *text, Span note)
{
    clean_text_add_notes(notes_of(text), note, text->apart);
}

/* Of two titles, the one of lower rank becomes a note, unless it is a repeat or only a number. */
static void offer_title(Annotations *text, Span title, TitleRank rank)
{
    LevelBuilder *builder = text->builder;
    text->role = PART_TITLE;
    Span held = buffer_span(&builder->title);
    bool wins = rank > builder->rank && title.size > 0;
    Span lesser = wins ? held : title;
    if (lesser.size > 0 && !span_same(held, title) && !is_bare_number(lesser))
        clean_text_add_notes(&builder->notes, lesser, text->apart);
    if (wins) {
        buffer_set_size(&builder->title, 0);
        clean_text_add_line(&builder->title, title);
        builder->rank = rank;
    }
}

/* The writer puts ';' before a line that could look like a row, and it is removed here. A board in
 * a block may be just a drawing. If it has a heading or a title, "Comment-End:" is more likely
 * missing, so that gets a warning. */
static void read_block(Annotations *text, const Phrase *phrase, Line opening)
{
    FilePlace board = {0};
    bool named = false;
    add_note(text, phrase->value);
    text->apart &= phrase->value.size == 0;
    for (Line line = line_after(text->file, opening); line.text.data < text->line.text.data;
         line_advance(text->file, &line)) {
        Span note = line.text;
        Phrase inner = line.kind == LINE_TEXT ? phrase_parse(line_words(&line)) : (Phrase){0};
        named |= phrase_heads_level(&inner) || inner.kind == PHRASE_TITLE;
        if (!board.line && line.kind == LINE_ROW && line.seen & SYMBOL_PLAYER)
            board = line_place(&line, 0);
        if (span_starts_with(note, ";"))
            note = span_skip(note, span_starts_with(note, "; ") ? 2 : 1);
        add_note(text, note);
        text->apart = note.size == 0;
    }
    if (board.line && named)
        reader_tell(text->reader, SEVERITY_WARNING, NULL, board,
                    MESSAGE_OF(MSG_BOARD_IN_COMMENT, NUMBER(opening.number)));
}

/* Plays the moves that start on the current line. Returns their last line. */
static Line play_lines(const Annotations *text, MoveReader *reading, Span moves)
{
    for (Line last = text->line;;) {
        move_reader_add(reading, moves, line_place(&last, 0));
        check_total_expansion(text->reader, text->file);
        Line line = line_after(text->file, last);
        if (reading->cleared || line.text.data >= text->limit || line.kind < LINE_TEXT)
            return last;
        moves = phrase_parse(line_words(&line)).text;
        const char *others = reading->reverse ? "0123456789() lurdLURD[]*" : "0123456789() ";
        if (!lurd_looks_like(moves) && (moves.size == 0 || strspn(moves.data, others) < moves.size))
            return last;
        last = line;
    }
}

static void keep_as_notes(Annotations *text, const Line *last)
{
    for (;; line_advance(text->file, &text->line)) {
        add_note(text, phrase_parse(line_words(&text->line)).text);
        text->apart = false;
        if (text->line.text.data == last->text.data || text->line.next >= text->end)
            return;
    }
}

/* Adds the held solution to the level, and holds `next` until its notes have been read. */
static void hold(Annotations *text, Solution next)
{
    Buffer spare = text->held_moves;
    text->held.notes = buffer_span(&text->held_notes);
    if (text->held.moves.size > 0)
        builder_add_solution(text->builder, text->held);
    buffer_set_size(&text->held_notes, 0);
    text->held = next;
    text->held_moves = text->moves;
    text->moves = spare;
}

static bool claims_solution(Span label)
{
    return starts_with_folded(label, "solution") ||
           starts_with_folded(span_trim(label_unwrapped(label)), "solution");
}

/* Returns false, having read nothing, unless these are moves. A word such as "Dull" may be a title,
 * so past `end` or alone over a board it must clear the level, and as a snapshot it needs a
 * label. */
static bool read_moves(Annotations *text, const Phrase *phrase)
{
    bool keyed = phrase->kind == PHRASE_SOLUTION;
    if (!text->board ||
        !(phrase->kind == PHRASE_MOVES || (keyed && lurd_looks_like(phrase->value))))
        return false;
    Span label = keyed ? phrase->key : text->label;
    bool inside = text->line.text.data < text->end;
    bool over = text->position == TEXT_OVER;
    MoveReader reading;
    move_reader_begin(&reading, text->reader, text->builder, text->board, &text->moves);
    Line last = play_lines(text, &reading, phrase->value);
    Solution found =
        move_reader_end(&reading, inside && claims_solution(label), line_place(&text->line, 0));
    bool saved = !keyed && !over && last.text.data < text->end &&
                 (label.size > 0 || reading.reverse || !phrase_can_name(phrase));
    if (found.moves.size > 0 && (saved || !found.snapshot)) {
        LevelParts *parts = text->reader->parts;
        text->role = found.snapshot ? PART_SNAPSHOT : PART_SOLUTION;
        if (!keyed && label.size > 0)
            buffer_set_size(notes_of(text), text->label_at);
        if (!keyed && label.size > 0 && parts && !text->reader->stopped)
            parts->items[parts->count - 1].role = text->role;
        found.label = label_unwrapped(label);
        hold(text, found);
        bool as_in_sok = !keyed && (label.size == 0 || label.data[label.size - 1] != ':');
        text->sok_moves |= as_in_sok;
        text->in_solution = as_in_sok && !over;
        text->line = last;
        return true;
    }
    if (!inside || (over && last.number == text->line.number))
        return false;
    keep_as_notes(text, &last);
    return true;
}

/* "Name:" ranks just below "Title:". Under moves it names their player, and is no title. */
static TitleRank key_rank(const Annotations *text, const Phrase *phrase)
{
    bool header = text->position == TEXT_HEADER;
    if (phrase->kind != PHRASE_TITLE)
        return header && phrase->kind == PHRASE_COLLECTION ? TITLE_KEY : TITLE_NONE;
    if (!phrase_is_name_key(phrase))
        return header ? TITLE_BARE : TITLE_KEY;
    return text->in_solution ? TITLE_NONE : header ? TITLE_HEADING : TITLE_BARE;
}

/* Returns false if the key is only a note. */
static bool read_key(Annotations *text, const Phrase *phrase)
{
    LevelBuilder *builder = text->builder;
    bool header = text->position == TEXT_HEADER;
    TitleRank rank = key_rank(text, phrase);
    if (builder->rank < rank || (header && phrase->kind == PHRASE_COLLECTION)) {
        offer_title(text, phrase->value, rank);
    } else if (phrase->kind == PHRASE_AUTHOR && builder->author.size == 0 && !text->in_solution) {
        clean_text_add_line(&builder->author, phrase->value);
        text->role = PART_AUTHOR;
    } else if (phrase->kind == PHRASE_PAR && !header && par_parse(phrase->value, &builder->par)) {
        text->role = PART_PAR;
    } else {
        return false;
    }
    return true;
}

static bool stands_alone(const Annotations *text)
{
    Line next = line_after(text->file, text->line);
    return (text->apart || text->phrases == 0) &&
           (next.text.data >= text->end || phrase_take(text->file, &next).kind <= PHRASE_SEPARATOR);
}

/* How sure it is that a phrase with no key is the title. */
static TitleRank title_rank(const Annotations *text, const Phrase *phrase)
{
    bool first = text->phrases == 0;
    bool brief = phrase->text.size <= LONGEST_BARE_TITLE;
    bool quoted = phrase->kind == PHRASE_QUOTED;
    if (phrase_is_key(phrase) || text->position == TEXT_UNDER)
        return TITLE_NONE;
    if (text->position == TEXT_NAME_UNDER)
        return first ? TITLE_BARE : TITLE_NONE;
    if (text->position == TEXT_HEADER)
        return first && (quoted || (brief && stands_alone(text))) ? TITLE_GUESS : TITLE_NONE;
    if (phrase_only_numbers(phrase) || phrase->kind == PHRASE_NAMING)
        return text->file->markdown && line_words(&text->line).data[0] == '#' ? TITLE_KEY
                                                                              : TITLE_HEADING;
    if (quoted || stands_alone(text))
        return !quoted && phrase->comment && text->builder->rank ? TITLE_NONE : TITLE_BARE;
    return first && brief ? TITLE_GUESS : TITLE_NONE;
}

static void read_words(Annotations *text, const Phrase *phrase)
{
    TitleRank rank = title_rank(text, phrase);
    if (rank != TITLE_NONE) {
        offer_title(text, phrase->value, rank);
    } else if (!read_key(text, phrase)) {
        bool announces = phrase->text.data[phrase->text.size - 1] == ':' ||
                         starts_with_folded(phrase->text, "solution");
        if (announces || ((text->apart || text->phrases == 0) && !phrase_is_key(phrase)))
            text->label = phrase->kind == PHRASE_QUOTED && phrase->text.data[0] == '"'
                              ? phrase->value
                              : phrase->text;
        text->label_at = notes_of(text)->size;
        add_note(text, phrase->text);
    }
}

/* Reads a phrase and moves past it. Returns false if it lies past the end, and is no solution. */
static bool read_line(Annotations *text)
{
    Line start = text->line;
    bool inside = start.text.data < text->end;
    if (!inside && !lurd_looks_like(start.text))
        return false;
    Phrase phrase = phrase_take(text->file, &text->line);
    if (phrase.kind <= PHRASE_SEPARATOR) {
        text->apart = true;
        if (!starts_with_folded(text->label, "solution"))
            text->label.size = 0;
        line_advance(text->file, &text->line);
        return true;
    }
    PartKind described = text->held.snapshot ? PART_SNAPSHOT : PART_SOLUTION;
    text->role = text->in_solution ? described : PART_NOTE;
    bool moves = read_moves(text, &phrase);
    if (!moves && !inside)
        return false;
    text->label.size = 0;
    if (phrase.kind == PHRASE_BLOCK)
        read_block(text, &phrase, start);
    else if (!moves)
        read_words(text, &phrase);
    text->apart = false;
    text->phrases++;
    line_advance(text->file, &text->line);
    if (text->reader->parts && text->position != TEXT_HEADER)
        reader_add_part(text->reader, text->role, start.text.data, text->line.text.data,
                        phrase.value);
    return true;
}

void annotations_read(Annotations *text)
{
    while (text->line.text.data < text->limit && !text->reader->stopped && read_line(text))
        continue;
    if (text->moves.data || text->held_moves.data) {
        hold(text, (Solution){0});
        reader_allocated(text->reader, !text->moves.failed && !text->held_notes.failed);
        buffer_free(&text->moves);
        buffer_free(&text->held_moves);
        buffer_free(&text->held_notes);
    }
}
