/* A list of one folder, with a line for typing under it.
 *
 * What is typed is a path, as in a shell, from the folder that was last clicked: its part up to the
 * last slash chooses the folder that is listed, and the rest narrows the list. A few fixed rows
 * stand before the folder's own. */
#include "app/modes/file_choice.h"

#include "app/list.h"
#include "app/pack_preview.h"
#include "app/session/session.h"
#include "app/skin.h"
#include "base/array.h"
#include "base/xdg.h"
#include "library/folder_view.h"
#include "library/source.h"
#include "text/utf8.h"

#include <string.h>
#include <strings.h>

typedef enum FixedRow {
    ROW_NAMED, /* the name that was typed or suggested, as it is */
    ROW_THIS_FOLDER,
    ROW_PARENT,
    ROW_HOME,
    FIXED_ROWS
} FixedRow;

enum { LARGEST_PREVIEWED = 64 << 20 };

typedef struct FileScreen {
    List list;
    MessageId title;
    PromptAnswer *answer;
    FileWanted wants;
    bool writes;
    Buffer suggested; /* the name to write under, unless another is typed */
    Buffer base;      /* the folder that a typed path starts from */
    Buffer name;      /* the last part of that path */
    FolderView folder;
    PackPreview preview;
    Buffer skin_before; /* the setting's override, while skins are tried on */
} FileScreen;

static const FolderEntry *entry_at(const FileScreen *screen, size_t item)
{
    return item >= FIXED_ROWS && item != NO_ITEM ? &screen->folder.entries[item - FIXED_ROWS]
                                                 : NULL;
}

static const char *name_of(const FolderEntry *entry)
{
    return path_name(buffer_text(&entry->path));
}

static const char *given_name(const FileScreen *screen)
{
    return buffer_text(screen->name.size > 0 ? &screen->name : &screen->suggested);
}

static bool has_preview(App *app, void *state, size_t item)
{
    (void)app;
    const FileScreen *screen = state;
    const FolderEntry *entry = entry_at(screen, item);
    return entry && entry->info.type == PATH_FILE && entry->info.size <= LARGEST_PREVIEWED &&
           (screen->wants == WANT_LEVELS || screen->wants == WANT_SKIN);
}

/* ---- Which rows there are ---- */

static bool is_picture(const char *name)
{
    static const char *const ENDINGS[] = {".png", ".bmp", ".jpg", ".jpeg"};
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(ENDINGS); i++)
        if (strcasecmp(ending, ENDINGS[i]) == 0)
            return true;
    return false;
}

static bool is_never_shown(const char *name)
{
    (void)name;
    return false;
}

static bool any_entry_matches(const FileScreen *screen)
{
    for (size_t i = 0; i < screen->folder.count; i++)
        if (span_holds(span_of(name_of(&screen->folder.entries[i])), buffer_span(&screen->name)))
            return true;
    return false;
}

static bool matches(App *app, void *state, size_t item, Span query)
{
    (void)app, (void)query;
    const FileScreen *screen = state;
    FileWanted wants = screen->wants;
    bool named = screen->name.size > 0;
    switch (item) {
    case ROW_NAMED:
        return screen->writes || (named && !any_entry_matches(screen));
    case ROW_THIS_FOLDER:
        return !named && (wants == WANT_FOLDER || wants == WANT_LEVELS);
    case ROW_PARENT:
        return !named && screen->folder.path.size > 1;
    case ROW_HOME:
        return !named;
    default:
        return span_holds(span_of(name_of(entry_at(screen, item))), buffer_span(&screen->name));
    }
}

/* The entry that has the typed name, or else the first that starts with it. To play a whole folder
 * may take long, so that row is selected only if the folder was typed. */
