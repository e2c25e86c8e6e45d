/* The built-in pictures, as smooth-edged strokes that are painted at the size they are shown. */
#ifndef ART_SPRITES_H
#define ART_SPRITES_H

#include "art/image.h"

typedef struct Brush {
    const Palette *palette;
    Colour material;
    int right, down; /* moves every stroke, in hundredths */
} Brush;

/* From the lowest on a square to the highest. Arrows follow the order of directions. */
typedef enum Sprite {
    SPRITE_FLOOR,
    SPRITE_GRID,
    SPRITE_WALL,
    SPRITE_WALL_FACE,
    SPRITE_WALL_SHADOW,
    SPRITE_DEAD,
    SPRITE_PATH,
    SPRITE_GOAL,
    SPRITE_START,
    SPRITE_DOT,
    SPRITE_CORNERS,
    SPRITE_BOX,
    SPRITE_BRACE,
    SPRITE_DIAMOND,
    SPRITE_TINT,
    SPRITE_BODY,
    SPRITE_EYES,
    SPRITE_RING,
    SPRITE_CROSS,
    SPRITE_LEFT,
    SPRITE_UP,
    SPRITE_RIGHT,
    SPRITE_DOWN,
    SPRITE_SPARE,
    SPRITE_MARKED,
    SPRITE_FAULT,
    SPRITE_HOVER,
    SPRITE_CURSOR,
    SPRITE_DISC,
    SPRITE_TICK,
    SPRITE_LOCK,
    SPRITE_COUNT
} Sprite;

/* A sprite that has a fixed material ignores the brush's. */
void sprites_paint(Image *image, Sprite sprite, Brush brush);

#endif
