#include "ansi/display.h"

#include "ansi/board_draw.h"
#include "ansi/pictures/quantise.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

enum { LARGEST_SIDE = 1000, FEWEST_LINES_FOR_PICTURES = 5, SMALLEST_PICTURE = 12 };
enum { LARGEST_CELL = 200, KITTY_LARGEST_LINES = 5 };
/* In pixels, so that a step takes under 4 KB. A skin's texture costs more than our flat tiles. */
enum { SIXEL_LARGEST_SQUARE = 56, SIXEL_LARGEST_SKINNED = 40 };

void display_open(Display *display, const SokobanHost *host, int descriptor)
{
    display->capabilities = capabilities_detect(host->language);
    display->canvas = shapes_canvas(display->capabilities);
    display->output.descriptor = descriptor;
    display_read_settings(display, host);
}

void display_read_settings(Display *display, const SokobanHost *host)
{
    if (skin_choose(&display->skin, host->setting(host, "skin")))
        output_forget(&display->output);
    display->canvas.palette = display->skin.palette;
    const char *wanted = host->setting(host, "pictures");
    display->forced = strcmp(wanted, "kitty") == 0   ? PROTOCOL_KITTY
                      : strcmp(wanted, "sixel") == 0 ? PROTOCOL_SIXEL
                                                     : PROTOCOL_NONE;
    display->automatic = !display->forced && strcmp(wanted, "off") != 0;
    if ((display->automatic || display->forced) && !display->capabilities.no_queries)
        queries_ask(&display->queries, &display->output);
}

/* A serial line reports no size. */
static struct winsize measure(const Display *display)
{
    struct winsize size = {0};
    if (ioctl(display->output.descriptor, TIOCGWINSZ, &size) != 0 || !size.ws_col || !size.ws_row)
        return (struct winsize){.ws_row = 24, .ws_col = 80};
    return size;
}

/* In pixels; 0 by 0 if it is unknown. */
static Offset cell_size(const Display *display, struct winsize size)
{
    const Queries *queries = &display->queries;
    const Offset guesses[] = {
        queries->cell,
        {size.ws_ypixel / size.ws_row, size.ws_xpixel / size.ws_col},
        {queries->whole.rows / size.ws_row, queries->whole.columns / size.ws_col},
        display->forced ? (Offset){20, 10} /* a VT340's */ : (Offset){0},
    };
    for (size_t i = 0; i < sizeof guesses / sizeof *guesses; i++)
        if (least(guesses[i].rows, guesses[i].columns) > 1 &&
            most(guesses[i].rows, guesses[i].columns) <= LARGEST_CELL)
            return guesses[i];
    return (Offset){0};
}

static Protocol best_protocol(const Display *display)
{
    const Queries *queries = &display->queries;
    if (!display->automatic || !queries->answered)
        return display->forced;
    return queries->kitty ? PROTOCOL_KITTY : queries->sixel ? PROTOCOL_SIXEL : PROTOCOL_NONE;
}

/* Text beside a picture needs true colour, or their backdrops would differ. */
static ColourDepth best_depth(const Display *display, Protocol protocol)
{
    if (protocol != PROTOCOL_NONE)
        return DEPTH_TRUE;
    Capabilities capabilities = display->capabilities;
    bool understated =
        capabilities.depth == DEPTH_16 && capabilities.xterm && display->queries.modern;
    return understated ? DEPTH_256 : capabilities.depth;
}

/* Unless the mouse is reported in pixels, a square smaller than a character cannot be clicked. */
static void begin_pictures(Display *display, Offset cell)
{
    Pictures *pictures = &display->pictures;
    int line = most(cell.rows, cell.columns);
    pictures->skin = &display->skin;
    pictures->count = 0;
    pictures->board_side = 0;
    pictures->smallest =
        display->queries.pixel_mouse ? least(most(line / 2, SMALLEST_PICTURE), line) : line;
    int sixel = display->skin.sheet.pixels ? SIXEL_LARGEST_SKINNED : SIXEL_LARGEST_SQUARE;
    pictures->largest =
        display->protocol == PROTOCOL_KITTY ? KITTY_LARGEST_LINES * line : most(sixel, line);
}

