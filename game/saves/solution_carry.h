/* Solutions follow their level into a revision that has changed its board, if they still clear it.
 *
 *     pack PACK solved STAGE = FORM SYMMETRY
 *
 * Saves hold no boards, so this entry tells where the solutions of a board that is gone are filed
 * (records.h), and how they were turned. Starting a pack over leaves it. */
#ifndef SAVES_SOLUTION_CARRY_H
#define SAVES_SOLUTION_CARRY_H

#include "saves/saved_pack.h"

/* Notes that the player has a solution of this level. */
void carry_note_solved(SavedPack *pack, size_t level);
/* The same for each level that has a record, as after an import. */
void carry_note_all_solved(SavedPack *pack);

/* Gives the levels that are new since the earlier revision the solutions that clear them. Returns
 * the set of those levels, for the caller to free. */
Buffer carry_solutions(SavedPack *pack);

#endif
