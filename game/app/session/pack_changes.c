#include "app/session/pack_changes.h"

enum { MOST_RUNS = 6 };

typedef bool LevelTest(const PackProgress *progress, size_t level);

static bool is_carried(const PackProgress *progress, size_t level)
{
    return level_set_has(&progress->carried, level);
}

static bool is_changed(const PackProgress *progress, size_t level)
{
    return level_set_has(&progress->pack.match.changed, level) && !is_carried(progress, level);
}

static bool is_added(const PackProgress *progress, size_t level)
{
    return !level_set_has(&progress->pack.match.kept, level) && !is_changed(progress, level) &&
           !is_carried(progress, level);
}

/* As "1-3, 7". */
static void tell_levels(const Session *session, LevelTest *test, MessageId message)
{
    size_t count = session->pack.levels.count;
    Buffer list = {0};
    int runs = 0;
    for (size_t level = 0; level < count && runs <= MOST_RUNS; level++) {
        size_t first = level;
        while (level < count && test(&session->progress, level))
            level++;
        if (level == first)
            continue;
        buffer_add_text(&list, runs > 0 ? ", " : "");
        if (runs++ == MOST_RUNS)
            buffer_add_text(&list, "..");
        else if (level > first + 1)
            buffer_printf(&list, "%zu-%zu", first + 1, level);
        else
            buffer_printf(&list, "%zu", level);
    }
    if (runs > 0)
        say(session->app, message, buffer_text(&list));
    buffer_free(&list);
}

void pack_changes_tell(const Session *session, const PackMatch *match)
{
    App *app = session->app;
    if (session->pack.name[0])
        say(app, MSG_PACK_EDITION, NUMBER(session->pack.edition), session->pack.name);
    else
        say(app, MSG_PACK_CHANGED);
    tell_levels(session, is_added, MSG_PACK_ADDED);
    tell_levels(session, is_changed, MSG_PACK_MENDED);
    tell_levels(session, is_carried, MSG_PACK_CARRIED);
    if (match->removed > 0)
        say(app, MSG_PACK_REMOVED, NUMBER(match->removed));
    if (match->reordered)
        say(app, MSG_PACK_REORDERED);
}
