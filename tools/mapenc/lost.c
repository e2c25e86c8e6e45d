#include "lost.h"

#include "formats/bit_rows.h"
#include "solver/deadlock.h"

/* Pulls a lone box back from the goals: `live` becomes the squares from which it can reach one. */
static void find_live(const BitRows *rows, RowBits *live)
{
    const RowBits *floor = rows->floor;
    for (int row = 0; row <= rows->height + 1; row++)
        live[row] = rows->goals[row];
    RowBits grown = 1;
    for (int sweep = 0; grown; sweep++) {
        grown = 0;
        for (int i = 1; i <= rows->height; i++) {
            int row = sweep % 2 ? rows->height + 1 - i : i;
            RowBits pulled = (live[row - 1] & floor[row + 1]) | (live[row + 1] & floor[row - 1]);
            RowBits now = live[row] | (pulled & floor[row]);
            now = bits_spread(now, floor[row] & floor[row] << 1, floor[row] & floor[row] >> 1);
            grown |= now ^ live[row];
            live[row] = now;
        }
    }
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

/* A box that can be pushed to a live square stands on one, so dead squares need no test. */
bool starts_sound(const Board *board)
{
    BitRows rows;
    RowBits live[BIT_ROWS_SIDE + 2];
    if (!bit_rows_load(&rows, board))
        return false;
    find_live(&rows, live);
    return loose_boxes_can_move(&rows, live);
}

bool starts_lost(const Board *board, Square *square, MessageId *message)
{
    DeadlockKind kind = starts_sound(board) ? DEADLOCK_NONE : deadlock_at_start(board, square);
    *message = kind == DEADLOCK_DEAD_SQUARE ? MSG_STARTS_DEAD : MSG_STARTS_FROZEN;
    return kind != DEADLOCK_NONE;
}
