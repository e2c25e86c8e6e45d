#include "cli/tool_options.h"

#include "base/array.h"
#include "base/platform.h"
#include "base/threads.h"

#include <stdlib.h>

bool tool_options_check(const CommandLine *line, Error *error)
{
    NumberList numbers;
    bool listed = option_number_list(line, "levels", &numbers, error);
    number_list_free(&numbers);
    return listed && option_number(line, "threads", 1, MAX_THREADS, &(uint64_t){0}, error);
}

int option_threads(const CommandLine *line, int usual_most)
{
    uint64_t threads = (uint64_t)at_most(platform_core_count(), usual_most);
    option_number(line, "threads", 1, MAX_THREADS, &threads, &(Error){0});
    return (int)threads;
}

const char *option_output(const CommandLine *line)
{
    return option_given(line, "output") ? option_value(line, "output") : "-";
}

static bool select_ranges(LevelSelection *selection, const NumberRange *ranges, size_t count,
                          Error *error)
{
    size_t total = 0;
    for (size_t i = 0; i < count && total <= MAX_LEVELS; i++)
        total += ranges[i].last - ranges[i].first + 1;
    if (total > MAX_LEVELS)
        return error_set(error, MSG_TOO_MANY_LEVELS);
    selection->indices = malloc((total + 1) * sizeof *selection->indices);
    if (!selection->indices)
        return error_set(error, MSG_NO_MEMORY);
    for (size_t i = 0; i < count; i++)
        for (size_t number = ranges[i].first; number <= ranges[i].last; number++)
            selection->indices[selection->count++] = (uint32_t)number - 1;
    return true;
}

bool option_levels(const CommandLine *line, size_t count, LevelSelection *selection, Error *error)
{
    NumberList list;
    *selection = (LevelSelection){0};
    bool selected = option_number_list(line, "levels", &list, error) &&
                    (list.highest <= count ||
                     error_set(error, MSG_OPTION_NO_LEVEL, NUMBER(list.highest), NUMBER(count))) &&
                    (list.count > 0 ? select_ranges(selection, list.ranges, list.count, error)
                                    : select_ranges(selection, &(NumberRange){1, count}, 1, error));
    number_list_free(&list);
    return selected;
}

bool selection_drop_repeats(LevelSelection *selection, size_t count, Error *error)
{
    bool *taken = calloc(count + 1, sizeof *taken);
    if (!taken)
        return error_set(error, MSG_NO_MEMORY);
    size_t kept = 0;
    for (size_t i = 0; i < selection->count; i++) {
        uint32_t index = selection->indices[i];
        if (!taken[index])
            selection->indices[kept++] = index;
        taken[index] = true;
    }
    selection->count = kept;
    free(taken);
    return true;
}
