#include "formats/picture/gallery.h"

#include "formats/symbols.h"
#include "levels/caption.h"
#include "text/message.h"

enum { WIDE_BOARD = 15 }; /* from here on, a level takes two columns of the page */

static const char PAGE_STYLE[] =
    "body{margin:0 auto;max-width:90rem;padding:1.5rem;background:" SVG_BACKDROP ";color:" SVG_TEXT
    ";font:1rem/1.45 system-ui,sans-serif;color-scheme:dark;overflow-wrap:anywhere}\n";

static const char GALLERY_STYLE[] =
    "h1{margin:0}header{margin-bottom:1.5rem}p{margin:.3rem 0}a{color:inherit;text-decoration:none}"
    "\nheader p,small,summary{color:" SVG_MUTED "}small,details{display:block;font-size:.85rem}\n"
    "main{display:grid;gap:1rem;grid-template-columns:repeat(auto-fill,minmax(17rem,1fr))}\n"
    "h2{grid-column:1/-1;margin:1rem 0 0;color:#f8cd80;font-size:1.25rem}\n"
    "figure{display:flex;flex-direction:column;margin:0;padding:1rem;border-radius:12px;"
    "background:" SVG_CARD ";break-inside:avoid}\n"
    "figure:target{outline:2px solid #55b4ff}figcaption p{font-size:.9rem}\n"
    "figure>svg{margin:auto;max-width:100%;max-height:80vh;height:auto;padding-bottom:.8rem}\n"
    "summary{cursor:pointer}pre{overflow:auto;user-select:all;line-height:1.1}\n"
    "@media(min-width:40rem){.wide{grid-column:span 2}}\n"
    "@media print{body,figure{background:none;color:#000}details{display:none}}\n";

static void add_element(Buffer *out, const char *name, Span text)
{
    if (text.size == 0)
        return;
    buffer_printf(out, "<%s>", name);
    label_add(out, text);
    buffer_printf(out, "</%s>\n", name);
}

static void add_notes(Buffer *out, Span notes, Language language)
{
    Buffer lines = {0};
    caption_add_notes(&lines, notes, language);
    for (Span rest = buffer_span(&lines); rest.size > 0;) {
        buffer_add_text(out, rest.data == lines.data ? "<p>" : "<br/>\n");
        label_add(out, span_split(&rest, '\n'));
    }
    buffer_add_text(out, lines.size ? "</p>\n" : "");
    out->failed |= lines.failed;
    buffer_free(&lines);
}

void html_begin_page(Buffer *out, Span title, const char *style, Language language)
{
    buffer_printf(out,
                  "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\"/>\n"
                  "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\"/>\n",
                  language_code(language));
    add_element(out, "title", title);
    buffer_printf(out, "<style>\n%s%s</style>\n</head>\n", PAGE_STYLE, style);
    buffer_add_text(out, "<body xmlns:xlink=\"http://www.w3.org/1999/xlink\">\n"
                         "<svg width=\"0\" height=\"0\" style=\"position:absolute\" "
                         "aria-hidden=\"true\">\n");
    svg_add_shapes(out);
    buffer_add_text(out, "</svg>\n<header>\n");
    add_element(out, "h1", title);
}

static void add_head(Buffer *out, const Collection *levels, Language language)
{
    Span title = caption_collection_title(levels, language);
    title = title.size ? title : span_of(message_text(language, MSG_PICTURE_UNTITLED));
    html_begin_page(out, title, GALLERY_STYLE, language);
    add_element(out, "p", buffer_span(&levels->author));
    add_notes(out, buffer_span(&levels->notes), language);
    buffer_add_text(out, "</header>\n<main>\n");
}

static void add_board_text(Buffer *out, const Board *board, Span solution, Language language)
{
    buffer_printf(out, "<details><summary>%s</summary><pre>",
                  message_text(language, MSG_PICTURE_AS_TEXT));
    board_add_rows(out, board, FORMAT_XSB);
    buffer_add_text(out, solution.size ? "Solution: " : "");
    label_add(out, solution);
    buffer_add_text(out, "</pre></details>\n");
}

static bool add_figure(Buffer *out, const Gallery *gallery, size_t place, Error *error)
{
    Board board;
    size_t index = gallery->indices[place];
    if (!collection_board(gallery->levels, index, &board, error))
        return false;
    Level level = collection_level(gallery->levels, index);
    Span solution = gallery->animate ? level.solution : span_of(NULL);
    int width = board.width * SVG_SQUARE;
    int height = board.height * SVG_SQUARE;
    buffer_printf(out,
                  "<figure id=\"n%zu\"%s>\n<svg width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
                  "role=\"img\" aria-labelledby=\"t%zu\">\n",
                  place + 1, board.width >= WIDE_BOARD ? " class=\"wide\"" : "", width, height,
                  width, height, place + 1);
    svg_add_board(out, &board, solution);
    buffer_printf(out, "</svg>\n<figcaption><a id=\"t%zu\" href=\"#n%zu\"><b>", place + 1,
                  place + 1);
    label_add_name(out, gallery->levels, index, error->language, SIZE_MAX);
    buffer_add_text(out, "</b></a>\n");
    add_element(out, "small", level.author);
    buffer_add_text(out, "<small>");
    label_add_figures(out, &level, &board, error->language);
    buffer_add_text(out, "</small>\n");
    add_notes(out, level.notes, error->language);
    add_board_text(out, &board, solution, error->language);
    buffer_add_text(out, "</figcaption>\n</figure>\n");
    board_free(&board);
    return true;
}

bool gallery_write_html(const Gallery *gallery, Buffer *out, Error *error)
{
    if (!collection_check_readable(gallery->levels, error))
        return false;
    add_head(out, gallery->levels, error->language);
    for (size_t place = 0; place < gallery->count; place++) {
        add_element(out, "h2",
                    caption_new_chapter(gallery->levels, gallery->indices[place], error->language));
        if (!add_figure(out, gallery, place, error))
            return false;
    }
    buffer_add_text(out, "</main>\n</body>\n</html>\n");
    return !out->failed || error_set(error, MSG_NO_MEMORY);
}
