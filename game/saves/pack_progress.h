/* One way through a pack: the levels cleared since its start, and the unfinished games.
 *
 *     pack PACK stage = STAGE                    the one being played
 *     pack PACK cleared STAGE = 1
 *     pack PACK passed REVISION = COUNT          in order, so many levels lock no later one
 *     pack PACK game STAGE RUN = GAME            see game_in_play.h
 *     pack PACK load STAGE UNIQUE = FROM MARK GAME
 *
 * The last is what a load replaced: an undo at cursor MARK brings back GAME, and stage FROM.
 * Nothing here saves the store. */
#ifndef SAVES_PACK_PROGRESS_H
#define SAVES_PACK_PROGRESS_H

#include "saves/game_in_play.h"
#include "saves/saved_pack.h"

/* Levels count from 0. */
typedef struct PackProgress {
    SavedPack pack;
    size_t current;
    size_t passed;
    Buffer cleared;    /* a level set */
    Buffer carried;    /* the set of changed levels that an earlier solution has just cleared */
    uint64_t arrivals; /* the store's, when that was read */
    GameInPlay game;
    size_t game_level;
    Buffer undone_loads; /* for each that can be redone, a line "LEVEL CURSOR TO GAME" */
} PackProgress;

/* Reads the progress, following it level by level from the revision that was played last. */
PackProgress pack_progress_open(Store *store, const Pack *pack, const char *path);
void pack_progress_free(PackProgress *progress);

/* Takes in what has come into the store from elsewhere. */
void pack_progress_refresh(PackProgress *progress);

static inline bool pack_progress_cleared(const PackProgress *progress, size_t level)
{
    return level_set_has(&progress->cleared, level);
}

/* The first level that is not cleared, or the count. */
size_t pack_progress_first_open(const PackProgress *progress);

void pack_progress_set_current(PackProgress *progress, size_t level);
void pack_progress_set_passed(PackProgress *progress, size_t passed);
void pack_progress_mark_cleared(PackProgress *progress, size_t level);

/* Goes back to the first level, with none cleared. What was unlocked stays so. */
void pack_progress_start_over(PackProgress *progress);

/* Makes every unfinished game a discarded snapshot. The mark that help was given stays. */
void pack_progress_drop_games(PackProgress *progress);

/* ---- The game in play. A game that is returned lasts until the store changes. ---- */

/* Makes it that of `level`. */
SavedGame pack_progress_resume(PackProgress *progress, size_t level);

/* Saves it, at a cost that does not depend on what is `unchanged`. */
void pack_progress_keep(PackProgress *progress, const History *history, bool helped);

/* Drops it, with the loads that it could undo. */
void pack_progress_end_game(PackProgress *progress);

/* Goes from the game `now` to another game and level, in a way that can be taken back. */
void pack_progress_load(PackProgress *progress, SavedGame now, size_t level, SavedGame game);

/* Whether the next undo is to take a load back. */
bool pack_progress_at_load(PackProgress *progress, size_t cursor);

/* Each returns false, and changes nothing, unless there is a load to undo or redo at this point. */
bool pack_progress_undo_load(PackProgress *progress, SavedGame now);
bool pack_progress_redo_load(PackProgress *progress, SavedGame now);

#endif
