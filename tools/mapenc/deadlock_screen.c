#include "deadlock_screen.h"

#include "bit_rows.h"
#include "deadlock/deadlock.h"

#include <string.h>

/* Pulls a lone box further back from the goals: `live` grows towards all the squares from which it
 * can reach one. Returns 0 if it did not grow. */
static RowBits sweep(const BitRows *rows, RowBits *live, bool upwards, RowBits *stranded)
{
    const RowBits *floor = rows->floor;
    RowBits grown = 0;
    for (int i = 1; i <= rows->height; i++) {
        int row = upwards ? rows->height + 1 - i : i;
        RowBits pulled = (live[row - 1] & floor[row + 1]) | (live[row + 1] & floor[row - 1]);
        RowBits now = bits_spread(live[row] | (pulled & floor[row]), floor[row] & floor[row] << 1,
                                  floor[row] & floor[row] >> 1);
        grown |= now ^ live[row];
        *stranded |= rows->boxes[row] & ~now;
        live[row] = now;
    }
    return grown;
}

/* Takes away each box with room on both sides, one of them live, until no loose box is left. */
static bool loose_boxes_can_move(BitRows *rows, const RowBits *live)
{
    RowBits *boxes = rows->boxes;
    const RowBits *floor = rows->floor;
    RowBits loose = 1;
    for (RowBits freed = 1; freed && loose;) {
        freed = loose = 0;
        for (int row = 1; row <= rows->height; row++) {
            RowBits room = floor[row] & ~boxes[row];
            RowBits across = room << 1 & room >> 1 & (live[row] << 1 | live[row] >> 1);
            RowBits along = floor[row - 1] & ~boxes[row - 1] & floor[row + 1] & ~boxes[row + 1] &
                            (live[row - 1] | live[row + 1]);
            freed |= boxes[row] & (across | along);
            boxes[row] &= ~(across | along);
            loose |= boxes[row] & ~rows->goals[row];
        }
    }
    return !loose;
}

/* Part of the live squares is often enough for the proof. */
bool starts_sound(const Board *board)
{
    BitRows rows;
    RowBits live[BIT_ROWS_SIDE + 2];
    if (!bit_rows_load(&rows, board))
        return false;
    memcpy(live, rows.goals, (size_t)(rows.height + 2) * sizeof *live);
    for (bool upwards = false;; upwards = !upwards) {
        RowBits stranded = 0;
        RowBits grown = sweep(&rows, live, upwards, &stranded);
        if (!stranded && loose_boxes_can_move(&rows, live))
            return true;
        if (!grown)
            return false;
    }
}

bool starts_lost(const Board *board, Square *square, MessageId *message)
{
    DeadlockKind kind = starts_sound(board) ? DEADLOCK_NONE : deadlock_at_start(board, square);
    *message = kind == DEADLOCK_DEAD_SQUARE ? MSG_STARTS_DEAD : MSG_STARTS_FROZEN;
    return kind != DEADLOCK_NONE;
}
