/* The bars, panels, buttons and icons of the shared layout, in characters. */
#include "ansi/board_draw.h"
#include "ansi/canvas.h"
#include "ansi/capabilities.h"
#include "common/clock.h"
#include "common/unicode.h"

static int advance(Surface *surface, uint32_t character, Pen pen)
{
    (void)pen;
    return unicode_columns(character_shown(character, ((Canvas *)surface)->capabilities));
}

static void put(Surface *surface, int x, int y, uint32_t character, Pen pen)
{
    Canvas *canvas = (Canvas *)surface;
    const Glyph *under = canvas_at(canvas, x, y);
    Style style = style_of(pen.colour, under ? under->style.paper : COLOUR_BACKDROP);
    if (under && (under->style.effects & EFFECT_REVERSED))
        style = style_with(COLOUR_TEXT, style.paper, EFFECT_REVERSED);
    if (pen.bold)
        style.effects |= EFFECT_BOLD;
    canvas_put(canvas, x, y, character, style);
}

static void draw_fill(Canvas *canvas, Area area, Colour colour)
{
    canvas_fill(canvas, area, ' ', style_of(COLOUR_TEXT, colour));
}

static void draw_raised(Canvas *canvas, Area area, Colour colour)
{
    bool reversed = canvas->capabilities.depth < DEPTH_256;
    canvas_fill(canvas, area, ' ', style_with(COLOUR_TEXT, colour, reversed ? EFFECT_REVERSED : 0));
}

/* With too few colours to fade the board, it is hidden. */
static void draw_dimming(Canvas *canvas, Area area, Colour colour)
{
    if (canvas->capabilities.depth < DEPTH_256) {
        draw_fill(canvas, area, colour);
        return;
    }
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_at(canvas, x, y)->style.effects |= EFFECT_FADED;
}

static void draw_panel(Canvas *canvas, Area area, Colour colour)
{
    Style style = style_of(colour, COLOUR_PANEL);
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, U'─', style);
    canvas_fill(canvas, area_inset(area, 0, 1), U'│', style);
    canvas_fill(canvas, area_inset(area, 1, 1), ' ', style);
    canvas_put(canvas, area.x, area.y, U'┌', style);
    canvas_put(canvas, right, area.y, U'┐', style);
    canvas_put(canvas, area.x, bottom, U'└', style);
    canvas_put(canvas, right, bottom, U'┘', style);
}

static void draw_spinner(Canvas *canvas, Area area, Colour colour)
{
    enum { FRAMES = 8, FRAME_MS = 90 };
    const uint_least32_t *frames = canvas->capabilities.box_drawing ? U"⠋⠙⠹⢸⣰⣤⣆⡇" : U"|/-\\|/-\\";
    put(&canvas->surface, area.x, area.y, frames[clock_now() / FRAME_MS % FRAMES],
        (Pen){colour, true});
}

static void draw_selection(Canvas *canvas, Area area, Colour colour)
{
    draw_raised(canvas, area, colour);
    put(&canvas->surface, area.x, area.y, '>', (Pen){COLOUR_TITLE, true});
}

static void draw_thumb(Canvas *canvas, Area area, Colour colour)
{
    canvas_fill(canvas, area, U'▒', style_of(colour, COLOUR_PANEL));
}

/* The terminal's own cursor, which is where an input method shows what is being composed. */
static void draw_cursor(Canvas *canvas, Area area, Colour colour)
{
    (void)colour;
    canvas->has_cursor = canvas_at(canvas, area.x, area.y);
    canvas->cursor_x = area.x;
    canvas->cursor_y = area.y;
}

/* Key names and buttons that are off get no shape: they stand out by their colour alone. */
static void shape(Surface *surface, Shape kind, Area area, Colour colour)
{
    static const uint_least32_t ICONS[] = U"✓×←↑→↓"; /* from SHAPE_DONE on */
    static void (*const DRAWERS[SHAPE_DONE])(Canvas *, Area, Colour) = {
        [SHAPE_BAR] = draw_fill,
        [SHAPE_NOTE] = draw_fill,
        [SHAPE_DIMMING] = draw_dimming,
        [SHAPE_PANEL] = draw_panel,
        [SHAPE_SELECTION] = draw_selection,
        [SHAPE_TOOLBAR] = draw_fill,
        [SHAPE_BUTTON_ON] = draw_raised,
        [SHAPE_THUMB] = draw_thumb,
        [SHAPE_CURSOR] = draw_cursor,
        [SHAPE_SPINNER] = draw_spinner,
    };
    Canvas *canvas = (Canvas *)surface;
    if (kind >= SHAPE_MORE_LEFT)
        canvas_fill(canvas, area, ICONS[kind - SHAPE_DONE],
                    style_with(colour, COLOUR_BACKDROP, EFFECT_BOLD));
    else if (kind >= SHAPE_DONE)
        put(surface, area.x, area.y, ICONS[kind - SHAPE_DONE], (Pen){colour, true});
    else if (DRAWERS[kind])
        DRAWERS[kind](canvas, area, colour);
}

Canvas shapes_canvas(Capabilities capabilities)
{
    Surface surface = {.line = 1,
                       .space = 1,
                       .square = 2,
                       .dots = {1, 1},
                       .advance = advance,
                       .put = put,
                       .shape = shape,
                       .preview = board_draw_preview,
                       .swatch = board_draw_swatch};
    return (Canvas){
        .surface = surface, .capabilities = capabilities, .palette = *palette_named("")};
}
