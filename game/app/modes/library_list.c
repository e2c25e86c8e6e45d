#include "app/modes/library_list.h"

#include "app/list.h"
#include "app/modes/waiting.h"
#include "app/opening/open_pack.h"
#include "app/pack_preview.h"
#include "app/session/session.h"
#include "library/bundled.h"
#include "library/library_scan.h"
#include "library/source.h"

#include <stdlib.h>

enum { RECENT_ROWS = 5 };

/* An `archive` that is not empty takes the place of the player's folders. */
static LibraryScan *start_scan(App *app, Span archive)
{
    Buffer folders = {0};
    if (archive.size > 0)
        buffer_add(&folders, archive.data, archive.size + 1);
    else
        preferences_level_folders(&app->preferences, &folders);
    LibraryScan *scan = scan_start(app_store(app), buffer_span(&folders));
    buffer_free(&folders);
    return scan;
}

/* ---- Waiting for a whole scan ---- */

typedef struct ScanJob {
    LibraryScan *scan;
    void (*then)(App *app, Span text);
    Buffer text;
} ScanJob;

static bool step_scan(void *job)
{
    return scan_step(((ScanJob *)job)->scan);
}

static void free_scan(void *state)
{
    ScanJob *job = state;
    scan_free(job->scan);
    buffer_free(&job->text);
    free(job);
}

static void deliver_scan(App *app, void *state)
{
    ScanJob *job = state;
    scan_take_news(job->scan, &app->listing);
    job->then(app, buffer_span(&job->text));
}

void library_scan_then(App *app, void (*then)(App *app, Span text), Span text)
{
    static const WaitKind KIND = {{step_scan, free_scan}, deliver_scan, .brief = true};
    ScanJob *job = calloc(1, sizeof *job);
    if (job && (job->scan = start_scan(app, span_of("")))) {
        job->then = then;
        buffer_add_span(&job->text, text);
        waiting_open(app, &KIND, job);
    } else {
        free(job);
        warn(app, MSG_NO_MEMORY);
    }
}

/* ---- The list ---- */

typedef struct LibraryScreen {
    List list;
    Job *scanning; /* NULL once the scan is over */
    LibraryScan *scan;
    bool is_current; /* the listing comes from this scan, and not from an earlier one */
    /* The row that the player moved to, which stays selected while the scan adds others. */
    Buffer chosen;
    LibrarySection chosen_section;
    Buffer finished; /* a source: the pack after it is to be played, as soon as that is known */
    Buffer archive;  /* if it is not empty, only this one's members are listed */
    PackPreview preview;
} LibraryScreen;

/* An archive in the player's own levels folder is found twice, and its first rows count. */
static bool is_wanted(const LibraryScreen *screen, const Listing *listing, size_t item)
{
    const ListedPack *pack = &listing->packs[item];
    Span source = buffer_span(&pack->source);
    if (screen->archive.size == 0)
        return true;
    if (pack->section != SECTION_OWN || !span_starts_with(source, screen->archive.data) ||
        !span_starts_with(span_skip(source, screen->archive.size), "/"))
        return false;
    for (size_t earlier = 0; earlier < item; earlier++)
        if (listing->packs[earlier].section == SECTION_OWN &&
            span_same(buffer_span(&listing->packs[earlier].source), source))
            return false;
    return true;
}

static bool matches(App *app, void *state, size_t item, Span query)
{
    const ListedPack *pack = &app->listing.packs[item];
    if (state && !is_wanted(state, &app->listing, item))
        return false;
    if (query.size == 0)
        return pack->section != SECTION_RECENT || item < RECENT_ROWS;
    Buffer text = {0};
    listed_add_title(pack, app_language(app), &text);
    buffer_printf(&text, "\n%s\n%s", buffer_text(&pack->author),
                  path_name(buffer_text(&pack->source)));
    bool found = span_holds(buffer_span(&text), query);
    buffer_free(&text);
    return found;
}

static const char *heading(App *app, void *state, size_t item)
{
    static const MessageId NAMES[SECTION_COUNT] = {MSG_LIBRARY_RECENT, MSG_LIBRARY_BUNDLED,
                                                   MSG_LIBRARY_OWN, MSG_LIBRARY_IMPORTED,
                                                   MSG_LIBRARY_SYSTEM};
    const LibraryScreen *screen = state;
    if (screen && screen->archive.size > 0)
        return message_text(app_language(app), MSG_LIBRARY_IN_ARCHIVE);
    return message_text(app_language(app), NAMES[app->listing.packs[item].section]);
}

/* Adds "37 of 155", or why that is not known. */
static void add_progress(const ListedPack *pack, Language language, Buffer *out)
{
    if (pack->state == SOURCE_NEEDS_PASSPHRASE)
        message_add(out, language, MSG_LIBRARY_PASSPHRASE);
    else if (pack->state == SOURCE_NEEDS_KEY)
        message_add(out, language, MSG_LIBRARY_KEY);
    else if (pack->levels > 0)
        message_add(out, language, MSG_SO_MANY_OF, NUMBER(pack->solved), NUMBER(pack->levels));
}

