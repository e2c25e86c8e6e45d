/* What a square of the board should look like, whatever draws it. */
#ifndef COMMON_TILE_H
#define COMMON_TILE_H

#include "common/palette.h"
#include "sokoban_ui.h"

#include <stdbool.h>

typedef enum Piece {
    PIECE_OUTSIDE,
    PIECE_FLOOR,
    PIECE_WALL,
    PIECE_GOAL,
    PIECE_BOX,
    PIECE_BOX_ON_GOAL,
    PIECE_PLAYER,
    PIECE_PLAYER_ON_GOAL,
    PIECE_COUNT
} Piece;

/* The first two lie on the floor and the rest on a box. Arrows follow the order of directions. */
typedef enum Mark {
    MARK_NONE,
    MARK_REACHABLE,
    MARK_DESTINATION,
    MARK_SELECTED,
    MARK_DEADLOCKED,
    MARK_LEFT,
    MARK_UP,
    MARK_RIGHT,
    MARK_DOWN,
    MARK_COUNT
} Mark;

typedef struct Tile {
    Piece piece;
    Mark mark;
    Colour material; /* of the piece */
    Colour ground;   /* what shows around it */
    bool wall_above, wall_below;
} Tile;

typedef struct Offset {
    int rows, columns;
} Offset;

#define NOWHERE ((Offset){-1, -1})

static inline bool offset_equal(Offset a, Offset b)
{
    return a.rows == b.rows && a.columns == b.columns;
}

/* The cell's bits; SOKOBAN_OUTSIDE beyond the edge. */
uint32_t tile_bits(const SokobanBoard *board, int row, int column);
Tile tile_at(const SokobanBoard *board, int row, int column);
/* The colour of a mark on the floor. */
Colour tile_mark_colour(Mark mark);
/* One step in a direction; nothing for an unknown one. */
Offset tile_step(uint32_t direction);

static inline bool tile_has_box(Tile tile)
{
    return tile.piece == PIECE_BOX || tile.piece == PIECE_BOX_ON_GOAL;
}

static inline bool tile_has_player(Tile tile)
{
    return tile.piece == PIECE_PLAYER || tile.piece == PIECE_PLAYER_ON_GOAL;
}

static inline bool tile_has_goal(Tile tile)
{
    return tile.piece == PIECE_GOAL || tile.piece == PIECE_BOX_ON_GOAL ||
           tile.piece == PIECE_PLAYER_ON_GOAL;
}

#endif
