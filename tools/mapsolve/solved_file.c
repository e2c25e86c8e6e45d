#include "mapsolve.h"

#include "base/array.h"
#include "formats/write.h"

bool solved_file_add(SolvedFile *file, size_t index, Buffer *moves, Error *error)
{
    FoundSolution *found =
        array_reserve(file->found, &file->capacity, file->count + 1, sizeof *found);
    if (!found)
        return error_set(error, MSG_NO_MEMORY);
    file->found = found;
    found[file->count++] = (FoundSolution){index, *moves};
    *moves = (Buffer){0};
    return true;
}

static int by_index(const void *a, const void *b)
{
    size_t first = ((const FoundSolution *)a)->index;
    size_t second = ((const FoundSolution *)b)->index;
    return (first > second) - (first < second);
}

/* A solution joins those that its level has, so the par can only get better. */
static bool copy_levels(SolvedFile *file, Collection *copy, Error *error)
{
    if (file->count > 0)
        qsort(file->found, file->count, sizeof *file->found, by_index);
    for (size_t index = 0, next = 0; index < file->source->count; index++) {
        Level level = collection_level(file->source, index);
        if (next < file->count && file->found[next].index == index)
            level.solution = buffer_span(&file->found[next++].moves);
        if (!collection_copy_level(copy, file->source, index, &level, error))
            return false;
    }
    return true;
}

bool solved_file_save(SolvedFile *file, const MapsolveRequest *request, Error *error)
{
    Saving saving = request->saving;
    saving.keep = *request->options.cancel; /* an earlier run may have got further */
    Format format = format_by_ending(request->output, FORMAT_SOK);
    Collection copy = {0};
    bool saved = (collection_describe(&copy, file->source) || error_set(error, MSG_NO_MEMORY)) &&
                 copy_levels(file, &copy, error) &&
                 saving_write_levels(&saving, &copy, format, error);
    collection_free(&copy);
    return saved;
}

void solved_file_free(SolvedFile *file)
{
    for (size_t i = 0; i < file->count; i++)
        buffer_free(&file->found[i].moves);
    free(file->found);
}