static size_t first_choice(const FileScreen *screen)
{
    size_t best = NO_ITEM;
    if (screen->writes || screen->name.size == 0)
        return screen->wants == WANT_LEVELS && screen->list.query.text.size == 0
                   ? (screen->folder.count > 0 ? FIXED_ROWS : ROW_PARENT)
                   : NO_ITEM;
    for (size_t i = screen->folder.count; i-- > 0;) {
        Span name = span_of(name_of(&screen->folder.entries[i]));
        if (span_equals(name, screen->name.data))
            return FIXED_ROWS + i;
        best = span_starts_with(name, screen->name.data) ? FIXED_ROWS + i : best;
    }
    return best;
}

static void try_skin(App *app, void *state, size_t item)
{
    const FileScreen *screen = state;
    if (screen->wants != WANT_SKIN)
        return;
    Error error = {.language = app_language(app)};
    Span skin = buffer_span(&screen->skin_before);
    if (has_preview(app, state, item)) {
        Span path = buffer_span(&entry_at(screen, item)->path);
        if (skin_usable(path, &error))
            skin = path;
        else
            warn(app, MSG_AS_IS, error.text);
    }
    if (!span_same(skin, buffer_span(&app->preferences.overrides[PREFER_SKIN])))
        app->changes.flags |= SOKOBAN_VIEW_SETTINGS;
    preference_override(&app->preferences, PREFER_SKIN, skin);
}

static void list_typed_folder(FileScreen *screen, const char *typed)
{
    static FileFilter *const FILTERS[] = {[WANT_FOLDER] = is_never_shown, [WANT_SKIN] = is_picture};
    Buffer folder = {0};
    if (typed[0] != '/')
        buffer_printf(&folder, "%s/", buffer_text(&screen->base));
    buffer_add(&folder, typed, (size_t)(path_name(typed) - typed));
    if (!path_same_file(buffer_text(&folder), buffer_text(&screen->folder.path)))
        folder_view_open(&screen->folder, buffer_text(&folder), FILTERS[screen->wants]);
    buffer_free(&folder);
}

static void refill(App *app, void *state)
{
    FileScreen *screen = state;
    Buffer typed = {0};
    source_add_typed(buffer_span(&screen->list.query.text), &typed);
    list_typed_folder(screen, buffer_text(&typed));
    buffer_clear(&screen->name);
    buffer_add_text(&screen->name, path_name(buffer_text(&typed)));
    buffer_free(&typed);
    screen->list.first = 0;
    list_fill(app, &screen->list, FIXED_ROWS + screen->folder.count, first_choice(screen));
    try_skin(app, screen, list_selected(&screen->list));
}

/* ---- Choosing ---- */

static void go_to_folder(App *app, FileScreen *screen, const char *folder)
{
    buffer_clear(&screen->base);
    if (!path_resolve(folder, &screen->base))
        buffer_add_text(&screen->base, folder);
    line_editor_clear(&screen->list.query);
    screen->list.typing = false;
    refill(app, screen);
}

/* Fills `path` with what the row stands for. A typed name that is no file here may mean something
 * else to whoever asked, as a bundled pack's does, so it is left as it is. */
static void path_of_row(const FileScreen *screen, size_t item, Buffer *path)
{
    Span folder = buffer_span(&screen->folder.path);
    if (item == ROW_HOME)
        xdg_expand_home(span_of("~"), path);
    else if (item == ROW_PARENT)
        path_join(path, folder, "..");
    else if (item == ROW_NAMED)
        path_join(path, folder, given_name(screen));
    else
        buffer_add_span(path, item == ROW_THIS_FOLDER ? folder
                                                      : buffer_span(&entry_at(screen, item)->path));
    if (item == ROW_NAMED && !screen->writes && !path_exists(buffer_text(path)) &&
        !strchr(buffer_text(&screen->list.query.text), '/')) {
        buffer_clear(path);
        buffer_add_text(path, given_name(screen));
    }
}

