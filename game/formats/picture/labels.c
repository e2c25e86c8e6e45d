#include "formats/picture/gallery.h"

#include "levels/caption.h"
#include "levels/clean_text.h"
#include "text/message.h"
#include "text/utf8.h"

#include <string.h>

void label_add_cut(Buffer *out, Span text, size_t columns)
{
    Buffer line = {0};
    clean_text_add_line(&line, text);
    Span rest = buffer_span(&line);
    bool cut = utf8_columns(rest) > columns;
    for (size_t used = cut; rest.size > 0;) {
        Span character = rest;
        utf8_next(&rest);
        character.size -= rest.size;
        used += utf8_columns(character);
        if (used > columns)
            break;
        if (strchr("&<>\"'", character.data[0]))
            buffer_printf(out, "&#%d;", character.data[0]);
        else
            buffer_add_span(out, character);
    }
    buffer_add_text(out, cut ? "…" : "");
    out->failed |= line.failed;
    buffer_free(&line);
}

void label_add(Buffer *out, Span text)
{
    label_add_cut(out, text, SIZE_MAX);
}

/* Whether a title says no more than "7", "Level 7" or "Stage 7". The level may have moved since. */
static bool is_only_number(Span title)
{
    if (starts_with_folded(title, "level") || starts_with_folded(title, "stage"))
        title = span_trim(span_skip(title, sizeof "level" - 1));
    return is_made_of(title, "0123456789");
}

void label_add_name(Buffer *out, const Collection *levels, size_t index, Language language,
                    size_t columns)
{
    Level level = collection_level(levels, index);
    Span title = caption_title(&level, language);
    if (is_only_number(title)) {
        message_add(out, language, MSG_PICTURE_STAGE, NUMBER(index + 1));
        return;
    }
    size_t before = out->size;
    buffer_printf(out, "%zu. ", index + 1);
    label_add_cut(out, title, columns - (out->size - before));
}

void label_add_figures(Buffer *out, const Level *level, const Board *board, Language language)
{
    int boxes = board_count(board, CELL_BOX);
    message_add(out, language, boxes == 1 ? MSG_PICTURE_BOX : MSG_PICTURE_BOXES, NUMBER(boxes));
    if (level->par.moves > 0)
        message_add(out, language, MSG_PICTURE_PAR, NUMBER(level->par.moves),
                    NUMBER(level->par.pushes));
}
