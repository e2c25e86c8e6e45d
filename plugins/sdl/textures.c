#include "sdl/textures.h"

#include <stdlib.h>

enum { MOST_PIXELS = 8 << 20 };

static Texture *slot_for(Textures *textures, uint64_t key)
{
    size_t index = (size_t)(key % TEXTURE_SLOTS);
    while (textures->slots[index].key && textures->slots[index].key != key)
        index = (index + 1) % TEXTURE_SLOTS;
    return &textures->slots[index];
}

const Texture *textures_find(Textures *textures, uint64_t key)
{
    const Texture *slot = slot_for(textures, key);
    return slot->key ? slot : NULL;
}

Texture *textures_add(Textures *textures, uint64_t key, SDL_Surface *picture)
{
    if (textures->count >= TEXTURE_SLOTS / 2 || textures->pixels > MOST_PIXELS)
        textures_clear(textures);
    Texture *slot = slot_for(textures, key);
    *slot = (Texture){.key = key};
    textures->count++;
    if (picture) {
        slot->image = SDL_CreateTextureFromSurface(textures->renderer, picture);
        slot->place = (SDL_Rect){0, 0, picture->w, picture->h};
        textures->pixels += picture->w * picture->h;
        SDL_FreeSurface(picture);
    }
    return slot;
}

SDL_Surface *surface_of_image(Image image)
{
    return image.pixels
               ? SDL_CreateRGBSurfaceWithFormatFrom(image.pixels, image.width, image.height, 32,
                                                    image.width * (int)sizeof(Pixel),
                                                    SDL_PIXELFORMAT_RGBA32)
               : NULL;
}

const Texture *textures_layer(Textures *textures, const Skin *skin, LayerSpec spec)
{
    /* The top bit keeps these keys apart from the glyphs'. */
    uint64_t key = UINT64_C(1) << 63 | layer_key(spec);
    const Texture *texture = textures_find(textures, key);
    if (texture)
        return texture;
    Image image = layer_paint(skin, spec);
    texture = textures_add(textures, key, surface_of_image(image));
    free(image.pixels);
    return texture;
}

void textures_clear(Textures *textures)
{
    for (int i = 0; i < TEXTURE_SLOTS; i++) {
        if (textures->slots[i].image)
            SDL_DestroyTexture(textures->slots[i].image);
        textures->slots[i] = (Texture){0};
    }
    textures->count = 0;
    textures->pixels = 0;
}
