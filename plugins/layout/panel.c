#include "layout/panel.h"

#include "layout/text_wrap.h"

/* Widths are in spaces. */
enum { PADDING = 2, COLUMN_GAP = 2, ICON_WIDTH = 2, NARROWEST = 40, WIDEST = 120 };
enum { WIDTH_FOR_PREVIEW = 60, FEWEST_MENU_ROWS = 14, SHORTEST_LABEL = 18 };

static const Pen LABEL = {COLOUR_TEXT, true};
static const Pen HEADING = {COLOUR_KEY, true};
static const Pen PLAIN = {COLOUR_TEXT, false};
static const Pen QUIET = {COLOUR_MUTED, false};

typedef struct Table {
    Surface *surface;
    const SokobanPanel *panel;
    const SokobanItem *rows; /* those in sight */
    int count, first;
    bool menu;        /* a row can be chosen, so each takes one line; other panels wrap */
    bool fills;       /* takes all the room, so that it keeps still while its rows change */
    int room;         /* in lines */
    int width, lines; /* of the frame, and of what is inside it */
    int icon_width, label_width, text_width;
    int widest_span; /* of the rows that have no second column */
} Table;

int panel_room(const Surface *surface, Area room)
{
    return most(room.height / surface->line - 2, 1);
}

static bool spans(const SokobanItem *row)
{
    return !*row->label || !*row->text;
}

static const char *span_text(const SokobanItem *row)
{
    return *row->label ? row->label : row->text;
}

/* The game may send more rows than fit, until it has heard how many do. */
static Table rows_in_sight(Surface *surface, const SokobanPanel *panel, int room)
{
    int count = least(panel->count, room);
    int skipped = clamp(panel->selected - panel->first - count / 2, 0, panel->count - count);
    return (Table){.surface = surface,
                   .panel = panel,
                   .rows = count ? panel->rows + skipped : NULL,
                   .count = count,
                   .room = room,
                   .first = panel->first + skipped};
}

static void measure_columns(Table *table)
{
    Surface *surface = table->surface;
    table->icon_width = table->menu ? ICON_WIDTH * surface->space : 0;
    for (int i = 0; i < table->count; i++) {
        const SokobanItem *row = &table->rows[i];
        if (spans(row)) {
            table->widest_span =
                most(table->widest_span, text_width(surface, span_text(row), LABEL));
            continue;
        }
        table->label_width = most(table->label_width, text_width(surface, row->label, LABEL));
        table->text_width = most(table->text_width, text_width(surface, row->text, LABEL));
    }
}

static int columns_width(const Table *table)
{
    return table->label_width + COLUMN_GAP * table->surface->space + table->text_width;
}

/* When both columns do not fit, each keeps what the other leaves, and at least half; but a
 * menu's text is short and matters more. */
static void fit_columns(Table *table, int width)
{
    width -= table->icon_width + COLUMN_GAP * table->surface->space;
    int label = most(width - table->text_width, width / (table->menu ? 3 : 2));
    table->label_width = table->menu ? label : least(table->label_width, label);
    table->text_width = least(table->text_width, width - table->label_width);
}

static int row_lines(const Table *table, const SokobanItem *row, int width)
{
    if (table->menu)
        return 1;
    if (spans(row))
        return text_lines(table->surface, span_text(row), width, table->room,
                          row->flags & SOKOBAN_ITEM_HEADING ? HEADING : PLAIN);
    return text_lines(table->surface, row->text, table->text_width, table->room, PLAIN);
}

/* Leaves out the rows that wrapping has pushed off the end, and returns the lines to allow. */
static int fit_rows(Table *table, int width)
{
    int lines = 0;
    for (int i = 0; i < table->count; i++) {
        lines += row_lines(table, &table->rows[i], width);
        if (lines > table->room)
            table->count = i;
    }
    return table->count < table->panel->total ? table->room : lines;
}

