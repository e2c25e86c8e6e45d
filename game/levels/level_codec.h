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

/* The least that holds every square but the floor. */
Bounds board_bounds(const Board *board);
/* A copy of that much of any board, which may be 0 x 0. False when memory runs out. */
bool board_cut(Board *cut, const Board *board);
/* Writes the three numbers of a board cut to `bounds`, and returns their size. */
size_t board_encode_head(char out[BOARD_HEAD_MAX_SIZE], const Board *board, Bounds bounds);

/* Adds the record of a level, as collection_append takes it. */
bool level_encode(Buffer *out, const Level *level, const Board *board, Error *error);
/* `rest` is the fields inside a record. */
Level level_decode(Span rest);
/* From the value of its board's field. Fails, leaving nothing to free, unless that is valid. */
bool board_decode(Span bytes, Board *board, Error *error);

#endif
