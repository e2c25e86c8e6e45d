/* Saving the game in play at every step, forwards or in reverse.
 *
 * Each run saves a level's game under a key of its own, and removes the entry that it went on from.
 * So if a level has several entries, they were played side by side. The latest is resumed, and each
 * other one that has moves of its own becomes a snapshot. */
#ifndef SAVES_GAME_IN_PLAY_H
#define SAVES_GAME_IN_PLAY_H

#include "saves/saved_game.h"
#include "saves/store.h"

typedef struct GameInPlay {
    Store *store;
    char key[STORE_KEY_SIZE];
    const Entry *resumed; /* until the first step is saved */
    uint64_t resumed_time;
    size_t displaced; /* games that have become snapshots; whoever tells the player clears this */
} GameInPlay;

/* `games` are the level's entries, the latest last, and `prefix` starts this run's key. `board`
 * names the level's start. The game that is returned lasts until the store changes. */
SavedGame game_in_play_resume(GameInPlay *play, Store *store, Span prefix, const EntryList *games,
                              const char *board);

/* The same for the reverse game of a level. */
SavedGame game_in_play_resume_reverse(GameInPlay *play, Store *store, const Board *level);

/* The first `same` bytes of the log have not changed since the last call, and cost nothing. */
void game_in_play_keep(GameInPlay *play, SavedGame game, size_t same);

#endif
