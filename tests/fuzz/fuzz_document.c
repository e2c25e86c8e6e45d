/* A document that is not edited is written back byte for byte, and no edit does harm. */
#include "fuzz/fuzz.h"

#include "formats/rewrite.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LEVELS = 20 };

static void rewrite(const Document *document, const LevelToWrite *to_write, size_t count,
                    Span wanted)
{
    Buffer out = {0};
    Error error = {0};
    bool written = document_rewrite(document, to_write, count, &out, &error);
    if (wanted.size > 0 ? !span_same(buffer_span(&out), wanted) : !written && !error.text[0])
        abort();
    buffer_free(&out);
}

static void edit(const Document *document, size_t count, Span bytes)
{
    LevelToWrite to_write[MOST_LEVELS + 1];
    for (size_t i = 0; i < count; i++)
        to_write[i] = (LevelToWrite){.origin = i};
    /* Malformed UTF-16 is mended on the way. */
    bool wide = memchr(bytes.data, 0, bytes.size) || (uint8_t)bytes.data[0] >= 0xFE;
    rewrite(document, to_write, count, wide ? span_of(NULL) : bytes);
    Level level = document_level(document, 0);
    level.title = level.notes;
    level.notes = level.author;
    level.author = span_of("Zoë");
    to_write[count - 1].level = &level;
    to_write[bytes.size % count].board = document_board(document, count - 1);
    to_write[count] = to_write[0];
    to_write[0] = (LevelToWrite){NEW_LEVEL, document_board(document, 0), NULL, NULL};
    rewrite(document, to_write, count + bytes.size % 2, span_of(NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span bytes = {(const char *)data, size};
    Document *document = document_open(bytes, &(ReadOptions){.name = "file"}, &(Error){0});
    size_t count = document ? document_count(document) : 0;
    if (count > 0 && count <= MOST_LEVELS)
        edit(document, count, bytes);
    document_free(document);
    Board board;
    if (board_parse(bytes, &board, &(Error){0}))
        board_free(&board);
    return 0;
}
