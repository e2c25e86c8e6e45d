#include "ansi/output.h"

#include "common/unicode.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Between these, a terminal that knows them shows nothing half drawn. */
static const char HOLD[] = "\033[?2026h";
static const char RELEASE[] = "\033[?2026l";
enum { GLYPHS_WORTH_HOLDING = 64, LONGEST_COPY = 72000 };

void output_flush(Output *output)
{
    for (size_t sent = 0; sent < output->pending && !output->gone;) {
        ssize_t count = write(output->descriptor, output->bytes + sent, output->pending - sent);
        if (count >= 0)
            sent += (size_t)count;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){output->descriptor, POLLOUT, 0}, 1, -1);
        else
            output->gone = errno != EINTR;
    }
    output->pending = 0;
}

void output_add(Output *output, const char *bytes, size_t size)
{
    if (size > sizeof output->bytes - output->pending)
        output_flush(output);
    memcpy(output->bytes + output->pending, bytes, size);
    output->pending += size;
}

void output_add_text(Output *output, const char *text)
{
    output_add(output, text, strlen(text));
}

void output_print(Output *output, const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    output_add_text(output, text);
}

void output_hold(Output *output)
{
    if (!output->held)
        output_add_text(output, HOLD);
    output->held = true;
}

void output_move(Output *output, int x, int y)
{
    if (x == output->x && y == output->y)
        return;
    if (y == output->y && x > output->x)
        output_print(output, "\033[%dC", x - output->x);
    else
        output_print(output, "\033[%d;%dH", y + 1, x + 1);
    output->x = x;
    output->y = y;
}

static void send_glyph(Output *output, const Canvas *canvas, const Glyph *glyph)
{
    ColourDepth depth = canvas->capabilities.depth;
    Sgr wanted = sgr_of(canvas, glyph->style);
    if (strcmp(glyph->text, " ") == 0 && !wanted.reversed) {
        wanted.ink = output->sgr.ink;
        wanted.bold = output->sgr.bold;
    }
    char change[SGR_MAX_SIZE];
    output_add(output, change, sgr_change(output->sgr, wanted, depth, change));
    output->sgr = wanted;
    output_add_text(output, glyph->text);

    /* A wrong guess at one character's width must not shift the rest of the line. */
    const char *rest = glyph->text;
    output->x += glyph->columns;
    if (!character_is_predictable(unicode_next(&rest)) || *rest)
        output->y = -1;
}

static void show_cursor(Output *output, bool shown)
{
    if (shown != output->has_cursor)
        output_add_text(output, shown ? "\033[?25h" : "\033[?25l");
    output->has_cursor = shown;
}

/* Overwrites rather than clears, which would flicker. */
static bool start_afresh(Output *output, const Surface *surface)
{
    free(output->shown);
    output->shown = calloc((size_t)surface->width * (size_t)surface->height, sizeof(Glyph));
    output->width = output->shown ? surface->width : 0;
    output->height = surface->height;
    output->sgr = (Sgr){0};
    output->x = output->y = -1;
    output->has_cursor = true;
    output_add_text(output, "\033[m");
    return output->shown;
}

static bool differs(const Output *output, const Canvas *canvas, int index)
{
    return memcmp(&output->shown[index], &canvas->glyphs[index], sizeof(Glyph)) != 0;
}

bool output_send_text(Output *output, const Canvas *canvas)
{
    const Surface *surface = &canvas->surface;
    bool known = output->width == surface->width && output->height == surface->height;
    if (!known && !start_afresh(output, surface))
        return false;
    int changes = 0;
    for (int i = 0; i < output->width * output->height && changes < GLYPHS_WORTH_HOLDING; i++)
        changes += differs(output, canvas, i);
    if (changes == GLYPHS_WORTH_HOLDING)
        output_hold(output);
    for (int i = 0; i < output->width * output->height; i++) {
        if (canvas->glyphs[i].columns > 0 && differs(output, canvas, i)) {
            show_cursor(output, false);
            output_move(output, i % output->width, i / output->width);
            send_glyph(output, canvas, &canvas->glyphs[i]);
        }
        output->shown[i] = canvas->glyphs[i];
    }
    return true;
}

void output_finish(Output *output, const Canvas *canvas)
{
    if (canvas->has_cursor)
        output_move(output, canvas->cursor_x, canvas->cursor_y);
    show_cursor(output, canvas->has_cursor);
    output_add_text(output, output->held ? RELEASE : "");
    output->held = false;
    output_flush(output);
}

void output_add_base64(Output *output, const uint8_t *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < size ? bytes[i] : 0);
        for (size_t i = 0; i < 4; i++)
            output_add(output, at + i <= size ? &DIGITS[group >> (18 - 6 * i) & 63] : "=", 1);
    }
}

void output_copy(Output *output, const char *text)
{
    size_t size = strlen(text);
    if (size == 0 || size > LONGEST_COPY)
        return;
    output_add_text(output, "\033]52;c;");
    output_add_base64(output, (const uint8_t *)text, size);
    output_add_text(output, "\a");
}

void output_forget(Output *output)
{
    output->width = 0;
}

void output_free(Output *output)
{
    free(output->shown);
}
