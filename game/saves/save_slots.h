/* A pack's save slots. Each holds one level's game, the levels that were cleared on the way to it,
 * and the games that it held before.
 *
 *     pack PACK slot N UNIQUE = DATE STAGE GAME         the latest is the slot's own
 *     pack PACK slot-cleared N = STAGE... */
#ifndef SAVES_SAVE_SLOTS_H
#define SAVES_SAVE_SLOTS_H

#include "saves/saved_game.h"
#include "saves/saved_pack.h"

/* Slots count from 1. */
enum { SLOT_COUNT = 5 };

typedef struct SlotGame {
    int64_t date;
    size_t level;   /* NO_LEVEL if this revision of the pack lacks the board */
    SavedGame game; /* it lasts until the slot changes */
} SlotGame;

/* False if the slot is empty. */
bool slot_read(SavedPack *pack, int number, SlotGame *game);

/* Adds to a level set. */
void slot_add_cleared(SavedPack *pack, int number, Buffer *cleared);

/* Returns whether that pushed another game out of the first place. */
bool slot_save(SavedPack *pack, int number, SlotGame game, const Buffer *cleared);

/* Brings back what the slot held before, and puts what it holds now at the end of the line. False
 * if it has held nothing else. */
bool slot_go_back(SavedPack *pack, int number);

#endif
