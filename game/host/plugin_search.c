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

/* All that is on the search path. */
typedef struct PluginListing {
    Language language;
    Buffer folders, usable; /* names, with commas between them */
    Buffer rows;            /* for --list-ui */
} PluginListing;

static void add_plugin(PluginListing *listing, const char *name, const char *path)
{
    Buffer first = {0};
    Error text = {.language = listing->language}; /* its summary, or why it cannot be used */
    bool usable = false;
    if (!is_name(name))
        error_set(&text, MSG_PLUGIN_BAD_NAME);
    else if (locate(name, &first) && strcmp(first.data, path) != 0)
        error_set(&text, MSG_PLUGIN_HIDDEN, first.data);
    else if ((usable = plugin_probe(path, &text)))
        buffer_printf(&listing->usable, "%s%s", listing->usable.size ? ", " : "", name);
    buffer_free(&first);
    Buffer *rows = &listing->rows;
    utf8_add_printable(rows, span_of(name));
    buffer_add_char(rows, '\t');
    message_add(rows, text.language, usable ? MSG_AS_IS : MSG_LIST_UNUSABLE, text.text);
    buffer_add_char(rows, '\t');
    utf8_add_printable(rows, span_of(path));
    buffer_add_char(rows, '\n');
}

static int has_suffix(const struct dirent *file)
{
    const char *dot = strrchr(file->d_name, '.');
    return dot && strcmp(dot, SUFFIX) == 0;
}

static void add_folder(PluginListing *listing, const char *folder)
{
    struct dirent **files = NULL;
    int count = scandir(folder, &files, has_suffix, alphasort);
    buffer_printf(&listing->folders, "%s%s", listing->folders.size ? ", " : "", folder);
    for (int i = 0; i < count; i++) {
        Buffer path = {0};
        buffer_printf(&path, "%s/%s", folder, files[i]->d_name);
        *strrchr(files[i]->d_name, '.') = '\0';
        add_plugin(listing, files[i]->d_name, buffer_text(&path));
        buffer_free(&path);
        free(files[i]);
    }
    free(files);
}

static PluginListing list_plugins(Language language)
{
    PluginListing listing = {.language = language};
    Buffer folders = {0};
    places_plugin_folders(&folders);
    for (Span rest = buffer_span(&folders); rest.size > 0;)
        add_folder(&listing, span_split(&rest, '\0').data);
    buffer_free(&folders);
    return listing;
}

static void listing_free(PluginListing *listing)
{
    buffer_free(&listing->folders);
    buffer_free(&listing->usable);
    buffer_free(&listing->rows);
}

static bool fail_with_choices(const char *name, const char *reason, Error *error)
{
    PluginListing listing = list_plugins(error->language);
    error_set(error, MSG_PLUGIN_UNUSABLE, name, reason, buffer_text(&listing.folders),
              listing.usable.size ? listing.usable.data : message_text(error->language, MSG_NONE));
    listing_free(&listing);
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
    return plugin_find(name, path, error) &&
           (plugin_probe(path->data, error) || fail_with_choices(path->data, error->text, error));
}

void plugin_print_list(Language language)
{
    PluginListing listing = list_plugins(language);
    fputs(buffer_text(&listing.rows), stdout);
    listing_free(&listing);
}
