#include "formats/archive.h"

#include "levels/collection.h"
#include "text/message.h"

bool gzip_present(Span bytes)
{
    return span_starts_with(bytes, "\x1F\x8B");
}

#ifdef HAVE_ZLIB

#define ZLIB_CONST
#include <zlib.h>

enum { GZIP_WINDOW = MAX_WBITS + 16, STEP_SIZE = 256 * 1024 };

/* Editors, mail and block devices add these to the end of a file. */
static void skip_padding(z_stream *stream)
{
    enum { DOS_END_OF_FILE = 0x1A };
    for (; stream->avail_in > 0; stream->avail_in--, stream->next_in++) {
        char byte = (char)*stream->next_in;
        if (byte && byte != DOS_END_OF_FILE && !is_white_space(byte))
            return;
    }
}

/* Returns zlib's last status. Files joined with cat are read as one, as gzip reads them. */
static int inflate_all(z_stream *stream, Buffer *out)
{
    int status = Z_OK;
    while (status == Z_OK && out->size <= MAX_FILE_SIZE) {
        stream->next_out = (Bytef *)buffer_reserve(out, STEP_SIZE);
        stream->avail_out = STEP_SIZE;
        if (!stream->next_out)
            return Z_MEM_ERROR;
        status = inflate(stream, Z_NO_FLUSH);
        buffer_set_size(out, out->size + STEP_SIZE - stream->avail_out);
        if (status == Z_STREAM_END)
            skip_padding(stream);
        if (status == Z_STREAM_END && stream->avail_in > 0)
            status = inflateReset(stream);
    }
    return status;
}

bool gzip_unpack(Buffer *bytes, Error *error)
{
    z_stream stream = {.next_in = (const Bytef *)bytes->data, .avail_in = (uInt)bytes->size};
    if (inflateInit2(&stream, GZIP_WINDOW) != Z_OK)
        return error_set(error, MSG_NO_MEMORY);
    Buffer out = {0};
    int status = inflate_all(&stream, &out);
    inflateEnd(&stream);
    buffer_free(bytes);
    *bytes = out;
    if (out.size > MAX_FILE_SIZE)
        return error_set(error, MSG_CONTENT_TOO_LARGE);
    if (status != Z_STREAM_END)
        return error_set(error, status == Z_MEM_ERROR ? MSG_NO_MEMORY : MSG_GZIP_DAMAGED);
    return !gzip_present(buffer_span(bytes)) || error_set(error, MSG_GZIP_NESTED);
}

#else

bool gzip_unpack(Buffer *bytes, Error *error)
{
    (void)bytes;
    return error_set(error, MSG_NEEDS_LIBRARY, "gzip", "zlib", "zlib1g-dev");
}

#endif
