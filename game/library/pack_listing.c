#include "library/pack_listing.h"

#include "library/bundled.h"
#include "library/source.h"

#include <stdlib.h>

enum { SMALLEST_SET = 3 };

void listing_free(Listing *listing)
{
    for (size_t i = 0; i < listing->count; i++) {
        buffer_free(&listing->packs[i].source);
        buffer_free(&listing->packs[i].title);
        buffer_free(&listing->packs[i].author);
        buffer_free(&listing->packs[i].solved_days);
    }
    free(listing->packs);
    *listing = (Listing){0};
}

void listing_join_set(Listing *listing, size_t first, const Buffer *set)
{
    bool is_set = set->size > 0 && listing->count >= first + SMALLEST_SET;
    for (size_t i = first; is_set && i < listing->count; i++)
        is_set = listing->packs[i].state == SOURCE_PLAIN && listing->packs[i].levels == 1;
    if (!is_set)
        return;
    ListedPack *whole = &listing->packs[first];
    bool whole_is_open = whole->solved == 0;
    buffer_clear(&whole->title);
    buffer_clear(&whole->source);
    buffer_add_span(&whole->source, buffer_span(set));
    while (listing->count > first + 1) {
        ListedPack *part = &listing->packs[--listing->count];
        whole->first_unsolved =
            part->solved || whole_is_open ? whole->first_unsolved : listing->count - first;
        whole->levels++;
        whole->solved += part->solved;
        whole->faulty += part->faulty;
        if (!span_same(buffer_span(&whole->author), buffer_span(&part->author)))
            buffer_clear(&whole->author);
        buffer_free(&part->source);
        buffer_free(&part->title);
        buffer_free(&part->author);
    }
}

bool listing_visit(const Listing *listing, Store *store, bool (*wanted)(const ListedPack *listed),
                   PackVisitor *visit, void *context, Error *error)
{
    KeySet seen = {0};
    bool going = true;
    for (size_t i = 0; going && i < listing->count; i++) {
        const ListedPack *listed = &listing->packs[i];
        if (listed->levels == 0 || !wanted(listed) ||
            !key_set_add(&seen, save_hash(buffer_span(&listed->source))))
            continue;
        Pack pack;
        Buffer generated = {0};
        const char *source = buffer_text(&listed->source);
        source_add_generated(store, source, &generated);
        if (source_open_listed(&pack, source, buffer_span(&generated), &(size_t){0}) ==
            PACK_OPENED) {
            going = visit(context, listed, &pack, error);
            pack_free(&pack);
        }
        buffer_free(&generated);
    }
    key_set_free(&seen);
    return going;
}

void listed_add_title(const ListedPack *listed, Language language, Buffer *out)
{
    const BundledPack *bundled = bundled_named(buffer_text(&listed->source));
    if (bundled)
        message_add(out, language, bundled->title);
    else if (listed->title.size > 0)
        buffer_add_span(out, buffer_span(&listed->title));
    else
        source_add_name(buffer_text(&listed->source), out);
}
