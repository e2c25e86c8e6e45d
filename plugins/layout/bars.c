#include "layout/bars.h"

#include "layout/text_wrap.h"

#include <stdio.h>

static const Pen STRONG = {COLOUR_TEXT, true};
static const Pen QUIET = {COLOUR_MUTED, false};

enum { STATUS_GAP = 2, KEY_GAP = 2, SHORTEST_PACK = 12 };

/* Draws at the left of `place`, and takes what it drew off it. */
static void append(Surface *surface, Area *place, const char *text, Pen pen)
{
    int width = text_draw(surface, *place, text, pen);
    place->x += width;
    place->width -= width;
}

/* The same at the right, followed by a gap. */
static void append_right(Surface *surface, Area *place, const char *text, int room, Pen pen)
{
    int width = least(text_width(surface, text, pen), room);
    text_draw(surface, (Area){place->x + place->width - width, place->y, width, 0}, text, pen);
    place->width -= width + 2 * surface->space;
}

void bars_draw_title(Surface *surface, const SokobanView *view)
{
    Area place = {0, 0, surface->width, surface->line};
    surface->shape(surface, SHAPE_BAR, place, COLOUR_BAR);
    place = area_inset(place, surface->space, 0);

    char count[32];
    snprintf(count, sizeof count, "%d/%d", (int)view->stage, (int)view->stage_count);
    Pen pen = {COLOUR_TITLE, true};
    int title = text_width(surface, view->title, pen) + 2 * surface->space;
    if (text_width(surface, count, STRONG) <= place.width - title)
        append_right(surface, &place, count, place.width, STRONG);
    int left = place.width - title;
    if (*view->author)
        left -= least(text_width(surface, view->author, QUIET) + 3 * surface->space, left / 2);
    if (left >= SHORTEST_PACK * surface->space)
        append_right(surface, &place, view->pack, left, QUIET);
    append(surface, &place, view->title, pen);
    if (*view->author && place.width >= SHORTEST_PACK * surface->space) {
        append(surface, &place, " · ", QUIET);
        append(surface, &place, view->author, QUIET);
    }
}

static const char *colon(const SokobanItem *item)
{
    return *item->label && *item->text ? ": " : "";
}

/* A value gets room three digits at a time, so that the line seldom shifts as counters grow. */
static int status_width(Surface *surface, const SokobanItem *item)
{
    int unit = most(text_width(surface, "000", STRONG), 1);
    int value = (text_width(surface, item->text, STRONG) + unit - 1) / unit * unit;
    return text_width(surface, item->label, QUIET) + text_width(surface, colon(item), QUIET) +
           value;
}

typedef int Measure(Surface *surface, const SokobanItem *item);

/* Items that share a centred line. */
typedef struct Row {
    int count;
    int x, width;
} Row;

/* Takes as many as fit, and one even if it does not. */
static Row fill_row(Surface *surface, const SokobanItem *items, int count, Measure *measure,
                    int gap)
{
    Row row = {0};
    for (; row.count < count; row.count++) {
        int width = row.width + (row.count ? gap : 0) + measure(surface, &items[row.count]);
        if (width > surface->width && row.count > 0)
            break;
        row.width = least(width, surface->width);
    }
    row.x = (surface->width - row.width) / 2;
    return row;
}

void bars_draw_status(Surface *surface, const SokobanView *view)
{
    int gap = STATUS_GAP * surface->space;
    Row row = fill_row(surface, view->status, view->status_count, status_width, gap);
    for (int i = 0; i < row.count; i++) {
        const SokobanItem *item = &view->status[i];
        Area place = {row.x, surface->line, surface->width - row.x, surface->line};
        row.x += status_width(surface, item) + gap;
        append(surface, &place, item->label, QUIET);
        append(surface, &place, colon(item), QUIET);
        append(surface, &place, item->text, (Pen){item_colour(item, COLOUR_TEXT), true});
    }
}

static int key_width(Surface *surface, const SokobanItem *item)
{
    return text_width(surface, item->label, STRONG) + surface->space +
           text_width(surface, item->text, QUIET);
}

static void draw_key(ScreenMap *screen, Surface *surface, const SokobanItem *item, Area place)
{
    if (item->key)
        screen_add_button(screen, place, item->key, "");
    Area cap = place;
    cap.width = text_width(surface, item->label, STRONG);
    surface->shape(surface, SHAPE_KEY, cap, COLOUR_RAISED);
    append(surface, &place, item->label, (Pen){COLOUR_KEY, true});
    place.x += surface->space;
    place.width -= surface->space;
    append(surface, &place, item->text, QUIET);
}

static Row key_row(Surface *surface, const SokobanItem *keys, int count)
{
    return fill_row(surface, keys, count, key_width, KEY_GAP * surface->space);
}