/* A slip must not write over a file, so a click on one only takes its name. */
static void take_name(App *app, FileScreen *screen, const char *path)
{
    Buffer folder = {0};
    buffer_add_span(&folder, path_folder(path));
    buffer_clear(&screen->suggested);
    buffer_add_text(&screen->suggested, path_name(path));
    go_to_folder(app, screen, buffer_text(&folder));
    buffer_free(&folder);
}

static void choose(App *app, void *state, size_t item)
{
    FileScreen *screen = state;
    PromptAnswer *answer = screen->answer;
    Buffer path = {0};
    path_of_row(screen, item, &path);
    if (item != ROW_THIS_FOLDER && path_is_folder(buffer_text(&path))) {
        go_to_folder(app, screen, path.data);
    } else if (screen->writes && item != ROW_NAMED) {
        take_name(app, screen, buffer_text(&path));
    } else if (!path.failed) {
        buffer_clear(&app->last_folder);
        buffer_add_span(&app->last_folder, buffer_span(&screen->folder.path));
        app_leave(app);
        answer(app, app_top(app)->state, buffer_span(&path));
    }
    buffer_free(&path);
}

void file_choice_complete(App *app, const Command *command)
{
    FileScreen *screen = command->state;
    LineEditor *line = &screen->list.query;
    Buffer more = {0};
    Buffer path = {0};
    folder_view_complete(&screen->folder, buffer_span(&screen->name), &more);
    path_join(&path, buffer_span(&screen->folder.path), buffer_text(&screen->name));
    /* A hidden folder is not listed, but can be typed. */
    if (more.size == 0 && screen->name.size > 0 && !any_entry_matches(screen) &&
        path_is_folder(buffer_text(&path)))
        buffer_add_char(&more, '/');
    line->cursor = line->text.size;
    screen->list.typing = true;
    line_editor_insert(line, buffer_span(&more));
    refill(app, screen);
    buffer_free(&more);
    buffer_free(&path);
}

/* Here a slash is part of a path. Backspace with nothing typed goes up. */
static bool type(App *app, void *state, uint32_t key)
{
    FileScreen *screen = state;
    screen->list.typing |= key == '/';
    if (key != SOKOBAN_KEY_BACKSPACE || screen->list.query.text.size > 0)
        return list_key_searches(app, state, key);
    choose(app, screen, ROW_PARENT);
    return true;
}

/* ---- Drawing ---- */

static SokobanItem draw_fixed_row(const FileScreen *screen, FixedRow row, Frame *frame)
{
    MessageId labels[FIXED_ROWS] = {screen->writes ? MSG_FILES_SAVE_AS : MSG_FILES_TAKE,
                                    screen->wants == WANT_FOLDER ? MSG_FILES_THIS_FOLDER
                                                                 : MSG_FILES_WHOLE_FOLDER,
                                    MSG_FILES_PARENT, MSG_FILES_HOME};
    Buffer *path = frame_text(frame);
    path_of_row(screen, row, path);
    bool is_taken =
        row == ROW_NAMED && screen->writes && path_info(buffer_text(path)).type == PATH_FILE;
    return (SokobanItem){frame_say(frame, labels[row], given_name(screen)),
                         is_taken ? message_text(frame->language, MSG_FILES_EXISTS) : "",
                         is_taken ? SOKOBAN_ITEM_WARNING : 0, 0};
}

static SokobanItem draw_row(App *app, void *state, size_t item, Frame *frame)
{
    (void)app;
    const FolderEntry *entry = entry_at(state, item);
    if (!entry)
        return draw_fixed_row(state, (FixedRow)item, frame);
    Buffer *label = frame_text(frame);
    bool is_folder = entry->info.type == PATH_FOLDER;
    utf8_add_printable(label, span_of(name_of(entry)));
    buffer_add_text(label, is_folder ? "/" : "");
    return (SokobanItem){
        buffer_text(label),
        is_folder ? "" : frame_say(frame, MSG_FILES_SIZE, NUMBER((entry->info.size + 999) / 1000)),
        0, 0};
}