static void draw_menu_row(const Table *table, const SokobanItem *row, Area place, bool selected)
{
    Surface *surface = table->surface;
    if (selected)
        surface->shape(surface, SHAPE_SELECTION, area_inset(place, -surface->space, 0),
                       COLOUR_RAISED);
    if (row->flags & SOKOBAN_ITEM_HEADING) {
        text_draw(surface, place, span_text(row), HEADING);
        return;
    }
    Area icon = {place.x, place.y, table->icon_width, place.height};
    if (row->flags & SOKOBAN_ITEM_DONE)
        surface->shape(surface, SHAPE_DONE, icon, COLOUR_GOOD);
    else if (row->flags & SOKOBAN_ITEM_LOCKED)
        surface->shape(surface, SHAPE_LOCKED, icon, COLOUR_MUTED);
    Pen pen = row->flags & SOKOBAN_ITEM_LOCKED ? QUIET : PLAIN;
    Pen aside = {row->flags & SOKOBAN_ITEM_WARNING ? COLOUR_BAD : COLOUR_MUTED, false};
    int width = least(text_width(surface, row->text, aside), table->text_width);
    text_draw(surface, (Area){place.x + place.width - width, place.y, width, 0}, row->text, aside);
    place.x += table->icon_width;
    place.width -= table->icon_width + (width ? width + COLUMN_GAP * surface->space : 0);
    text_draw(surface, place, row->label, selected ? (Pen){COLOUR_TITLE, true} : pen);
}

static void draw_text_row(const Table *table, const SokobanItem *row, Area area)
{
    Surface *surface = table->surface;
    bool success = table->panel->tone == SOKOBAN_TONE_SUCCESS;
    Pen pen = {row->flags & SOKOBAN_ITEM_DONE ? COLOUR_TITLE : item_colour(row, COLOUR_TEXT),
               false};
    if (row->flags & SOKOBAN_ITEM_HEADING)
        pen = (Pen){COLOUR_TITLE, true};
    if (spans(row)) {
        text_flow(surface, area, span_text(row), pen, success);
        return;
    }
    if (success)
        area = area_centred(area, columns_width(table), area.height);
    text_draw(surface, (Area){area.x, area.y, table->label_width, 0}, row->label,
              success ? QUIET : HEADING);
    area.x += columns_width(table) - table->text_width;
    area.width = table->text_width;
    text_flow(surface, area, row->text, pen, false);
}

static void draw_rows(const Table *table, Area area)
{
    for (int i = 0; i < table->count; i++, area.y += area.height) {
        const SokobanItem *row = &table->rows[i];
        area.height = row_lines(table, row, area.width) * table->surface->line;
        if (table->menu)
            draw_menu_row(table, row, area, table->first + i == table->panel->selected);
        else
            draw_text_row(table, row, area);
    }
}

static void draw_caption(Surface *surface, Area edge, const char *text, Pen pen)
{
    if (!*text)
        return;
    int width = least(text_width(surface, text, pen), edge.width - 2 * PADDING * surface->space);
    Area place = area_centred(edge, width, edge.height);
    surface->put(surface, place.x - surface->space, place.y, ' ', pen);
    place.x += text_draw(surface, place, text, pen);
    surface->put(surface, place.x, place.y, ' ', pen);
}

static void draw_frame(Surface *surface, const SokobanPanel *panel, Area frame)
{
    surface->shape(surface, SHAPE_PANEL, frame, palette_tone(panel->tone, COLOUR_WALL));
    Area edge = {frame.x, frame.y, frame.width, surface->line};
    draw_caption(surface, edge, panel->title, (Pen){palette_tone(panel->tone, COLOUR_TITLE), true});
    edge.y += frame.height - surface->line;
    draw_caption(surface, edge, panel->footer, QUIET);
}

/* A click on the track, above or below the thumb, turns a page. */
static void draw_thumb(ScreenMap *screen, const Table *table, Area frame)
{
    int total = table->panel->total;
    if (table->count >= total)
        return;
    Surface *surface = table->surface;
    Area track = area_inset(frame, 0, surface->line);
    int height = most((int)((int64_t)track.height * table->count / total), surface->line);
    int top = (int)((int64_t)(track.height - height) * table->first / (total - table->count));
    Area thumb = {track.x + track.width - surface->space, track.y + top, surface->space, height};
    surface->shape(surface, SHAPE_THUMB, thumb, COLOUR_TEXT);
    int below = thumb.y + height;
    screen_add_button(screen, (Area){thumb.x, track.y, thumb.width, top}, 0, "left");
    screen_add_button(screen, (Area){thumb.x, below, thumb.width, track.y + track.height - below},
                      0, "right");
}

/* A terminal, where a space is one unit wide, gets no margins. */
static int margins(const Surface *surface)
{
    return surface->space / 2 * 4;
}

