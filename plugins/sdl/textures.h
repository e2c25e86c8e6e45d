/* Keeps drawn sprites and glyphs. It empties itself when it grows too large, so an entry lasts
 * only until the next one is added. Start from {0}, with the renderer set. */
#ifndef WINDOW_TEXTURES_H
#define WINDOW_TEXTURES_H

#include "art/tile_layers.h"

#include <SDL.h>

typedef struct Texture {
    uint64_t key;       /* never 0 */
    SDL_Texture *image; /* NULL if there is nothing to see */
    SDL_Rect place;     /* relative to where it is put */
    int advance;
} Texture;

enum { TEXTURE_SLOTS = 4093 };

typedef struct Textures {
    SDL_Renderer *renderer;
    int count;
    int64_t pixels;
    Texture slots[TEXTURE_SLOTS];
} Textures;

/* NULL if it is not there. */
const Texture *textures_find(Textures *textures, uint64_t key);
/* Takes `picture`, which may be NULL, and frees it. */
Texture *textures_add(Textures *textures, uint64_t key, SDL_Surface *picture);
/* Paints the layer if it is new. Never NULL. */
const Texture *textures_layer(Textures *textures, const Skin *skin, LayerSpec spec);
void textures_clear(Textures *textures);

/* It borrows the pixels. NULL if there are none, or no memory. */
SDL_Surface *surface_of_image(Image image);

#endif
