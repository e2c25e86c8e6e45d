#include "sdl/painter.h"

static int advance(Surface *surface, uint32_t character, Pen pen)
{
    Painter *painter = (Painter *)surface;
    return fonts_glyph(&painter->fonts, &painter->textures, character, pen.bold)->advance;
}

static void put(Surface *surface, int x, int y, uint32_t character, Pen pen)
{
    Painter *painter = (Painter *)surface;
    const Texture *glyph = fonts_glyph(&painter->fonts, &painter->textures, character, pen.bold);
    Rgb rgb = palette_rgb(&painter->skin.palette, pen.colour);
    if (!glyph->image)
        return;
    /* Capitals are about 0.72 of the size high; this centres them. */
    int baseline = y + (surface->line + painter->fonts.size * 72 / 100) / 2;
    SDL_Rect place = {x + glyph->place.x, baseline + glyph->place.y, glyph->place.w,
                      glyph->place.h};
    SDL_SetTextureColorMod(glyph->image, rgb.red, rgb.green, rgb.blue);
    SDL_RenderCopy(painter->textures.renderer, glyph->image, NULL, &place);
}

void painter_begin(Painter *painter, int width, int height, int text_size)
{
    fonts_resize(&painter->fonts, text_size);
    Surface *surface = &painter->surface;
    surface->width = width;
    surface->height = height;
    surface->line = text_size * 2;
    surface->space = text_size * 3 / 4;
    surface->square = surface->line;
    surface->dots = (Offset){1, 1};
    surface->advance = advance;
    surface->put = put;
    Rgb rgb = palette_rgb(&painter->skin.palette, COLOUR_BACKDROP);
    SDL_SetRenderDrawColor(painter->textures.renderer, rgb.red, rgb.green, rgb.blue, UINT8_MAX);
    SDL_RenderClear(painter->textures.renderer);
}

void painter_fill(Painter *painter, Area area, Colour colour, uint8_t opacity)
{
    if (area.width <= 0 || area.height <= 0)
        return;
    SDL_Renderer *renderer = painter->textures.renderer;
    Rgb rgb = palette_rgb(&painter->skin.palette, colour);
    SDL_Rect rect = rect_of(area);
    SDL_SetRenderDrawBlendMode(renderer,
                               opacity == UINT8_MAX ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, rgb.red, rgb.green, rgb.blue, opacity);
    SDL_RenderFillRect(renderer, &rect);
}

static void draw_corners(Painter *painter, Area area, int radius, Colour colour, uint8_t opacity)
{
    LayerSpec spec = layer_of_sprite(SPRITE_DISC, colour, 2 * radius);
    SDL_Texture *disc = textures_layer(&painter->textures, &painter->skin, spec)->image;
    if (!disc)
        return;
    SDL_SetTextureAlphaMod(disc, opacity);
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        int low = corner / 2;
        SDL_Rect from = {right * radius, low * radius, radius, radius};
        SDL_Rect to = {area.x + right * (area.width - radius),
                       area.y + low * (area.height - radius), radius, radius};
        SDL_RenderCopy(painter->textures.renderer, disc, &from, &to);
    }
}

void painter_round(Painter *painter, Area area, int radius, Colour colour, uint8_t opacity)
{
    radius = clamp(radius, 0, least(area.width, area.height) / 2);
    if (radius > 0)
        draw_corners(painter, area, radius, colour, opacity);
    Area side = {area.x, area.y + radius, radius, area.height - 2 * radius};
    painter_fill(painter, side, colour, opacity);
    side.x += area.width - radius;
    painter_fill(painter, side, colour, opacity);
    painter_fill(painter, area_inset(area, radius, 0), colour, opacity);
}

void painter_sprite(Painter *painter, Area square, Sprite sprite, Colour material)
{
    painter_layer(painter, square, layer_of_sprite(sprite, material, square.width));
}

void painter_layer(Painter *painter, Area square, LayerSpec spec)
{
    if (!spec.sprites)
        return;
    SDL_Texture *image = textures_layer(&painter->textures, &painter->skin, spec)->image;
    SDL_Rect place = rect_of(square);
    if (image)
        SDL_RenderCopy(painter->textures.renderer, image, NULL, &place);
}
