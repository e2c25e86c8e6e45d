/* The input may have been edited during the search, so it is read again, and each solution goes to
 * the level that has its board now. No other byte changes. */
#include "formats/file_set.h"
#include "formats/rewrite.h"
#include "mapsolve.h"
#include "pack/file_kind.h"
#include "text/program.h"

#include <stdlib.h>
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

/* Gives each level of `source` the index of its level in the document, or NEW_LEVEL. Levels that
 * share a board are paired in their order. Returns false when memory runs out. */
static bool find_places(const Collection *source, const Document *document, size_t *places)
{
    BoardEntry *before = calloc(source->count + document_count(document), sizeof *before);
    if (!before)
        return false;
    BoardEntry *now = before + source->count;
    BoardEntry *end = now;
    for (size_t i = 0; i < source->count; i++)
        before[i] = (BoardEntry){level_identity_at(source, i), i};
    for (size_t i = 0; i < document_count(document); i++)
        if (!*document_fault(document, i))
            *end++ = (BoardEntry){level_identity(document_board(document, i)), i};
    qsort(before, source->count, sizeof *before, compare_entries);
    qsort(now, (size_t)(end - now), sizeof *now, compare_entries);
    for (const BoardEntry *old = before; old < before + source->count; old++) {
        while (now < end && compare_boards(now, old) < 0)
            now++;
        places[old->index] = now < end && compare_boards(now, old) == 0 ? now++->index : NEW_LEVEL;
    }
    free(before);
    return true;
}

static bool rewrite(const Document *document, const Buffer *found, const size_t *places,
                    size_t source_count, Buffer *out, Error *error)
{
    size_t count = document_count(document);
    LevelToWrite *to_write = calloc(count + 1, sizeof *to_write);
    Level *solved = calloc(source_count, sizeof *solved);
    bool ready = (to_write && solved) || error_set(error, MSG_NO_MEMORY);
    for (size_t i = 0; ready && i < count; i++)
        to_write[i].origin = i;
    for (size_t i = 0; ready && i < source_count; i++) {
        if (found[i].size == 0 || places[i] == NEW_LEVEL)
            continue;
        solved[i] = document_level(document, places[i]);
        solved[i].solution = buffer_span(&found[i]);
        to_write[places[i]].level = &solved[i];
    }
    bool written = ready && document_rewrite(document, to_write, count, out, error);
    free(to_write);
    free(solved);
    return written;
}

bool in_place_save(const Collection *source, const Buffer *found, const MapsolveRequest *request,
                   Error *error)
{
    Document *document = open_input(request, error);
    if (!document)
        return false;
    size_t *places = calloc(source->count, sizeof *places);
    Buffer bytes = {0};
    bool saved =
        ((places && find_places(source, document, places)) || error_set(error, MSG_NO_MEMORY)) &&
        rewrite(document, found, places, source->count, &bytes, error) &&
        saving_write(&request->saving, buffer_span(&bytes), error);
    for (size_t i = 0; saved && i < source->count; i++)
        if (found[i].size > 0 && places[i] == NEW_LEVEL)
            program_tell("mapsolve", MSG_WARNING, error->language,
                         MESSAGE_OF(MSG_MAPSOLVE_LEVEL_GONE, NUMBER(i + 1), request->input));
    buffer_free(&bytes);
    free(places);
    document_free(document);
    return saved;
}
