/* A canonical form costs a microsecond or two, which is more than the rest of sealing a level. Most
 * levels have no duplicate, or one that is the same byte for byte, so few need one. Exact copies
 * are found first. Every other level gets a fingerprint, read straight from its stored bytes, that
 * is the same for equal levels. Only levels that share a fingerprint are put into canonical form.
 *
 * The fingerprint looks only at the open squares, which are loose boxes and empty goals, and at the
 * squares beside them. A valid level has none of those in its decoration. */
#include "analysis/duplicates.h"

#include "base/random.h"
#include "levels/fields.h"
#include "levels/level_codec.h"
#include "rules/symmetry.h"
#include "text/message.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SAMPLES = 64, CELLS_A_WORD = 16 };

static uint64_t mix(uint64_t value)
{
    return random_next(&(Random){value});
}

/* A board as it is stored. */
typedef struct PackedBoard {
    uint32_t width;
    uint32_t height;
    const uint8_t *cells;
} PackedBoard;

typedef struct OpenSquare {
    int32_t row;
    int32_t column;
} OpenSquare;

static uint32_t packed_cell(const PackedBoard *board, int32_t row, int32_t column)
{
    if ((uint32_t)row >= board->height || (uint32_t)column >= board->width)
        return CELL_WALL;
    uint32_t square = (uint32_t)row * board->width + (uint32_t)column;
    return (uint32_t)board->cells[square / 2] >> square % 2 * CELL_BITS & ((1U << CELL_BITS) - 1);
}

/* Gives the same value if the axis is reversed. `offset` is from the centre of the open squares. */
static uint64_t axis_print(int64_t offset, uint32_t before, uint32_t after)
{
    uint64_t forward = (uint64_t)offset << 8 | before << 4 | after;
    uint64_t backward = (uint64_t)-offset << 8 | after << 4 | before;
    return (forward < backward ? forward : backward) + 0x9E3779B9U;
}

static uint64_t open_squares_print(const PackedBoard *board, const OpenSquare *squares,
                                   int64_t count)
{
    int64_t rows = 0;
    int64_t columns = 0;
    for (int64_t i = 0; i < count; i++) {
        rows += squares[i].row;
        columns += squares[i].column;
    }
    uint64_t print = 0;
    for (int64_t i = 0; i < count; i++) {
        int32_t row = squares[i].row;
        int32_t column = squares[i].column;
        uint64_t down = axis_print(row * count - rows, packed_cell(board, row - 1, column),
                                   packed_cell(board, row + 1, column));
        uint64_t across = axis_print(column * count - columns, packed_cell(board, row, column - 1),
                                     packed_cell(board, row, column + 1));
        print += mix(down * across + packed_cell(board, row, column));
    }
    return print;
}

/* Up to eight bytes, the first of them lowest. */
static uint64_t take_word(Span bytes)
{
    uint64_t word = 0;
    if (bytes.size >= sizeof word && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__) {
        memcpy(&word, bytes.data, sizeof word);
        return word;
    }
    for (size_t i = 0; i < bytes.size && i < sizeof word; i++)
        word |= (uint64_t)(uint8_t)bytes.data[i] << 8 * i;
    return word;
}

/* A level with more than MOST_SAMPLES open squares is told apart by their count alone. */
static uint64_t fingerprint(Span bytes)
{
    PackedBoard board = {0};
    if (!number_take(&bytes, &board.width) || !number_take(&bytes, &board.height) ||
        !number_take(&bytes, &(uint32_t){0}) || board.width == 0 ||
        bytes.size != ((uint64_t)board.width * board.height + 1) / 2)
        return 0;
    board.cells = (const uint8_t *)bytes.data;
    OpenSquare squares[MOST_SAMPLES];
    int64_t count = 0;
    for (size_t at = 0; at < bytes.size; at += CELLS_A_WORD / 2) {
        uint64_t word = take_word((Span){bytes.data + at, bytes.size - at});
        uint64_t found = (word / CELL_BOX ^ word / CELL_GOAL) & 0x1111111111111111U;
        for (; found; found &= found - 1, count++) {
            uint32_t square = (uint32_t)at * 2 + (uint32_t)__builtin_ctzll(found) / CELL_BITS;
            squares[count % MOST_SAMPLES] =
                (OpenSquare){(int32_t)(square / board.width), (int32_t)(square % board.width)};
        }
    }
    return count > MOST_SAMPLES ? mix((uint64_t)count) : open_squares_print(&board, squares, count);
}

/* Open addressing, never more than half full. */
typedef struct DuplicateSlot {
    uint32_t check; /* the hash's upper half */
    uint32_t level; /* counted from 1; 0 in an empty slot */
} DuplicateSlot;

