#include "text/number_list.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

static bool read_range(Span text, NumberRange *range)
{
    Span end = text;
    Span start = span_split(&end, '-');
    uint64_t first = 0;
    uint64_t last = 0;
    bool read = span_to_number(span_trim(start), UINT32_MAX, &first) &&
                span_to_number(span_trim(start.size < text.size ? end : start), UINT32_MAX, &last);
    *range = (NumberRange){(size_t)first, (size_t)last};
    return read && first >= 1 && last >= first;
}

static bool add_ranges(NumberList *list, const char *name, const char *text, Error *error)
{
    for (const char *item = text, *end = NULL; !end || *end; item = end + 1) {
        end = item + strcspn(item, ",");
        NumberRange range;
        if (!read_range((Span){item, (size_t)(end - item)}, &range))
            return error_set(error, MSG_OPTION_NOT_LIST, name, text);
        NumberRange *ranges =
            array_reserve(list->ranges, &list->capacity, list->count + 1, sizeof range);
        if (!ranges)
            return error_set(error, MSG_NO_MEMORY);
        list->ranges = ranges;
        ranges[list->count++] = range;
        list->highest = range.last > list->highest ? range.last : list->highest;
    }
    return true;
}

bool option_number_list(const CommandLine *line, const char *name, NumberList *list, Error *error)
{
    bool read = true;
    size_t cursor = 0;
    *list = (NumberList){0};
    for (const char *text; read && (text = option_next_value(line, name, &cursor));)
        read = add_ranges(list, name, text, error);
    if (!read)
        number_list_free(list);
    return read;
}

void number_list_free(NumberList *list)
{
    free(list->ranges);
    *list = (NumberList){0};
}
