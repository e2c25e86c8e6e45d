#include "ansi/queries.h"

#include "common/clock.h"

static const char ASK_KITTY[] = "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\";
static const char ASK_SIZES[] = "\033[16t\033[14t";
/* xterm as a VT340 has only 16 colours for sixel, until it is asked for more. */
static const char ASK_SIXEL_COLOURS[] = "\033[?1;3;256S\033[?1;1;0S";
static const char ASK_PIXEL_MOUSE[] = "\033[?1016$p";
/* Every terminal answers this one, and in order, so its answer says that no more will come. */
static const char ASK_ATTRIBUTES[] = "\033[c";

void queries_ask(Queries *queries, Output *output)
{
    if (queries->asked)
        return;
    *queries = (Queries){.asked = true, .asked_at = clock_now()};
    output_print(output, "%s%s%s%s%s", ASK_KITTY, ASK_SIZES, ASK_SIXEL_COLOURS, ASK_PIXEL_MOUSE,
                 ASK_ATTRIBUTES);
    output_forget(output);
}

void queries_ask_size(const Queries *queries, Output *output)
{
    if (queries->answered && (queries->kitty || queries->sixel))
        output_add_text(output, ASK_SIZES);
}

bool queries_note(Queries *queries, Input answer)
{
    enum { VT220 = 62 };
    bool changed = true;
    if (answer.value == ANSWER_KITTY) {
        queries->kitty = true;
    } else if (answer.value == ANSWER_CELL_SIZE || answer.value == ANSWER_WHOLE_SIZE) {
        Offset *size = answer.value == ANSWER_CELL_SIZE ? &queries->cell : &queries->whole;
        changed = size->rows != answer.y || size->columns != answer.x;
        *size = (Offset){answer.y, answer.x};
    } else if (answer.value == ANSWER_SIXEL_COLOURS) {
        queries->sixel_colours = answer.x;
    } else if (answer.value == ANSWER_PIXEL_MOUSE) {
        queries->pixel_mouse = true;
    } else {
        queries->answered = true;
        queries->modern = answer.x >= VT220;
        queries->sixel = answer.y;
    }
    return changed && queries->answered;
}
