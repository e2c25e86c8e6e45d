/* The cheapest way to give each box a slot of its own in a target: a lower bound on the pushes
 * left, kept up to date as boxes move.
 *
 * An assignment is an array of the boxes' places in the order of their slots, with 0 in a slot
 * that stays empty. Its cost is NO_WAY if some box has no slot, and the array is then of no use. */
#ifndef SOLVER_PRUNE_ASSIGNMENT_H
#define SOLVER_PRUNE_ASSIGNMENT_H

#include "solver/prune/target.h"

/* These two return the cost. The first also gives NO_WAY once the worker has stopped. */
int assignment_start(Worker *worker, const Target *target, const Position *position, Place *places);
int assignment_move(Worker *worker, const Target *target, Place *places, int cost, Move move);

/* Prepares to price many moves from one position. `detours` has a row for each slot, of the
 * target's width. The row tells what it costs to empty each other slot, by a chain of boxes that
 * ends in the row's own slot, once that slot's box has left. Only the rows of `boxes` are worked
 * out. With `rough`, no chain passes through a box that stands on its slot. That saves much time
 * and seldom matters, but may price a move too high. */
void assignment_detours(Worker *worker, const Target *target, const Place *places,
                        const Word *boxes, bool rough, SlotCost *detours);

static inline int assignment_slot(const Place *places, Square box)
{
    int slot = 0;
    while (place_square(places[slot]) != box)
        slot++;
    return slot;
}

/* What a box at `place` adds to the cost, given the row of detours for the slot that it left. */
static inline int assignment_price(const Target *target, const SlotCost *detours, Place place)
{
    const SlotCost *costs = target_costs(target, place);
    SlotCost least = 2 * NO_WAY;
    for (int slot = 0; slot < (target->width & -COST_LANES); slot++) {
        SlotCost total = (SlotCost)(costs[slot] + detours[slot]);
        least = (SlotCost)(total < least ? total : least);
    }
    return least;
}

#endif
