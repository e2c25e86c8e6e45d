#include "formats/document_parts.h"

#include "formats/text/line.h"
#include "formats/text/write_text.h"
#include "text/utf8.h"

#include <string.h>

/* Raw bytes go back as they were. If the file's encoding is not known, no character beyond ASCII
 * can be written in it but one that it has already. */
static bool encode_character(const PatchOutput *out, uint32_t character, Span utf8)
{
    const Document *document = out->document;
    if (character <= INT8_MAX || utf8_is_raw_byte(character)) {
        buffer_add_char(out->bytes, (char)(character & UINT8_MAX));
        return true;
    }
    return (document->decoding.used ||
            memmem(document->raw.data, document->raw.size, utf8.data, utf8.size)) &&
           encoding_add(out->bytes, utf8, document->decoding.used);
}

static bool encode_line(const PatchOutput *out, Span line)
{
    if (!out->document->decoding.unreadable)
        return encoding_add(out->bytes, line, out->document->decoding.used);
    for (const char *start = line.data; line.size > 0; start = line.data) {
        uint32_t character = utf8_next(&line);
        if (!encode_character(out, character, (Span){start, (size_t)(line.data - start)}))
            return false;
    }
    return true;
}

void patch_copy(PatchOutput *out, Span raw)
{
    for (Span rest = buffer_span(&out->fresh); rest.size > 0;) {
        bool ended = memchr(rest.data, '\n', rest.size);
        out->unencodable |= !encode_line(out, span_split(&rest, '\n'));
        if (ended)
            buffer_add_text(out->bytes, out->newline);
    }
    out->bytes->failed |= out->fresh.failed;
    buffer_set_size(&out->fresh, 0);
    buffer_add_span(out->bytes, raw);
}

void patch_end_line(PatchOutput *out)
{
    patch_copy(out, span_of(NULL));
    Span bytes = buffer_span(out->bytes);
    while (span_starts_with(bytes, UTF8_MARK))
        bytes = span_skip(bytes, sizeof UTF8_MARK - 1);
    if (bytes.size > 0 && !strchr("\r\n", bytes.data[bytes.size - 1]))
        buffer_add_char(&out->fresh, '\n');
}

/* The state while the origin's parts are copied or replaced, one by one. */
typedef struct LevelPatcher {
    PatchOutput *out;
    const LevelPatch *patch;
    Format format;
    Level old;
    bool anew;     /* none of the origin's text is kept */
    bool retitled; /* the old title's lines must change */
    bool keeps_notes;
    bool keeps_solutions;
    Level pending; /* the text that has not found its place yet */
} LevelPatcher;

static Buffer *fresh_line(const LevelPatcher *patcher)
{
    patch_end_line(patcher->out);
    return &patcher->out->fresh;
}

/* Changes the squares of a row that differ, and leaves the rest of its line alone. */
static void add_row(const LevelPatcher *patcher, Span line, size_t left, int row, char floor)
{
    const Board *board = patcher->patch->board;
    const uint8_t *meanings = symbol_meanings(patcher->format);
    Buffer *out = &patcher->out->fresh;
    size_t start = out->size;
    buffer_add_span(out, line);
    for (int column = 0; column < board->width && !out->failed; column++) {
        Square square = row * board->width + column;
        char symbol = cell_symbol(patcher->format, board->cells[square], square == board->player);
        size_t at = start + left + (size_t)column;
        uint8_t had = at < out->size ? meanings[(uint8_t)out->data[at]] : 0;
        if (!((had ^ meanings[(uint8_t)symbol]) & SYMBOL_SOLID))
            continue;
        buffer_add_repeated(out, floor, at < out->size ? 0 : at + 1 - out->size);
        if (!out->failed)
            out->data[at] = (char)(symbol == ' ' ? floor : symbol);
    }
    buffer_add_text(out, span_trim(span_skip(buffer_span(out), start)).size ? "\n" : "-\n");
}

/* For a board of the origin's size, whose lines are `old`. */
static void patch_rows(const LevelPatcher *patcher, Span old, char floor)
{
    const DocumentLevel *origin = patcher->patch->origin;
    for (int row = -(int)origin->top; old.size > 0;) {
        Span line = span_split(&old, '\n');
        if (span_trim(line).size == 0 || span_starts_with(line, UNFINISHED_BOARD))
            continue;
        bool dashed = line.size > 1 && memchr(line.data, '-', line.size);
        if (row >= 0 && row < origin->board.height)
            add_row(patcher, line, origin->left, row, (char)(dashed ? '-' : floor));
        else
            buffer_printf(&patcher->out->fresh, "%.*s\n", (int)line.size, line.data);
        row++;
    }
}

