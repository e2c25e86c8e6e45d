#include "app/modes/editor/manuscript.h"

#include "app/modes/editor/set_aside.h"
#include "base/array.h"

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

static void forget_redo(Manuscript *manuscript)
{
    while (manuscript->amendment_count > manuscript->done)
        leaf_free(&manuscript->amendments[--manuscript->amendment_count].held);
    if (manuscript->written > manuscript->done)
        manuscript->written = SIZE_MAX;
}

void manuscript_clear(Manuscript *manuscript)
{
    while (manuscript->count > 0)
        leaf_free(&manuscript->leaves[--manuscript->count]);
}

void manuscript_free(Manuscript *manuscript)
{
    manuscript->done = 0;
    forget_redo(manuscript);
    manuscript_clear(manuscript);
    for (KeptText *kept = manuscript->texts, *next; kept; kept = next) {
        next = kept->next;
        buffer_free(&kept->text);
        free(kept);
    }
    free(manuscript->amendments);
    free(manuscript->leaves);
    free(manuscript->solutions);
    document_free(manuscript->document);
    buffer_free(&manuscript->original);
    *manuscript = (Manuscript){0};
}

static bool make_room(Manuscript *manuscript, size_t count)
{
    Leaf *leaves = array_reserve(manuscript->leaves, &manuscript->capacity, count, sizeof *leaves);
    manuscript->leaves = leaves ? leaves : manuscript->leaves;
    return leaves != NULL;
}

bool manuscript_append(Manuscript *manuscript, size_t origin, const Drawing *drawing,
                       const Level *level)
{
    Leaf leaf = {origin, NULL};
    if (!make_room(manuscript, manuscript->count + 1) ||
        (drawing && !leaf_init(&leaf, origin, drawing, level)))
        return false;
    manuscript->leaves[manuscript->count++] = leaf;
    return true;
}

static bool take_set_aside(Manuscript *manuscript, size_t origin)
{
    Buffer aside = {0};
    Buffer all = {0};
    set_aside_read(manuscript->document, origin, &aside);
    bool taken = !aside.failed;
    if (taken && aside.size > 0) {
        buffer_add_span(&all, document_level(manuscript->document, origin).solutions);
        buffer_add_span(&all, buffer_span(&aside));
        taken = manuscript_keep(manuscript, &all, &manuscript->solutions[origin]);
    }
    buffer_free(&aside);
    return taken;
}

bool manuscript_open(Manuscript *manuscript, Span bytes, const ReadOptions *options, Error *error)
{
    *manuscript = (Manuscript){.document = document_open(bytes, options, error)};
    if (!manuscript->document)
        return false;
    size_t count = document_count(manuscript->document);
    buffer_add_span(&manuscript->original, bytes);
    manuscript->solutions = calloc(count + 1, sizeof *manuscript->solutions);
    bool ready = manuscript->solutions && !manuscript->original.failed;
    for (size_t i = 0; ready && i < count; i++)
        ready = take_set_aside(manuscript, i) && manuscript_append(manuscript, i, NULL, NULL);
    if (ready && count == 0)
        ready = manuscript_append(manuscript, NEW_LEVEL, &(Drawing){0}, &(Level){0});
    if (!ready)
        manuscript_free(manuscript);
    return ready || error_set(error, MSG_NO_MEMORY);
}

Level manuscript_level(const Manuscript *manuscript, size_t index)
{
    Leaf leaf = manuscript->leaves[index];
    if (leaf.version)
        return leaf.version->level;
    Level level = document_level(manuscript->document, leaf.origin);
    if (manuscript->solutions[leaf.origin].size > 0)
        level.solutions = manuscript->solutions[leaf.origin];
    return level;
}

size_t manuscript_origin(const Manuscript *manuscript, size_t index)
{
    return manuscript->leaves[index].origin;
}

bool manuscript_is_edited(const Manuscript *manuscript, size_t index)
{
    return manuscript->leaves[index].version != NULL;
}

Drawing manuscript_drawing(const Manuscript *manuscript, size_t index)
{
    Leaf leaf = manuscript->leaves[index];
    return leaf.version ? drawing_copy(&leaf.version->drawing)
                        : drawing_of_board(document_board(manuscript->document, leaf.origin));
}

const char *manuscript_fault(const Manuscript *manuscript, size_t index)
{
    Leaf leaf = manuscript->leaves[index];
    return leaf.version ? "" : document_fault(manuscript->document, leaf.origin);
}

