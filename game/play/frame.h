/* A view in the making, and all that it points to. Its memory is used again for the next. */
#ifndef PLAY_FRAME_H
#define PLAY_FRAME_H

#include "play/board_view.h"
#include "play/changes.h"
#include "text/message.h"

enum { MOST_PANEL_ROWS = 200, MOST_ITEMS = 20, MOST_ACTIONS_SHOWN = 128, MOST_LINES = 256 };

typedef struct FrameText FrameText;

/* Start from {0}. */
typedef struct Frame {
    SokobanView view;
    Language language;
    int32_t list_rows; /* how many rows of a list the front end has room for */
    int32_t text_rows; /* and of a text, which a dialogue takes whole */

    bool whole_prompt; /* it edits the text in a field of its own, so none may be left out */

    SokobanPanel panel;
    SokobanItem rows[MOST_PANEL_ROWS];
    SokobanItem details[MOST_ITEMS], status[MOST_ITEMS], keys[MOST_ITEMS];
    SokobanAction actions[MOST_ACTIONS_SHOWN];
    const SokobanAction *action_list[MOST_ACTIONS_SHOWN];
    const char *notes[MOST_LINES];
    BoardView preview;
    Changes changes;
    char path[MOST_STEPS_SHOWN + 1];

    FrameText *texts, **unused_text;
    Buffer no_text; /* is handed out when memory has run out */
} Frame;

void frame_free(Frame *frame);
/* Starts a view of an empty board. */
void frame_begin(Frame *frame, Language language);

/* Strings that last until the next view. A copy is made printable, and cut if absurdly long. */
Buffer *frame_text(Frame *frame);
const char *frame_copy(Frame *frame, Span text);
#define frame_say(frame, ...) frame_format(frame, MESSAGE_OF(__VA_ARGS__))
const char *frame_format(Frame *frame, const Message *message);

/* Each adds an item, and returns it for its flags to be set. */
SokobanItem *frame_add_status(Frame *frame, MessageId label, const char *text);
SokobanItem *frame_add_detail(Frame *frame, MessageId label, const char *text);
void frame_set_notes(Frame *frame, Span lines);

/* A panel over `page` of `total` rows, for the caller to fill. `first` is kept within them. */
SokobanPanel *frame_open_panel(Frame *frame, int32_t total, int32_t page, int32_t *first);
void frame_set_preview(Frame *frame, const Board *board);

/* `least` wins if the two cross. */
static inline int32_t clamp(int32_t value, int32_t least, int32_t most)
{
    value = value > most ? most : value;
    return value < least ? least : value;
}

#endif
