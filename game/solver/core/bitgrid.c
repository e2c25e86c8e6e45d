#include "solver/core/bitgrid.h"

static inline Word word_at(const BitGrid *grid, const Word *set, int index)
{
    return index >= 0 && index < grid->words ? set[index] : 0;
}

/* Word `index` of the squares s for which s + `offset` is in `set`. */
static inline Word window(const BitGrid *grid, const Word *set, int index, int offset)
{
    int first = (offset + MAX_SQUARES) / WORD_BITS - MAX_WORDS + index;
    int shift = (offset + MAX_SQUARES) % WORD_BITS;
    return word_at(grid, set, first) >> shift | word_at(grid, set, first + 1)
                                                    << 1 << (WORD_BITS - 1 - shift);
}

static inline Word along(const BitGrid *grid, const Word *set, int index, int step)
{
    return set[index] | window(grid, set, index, step) | window(grid, set, index, -step);
}

/* All of one word's open squares that its seeds reach. */
static inline Word fill_word(Word seeds, Word open, int stride)
{
    for (Word before = 0; seeds != before;) {
        before = seeds;
        /* The carry of the sum runs to the end of each row of open squares. */
        seeds |= ((open + seeds) ^ open) | seeds >> 1 | seeds << stride | seeds >> stride;
        seeds &= open;
    }
    return seeds;
}

/* Floods one word as far as it goes, and says whether it gained anything. */
static inline bool flood_word(const BitGrid *grid, Word *region, Word open, int index)
{
    Word seeds = (along(grid, region, index, 1) | along(grid, region, index, grid->stride)) & open;
    if (seeds == region[index])
        return false;
    region[index] = fill_word(seeds, open, grid->stride < WORD_BITS ? grid->stride : 0);
    return true;
}

static void flood(const BitGrid *grid, Word *region, const Word *open)
{
    for (bool grew = true, down = true; grew; down = !down) {
        grew = false;
        for (int i = 0; i < grid->words; i++) {
            int index = down ? i : grid->words - 1 - i;
            if (region[index] != open[index])
                grew |= flood_word(grid, region, open[index], index);
        }
    }
}

static void grow(const BitGrid *grid, Word *out, const Word *set, bool corners)
{
    Bits wide;
    for (int i = 0; i < grid->words; i++)
        wide[i] = along(grid, set, i, 1);
    for (int i = 0; i < grid->words; i++)
        out[i] = wide[i] | along(grid, corners ? wide : set, i, grid->stride);
}

static void movable(const BitGrid *grid, Word *out, const Word *reach, const Word *landing, Way way)
{
    bits_clear(grid->words, out);
    for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++) {
        int step = grid->step[direction];
        int player = way == PUSH ? -step : 2 * step;
        for (int i = 0; i < grid->words; i++)
            out[i] |= window(grid, landing, i, step) & window(grid, reach, i, player);
    }
}

/* ---- The same for a narrow board, on which two steps stay within the next word ---- */

/* A word of a set, with its neighbours. */
typedef struct Nearby {
    Word before, here, after;
} Nearby;

static inline Nearby nearby(int words, const Word *set, int index)
{
    return (Nearby){index > 0 ? set[index - 1] : 0, set[index],
                    index + 1 < words ? set[index + 1] : 0};
}

/* Its squares moved `count` (1 to 63) squares on, and back. */
static inline Word on(Nearby set, int count)
{
    return set.here << count | set.before >> (WORD_BITS - count);
}

static inline Word back(Nearby set, int count)
{
    return set.here >> count | set.after << (WORD_BITS - count);
}

static void flood_narrow(const BitGrid *grid, Word *region, const Word *open)
{
    const int words = grid->words;
    const int stride = grid->stride;
    /* A word that grows can give more only to its neighbours, so the sweep steps back one. */
    for (int i = 0; i < words; i++) {
        Nearby set = nearby(words, region, i);
        Word seeds =
            (set.here | on(set, 1) | back(set, 1) | on(set, stride) | back(set, stride)) & open[i];
        if (seeds == set.here)
            continue;
        region[i] = fill_word(seeds, open[i], stride);
        i -= i > 0 ? 2 : 0;
    }
}

static void grow_narrow(const BitGrid *grid, Word *out, const Word *set, bool corners)
{
    const int words = grid->words;
    const int stride = grid->stride;
    Bits wide;
    for (int i = 0; i < words; i++)
        wide[i] = set[i] | on(nearby(words, set, i), 1) | back(nearby(words, set, i), 1);
    for (int i = 0; i < words; i++) {
        Nearby from = nearby(words, corners ? wide : set, i);
        out[i] = wide[i] | on(from, stride) | back(from, stride);
    }
}

static void movable_narrow(const BitGrid *grid, Word *out, const Word *reach, const Word *landing,
                           Way way)
{
    const int words = grid->words;
    const int row = grid->stride;
    for (int i = 0; i < words; i++) {
        Nearby to = nearby(words, landing, i);
        Nearby player = nearby(words, reach, i);
        if (way == PUSH)
            out[i] = (back(to, 1) & on(player, 1)) | (on(to, 1) & back(player, 1)) |
                     (back(to, row) & on(player, row)) | (on(to, row) & back(player, row));
        else
            out[i] = (back(to, 1) & back(player, 2)) | (on(to, 1) & on(player, 2)) |
                     (back(to, row) & back(player, 2 * row)) | (on(to, row) & on(player, 2 * row));
    }
}

void bitgrid_init(BitGrid *grid, int stride, int size, bool vectors)
{
    int blocks = (size + BLOCK_WORDS * WORD_BITS - 1) / (BLOCK_WORDS * WORD_BITS);
    *grid =
        (BitGrid){stride, blocks * BLOCK_WORDS, {-1, -stride, 1, stride}, {flood, grow, movable}};
    if (2 * stride < WORD_BITS)
        grid->kernels = (BitGridKernels){flood_narrow, grow_narrow, movable_narrow};
    if (vectors)
        bitgrid_use_avx2(grid);
}
