/* The file is put together from its old bytes and from patches, and then read back. In the text
 * formats a change can alter how a level or its neighbour is read. If it does, the file is put
 * together again in a more explicit form. Round by round, unfinished boards are marked, then
 * misread edited levels are written out in full, then all misread levels, and at last all levels,
 * ignoring the file's conventions. */
#include "formats/rewrite.h"

#include "formats/document_parts.h"
#include "formats/slc/slc.h"
#include "formats/text/write_text.h"
#include "levels/level_codec.h"
#include "levels/validate.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ROUND_PLAIN, ROUND_MARKED, ROUND_EDITED, ROUND_ANY, ROUND_ALL = ROUND_ANY + 2, ROUND_COUNT };

typedef struct PlannedLevel {
    LevelPatch patch;
    bool edited;
    LevelBuilder builder; /* with `board`, holds what the patch changes */
    Board board;
} PlannedLevel;

typedef struct Rewriter {
    const Document *document;
    PlannedLevel *levels;
    size_t count;
    bool *placed; /* for each of the document's levels, whether the new file has it */
    const LevelToWrite *to_write;
} Rewriter;

static bool has_solution(Span solutions, Span moves)
{
    for (Solution solution; level_next_solution(&solutions, &solution);)
        if (span_same(solution.moves, moves))
            return true;
    return false;
}

static void plan_text(PlannedLevel *planned, const Level *level)
{
    Span rest = level->solutions;
    builder_take_text(&planned->builder, level);
    for (Solution solution; level_next_moves(&rest, &solution);)
        builder_add_solution(&planned->builder, solution);
    if (level->solution.size > 0 && !has_solution(level->solutions, level->solution))
        builder_add_solution(&planned->builder, (Solution){.moves = level->solution});
    Level old = planned->patch.level;
    Level now = planned->patch.level = builder_level(&planned->builder);
    planned->edited |= !span_same(old.title, now.title) || !span_same(old.author, now.author) ||
                       !span_same(old.notes, now.notes) || !span_same(old.solutions, now.solutions);
}

static bool plan(PlannedLevel *planned, const Document *document, const LevelToWrite *to_write)
{
    const DocumentLevel *origin =
        to_write->origin == NEW_LEVEL ? NULL : &document->levels[to_write->origin];
    LevelPatch *patch = &planned->patch;
    patch->origin = origin;
    patch->level = builder_level(origin ? &origin->builder : &planned->builder);
    patch->board = origin ? &origin->board : &planned->board;
    patch->valid = origin && origin->fault.size == 0;
    patch->redrawn = !origin;
    planned->board.player = NO_SQUARE;
    if (to_write->board) {
        const Board *board = &planned->board;
        if (!board_cut(&planned->board, to_write->board))
            return false;
        patch->redrawn |= !board_equal(patch->board, board) ||
                          (origin && origin->flawed && board_size(board) > 0);
        patch->board = board;
        patch->valid = board->player != NO_SQUARE && board_validate(board, &(Error){0});
    }
    planned->edited = patch->redrawn;
    if (to_write->level)
        plan_text(planned, to_write->level);
    return !builder_failed(&planned->builder);
}

static Span raw_between(const char *start, const char *end)
{
    return (Span){start, (size_t)(end - start)};
}

/* What stands between a level and the one before it; or after the last, for `count`. */
static Span gap_before(const Document *document, size_t index)
{
    const char *body = document->raw.data + document->body_start;
    Span before = index > 0 ? document_level_bytes(document, index - 1) : (Span){body, 0};
    return raw_between(before.data + before.size, index < document->count
                                                      ? document_level_bytes(document, index).data
                                                      : document->raw.data + document->raw.size);
}

static bool has_comment(Span gap)
{
    for (size_t i = 0; i < gap.size; i++)
        if (!strchr(" \t\r\n=-", gap.data[i]))
            return true;
    return false;
}

/* A comment between levels moves with the level after it, and stays if that level is deleted. */
static void add_orphaned_comments(const Rewriter *rewriter, PatchOutput *out, size_t from)
{
    for (size_t i = from; i < rewriter->document->count && !rewriter->placed[i]; i++)
        if (has_comment(gap_before(rewriter->document, i)))
            patch_copy(out, gap_before(rewriter->document, i));
}

static void add_gap(const Rewriter *rewriter, PatchOutput *out, size_t index)
{
    const Document *document = rewriter->document;
    const DocumentLevel *origin = rewriter->levels[index].patch.origin;
    size_t own = origin ? (size_t)(origin - document->levels) : 0;
    bool xml = document->format == FORMAT_SLC;
    bool follows = own > 0 && index > 0 && rewriter->levels[index - 1].patch.origin == origin - 1;
    Span usual = document->count > 1 ? gap_before(document, 1) : span_of(NULL);
    if (!xml && (index > 0 || document->count == 0))
        patch_end_line(out);
    if (follows || (own > 0 && has_comment(gap_before(document, own))))
        patch_copy(out, gap_before(document, own));
    else if (index > 0 && usual.size > 0 && !has_comment(usual))
        patch_copy(out, usual);
    else if (index > 0)
        buffer_add_text(&out->fresh, xml ? "\n    " : text_separator(document->format));
    else if (document->count == 0 && document->text.size > 0)
        buffer_add_text(&out->fresh, xml ? "  " : "\n");
}

