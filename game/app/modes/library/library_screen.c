#include "app/modes/library/library_screen.h"

#include "app/modes/library/opening.h"
#include "app/modes/library/rows.h"
#include "app/modes/prompt.h"
#include "base/xdg.h"
#include "library/bundled.h"
#include "library/library.h"
#include "library/source.h"
#include "library/visit.h"
#include "play/line_editor.h"
#include "play/menu.h"

#include <stdlib.h>

#define SECONDS_BETWEEN_POLLS 0.005

typedef struct LibraryScreen {
    LibraryRows rows;
    Menu menu; /* never rests on a heading */
    LineEditor query;
    bool typing;
    /* The row that the player moved to, which stays selected while a scan adds others. */
    Buffer chosen;
    LibrarySection chosen_section;
    Buffer finished; /* a source: the pack after it is to be played, as soon as that is known */
} LibraryScreen;

void library_add_folders(const Preferences *preferences, Buffer *folders)
{
    const Config *config = &preferences->config;
    for (size_t i = 0; i < config->count; i++) {
        const ConfigEntry *entry = &config->entries[i];
        if (!config_is(entry, preference_rule(PREFER_LEVELS)->name) || entry->value.size == 0)
            continue;
        Buffer path = {0};
        xdg_expand_home(entry->value, &path);
        source_from_name(buffer_text(&path), folders);
        buffer_add_char(folders, '\0');
        buffer_free(&path);
    }
}

/* The library outlasts its screen, so that leaving does not wait for a scan. */
static bool refresh(App *app)
{
    if (!app->library)
        app->library = library_new(app->home);
    if (!app->library) {
        warn(app, MSG_NO_MEMORY);
        return false;
    }
    Buffer folders = {0};
    library_add_folders(&app->preferences, &folders);
    library_refresh(app->library, buffer_span(&folders));
    buffer_free(&folders);
    return true;
}

const Listing *library_scan_now(App *app)
{
    if (!refresh(app))
        return NULL;
    library_poll(app->library, true);
    return library_listing(app->library);
}

static const ListedPack *pack_at(const App *app, const LibraryScreen *screen, int32_t row)
{
    return &library_listing(app->library)->packs[screen->rows.items[row].pack];
}

static void list_packs(App *app, LibraryScreen *screen)
{
    library_rows_make(&screen->rows, library_listing(app->library),
                      buffer_span(&screen->query.text), app_language(app));
    screen->menu.count = (int32_t)screen->rows.count;
    screen->menu.selected = 1;
    for (int32_t row = 1; row < screen->menu.count; row++) {
        const ListedPack *pack = pack_at(app, screen, row);
        if (pack->section == screen->chosen_section &&
            span_same(buffer_span(&pack->source), buffer_span(&screen->chosen)))
            screen->menu.selected = row;
    }
    app_redraw(app);
}

static void scroll(App *app, void *state, int32_t rows)
{
    LibraryScreen *screen = state;
    Menu *menu = &screen->menu;
    if (menu->count == 0)
        return;
    menu_move(menu, rows);
    if (screen->rows.items[menu->selected].heading)
        menu->selected += rows < 0 && menu->selected > 0 ? -1 : 1;
    if (screen->rows.items[menu->selected - 1].heading && menu->first >= menu->selected)
        menu->first = menu->selected - 1;
    const ListedPack *pack = pack_at(app, screen, menu->selected);
    buffer_clear(&screen->chosen);
    buffer_add_span(&screen->chosen, buffer_span(&pack->source));
    screen->chosen_section = pack->section;
    buffer_clear(&screen->finished);
}

static void choose(App *app, void *state)
{
    const LibraryScreen *screen = state;
    if (screen->menu.count > 0)
        opening_play(app, buffer_text(&pack_at(app, screen, screen->menu.selected)->source));
}

static void go_on(App *app, LibraryScreen *screen)
{
    bool scanned = !library_is_scanning(app->library);
    const ListedPack *next =
        library_next_pack(library_listing(app->library), buffer_text(&screen->finished), scanned);
    if (!library_is_current(app->library) || (!next && !scanned))
        return;
    buffer_clear(&screen->finished);
    Buffer folder = {0};
    buffer_printf(&folder, "%s/" OWN_LEVELS_FOLDER, app->home);
    if (next)
        opening_play(app, buffer_text(&next->source));
    else
        say(app, MSG_LIBRARY_ALL_DONE, buffer_text(&folder));
    buffer_free(&folder);
}

