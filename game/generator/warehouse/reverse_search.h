/* Finding a tangled start for a room that has too many boxes for a complete search. */
#ifndef GENERATOR_WAREHOUSE_REVERSE_SEARCH_H
#define GENERATOR_WAREHOUSE_REVERSE_SEARCH_H

#include "generator/candidate.h"
#include "generator/warehouse/box_reach.h"

/* Replaces the candidate with the best start that the options's work finds, within its returns.
 * Every box has to move in it, and one at least must be parked. The room has three goals or more.
 * Adds the work done to `spent`. */
DesignResult premises_stock(const HallRoom *floor, const AttemptOptions *options, Random *random,
                            Candidate *candidate, uint64_t *spent);

#endif