/* A character that the file's encoding may lack is written as a character reference. */
static void add_xml(PatchOutput *out, Span xml)
{
    const Decoding *decoding = &out->document->decoding;
    bool unicode = out->document->wide ||
                   (!decoding->used &&
                    (!decoding->declared[0] || strcasecmp(decoding->declared, "UTF-8") == 0));
    for (const char *start = xml.data; xml.size > 0; start = xml.data) {
        uint32_t character = utf8_next(&xml);
        if (unicode || character <= INT8_MAX ||
            (decoding->unreadable && utf8_is_raw_byte(character)))
            buffer_add_span(&out->fresh, raw_between(start, xml.data));
        else
            buffer_printf(&out->fresh, "&#%" PRIu32 ";", character);
    }
}

static bool only_gains_solutions(const LevelPatch *patch)
{
    if (!patch->origin || patch->redrawn || patch->spelt_out || !patch->valid)
        return false;
    Level old = builder_level(&patch->origin->builder);
    const Level *now = &patch->level;
    return span_same(old.title, now->title) && span_same(old.author, now->author) &&
           span_same(old.notes, now->notes) && now->solutions.size > old.solutions.size &&
           span_same(old.solutions, (Span){now->solutions.data, old.solutions.size});
}

/* The new solutions go before the end tag of the `old` element. */
static void extend_element(PatchOutput *out, const LevelPatch *patch, Span old)
{
    const char *end_tag = old.data + old.size - 1;
    while (end_tag > old.data && *end_tag != '<')
        end_tag--;
    Span content = span_trim(raw_between(old.data, end_tag));
    Buffer more = {0};
    buffer_add_char(&more, '\n');
    slc_add_solutions(&more,
                      span_skip(patch->level.solutions, patch->origin->builder.solutions.size));
    patch_copy(out, content);
    add_xml(out, (Span){more.data, more.failed ? 0 : more.size - 1});
    out->fresh.failed |= more.failed;
    patch_copy(out, raw_between(content.data + content.size, old.data + old.size));
    buffer_free(&more);
}

/* The element is written anew, with the comments of the `old` one at its end. */
static void replace_element(PatchOutput *out, const LevelPatch *patch, Span old)
{
    Level level = patch->level;
    level.solutions.size *= patch->valid;
    Buffer element = {0};
    slc_add_level(&element, &level, patch->board);
    Span xml = span_trim(buffer_span(&element));
    xml.size -= element.failed ? xml.size : strlen("</Level>");
    add_xml(out, xml);
    for (const char *start, *end; (start = memmem(old.data, old.size, "<!--", 4)) &&
                                  (end = strstr(start + 4, "-->")) && end < old.data + old.size;) {
        patch_copy(out, raw_between(start, end + 3));
        old = span_skip(old, (size_t)(end - old.data));
    }
    buffer_add_text(&out->fresh, "</Level>");
    out->fresh.failed |= element.failed;
    buffer_free(&element);
}

static const char *newline_of(const Document *document)
{
    const char *end = document->raw.data + strcspn(document->raw.data, "\r\n");
    if (end[0] != '\r')
        return "\n";
    return end[1] == '\n' ? "\r\n" : (end[1] == '\r' && end[2] == '\n' ? "\r\r\n" : "\r");
}

static void add_levels(const Rewriter *rewriter, PatchOutput *out)
{
    const Document *document = rewriter->document;
    add_orphaned_comments(rewriter, out, 0);
    for (size_t i = 0; i < rewriter->count; i++) {
        const PlannedLevel *planned = &rewriter->levels[i];
        const DocumentLevel *origin = planned->patch.origin;
        add_gap(rewriter, out, i);
        size_t start = out->bytes->size;
        Span old = origin ? document_level_bytes(document, (size_t)(origin - document->levels))
                          : span_of(NULL);
        if (!planned->edited && !planned->patch.spelt_out)
            patch_copy(out, old);
        else if (document->format != FORMAT_SLC)
            patch_level(out, &planned->patch);
        else if (only_gains_solutions(&planned->patch))
            extend_element(out, &planned->patch, old);
        else
            replace_element(out, &planned->patch, old);
        patch_copy(out, span_of(NULL));
        if (rewriter->to_write[i].set_aside)
            set_aside_write(out, start, buffer_span(rewriter->to_write[i].set_aside));
        if (origin)
            add_orphaned_comments(rewriter, out, (size_t)(origin - document->levels) + 1);
    }
    if (document->format == FORMAT_SLC && document->count == 0 && rewriter->count > 0)
        buffer_add_text(&out->fresh, "\n  ");
}

