#include "saves/save_slots.h"

#include <inttypes.h>

enum { MOST_SLOT_GAMES = 21 };

static SlotGame parse(SavedPack *pack, Span value)
{
    uint64_t date = span_take_number(&value, INT64_MAX);
    size_t level = stage_level(pack, span_next_word(&value));
    return (SlotGame){(int64_t)date, level, saved_game_parse(span_next_word(&value))};
}

bool slot_read(SavedPack *pack, int number, SlotGame *game)
{
    EntryList games = saved_pack_find(pack, KEY("slot %d ", number));
    const Entry *own = entry_list_last(&games);
    if (own)
        *game = parse(pack, own->value);
    entry_list_free(&games);
    return own;
}

void slot_add_cleared(SavedPack *pack, int number, Buffer *cleared)
{
    EntryList list = saved_pack_find(pack, KEY("slot-cleared %d", number));
    for (Span rest = list.count > 0 ? entry_list_last(&list)->value : span_of(""); rest.size > 0;) {
        size_t level = stage_level(pack, span_next_word(&rest));
        if (level != NO_LEVEL)
            level_set_add(cleared, level);
    }
    entry_list_free(&list);
}

static void save_cleared(SavedPack *pack, int number, const Buffer *cleared)
{
    Buffer value = {0};
    buffer_add_char(&value, '-'); /* so that an empty list is an entry too */
    for (size_t level = 0; level < cleared->size; level++)
        if (level_set_has(cleared, level))
            buffer_printf(&value, " %s", STAGE(pack, level));
    store_put(pack->store, PACK_KEY(pack, "slot-cleared %d", number), &value);
}

bool slot_save(SavedPack *pack, int number, SlotGame game, const Buffer *cleared)
{
    EntryList games = saved_pack_find(pack, KEY("slot %d ", number));
    bool replaces = false;
    size_t others = 0;
    for (size_t i = 0; i < games.count; i++) {
        SlotGame held = parse(pack, games.items[i]->value);
        replaces = held.level != game.level || !saved_game_equal(held.game, game.game);
        if (replaces)
            games.items[others++] = games.items[i];
        else
            store_remove(pack->store, games.items[i]->key, games.items[i]->time);
    }
    games.count = others;
    store_trim(pack->store, &games, MOST_SLOT_GAMES - 1);
    entry_list_free(&games);
    Buffer value = {0};
    buffer_printf(&value, "%" PRId64 " %s ", game.date, STAGE(pack, game.level));
    saved_game_add(&value, game.game);
    uint64_t unique = random_next(&pack->store->random);
    store_put(pack->store, PACK_KEY(pack, "slot %d %016" PRIx64, number, unique), &value);
    save_cleared(pack, number, cleared);
    return replaces;
}

/* No entry can be made earlier, so all the others are made later. */
bool slot_go_back(SavedPack *pack, int number)
{
    EntryList games = saved_pack_find(pack, KEY("slot %d ", number));
    bool has_earlier = games.count > 1;
    for (size_t i = 0; i + 1 < games.count; i++) {
        Buffer value = {0};
        buffer_add_span(&value, games.items[i]->value);
        store_put(pack->store, games.items[i]->key, &value);
    }
    entry_list_free(&games);
    return has_earlier;
}