static void poll_library(App *app, void *state)
{
    LibraryScreen *screen = state;
    bool changed = library_poll(app->library, false);
    if (library_is_busy(app->library))
        app_set_alarm(app, state, SECONDS_BETWEEN_POLLS);
    if (!changed)
        return;
    list_packs(app, screen);
    if (screen->finished.size > 0 && app_top(app)->state == state)
        go_on(app, screen);
}

static void go_back(App *app, void *state)
{
    LibraryScreen *screen = state;
    if (!screen->typing && screen->query.text.size == 0) {
        app_leave(app);
        return;
    }
    screen->typing = false;
    line_editor_clear(&screen->query);
    list_packs(app, screen);
}

static bool type(App *app, void *state, uint32_t key)
{
    LibraryScreen *screen = state;
    size_t size = screen->query.text.size;
    if (!screen->typing || (key == SOKOBAN_KEY_BACKSPACE && size == 0) ||
        !line_editor_key(&screen->query, key))
        return false;
    if (screen->query.text.size != size) {
        buffer_clear(&screen->chosen);
        list_packs(app, screen);
    }
    return true;
}

static void click(App *app, void *state, const SokobanEvent *event)
{
    LibraryScreen *screen = state;
    bool again = menu_click(&screen->menu, event);
    if (event->action == SOKOBAN_POINTER_PRESS)
        scroll(app, state, 0);
    if (again)
        choose(app, state);
}

static void paste(App *app, void *state, Span text)
{
    LibraryScreen *screen = state;
    screen->typing = true;
    line_editor_insert(&screen->query, span_trim(text));
    list_packs(app, screen);
}

void library_search(App *app, const Command *command)
{
    paste(app, command->state, command->text);
}

static SokobanItem draw_row(const ListedPack *pack, bool heading, Frame *frame)
{
    if (heading)
        return (SokobanItem){.label = frame_say(frame, library_section_name(pack->section)),
                             .text = "",
                             .flags = SOKOBAN_ITEM_HEADING};
    Buffer *title = frame_text(frame);
    Buffer *progress = frame_text(frame);
    listed_add_title(pack, frame->language, title);
    library_add_progress(pack, frame->language, progress);
    SokobanItem row = {.label = buffer_text(title), .text = buffer_text(progress)};
    if (pack->levels > 0 && pack->solved == pack->levels)
        row.flags = SOKOBAN_ITEM_DONE;
    else if (pack->state >= SOURCE_NEEDS_PASSPHRASE)
        row.flags = SOKOBAN_ITEM_LOCKED;
    return row;
}

static void draw_details(App *app, void *state, const ListedPack *pack, Frame *frame)
{
    const char *source = buffer_text(&pack->source);
    if (pack->author.size > 0)
        frame_add_detail(frame, MSG_LABEL_AUTHOR, frame_copy(frame, buffer_span(&pack->author)));
    if (!bundled_named(source))
        frame_add_detail(frame, MSG_LIBRARY_FILE, frame_copy(frame, span_of(path_name(source))));
    if (pack->faulty > 0)
        frame_add_detail(frame, MSG_LIBRARY_FAULTY,
                         frame_say(frame, MSG_AS_IS, NUMBER(pack->faulty)));
    const Board *board = pack->levels > 0 ? library_preview(app->library, source) : NULL;
    if (board)
        frame_set_preview(frame, board);
    else if (library_is_busy(app->library))
        app_set_alarm(app, state, SECONDS_BETWEEN_POLLS);
}

static const char *title_of(const App *app, const LibraryScreen *screen, Frame *frame)
{
    const Listing *listing = library_listing(app->library);
    if (listing->unread > 0)
        return frame_say(frame, MSG_LIBRARY_READING, NUMBER(listing->unread));
    if (screen->query.text.size > 0)
        return frame_say(frame, MSG_LIBRARY_FOUND, NUMBER(screen->rows.packs),
                         screen->query.text.data);
    return frame_say(frame, listing->count > 0 ? MSG_LIBRARY_TITLE : MSG_LIBRARY_LOOKING);
}

