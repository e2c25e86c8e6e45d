#include "art/tile_layers.h"

_Static_assert(SPRITE_COUNT <= 32, "a spec has a bit for each sprite");

enum { FACING = 7, ON_GOAL = 8 }; /* in a player's variant */

static const Sprite MARKS[MARK_COUNT] = {
    [MARK_REACHABLE] = SPRITE_DOT, [MARK_DESTINATION] = SPRITE_CORNERS,
    [MARK_SELECTED] = SPRITE_RING, [MARK_DEADLOCKED] = SPRITE_CROSS,
    [MARK_LEFT] = SPRITE_LEFT,     [MARK_UP] = SPRITE_UP,
    [MARK_RIGHT] = SPRITE_RIGHT,   [MARK_DOWN] = SPRITE_DOWN,
};

static uint32_t bit_if(bool wanted, Sprite sprite)
{
    return (uint32_t)wanted << sprite;
}

static bool has(LayerSpec spec, Sprite sprite)
{
    return spec.sprites >> sprite & 1;
}

static LayerSpec wall_layer(const Skin *skin, Tile tile)
{
    LayerSpec spec = {.sprites = bit_if(true, SPRITE_WALL)};
    if (skin->sheet.pixels)
        spec.variant = tile.walls;
    else
        spec.sprites |= bit_if(!(tile.walls & WALL_DOWN), SPRITE_WALL_FACE);
    return spec;
}

static LayerSpec ground_layer(const Skin *skin, Tile tile)
{
    bool floor = tile.ground != COLOUR_BACKDROP;
    bool start = tile.overlays & SOKOBAN_START;
    uint32_t sprites =
        bit_if(floor, SPRITE_FLOOR) | bit_if(tile.overlays & SOKOBAN_OUTSIDE, SPRITE_GRID) |
        bit_if(floor && (tile.walls & WALL_UP) && !skin->sheet.pixels, SPRITE_WALL_SHADOW) |
        bit_if(tile.overlays & SOKOBAN_DEAD, SPRITE_DEAD) |
        bit_if(tile.overlays & SOKOBAN_ON_PATH, SPRITE_PATH) |
        bit_if(tile_has_goal(tile), start ? SPRITE_START : SPRITE_GOAL) |
        bit_if(tile.mark != MARK_NONE && !tile_has_box(tile), MARKS[tile.mark]);
    return (LayerSpec){sprites, (uint8_t)(skin->sheet.pixels ? COLOUR_FLOOR : tile.ground), 0, 0};
}

/* A skin's box keeps its own picture under a mark, and is tinted instead. */
static LayerSpec box_layer(const Skin *skin, Tile tile)
{
    bool plain = tile.mark <= MARK_SELECTED;
    uint32_t sprites = bit_if(true, SPRITE_BOX) | bit_if(tile.mark != MARK_NONE, MARKS[tile.mark]) |
                       bit_if(plain, tile_has_goal(tile) ? SPRITE_DIAMOND : SPRITE_BRACE) |
                       bit_if(!plain && skin->sheet.pixels, SPRITE_TINT);
    return (LayerSpec){sprites, (uint8_t)tile.material, 0, 0};
}

static LayerSpec player_layer(const Skin *skin, Tile tile, uint32_t facing)
{
    bool on_goal = skin->sheet.pixels && tile_has_goal(tile);
    facing = facing >= SOKOBAN_LEFT && facing <= SOKOBAN_DOWN ? facing : SOKOBAN_DOWN;
    return (LayerSpec){bit_if(true, SPRITE_BODY) | bit_if(true, SPRITE_EYES), COLOUR_PLAYER,
                       (uint8_t)(facing | (on_goal ? ON_GOAL : 0)), 0};
}

static LayerSpec overlay_layer(Tile tile)
{
    return (LayerSpec){.sprites = bit_if(tile.overlays & SOKOBAN_SPARE, SPRITE_SPARE) |
                                  bit_if(tile.overlays & SOKOBAN_MARKED, SPRITE_MARKED) |
                                  bit_if(tile.overlays & SOKOBAN_FAULT, SPRITE_FAULT) |
                                  bit_if(tile.overlays & SOKOBAN_CURSOR, SPRITE_CURSOR)};
}

LayerSpec layer_of(const Skin *skin, Tile tile, Layer layer, uint32_t facing, int side)
{
    LayerSpec spec = {0};
    if (layer == LAYER_GROUND)
        spec = tile.piece == PIECE_WALL ? wall_layer(skin, tile) : ground_layer(skin, tile);
    else if (layer == LAYER_OVERLAY)
        spec = overlay_layer(tile);
    else if (tile_has_box(tile))
        spec = box_layer(skin, tile);
    else if (tile_has_player(tile))
        spec = player_layer(skin, tile, facing);
    spec.side = (uint16_t)side;
    return spec.sprites ? spec : (LayerSpec){0};
}

LayerSpec layer_of_sprite(Sprite sprite, Colour material, int side)
{
    return (LayerSpec){bit_if(true, sprite), (uint8_t)material, 0, (uint16_t)side};
}

/* False for a sprite that skins have no tile for. */
static bool paint_from_sheet(const Skin *skin, Image *image, LayerSpec spec, Sprite sprite)
{
    if (sprite == SPRITE_FLOOR || sprite == SPRITE_GOAL)
        skin_draw_tile(skin, image, sprite == SPRITE_FLOOR ? SKIN_FLOOR : SKIN_GOAL);
    else if (sprite == SPRITE_WALL)
        skin_draw_wall(skin, image, spec.variant);
    else if (sprite == SPRITE_BOX)
        skin_draw_tile(skin, image, has(spec, SPRITE_DIAMOND) ? SKIN_BOX_ON_GOAL : SKIN_BOX);
    else if (sprite == SPRITE_BODY)
        skin_draw_player(skin, image, spec.variant & FACING, spec.variant & ON_GOAL);
    else
        return sprite == SPRITE_BRACE || sprite == SPRITE_DIAMOND || sprite == SPRITE_EYES;
    return true;
}

Image layer_paint(const Skin *skin, LayerSpec spec)
{
    enum { GAZE_ACROSS = 8, GAZE_DOWN = 7 };
    Image image = image_new(spec.side, spec.side);
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        if (!has(spec, sprite) ||
            (skin->sheet.pixels && paint_from_sheet(skin, &image, spec, sprite)))
            continue;
        Offset gaze = tile_step(sprite == SPRITE_EYES ? spec.variant & FACING : 0);
        Brush brush = {&skin->palette, spec.material, gaze.columns * GAZE_ACROSS,
                       gaze.rows * GAZE_DOWN};
        sprites_paint(&image, sprite, brush);
    }
    return image;
}
