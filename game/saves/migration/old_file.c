#include "saves/migration/old_file.h"

#include "base/file.h"
#include "base/path.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

void old_file_report(Store *store, MessageId id, const char *path, int fault)
{
    Span key = KEY("reported %016" PRIx64, save_hash(span_of(path)));
    if (store_get(store, key).size > 0)
        return;
    message_add_line(&store->notices, store->language, id, path,
                     fault ? system_reason(store->language, fault) : "");
    store_printf(store, key, "1");
}

OldFile old_file_read(Store *store, const char *folder, const char *name)
{
    Buffer path = {0};
    OldFile file = {.modified = path_info(path_join(&path, span_of(folder), name)).modified};
    int fault = file_read(buffer_text(&path), MAX_FILE_SIZE, &file.text);
    file.lines = buffer_span(&file.text);
    while (file.lines.size > 0 && file.lines.data[file.lines.size - 1] != '\n')
        file.lines.size--;
    Span text = span_trim(buffer_span(&file.text));
    bool grew = strstr(name, "draft") || span_holds(text, span_of("\nedit "));
    bool is_whole =
        span_holds((Span){text.data, text.size < 20 ? text.size : 20}, span_of("sokoban-save 1")) &&
        (grew || span_equals(span_skip(text, text.size - strlen("\nend")), "\nend"));
    if (fault ? fault != ENOENT : !is_whole)
        old_file_report(store, fault ? MSG_CANNOT_READ : MSG_SAVE_DAMAGED, buffer_text(&path),
                        fault);
    buffer_free(&path);
    return file;
}

SavedGame old_game_parse(Span values)
{
    bool helped = span_take_number(&values, 1);
    size_t cursor = (size_t)span_take_number(&values, SIZE_MAX);
    return (SavedGame){span_next_word(&values), cursor, helped};
}

void merge_by_content(Store *store, Span prefix, uint64_t time, Buffer *value)
{
    store_merge(store, KEY("%s %016" PRIx64, prefix.data, save_hash(buffer_span(value))), time,
                value);
}

bool is_named_by_hash(const char *name)
{
    return strspn(name, "0123456789abcdef") == NAME_SIZE && !strstr(name, ".damaged-");
}
