#include "levels/merge.h"

#include "levels/clean_text.h"
#include "text/message.h"

static Span credit_in(Span author, Span notes)
{
    while (author.size == 0 && notes.size > 0) {
        Span line = span_split(&notes, '\n');
        if (equals_folded(span_trim(span_split(&line, ':')), "copyright"))
            author = span_trim(line);
    }
    return author;
}

static Span collection_credit(const Collection *collection)
{
    return credit_in(buffer_span(&collection->author), buffer_span(&collection->notes));
}

Span level_credit(const Collection *collection, size_t index)
{
    Level level = collection_level(collection, index);
    Span own = credit_in(level.author, level.notes);
    return own.size > 0 ? own : collection_credit(collection);
}

static bool has_uncredited_level(const Collection *collection)
{
    if (collection_credit(collection).size > 0)
        return false;
    for (size_t i = 0; i < collection->count; i++)
        if (level_credit(collection, i).size == 0)
            return true;
    return false;
}

static bool add_credited(Collection *collection, const Collection *more, Error *error)
{
    Span general = collection_credit(more);
    for (size_t i = 0; i < more->count; i++) {
        Level level = collection_level(more, i);
        Span credit = credit_in(level.author, level.notes);
        if (!span_same(general, buffer_span(&collection->author)))
            level.author = credit.size > 0 ? credit : general;
        if (!collection_copy_level(collection, more, i, &level, error))
            return false;
    }
    return true;
}

static bool move_author_to_levels(Collection *collection, Error *error)
{
    Collection credited = {.format = collection->format};
    if (!add_credited(&credited, collection, error)) {
        collection_free(&credited);
        return false;
    }
    credited.title = collection->title;
    credited.notes = collection->notes;
    collection->title = collection->notes = (Buffer){0};
    collection_free(collection);
    *collection = credited;
    return true;
}

bool collection_merge(Collection *collection, const Collection *more, Error *error)
{
    if (collection->author.size > 0 && has_uncredited_level(more) &&
        !move_author_to_levels(collection, error))
        return false;
    Span title = buffer_span(&collection->title);
    if (title.size > 0 && !span_same(title, buffer_span(&more->title)))
        clean_text_add_notes(&collection->notes, buffer_span(&more->title), true);
    size_t author_size = collection->author.size;
    if (!collection_describe(collection, more))
        return error_set(error, MSG_NO_MEMORY);
    if (collection->count > 0)
        buffer_set_size(&collection->author, author_size);
    else
        collection->format = more->format;
    return add_credited(collection, more, error);
}
