#include "cli/opener.h"
#include "cli/saving.h"
#include "commands.h"
#include "levels/merge.h"

#include <stdlib.h>

/* Merges the files that the operands name. Each level keeps its author. */
static bool read_inputs(const CommandLine *line, Collection *levels, Error *error)
{
    size_t count = line->operand_count;
    Opener opener = {0};
    bool read = check_output_option(line, error) && opener_begin(&opener, line, error);
    for (size_t i = 0; i < count && read; i++) {
        Pack pack;
        read = opener_open(&opener, &pack, line->operands[i], error);
        if (read && count == 1) {
            *levels = pack.levels;
        } else if (read) {
            read = collection_merge(levels, &pack.levels, error);
            pack_free(&pack);
        }
    }
    opener_end(&opener);
    return read;
}

const char *output_option(const CommandLine *line)
{
    return option_given(line, "output") ? option_value(line, "output") : "-";
}

bool check_output_option(const CommandLine *line, Error *error)
{
    return saving_check(&(Saving){"mapkit", line, .path = output_option(line)}, error);
}

bool write_output(const CommandLine *line, const Buffer *text, Error *error)
{
    if (text->failed)
        return error_set(error, MSG_NO_MEMORY);
    return saving_write(&(Saving){"mapkit", line, .path = output_option(line)}, buffer_span(text),
                        error);
}

/* An empty list selects all `count` levels. */
static bool selection_make(LevelSelection *selection, const NumberList *numbers, size_t count,
                           Error *error)
{
    if (numbers->highest > count)
        return error_set(error, MSG_MAPKIT_NO_LEVEL, NUMBER(numbers->highest), NUMBER(count));
    NumberList list =
        numbers->count ? *numbers : (NumberList){&(NumberRange){1, count}, 1, .highest = count};
    size_t total = 0;
    for (size_t i = 0; i < list.count && total <= MAX_LEVELS; i++)
        total += list.ranges[i].last - list.ranges[i].first + 1;
    if (total > MAX_LEVELS)
        return error_set(error, MSG_TOO_MANY_LEVELS);
    selection->indices = malloc((total + 1) * sizeof *selection->indices);
    if (!selection->indices)
        return error_set(error, MSG_NO_MEMORY);
    for (size_t i = 0; i < list.count; i++)
        for (size_t number = list.ranges[i].first; number <= list.ranges[i].last; number++)
            selection->indices[selection->count++] = (uint32_t)number - 1;
    return true;
}

ExitStatus run_on_levels(const CommandLine *line, LevelsCommand *command, void *options,
                         Error *error)
{
    NumberList numbers;
    if (!option_number_list(line, "levels", &numbers, error))
        return STATUS_USAGE;
    Collection levels = {0};
    LevelSelection selection = {0};
    Buffer text = {0};
    bool done = read_inputs(line, &levels, error) &&
                selection_make(&selection, &numbers, levels.count, error) &&
                command(&levels, &selection, options, &text, error) &&
                write_output(line, &text, error);
    number_list_free(&numbers);
    collection_free(&levels);
    free(selection.indices);
    buffer_free(&text);
    return done ? STATUS_OK : STATUS_FAILED;
}
