/* Buttons for the actions that ask for one, such as the editor's brushes and tools. */
#include "layout/bars.h"
#include "layout/text_wrap.h"

static const Pen KEY = {COLOUR_KEY, true};
static const Pen LABEL = {COLOUR_TEXT, false};

/* What buttons say, from the most to the least: the toolbar takes the first that fits. */
typedef enum Wording { WORDING_FULL, WORDING_BARE_BRUSHES, WORDING_NO_KEYS } Wording;

typedef struct Toolbar {
    Surface *surface;
    const SokobanAction *actions[SCREEN_MAX_BUTTONS];
    int count;
    Wording wording;
} Toolbar;

static bool is_brush(const SokobanAction *action)
{
    return action->flags & SOKOBAN_ACTION_BRUSH;
}

static const char *keys_of(const Toolbar *bar, const SokobanAction *action)
{
    return bar->wording == WORDING_NO_KEYS ? "" : action->keys;
}

static const char *label_of(const Toolbar *bar, const SokobanAction *action)
{
    return is_brush(action) && bar->wording != WORDING_FULL ? "" : action->label;
}

static int spaced(Surface *surface, int width)
{
    return width ? width + surface->space : 0;
}

/* With a margin on each side. */
static int width_of(const Toolbar *bar, const SokobanAction *action)
{
    Surface *surface = bar->surface;
    return surface->space + spaced(surface, is_brush(action) ? surface->square : 0) +
           spaced(surface, text_width(surface, keys_of(bar, action), KEY)) +
           spaced(surface, text_width(surface, label_of(bar, action), LABEL));
}

/* Returns the number of the button that starts the next line. */
static int fill_line(const Toolbar *bar, int first, int *width)
{
    int next = first;
    for (*width = 0; next < bar->count; next++) {
        int wider = *width + width_of(bar, bar->actions[next]);
        if (wider > bar->surface->width && next > first)
            break;
        *width = wider;
    }
    return next;
}

static int lines_needed(const Toolbar *bar)
{
    int lines = 0;
    for (int next = 0, width; next < bar->count; lines++)
        next = fill_line(bar, next, &width);
    return lines;
}

static Toolbar toolbar_for(Surface *surface, const SokobanView *view, int lines)
{
    Toolbar bar = {.surface = surface};
    for (int i = 0; i < view->action_count && bar.count < SCREEN_MAX_BUTTONS; i++)
        if (view->actions[i]->flags & SOKOBAN_ACTION_TOOLBAR)
            bar.actions[bar.count++] = view->actions[i];
    while (bar.wording < WORDING_NO_KEYS && lines_needed(&bar) > lines)
        bar.wording++;
    return bar;
}

int toolbar_lines(Surface *surface, const SokobanView *view, int limit)
{
    Toolbar bar = toolbar_for(surface, view, limit);
    return least(lines_needed(&bar), limit);
}

static void draw_button(const Toolbar *bar, const SokobanAction *action, Area place)
{
    Surface *surface = bar->surface;
    bool on = action->flags & SOKOBAN_ACTION_ON;
    surface->shape(surface, on ? SHAPE_BUTTON_ON : SHAPE_BUTTON, place,
                   on ? COLOUR_RAISED : COLOUR_BAR);
    place = area_inset(place, surface->space, 0);
    if (is_brush(action)) {
        surface->swatch(surface, (Area){place.x, place.y, surface->square, surface->line},
                        action->cell);
        place.x += spaced(surface, surface->square);
    }
    place.x += spaced(surface, text_draw(surface, place, keys_of(bar, action), KEY));
    text_draw(surface, place, label_of(bar, action), on ? (Pen){COLOUR_TITLE, false} : LABEL);
}

void toolbar_draw(ScreenMap *screen, Surface *surface, const SokobanView *view, int first_line,
                  int lines)
{
    Toolbar bar = toolbar_for(surface, view, lines);
    surface->shape(surface, SHAPE_TOOLBAR,
                   (Area){0, first_line * surface->line, surface->width, lines * surface->line},
                   COLOUR_BAR);
    for (int line = first_line, next = 0; line < first_line + lines; line++) {
        int width = 0;
        int end = fill_line(&bar, next, &width);
        Area place = {most(surface->width - width, 0) / 2, line * surface->line, 0, surface->line};
        for (; next < end; next++, place.x += place.width) {
            place.width = width_of(&bar, bar.actions[next]);
            screen_add_button(screen, place, 0, bar.actions[next]->name);
            draw_button(&bar, bar.actions[next], place);
        }
    }
}
