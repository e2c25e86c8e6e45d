#include "formats/level_reader.h"

#include "base/array.h"

void reader_tell(LevelReader *reader, Severity severity, const LevelBuilder *level, FilePlace place,
                 const Message *message)
{
    const ReadOptions *options = reader->options;
    bool warning =
        severity == SEVERITY_WARNING || (severity == SEVERITY_INVALID && options->skip_invalid);
    bool told = !reader->stopped && options->faults.take && (options->warn || !warning);
    Diagnostic diagnostic = {.file = options->name,
                             .place = place,
                             .kind = warning ? MSG_WARNING : MSG_ERROR,
                             .stage = level ? level->number : 0,
                             .title = level && told ? builder_level(level).title : span_of(NULL),
                             .message = message,
                             .language = reader->error->language};
    if (told)
        reader_allocated(reader, options->faults.take(options->faults.context, &diagnostic));
    if (severity == SEVERITY_FATAL)
        reader_fail(reader, told ? MESSAGE_OF(MSG_READING_STOPPED) : message);
}

void reader_fail(LevelReader *reader, const Message *message)
{
    if (!reader->stopped)
        error_from(reader->error, message);
    reader->stopped = true;
}

void reader_begin_level(LevelReader *reader, LevelBuilder *builder, FilePlace place)
{
    builder_clear(builder);
    builder->number = ++reader->levels;
    if (reader->levels > MAX_LEVELS)
        reader_tell(reader, SEVERITY_FATAL, NULL, place, MESSAGE_OF(MSG_TOO_MANY_LEVELS));
}

void reader_add_part(LevelReader *reader, PartKind role, const char *start, const char *end,
                     Span value)
{
    LevelParts *list = reader->parts;
    LevelPart *items =
        list ? array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items) : NULL;
    if (items) {
        list->items = items;
        items[list->count++] = (LevelPart){role, {start, (size_t)(end - start)}, .value = value};
    }
    reader_allocated(reader, items || !list);
}

void reader_move_header(LevelReader *reader)
{
    LevelBuilder *header = &reader->header;
    reader->collection->title = header->title;
    reader->collection->author = header->author;
    reader->collection->notes = header->notes;
    header->title = header->author = header->notes = (Buffer){0};
    builder_free(header);
}

bool reader_spend(LevelReader *reader, size_t bytes)
{
    if (!reader->stopped && (reader->expanded += bytes) > MAX_FILE_SIZE)
        reader_fail(reader, MESSAGE_OF(MSG_CONTENT_TOO_LARGE));
    return !reader->stopped;
}

bool reader_allocated(LevelReader *reader, bool allocated)
{
    if (!allocated)
        reader_fail(reader, MESSAGE_OF(MSG_NO_MEMORY));
    return !reader->stopped;
}