static void list_packs(App *app, LibraryScreen *screen)
{
    const ListedPack *packs = app->listing.packs;
    size_t item = 0;
    while (item < app->listing.count &&
           (packs[item].section != screen->chosen_section ||
            !span_same(buffer_span(&packs[item].source), buffer_span(&screen->chosen))))
        item++;
    list_fill(app, &screen->list, app->listing.count, item);
}

/* A new search starts at its first match. */
static void refill(App *app, void *state)
{
    LibraryScreen *screen = state;
    if (screen->list.typing)
        buffer_clear(&screen->chosen);
    list_packs(app, screen);
}

static void note_choice(App *app, void *state, size_t item)
{
    LibraryScreen *screen = state;
    buffer_clear(&screen->chosen);
    buffer_add_span(&screen->chosen, buffer_span(&app->listing.packs[item].source));
    screen->chosen_section = app->listing.packs[item].section;
    buffer_clear(&screen->finished);
}

static void choose(App *app, void *state, size_t item)
{
    (void)state;
    change_pack(app, buffer_text(&app->listing.packs[item].source));
}

/* The first pack after `source` that has a level left to solve, or NULL. With `wrap`, those before
 * it come next. */
static const ListedPack *next_pack(const Listing *listing, const char *source, bool wrap)
{
    const ListedPack *first = NULL;
    bool past = false;
    for (size_t i = 0; i < listing->count; i++) {
        const ListedPack *pack = &listing->packs[i];
        bool own = span_equals(buffer_span(&pack->source), source);
        bool open = !own && pack->section != SECTION_RECENT && pack->solved < pack->levels;
        if (open && past)
            return pack;
        first = open && !first ? pack : first;
        past |= own && pack->section != SECTION_RECENT;
    }
    return wrap ? first : NULL;
}

static void go_on(App *app, LibraryScreen *screen)
{
    const ListedPack *next =
        next_pack(&app->listing, buffer_text(&screen->finished), !screen->scanning);
    if (!next && screen->scanning)
        return;
    buffer_clear(&screen->finished);
    Buffer folder = {0};
    if (next)
        change_pack(app, buffer_text(&next->source));
    else
        say(app, MSG_LIBRARY_ALL_DONE,
            path_join(&folder, span_of(app->storage->folder), OWN_LEVELS_FOLDER));
    buffer_free(&folder);
}

static void poll_scan(App *app, LibraryScreen *screen)
{
    bool done = job_is_done(screen->scanning);
    if (scan_take_news(screen->scan, &app->listing)) {
        screen->is_current = true;
        list_packs(app, screen);
    }
    if (done) {
        scan_free(job_collect(screen->scanning));
        screen->scanning = NULL;
    }
}

static void play_archive(App *app, LibraryScreen *screen)
{
    Buffer archive = screen->archive;
    screen->archive = (Buffer){0};
    app_leave(app);
    change_pack(app, archive.data);
    buffer_free(&archive);
}

static void poll_jobs(App *app, void *state)
{
    LibraryScreen *screen = state;
    if (screen->scanning)
        poll_scan(app, screen);
    pack_preview_poll(app, &screen->preview, screen);
    if (screen->scanning)
        app_set_alarm(app, state, SECONDS_BETWEEN_POLLS);
    if (!screen->is_current || app_top(app)->state != state)
        return;
    if (screen->finished.size > 0)
        go_on(app, screen);
    else if (screen->archive.size > 0 && !screen->scanning && screen->list.found == 0 &&
             screen->list.query.text.size == 0)
        play_archive(app, screen);
}

static SokobanItem draw_row(App *app, void *state, size_t item, Frame *frame)
{
    (void)state;
    const ListedPack *pack = &app->listing.packs[item];
    Buffer *title = frame_text(frame);
    Buffer *progress = frame_text(frame);
    listed_add_title(pack, frame->language, title);
    add_progress(pack, frame->language, progress);
    SokobanItem row = {.label = buffer_text(title), .text = buffer_text(progress)};
    if (pack->levels > 0 && pack->solved == pack->levels &&
        !source_is_generated(buffer_text(&pack->source)))
        row.flags = SOKOBAN_ITEM_DONE;
    else if (pack->state >= SOURCE_NEEDS_PASSPHRASE)
        row.flags = SOKOBAN_ITEM_LOCKED;
    return row;
}

