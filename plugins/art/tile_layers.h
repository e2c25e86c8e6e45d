/* The pictures of a board's squares, for the window and for terminals that show pixels.
 * A square is three layers, so that a piece can move over ground that stays. A LayerSpec is a small
 * value that fully describes the image of one layer, so front ends use it as the key of a cache. */
#ifndef ART_TILE_LAYERS_H
#define ART_TILE_LAYERS_H

#include "art/skin.h"
#include "art/sprites.h"
#include "common/tile.h"

typedef enum Layer { LAYER_GROUND, LAYER_PIECE, LAYER_OVERLAY, LAYER_COUNT } Layer;

/* Has no padding, so memcmp compares it. */
typedef struct LayerSpec {
    uint32_t sprites; /* a bit for each Sprite; none if there is nothing to see */
    uint8_t material; /* a Colour */
    uint8_t variant;  /* a player's direction, or in a skin a wall's neighbours */
    uint16_t side;    /* in pixels */
} LayerSpec;

LayerSpec layer_of(const Skin *skin, Tile tile, Layer layer, uint32_t facing, int side);
LayerSpec layer_of_sprite(Sprite sprite, Colour material, int side);
/* The caller frees its pixels. */
Image layer_paint(const Skin *skin, LayerSpec spec);

/* Distinct for distinct specs, and below 2 to the power of 63. */
static inline uint64_t layer_key(LayerSpec spec)
{
    return (uint64_t)spec.side << 48 | (uint64_t)spec.variant << 40 |
           (uint64_t)spec.material << 32 | spec.sprites;
}

#endif