static bool begin_frame(Display *display)
{
    Canvas *canvas = &display->canvas;
    struct winsize size = measure(display);
    int width = least(size.ws_col, LARGEST_SIDE);
    int height = least(size.ws_row, LARGEST_SIDE);
    Offset cell = cell_size(display, size);
    Protocol protocol =
        cell.rows && height >= FEWEST_LINES_FOR_PICTURES ? best_protocol(display) : PROTOCOL_NONE;
    Offset dots = protocol ? cell : (Offset){1, 1};
    ColourDepth depth = best_depth(display, protocol);
    if (protocol != display->protocol || !offset_equal(dots, canvas->surface.dots) ||
        depth != canvas->capabilities.depth || width != canvas->surface.width ||
        height != canvas->surface.height)
        output_forget(&display->output);
    display->protocol = protocol;
    canvas->surface.dots = dots;
    canvas->capabilities.depth = depth;
    canvas->pictures = protocol ? &display->pictures : NULL;
    begin_pictures(display, cell);
    return canvas_begin(canvas, width, height);
}

/* Turning one kind of mouse report off may turn off all, so the usual kind is turned on again. */
static void set_modes(Display *display, const SokobanView *view)
{
    unsigned modes = (view->flags & SOKOBAN_VIEW_MOTION ? MODE_MOTION : 0U) |
                     (display->protocol && display->queries.pixel_mouse ? MODE_PIXEL_MOUSE : 0U) |
                     (display->protocol == PROTOCOL_SIXEL ? MODE_FOCUS : 0U);
    /* After Ctrl-Z they are all off. */
    unsigned changed = (modes ^ display->modes) | (view->flags & SOKOBAN_VIEW_REPAINT ? modes : 0);
    Output *output = &display->output;
    if (changed & MODE_MOTION)
        output_add_text(output, modes & MODE_MOTION ? "\033[?1003h" : "\033[?1003l\033[?1000h");
    if (changed & MODE_PIXEL_MOUSE)
        output_add_text(output,
                        modes & MODE_PIXEL_MOUSE ? "\033[?1016h" : "\033[?1016l\033[?1006h");
    if (changed & MODE_FOCUS)
        output_add_text(output, modes & MODE_FOCUS ? "\033[?1004h" : "\033[?1004l");
    display->modes = modes;
}

static bool send_pictures(Display *display)
{
    int colours = display->queries.sixel_colours;
    if (display->protocol == PROTOCOL_SIXEL)
        return sixel_show(&display->sixel, &display->output, &display->canvas,
                          colours > 1 ? colours : QUANTISE_MOST_COLOURS);
    return !display->protocol || kitty_show(&display->kitty, &display->output, &display->canvas);
}

bool display_show(Display *display, ScreenMap *screen, const SokobanView *view, uint32_t bump)
{
    Output *output = &display->output;
    if (view->flags & SOKOBAN_VIEW_REPAINT) {
        output_forget(output);
        queries_ask_size(&display->queries, output);
    }
    output_copy(output, view->clipboard);
    if (!begin_frame(display))
        return false;
    set_modes(display, view);
    if (output->width == 0) {
        output_hold(output);
        kitty_forget(&display->kitty, output);
        sixel_forget(&display->sixel);
    }
    board_draw_view(&display->canvas, screen, view, bump);
    bool shown = !display->pictures.failed && output_send_text(output, &display->canvas) &&
                 send_pictures(display);
    output_finish(output, &display->canvas);
    return shown;
}

Offset display_locate(const Display *display, const ScreenMap *screen, int x, int y)
{
    Offset dots = screen->dots;
    if (display->modes & MODE_PIXEL_MOUSE)
        return (Offset){y, x};
    return (Offset){y * dots.rows + dots.rows / 2, x * dots.columns + dots.columns / 2};
}

void display_close(Display *display)
{
    kitty_forget(&display->kitty, &display->output);
    sixel_forget(&display->sixel);
    output_flush(&display->output);
    output_free(&display->output);
    canvas_free(&display->canvas);
    skin_free(&display->skin);
    free(display->pictures.items);
}