static void add_board(const LevelPatcher *patcher, Span old)
{
    const LevelPatch *patch = patcher->patch;
    const DocumentLevel *origin = patch->origin;
    const Board *board = patch->board;
    Buffer *out = fresh_line(patcher);
    char floor = patcher->format != FORMAT_STAGE && memmem(old.data, old.size, "#-", 2) ? '-' : ' ';
    bool pieces = board->player != NO_SQUARE || board_count(board, SYMBOL_PIECE) > 0;
    if (!patch->valid && (patch->marked || !pieces))
        buffer_add_text(out, UNFINISHED_BOARD "\n");
    if (origin && origin->patchable && origin->board.width == board->width &&
        origin->board.height == board->height)
        patch_rows(patcher, old, floor);
    else
        for (int row = 0; row < board->height; row++)
            add_row(patcher, span_of(NULL), 0, row, floor);
}

/* A title goes where the file has its other titles. The reader learns that from the first and the
 * last level, so a level with no title gets UNTITLED. */
static void add_title_over(LevelPatcher *patcher)
{
    const TextFile *file = &patcher->out->conventions;
    Span *title = &patcher->pending.title;
    bool stage = patcher->format == FORMAT_STAGE;
    bool keyed = file->titles_lead && !stage && !patcher->patch->spelt_out;
    if (patcher->anew && title->size == 0 &&
        (keyed || file->names_follow || patcher->patch->spelt_out))
        *title = span_of(UNTITLED);
    if (file->names_follow)
        return;
    if (patcher->anew && !keyed &&
        text_add_heading(fresh_line(patcher), patcher->format, patcher->patch->number, *title))
        title->size = 0;
    if (title->size > 0 && (stage || file->titles_lead)) {
        text_add_key(fresh_line(patcher), "Title: ", *title);
        title->size = 0;
    }
}

static void add_name_under(LevelPatcher *patcher)
{
    if (!patcher->anew || !patcher->out->conventions.names_follow)
        return;
    if (patcher->patch->spelt_out) {
        buffer_printf(fresh_line(patcher), "; %zu\n", patcher->patch->number);
    } else {
        text_add_key(fresh_line(patcher), "; ", patcher->pending.title);
        patcher->pending.title.size = 0;
    }
}

static void add_text_under(LevelPatcher *patcher)
{
    Level *pending = &patcher->pending;
    if (pending->title.size + pending->author.size + pending->notes.size == 0)
        return;
    text_add_key(fresh_line(patcher), "Title: ", pending->title);
    text_add_key(fresh_line(patcher), "Author: ", pending->author);
    text_add_notes(fresh_line(patcher), pending->notes);
    pending->title.size = pending->author.size = pending->notes.size = 0;
}

/* Writes the part's line with another value, or nothing if the value is empty. */
static void replace_value(const LevelPatcher *patcher, const LevelPart *part, Span value)
{
    Span after = {part->value.data + part->value.size,
                  strcspn(part->value.data + part->value.size, "\n")};
    if (value.size == 0)
        return;
    Buffer *out = fresh_line(patcher);
    buffer_add(out, part->text.data, (size_t)(part->value.data - part->text.data));
    buffer_add_span(out, value);
    buffer_add_span(out, after);
    buffer_add_char(out, '\n');
}

/* A heading such as "; 3" stays when the level gets a name. */
static bool holds_title(const LevelPatcher *patcher, const LevelPart *part)
{
    Span title = patcher->patch->level.title;
    Span old = patcher->old.title.size ? patcher->old.title : span_of(UNTITLED);
    if (part->role != PART_TITLE || !patcher->retitled)
        return false;
    bool keyed = memchr(part->text.data, ':', (size_t)(part->value.data - part->text.data));
    return span_same(part->value, old) &&
           (keyed || !is_bare_number(old) || title.size == 0 || is_bare_number(title));
}

static bool is_kept(const LevelPatcher *patcher, const LevelPart *part)
{
    switch (part->role) {
    case PART_TITLE: /* one that lost to another was read as a note */
        return !patcher->anew && (patcher->keeps_notes || is_bare_number(part->value) ||
                                  span_same(part->value, patcher->old.title));
    case PART_AUTHOR:
        return !patcher->anew && span_same(patcher->old.author, patcher->patch->level.author);
    case PART_NOTE:
        return patcher->keeps_notes;
    case PART_PAR:
        return !patcher->patch->redrawn;
    case PART_SOLUTION:
    case PART_SNAPSHOT:
        return patcher->keeps_solutions;
    default:
        return true;
    }
}

