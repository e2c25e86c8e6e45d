#include "layout/text_wrap.h"

#include "common/unicode.h"

#include <string.h>

static const char DOTS[] = "...";

/* Far more than any line shows. It bounds the work on a huge text, even one that takes no room. */
enum { LONGEST_RUN = 8192 };

typedef struct Run {
    const char *start, *end;
    int width;
} Run;

static Run fitting(Surface *surface, const char *text, int width, Pen pen)
{
    Run run = {text, text, 0};
    while (*text && text - run.start < LONGEST_RUN) {
        int advance = surface->advance(surface, unicode_next(&text), pen);
        if (advance > width - run.width)
            break;
        run.end = text;
        run.width += advance;
    }
    return run;
}

static void draw_run(Surface *surface, int x, int y, Run run, Pen pen)
{
    while (run.start < run.end) {
        uint32_t character = unicode_next(&run.start);
        surface->put(surface, x, y, character, pen);
        x += surface->advance(surface, character, pen);
    }
}

int text_width(Surface *surface, const char *text, Pen pen)
{
    return fitting(surface, text, 2 * surface->width + surface->line, pen).width;
}

int text_draw(Surface *surface, Area place, const char *text, Pen pen)
{
    Run run = fitting(surface, text, place.width, pen);
    Run dots = {0};
    if (*run.end) {
        dots = fitting(surface, DOTS, place.width / 2, pen);
        run = fitting(surface, text, place.width - dots.width, pen);
        draw_run(surface, place.x + run.width, place.y, dots, pen);
    }
    draw_run(surface, place.x, place.y, run, pen);
    return run.width + dots.width;
}

int text_draw_around(Surface *surface, Area place, const char *text, size_t cursor, Pen pen)
{
    const char *end = text + strnlen(text, cursor);
    const char *start = end - text > LONGEST_RUN ? end - LONGEST_RUN : text;
    while (start < end && unicode_size((uint8_t)*start) == 0)
        start++;
    int before = 0;
    for (const char *rest = start; rest < end;)
        before += surface->advance(surface, unicode_next(&rest), pen);
    while (before > place.width - surface->space && start < end)
        before -= surface->advance(surface, unicode_next(&start), pen);
    draw_run(surface, place.x, place.y, fitting(surface, start, place.width, pen), pen);
    return before;
}

/* Takes a line off the text, ending at a space if there is one. */
static Run next_line(Surface *surface, const char **text, int width, Pen pen)
{
    Run run = fitting(surface, *text, width, pen);
    const char *cut = run.end;
    while (cut > run.start && *cut && *cut != ' ')
        cut--;
    if (cut > run.start) {
        for (const char *dropped = cut; dropped < run.end;)
            run.width -= surface->advance(surface, unicode_next(&dropped), pen);
        run.end = cut;
    }
    for (*text = run.end; **text == ' ' && *text - run.end < LONGEST_RUN;)
        ++*text;
    return run;
}

int text_lines(Surface *surface, const char *text, int width, int limit, Pen pen)
{
    int lines = 0;
    do
        next_line(surface, &text, width, pen);
    while (++lines < limit && *text);
    return lines;
}

void text_flow(Surface *surface, Area area, const char *text, Pen pen, bool centred)
{
    for (; *text && area.height >= surface->line; area.height -= surface->line) {
        Run run = next_line(surface, &text, area.width, pen);
        if (*text && area.height < 2 * surface->line)
            text_draw(surface, area, run.start, pen);
        else
            draw_run(surface, area.x + (centred ? (area.width - run.width) / 2 : 0), area.y, run,
                     pen);
        area.y += surface->line;
    }
}
