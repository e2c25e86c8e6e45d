/* Draws text, rectangles and sprites in the window. */
#ifndef WINDOW_PAINTER_H
#define WINDOW_PAINTER_H

#include "layout/surface.h"
#include "sdl/fonts.h"

typedef struct Painter {
    Surface surface;
    Textures textures; /* holds the renderer */
    Fonts fonts;
    Skin skin;
} Painter;

/* Starts a frame of this size, all backdrop. */
void painter_begin(Painter *painter, int width, int height, int text_size);
void painter_fill(Painter *painter, Area area, Colour colour, uint8_t opacity);
void painter_round(Painter *painter, Area area, int radius, Colour colour, uint8_t opacity);
/* `square` is as high as it is wide. */
void painter_sprite(Painter *painter, Area square, Sprite sprite, Colour material);
/* Stretches the layer if `square` is of another size. */
void painter_layer(Painter *painter, Area square, LayerSpec spec);

static inline SDL_Rect rect_of(Area area)
{
    return (SDL_Rect){area.x, area.y, area.width, area.height};
}

/* Surface.shape, for a Painter. */
void shapes_draw(Surface *surface, Shape shape, Area area, Colour colour);

#endif
