/* The system's fonts. Each character comes from the first one that has it. Start from {0}. */
#ifndef WINDOW_FONTS_H
#define WINDOW_FONTS_H

#include "sdl/textures.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdbool.h>

enum { FONTS_PER_WEIGHT = 256 };

typedef struct Weight {
    FcFontSet *choices; /* the best first */
    TTF_Font *opened[FONTS_PER_WEIGHT];
} Weight;

typedef struct Fonts {
    FcConfig *config;
    Weight weights[2]; /* regular and bold */
    int size;          /* in pixels */
} Fonts;

/* Returns false if there is no usable font. Call fonts_close either way. */
bool fonts_open(Fonts *fonts, const char *language);
void fonts_close(Fonts *fonts);
void fonts_resize(Fonts *fonts, int size);
/* A white glyph, placed relative to the baseline. Never NULL. */
const Texture *fonts_glyph(Fonts *fonts, Textures *textures, uint32_t character, bool bold);

#endif
