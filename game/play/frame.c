#include "play/frame.h"

#include "text/utf8.h"

#include <stdlib.h>

enum { MOST_CHARACTERS = 1000 };

struct FrameText {
    Buffer text;
    FrameText *next;
};

void frame_free(Frame *frame)
{
    while (frame->texts) {
        FrameText *first = frame->texts;
        frame->texts = first->next;
        buffer_free(&first->text);
        free(first);
    }
    board_view_free(&frame->preview);
}

void frame_begin(Frame *frame, Language language)
{
    static const uint32_t NOTHING = SOKOBAN_OUTSIDE;
    static const SokobanBoard EMPTY = {sizeof EMPTY, 1, 1, 0, 0, &NOTHING};
    frame->language = language;
    frame->unused_text = &frame->texts;
    frame->no_text.failed = true;
    frame->view = (SokobanView){.size = sizeof frame->view,
                                .board = &EMPTY,
                                .pack = "",
                                .title = "",
                                .stage = 1,
                                .stage_count = 1,
                                .status = frame->status,
                                .keys = frame->keys,
                                .prompt = "",
                                .path = "",
                                .clipboard = "",
                                .mode = "",
                                .actions = frame->action_list,
                                .author = "",
                                .notes = frame->notes};
}

Buffer *frame_text(Frame *frame)
{
    if (!*frame->unused_text)
        *frame->unused_text = calloc(1, sizeof(FrameText));
    FrameText *taken = *frame->unused_text;
    if (!taken)
        return &frame->no_text;
    frame->unused_text = &taken->next;
    buffer_clear(&taken->text);
    return &taken->text;
}

const char *frame_copy(Frame *frame, Span text)
{
    Span rest = text;
    for (int count = 0; count < MOST_CHARACTERS && rest.size > 0; count++)
        utf8_next(&rest);
    Buffer *copy = frame_text(frame);
    utf8_add_printable(copy, (Span){text.data, text.size - rest.size});
    buffer_add_text(copy, rest.size > 0 ? "..." : "");
    return buffer_text(copy);
}

const char *frame_format(Frame *frame, const Message *message)
{
    Buffer *text = frame_text(frame);
    message_format(text, frame->language, message);
    return buffer_text(text);
}

static SokobanItem *add_item(SokobanItem *items, int32_t *count, const char *label,
                             const char *text)
{
    *count += *count < MOST_ITEMS;
    items[*count - 1] = (SokobanItem){label, text, 0, 0};
    return &items[*count - 1];
}

SokobanItem *frame_add_status(Frame *frame, MessageId label, const char *text)
{
    return add_item(frame->status, &frame->view.status_count, message_text(frame->language, label),
                    text);
}

SokobanItem *frame_add_detail(Frame *frame, MessageId label, const char *text)
{
    return add_item(frame->details, &frame->panel.detail_count,
                    message_text(frame->language, label), text);
}

void frame_set_notes(Frame *frame, Span lines)
{
    frame->view.note_count = 0;
    while (lines.size > 0 && frame->view.note_count < MOST_LINES)
        frame->notes[frame->view.note_count++] = frame_copy(frame, span_split(&lines, '\n'));
}

SokobanPanel *frame_open_panel(Frame *frame, int32_t total, int32_t page, int32_t *first)
{
    *first = clamp(*first, 0, total - page);
    frame->panel = (SokobanPanel){.size = sizeof frame->panel,
                                  .title = "",
                                  .footer = "",
                                  .rows = frame->rows,
                                  .count = clamp(total, 0, page),
                                  .first = *first,
                                  .total = total,
                                  .selected = -1,
                                  .details = frame->details};
    frame->view.panel = &frame->panel;
    /* What a mode under the panel asked of the front end no longer holds. */
    frame->view.flags &= ~(uint32_t)(SOKOBAN_VIEW_TYPING | SOKOBAN_VIEW_MOTION);
    frame->view.prompt = "";
    frame->view.prompt_cursor = 0;
    return &frame->panel;
}

void frame_set_preview(Frame *frame, const Board *board)
{
    board_view_free(&frame->preview);
    if (board_view_init(&frame->preview, board))
        frame->panel.preview = &frame->preview.board;
}
