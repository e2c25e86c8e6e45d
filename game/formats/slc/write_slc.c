#include "formats/slc/slc.h"

#include "formats/lurd.h"
#include "formats/symbols.h"

/* A '-' is escaped after another, so that no text can pass for the first line of a pack. */
static void add_escaped(Buffer *out, Span text, bool in_attribute)
{
    static const char *const ESCAPES[UINT8_MAX + 1] = {
        ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['-'] = "&#45;"};
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        const char *escape =
            c == '-' && (i == 0 || text.data[i - 1] != '-') ? NULL : ESCAPES[(uint8_t)c];
        if (c == '\n' && in_attribute)
            escape = "&#10;";
        if (escape)
            buffer_add_text(out, escape);
        else
            buffer_add_char(out, c);
    }
}

static void add_wrapped(Buffer *out, const char *before, Span text, const char *after)
{
    if (text.size == 0)
        return;
    buffer_add_text(out, before);
    add_escaped(out, text, after[0] == '"');
    buffer_add_text(out, after);
}

void slc_add_header(Buffer *out, const Level *header)
{
    buffer_add_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<SokobanLevels>\n  <Title>");
    add_escaped(out, header->title, false);
    buffer_add_text(out, "</Title>\n");
    buffer_add_text(out, "  <Description>");
    add_wrapped(out, "\n", header->notes, "\n  ");
    buffer_add_text(out, "</Description>\n  <LevelCollection Copyright=\"");
    add_escaped(out, header->author, true);
    buffer_add_text(out, "\">\n");
}

void slc_add_solutions(Buffer *out, Span solutions)
{
    for (Solution solution; level_next_moves(&solutions, &solution);) {
        const char *element = solution.snapshot ? "Snapshot" : "Solution";
        buffer_printf(out, "      <%s", element);
        add_wrapped(out, " Title=\"", solution.label, "\"");
        add_wrapped(out, " Notes=\"", solution.notes, "\"");
        buffer_add_text(out, ">\n");
        lurd_add_lines(out, solution.moves, "        ");
        buffer_printf(out, "      </%s>\n", element);
    }
}

void slc_add_level(Buffer *out, const Level *level, const Board *board)
{
    buffer_add_text(out, "    <Level Id=\"");
    add_escaped(out, level->title, true);
    buffer_printf(out, "\" Width=\"%d\" Height=\"%d\"", board->width, board->height);
    add_wrapped(out, " Copyright=\"", level->author, "\"");
    buffer_add_text(out, ">\n");
    for (int row = 0; row < board->height; row++) {
        buffer_add_text(out, "      <L>");
        size_t start = out->size;
        board_add_row(out, board, row, FORMAT_SLC);
        buffer_add_text(out, out->size == start ? " </L>\n" : "</L>\n");
    }
    add_wrapped(out, "      <Notes>\n", level->notes, "\n      </Notes>\n");
    slc_add_solutions(out, level->solutions);
    if (level->solution.size == 0 && level->par.moves > 0) {
        buffer_add_text(out, "      <Par>");
        par_add(out, level->par);
        buffer_add_text(out, "</Par>\n");
    }
    buffer_add_text(out, "    </Level>\n");
}
