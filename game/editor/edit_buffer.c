#include "editor/edit_buffer.h"

#include "base/array.h"
#include "editor/set_aside.h"

#include <stdlib.h>
#include <string.h>

typedef struct LevelVersion {
    Drawing drawing;
    Level level;
} LevelVersion;

struct Leaf {
    size_t origin;         /* in the document, or NEW_LEVEL */
    LevelVersion *version; /* NULL if it is as the document has it */
};

typedef enum AmendmentKind { AMEND_SWAP, AMEND_INSERT, AMEND_REMOVE, AMEND_MOVE } AmendmentKind;

/* Applying one turns it into its opposite, so undo and redo are the same. */
struct Amendment {
    AmendmentKind kind;
    size_t index;
    size_t to; /* of a move */
    Leaf held; /* the one that is out of the list */
};

struct KeptText {
    KeptText *next;
    Buffer text;
};

static void leaf_free(Leaf *leaf)
{
    if (leaf->version)
        drawing_free(&leaf->version->drawing);
    free(leaf->version);
    leaf->version = NULL;
}

static bool leaf_init(Leaf *leaf, size_t origin, const Drawing *drawing, const Level *level)
{
    *leaf = (Leaf){origin, malloc(sizeof *leaf->version)};
    if (!leaf->version)
        return false;
    *leaf->version = (LevelVersion){drawing_copy(drawing), *level};
    if (leaf->version->drawing.fault)
        leaf_free(leaf);
    return leaf->version != NULL;
}

static void forget_redo(EditBuffer *edits)
{
    while (edits->amendment_count > edits->done)
        leaf_free(&edits->amendments[--edits->amendment_count].held);
    if (edits->written > edits->done)
        edits->written = SIZE_MAX;
}

void edit_buffer_clear(EditBuffer *edits)
{
    while (edits->count > 0)
        leaf_free(&edits->leaves[--edits->count]);
}

void edit_buffer_free(EditBuffer *edits)
{
    edits->done = 0;
    forget_redo(edits);
    edit_buffer_clear(edits);
    for (KeptText *kept = edits->texts, *next; kept; kept = next) {
        next = kept->next;
        buffer_free(&kept->text);
        free(kept);
    }
    free(edits->amendments);
    free(edits->leaves);
    free(edits->solutions);
    document_free(edits->document);
    buffer_free(&edits->original);
    *edits = (EditBuffer){0};
}

static bool make_room(EditBuffer *edits, size_t count)
{
    Leaf *leaves = array_reserve(edits->leaves, &edits->capacity, count, sizeof *leaves);
    edits->leaves = leaves ? leaves : edits->leaves;
    return leaves != NULL;
}

bool edit_buffer_append(EditBuffer *edits, size_t origin, const Drawing *drawing,
                        const Level *level)
{
    Leaf leaf = {origin, NULL};
    if (!make_room(edits, edits->count + 1) ||
        (drawing && !leaf_init(&leaf, origin, drawing, level)))
        return false;
    edits->leaves[edits->count++] = leaf;
    return true;
}

static bool take_set_aside(EditBuffer *edits, size_t origin)
{
    Buffer aside = {0};
    Buffer all = {0};
    set_aside_read(edits->document, origin, &aside);
    bool taken = !aside.failed;
    if (taken && aside.size > 0) {
        buffer_add_span(&all, document_level(edits->document, origin).solutions);
        buffer_add_span(&all, buffer_span(&aside));
        taken = edit_buffer_keep(edits, &all, &edits->solutions[origin]);
    }
    buffer_free(&aside);
    return taken;
}

bool edit_buffer_open(EditBuffer *edits, Span bytes, const ReadOptions *options, Error *error)
{
    *edits = (EditBuffer){.document = document_open(bytes, options, error)};
    if (!edits->document)
        return false;
    size_t count = document_count(edits->document);
    buffer_add_span(&edits->original, bytes);
    edits->solutions = calloc(count + 1, sizeof *edits->solutions);
    bool ready = edits->solutions && !edits->original.failed;
    for (size_t i = 0; ready && i < count; i++)
        ready = take_set_aside(edits, i) && edit_buffer_append(edits, i, NULL, NULL);
    if (ready && count == 0)
        ready = edit_buffer_append(edits, NEW_LEVEL, &(Drawing){0}, &(Level){0});
    if (!ready)
        edit_buffer_free(edits);
    return ready || error_set(error, MSG_NO_MEMORY);
}

Level edit_buffer_level(const EditBuffer *edits, size_t index)
{
    Leaf leaf = edits->leaves[index];
    if (leaf.version)
        return leaf.version->level;
    Level level = document_level(edits->document, leaf.origin);
    if (edits->solutions[leaf.origin].size > 0)
        level.solutions = edits->solutions[leaf.origin];
    return level;
}

size_t edit_buffer_origin(const EditBuffer *edits, size_t index)
{
    return edits->leaves[index].origin;
}

bool edit_buffer_is_edited(const EditBuffer *edits, size_t index)
{
    return edits->leaves[index].version != NULL;
}

