/* The warning of a level that is deadlocked from the start. */
#ifndef MAPENC_DEADLOCK_SCREEN_H
#define MAPENC_DEADLOCK_SCREEN_H

#include "formats/read.h"

/* An Inspector. */
bool starts_lost(const Board *board, Square *square, MessageId *message);

/* True only if deadlock_at_start would find nothing. It works on whole rows at once, and is
 * several times quicker; a board that is too large for that gets false. */
bool starts_sound(const Board *board);

#endif
