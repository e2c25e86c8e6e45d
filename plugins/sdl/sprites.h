/* Every picture in the window, drawn at the size it is shown. */
#ifndef WINDOW_SPRITES_H
#define WINDOW_SPRITES_H

#include "common/palette.h"
#include "sdl/textures.h"

/* Arrows follow the order of directions. */
typedef enum Sprite {
    SPRITE_WALL,
    SPRITE_WALL_FACE,
    SPRITE_WALL_SHADOW,
    SPRITE_GOAL,
    SPRITE_CRATE,
    SPRITE_BRACE,
    SPRITE_GEM,
    SPRITE_BODY,
    SPRITE_EYES,
    SPRITE_DOT,
    SPRITE_CORNERS,
    SPRITE_RING,
    SPRITE_CROSS,
    SPRITE_LEFT,
    SPRITE_UP,
    SPRITE_RIGHT,
    SPRITE_DOWN,
    SPRITE_HOVER,
    SPRITE_DISC,
    SPRITE_TICK,
    SPRITE_LOCK,
    SPRITE_COUNT
} Sprite;

/* The caller frees it. NULL when memory runs out. */
SDL_Surface *sprites_picture(Sprite sprite, Colour material, int side);
/* Never NULL. */
const Texture *sprites_get(Textures *textures, Sprite sprite, Colour material, int side);

#endif
