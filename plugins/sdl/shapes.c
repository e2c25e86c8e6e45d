/* The bars, panels, buttons and icons of the shared layout, in pixels. */
#include "common/clock.h"
#include "sdl/painter.h"

#include <math.h>

enum { SOLID = UINT8_MAX, TRANSLUCENT = 200, FAINT = 28 };

/* A hairline: one pixel at an ordinary size. */
static int unit(const Painter *painter)
{
    return most(painter->surface.line / 24, 1);
}

/* Most shapes are one rectangle with round corners, set in from the edges of their area. */
static void draw_rounded(Painter *painter, Shape shape, Area area, Colour colour)
{
    int space = painter->surface.space;
    int hair = unit(painter);
    const struct {
        int sides, ends, radius;
        uint8_t opacity;
    } looks[SHAPE_COUNT] = {
        [SHAPE_BAR] = {0, 0, 0, SOLID},
        [SHAPE_NOTE] = {-space, 0, space, SOLID},
        [SHAPE_KEY] = {-space / 2, space / 3, space / 2, SOLID},
        [SHAPE_DIMMING] = {0, 0, 0, TRANSLUCENT},
        [SHAPE_SELECTION] = {0, hair, space / 2, SOLID},
        [SHAPE_BUTTON] = {2 * hair, 2 * hair, space / 2, SOLID},
        [SHAPE_BUTTON_ON] = {hair, hair, space / 2 + hair, SOLID}, /* its rim */
        [SHAPE_THUMB] = {area.width / 3, 2 * hair, area.width, TRANSLUCENT / 2},
    };
    painter_round(painter, area_inset(area, looks[shape].sides, looks[shape].ends),
                  looks[shape].radius, colour, looks[shape].opacity);
}

static void draw_panel(Painter *painter, Area area, Colour colour)
{
    int radius = painter->surface.space;
    for (int spread = 2 * unit(painter); spread < radius; spread += 2 * unit(painter))
        painter_round(painter, area_inset(area, -spread, -spread), radius + spread, COLOUR_BACKDROP,
                      FAINT);
    painter_round(painter, area, radius, colour, SOLID);
    area = area_inset(area, unit(painter), unit(painter));
    painter_round(painter, area, radius - unit(painter), COLOUR_PANEL, SOLID);
    Area rule = {area.x, area.y + painter->surface.line - unit(painter), area.width, unit(painter)};
    painter_fill(painter, rule, COLOUR_RAISED, SOLID);
}

/* An input method shows what is being composed at the cursor. */
static void draw_cursor(Painter *painter, Area area, Colour colour)
{
    SDL_Rect rect = rect_of(area);
    SDL_SetTextInputRect(&rect);
    area.width = 2 * unit(painter);
    painter_fill(painter, area_inset(area, 0, area.height / 5), colour, SOLID);
}

static void draw_spinner(Painter *painter, Area area, Colour colour)
{
    enum { DOTS = 8, STEP_MS = 90 };
    int size = area.height / 7;
    int head = (int)(clock_now() / STEP_MS % DOTS);
    for (int i = 0; i < DOTS; i++) {
        double angle = 2 * M_PI * (head + i) / DOTS;
        Area dot = area_centred(area, size, size);
        dot.x += (int)lround(cos(angle) * 1.7 * size) - size;
        dot.y += (int)lround(sin(angle) * 1.7 * size);
        painter_round(painter, dot, size, colour, (uint8_t)(SOLID * (i + 1) / DOTS));
    }
}

static void draw_icon(Painter *painter, Area area, Sprite sprite, Colour colour)
{
    Area square = area_centred(area, painter->fonts.size, painter->fonts.size);
    square.x = area.x;
    painter_sprite(painter, square, sprite, colour);
}

static void draw_more(Painter *painter, Area area, Sprite arrow)
{
    Area square = area_centred(area, area.width, area.width);
    painter_round(painter, square, square.width, COLOUR_BLACK, TRANSLUCENT);
    painter_sprite(painter, square, arrow, COLOUR_TEXT);
}

void shapes_draw(Surface *surface, Shape shape, Area area, Colour colour)
{
    Painter *painter = (Painter *)surface;
    if (shape >= SHAPE_MORE_LEFT) {
        draw_more(painter, area, (Sprite)(SPRITE_LEFT + shape - SHAPE_MORE_LEFT));
    } else if (shape >= SHAPE_DONE) {
        draw_icon(painter, area, shape == SHAPE_DONE ? SPRITE_TICK : SPRITE_LOCK, colour);
    } else if (shape == SHAPE_PANEL) {
        draw_panel(painter, area, colour);
    } else if (shape == SHAPE_CURSOR) {
        draw_cursor(painter, area, colour);
    } else if (shape == SHAPE_SPINNER) {
        draw_spinner(painter, area, colour);
    } else if (shape == SHAPE_BUTTON_ON) {
        draw_rounded(painter, shape, area, COLOUR_TITLE);
        draw_rounded(painter, SHAPE_BUTTON, area, colour);
    } else if (shape != SHAPE_TOOLBAR) {
        draw_rounded(painter, shape, area, colour);
    }
}