Drawing edit_buffer_drawing(const EditBuffer *edits, size_t index)
{
    Leaf leaf = edits->leaves[index];
    return leaf.version ? drawing_copy(&leaf.version->drawing)
                        : drawing_of_board(document_board(edits->document, leaf.origin));
}

const char *edit_buffer_fault(const EditBuffer *edits, size_t index)
{
    Leaf leaf = edits->leaves[index];
    return leaf.version ? "" : document_fault(edits->document, leaf.origin);
}

bool edit_buffer_keep(EditBuffer *edits, Buffer *text, Span *kept)
{
    KeptText *node = text->failed ? NULL : malloc(sizeof *node);
    if (!node) {
        buffer_free(text);
        return false;
    }
    *node = (KeptText){edits->texts, *text};
    edits->texts = node;
    *text = (Buffer){0};
    *kept = buffer_span(&node->text);
    return true;
}

static Leaf take_out(EditBuffer *edits, size_t index)
{
    Leaf *place = edits->leaves + index;
    Leaf leaf = *place;
    memmove(place, place + 1, (--edits->count - index) * sizeof leaf);
    return leaf;
}

static void put_in(EditBuffer *edits, size_t index, Leaf leaf)
{
    Leaf *place = edits->leaves + index;
    memmove(place + 1, place, (edits->count++ - index) * sizeof leaf);
    *place = leaf;
}

static void apply(EditBuffer *edits, Amendment *amendment)
{
    Amendment was = *amendment;
    switch (was.kind) {
    case AMEND_SWAP:
        amendment->held = edits->leaves[was.index];
        edits->leaves[was.index] = was.held;
        break;
    case AMEND_INSERT:
        put_in(edits, was.index, was.held);
        *amendment = (Amendment){.kind = AMEND_REMOVE, .index = was.index};
        break;
    case AMEND_REMOVE:
        *amendment = (Amendment){AMEND_INSERT, was.index, 0, take_out(edits, was.index)};
        break;
    case AMEND_MOVE:
        put_in(edits, was.to, take_out(edits, was.index));
        *amendment = (Amendment){.kind = AMEND_MOVE, .index = was.to, .to = was.index};
        break;
    }
    edits->current = amendment->index - (amendment->index == edits->count);
}

/* Takes the amendment's leaf over, whatever the outcome. */
static bool amend(EditBuffer *edits, Amendment amendment)
{
    Amendment *amendments = array_reserve(edits->amendments, &edits->amendment_capacity,
                                          edits->done + 1, sizeof amendment);
    edits->amendments = amendments ? amendments : edits->amendments;
    if (!amendments || !make_room(edits, edits->count + 1)) {
        leaf_free(&amendment.held);
        return false;
    }
    forget_redo(edits);
    amendments[edits->amendment_count++] = amendment;
    return edit_buffer_redo(edits);
}

static bool can_join(const EditBuffer *edits)
{
    size_t done = edits->done;
    return done > 0 && done == edits->amendment_count && done != edits->written &&
           edits->amendments[done - 1].kind == AMEND_SWAP &&
           edits->amendments[done - 1].index == edits->current;
}

bool edit_buffer_change(EditBuffer *edits, const Drawing *drawing, const Level *level, bool join)
{
    Leaf *place = &edits->leaves[edits->current];
    Leaf leaf;
    if (!leaf_init(&leaf, place->origin, drawing, level))
        return false;
    if (!join || !can_join(edits))
        return amend(edits, (Amendment){AMEND_SWAP, edits->current, 0, leaf});
    leaf_free(place);
    *place = leaf;
    return true;
}

bool edit_buffer_add(EditBuffer *edits, const Drawing *drawing, const Level *level)
{
    Leaf leaf;
    return leaf_init(&leaf, NEW_LEVEL, drawing, level) &&
           amend(edits, (Amendment){AMEND_INSERT, edits->current + 1, 0, leaf});
}

bool edit_buffer_remove(EditBuffer *edits)
{
    Leaf blank;
    if (edits->count > 1)
        return amend(edits, (Amendment){.kind = AMEND_REMOVE, .index = edits->current});
    return leaf_init(&blank, NEW_LEVEL, &(Drawing){0}, &(Level){0}) &&
           amend(edits, (Amendment){AMEND_SWAP, 0, 0, blank});
}

bool edit_buffer_move(EditBuffer *edits, size_t to)
{
    return amend(edits, (Amendment){.kind = AMEND_MOVE, .index = edits->current, .to = to});
}

bool edit_buffer_undo(EditBuffer *edits)
{
    if (edits->done == 0)
        return false;
    apply(edits, &edits->amendments[--edits->done]);
    return true;
}

bool edit_buffer_redo(EditBuffer *edits)
{
    if (edits->done == edits->amendment_count)
        return false;
    apply(edits, &edits->amendments[edits->done++]);
    return true;
}

void edit_buffer_retract(EditBuffer *edits)
{
    edit_buffer_undo(edits);
    forget_redo(edits);
}
