#include "app/modes/prompt.h"

#include "app/dispatch.h"
#include "play/line_editor.h"

/* More than any passphrase, so that a secret is never moved and leaves no copy behind. */
enum { SECRET_ROOM = 4096 };

typedef struct Typing {
    Buffer label;
    LineEditor line;
    bool secret, paste_answers;
    PromptAnswer *answer;
} Typing;

static void close_prompt(App *app, void *state)
{
    (void)app;
    Typing *typing = state;
    buffer_wipe(&typing->line.text);
    buffer_free(&typing->label);
}

static void take_line(App *app, void *state, Span text)
{
    PromptAnswer *answer = ((Typing *)state)->answer;
    app_leave(app);
    answer(app, app_top(app)->state, text);
}

static void submit(App *app, void *state)
{
    Typing *typing = state;
    Buffer text = typing->line.text;
    typing->line = (LineEditor){0};
    if (text.failed) {
        app_leave(app);
        warn(app, MSG_NO_MEMORY);
    } else {
        take_line(app, state, buffer_span(&text));
    }
    buffer_wipe(&text);
}

static bool type(App *app, void *state, uint32_t key)
{
    Typing *typing = state;
    if (key != SOKOBAN_KEY_BACKSPACE || typing->line.text.size > 0)
        return line_editor_key(&typing->line, key);
    app_leave(app);
    return true;
}

static void paste(App *app, void *state, Span text)
{
    Typing *typing = state;
    if (typing->paste_answers)
        take_line(app, state, text);
    else
        line_editor_insert(&typing->line, span_trim(text));
}

static void draw(App *app, void *state, Frame *frame)
{
    (void)app;
    const Typing *typing = state;
    line_editor_draw(&typing->line, buffer_text(&typing->label), typing->secret, frame);
}

#define PROMPT_PARTS                                                                               \
    .kind = IN_PROMPT, .size = sizeof(Typing), .key_help = "select cancel", .draw = draw,          \
    .close = close_prompt, .key = type, .paste = paste, .answer = take_line, .select = submit

static const Mode PROMPT_MODE = {.name = "prompt", PROMPT_PARTS};
static const Mode FILE_PROMPT_MODE = {.name = "file", PROMPT_PARTS};

static Typing *begin_typing(App *app, const Prompt *prompt)
{
    Typing *typing = app_enter(app, prompt->for_file ? &FILE_PROMPT_MODE : &PROMPT_MODE);
    if (!typing)
        return NULL;
    typing->secret = prompt->secret;
    typing->paste_answers = prompt->paste_answers;
    typing->answer = prompt->answer;
    buffer_reserve(&typing->line.text, prompt->secret ? SECRET_ROOM : 0);
    message_format(&typing->label, app_language(app), prompt->label);
    line_editor_insert(&typing->line, prompt->text);
    return typing;
}

void prompt_open(App *app, const Prompt *prompt)
{
    const Typing *typing = begin_typing(app, prompt);
    if (typing)
        say_to(app, TO_DIALOGUE, MSG_AS_IS, buffer_text(&typing->label));
}

static void run_command(App *app, void *asker, Span text)
{
    (void)asker;
    dispatch_command(app, text);
}

void prompt_for_command(App *app, const Command *command)
{
    (void)command;
    begin_typing(app, &(Prompt){MESSAGE_OF(MSG_AS_IS, ":"), .answer = run_command});
}
