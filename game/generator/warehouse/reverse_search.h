/* Finding a hard start for a room that has too many boxes for a complete search. */
#ifndef GENERATOR_WAREHOUSE_REVERSE_SEARCH_H
#define GENERATOR_WAREHOUSE_REVERSE_SEARCH_H

#include "generator/method.h"
#include "generator/warehouse/box_reach.h"

/* The floor has three goals or more. The attempt's own search is in use until this one ends. */
void reverse_search_start(LevelAttempt *attempt, const HallRoom *floor, uint64_t work);
/* Once the work is spent, offers the attempt its best start, ends the search and returns true. From
 * that start every box has to move, and at least one must be parked. */
bool reverse_search_step(LevelAttempt *attempt);
/* Does nothing if none is running. */
void reverse_search_end(LevelAttempt *attempt);

#endif
