#include "twins.h"

#include "analysis/duplicates.h"

#include <stdlib.h>

/* A file that was given twice needs no line for each of its levels. */
enum { MOST_NAMED = 10 };

/* Adds a level's name as its own file counts it, and returns which file that is. */
static size_t add_name(Buffer *out, const Collection *levels, size_t index, const size_t *ends)
{
    size_t file = 0;
    while (ends[file] <= index)
        file++;
    size_t first = file > 0 ? ends[file - 1] : 0;
    stage_add_name(out, index - first + 1, collection_level(levels, index).title);
    return file;
}

bool warn_of_duplicates(const Invocation *call, const Collection *levels, char *const *paths,
                        const size_t *ends)
{
    uint32_t *firsts = duplicates_find(levels);
    if (!firsts)
        return error_set(call->error, MSG_NO_MEMORY);
    size_t count = 0;
    for (size_t i = 0; i < levels->count; i++) {
        if (firsts[i] == i || ++count > MOST_NAMED)
            continue;
        Buffer later = {0};
        Buffer earlier = {0};
        size_t file = add_name(&later, levels, i, ends);
        size_t other = add_name(&earlier, levels, firsts[i], ends);
        print_warning(call, paths[file],
                      MESSAGE_OF(file == other ? MSG_DUPLICATE : MSG_DUPLICATE_ELSEWHERE,
                                 buffer_text(&later), buffer_text(&earlier), paths[other]));
        buffer_free(&later);
        buffer_free(&earlier);
    }
    if (count > 1)
        print_warning(call, "mapenc", MESSAGE_OF(MSG_DUPLICATE_COUNT, NUMBER(count)));
    free(firsts);
    return true;
}