static void draw_details(App *app, void *state, size_t item, Frame *frame)
{
    LibraryScreen *screen = state;
    const ListedPack *pack = &app->listing.packs[item];
    const char *source = buffer_text(&pack->source);
    if (pack->author.size > 0)
        frame_add_detail(frame, MSG_LABEL_AUTHOR, frame_copy(frame, buffer_span(&pack->author)));
    if (!bundled_named(source))
        frame_add_detail(frame, MSG_LIBRARY_FILE, frame_copy(frame, span_of(path_name(source))));
    if (pack->solved_days.size > 0)
        frame_add_detail(frame, MSG_LIBRARY_DAYS,
                         frame_copy(frame, buffer_span(&pack->solved_days)));
    if (pack->faulty > 0)
        frame_add_detail(frame, MSG_LIBRARY_FAULTY,
                         frame_say(frame, MSG_AS_IS, NUMBER(pack->faulty)));
    if (pack->levels > 0)
        pack_preview_want(app, &screen->preview, source, pack->first_unsolved, screen);
    if (pack->levels > 0 && screen->preview.found.board.cells)
        frame_set_preview(frame, &screen->preview.found.board);
}

static bool has_preview(App *app, void *state, size_t item)
{
    (void)state;
    return app->listing.packs[item].levels > 0;
}

static void draw(App *app, void *state, Frame *frame)
{
    List *list = state;
    SokobanPanel *panel = list_draw(app, list, frame);
    if (app->listing.unread > 0)
        panel->title = frame_say(frame, MSG_LIBRARY_READING, NUMBER(app->listing.unread));
    else if (list->query.text.size > 0)
        panel->title =
            frame_say(frame, MSG_LIBRARY_FOUND, NUMBER(list->found), list->query.text.data);
    else
        panel->title =
            frame_say(frame, app->listing.count > 0 ? MSG_LIBRARY_TITLE : MSG_LIBRARY_LOOKING);
    panel->footer = frame_say(frame, MSG_LIBRARY_FOOTER, KEY_FOR(app, "open"));
}

static void close_screen(App *app, void *state)
{
    LibraryScreen *screen = state;
    list_close(app, state);
    job_cancel(screen->scanning);
    buffer_free(&screen->chosen);
    buffer_free(&screen->finished);
    buffer_free(&screen->archive);
    pack_preview_free(&screen->preview);
}

static const ListKind PACKS = {draw_row, draw_details, choose, note_choice,
                               heading,  matches,      refill, has_preview};

static const Mode LIBRARY_MODE = {.name = "library",
                                  .kind = IN_LIBRARY,
                                  .size = sizeof(LibraryScreen),
                                  .key_help = "select search open cancel up+down left+right",
                                  .draw = draw,
                                  .close = close_screen,
                                  .alarm = poll_jobs,
                                  .key = list_key,
                                  LIST_INPUT};

static LibraryScreen *enter(App *app, Span query, Span archive)
{
    static const JobKind SCAN = {scan_step, scan_free};
    LibraryScreen *screen = app_enter(app, &LIBRARY_MODE);
    if (!screen)
        return NULL;
    screen->list.kind = &PACKS;
    buffer_add_span(&screen->archive, archive);
    screen->scan = start_scan(app, buffer_span(&screen->archive));
    screen->scanning = job_start(&app->jobs, &SCAN, screen->scan);
    line_editor_insert(&screen->list.query, query);
    list_packs(app, screen);
    app_set_alarm(app, screen, SECONDS_BETWEEN_POLLS);
    return screen;
}

/* ---- Actions ---- */

/* A dialogue gets the whole list at once, with the numbers by which to open a pack. */
static void recite(App *app, Span query)
{
    const char *section = NULL;
    Buffer lines = {0};
    for (size_t item = 0; item < app->listing.count; item++) {
        if (!matches(app, NULL, item, query))
            continue;
        if (heading(app, NULL, item) != section)
            buffer_printf(&lines, "%s\n", section = heading(app, NULL, item));
        buffer_printf(&lines, "%4zu  ", item + 1);
        listed_add_title(&app->listing.packs[item], app_language(app), &lines);
        buffer_add_text(&lines, "  ");
        add_progress(&app->listing.packs[item], app_language(app), &lines);
        if (app->listing.packs[item].solved_days.size > 0)
            buffer_printf(&lines, "  %s", app->listing.packs[item].solved_days.data);
        buffer_add_char(&lines, '\n');
    }
    speech_recite(&app->speech, buffer_span(&lines));
    say(app, MSG_LIBRARY_FOOTER_LINE);
    buffer_free(&lines);
}

void library_show(App *app, const Command *command)
{
    if (app->speech.dialogue)
        library_scan_then(app, recite, command->text);
    else
        enter(app, command->text, span_of(""));
}

void library_open_archive(App *app, Span source)
{
    enter(app, span_of(""), source);
}

void library_go_on(App *app, const Command *command)
{
    (void)command;
    LibraryScreen *screen = enter(app, span_of(""), span_of(""));
    if (screen)
        source_from_name(buffer_text(&app->session->path), &screen->finished);
}