static bool put_together(const Rewriter *rewriter, int round, Buffer *file, Error *error)
{
    const Document *document = rewriter->document;
    Span raw = buffer_span(&document->raw);
    Buffer narrow = {0};
    PatchOutput out = {document, &narrow, .conventions = document->conventions};
    snprintf(out.newline, sizeof out.newline, "%s%s", newline_of(document),
             out.conventions.double_spaced ? newline_of(document) : "");
    if (round == ROUND_ALL)
        out.conventions.names_follow = out.conventions.titles_lead = false;
    patch_copy(&out, (Span){raw.data, document->body_start});
    add_levels(rewriter, &out);
    patch_copy(&out, gap_before(document, document->count));
    /* A file whose last line is not ended stays so. */
    while (document->count > 0 && !strchr("\r\n", raw.data[raw.size - 1]) && narrow.size > 0 &&
           strchr("\r\n", narrow.data[narrow.size - 1]))
        buffer_set_size(&narrow, narrow.size - 1);
    Span text = span_skip(buffer_span(&narrow), document->wide ? sizeof UTF8_MARK - 1 : 0);
    bool encoded = encoding_add(file, text, document->wide) && !out.unencodable;
    bool whole = !narrow.failed && !file->failed;
    buffer_free(&narrow);
    buffer_free(&out.fresh);
    if (!whole)
        return error_set(error, MSG_NO_MEMORY);
    return encoded || (document_check_readable(document, error) &&
                       error_set(error, MSG_UNENCODABLE,
                                 document->wide ? document->wide : document->decoding.used));
}

/* Moves that stay under a redrawn board may turn from a solution into notes, or the other way. */
static bool reads_back_right(const LevelPatch *patch, const DocumentLevel *read)
{
    Level wanted = patch->level;
    Level level = builder_level(&read->builder);
    Span old_notes = patch->origin ? buffer_span(&patch->origin->builder.notes) : span_of(NULL);
    bool notes = span_same(wanted.notes, level.notes);
    if (patch->redrawn && patch->origin)
        notes = notes || span_same(wanted.notes, old_notes) ||
                (level.notes.size > wanted.notes.size &&
                 span_same(wanted.notes, (Span){level.notes.data, wanted.notes.size}));
    for (Solution solution; patch->valid && level_next_solution(&wanted.solutions, &solution);)
        if (!has_solution(level.solutions, solution.moves))
            return false;
    return notes && span_same(wanted.title, level.title) &&
           span_same(wanted.author, level.author) && board_equal(patch->board, &read->board);
}

/* Returns whether all is as planned, and otherwise plans the next round. */
static bool review(const Rewriter *rewriter, const Document *read, int next_round)
{
    bool right = read->count == rewriter->count;
    for (size_t i = 0; i < rewriter->count; i++) {
        PlannedLevel *planned = &rewriter->levels[i];
        bool wrong =
            read->count != rewriter->count || !reads_back_right(&planned->patch, &read->levels[i]);
        planned->patch.marked = true;
        planned->patch.spelt_out |=
            next_round == ROUND_ALL ||
            (wrong && next_round >= (planned->edited ? ROUND_EDITED : ROUND_ANY));
        right = right && !wrong;
    }
    return right;
}

static bool write_rounds(const Rewriter *rewriter, Buffer *out, Error *error)
{
    const Document *document = rewriter->document;
    ReadOptions options = {.name = buffer_text(&document->name), .encoding = document->given.data};
    size_t start = out->size;
    for (int round = ROUND_PLAIN; round < ROUND_COUNT; round++) {
        Document *read = put_together(rewriter, round, out, error)
                             ? document_open(span_skip(buffer_span(out), start), &options, error)
                             : NULL;
        bool failed = !read;
        bool right = read && review(rewriter, read, round + 1);
        document_free(read);
        if (right)
            return true;
        buffer_set_size(out, start);
        if (failed)
            return false;
    }
    return error_set(error, MSG_NOT_READ_BACK);
}

bool document_rewrite(const Document *document, const LevelToWrite *to_write, size_t count,
                      Buffer *out, Error *error)
{
    Rewriter rewriter = {document, calloc(count + 1, sizeof(PlannedLevel)), count,
                         calloc(document->count + 1, sizeof(bool)), to_write};
    bool planned = rewriter.levels && rewriter.placed;
    for (size_t i = 0; i < count && planned; i++) {
        rewriter.levels[i].patch.number = i + 1;
        planned = plan(&rewriter.levels[i], document, &to_write[i]);
        if (to_write[i].origin != NEW_LEVEL)
            rewriter.placed[to_write[i].origin] = true;
    }
    bool written = planned ? write_rounds(&rewriter, out, error) : error_set(error, MSG_NO_MEMORY);
    for (size_t i = 0; i < count && rewriter.levels; i++) {
        builder_free(&rewriter.levels[i].builder);
        board_free(&rewriter.levels[i].board);
    }
    free(rewriter.levels);
    free(rewriter.placed);
    return written;
}
