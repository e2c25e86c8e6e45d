/* One level, as the bytes that a collection holds and a pack carries. */
#ifndef LEVELS_LEVEL_CODEC_H
#define LEVELS_LEVEL_CODEC_H

#include "base/error.h"
#include "levels/level.h"

/* A board's bytes: its width, its height and the player's square as numbers, then its cells, two
 * to a byte. */
enum { BOARD_HEAD_MAX_SIZE = 15, CELL_BITS = 4 };

/* A rectangle of a board. */
typedef struct Bounds {
    int top;
    int left;
    int width;
    int height;
} Bounds;

/* The smallest rectangle that holds every square that is not floor. */
Bounds board_bounds(const Board *board);
/* Copies that rectangle of any board, so the copy may be 0 x 0. False when memory runs out. */
bool board_cut(Board *cut, const Board *board);
/* Writes the three numbers of a board cut to `bounds`, and returns their size. */
size_t board_encode_head(char out[BOARD_HEAD_MAX_SIZE], const Board *board, Bounds bounds);

/* Adds the TAG_LEVEL field of a level, which must be as collection_append requires. */
bool level_encode(Buffer *out, const Level *level, const Board *board, Error *error);
/* `rest` is the value of that field. */
Level level_decode(Span rest);
/* Reads the value of a TAG_BOARD field. An invalid board fails, and leaves nothing to free. */
bool board_decode(Span bytes, Board *board, Error *error);

#endif
