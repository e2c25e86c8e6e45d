#include "app/modes/question.h"

#include "app/modes/text_page.h"

#include <ctype.h>

typedef struct Question {
    TextPage page;
    QuestionAnswer *answer;
} Question;

static void reply_with(App *app, const Question *question, Reply reply)
{
    QuestionAnswer *answer = question->answer;
    app_leave(app);
    answer(app, app->depth > 0 ? app_top(app)->state : NULL, reply);
}

void question_reply(App *app, const Command *command)
{
    reply_with(app, command->state, (Reply)command->value);
}

static void cancel(App *app, void *state)
{
    reply_with(app, state, REPLY_CANCEL);
}

/* Only the whole word or its first letter, so that a line of moves is no reply. */
static bool spells(Span line, const char *word)
{
    return span_equals(line, word) ||
           (line.size == 1 && tolower((unsigned char)line.data[0]) == word[0]);
}

static void take_line(App *app, void *state, Span line)
{
    line = span_trim(span_skip(line, span_starts_with(line, ":")));
    if (spells(line, "yes") || spells(line, "no"))
        reply_with(app, state, spells(line, "yes") ? REPLY_YES : REPLY_NO);
    else if (spells(line, "cancel") || spells(line, "quit"))
        cancel(app, state);
    else
        app_show(app);
}

static void draw(App *app, void *state, Frame *frame)
{
    (void)app;
    text_page_draw(&((Question *)state)->page, frame)->tone = SOKOBAN_TONE_WARNING;
}

static void close_question(App *app, void *state)
{
    (void)app;
    text_page_free(&((Question *)state)->page);
}

static const Mode QUESTION_MODE = {.name = "question",
                                   .kind = IN_QUESTION,
                                   .size = sizeof(Question),
                                   .key_help = "yes no cancel",
                                   .draw = draw,
                                   .close = close_question,
                                   .answer = take_line,
                                   .cancel = cancel};

void question_open(App *app, const Message *question, QuestionAnswer *answer)
{
    Question *state = app_enter(app, &QUESTION_MODE);
    if (!state)
        return;
    *state = (Question){{.language = app_language(app)}, answer};
    Buffer text = {0};
    Message worded = speech_wording(&app->speech, question);
    message_format(&text, app_language(app), &worded);
    Span rest = buffer_span(&text);
    buffer_add_span(&state->page.title, span_split(&rest, '\n'));
    text_page_add_text(&state->page, rest);
    if (!app->on_web) /* where they are buttons */
        text_page_add(&state->page, MSG_QUESTION_KEYS, KEY_FOR(app, "yes"), KEY_FOR(app, "no"));
    buffer_free(&text);
    app_show(app);
}
