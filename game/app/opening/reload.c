#include "app/opening/reload.h"

#include "app/modes/clear_screen.h"
#include "app/modes/playing.h"
#include "app/session/moves.h"
#include "app/session/progress.h"
#include "library/source.h"
#include "pack/file_kind.h"

bool reload_is_watching(const App *app)
{
    return !app->ended && app_top(app)->mode->kind == IN_PLAY && app->session->has_file;
}

/* Only the first fault is told, since it has to fit on the message line. */
static bool read_again(App *app, Pack *pack, const char *path)
{
    const Session *session = app->session;
    Error error = {.language = app_language(app)};
    Buffer faults = {0};
    OpenOptions options = {.read = {.name = path,
                                    .encoding = session->encoding,
                                    .faults = diagnostics_to_buffer(&faults),
                                    .skip_invalid = session->skip_invalid}};
    bool read = file_kind(path) == FILE_OTHER ? pack_open(pack, &options, &error) == PACK_OPENED
                                              : error_set(&error, MSG_EDIT_NO_LONGER_PLAIN, path);
    Span rest = buffer_span(&faults);
    buffer_set_size(&faults, span_split(&rest, '\n').size);
    if (!read)
        warn(app, MSG_EDIT_CANNOT_RELOAD, faults.size > 0 ? faults.data : error.text);
    buffer_free(&faults);
    return read;
}

/* The level in hand may have moved, if others were added or taken away. */
static size_t find_level(const Collection *levels, const Board *wanted, size_t was)
{
    for (size_t step = 0; step < levels->count; step++) {
        size_t index = (was + step) % levels->count;
        Board board;
        if (!collection_board(levels, index, &board, &(Error){0}))
            continue;
        bool found = board_equal(&board, wanted);
        board_free(&board);
        if (found)
            return index;
    }
    return was < levels->count ? was : levels->count - 1;
}

static void carry_on(App *app, const Board *start, Span moves, bool helped)
{
    Play *play = &app->session->play;
    if (!board_equal(&play->history.start, start) || play->history.score.moves == moves.size)
        return;
    play_retrace(play, moves, moves.size);
    play->helped |= helped;
    clear_follow(app, moves_note_leap(app->session));
}

/* `level` counts from 1; 0 for the one in hand. */
static void reload(App *app, size_t level)
{
    const Session *session = app->session;
    Error error = {.language = app_language(app)};
    Buffer path = {0};
    Buffer moves = {0};
    Board start = {0};
    Pack pack;
    bool helped = session->play.helped;
    buffer_add_span(&path, buffer_span(&session->path));
    history_moves(&session->play.history, &moves);
    if (board_copy(&start, &session->play.history.start) &&
        read_again(app, &pack, buffer_text(&path))) {
        size_t count = pack.levels.count;
        SessionOptions options = {.path = buffer_text(&path),
                                  .level = level < count ? level : count,
                                  .encoding = session->encoding,
                                  .skip_invalid = session->skip_invalid};
        if (level == 0)
            options.level = find_level(&pack.levels, &start, session->level) + 1;
        if (playing_open(app, &pack, &options, &error)) {
            speech_forget(&app->speech);
            say(app, MSG_EDIT_RELOADED, options.path);
            carry_on(app, &start, buffer_span(&moves), helped);
        } else {
            warn(app, MSG_EDIT_CANNOT_RELOAD, error.text);
        }
    }
    board_free(&start);
    buffer_free(&moves);
    buffer_free(&path);
    app_show(app);
}

static bool was_saved(Session *session)
{
    return path_changed(&session->stamp, buffer_text(&session->path));
}

void reload_if_saved(App *app)
{
    if (!reload_is_watching(app) || !was_saved(app->session))
        return;
    speech_forget(&app->speech);
    reload(app, 0);
}

static void play_new_file(App *app, const char *path, size_t level)
{
    Error error = {.language = app_language(app)};
    SourceFaults faults = {0};
    Pack pack;
    if (source_open(&pack, path, (SourceSecret){0}, &faults, &error) == PACK_OPENED) {
        SessionOptions options = {.path = path,
                                  .level = level < pack.levels.count ? level : pack.levels.count,
                                  .skip_invalid = faults.levels > 0};
        if (!playing_open(app, &pack, &options, &error))
            warn(app, MSG_AS_IS, error.text);
    } else if (path_exists(path)) {
        warn(app, MSG_EDIT_NOTHING_TO_PLAY, path);
    }
    buffer_free(&faults.first);
}

void reload_after_editing(App *app, const char *path, size_t level)
{
    Session *session = app->session;
    if (!span_equals(buffer_span(&session->path), path))
        play_new_file(app, path, level);
    else if (was_saved(session))
        reload(app, level);
    else if (level - 1 != session->level && level <= session->pack.levels.count)
        progress_go_to(session, level - 1);
    app_show(app);
}
