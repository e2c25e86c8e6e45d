/* Opening whatever the player names, picks or drops: a pack, or their progress from elsewhere. */
#include "app/modes/mode_actions.h"
#include "app/opening/own_levels.h"
#include "base/file.h"
#include "formats/archive.h"

#include "app/modes/file_choice.h"
#include "app/modes/library_list.h"
#include "app/opening/open_pack.h"
#include "library/solution_import.h"
#include "library/source.h"

static void open_numbered(App *app, Span text)
{
    uint64_t number = 0;
    span_to_number(text, SIZE_MAX, &number);
    if (number > 0 && number <= app->listing.count)
        change_pack(app, buffer_text(&app->listing.packs[number - 1].source));
    else
        refuse(app, MSG_LIBRARY_NO_SUCH, NUMBER(number));
}

static bool is_archive(const char *path)
{
    enum { SAMPLE_SIZE = 1024 };
    Buffer start = {0};
    file_read_part(path, 0, SAMPLE_SIZE, &start);
    Span name = span_of(path_name(path));
    bool is = archive_present(buffer_span(&start)) ||
              (gzip_present(buffer_span(&start)) &&
               (span_holds(name, span_of(".tar")) || span_holds(name, span_of(".tgz"))));
    buffer_free(&start);
    return is;
}

/* A dialogue has no list to choose from, so there an archive is one pack. */
static void open_source(App *app, const Buffer *source)
{
    if (!app->speech.dialogue && is_archive(source->data))
        library_open_archive(app, buffer_span(source));
    else
        change_pack(app, source->data);
}

/* Only levels join a web page's library. Anything else may be a key. */
static void keep_if_levels(App *app, Buffer *path)
{
    Pack pack = {0};
    if (app->on_web &&
        source_open_listed(&pack, buffer_text(path), span_of(""), &(size_t){0}) != PACK_REFUSED &&
        path_info(buffer_text(path)).type == PATH_FILE)
        own_levels_keep(app, OWN_LEVELS_FOLDER, path);
    pack_free(&pack);
}

static void open_named(App *app, void *asker, Span name)
{
    (void)asker;
    Buffer path = {0};
    Buffer source = {0};
    bool is_number = span_to_number(name, SIZE_MAX, &(uint64_t){0});
    source_add_typed(name, &path);
    keep_if_levels(app, &path);
    if (path_info(buffer_text(&path)).type == PATH_FILE && import_is_only_use(path.data))
        solutions_read(app, &(Command){.text = name});
    else if (source_from_name(buffer_text(&path), &source))
        open_source(app, &source);
    else if (is_number && app->listing.count > 0)
        open_numbered(app, name);
    else if (is_number)
        library_scan_then(app, open_numbered, name);
    else if (path.size > 0)
        refuse(app, MSG_LIBRARY_NO_FILE, buffer_text(&path));
    buffer_free(&path);
    buffer_free(&source);
}

/* Another pack takes the place of every mode, and so would close the editor on its work. */
bool open_file_is_allowed(App *app, const Command *command)
{
    (void)command;
    for (int i = 0; i < app->depth; i++)
        if (app->layers[i].mode->kind == IN_EDITOR)
            return false;
    return true;
}

void open_file(App *app, const Command *command)
{
    if (!open_file_is_allowed(app, command))
        refuse(app, MSG_LEAVE_EDITOR_FIRST);
    else if (app->speech.dialogue && command->text.size == 0)
        prompt_open(app, &(Prompt){MESSAGE_OF(MSG_LIBRARY_ASK_PATH), .answer = open_named});
    else
        file_choose(app, command->text,
                    &(FileChoice){MSG_FILES_OPEN, .answer = open_named, .wants = WANT_LEVELS});
}
