#include "common/tile.h"

#include "common/area.h"

static const Colour MATERIALS[PIECE_COUNT] = {
    [PIECE_OUTSIDE] = COLOUR_BACKDROP, [PIECE_FLOOR] = COLOUR_FLOOR,
    [PIECE_WALL] = COLOUR_WALL,        [PIECE_GOAL] = COLOUR_GOAL,
    [PIECE_BOX] = COLOUR_BOX,          [PIECE_BOX_ON_GOAL] = COLOUR_GOAL,
    [PIECE_PLAYER] = COLOUR_PLAYER,    [PIECE_PLAYER_ON_GOAL] = COLOUR_PLAYER,
};

Offset tile_step(uint32_t direction)
{
    static const Offset STEPS[] = {{0, 0}, {0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    return STEPS[direction <= SOKOBAN_DOWN ? direction : SOKOBAN_NO_DIRECTION];
}

uint32_t tile_bits(const SokobanBoard *board, int row, int column)
{
    bool inside = row >= 0 && row < board->height && column >= 0 && column < board->width;
    return inside ? board->cells[row * board->width + column] : SOKOBAN_OUTSIDE;
}

Offset tile_find(const SokobanBoard *board, uint32_t bit)
{
    for (int i = 0; i < board->width * board->height; i++)
        if (board->cells[i] & bit)
            return (Offset){i / board->width, i % board->width};
    return NOWHERE;
}

Piece tile_piece(uint32_t bits)
{
    bool goal = bits & SOKOBAN_GOAL;
    if (bits & SOKOBAN_WALL)
        return PIECE_WALL;
    if (bits & SOKOBAN_PLAYER)
        return goal ? PIECE_PLAYER_ON_GOAL : PIECE_PLAYER;
    if (bits & SOKOBAN_BOX)
        return goal ? PIECE_BOX_ON_GOAL : PIECE_BOX;
    if (goal)
        return PIECE_GOAL;
    return bits & SOKOBAN_OUTSIDE ? PIECE_OUTSIDE : PIECE_FLOOR;
}

/* A hinted box points at the hinted square beside it. */
static Mark arrow_from(const SokobanBoard *board, int row, int column)
{
    for (uint32_t direction = SOKOBAN_LEFT; direction <= SOKOBAN_DOWN; direction++) {
        Offset step = tile_step(direction);
        if (tile_bits(board, row + step.rows, column + step.columns) & SOKOBAN_HINTED)
            return (Mark)(MARK_LEFT + direction - SOKOBAN_LEFT);
    }
    return MARK_SELECTED;
}

static void mark_box(Tile *tile, const SokobanBoard *board, int row, int column)
{
    uint32_t bits = tile_bits(board, row, column);
    if (bits & SOKOBAN_SELECTED) {
        tile->mark = MARK_SELECTED;
    } else if (bits & SOKOBAN_HINTED) {
        tile->mark = arrow_from(board, row, column);
        tile->material = COLOUR_HINT;
    } else if (bits & SOKOBAN_DEADLOCKED) {
        tile->mark = MARK_DEADLOCKED;
        tile->material = COLOUR_DANGER;
    }
}

static uint8_t walls_around(const SokobanBoard *board, int row, int column)
{
    unsigned walls = 0;
    for (uint32_t side = 0; side < 4; side++) {
        Offset step = tile_step(SOKOBAN_LEFT + side);
        Offset next = tile_step(SOKOBAN_LEFT + (side + 1) % 4);
        uint32_t wall = tile_bits(board, row + step.rows, column + step.columns) & SOKOBAN_WALL;
        uint32_t corner =
            wall & tile_bits(board, row + next.rows, column + next.columns) &
            tile_bits(board, row + step.rows + next.rows, column + step.columns + next.columns);
        walls |= (wall | corner << WALL_CORNER_SHIFT) << side;
    }
    return (uint8_t)walls;
}

Tile tile_of(uint32_t bits)
{
    Tile tile = tile_at(&(SokobanBoard){.width = 1, .height = 1, .cells = &bits}, 0, 0,
                        SOKOBAN_VIEW_EDITING);
    /* Bare floor would not show against a button. */
    if (tile.piece == PIECE_FLOOR)
        tile.overlays |= SOKOBAN_OUTSIDE;
    return tile;
}

Tile tile_at(const SokobanBoard *board, int row, int column, uint32_t flags)
{
    enum {
        OVERLAYS = SOKOBAN_CURSOR | SOKOBAN_MARKED | SOKOBAN_DEAD | SOKOBAN_SPARE |
                   SOKOBAN_ON_PATH | SOKOBAN_FAULT | SOKOBAN_START
    };
    uint32_t bits = tile_bits(board, row, column);
    Piece piece = tile_piece(bits);
    bool gridded = piece == PIECE_OUTSIDE && (flags & SOKOBAN_VIEW_EDITING) &&
                   area_holds((Area){0, 0, board->width, board->height}, column, row);
    Tile tile = {
        .piece = piece,
        .material = piece == PIECE_GOAL && (bits & SOKOBAN_START) ? COLOUR_BOX : MATERIALS[piece],
        .ground = (row + column) % 2 ? COLOUR_FLOOR_LIGHT : COLOUR_FLOOR,
        .walls = walls_around(board, row, column),
        .overlays = (bits & OVERLAYS) | (gridded ? SOKOBAN_OUTSIDE : 0),
    };
    if (bits & SOKOBAN_OUTSIDE)
        tile.ground = COLOUR_BACKDROP;
    if (tile_has_box(tile))
        mark_box(&tile, board, row, column);
    else if (bits & SOKOBAN_REACHABLE)
        tile.mark = MARK_REACHABLE;
    else if (bits & SOKOBAN_HINTED)
        tile.mark = MARK_DESTINATION;
    return tile;
}

Colour tile_mark_colour(Mark mark)
{
    return mark == MARK_DESTINATION ? COLOUR_HINT : COLOUR_BOX;
}
