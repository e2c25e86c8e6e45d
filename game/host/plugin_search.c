#include "host/plugin_search.h"

#include "base/places.h"
#include "host/plugin.h"
#include "text/message.h"
#include "text/utf8.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".so"

static bool is_name(const char *name)
{
    return *name && name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-")] == '\0';
}

static bool locate(const char *name, Buffer *path)
{
    Buffer folders = {0};
    places_plugin_folders(&folders);
    bool found = false;
    for (Span rest = buffer_span(&folders); rest.size > 0 && !found && is_name(name);) {
        buffer_clear(path);
        buffer_printf(path, "%s/%s" SUFFIX, span_split(&rest, '\0').data, name);
        found = access(buffer_text(path), F_OK) == 0;
    }
    buffer_free(&folders);
    return found;
}

typedef struct FoundPlugin {
    const char *name;
    const char *path;
    bool usable;
    Error text; /* its summary, or why it cannot be used */
} FoundPlugin;

typedef void PluginVisitor(const FoundPlugin *entry, Buffer *out);

static void examine(FoundPlugin *entry)
{
    Buffer first = {0};
    if (!is_name(entry->name))
        error_set(&entry->text, MSG_PLUGIN_BAD_NAME);
    else if (locate(entry->name, &first) && strcmp(first.data, entry->path) != 0)
        error_set(&entry->text, MSG_PLUGIN_HIDDEN, first.data);
    else
        entry->usable = plugin_probe(entry->path, &entry->text);
    buffer_free(&first);
}

static int has_suffix(const struct dirent *file)
{
    const char *dot = strrchr(file->d_name, '.');
    return dot && strcmp(dot, SUFFIX) == 0;
}

static void visit_folder(const char *folder, PluginVisitor *visit, Buffer *out, Language language)
{
    struct dirent **files = NULL;
    int count = scandir(folder, &files, has_suffix, alphasort);
    for (int i = 0; i < count; i++) {
        Buffer path = {0};
        buffer_printf(&path, "%s/%s", folder, files[i]->d_name);
        *strrchr(files[i]->d_name, '.') = '\0';
        FoundPlugin entry = {files[i]->d_name, buffer_text(&path), false, {.language = language}};
        examine(&entry);
        visit(&entry, out);
        buffer_free(&path);
        free(files[i]);
    }
    free(files);
}

static void visit_all(PluginVisitor *visit, Buffer *out, Language language)
{
    Buffer folders = {0};
    places_plugin_folders(&folders);
    for (Span rest = buffer_span(&folders); rest.size > 0;)
        visit_folder(span_split(&rest, '\0').data, visit, out, language);
    buffer_free(&folders);
}

static void add_name(const FoundPlugin *entry, Buffer *names)
{
    if (entry->usable)
        buffer_printf(names, "%s%s", names->size > 0 ? ", " : "", entry->name);
}

static bool fail_with_choices(const char *name, const char *reason, Error *error)
{
    Buffer folders = {0};
    Buffer searched = {0};
    Buffer names = {0};
    places_plugin_folders(&folders);
    for (Span rest = buffer_span(&folders); rest.size > 0;)
        buffer_printf(&searched, "%s%s", searched.size ? ", " : "", span_split(&rest, '\0').data);
    visit_all(add_name, &names, error->language);
    error_set(error, MSG_PLUGIN_UNUSABLE, name, reason, buffer_text(&searched),
              names.size > 0 ? names.data : message_text(error->language, MSG_NONE));
    buffer_free(&folders);
    buffer_free(&searched);
    buffer_free(&names);
    return false;
}

bool plugin_find(const char *name, Buffer *path, Error *error)
{
    bool is_path = strchr(name, '/') != NULL;
    if (is_path)
        buffer_add_text(path, name);
    if (is_path ? access(buffer_text(path), F_OK) == 0 : locate(name, path))
        return true;
    MessageId reason = is_path || is_name(name) ? MSG_PLUGIN_NOT_FOUND : MSG_PLUGIN_BAD_NAME;
    return fail_with_choices(name, message_text(error->language, reason), error);
}

bool plugin_find_usable(const char *name, Buffer *path, Error *error)
{
    if (!plugin_find(name, path, error))
        return false;
    if (plugin_probe(path->data, error))
        return true;
    return fail_with_choices(path->data, error->text, error);
}

static void add_row(const FoundPlugin *entry, Buffer *rows)
{
    utf8_add_printable(rows, span_of(entry->name));
    buffer_add_char(rows, '\t');
    message_add(rows, entry->text.language, entry->usable ? MSG_AS_IS : MSG_LIST_UNUSABLE,
                entry->text.text);
    buffer_add_char(rows, '\t');
    utf8_add_printable(rows, span_of(entry->path));
    buffer_add_char(rows, '\n');
}

void plugin_print_list(Language language)
{
    Buffer rows = {0};
    visit_all(add_row, &rows, language);
    fputs(buffer_text(&rows), stdout);
    buffer_free(&rows);
}
