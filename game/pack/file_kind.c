#include "pack/file_kind.h"

#include "base/file.h"
#include "formats/encoding.h"
#include "pack/armour.h"
#include "pack/key_file.h"

#include <sodium.h>
#include <string.h>

/* The large sample holds the header of a pack with the most players, in UTF-16. */
enum { SAMPLE_SIZE = 16 << 10, LARGE_SAMPLE_SIZE = 16 << 20 };

/* A file that holds both levels and a pack counts as levels, since losing those would be worse. */
FileKind file_kind(const char *path)
{
    Buffer bytes = {0};
    file_read_part(path, 0, SAMPLE_SIZE, &bytes);
    FileKind kind = key_file_present(buffer_span(&bytes)) ? FILE_KEY : FILE_OTHER;
    if (kind == FILE_KEY)
        sodium_memzero(bytes.data, bytes.size);
    else if (encoding_narrow(&bytes, &(Error){0}) && armour_present(buffer_span(&bytes)) &&
             !strstr(buffer_text(&bytes), "###"))
        kind = FILE_PACK;
    buffer_free(&bytes);
    return kind;
}

static bool peek_within(PackHeader *header, const char *path, size_t size)
{
    Buffer bytes = {0};
    file_read_part(path, 0, size, &bytes);
    bool read = encoding_narrow(&bytes, &(Error){0}) && armour_decode_start(&bytes) &&
                header_read(header, &(Span){bytes.data, bytes.size}, &(Error){0});
    header->sealed_keys = (Span){0};
    buffer_free(&bytes);
    return read;
}

bool pack_peek(PackHeader *header, const char *path)
{
    return file_kind(path) == FILE_PACK &&
           (peek_within(header, path, SAMPLE_SIZE) || peek_within(header, path, LARGE_SAMPLE_SIZE));
}
