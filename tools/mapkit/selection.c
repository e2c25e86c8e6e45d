#include "selection.h"

#include "levels/collection.h"

#include <stdlib.h>

bool selection_make(LevelSelection *selection, const NumberList *numbers, size_t count,
                    Error *error)
{
    *selection = (LevelSelection){0};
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