typedef struct DuplicateFinder {
    const Collection *levels;
    size_t mask;
    uint32_t *first;         /* the result so far */
    DuplicateSlot *by_bytes; /* the first level with each run of stored bytes */
    DuplicateSlot *by_print; /* the first level with each fingerprint */
    DuplicateSlot
        *by_form; /* the first level with each form, among those that share a fingerprint */
    bool *formed; /* by level: whether by_form has seen it */
    bool failed;
} DuplicateFinder;

/* From `at` on, the first slot that is empty or has this hash. */
static DuplicateSlot *probe(DuplicateSlot *slots, size_t mask, size_t at, uint64_t hash)
{
    while (slots[at & mask].level && slots[at & mask].check != hash >> 32)
        at++;
    return slots + (at & mask);
}

/* False for an invalid level, too. */
static bool load_form(DuplicateFinder *finder, uint32_t index, Board *board)
{
    Error error = {0};
    Board level;
    CanonicalForm form = {0};
    bool loaded = collection_board(finder->levels, index, &level, &error);
    if (loaded ? !canonical_form(&form, &level, PLAYER_AREA)
               : strstr(error.text, message_text(error.language, MSG_NO_MEMORY)) != NULL)
        finder->failed = true;
    board_free(&level);
    *board = form.board;
    return board->cells != NULL;
}

static uint64_t hash_bytes(uint64_t hash, Span bytes)
{
    for (size_t at = 0; at < bytes.size; at += sizeof hash)
        hash = mix(hash ^ take_word((Span){bytes.data + at, bytes.size - at}));
    return hash;
}

static uint64_t form_hash(const Board *form)
{
    return hash_bytes((uint64_t)form->width << 32 | (uint32_t)form->player,
                      (Span){(const char *)form->cells, (size_t)board_size(form)});
}

static bool has_form(DuplicateFinder *finder, uint32_t index, const Board *form)
{
    Board other;
    bool same = load_form(finder, index, &other) && board_equal(form, &other);
    board_free(&other);
    return same;
}

static uint32_t first_by_form(DuplicateFinder *finder, uint32_t index)
{
    Board form;
    finder->formed[index] = true;
    if (!load_form(finder, index, &form))
        return index;
    uint64_t hash = form_hash(&form);
    DuplicateSlot *slot = probe(finder->by_form, finder->mask, (size_t)hash, hash);
    while (slot->level && !has_form(finder, slot->level - 1, &form))
        slot = probe(finder->by_form, finder->mask, (size_t)(slot - finder->by_form) + 1, hash);
    if (!slot->level)
        *slot = (DuplicateSlot){(uint32_t)(hash >> 32), index + 1};
    board_free(&form);
    return slot->level - 1;
}

/* An earlier level with the same bytes, or else this one. */
static uint32_t first_copy(DuplicateFinder *finder, uint32_t index, Span bytes)
{
    uint64_t hash = hash_bytes(0, bytes);
    DuplicateSlot *slot = probe(finder->by_bytes, finder->mask, (size_t)hash, hash);
    if (!slot->level) {
        *slot = (DuplicateSlot){(uint32_t)(hash >> 32), index + 1};
        return index;
    }
    Span other = collection_board_bytes(finder->levels, slot->level - 1);
    return span_same(other, bytes) ? slot->level - 1 : index;
}

static uint32_t first_equal(DuplicateFinder *finder, uint32_t index)
{
    Span bytes = collection_board_bytes(finder->levels, index);
    uint32_t copy = first_copy(finder, index, bytes);
    if (copy != index)
        return finder->first[copy];
    uint64_t print = fingerprint(bytes);
    DuplicateSlot *slot = probe(finder->by_print, finder->mask, (size_t)print, print);
    if (!slot->level) {
        *slot = (DuplicateSlot){(uint32_t)(print >> 32), index + 1};
        return index;
    }
    uint32_t first = slot->level - 1;
    if (!finder->formed[first])
        first_by_form(finder, first);
    return first_by_form(finder, index);
}

uint32_t *duplicates_find(const Collection *levels)
{
    size_t slots = 2;
    while (slots < 2 * levels->count)
        slots *= 2;
    uint32_t *first = malloc((levels->count + 1) * sizeof *first);
    DuplicateFinder finder = {.levels = levels,
                              .mask = slots - 1,
                              .first = first,
                              .by_bytes = calloc(slots, sizeof(DuplicateSlot)),
                              .by_print = calloc(slots, sizeof(DuplicateSlot)),
                              .by_form = calloc(slots, sizeof(DuplicateSlot)),
                              .formed = calloc(levels->count + 1, sizeof(bool))};
    finder.failed =
        !first || !finder.by_bytes || !finder.by_print || !finder.by_form || !finder.formed;
    for (uint32_t i = 0; i < levels->count && !finder.failed; i++)
        first[i] = first_equal(&finder, i);
    free(finder.by_bytes);
    free(finder.by_print);
    free(finder.by_form);
    free(finder.formed);
    if (!finder.failed)
        return first;
    free(first);
    return NULL;
}
