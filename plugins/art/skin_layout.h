/* Finds the tiles in a picture of the Sokoban world's common skin format.
 *
 * The picture does not say how it is cut. It is at least four tiles wide and four high, and is
 * wider when it holds frames of animation, so 400 x 400 pixels may be four tiles a side or eight.
 * Each possible cut is therefore tried. In the right one, the player and the box stand in the
 * middle of their tiles with floor around them. */
#ifndef ART_SKIN_LAYOUT_H
#define ART_SKIN_LAYOUT_H

#include "art/image.h"

enum { SKIN_COLUMNS = 4, SKIN_FEWEST_ROWS = 4, SKIN_SMALLEST_TILE = 4, SKIN_LARGEST_TILE = 512 };

/* Tiles, by their place in the first four columns, row after row. */
enum {
    SKIN_FLOOR = 0,
    SKIN_PLAYER = 1,
    SKIN_BOX = 2,
    SKIN_GOAL = 4,
    SKIN_PLAYER_ON_GOAL = 5,
    SKIN_BOX_ON_GOAL = 6,
    SKIN_WALL_CROSSING = 8,
    SKIN_WALL_ACROSS = 9,
    SKIN_WALL_CAP = 10,
    SKIN_BACKGROUND = 11,
    SKIN_WALL_UPRIGHT = 12,
    SKIN_WALL_ALONE = 13,
    SKIN_PLAYER_TURNED = 16, /* up, left, down, right; and on a goal in the next row */
};

static inline Area skin_tile_area(int side, int tile)
{
    return (Area){tile % SKIN_COLUMNS * side, tile / SKIN_COLUMNS * side, side, side};
}

/* The side of the picture's tiles, or 0 if it cannot be cut into enough of them. */
int skin_layout_side(const Image *picture);
/* Whether the box, the player and the walls can each be told from the floor. */
bool skin_layout_is_playable(const Image *picture, int side);
/* A sheet four tiles wide and six high, in which the floor round the pieces is clear, and so is
 * each of the player's directions that the skin lacks. Without memory it has no pixels. */
Image skin_layout_sheet(const Image *picture, int side);

#endif
