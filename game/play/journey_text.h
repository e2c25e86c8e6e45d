/* A journey as the fields of a save:
 *
 *     time SECONDS
 *     stage NUMBER BOARD-IDENTITY
 *     cleared FIRST LAST                               once for each run of stages
 *     position NUMBER BOARD-IDENTITY HELPED CURSOR LOG once for each unfinished stage */
#ifndef PLAY_JOURNEY_TEXT_H
#define PLAY_JOURNEY_TEXT_H

#include "play/journey.h"

typedef enum Origin {
    THIS_PACK,
    OTHER_PACK /* boards are looked for by identity; what was cleared there is left out */
} Origin;

void journey_write(const Journey *journey, Buffer *fields);

/* Fills an empty journey, and replays every position through the rules. On failure, as when the
 * current stage is not among the levels, the journey is empty again. */
bool journey_read(Journey *journey, Span fields, Origin origin);

#endif
