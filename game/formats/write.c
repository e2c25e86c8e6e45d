#include "formats/write.h"

#include "formats/slc/slc.h"
#include "formats/text/write_text.h"
#include "text/message.h"

#include <string.h>
#include <strings.h>

enum { FLUSH_SIZE = 256 * 1024 };

static void write_header(Buffer *out, const Collection *collection, Format format)
{
    Collection clean = {0};
    out->failed |= !collection_describe(&clean, collection);
    buffer_add_span(&clean.notes, span_of(collection->seed_line));
    Level header = {.title = buffer_span(&clean.title),
                    .author = buffer_span(&clean.author),
                    .notes = buffer_span(&clean.notes)};
    if (format == FORMAT_SLC)
        slc_add_header(out, &header);
    else
        text_add_header(out, format, &header);
    collection_free(&clean);
}

/* A pack's level is untrusted, and copying it is what cleans its text and proves its solutions. */
static bool write_level(Buffer *out, const Collection *collection, size_t index, Format format,
                        Error *error)
{
    Collection clean = {0};
    Board board = {0};
    bool copied = collection_copy_level(&clean, collection, index, NULL, error) &&
                  collection_board(&clean, 0, &board, error);
    Level level = copied ? collection_level(&clean, 0) : (Level){0};
    if (copied && format == FORMAT_SLC) {
        slc_add_level(out, &level, &board);
    } else if (copied) {
        buffer_add_text(out, index == 0 ? "" : text_separator(format));
        text_add_level(out, format, index + 1, &level, &board);
    }
    board_free(&board);
    collection_free(&clean);
    return copied;
}

/* With an output, `out` is emptied into it now and then. */
static bool write_all(const Collection *collection, Format format, Buffer *out, Output *output,
                      Error *error)
{
    if (!collection_check_readable(collection, error))
        return false;
    write_header(out, collection, format);
    for (size_t i = 0; i < collection->count && !out->failed; i++) {
        if (!write_level(out, collection, i, format, error))
            return false;
        if (output && out->size >= FLUSH_SIZE && !out->failed) {
            output_write(output, buffer_span(out));
            buffer_set_size(out, 0);
        }
    }
    buffer_add_text(out, format == FORMAT_SLC ? SLC_FOOTER : "");
    return !out->failed || error_set(error, MSG_NO_MEMORY);
}

bool collection_write(const Collection *collection, Format format, Buffer *out, Error *error)
{
    return write_all(collection, format, out, NULL, error);
}

bool collection_stream(const Collection *collection, Format format, Output *output, Error *error)
{
    Buffer text = {0};
    bool written = write_all(collection, format, &text, output, error);
    if (written)
        output_write(output, buffer_span(&text));
    buffer_free(&text);
    return written;
}

Format format_by_ending(const char *path, Format otherwise)
{
    static const char *const ENDINGS[] = {
        [FORMAT_XSB] = ".xsb", [FORMAT_SOK] = ".sok", [FORMAT_SLC] = ".slc"};
    const char *ending = strrchr(path, '.');
    for (Format format = FORMAT_XSB; ending && format <= FORMAT_SLC; format++)
        if (strcasecmp(ending, ENDINGS[format]) == 0)
            return format;
    return otherwise;
}