/* Splits the keys evenly over two lines, if the second has room for its half. */
static Row balanced_row(Surface *surface, const SokobanItem *keys, int count, bool shares)
{
    Row full = key_row(surface, keys, count);
    for (int kept = (count + 1) / 2; shares && kept < full.count; kept++)
        if (key_row(surface, keys + kept, count - kept).count == count - kept)
            return key_row(surface, keys, kept);
    return full;
}

int bars_draw_keys(ScreenMap *screen, Surface *surface, const SokobanView *view, int lines)
{
    if (key_row(surface, view->keys, view->key_count).count == view->key_count)
        lines = least(lines, 1);
    int y = surface->height - lines * surface->line;
    surface->shape(surface, SHAPE_BAR, (Area){0, y, surface->width, surface->height - y},
                   COLOUR_BAR);
    for (int next = 0; y < surface->height && next < view->key_count; y += surface->line) {
        Row row = balanced_row(surface, view->keys + next, view->key_count - next,
                               lines > 1 && next == 0);
        for (int i = 0; i < row.count; i++, next++) {
            int width = least(key_width(surface, &view->keys[next]), row.width);
            draw_key(screen, surface, &view->keys[next], (Area){row.x, y, width, surface->line});
            row.x += width + KEY_GAP * surface->space;
        }
    }
    return lines;
}

enum { SENTENCE_GAP = 2, SPINNER_WIDTH = 2 };

static Area take_bottom(Area *room, int height)
{
    room->height -= height;
    return (Area){room->x, room->y + room->height, room->width, height};
}

static void draw_prompt(Surface *surface, const SokobanView *view, Area place)
{
    Pen pen = {COLOUR_TEXT, true};
    surface->shape(surface, SHAPE_BAR, place, COLOUR_RAISED);
    place = area_inset(place, surface->space, 0);
    place.x += text_draw_around(surface, place, view->prompt, (size_t)view->prompt_cursor, pen);
    place.width = surface->space;
    surface->shape(surface, SHAPE_CURSOR, place, COLOUR_TEXT);
}

static int joined_width(Surface *surface, const SokobanView *view, Pen pen)
{
    int width = 0;
    for (int i = 0; i < view->message_count && width <= surface->width; i++)
        width +=
            (i ? SENTENCE_GAP * surface->space : 0) + text_width(surface, view->message[i], pen);
    return width;
}

static void draw_joined(Surface *surface, const SokobanView *view, Area place, Pen pen)
{
    for (int i = 0; i < view->message_count; i++)
        place.x += text_draw(surface, place, view->message[i], pen) + SENTENCE_GAP * surface->space;
}

static int wrapped_height(Surface *surface, const SokobanView *view, Area room, Pen pen)
{
    int limit = room.height / surface->line;
    int lines = 0;
    for (int i = 0; i < view->message_count && lines < limit; i++)
        lines += text_lines(surface, view->message[i], room.width, limit - lines, pen);
    return lines * surface->line;
}

static void draw_wrapped(Surface *surface, const SokobanView *view, Area area, Pen pen)
{
    for (int i = 0; i < view->message_count && area.height > 0; i++) {
        int lines =
            text_lines(surface, view->message[i], area.width, area.height / surface->line, pen);
        text_flow(surface, area, view->message[i], pen, true);
        area.y += lines * surface->line;
        area.height -= lines * surface->line;
    }
}

static void draw_message(Surface *surface, const SokobanView *view, Area room)
{
    Pen pen = {palette_tone(view->tone, COLOUR_TEXT), view->tone != SOKOBAN_TONE_PLAIN};
    int spinner = view->flags & SOKOBAN_VIEW_BUSY ? SPINNER_WIDTH * surface->space : 0;
    int width = joined_width(surface, view, pen);
    if (width + spinner == 0)
        return;
    room.x += spinner;
    room.width -= spinner;
    bool joined = width <= room.width;
    Area area =
        take_bottom(&room, joined ? surface->line : wrapped_height(surface, view, room, pen));
    if (joined)
        area = area_centred(area, width, area.height);
    Area note = {area.x - spinner, area.y, area.width + spinner, area.height};
    surface->shape(surface, SHAPE_NOTE, note, COLOUR_BACKDROP);
    if (spinner)
        surface->shape(surface, SHAPE_SPINNER, (Area){note.x, note.y, spinner, surface->line},
                       COLOUR_HINT);
    (joined ? draw_joined : draw_wrapped)(surface, view, area, pen);
}

void message_line_draw(Surface *surface, const SokobanView *view, Area room)
{
    if (*view->prompt)
        draw_prompt(surface, view, take_bottom(&room, surface->line));
    if (room.height >= surface->line)
        draw_message(surface, view, room);
}
