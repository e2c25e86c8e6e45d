#include "mapsolve.h"

#include "formats/files.h"
#include "formats/rewrite.h"
#include "pack/peek.h"
#include "text/program.h"

#include <string.h>

static Document *open_input(const MapsolveRequest *request, Error *error)
{
    if (file_kind(request->input) != FILE_OTHER) {
        error_set(error, MSG_MAPSOLVE_OWN_INPUT, request->input);
        return NULL;
    }
    Buffer bytes = {0};
    ReadOptions options = {.name = request->input,
                           .encoding = option_value(request->saving.line, "encoding")};
    Document *document = level_file_read(request->input, &bytes, error)
                             ? document_open(buffer_span(&bytes), &options, error)
                             : NULL;
    buffer_free(&bytes);
    return document;
}

bool in_place_check(const MapsolveRequest *request, const Pack *input, Error *error)
{
    Document *document = input->protection.seal == SEAL_NONE ? open_input(request, error) : NULL;
    bool plain = document != NULL;
    document_free(document);
    return plain || error_set(error, MSG_MAPSOLVE_OWN_INPUT, request->input);
}

/* A level of the file as it was read, or as it is now. */
typedef struct BoardEntry {
    Identity board;
    size_t index;
} BoardEntry;

typedef struct BoardList {
    BoardEntry *entries;
    size_t count;
} BoardList;

static int compare_boards(const BoardEntry *a, const BoardEntry *b)
{
    return memcmp(a->board.bytes, b->board.bytes, IDENTITY_SIZE);
}

static int compare_entries(const void *first, const void *second)
{
    const BoardEntry *a = first;
    const BoardEntry *b = second;
    int order = compare_boards(a, b);
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

/* Gives each level of `before` the index of its level in `now`, or NEW_LEVEL. Levels that share a
 * board are paired in their order. */
static void pair_levels(BoardList before, BoardList now, size_t *places)
{
    qsort(before.entries, before.count, sizeof(BoardEntry), compare_entries);
    qsort(now.entries, now.count, sizeof(BoardEntry), compare_entries);
    size_t next = 0;
    for (const BoardEntry *old = before.entries; old < before.entries + before.count; old++) {
        while (next < now.count && compare_boards(&now.entries[next], old) < 0)
            next++;
        bool found = next < now.count && compare_boards(&now.entries[next], old) == 0;
        places[old->index] = found ? now.entries[next++].index : NEW_LEVEL;
    }
}

/* Returns false when memory runs out. */
static bool find_places(const Collection *source, const Document *document, size_t *places)
{
    BoardList before = {calloc(source->count, sizeof(BoardEntry)), source->count};
    BoardList now = {calloc(document_count(document) + 1, sizeof(BoardEntry)), 0};
    bool allocated = before.entries && now.entries;
    for (size_t i = 0; allocated && i < source->count; i++)
        before.entries[i] = (BoardEntry){level_identity_at(source, i), i};
    for (size_t i = 0; allocated && i < document_count(document); i++)
        if (!*document_fault(document, i))
            now.entries[now.count++] = (BoardEntry){level_identity(document_board(document, i)), i};
    if (allocated)
        pair_levels(before, now, places);
    free(before.entries);
    free(now.entries);
    return allocated;
}

static void warn_of_lost_level(const MapsolveRequest *request, size_t index, Language language)
{
    Error warning = {.language = language};
    error_set(&warning, MSG_MAPSOLVE_LEVEL_GONE, NUMBER(index + 1), request->input);
    program_report("mapsolve", MSG_WARNING, &warning);
}

static bool rewrite(const SolvedFile *file, const Document *document, const size_t *places,
                    Buffer *out, Error *error)
{
    size_t count = document_count(document);
    LevelToWrite *to_write = calloc(count + 1, sizeof *to_write);
    Level *solved = calloc(file->count + 1, sizeof *solved);
    bool ready = (to_write && solved) || error_set(error, MSG_NO_MEMORY);
    for (size_t i = 0; ready && i < count; i++)
        to_write[i].origin = i;
    for (size_t i = 0; ready && i < file->count; i++) {
        size_t place = places[file->found[i].index];
        if (place == NEW_LEVEL)
            continue;
        solved[i] = document_level(document, place);
        solved[i].solution = buffer_span(&file->found[i].moves);
        to_write[place].level = &solved[i];
    }
    bool written = ready && document_rewrite(document, to_write, count, out, error);
    free(to_write);
    free(solved);
    return written;
}

bool in_place_save(const SolvedFile *file, const MapsolveRequest *request, Error *error)
{
    Document *document = open_input(request, error);
    if (!document)
        return false;
    size_t *places = calloc(file->source->count, sizeof *places);
    Buffer bytes = {0};
    bool saved = ((places && find_places(file->source, document, places)) ||
                  error_set(error, MSG_NO_MEMORY)) &&
                 rewrite(file, document, places, &bytes, error) &&
                 saving_write(&request->saving, buffer_span(&bytes), error);
    for (size_t i = 0; saved && i < file->count; i++)
        if (places[file->found[i].index] == NEW_LEVEL)
            warn_of_lost_level(request, file->found[i].index, error->language);
    buffer_free(&bytes);
    free(places);
    document_free(document);
    return saved;
}
