#include "sdl/fonts.h"

#include "common/area.h"

static FcFontSet *sorted_fonts(FcConfig *config, const char *language, int weight)
{
    FcPattern *pattern =
        FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "sans-serif", FC_LANG, FcTypeString, language,
                       FC_WEIGHT, FcTypeInteger, weight, (char *)NULL);
    if (!pattern)
        return NULL;
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *set = FcFontSort(config, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    return set;
}

/* Bitmap fonts come in sizes of their own. */
static bool can_draw(const FcPattern *choice, uint32_t character)
{
    FcCharSet *characters = NULL;
    FcBool outline = FcFalse;
    FcPatternGetCharSet(choice, FC_CHARSET, 0, &characters);
    FcPatternGetBool(choice, FC_OUTLINE, 0, &outline);
    return outline && characters && FcCharSetHasChar(characters, character);
}

static TTF_Font *open_choice(const FcPattern *choice, int size)
{
    FcChar8 *path = NULL;
    int index = 0;
    FcPatternGetString(choice, FC_FILE, 0, &path);
    FcPatternGetInteger(choice, FC_INDEX, 0, &index);
    TTF_Font *font = path ? TTF_OpenFontIndex((const char *)path, size, index) : NULL;
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    return font;
}

static TTF_Font *font_with(Weight *weight, uint32_t character, int size)
{
    int count = weight->choices ? least(weight->choices->nfont, FONTS_PER_WEIGHT) : 0;
    for (int i = 0; i < count; i++) {
        if (!can_draw(weight->choices->fonts[i], character))
            continue;
        if (!weight->opened[i])
            weight->opened[i] = open_choice(weight->choices->fonts[i], size);
        if (weight->opened[i])
            return weight->opened[i];
    }
    return NULL;
}

bool fonts_open(Fonts *fonts, const char *language)
{
    enum { ANY_SIZE = 16 };
    if (TTF_Init() != 0)
        return false;
    fonts->size = ANY_SIZE;
    fonts->config = FcInitLoadConfigAndFonts();
    if (!fonts->config)
        return false;
    fonts->weights[0].choices = sorted_fonts(fonts->config, language, FC_WEIGHT_REGULAR);
    fonts->weights[1].choices = sorted_fonts(fonts->config, language, FC_WEIGHT_BOLD);
    return font_with(&fonts->weights[0], '?', fonts->size);
}

static void close_opened(Weight *weight)
{
    for (int i = 0; i < FONTS_PER_WEIGHT; i++) {
        if (weight->opened[i])
            TTF_CloseFont(weight->opened[i]);
        weight->opened[i] = NULL;
    }
}

void fonts_resize(Fonts *fonts, int size)
{
    for (int i = 0; i < 2 && size != fonts->size; i++)
        close_opened(&fonts->weights[i]);
    fonts->size = size;
}

void fonts_close(Fonts *fonts)
{
    for (int i = 0; i < 2; i++) {
        close_opened(&fonts->weights[i]);
        if (fonts->weights[i].choices)
            FcFontSetDestroy(fonts->weights[i].choices);
    }
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    if (fonts->size)
        TTF_Quit();
}

const Texture *fonts_glyph(Fonts *fonts, Textures *textures, uint32_t character, bool bold)
{
    uint64_t key = (uint64_t)fonts->size << 32 | (uint64_t)bold << 24 | character;
    const Texture *known = textures_find(textures, key);
    if (known)
        return known;
    Weight *weight = &fonts->weights[bold];
    if (!font_with(weight, character, fonts->size))
        character = '?';
    TTF_Font *font = font_with(weight, character, fonts->size);
    if (!font)
        return textures_add(textures, key, NULL);
    SDL_Color white = {255, 255, 255, SDL_ALPHA_OPAQUE};
    Texture *glyph = textures_add(textures, key, TTF_RenderGlyph32_Blended(font, character, white));
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, character, &left, NULL, NULL, &top, &glyph->advance);
    glyph->place.x = least(left, 0);
    glyph->place.y = -most(TTF_FontAscent(font), top);
    return glyph;
}
