/* Tells whether a move is novel in its cell, which means that it puts a box on a place among
 * neighbours that no box has had there. Most moves only shuffle boxes that do not matter, and this
 * finds the few that a change has made possible. */
#ifndef SOLVER_SEARCH_NOVELTY_H
#define SOLVER_SEARCH_NOVELTY_H

#include "solver/core/bloom.h"

/* Start from {0}. */
typedef struct Novelty {
    Bloom seen;
    size_t count;
} Novelty;

/* To be called before each position's moves. A full bloom is traded for a larger, empty one. */
static inline bool novelty_make_room(Novelty *novelty, Arena *arena)
{
    enum { FIRST_ITEMS = 1 << 15, GROWTH = 8 };
    if (novelty->count < novelty->seen.count * BLOOM_ITEMS_PER_WORD)
        return true;
    size_t items = novelty->count ? GROWTH * novelty->count : FIRST_ITEMS;
    novelty->count = 0;
    return bloom_reset(&novelty->seen, arena, items);
}

/* True only the first time. */
static inline bool novelty_add(Novelty *novelty, Id cell, Place place, uint8_t ring)
{
    uint64_t hash =
        hash_mix(((uint64_t)cell << 24 | (uint64_t)place << 8 | ring) * 0x9E3779B97F4A7C15U);
    if (bloom_has(&novelty->seen, hash))
        return false;
    bloom_add(&novelty->seen, hash);
    novelty->count++;
    return true;
}

#endif
