#include "editor/edit_buffer.h"

#include "base/array.h"
#include <stdlib.h>
#include <string.h>

typedef struct EditedLevel {
    Drawing drawing;
    Level level;
} EditedLevel;

struct ListedLevel {
    size_t origin;       /* its index in the document, or NEW_LEVEL */
    EditedLevel *edited; /* NULL if it is as the document has it */
};

typedef enum UndoKind { UNDO_SWAP, UNDO_INSERT, UNDO_REMOVE, UNDO_MOVE } UndoKind;

/* Applying a step turns it into its opposite, so one function both undoes and redoes. */
struct UndoStep {
    UndoKind kind;
    size_t index;
    size_t to;        /* of a move */
    ListedLevel held; /* the entry that is not in the list at present */
};

static void entry_free(ListedLevel *entry)
{
    if (entry->edited)
        drawing_free(&entry->edited->drawing);
    free(entry->edited);
    entry->edited = NULL;
}

static bool entry_init(ListedLevel *entry, size_t origin, const Drawing *drawing,
                       const Level *level)
{
    *entry = (ListedLevel){origin, malloc(sizeof *entry->edited)};
    if (!entry->edited)
        return false;
    *entry->edited = (EditedLevel){drawing_copy(drawing), *level};
    if (entry->edited->drawing.fault)
        entry_free(entry);
    return entry->edited != NULL;
}

static void forget_redo(EditBuffer *edits)
{
    while (edits->step_count > edits->done)
        entry_free(&edits->steps[--edits->step_count].held);
    if (edits->written > edits->done)
        edits->written = SIZE_MAX;
}

void edit_buffer_clear(EditBuffer *edits)
{
    while (edits->count > 0)
        entry_free(&edits->entries[--edits->count]);
}

void edit_buffer_free(EditBuffer *edits)
{
    edits->done = 0;
    forget_redo(edits);
    edit_buffer_clear(edits);
    while (edits->text_count > 0)
        buffer_free(&edits->texts[--edits->text_count]);
    free(edits->texts);
    free(edits->steps);
    free(edits->entries);
    free(edits->solutions);
    document_free(edits->document);
    buffer_free(&edits->original);
    *edits = (EditBuffer){0};
}

static bool make_room(EditBuffer *edits, size_t count)
{
    ListedLevel *entries = array_reserve(edits->entries, &edits->capacity, count, sizeof *entries);
    edits->entries = entries ? entries : edits->entries;
    return entries != NULL;
}

bool edit_buffer_append(EditBuffer *edits, size_t origin, const Drawing *drawing,
                        const Level *level)
{
    ListedLevel entry = {origin, NULL};
    if (!make_room(edits, edits->count + 1) ||
        (drawing && !entry_init(&entry, origin, drawing, level)))
        return false;
    edits->entries[edits->count++] = entry;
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
    ListedLevel entry = edits->entries[index];
    if (entry.edited)
        return entry.edited->level;
    Level level = document_level(edits->document, entry.origin);
    if (edits->solutions[entry.origin].size > 0)
        level.solutions = edits->solutions[entry.origin];
    return level;
}

size_t edit_buffer_origin(const EditBuffer *edits, size_t index)
{
    return edits->entries[index].origin;
}

bool edit_buffer_is_edited(const EditBuffer *edits, size_t index)
{
    return edits->entries[index].edited != NULL;
}

Drawing edit_buffer_drawing(const EditBuffer *edits, size_t index)
{
    ListedLevel entry = edits->entries[index];
    return entry.edited ? drawing_copy(&entry.edited->drawing)
                        : drawing_of_board(document_board(edits->document, entry.origin));
}

const char *edit_buffer_fault(const EditBuffer *edits, size_t index)
{
    ListedLevel entry = edits->entries[index];
    return entry.edited ? "" : document_fault(edits->document, entry.origin);
}

bool edit_buffer_keep(EditBuffer *edits, Buffer *text, Span *kept)
{
    Buffer *texts = text->failed ? NULL
                                 : array_reserve(edits->texts, &edits->text_capacity,
                                                 edits->text_count + 1, sizeof *texts);
    if (!texts) {
        buffer_free(text);
        return false;
    }
    edits->texts = texts;
    texts[edits->text_count++] = *text;
    *kept = buffer_span(text);
    *text = (Buffer){0};
    return true;
}

