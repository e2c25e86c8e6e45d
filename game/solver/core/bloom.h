/* A Bloom filter of placings of the boxes. It may wrongly say that it has one, but never that it
 * has not. */
#ifndef SOLVER_CORE_BLOOM_H
#define SOLVER_CORE_BLOOM_H

#include "solver/core/hash_table.h"
#include "solver/core/position.h"

/* The hash of a placing is the sum of its boxes', so a move changes it in two steps. */
typedef uint64_t BoxHash;

typedef struct Bloom {
    Word *words;
    size_t count;
} Bloom;

enum { BLOOM_ITEMS_PER_WORD = 4 };

static inline BoxHash box_hash(Square square)
{
    return hash_mix(((uint64_t)square + 1) * 0x9E3779B97F4A7C15U);
}

static inline BoxHash boxes_hash(const Maze *maze, const Word *boxes)
{
    BoxHash hash = 0;
    FOR_EACH_SQUARE (box, maze->words, boxes)
        hash += box_hash(box);
    return hash;
}

static inline BoxHash hash_after(BoxHash hash, Move move)
{
    return hash - box_hash(move.from) + box_hash(place_square(move.to));
}

/* Makes it empty, with room for `items`. Takes {0} or a filter in use, which is left as it was if
 * memory runs out. */
static inline bool bloom_reset(Bloom *bloom, Arena *arena, size_t items)
{
    size_t count = items / BLOOM_ITEMS_PER_WORD + 1;
    Word *words = arena_allocate_zeroed(arena, count, sizeof *words);
    if (!words)
        return false;
    arena_release(bloom->words);
    *bloom = (Bloom){words, count};
    return true;
}

static inline Word *bloom_word(const Bloom *bloom, BoxHash hash)
{
    return &bloom->words[(hash >> 32) * bloom->count >> 32];
}

static inline Word bloom_bits(BoxHash hash)
{
    return (Word)1 << (hash >> 8 & 63) | (Word)1 << (hash >> 14 & 63) |
           (Word)1 << (hash >> 20 & 63) | (Word)1 << (hash >> 26 & 63);
}

static inline void bloom_add(Bloom *bloom, BoxHash hash)
{
    *bloom_word(bloom, hash) |= bloom_bits(hash);
}

static inline bool bloom_has(const Bloom *bloom, BoxHash hash)
{
    return (bloom_bits(hash) & ~*bloom_word(bloom, hash)) == 0;
}

#endif
