#include "app/opening/head_start.h"

#include "app/modes/choice.h"
#include "app/session/progress.h"
#include "levels/caption.h"
#include "library/source.h"

/* Its last level stands for all, since a player may well have skipped some. */
static bool has_done_lessons(Store *store)
{
    Pack lessons;
    if (source_open_listed(&lessons, "lessons", span_of(""), &(size_t){0}) != PACK_OPENED)
        return false;
    bool done = record_is_solved(store, &lessons.levels, lessons.levels.count - 1);
    pack_free(&lessons);
    return done;
}

static bool has_begun(const Session *session)
{
    const Collection *levels = &session->pack.levels;
    bool begun = session->level > 0 || session->play.history.log.size > 0;
    for (size_t level = 0; !begun && level < levels->count; level++)
        begun = record_is_solved(session->store, levels, level);
    return begun;
}

/* 0 if it has only one. */
static size_t second_chapter(const Collection *levels)
{
    for (size_t level = 1; level < levels->count; level++)
        if (caption_new_chapter(levels, level, LANGUAGE_ENGLISH).size > 0)
            return level;
    return 0;
}

static void take_answer(App *app, void *asker, size_t place, int level)
{
    (void)asker;
    if (place == 0)
        progress_go_to(app->session, (size_t)level);
}

void head_start_offer(Session *session)
{
    App *app = session->app;
    if (!session_is(session, "campaign") || has_begun(session) || !has_done_lessons(session->store))
        return;
    size_t level = second_chapter(&session->pack.levels);
    Buffer rows = {0};
    message_add_line(&rows, app_language(app), MSG_HEAD_START_FURTHER, NUMBER(level + 1));
    message_add_line(&rows, app_language(app), MSG_HEAD_START_FIRST);
    if (app->speech.dialogue)
        say(app, MSG_HEAD_START_LINE, NUMBER(level + 1));
    else
        choice_open(app, &(ChoiceRequest){MESSAGE_OF(MSG_HEAD_START), buffer_span(&rows), NO_CHOICE,
                                          take_answer, (int)level});
    buffer_free(&rows);
}