static void draw(App *app, void *state, Frame *frame)
{
    LibraryScreen *screen = state;
    SokobanPanel *panel = menu_open_panel(&screen->menu, frame);
    panel->title = title_of(app, screen, frame);
    panel->footer = frame_say(frame, MSG_LIBRARY_FOOTER, KEY_FOR(app, "open"));
    for (int32_t row = panel->first; row < panel->first + panel->count; row++)
        frame->rows[row - panel->first] =
            draw_row(pack_at(app, screen, row), screen->rows.items[row].heading, frame);
    if (panel->selected >= 0)
        draw_details(app, state, pack_at(app, screen, panel->selected), frame);
    if (screen->typing)
        line_editor_draw(&screen->query, "/", false, frame);
}

static void close_screen(App *app, void *state)
{
    (void)app;
    LibraryScreen *screen = state;
    free(screen->rows.items);
    buffer_free(&screen->query.text);
    buffer_free(&screen->chosen);
    buffer_free(&screen->finished);
}

static const Mode LIBRARY_MODE = {.name = "library",
                                  .kind = IN_LIBRARY,
                                  .size = sizeof(LibraryScreen),
                                  .key_help = "select search open cancel up+down left+right",
                                  .draw = draw,
                                  .close = close_screen,
                                  .alarm = poll_library,
                                  .key = type,
                                  .pointer = click,
                                  .paste = paste,
                                  .scroll = scroll,
                                  .select = choose,
                                  .cancel = go_back,
                                  .pass = app_leave_mode};

static LibraryScreen *enter(App *app, Span query)
{
    LibraryScreen *screen = refresh(app) ? app_enter(app, &LIBRARY_MODE) : NULL;
    if (!screen)
        return NULL;
    line_editor_insert(&screen->query, query);
    list_packs(app, screen);
    app_set_alarm(app, screen, SECONDS_BETWEEN_POLLS);
    return screen;
}

/* A dialogue gets the whole list at once, with the numbers by which to open a pack. */
static void recite(App *app, Span query)
{
    const Listing *listing = library_scan_now(app);
    if (!listing)
        return;
    Language language = app_language(app);
    LibraryRows rows = {0};
    Buffer lines = {0};
    library_rows_make(&rows, listing, query, language);
    for (size_t i = 0; i < rows.count; i++) {
        const ListedPack *pack = &listing->packs[rows.items[i].pack];
        if (rows.items[i].heading) {
            message_add(&lines, language, library_section_name(pack->section));
        } else {
            buffer_printf(&lines, "%4zu  ", rows.items[i].pack + 1);
            listed_add_title(pack, language, &lines);
            buffer_add_text(&lines, "  ");
            library_add_progress(pack, language, &lines);
        }
        buffer_add_char(&lines, '\n');
    }
    speech_recite(&app->speech, buffer_span(&lines));
    say(app, MSG_LIBRARY_FOOTER_LINE);
    buffer_free(&lines);
    free(rows.items);
}

void library_show(App *app, const Command *command)
{
    if (speech_recite(&app->speech, span_of("")))
        recite(app, command->text);
    else
        enter(app, command->text);
}

void library_go_on(App *app, const Command *command)
{
    (void)command;
    LibraryScreen *screen = enter(app, span_of(""));
    if (screen)
        source_from_name(buffer_text(&app->session->path), &screen->finished);
}

static void open_number(App *app, size_t number)
{
    const Listing *listing = app->library ? library_listing(app->library) : library_scan_now(app);
    if (listing && number > 0 && number <= listing->count)
        opening_play(app, buffer_text(&listing->packs[number - 1].source));
    else
        refuse(app, MSG_LIBRARY_NO_SUCH, NUMBER(number));
}

static void open_named(App *app, void *asker, Span name)
{
    (void)asker;
    Buffer path = {0};
    Buffer source = {0};
    uint64_t number = 0;
    source_add_typed(name, &path);
    if (source_from_name(buffer_text(&path), &source))
        opening_play(app, buffer_text(&source));
    else if (span_to_number(name, SIZE_MAX, &number))
        open_number(app, (size_t)number);
    else if (path.size > 0)
        refuse(app, MSG_LIBRARY_NO_FILE, buffer_text(&path));
    buffer_free(&path);
    buffer_free(&source);
}

void library_open(App *app, const Command *command)
{
    if (command->text.size > 0)
        open_named(app, NULL, command->text);
    else
        prompt_open(app,
                    &(Prompt){.label = MESSAGE_OF(MSG_LIBRARY_ASK_PATH), .answer = open_named});
}
