#include "app/modes/choice.h"

#include "app/list.h"

typedef struct ChoiceList {
    List list;
    Buffer title, rows;
    size_t current;
    ChoiceAnswer *answer;
    int value;
} ChoiceList;

static Span line_at(const ChoiceList *choices, size_t item)
{
    Span rest = buffer_span(&choices->rows);
    while (item-- > 0)
        span_split(&rest, '\n');
    return span_split(&rest, '\n');
}

static SokobanItem draw_row(App *app, void *state, size_t item, Frame *frame)
{
    (void)app;
    const ChoiceList *choices = state;
    Span line = line_at(choices, item);
    const char *label = frame_copy(frame, span_split(&line, '\t'));
    return (SokobanItem){label, frame_copy(frame, line),
                         item == choices->current ? SOKOBAN_ITEM_DONE : 0, 0};
}

static void choose(App *app, void *state, size_t item)
{
    ChoiceList *choices = state;
    ChoiceAnswer *answer = choices->answer;
    int value = choices->value;
    app_leave(app);
    answer(app, app_top(app)->state, item, value);
}

static void draw(App *app, void *state, Frame *frame)
{
    ChoiceList *choices = state;
    list_draw(app, state, frame)->title = frame_copy(frame, buffer_span(&choices->title));
}

static void close_choices(App *app, void *state)
{
    ChoiceList *choices = state;
    list_close(app, state);
    buffer_free(&choices->title);
    buffer_free(&choices->rows);
}

static const ListKind ROWS = {.row = draw_row, .choose = choose};

static const Mode CHOICE_MODE = {.name = "choice",
                                 .kind = IN_CHOICE,
                                 .size = sizeof(ChoiceList),
                                 .key_help = "select cancel up+down",
                                 .draw = draw,
                                 .close = close_choices,
                                 LIST_INPUT};

void choice_open(App *app, const ChoiceRequest *choice)
{
    ChoiceList *choices = app_enter(app, &CHOICE_MODE);
    if (!choices)
        return;
    *choices = (ChoiceList){.list.kind = &ROWS,
                            .current = choice->current,
                            .answer = choice->answer,
                            .value = choice->value};
    message_format(&choices->title, app_language(app), choice->title);
    buffer_add_span(&choices->rows, choice->rows);
    size_t count = 0;
    for (Span rest = buffer_span(&choices->rows); rest.size > 0; count++)
        span_split(&rest, '\n');
    list_fill(app, &choices->list, count, choice->current);
}
