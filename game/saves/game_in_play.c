#include "saves/game_in_play.h"

#include "saves/snapshots.h"
#include "text/message.h"

#include <inttypes.h>
#include <stdio.h>

void game_in_play_keep(GameInPlay *play, SavedGame game, size_t same)
{
    Span key = span_of(play->key);
    Buffer tail = {0};
    if (game.log.size > 0 || game.helped)
        saved_game_add(&tail, (SavedGame){span_of(""), game.cursor, game.helped});
    play->store->entries.failed |= tail.failed;
    store_edit(play->store, key, game.log, same, buffer_span(&tail));
    buffer_free(&tail);
    if (play->resumed && !span_same(play->resumed->key, key))
        store_remove(play->store, play->resumed->key, play->resumed_time);
    play->resumed = NULL;
}

/* The snapshot takes the game's own time, so every computer makes the same one. */
static void displace(GameInPlay *play, const Entry *entry, Span kept_log, const char *board)
{
    Store *store = play->store;
    Snapshot snapshot = {span_of(message_text(store->language, MSG_SNAPSHOT_OTHER_GAME)),
                         (int64_t)(entry->time / 1000), saved_game_parse(entry->value),
                         .reverse = span_starts_with(entry->key, "reverse ")};
    kept_log.size = kept_log.size < snapshot.game.log.size ? kept_log.size : snapshot.game.log.size;
    if (!span_same(kept_log, snapshot.game.log))
        play->displaced += snapshot_merge(store, board, snapshot, entry->time);
    store_remove(store, entry->key, entry->time);
}

SavedGame game_in_play_resume(GameInPlay *play, Store *store, Span prefix, const EntryList *games,
                              const char *board)
{
    const Entry *latest = entry_list_last(games);
    *play = (GameInPlay){store, "", latest, latest ? latest->time : 0, play->displaced};
    snprintf(play->key, sizeof play->key, "%s%016" PRIx64, prefix.data, store->run);
    SavedGame game = saved_game_parse(latest ? latest->value : span_of(""));
    bool helped = false;
    for (size_t i = 0; i + 1 < games->count; i++) {
        helped |= saved_game_parse(games->items[i]->value).helped;
        displace(play, games->items[i], game.log, board);
    }
    if (!latest || !helped || game.helped)
        return game;
    /* A hint that was seen in one game is not unseen in the other. */
    Buffer value = {0};
    game.helped = true;
    saved_game_add(&value, game);
    store_merge(store, latest->key, ++play->resumed_time, &value);
    return saved_game_parse(latest->value);
}

SavedGame game_in_play_resume_reverse(GameInPlay *play, Store *store, const Board *level)
{
    char board[IDENTITY_TEXT_SIZE];
    Identity identity = level_identity(level);
    Span prefix = KEY("reverse %s ", identity_text(&identity, board));
    EntryList games = {0};
    entries_find(&store->entries, prefix, &games);
    SavedGame game = game_in_play_resume(play, store, prefix, &games, board);
    entry_list_free(&games);
    return game;
}
