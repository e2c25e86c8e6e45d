/* Levels as cards of one size, in rows. A board too large for its card is scaled down. */
#include "formats/picture/gallery.h"

#include "common/area.h"
#include "levels/caption.h"
#include "text/message.h"

enum {
    MARGIN = 16,
    LINE_HEIGHT = 20,
    HEADING_HEIGHT = 40,
    COLUMN_WIDTH = 9, /* of a character in a card's title, on the generous side */
    NARROWEST_CARD = 8 * SVG_SQUARE,
    WIDEST_CARD = 14 * SVG_SQUARE, /* when there are several */
    TALLEST_CARD = 12 * SVG_SQUARE,
    MOST_COLUMNS = 8
};

typedef struct SheetLayout {
    int width; /* of the room for a board */
    int height;
    int lines; /* of text under it */
    int top;   /* of the first row */
    size_t columns;
    size_t rows;
} SheetLayout;

static size_t card_pitch(const SheetLayout *layout)
{
    return (size_t)layout->width + 3 * (size_t)MARGIN;
}

static size_t row_pitch(const SheetLayout *layout)
{
    return (size_t)layout->height + (size_t)layout->lines * LINE_HEIGHT + 7 * MARGIN / 2;
}

/* A single level has no heading, so its card shows the collection's author if it has none. */
static Span card_author(const Gallery *gallery, const Level *level)
{
    bool inherits = level->author.size == 0 && gallery->count == 1;
    return inherits ? buffer_span(&gallery->levels->author) : level->author;
}

static bool lay_out(SheetLayout *layout, const Gallery *gallery, Error *error)
{
    *layout = (SheetLayout){.width = NARROWEST_CARD, .lines = 2, .top = MARGIN, .columns = 1};
    for (size_t i = 0; i < gallery->count; i++) {
        Board board;
        if (!collection_board(gallery->levels, gallery->indices[i], &board, error))
            return false;
        Level level = collection_level(gallery->levels, gallery->indices[i]);
        layout->width = most(layout->width, board.width * SVG_SQUARE);
        layout->height = most(layout->height, board.height * SVG_SQUARE);
        layout->lines = card_author(gallery, &level).size ? 3 : layout->lines;
        board_free(&board);
    }
    if (gallery->count > 1) {
        layout->width = least(layout->width, WIDEST_CARD);
        layout->height = least(layout->height, TALLEST_CARD);
        if (gallery->levels->title.size || gallery->levels->author.size)
            layout->top += HEADING_HEIGHT;
    }
    while (layout->columns * layout->columns < gallery->count && layout->columns < MOST_COLUMNS)
        layout->columns++;
    layout->rows = (gallery->count + layout->columns - 1) / layout->columns;
    return true;
}

static void add_heading(Buffer *out, const Gallery *gallery, size_t width, Language language)
{
    Span title = caption_collection_title(gallery->levels, language);
    size_t columns = width / COLUMN_WIDTH;
    buffer_printf(out, "<text x=\"%d\" y=\"%d\"><tspan font-size=\"22\" font-weight=\"bold\">",
                  MARGIN, HEADING_HEIGHT);
    label_add_cut(out, title, columns / 2);
    buffer_printf(out, "</tspan><tspan dx=\"%d\" fill=\"" SVG_MUTED "\">", title.size ? MARGIN : 0);
    label_add_cut(out, buffer_span(&gallery->levels->author), columns / 3);
    buffer_add_text(out, "</tspan></text>\n");
}

static void open_line(Buffer *out, const SheetLayout *layout, int line)
{
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\" %s>",
                  MARGIN + layout->width / 2,
                  layout->height + 3 * MARGIN / 2 + (line + 1) * LINE_HEIGHT,
                  line == 0 ? "font-weight=\"bold\"" : "font-size=\"12\" fill=\"" SVG_MUTED "\"");
}

static bool add_card(Buffer *out, const Gallery *gallery, const SheetLayout *layout, size_t place,
                     Error *error)
{
    Board board;
    size_t index = gallery->indices[place];
    if (!collection_board(gallery->levels, index, &board, error))
        return false;
    Level level = collection_level(gallery->levels, index);
    int width = board.width * SVG_SQUARE;
    int height = board.height * SVG_SQUARE;
    int room = least(layout->height, height);
    size_t columns = (size_t)layout->width / COLUMN_WIDTH;
    buffer_printf(out,
                  "<g transform=\"translate(%zu %zu)\">\n"
                  "<rect width=\"%zu\" height=\"%zu\" rx=\"12\" fill=\"" SVG_CARD "\"/>\n"
                  "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n",
                  MARGIN + place % layout->columns * card_pitch(layout),
                  (size_t)layout->top + place / layout->columns * row_pitch(layout),
                  card_pitch(layout) - MARGIN, row_pitch(layout) - MARGIN, MARGIN,
                  MARGIN + (layout->height - room) / 2, layout->width, room, width, height);
    svg_add_board(out, &board, gallery->animate ? level.solution : span_of(NULL));
    buffer_add_text(out, "</svg>\n");
    open_line(out, layout, 0);
    label_add_name(out, gallery->levels, index, error->language, columns);
    buffer_add_text(out, "</text>\n");
    open_line(out, layout, 1);
    label_add_figures(out, &level, &board, error->language);
    buffer_add_text(out, "</text>\n");
    open_line(out, layout, 2);
    label_add_cut(out, card_author(gallery, &level), columns * 4 / 3);
    buffer_add_text(out, "</text>\n</g>\n");
    board_free(&board);
    return true;
}

bool gallery_write_svg(const Gallery *gallery, Buffer *out, Error *error)
{
    SheetLayout layout;
    if (!collection_check_readable(gallery->levels, error) || !lay_out(&layout, gallery, error))
        return false;
    size_t width = MARGIN + layout.columns * card_pitch(&layout);
    size_t height = (size_t)layout.top + layout.rows * row_pitch(&layout);
    buffer_printf(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                  "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%zu\" height=\"%zu\" "
                  "viewBox=\"0 0 %zu %zu\" font-family=\"sans-serif\" font-size=\"15\" "
                  "fill=\"" SVG_TEXT "\">\n<title>",
                  width, height, width, height);
    if (gallery->count == 1)
        label_add_name(out, gallery->levels, gallery->indices[0], error->language, SIZE_MAX);
    else
        label_add(out, caption_collection_title(gallery->levels, error->language));
    buffer_add_text(out, "</title>\n");
    svg_add_shapes(out);
    buffer_add_text(out, "<rect width=\"100%\" height=\"100%\" fill=\"" SVG_BACKDROP "\"/>\n");
    if (layout.top > MARGIN)
        add_heading(out, gallery, width, error->language);
    for (size_t place = 0; place < gallery->count; place++)
        if (!add_card(out, gallery, &layout, place, error))
            return false;
    buffer_add_text(out, "</svg>\n");
    return !out->failed || error_set(error, MSG_NO_MEMORY);
}
