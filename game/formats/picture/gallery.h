/* Pictures of levels. What is written needs no other file, runs no script, and holds the levels'
 * text only as text. */
#ifndef FORMATS_PICTURE_GALLERY_H
#define FORMATS_PICTURE_GALLERY_H

#include "levels/collection.h"

typedef struct Gallery {
    const Collection *levels;
    const uint32_t *indices; /* of those to show, in order */
    size_t count;            /* at least one */
    bool animate;            /* each level that has a solution plays it, over and over */
} Gallery;

/* Both add the file's text to `out`, with labels in the error's language. */

/* One image: a single level at full size, or several in rows. */
bool gallery_write_svg(const Gallery *gallery, Buffer *out, Error *error);
/* A page with chapters, notes, and each board as text to copy. */
bool gallery_write_html(const Gallery *gallery, Buffer *out, Error *error);

/* The start of that page, for others like it: the head, the shapes, and a header that has the title
 * and is left open. */
void html_begin_page(Buffer *out, Span title, const char *style, Language language);

/* ---- svg_board.c: a board as SVG elements ---- */

enum { SVG_SQUARE = 32 }; /* the side of a square, in the drawing's units */

#define SVG_BACKDROP "#12141c"
#define SVG_CARD "#1a1d29"
#define SVG_TEXT "#e6e9f5"
#define SVG_MUTED "#959dbd"

/* Adds the shapes that boards refer to; once for a document. */
void svg_add_shapes(Buffer *out);
/* Adds a valid level, with its corner at the origin. It plays `moves` if they clear it; a viewer
 * that cannot animate shows the start. Running out of memory fails `out`. */
void svg_add_board(Buffer *out, const Board *board, Span moves);

/* ---- labels.c: the words around it, escaped for both SVG and HTML ---- */

/* Adds any bytes as one line of text, fit for an element or a quoted attribute. Text beyond
 * `columns` is replaced by an ellipsis. */
void label_add_cut(Buffer *out, Span text, size_t columns);
void label_add(Buffer *out, Span text);

/* "3. Title", or "Stage 3". */
void label_add_name(Buffer *out, const Collection *levels, size_t index, Language language,
                    size_t columns);
/* The boxes, and the par if there is one. */
void label_add_figures(Buffer *out, const Level *level, const Board *board, Language language);

#endif