static void draw_details(App *app, void *state, size_t item, Frame *frame)
{
    FileScreen *screen = state;
    if (!has_preview(app, screen, item))
        return;
    const char *path = buffer_text(&entry_at(screen, item)->path);
    if (screen->wants == WANT_SKIN) {
        if (span_equals(preference(&app->preferences, PREFER_SKIN), path))
            frame_set_preview(frame, &app->session->play.history.board);
        return;
    }
    const PackGlimpse *found = &screen->preview.found;
    pack_preview_want(app, &screen->preview, path, 0, screen);
    if (found->title.size > 0)
        frame_add_detail(frame, MSG_FILES_TITLE, frame_copy(frame, buffer_span(&found->title)));
    if (found->board.cells) {
        frame_add_detail(frame, MSG_FILES_STAGES,
                         frame_say(frame, MSG_AS_IS, NUMBER(found->levels)));
        frame_set_preview(frame, &found->board);
    }
}

static void draw(App *app, void *state, Frame *frame)
{
    FileScreen *screen = state;
    const FolderView *folder = &screen->folder;
    SokobanPanel *panel = list_draw(app, &screen->list, frame);
    panel->title = frame_say(frame, MSG_FILES_IN, message_text(frame->language, screen->title),
                             buffer_text(&folder->path));
    panel->footer = folder->fault ? system_reason(frame->language, folder->fault)
                                  : frame_say(frame, MSG_FILES_FOOTER, KEY_FOR(app, "complete"));
    if (screen->list.typing)
        line_editor_draw(&screen->list.query, message_text(frame->language, MSG_FILES_PATH), false,
                         frame);
}

/* ---- The mode ---- */

static void poll_preview(App *app, void *state)
{
    pack_preview_poll(app, &((FileScreen *)state)->preview, state);
}

static void close_screen(App *app, void *state)
{
    FileScreen *screen = state;
    try_skin(app, screen, NO_ITEM);
    list_close(app, state);
    buffer_free(&screen->suggested);
    buffer_free(&screen->base);
    buffer_free(&screen->name);
    buffer_free(&screen->skin_before);
    folder_view_free(&screen->folder);
    pack_preview_free(&screen->preview);
}

static const ListKind FILES = {.row = draw_row,
                               .details = draw_details,
                               .choose = choose,
                               .moved = try_skin,
                               .matches = matches,
                               .refill = refill,
                               .has_preview = has_preview};

static const Mode FILES_MODE = {.name = "files",
                                .kind = IN_FILES,
                                .size = sizeof(FileScreen),
                                .key_help = "select cancel complete right start",
                                .draw = draw,
                                .close = close_screen,
                                .alarm = poll_preview,
                                .key = type,
                                LIST_INPUT};

/* What a web page writes to its working folder becomes a download. */
static void leave_to_browser(App *app, const FileChoice *choice)
{
    if (choice->new_name)
        choice->answer(app, app_top(app)->state, span_of(choice->new_name));
    else
        prompt_open(
            app, &(Prompt){MESSAGE_OF(choice->title), .answer = choice->answer, .for_file = true});
}

void file_choose(App *app, Span typed, const FileChoice *choice)
{
    if (typed.size > 0 || app->speech.dialogue) {
        choice->answer(app, app_top(app)->state, typed);
        return;
    }
    if (app->on_web) {
        leave_to_browser(app, choice);
        return;
    }
    FileScreen *screen = app_enter(app, &FILES_MODE);
    if (!screen)
        return;
    *screen = (FileScreen){.list.kind = &FILES,
                           .title = choice->title,
                           .answer = choice->answer,
                           .wants = choice->wants,
                           .writes = choice->new_name != NULL};
    buffer_add_span(&screen->suggested, span_of(choice->new_name));
    buffer_add_span(&screen->skin_before, buffer_span(&app->preferences.overrides[PREFER_SKIN]));
    go_to_folder(app, screen,
                 path_is_folder(buffer_text(&app->last_folder)) ? app->last_folder.data : ".");
}