bool manuscript_keep(Manuscript *manuscript, Buffer *text, Span *kept)
{
    KeptText *node = text->failed ? NULL : malloc(sizeof *node);
    if (!node) {
        buffer_free(text);
        return false;
    }
    *node = (KeptText){manuscript->texts, *text};
    manuscript->texts = node;
    *text = (Buffer){0};
    *kept = buffer_span(&node->text);
    return true;
}

static Leaf take_out(Manuscript *manuscript, size_t index)
{
    Leaf *place = manuscript->leaves + index;
    Leaf leaf = *place;
    memmove(place, place + 1, (--manuscript->count - index) * sizeof leaf);
    return leaf;
}

static void put_in(Manuscript *manuscript, size_t index, Leaf leaf)
{
    Leaf *place = manuscript->leaves + index;
    memmove(place + 1, place, (manuscript->count++ - index) * sizeof leaf);
    *place = leaf;
}

static void apply(Manuscript *manuscript, Amendment *amendment)
{
    Amendment was = *amendment;
    switch (was.kind) {
    case AMEND_SWAP:
        amendment->held = manuscript->leaves[was.index];
        manuscript->leaves[was.index] = was.held;
        break;
    case AMEND_INSERT:
        put_in(manuscript, was.index, was.held);
        *amendment = (Amendment){.kind = AMEND_REMOVE, .index = was.index};
        break;
    case AMEND_REMOVE:
        *amendment = (Amendment){AMEND_INSERT, was.index, 0, take_out(manuscript, was.index)};
        break;
    case AMEND_MOVE:
        put_in(manuscript, was.to, take_out(manuscript, was.index));
        *amendment = (Amendment){.kind = AMEND_MOVE, .index = was.to, .to = was.index};
        break;
    }
    manuscript->current = amendment->index - (amendment->index == manuscript->count);
}

/* Takes the amendment's leaf over, whatever the outcome. */
static bool amend(Manuscript *manuscript, Amendment amendment)
{
    Amendment *amendments = array_reserve(manuscript->amendments, &manuscript->amendment_capacity,
                                          manuscript->done + 1, sizeof amendment);
    manuscript->amendments = amendments ? amendments : manuscript->amendments;
    if (!amendments || !make_room(manuscript, manuscript->count + 1)) {
        leaf_free(&amendment.held);
        return false;
    }
    forget_redo(manuscript);
    amendments[manuscript->amendment_count++] = amendment;
    return manuscript_redo(manuscript);
}

static bool can_join(const Manuscript *manuscript)
{
    size_t done = manuscript->done;
    return done > 0 && done == manuscript->amendment_count && done != manuscript->written &&
           manuscript->amendments[done - 1].kind == AMEND_SWAP &&
           manuscript->amendments[done - 1].index == manuscript->current;
}

bool manuscript_change(Manuscript *manuscript, const Drawing *drawing, const Level *level,
                       bool join)
{
    Leaf *place = &manuscript->leaves[manuscript->current];
    Leaf leaf;
    if (!leaf_init(&leaf, place->origin, drawing, level))
        return false;
    if (!join || !can_join(manuscript))
        return amend(manuscript, (Amendment){AMEND_SWAP, manuscript->current, 0, leaf});
    leaf_free(place);
    *place = leaf;
    return true;
}

bool manuscript_add(Manuscript *manuscript, const Drawing *drawing, const Level *level)
{
    Leaf leaf;
    return leaf_init(&leaf, NEW_LEVEL, drawing, level) &&
           amend(manuscript, (Amendment){AMEND_INSERT, manuscript->current + 1, 0, leaf});
}

bool manuscript_remove(Manuscript *manuscript)
{
    Leaf blank;
    if (manuscript->count > 1)
        return amend(manuscript, (Amendment){.kind = AMEND_REMOVE, .index = manuscript->current});
    return leaf_init(&blank, NEW_LEVEL, &(Drawing){0}, &(Level){0}) &&
           amend(manuscript, (Amendment){AMEND_SWAP, 0, 0, blank});
}

bool manuscript_move(Manuscript *manuscript, size_t to)
{
    return amend(manuscript,
                 (Amendment){.kind = AMEND_MOVE, .index = manuscript->current, .to = to});
}

bool manuscript_undo(Manuscript *manuscript)
{
    if (manuscript->done == 0)
        return false;
    apply(manuscript, &manuscript->amendments[--manuscript->done]);
    return true;
}

bool manuscript_redo(Manuscript *manuscript)
{
    if (manuscript->done == manuscript->amendment_count)
        return false;
    apply(manuscript, &manuscript->amendments[manuscript->done++]);
    return true;
}

void manuscript_retract(Manuscript *manuscript)
{
    manuscript_undo(manuscript);
    forget_redo(manuscript);
}
