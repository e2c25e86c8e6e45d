#include "app/modes/text_page.h"

#include "text/utf8.h"

void text_page_free(TextPage *page)
{
    buffer_free(&page->title);
    buffer_free(&page->lines);
}

void text_page_add_line(TextPage *page, const Message *line)
{
    message_format(&page->lines, page->language, line);
    buffer_add_char(&page->lines, '\n');
}

void text_page_add_text(TextPage *page, Span text)
{
    while (text.size > 0) {
        utf8_add_printable(&page->lines, span_split(&text, '\n'));
        buffer_add_char(&page->lines, '\n');
    }
}

static int32_t count_lines(const TextPage *page)
{
    int32_t count = 0;
    for (Span rest = buffer_span(&page->lines); rest.size > 0; count++)
        span_split(&rest, '\n');
    return count;
}

SokobanPanel *text_page_draw(TextPage *page, Frame *frame)
{
    Span rest = buffer_span(&page->lines);
    SokobanPanel *panel =
        frame_open_panel(frame, count_lines(page), frame->text_rows, &page->first);
    panel->title = frame_copy(frame, buffer_span(&page->title));
    for (int32_t row = 0; row < panel->first + panel->count; row++) {
        Span line = span_split(&rest, '\n');
        if (row < panel->first)
            continue;
        const char *label = frame_copy(frame, span_split(&line, '\t'));
        frame->rows[row - panel->first] = (SokobanItem){label, frame_copy(frame, line), 0, 0};
    }
    return panel;
}

static void draw(App *app, void *state, Frame *frame)
{
    (void)app;
    SokobanPanel *panel = text_page_draw(state, frame);
    panel->footer = message_text(frame->language, panel->count < panel->total ? MSG_FOOTER_SCROLL
                                                                              : MSG_FOOTER_CLOSE);
}

/* On a page that fits, the keys that would scroll are keys like any other. */
static void scroll(App *app, void *state, int32_t rows)
{
    TextPage *page = state;
    int32_t hidden = count_lines(page) - app->panel_rows;
    if (hidden <= 0 && app->key)
        app_leave(app);
    else
        page->first = clamp(page->first + rows, 0, hidden);
}

static void click(App *app, void *state, const SokobanEvent *event)
{
    if (event->action == SOKOBAN_POINTER_PRESS)
        app_leave_mode(app, state);
}

static void close_page(App *app, void *state)
{
    (void)app;
    text_page_free(state);
}

static const Mode PAGE_MODE = {.name = "page",
                               .kind = IN_PAGE,
                               .size = sizeof(TextPage),
                               .key_help = "cancel quit",
                               .draw = draw,
                               .close = close_page,
                               .any_key = app_leave_mode,
                               .pointer = click,
                               .scroll = scroll,
                               .select = app_leave_mode,
                               .pass = app_leave_mode};

void text_page_show(App *app, TextPage *page)
{
    TextPage *state = app_enter(app, &PAGE_MODE);
    if (state)
        *state = *page;
    else
        text_page_free(page);
    app_show(app);
}

void text_page_tell(App *app, TextPage *page)
{
    if (speech_recite(&app->speech, buffer_span(&page->lines))) {
        app->changes.flags |= SOKOBAN_VIEW_NO_BOARD;
        text_page_free(page);
    } else {
        text_page_show(app, page);
    }
}
