#include "app/modes/library/rows.h"

#include "base/array.h"
#include "library/source.h"
#include "library/visit.h"

enum { RECENT_ROWS = 5 };

static bool matches(const ListedPack *pack, Span query, Language language)
{
    Buffer text = {0};
    listed_add_title(pack, language, &text);
    buffer_printf(&text, "\n%s\n%s", buffer_text(&pack->author),
                  path_name(buffer_text(&pack->source)));
    bool found = span_holds(buffer_span(&text), query);
    buffer_free(&text);
    return found;
}

void library_rows_make(LibraryRows *rows, const Listing *listing, Span query, Language language)
{
    LibraryRow *items =
        array_reserve(rows->items, &rows->capacity, listing->count + SECTION_COUNT, sizeof *items);
    rows->items = items ? items : rows->items;
    rows->count = rows->packs = 0;
    LibrarySection section = SECTION_COUNT;
    for (size_t i = 0; items && i < listing->count; i++) {
        const ListedPack *pack = &listing->packs[i];
        if (query.size > 0 ? !matches(pack, query, language)
                           : pack->section == SECTION_RECENT && i >= RECENT_ROWS)
            continue;
        if (pack->section != section)
            items[rows->count++] = (LibraryRow){i, true};
        section = pack->section;
        items[rows->count++] = (LibraryRow){i, false};
        rows->packs++;
    }
}

MessageId library_section_name(LibrarySection section)
{
    static const MessageId NAMES[SECTION_COUNT] = {MSG_LIBRARY_RECENT, MSG_LIBRARY_BUNDLED,
                                                   MSG_LIBRARY_OWN, MSG_LIBRARY_IMPORTED,
                                                   MSG_LIBRARY_SYSTEM};
    return NAMES[section];
}

void library_add_progress(const ListedPack *pack, Language language, Buffer *out)
{
    if (pack->state == SOURCE_NEEDS_PASSPHRASE)
        message_add(out, language, MSG_LIBRARY_PASSPHRASE);
    else if (pack->state == SOURCE_NEEDS_KEY)
        message_add(out, language, MSG_LIBRARY_KEY);
    else if (pack->levels > 0)
        message_add(out, language, MSG_SO_MANY_OF, NUMBER(pack->solved), NUMBER(pack->levels));
}

const ListedPack *library_next_pack(const Listing *listing, const char *source, bool wrap)
{
    const ListedPack *first = NULL;
    bool past = false;
    for (size_t i = 0; i < listing->count; i++) {
        const ListedPack *pack = &listing->packs[i];
        bool own = span_equals(buffer_span(&pack->source), source);
        bool open = !own && pack->section != SECTION_RECENT && pack->solved < pack->levels;
        if (open && past)
            return pack;
        first = open && !first ? pack : first;
        past |= own && pack->section != SECTION_RECENT;
    }
    return wrap ? first : NULL;
}