static ListedLevel take_out(EditBuffer *edits, size_t index)
{
    ListedLevel *place = edits->entries + index;
    ListedLevel entry = *place;
    memmove(place, place + 1, (--edits->count - index) * sizeof entry);
    return entry;
}

static void put_in(EditBuffer *edits, size_t index, ListedLevel entry)
{
    ListedLevel *place = edits->entries + index;
    memmove(place + 1, place, (edits->count++ - index) * sizeof entry);
    *place = entry;
}

static void apply(EditBuffer *edits, UndoStep *step)
{
    UndoStep was = *step;
    switch (was.kind) {
    case UNDO_SWAP:
        step->held = edits->entries[was.index];
        edits->entries[was.index] = was.held;
        break;
    case UNDO_INSERT:
        put_in(edits, was.index, was.held);
        *step = (UndoStep){.kind = UNDO_REMOVE, .index = was.index};
        break;
    case UNDO_REMOVE:
        *step = (UndoStep){UNDO_INSERT, was.index, 0, take_out(edits, was.index)};
        break;
    case UNDO_MOVE:
        put_in(edits, was.to, take_out(edits, was.index));
        *step = (UndoStep){.kind = UNDO_MOVE, .index = was.to, .to = was.index};
        break;
    }
    edits->current = step->index - (step->index == edits->count);
}

/* Takes over the step's entry, even on failure. */
static bool add_step(EditBuffer *edits, UndoStep step)
{
    UndoStep *steps =
        array_reserve(edits->steps, &edits->step_capacity, edits->done + 1, sizeof step);
    edits->steps = steps ? steps : edits->steps;
    if (!steps || !make_room(edits, edits->count + 1)) {
        entry_free(&step.held);
        return false;
    }
    forget_redo(edits);
    steps[edits->step_count++] = step;
    return edit_buffer_redo(edits);
}

static bool can_join(const EditBuffer *edits)
{
    size_t done = edits->done;
    return done > 0 && done == edits->step_count && done != edits->written &&
           edits->steps[done - 1].kind == UNDO_SWAP &&
           edits->steps[done - 1].index == edits->current;
}

bool edit_buffer_change(EditBuffer *edits, const Drawing *drawing, const Level *level, bool join)
{
    ListedLevel *place = &edits->entries[edits->current];
    ListedLevel entry;
    if (!entry_init(&entry, place->origin, drawing, level))
        return false;
    if (!join || !can_join(edits))
        return add_step(edits, (UndoStep){UNDO_SWAP, edits->current, 0, entry});
    entry_free(place);
    *place = entry;
    return true;
}

bool edit_buffer_add(EditBuffer *edits, const Drawing *drawing, const Level *level)
{
    ListedLevel entry;
    return entry_init(&entry, NEW_LEVEL, drawing, level) &&
           add_step(edits, (UndoStep){UNDO_INSERT, edits->current + 1, 0, entry});
}

bool edit_buffer_remove(EditBuffer *edits)
{
    ListedLevel blank;
    if (edits->count > 1)
        return add_step(edits, (UndoStep){.kind = UNDO_REMOVE, .index = edits->current});
    return entry_init(&blank, NEW_LEVEL, &(Drawing){0}, &(Level){0}) &&
           add_step(edits, (UndoStep){UNDO_SWAP, 0, 0, blank});
}

bool edit_buffer_move(EditBuffer *edits, size_t to)
{
    return add_step(edits, (UndoStep){.kind = UNDO_MOVE, .index = edits->current, .to = to});
}

bool edit_buffer_undo(EditBuffer *edits)
{
    if (edits->done == 0)
        return false;
    apply(edits, &edits->steps[--edits->done]);
    return true;
}

bool edit_buffer_redo(EditBuffer *edits)
{
    if (edits->done == edits->step_count)
        return false;
    apply(edits, &edits->steps[edits->done++]);
    return true;
}

void edit_buffer_retract(EditBuffer *edits)
{
    edit_buffer_undo(edits);
    forget_redo(edits);
}