static int frame_width(const Table *table, Area room)
{
    Surface *surface = table->surface;
    int widest = least(room.width - margins(surface), WIDEST * surface->space);
    int captions = most(text_width(surface, table->panel->title, LABEL),
                        text_width(surface, table->panel->footer, QUIET));
    int content =
        most(most(columns_width(table), table->widest_span) + table->icon_width, captions);
    if (!panel_stands_beside(table->panel))
        content = most(content + PADDING * surface->space, NARROWEST * surface->space);
    return table->fills ? widest : least(content + 2 * PADDING * surface->space, widest);
}

static void draw_details(const Table *table, Area area)
{
    Surface *surface = table->surface;
    for (int i = 0; i < area.height / surface->line; i++) {
        const SokobanItem *item = &table->panel->details[i];
        int label = text_width(surface, item->label, QUIET) + (spans(item) ? 0 : surface->space);
        int width = least(label + text_width(surface, item->text, PLAIN), area.width);
        Area place = {area.x + (area.width - width) / 2, area.y + i * surface->line, width, 0};
        text_draw(surface, place, item->label, QUIET);
        place.x += label;
        place.width -= label;
        text_draw(surface, place, item->text, (Pen){item_colour(item, COLOUR_TEXT), false});
    }
}

/* Takes the room for the preview and the details off the right of the list's: half, or as little as
 * a quarter if a row would otherwise lose its text or the start of its label. */
static void draw_preview(const Table *table, Area *list)
{
    Surface *surface = table->surface;
    const SokobanPanel *panel = table->panel;
    if ((!panel->preview && !panel->detail_count) ||
        list->width < WIDTH_FOR_PREVIEW * surface->space)
        return;
    int row = table->icon_width + least(table->label_width, SHORTEST_LABEL * surface->space) +
              (COLUMN_GAP + PADDING) * surface->space + table->text_width;
    int width = clamp(list->width - row, list->width / 4, list->width / 2);
    int lines = list->height / surface->line;
    int below = least(panel->detail_count, panel->preview ? lines / 3 : lines) * surface->line;
    Area area = {list->x + list->width - width, list->y, width, 0};
    if (panel->preview) {
        area.height = list->height - below;
        surface->preview(surface, area, panel->preview);
    }
    draw_details(table, (Area){area.x, area.y + area.height, width, below});
    list->width -= width + PADDING * surface->space;
}

bool panel_stands_beside(const SokobanPanel *panel)
{
    return (panel->flags & SOKOBAN_PANEL_BESIDE) || panel->tone == SOKOBAN_TONE_SUCCESS;
}

static Table table_in(Surface *surface, const SokobanView *view, Area room)
{
    const SokobanPanel *panel = view->panel;
    Table table = rows_in_sight(surface, panel, panel_room(surface, room));
    table.menu = panel->selected >= 0 || panel->preview || *view->prompt ||
                 (panel->flags & SOKOBAN_PANEL_LIST);
    table.fills = table.menu && !panel_stands_beside(panel);
    measure_columns(&table);
    table.width = frame_width(&table, room);
    int inner = table.width - 2 * PADDING * surface->space;
    if (table.menu) {
        table.lines = least(most(table.count, table.fills ? FEWEST_MENU_ROWS : 1), table.room);
    } else {
        fit_columns(&table, inner);
        table.lines = fit_rows(&table, inner);
    }
    return table;
}

Area panel_size(Surface *surface, const SokobanView *view, Area room)
{
    Table table = table_in(surface, view, room);
    return (Area){0, 0, table.width + margins(surface), (table.lines + 2) * surface->line};
}

void panel_draw(ScreenMap *screen, Surface *surface, const SokobanView *view, Area room)
{
    Table table = table_in(surface, view, room);
    /* The count is only lowered while the panel stays, or it could swing back and forth. */
    if (table.fills)
        screen->panel_room = table.room;
    else if (table.count < view->panel->count)
        screen->panel_room = least(screen->panel_room, most(table.count, 1));
    int edge = (table.lines + 2 <= table.room ? 2 : 1) * surface->line;

    screen->panel = area_centred(room, table.width, table.lines * surface->line + 2 * edge);
    draw_frame(surface, view->panel, screen->panel);
    Area list = area_inset(screen->panel, PADDING * surface->space, edge);
    draw_preview(&table, &list);
    if (table.menu)
        fit_columns(&table, list.width);
    draw_rows(&table, list);
    draw_thumb(screen, &table, screen->panel);
    list.height = table.menu ? table.count * surface->line : 0;
    screen->panel_list = (Grid){list, most(list.width, 1), surface->line, table.first, 0};
}
