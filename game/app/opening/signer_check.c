#include "app/opening/signer_check.h"

#include "app/modes/question.h"
#include "saves/trust.h"

/* A pack that waits for the player's answer. */
typedef struct SignerCheck {
    Pack pack;
    SessionOptions options;
    Buffer path;
    SessionStart *start;
    Trust trust;
    bool is_first_mode;
} SignerCheck;

static void introduce(App *app, const Pack *pack, const Trust *trust)
{
    const Protection *protection = &pack->protection;
    char signer[SIGNER_TEXT_SIZE];
    signer_short_text(protection->signer, signer);
    if (pack->name[0] && protection->is_signed) {
        bool is_new = !trust->first_signer[0] && !protection->signer_known;
        say(app, is_new ? MSG_EDITION_NEW_SIGNER : MSG_EDITION_SIGNED, pack->name,
            NUMBER(pack->edition), signer);
    } else if (pack->name[0]) {
        say(app, MSG_EDITION_UNSIGNED, pack->name, NUMBER(pack->edition));
    } else if (protection->is_signed) {
        say_to(app, TO_DIALOGUE, MSG_SIGNED_BY, signer); /* a screen has it in its heading */
    }
    if (trust->newer_edition > 0)
        warn(app, MSG_EDITION_OLDER, NUMBER(pack->edition), NUMBER(trust->newer_edition));
}

static bool admit(App *app, Pack *pack, const SessionOptions *options, SessionStart *start,
                  const Trust *trust, Error *error)
{
    Error trouble = {.language = app_language(app)};
    introduce(app, pack, trust);
    if (!trust_remember(app->storage, pack, &trouble))
        warn(app, MSG_SIGNER_NOT_KEPT, trouble.text);
    return start(app, pack, options, error);
}

static void discard(Pack *pack, const SessionHooks *hooks)
{
    if (hooks->close)
        hooks->close(hooks->context);
    pack_free(pack);
}

static void close_check(App *app, void *state)
{
    SignerCheck *waiting = state;
    if (waiting->start) {
        Error refusal = {.language = app_language(app)};
        error_set(&refusal, MSG_PACK_NOT_ADMITTED, buffer_text(&waiting->path), waiting->pack.name);
        if (waiting->is_first_mode)
            app_fail(app, &refusal);
        discard(&waiting->pack, &waiting->options.hooks);
    }
    buffer_free(&waiting->path);
}

static const Mode SIGNER_CHECK_MODE = {
    .name = "question", .kind = IN_QUESTION, .size = sizeof(SignerCheck), .close = close_check};

static void take_answer(App *app, void *asker, Reply reply)
{
    SignerCheck *waiting = asker;
    SignerCheck agreed = *waiting;
    if (reply == REPLY_YES)
        *waiting = (SignerCheck){0};
    app_leave(app);
    app_show(app);
    if (reply != REPLY_YES)
        return;
    Error error = {.language = app_language(app)};
    agreed.options.path = buffer_text(&agreed.path);
    if (!admit(app, &agreed.pack, &agreed.options, agreed.start, &agreed.trust, &error)) {
        if (agreed.is_first_mode)
            app_fail(app, &error);
        else
            warn(app, MSG_AS_IS, error.text);
    }
    buffer_free(&agreed.path);
}

static void ask(App *app, const SignerCheck *waiting, const char *trouble)
{
    static const MessageId QUESTIONS[] = {[TRUST_OTHER_SIGNER] = MSG_ASK_OTHER_SIGNER,
                                          [TRUST_UNSIGNED] = MSG_ASK_UNSIGNED,
                                          [TRUST_UNKNOWN] = MSG_ASK_UNKNOWN_SIGNER};
    const Pack *pack = &waiting->pack;
    char signer[SIGNER_TEXT_SIZE];
    signer_text(pack->protection.signer, signer);
    question_open(app,
                  MESSAGE_OF(QUESTIONS[waiting->trust.verdict], pack->name,
                             waiting->trust.first_signer, signer, trouble),
                  take_answer);
}

bool signer_check_open(App *app, Pack *pack, const SessionOptions *options, SessionStart *start,
                       Error *error)
{
    Error trouble = {.language = app_language(app)};
    Trust trust = trust_judge(app->storage, pack, &trouble);
    if (trust.verdict == TRUST_GRANTED)
        return admit(app, pack, options, start, &trust, error);
    bool is_first_mode = app->depth == 0;
    SignerCheck *waiting = app_enter(app, &SIGNER_CHECK_MODE);
    if (waiting) {
        *waiting = (SignerCheck){*pack, *options, {0}, start, trust, is_first_mode};
        *pack = (Pack){0};
        buffer_add_text(&waiting->path, options->path);
        ask(app, waiting, trouble.text);
        if (app_top(app)->state != waiting)
            return true;
        app_leave(app);
    } else {
        discard(pack, &options->hooks);
    }
    return error_set(error, MSG_NO_MEMORY);
}
