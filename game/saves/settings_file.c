#include "saves/settings_file.h"

#include "base/array.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/xdg.h"
#include "text/message.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
enum { MAX_CONFIG_SIZE = 1 << 20 };

/* Editors turn straight quotes into curly ones. */
static const struct {
    const char *open, *close;
} QUOTES[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

void config_free(Config *config)
{
    buffer_free(&config->path);
    buffer_free(&config->text);
    buffer_free(&config->faults);
    free(config->entries);
    *config = (Config){0};
}

bool config_is(const ConfigEntry *entry, const char *name)
{
    return entry->name.size == strlen(name) &&
           strncasecmp(entry->name.data, name, entry->name.size) == 0;
}

const ConfigEntry *config_find(const Config *config, const char *name)
{
    for (size_t i = config->count; i-- > 0;)
        if (config_is(&config->entries[i], name))
            return &config->entries[i];
    return NULL;
}

void config_reject(Config *config, size_t line, size_t column, const Message *why)
{
    Error reason = {.language = config->language};
    message_store(&reason, why);
    message_add(&config->faults, config->language, MSG_CONFIG_FAULT, buffer_text(&config->path),
                NUMBER(line), NUMBER(column), reason.text);
    buffer_add_char(&config->faults, '\n');
}

static Span between(const char *begin, const char *end)
{
    return (Span){begin, (size_t)(end - begin)};
}

static const char *end_of(Span span)
{
    return span.data + span.size;
}

/* A quote that does not enclose the whole value is a character like any other: it may be a key. */
static bool take_quoted(ConfigEntry *entry, Span text, const char *open, const char *close)
{
    if (!span_starts_with(text, open))
        return false;
    Span inside = span_skip(text, strlen(open));
    for (Span rest = inside; rest.size > 0; rest = span_skip(rest, 1)) {
        if (!span_starts_with(rest, close))
            continue;
        Span after = span_trim(span_skip(rest, strlen(close)));
        entry->value = between(inside.data, rest.data);
        entry->written = between(text.data, rest.data + strlen(close));
        return after.size == 0 || after.data[0] == '#';
    }
    return false;
}

static void take_value(ConfigEntry *entry, Span text)
{
    for (size_t i = 0; i < COUNT_OF(QUOTES); i++)
        if (take_quoted(entry, text, QUOTES[i].open, QUOTES[i].close))
            return;
    size_t size = text.size > 0;
    while (size < text.size && !(text.data[size] == '#' && strchr(" \t", text.data[size - 1])))
        size++;
    entry->value = entry->written = span_trim((Span){text.data, size});
}

static size_t column_of(Span line, const char *place)
{
    size_t column = 1;
    for (const char *at = line.data; at < place; at++)
        column += (*at & 0xC0) != 0x80;
    return column;
}

static bool take_line(Config *config, Span whole, size_t number)
{
    Span rest = span_trim(whole);
    if (rest.size == 0 || rest.data[0] == '#' || rest.data[0] == ';')
        return true;
    ConfigEntry entry = {.whole = whole, .line = number};
    entry.name_column = column_of(whole, rest.data);
    const char *sign = memchr(rest.data, '=', rest.size);
    if (!sign || sign == rest.data) {
        config_reject(config, number, entry.name_column, MESSAGE_OF(MSG_CONFIG_NO_PAIR));
        return true;
    }
    entry.name = span_trim(between(rest.data, sign));
    take_value(&entry, span_trim(between(sign + 1, end_of(rest))));
    entry.column = column_of(whole, entry.value.data);
    ConfigEntry *entries =
        array_reserve(config->entries, &config->capacity, config->count + 1, sizeof *entries);
    if (!entries)
        return false;
    config->entries = entries;
    entries[config->count++] = entry;
    return true;
}

/* The LF, CR LF or CR at the start of a text. */
static Span line_end(const char *text)
{
    return (Span){text, text[0] == '\r' && text[1] == '\n' ? 2 : text[0] != '\0'};
}

static bool parse(Config *config, Error *error)
{
    const char *text = buffer_text(&config->text);
    config->count = 0;
    buffer_clear(&config->faults);
    if (strlen(text) < config->text.size)
        return error_set(error, MSG_CONFIG_NOT_TEXT, buffer_text(&config->path));
    if (span_starts_with(span_of(text), BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);
    for (size_t number = 1; *text; number++) {
        Span whole = between(text, end_of(line_end(text + strcspn(text, "\r\n"))));
        if (!take_line(config, whole, number)) {
            config->count = 0;
            return error_set(error, MSG_NO_MEMORY);
        }
        text = end_of(whole);
    }
    return true;
}

static bool load(Config *config, bool required, Error *error)
{
    const char *path = buffer_text(&config->path);
    config->count = 0;
    buffer_clear(&config->text);
    int fault = config->path.failed ? ENOMEM : file_read(path, MAX_CONFIG_SIZE, &config->text);
    if (fault && (required || (fault != ENOENT && fault != ENOTDIR)))
        return error_set(error, MSG_CANNOT_READ, path, system_reason(error->language, fault));
    return parse(config, error);
}

bool config_read(Config *config, const char *path, Error *error)
{
    config->language = error->language;
    buffer_clear(&config->path);
    if (path)
        buffer_add_text(&config->path, path);
    else if (xdg_folder(XDG_CONFIG, &config->path))
        buffer_add_text(&config->path, "/config");
    return load(config, path != NULL, error);
}

/* In the first form that reads back the same: bare, or in one kind of quotes. */
static bool add_value(Buffer *out, Span value)
{
    size_t start = out->size;
    for (size_t i = 0; i < value.size; i++)
        if (strchr("\r\n", value.data[i]))
            return false;
    for (size_t form = value.size == 0; form <= COUNT_OF(QUOTES); form++) {
        buffer_set_size(out, start);
        buffer_add_text(out, form ? QUOTES[form - 1].open : "");
        buffer_add_span(out, value);
        buffer_add_text(out, form ? QUOTES[form - 1].close : "");
        ConfigEntry entry;
        take_value(&entry, span_trim(span_skip(buffer_span(out), start)));
        if (entry.value.size == value.size || out->failed)
            return true;
    }
    return false;
}

/* It ends as the text's first line does. */
static bool add_line(Buffer *text, const char *name, Span value)
{
    const char *first = buffer_text(text) + strcspn(buffer_text(text), "\r\n");
    const char *newline = first[0] != '\r' ? "\n" : first[1] == '\n' ? "\r\n" : "\r";
    if (text->size > 0 && !strchr("\r\n", text->data[text->size - 1]))
        buffer_add_text(text, newline);
    buffer_printf(text, "%s = ", name);
    bool fits = add_value(text, value);
    buffer_add_text(text, newline);
    return fits;
}

/* The values go into the name's lines, in order. Lines left over go, and values left over are added
 * at the end. */
static bool rewrite(const Config *config, const char *name, const Span *values, size_t count,
                    Buffer *out)
{
    const char *text = buffer_text(&config->text);
    bool fits = true;
    size_t used = 0;
    for (size_t i = 0; i < config->count; i++) {
        const ConfigEntry *entry = &config->entries[i];
        if (!config_is(entry, name))
            continue;
        Span old = used < count ? entry->written : entry->whole;
        buffer_add_span(out, between(text, old.data));
        text = end_of(old);
        if (used < count)
            fits &= add_value(out, values[used++]);
    }
    buffer_add_text(out, text);
    for (; used < count; used++)
        fits &= add_line(out, name, values[used]);
    return fits;
}

/* Makes `text` the file's, and takes it over. `fits` says whether the new values could be written.
 */
static bool store(Config *config, Buffer *text, const char *name, bool fits, Error *error)
{
    const char *path = buffer_text(&config->path);
    int fault = 0;
    if (fits) {
        fault = text->failed ? ENOMEM : folder_make(path_folder(path));
        fault = fault ? fault : file_replace(path, buffer_span(text));
    }
    if (!fits || fault) {
        buffer_free(text);
        return fault
                   ? error_set(error, MSG_CANNOT_WRITE, path, system_reason(error->language, fault))
                   : error_set(error, MSG_CONFIG_BAD_VALUE, name);
    }
    buffer_free(&config->text);
    config->text = *text;
    return parse(config, error);
}

static bool reload(Config *config, Error *error)
{
    return config->path.size > 0 ? load(config, false, error)
                                 : error_set(error, MSG_CONFIG_NO_HOME);
}

bool config_set_all(Config *config, const char *name, const Span *values, size_t count,
                    Error *error)
{
    Buffer text = {0};
    return reload(config, error) &&
           store(config, &text, name, rewrite(config, name, values, count, &text), error);
}

bool config_add(Config *config, const char *name, Span value, Error *error)
{
    if (!reload(config, error))
        return false;
    for (size_t i = 0; i < config->count; i++)
        if (config_is(&config->entries[i], name) && span_same(config->entries[i].value, value))
            return true;
    Buffer text = {0};
    buffer_add_span(&text, buffer_span(&config->text));
    return store(config, &text, name, add_line(&text, name, value), error);
}

bool config_set(Config *config, const char *name, const char *value, Error *error)
{
    Span only = span_of(value);
    return config_set_all(config, name, &only, 1, error);
}
