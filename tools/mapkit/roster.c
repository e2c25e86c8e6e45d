#include "roster.h"

#include "base/array.h"
#include "cli/opener.h"
#include "commands.h"
#include "levels/clean_text.h"
#include "pack/export_stamp.h"
#include "text/utf8.h"

#include <stdlib.h>

#ifdef HAVE_UTF8PROC
#include <utf8proc.h>
#endif

/* Without utf8proc, and in bytes that are not UTF-8, only ASCII letters lose their case. */
void name_add_key(Buffer *key, Span name)
{
    uint8_t *folded = NULL;
#ifdef HAVE_UTF8PROC
    utf8proc_ssize_t size =
        utf8proc_map((const uint8_t *)name.data, (utf8proc_ssize_t)name.size, &folded,
                     UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    key->failed |= size == UTF8PROC_ERROR_NOMEM;
    if (size >= 0)
        name = (Span){(const char *)folded, (size_t)size};
#endif
    size_t start = key->size;
    bool apart = false;
    for (size_t i = 0; i < name.size; i++) {
        char c = name.data[i];
        bool gap = c == '_' || is_white_space(c);
        buffer_add_text(key, apart && !gap && key->size > start ? " " : "");
        if (!gap)
            buffer_add_char(key, (char)(is_letter(c) ? c | 0x20 : c));
        apart = gap;
    }
    free(folded);
}

int name_compare(Span a, Span b)
{
    size_t shared = a.size < b.size ? a.size : b.size;
    int order = shared ? memcmp(a.data, b.data, shared) : 0;
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

void roster_free(Roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        buffer_free(&roster->names[i].name);
        buffer_free(&roster->names[i].key);
    }
    free(roster->names);
    free(roster->by_key);
}

/* A spreadsheet saves a name that has a comma in quotes, and doubles any quote in it. */
static void add_unquoted(Buffer *name, Span text)
{
    Buffer plain = {0};
    size_t quoted = text.size > 1 && text.data[0] == '"' && text.data[text.size - 1] == '"';
    for (size_t i = quoted; i < text.size - quoted; i++) {
        buffer_add_char(&plain, text.data[i]);
        i += quoted && text.data[i] == '"' && text.data[i + 1] == '"';
    }
    clean_text_add_line(name, buffer_span(&plain));
    name->failed |= plain.failed;
    buffer_free(&plain);
}

static bool add_name(Roster *roster, Span text, Error *error)
{
    if (!ARRAY_RESERVE(roster->names, roster->capacity, roster->count + 1))
        return error_set(error, MSG_NO_MEMORY);
    RosterName *entry = &roster->names[roster->count++];
    *entry = (RosterName){0};
    add_unquoted(&entry->name, text);
    name_add_key(&entry->key, buffer_span(&entry->name));
    for (Span rest = text; rest.size > 0;)
        if (utf8_is_raw_byte(utf8_next(&rest)))
            return error_set(error, MSG_ROSTER_NOT_UTF8);
    if (entry->name.failed || entry->key.failed)
        return error_set(error, MSG_NO_MEMORY);
    return player_name_check(buffer_span(&entry->name), error);
}

static int compare_roster_names(const void *a, const void *b)
{
    return name_compare(buffer_span(&(*(RosterName *const *)a)->key),
                        buffer_span(&(*(RosterName *const *)b)->key));
}

/* Two pupils of one name would get one mark, so the teacher must tell them apart. */
static bool sort_names(Roster *roster, Error *error)
{
    if (roster->count == 0)
        return error_set(error, MSG_ROSTER_EMPTY);
    if (!(roster->by_key = malloc(roster->count * sizeof(RosterName *))))
        return error_set(error, MSG_NO_MEMORY);
    for (size_t i = 0; i < roster->count; i++)
        roster->by_key[i] = &roster->names[i];
    qsort(roster->by_key, roster->count, sizeof(RosterName *), compare_roster_names);
    for (size_t i = 1; i < roster->count; i++)
        if (compare_roster_names(&roster->by_key[i - 1], &roster->by_key[i]) == 0)
            return error_set(error, MSG_ROSTER_TWICE, buffer_text(&roster->by_key[i]->name));
    return true;
}

bool roster_read(Roster *roster, const CommandLine *line, Error *error)
{
    const char *path = option_value(line, "roster");
    if (!path)
        return true;
    Buffer text = {0};
    bool read = read_lines_file(line, path, &text, error);
    Span rest = buffer_span(&text);
    for (size_t number = 1; read && rest.size > 0; number++) {
        Span name = span_trim(span_split(&rest, '\n'));
        read = is_made_of(name, "\",;") || add_name(roster, name, error) ||
               error_set(error, MSG_AT_PLACE, path, NUMBER(number), "1", error->text);
    }
    buffer_free(&text);
    return read && (sort_names(roster, error) || error_in_file(error, path));
}

static int compare_with_key(const void *key, const void *entry)
{
    return name_compare(*(const Span *)key, buffer_span(&(*(RosterName *const *)entry)->key));
}

const RosterName *roster_find(const Roster *roster, Span key)
{
    RosterName **found = roster->count == 0 ? NULL
                                            : bsearch(&key, roster->by_key, roster->count,
                                                      sizeof(RosterName *), compare_with_key);
    return found ? *found : NULL;
}

static bool is_word_edge(Span text, size_t at)
{
    for (size_t i = at - 1; at > 0 && at < text.size && i <= at; i++)
        if (!is_letter(text.data[i]) && !is_digit(text.data[i]) && (uint8_t)text.data[i] < 0x80)
            return true;
    return at == 0 || at == text.size;
}

const RosterName *roster_find_within(const Roster *roster, Span key)
{
    size_t size = key.size < PLAYER_NAME_MAX_SIZE ? key.size : PLAYER_NAME_MAX_SIZE;
    const RosterName *found = NULL;
    for (; size > 0 && roster->count > 0 && !found; size--) {
        for (size_t at = 0; at + size <= key.size; at++) {
            bool words = is_word_edge(key, at) && is_word_edge(key, at + size);
            const RosterName *name =
                words ? roster_find(roster, (Span){key.data + at, size}) : NULL;
            if (name && found && name != found)
                return NULL;
            found = name ? name : found;
        }
    }
    return found;
}
