#include "support/shelf.h"

#include "base/array.h"
#include "formats/file_set.h"
#include "formats/symbols.h"
#include "formats/write.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

const Argon2Cost SHELF_COST = {1, LEAST_MEMORY_KIB};

static const ReadOptions SILENT = {.name = "file"};

bool shelf_read(Collection *collection, Span text, const ReadOptions *options, Error *error)
{
    Buffer bytes = {0};
    buffer_add_span(&bytes, text);
    *collection = (Collection){0};
    bool read = content_unwrap(&bytes, NULL, &(ContentKind){0}, error) &&
                collection_read(collection, &bytes, options ? options : &SILENT, error);
    buffer_free(&bytes);
    return read;
}

void shelf_collect(void *out, Span text)
{
    buffer_add_span(out, text);
}

bool shelf_seal(Collection *collection, const SealOptions *options, Buffer *out, Error *error)
{
    SealOptions cheap = options ? *options : (SealOptions){0};
    cheap.cost = SHELF_COST;
    cheap.sink = shelf_collect;
    cheap.target = out;
    return pack_seal(collection, &cheap, &(Protection){0}, error) &&
           (!out->failed || error_set(error, MSG_NO_MEMORY));
}

void shelf_seal_body(Span body, Buffer *out)
{
    Error error = {0};
    Buffer copy = {0};
    buffer_reserve(&copy, body.size);
    buffer_add_span(&copy, body);
    PackHeader header = {.protection.seal = SEAL_BUILT_IN, .body_size = copy.size};
    if (!crypto_start(&error) || !envelope_seal(&header, (uint8_t *)copy.data, BUILT_IN_ROOT, NULL,
                                                shelf_collect, out, &error))
        abort();
    buffer_free(&copy);
}

bool shelf_open(Pack *pack, Span text, const SealOptions *sealed, Error *error)
{
    Buffer bytes = {0};
    buffer_add_span(&bytes, text);
    if (bytes.failed)
        return error_set(error, MSG_NO_MEMORY);
    OpenOptions options = {.read = SILENT};
    if (sealed) {
        options.keyring = sealed->keyring;
        options.passphrase = sealed->passphrase;
    }
    return pack_read(pack, &bytes, &options, error) == PACK_OPENED;
}

static void add_part(Buffer *out, const char *before, Span text, const char *after)
{
    if (text.size == 0)
        return;
    buffer_add_text(out, before);
    while (text.size > 0) {
        char bytes[UTF8_MAX_SIZE];
        uint32_t character = utf8_next(&text);
        buffer_add(out, bytes,
                   utf8_encode(utf8_is_raw_byte(character) ? UTF8_INVALID : character, bytes));
    }
    buffer_add_text(out, after);
}

static void describe_level(Buffer *out, const Collection *collection, size_t index)
{
    Level level = collection_level(collection, index);
    Board board;
    add_part(out, "", level.title, "");
    if (!collection_board(collection, index, &board, &(Error){0}))
        abort();
    for (int row = 0; row < board.height; row++) {
        buffer_add_char(out, row ? '|' : '{');
        board_add_row(out, &board, row, FORMAT_XSB);
    }
    buffer_add_char(out, '}');
    board_free(&board);
    add_part(out, " by ", level.author, "");
    add_part(out, " [", level.notes, "]");
    for (Solution solution; level_next_moves(&level.solutions, &solution);) {
        add_part(out, solution.snapshot ? " ~" : " =", solution.moves, "");
        add_part(out, "'", solution.label, "'");
        add_part(out, "[", solution.notes, "]");
    }
    if (level.par.moves > 0)
        buffer_printf(out, " par %u/%u", (unsigned)level.par.moves, (unsigned)level.par.pushes);
}

void shelf_describe(Buffer *out, const Collection *collection)
{
    if (collection->title.size + collection->author.size + collection->notes.size > 0) {
        buffer_printf(out, "<%s", buffer_text(&collection->title));
        add_part(out, " by ", buffer_span(&collection->author), "");
        add_part(out, " [", buffer_span(&collection->notes), "]");
        buffer_add_text(out, "> ");
    }
    for (size_t i = 0; i < collection->count; i++) {
        buffer_add_text(out, i ? " " : "");
        describe_level(out, collection, i);
    }
}

static bool survives(const Collection *collection, Format format, const char *wanted)
{
    Error error = {0};
    Buffer text = {0};
    Buffer got = {0};
    Pack back = {0};
    if (collection_write(collection, format, &text, &error) &&
        shelf_open(&back, buffer_span(&text), NULL, &error))
        shelf_describe(&got, &back.levels);
    bool same = strcmp(buffer_text(&got), wanted) == 0;
    if (!same)
        fprintf(stderr, "wrote:\n%s\nwanted: %s\ngot:    %s%s\n", buffer_text(&text), wanted,
                buffer_text(&got), error.text);
    pack_free(&back);
    buffer_free(&got);
    buffer_free(&text);
    return same;
}

bool shelf_survives_formats(const Collection *collection)
{
    static const Format FORMATS[] = {FORMAT_STAGE, FORMAT_XSB, FORMAT_SOK,
#ifdef HAVE_EXPAT
                                     FORMAT_SLC
#endif
    };
    Buffer wanted = {0};
    if (collection->unreadable.size > 0)
        return !collection_write(collection, FORMAT_SOK, &wanted, &(Error){0}) && !wanted.data;
    shelf_describe(&wanted, collection);
    bool same = true;
    for (size_t i = 0; i < COUNT_OF(FORMATS) && same; i++)
        same = survives(collection, FORMATS[i], buffer_text(&wanted));
    buffer_free(&wanted);
    return same;
}
