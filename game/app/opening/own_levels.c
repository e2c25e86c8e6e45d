#include "app/opening/own_levels.h"

#include "app/modes/choice.h"
#include "app/modes/editor/editor.h"
#include "app/modes/prompt.h"
#include "app/opening/open_pack.h"
#include "base/file.h"
#include "base/folder.h"
#include "editor/unsaved_work.h"
#include "formats/file_list.h"
#include "library/source.h"

#include <string.h>

enum { LETTERS = 26 };

static bool holds(const char *path, Span text)
{
    Buffer content = {0};
    bool same = path_info(path).type == PATH_FILE && file_read(path, text.size, &content) == 0 &&
                span_same(buffer_span(&content), text);
    buffer_free(&content);
    return same;
}

/* For the name a.sok, fills `path` with the first of a.sok, a-b.sok, a-c.sok and so on in the
 * player's `folder` that is free, or that holds `text` already. Numbers would make the library take
 * the files for one set. */
static bool find_path(App *app, const char *folder, const char *name, Span text, Buffer *path)
{
    Error error = {.language = app_language(app)};
    if (!*app->storage->folder) {
        refuse(app, MSG_CANNOT_WRITE, name, message_text(error.language, MSG_SAVE_NO_HOME));
        return false;
    }
    path_join(path, span_of(app->storage->folder), folder);
    int fault = folder_make(buffer_span(path));
    if (fault) {
        refuse(app, MSG_CANNOT_WRITE, buffer_text(path), system_reason(error.language, fault));
        return false;
    }
    size_t start = path->size;
    size_t stem = strcspn(name, ".");
    for (size_t number = 0;; number++) {
        buffer_set_size(path, start);
        buffer_printf(path, "/%.*s%s", (int)stem, name, number > 0 ? "-" : "");
        for (size_t rest = number; rest > 0; rest /= LETTERS)
            buffer_add_char(path, (char)('a' + rest % LETTERS));
        buffer_add_text(path, name + stem);
        if (path->failed || !path_exists(path->data) || (text.size > 0 && holds(path->data, text)))
            return !path->failed;
    }
}

static bool check_levels(App *app, Span text)
{
    Error error = {.language = app_language(app)};
    ListedFile pasted = {0};
    SourceFaults faults = {0};
    Pack pack;
    message_add(&pasted.name, error.language, MSG_PASTED);
    buffer_add_span(&pasted.content, text);
    bool opened = source_open_member(&pack, &pasted, &faults, &error) == PACK_OPENED;
    if (opened)
        pack_free(&pack);
    else
        refuse(app, MSG_AS_IS, faults.first.size > 0 ? faults.first.data : error.text);
    buffer_free(&pasted.name);
    buffer_free(&pasted.content);
    buffer_free(&faults.first);
    return opened;
}

/* Refuses the command if it fails. */
static bool keep(App *app, const char *folder, const char *name, Span text, Buffer *path)
{
    const Storage *storage = app->storage;
    if (!find_path(app, folder, name, text, path))
        return false;
    const char *within = strstr(path->data + strlen(storage->folder), folder);
    int fault = storage->write(storage, within, text, SURVIVES_POWER_CUT);
    if (fault)
        refuse(app, MSG_CANNOT_WRITE, path->data, system_reason(app_language(app), fault));
    return !fault;
}

static void keep_and_play(App *app, void *asker, Span text)
{
    (void)asker;
    Buffer path = {0};
    if (text.size > 0 && check_levels(app, text) &&
        keep(app, OWN_LEVELS_FOLDER, "pasted.sok", text, &path)) {
        say(app, MSG_PASTED_KEPT, path_name(path.data));
        change_pack(app, path.data);
    }
    buffer_free(&path);
}

void own_levels_keep(App *app, const char *folder, Buffer *path)
{
    Buffer content = {0};
    Buffer copy = {0};
    if (app->on_web && file_read(buffer_text(path), MAX_FILE_SIZE, &content) == 0 &&
        keep(app, folder, path_name(path->data), buffer_span(&content), &copy)) {
        buffer_clear(path);
        buffer_add_span(path, buffer_span(&copy));
    }
    buffer_free(&content);
    buffer_free(&copy);
}

void own_levels_paste(App *app, const Command *command)
{
    if (command->text.size > 0)
        keep_and_play(app, NULL, command->text);
    else
        prompt_open(app, &(Prompt){MESSAGE_OF(MSG_PASTE_NOW), .answer = keep_and_play,
                                   .paste_answers = true});
}

/* ---- Files that the editor makes ---- */

#define MADE_STEM "my-stages"

static void edit(App *app, const char *path)
{
    Error error = {.language = app_language(app)};
    if (!editor_open(app, &(EditorOptions){.path = path}, &error))
        refuse(app, MSG_AS_IS, error.text);
    app_show(app);
}

/* Adds their names in order, a line each. */
static void list_made(const App *app, Buffer *names)
{
    Buffer folder = {0};
    FileList files = {.parent =
                          path_join(&folder, span_of(app->storage->folder), OWN_LEVELS_FOLDER)};
    file_list_folder(&files);
    for (size_t i = 0; i < files.count; i++) {
        const char *name = path_name(buffer_text(&files.items[i].name));
        if (span_starts_with(span_of(name), MADE_STEM) && !strpbrk(name, "\t\n"))
            buffer_printf(names, "%s\n", name);
    }
    file_list_free(&files);
    buffer_free(&folder);
}

/* The row after the last file stands for a new one. */
static void edit_chosen(App *app, void *asker, size_t place, int value)
{
    (void)asker, (void)value;
    Buffer names = {0};
    Buffer path = {0};
    list_made(app, &names);
    Span rest = buffer_span(&names);
    for (; place > 0 && rest.size > 0; place--)
        span_split(&rest, '\n');
    Span name = span_split(&rest, '\n');
    if (name.size > 0)
        buffer_printf(&path, "%s/" OWN_LEVELS_FOLDER "/%.*s", app->storage->folder, (int)name.size,
                      name.data);
    if (name.size > 0 || find_path(app, OWN_LEVELS_FOLDER, MADE_STEM ".sok", span_of(""), &path))
        edit(app, buffer_text(&path));
    buffer_free(&names);
    buffer_free(&path);
}

/* The library does not list a file in which no level is finished, so this is the way back to it. */
void own_levels_create(App *app, const Command *command)
{
    (void)command;
    Buffer rows = {0};
    if (!app->speech.dialogue && *app->storage->folder)
        list_made(app, &rows);
    if (rows.size > 0) {
        message_add(&rows, app_language(app), MSG_OWN_LEVELS_NEW);
        choice_open(app, &(ChoiceRequest){MESSAGE_OF(MSG_OWN_LEVELS_WHICH), buffer_span(&rows),
                                          NO_CHOICE, .answer = edit_chosen});
    } else {
        edit_chosen(app, NULL, SIZE_MAX, 0);
    }
    buffer_free(&rows);
}

void own_levels_resume(App *app)
{
    Buffer folder = {0};
    Buffer path = {0};
    path_join(&folder, span_of(app->storage->folder), OWN_LEVELS_FOLDER);
    if (unsaved_find_in(app->storage->folder, buffer_span(&folder), &path) &&
        folder_make(buffer_span(&folder)) == 0)
        edit(app, path.data);
    buffer_free(&folder);
    buffer_free(&path);
}
