/* There are too many ways to halve the boxes, so a few likely ones are tried: by when each box is
 * first or last moved, and by where it starts or ends. Within a half the box_moves keep their
 * order, which leaves a grid of positions (so many box_moves of one half made, so many of the
 * other) to be crossed with the fewest turns. */
#include "analysis/decomposition.h"

#include <limits.h>
#include <stdlib.h>

typedef enum HalvingKey {
    BY_FIRST_MOVE,
    BY_LAST_MOVE,
    BY_START_ROW,
    BY_START_COLUMN,
    BY_END_ROW,
    BY_END_COLUMN,
    HALVING_KEY_COUNT
} HalvingKey;

typedef struct MovedBox {
    Square at;
    int32_t keys[HALVING_KEY_COUNT]; /* no two boxes have the same */
    int half;
} MovedBox;

typedef struct Halving {
    const BoxMoves *box_moves;
    ScratchBoard *scratch;
    MovedBox *boxes;
    int box_count;
    int *box_of_move;
    BoxMove *halves[2];
    size_t sizes[2];
    int (*changes)[2]; /* a row of the grid: the fewest, by the half whose box_move was made last */
    int fewest;
} Halving;

static int32_t by_columns(const Board *board, Square square)
{
    return square % board->width * board->height + square / board->width;
}

static void follow_boxes(Halving *halving)
{
    const Board *board = halving->scratch->start;
    for (size_t i = 0; i < halving->box_moves->count; i++) {
        BoxMove box_move = halving->box_moves->items[i];
        int number = 0;
        while (number < halving->box_count && halving->boxes[number].at != box_move.from)
            number++;
        MovedBox *box = &halving->boxes[number];
        if (number == halving->box_count) {
            halving->box_count++;
            box->keys[BY_FIRST_MOVE] = (int32_t)i;
            box->keys[BY_START_ROW] = box_move.from;
            box->keys[BY_START_COLUMN] = by_columns(board, box_move.from);
        }
        box->keys[BY_LAST_MOVE] = (int32_t)i;
        box->keys[BY_END_ROW] = box->at = box_move.to;
        box->keys[BY_END_COLUMN] = by_columns(board, box_move.to);
        halving->box_of_move[i] = number;
    }
}

/* Gives the `size` boxes with the least keys to the first half, and counts the changes between
 * the halves in the order that the box_moves have. */
static int split_boxes(Halving *halving, HalvingKey key, int size)
{
    MovedBox *boxes = halving->boxes;
    for (int box = 0; box < halving->box_count; box++) {
        int rank = 0;
        for (int other = 0; other < halving->box_count; other++)
            rank += boxes[other].keys[key] < boxes[box].keys[key];
        boxes[box].half = rank >= size;
    }
    int changes = 0;
    halving->sizes[0] = halving->sizes[1] = 0;
    for (size_t i = 0; i < halving->box_moves->count; i++) {
        int half = boxes[halving->box_of_move[i]].half;
        changes += i > 0 && half != boxes[halving->box_of_move[i - 1]].half;
        halving->halves[half][halving->sizes[half]++] = halving->box_moves->items[i];
    }
    return changes;
}

/* The fewest changes once the next box_move of `half` is made from the position after `made`
 * box_moves, which took `changes`. INT_MAX if that is impossible, or no better than what is known.
 */
static int advance(Halving *halving, const size_t made[2], const int changes[2], int half)
{
    int best = INT_MAX;
    for (int last = 0; last < 2; last++) {
        if (changes[last] == INT_MAX)
            continue;
        int after = changes[last] + (last != half);
        bool must_change_again = made[!half] < halving->sizes[!half];
        if (after >= best || after + must_change_again >= halving->fewest)
            continue;
        scratch_board_reset(halving->scratch);
        scratch_board_apply(halving->scratch, halving->halves[!last], made[!last]);
        scratch_board_apply(halving->scratch, halving->halves[last], made[last]);
        if (scratch_board_try(halving->scratch, halving->halves[half][made[half]]) != UNREACHED)
            best = after;
    }
    return best;
}

static void reorder(Halving *halving)
{
    int(*row)[2] = halving->changes;
    for (size_t i = 0; i <= halving->sizes[0]; i++) {
        if (halving->scratch->work_left <= 0)
            return;
        for (size_t j = 0; j <= halving->sizes[1]; j++) {
            int edge = i + j == 0 ? 0 : INT_MAX;
            row[j][0] = i > 0 ? advance(halving, (size_t[]){i - 1, j}, row[j], 0) : edge;
            row[j][1] = j > 0 ? advance(halving, (size_t[]){i, j - 1}, row[j - 1], 1) : edge;
        }
    }
    for (int last = 0; last < 2; last++)
        if (row[halving->sizes[1]][last] < halving->fewest)
            halving->fewest = row[halving->sizes[1]][last];
}

static void try_halvings(Halving *halving)
{
    for (HalvingKey key = BY_FIRST_MOVE; key < HALVING_KEY_COUNT; key++) {
        int least = halving->box_count / 2;
        for (int size = least; size <= halving->box_count - least; size++) {
            int changes = split_boxes(halving, key, size);
            halving->fewest = changes < halving->fewest ? changes : halving->fewest;
            if (halving->fewest > 1)
                reorder(halving);
        }
    }
}

Decomposition box_moves_decompose(const BoxMoves *box_moves, ScratchBoard *scratch)
{
    size_t count = box_moves->count + 1;
    Halving halving = {.box_moves = box_moves,
                       .scratch = scratch,
                       .boxes = calloc(count, sizeof(MovedBox)),
                       .box_of_move = calloc(count, sizeof(int)),
                       .halves = {calloc(count, sizeof(BoxMove)), calloc(count, sizeof(BoxMove))},
                       .changes = calloc(count, sizeof(int[2])),
                       .fewest = INT_MAX};
    scratch->failed |= !halving.boxes || !halving.box_of_move || !halving.halves[0] ||
                       !halving.halves[1] || !halving.changes;
    if (!scratch->failed)
        follow_boxes(&halving);
    if (halving.box_count > 1)
        try_halvings(&halving);
    free(halving.boxes);
    free(halving.box_of_move);
    free(halving.halves[0]);
    free(halving.halves[1]);
    free(halving.changes);
    return (Decomposition){halving.box_count, halving.box_count > 1 ? halving.fewest - 1 : 0};
}
