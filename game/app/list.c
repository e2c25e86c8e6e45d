#include "app/list.h"

#include "base/array.h"
#include "text/utf8.h"

#include <stdlib.h>

/* A row is the number of an item. With this bit, it is the heading over that item. */
#define HEADING (1U << 31)

static void add_row(List *list, uint32_t row)
{
    uint32_t *rows =
        array_reserve(list->rows, &list->capacity, (size_t)list->count + 1, sizeof *rows);
    if (!rows)
        return;
    list->rows = rows;
    rows[list->count++] = row;
}

static bool is_heading(const List *list, int32_t row)
{
    return row >= 0 && row < list->count && list->rows[row] & HEADING;
}

void list_fill(App *app, List *list, size_t count, size_t item)
{
    const ListKind *kind = list->kind;
    const char *heading = NULL;
    list->count = list->selected = 0;
    list->found = 0;
    for (uint32_t each = 0; each < count; each++) {
        if (kind->matches && !kind->matches(app, list, each, buffer_span(&list->query.text)))
            continue;
        const char *own = kind->heading ? kind->heading(app, list, each) : NULL;
        if (own != heading)
            add_row(list, each | HEADING);
        heading = own;
        if (list->found++ == 0 || each == item)
            list->selected = list->count;
        add_row(list, each);
    }
    app_redraw(app);
}

size_t list_selected(const List *list)
{
    return list->selected < list->count ? list->rows[list->selected] & ~HEADING : NO_ITEM;
}

/* The selection passes over a heading in the direction that it came from. */
static void select_row(App *app, List *list, int32_t row)
{
    if (list->count == 0)
        return;
    row = clamp(row, 0, list->count - 1);
    if (is_heading(list, row))
        row += row > 0 && row < list->selected ? -1 : 1;
    list->selected = row;
    if (is_heading(list, row - 1) && list->first >= row)
        list->first = row - 1;
    if (list->kind->moved)
        list->kind->moved(app, list, list_selected(list));
}

void list_scroll(App *app, void *state, int32_t rows)
{
    List *list = state;
    select_row(app, list, list->selected + rows);
}

void list_select(App *app, void *state)
{
    List *list = state;
    if (list_selected(list) != NO_ITEM)
        list->kind->choose(app, list, list_selected(list));
}

static bool has_preview(App *app, List *list, size_t item)
{
    const ListKind *kind = list->kind;
    return kind->has_preview ? kind->has_preview(app, list, item) : kind->details || kind->moved;
}

/* A click chooses a row; but if the row has something to preview, a first click only selects it. */
void list_pointer(App *app, void *state, const SokobanEvent *event)
{
    List *list = state;
    if (event->action != SOKOBAN_POINTER_PRESS || event->target != SOKOBAN_TARGET_PANEL ||
        event->row < 0 || event->row >= list->count)
        return;
    bool was_selected = event->row == list->selected;
    if (!was_selected)
        select_row(app, list, event->row + is_heading(list, event->row));
    if (was_selected ||
        (!is_heading(list, event->row) && !has_preview(app, list, list_selected(list))))
        list_select(app, list);
}

bool list_key(App *app, void *state, uint32_t key)
{
    List *list = state;
    size_t size = list->query.text.size;
    if (!list->typing || key == SOKOBAN_KEY_TAB || (key == SOKOBAN_KEY_BACKSPACE && size == 0) ||
        !line_editor_key(&list->query, key))
        return false;
    if (list->query.text.size != size)
        list->kind->refill(app, list);
    return true;
}

/* The arrows are taken here, since the player may have given their actions only letters. */
bool list_key_searches(App *app, void *state, uint32_t key)
{
    List *list = state;
    if (key == SOKOBAN_KEY_UP || key == SOKOBAN_KEY_DOWN) {
        list_scroll(app, list, key == SOKOBAN_KEY_UP ? -1 : 1);
        return true;
    }
    list->typing |= key != ' ' && key != '/' && utf8_printable(key) == key;
    return list_key(app, list, key);
}

void list_paste(App *app, void *state, Span text)
{
    List *list = state;
    if (!list->kind->matches)
        return;
    list->typing = true;
    line_editor_insert(&list->query, span_trim(text));
    list->kind->refill(app, list);
}

void list_search(App *app, const Command *command)
{
    List *list = command->state;
    if (command->text.size > 0)
        line_editor_clear(&list->query);
    list_paste(app, list, command->text);
}

void list_cancel(App *app, void *state)
{
    List *list = state;
    if (!list->typing && list->query.text.size == 0) {
        app_leave(app);
        return;
    }
    list->typing = false;
    line_editor_clear(&list->query);
    list->kind->refill(app, list);
}

void list_close(App *app, void *state)
{
    (void)app;
    List *list = state;
    buffer_free(&list->query.text);
    free(list->rows);
}

static SokobanItem draw_row(App *app, List *list, uint32_t row, Frame *frame)
{
    if (row & HEADING)
        return (SokobanItem){list->kind->heading(app, list, row & ~HEADING), "",
                             SOKOBAN_ITEM_HEADING, 0};
    return list->kind->row(app, list, row, frame);
}

SokobanPanel *list_draw(App *app, List *list, Frame *frame)
{
    list->first = clamp(list->first, list->selected - frame->list_rows + 1, list->selected);
    SokobanPanel *panel = frame_open_panel(frame, list->count, frame->list_rows, &list->first);
    panel->flags = SOKOBAN_PANEL_LIST;
    panel->selected = list->count > 0 ? list->selected : -1;
    for (int32_t row = 0; row < panel->count; row++)
        frame->rows[row] = draw_row(app, list, list->rows[panel->first + row], frame);
    if (list->kind->details && list_selected(list) != NO_ITEM)
        list->kind->details(app, list, list_selected(list), frame);
    if (list->typing)
        line_editor_draw(&list->query, "/", false, frame);
    return panel;
}