static void patch_part(LevelPatcher *patcher, const LevelPart *part)
{
    const LevelPatch *patch = patcher->patch;
    if (part->role == PART_BOARD) {
        add_title_over(patcher);
        bool unmarked = patch->spelt_out && !patch->valid && !patch->redrawn &&
                        !span_starts_with(part->text, UNFINISHED_BOARD);
        buffer_add_text(&patcher->out->fresh, unmarked ? UNFINISHED_BOARD "\n" : "");
        if (patch->redrawn)
            add_board(patcher, part->text);
        else
            patch_copy(patcher->out, part->raw);
        add_name_under(patcher);
    } else if (!patcher->anew && holds_title(patcher, part)) {
        replace_value(patcher, part, patch->level.title);
    } else if (is_kept(patcher, part)) {
        patch_copy(patcher->out, part->raw);
    } else if (!patcher->anew && part->role == PART_AUTHOR && part->value.size > 0) {
        replace_value(patcher, part, patcher->pending.author);
        patcher->pending.author.size = 0;
    }
}

/* If `wanted` starts with all the solutions and snapshots of `had`, takes those off it. */
static bool skip_solutions(Span *wanted, Span had)
{
    Span rest = *wanted;
    for (Solution old, next; level_next_moves(&had, &old);)
        if (!level_next_moves(&rest, &next) || !span_same(old.moves, next.moves) ||
            !span_same(old.label, next.label))
            return false;
    *wanted = rest;
    return true;
}

/* Notes and solutions that only grow keep their lines. */
static void find_changes(LevelPatcher *patcher, const LevelPart *parts, size_t count)
{
    const Level *old = &patcher->old;
    Level *pending = &patcher->pending;
    size_t size = old->notes.size;
    if (patcher->anew)
        return;
    patcher->retitled = !span_same(old->title, pending->title);
    for (size_t i = 0; i < count; i++)
        if (!patcher->retitled || holds_title(patcher, &parts[i]))
            pending->title.size = 0;
    if (span_same(old->author, pending->author))
        pending->author.size = 0;
    patcher->keeps_notes =
        pending->notes.size >= size && span_same(old->notes, (Span){pending->notes.data, size}) &&
        (size == 0 || pending->notes.size == size || pending->notes.data[size] == '\n');
    if (patcher->keeps_notes && size > 0)
        pending->notes = span_skip(pending->notes, size + 1);
    patcher->keeps_solutions = skip_solutions(&pending->solutions, old->solutions);
}

void patch_level(PatchOutput *out, const LevelPatch *patch)
{
    const DocumentLevel *origin = patch->origin;
    const LevelPart only_board = {PART_BOARD, .text = {"", 0}};
    const LevelPart *parts = origin ? out->document->parts.items + origin->first_part : &only_board;
    size_t count = origin ? origin->end_part - origin->first_part : 1;
    LevelPatcher patcher = {.out = out,
                            .patch = patch,
                            .format = out->document->format,
                            .anew = !origin || patch->spelt_out,
                            .pending = patch->level};
    if (origin)
        patcher.old = builder_level(&origin->builder);
    find_changes(&patcher, parts, count);
    bool under = false;
    for (const LevelPart *part = parts; part < parts + count; part++) {
        const char *done = part > parts ? part[-1].raw.data + part[-1].raw.size : NULL;
        Span between = done ? (Span){done, (size_t)(part->raw.data - done)} : span_of(NULL);
        if (under && (part->role == PART_SOLUTION || part->role == PART_SNAPSHOT))
            add_text_under(&patcher);
        /* The blank lines over what is dropped go with it, or they would pile up. */
        if (is_kept(&patcher, part) || part->role == PART_TITLE ||
            memchr(between.data, ':', between.size))
            patch_copy(out, between);
        patch_part(&patcher, part);
        under = under || part->role == PART_BOARD;
    }
    add_text_under(&patcher);
    for (Solution solution; level_next_moves(&patcher.pending.solutions, &solution);)
        if (patch->valid || solution.snapshot)
            text_add_solution(fresh_line(&patcher), patcher.format, solution);
}
