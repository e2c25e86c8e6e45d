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

/* Bits of Tile.walls. The low four are the sides that have a wall. The high four, clockwise from
 * the top left, are the corners where all three other squares are walls. */
enum { WALL_LEFT = 1, WALL_UP = 2, WALL_RIGHT = 4, WALL_DOWN = 8, WALL_CORNER_SHIFT = 4 };

typedef struct Tile {
    Piece piece;
    Mark mark;
    Colour material; /* of the piece */
    Colour ground;   /* what shows around it */
    uint8_t walls;
    /* The cell's bits from SOKOBAN_CURSOR on. In the editor, SOKOBAN_OUTSIDE asks for a grid. */
    uint32_t overlays;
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
/* The first square with that bit, or NOWHERE. */
Offset tile_find(const SokobanBoard *board, uint32_t bit);
Piece tile_piece(uint32_t bits);
/* `flags` are the view's. */
Tile tile_at(const SokobanBoard *board, int row, int column, uint32_t flags);
/* A square that stands alone, as on a button. */
Tile tile_of(uint32_t bits);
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

static inline Colour tile_goal_colour(Tile tile)
{
    return tile.overlays & SOKOBAN_START ? COLOUR_BOX : COLOUR_GOAL;
}

#endif
