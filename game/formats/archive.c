#include "formats/archive.h"

#include "base/array.h"
#include "base/platform.h"
#include "levels/collection.h"
#include "text/message.h"

#include <string.h>

/* ---- gzip ---- */

bool gzip_present(Span bytes)
{
    return span_starts_with(bytes, "\x1F\x8B");
}

#ifdef HAVE_ZLIB

#define ZLIB_CONST
#include <zlib.h>

enum { GZIP_WINDOW = MAX_WBITS + 16, GZIP_STEP_SIZE = 256 * 1024 };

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
        stream->next_out = (Bytef *)buffer_reserve(out, GZIP_STEP_SIZE);
        stream->avail_out = GZIP_STEP_SIZE;
        if (!stream->next_out)
            return Z_MEM_ERROR;
        status = inflate(stream, Z_NO_FLUSH);
        buffer_set_size(out, out->size + GZIP_STEP_SIZE - stream->avail_out);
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

/* ---- Archives ---- */

enum { TAR_HEADER_SIZE = 512, TAR_MAGIC_AT = 257 };

/* Data compressed by xz, zstd or bzip2, which may hold a tar or a single file. */
static bool is_compressed(Span bytes)
{
    return span_starts_with(bytes, "\3757zXZ") || span_starts_with(bytes, "\x28\xB5\x2F\xFD") ||
           (span_starts_with(bytes, "BZh") && span_starts_with(span_skip(bytes, 4), "1AY&SY"));
}

bool archive_present(Span bytes)
{
    if (span_starts_with(bytes, "PK\3\4") || span_starts_with(bytes, "PK\5\6") ||
        span_starts_with(bytes, "7z\xBC\xAF") || span_starts_with(bytes, "Rar!\x1A") ||
        is_compressed(bytes))
        return true;
    return bytes.size >= TAR_HEADER_SIZE && memchr(bytes.data, 0, TAR_MAGIC_AT) &&
           span_starts_with(span_skip(bytes, TAR_MAGIC_AT), "ustar");
}

#ifdef HAVE_ARCHIVE

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

#ifdef __APPLE__
#include <xlocale.h>
#define LIBRARY_NAME "libarchive.13.dylib"
#define UTF8_LOCALE "en_US.UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#define LIBRARY_NAME "libarchive.so.13"
#endif

/* Where the build found it, if that is not a usual place. It ends in a slash. */
#ifndef LIBARCHIVE_FOLDER
#define LIBARCHIVE_FOLDER ""
#endif

/* libarchive is loaded on demand. With the dozen libraries that it pulls in, it would add two
 * milliseconds and some megabytes to every start of every program. */
/* clang-format off */
#define CALLS(X)                                                                                   \
    X(read_new) X(read_free) X(read_open_memory) X(read_next_header) X(read_data) X(error_string)  \
    X(entry_pathname) X(entry_filetype) X(read_support_format_zip_seekable)                        \
    X(read_support_format_tar) X(read_support_format_7zip) X(read_support_format_rar)              \
    X(read_support_format_rar5) X(read_support_format_raw) X(read_support_filter_xz)               \
    X(read_support_filter_bzip2) X(read_support_filter_zstd) X(entry_hardlink) X(entry_symlink)   \
    X(entry_is_encrypted) X(format) X(filter_bytes) X(read_header_position)
/* clang-format on */

enum { STEP_SIZE = 16 * 1024, MEMBER_COST = 512 };

typedef struct Libarchive {
#define DECLARE(call) __typeof__(archive_##call) *(call);
    CALLS(DECLARE)
    struct archive *archive;
    MemberTaker *take;
    void *context;
} Libarchive;

#ifdef LINKED_WITH_ARCHIVE /* as in the web page, which can load nothing */
#define BIND(call) lib.call = archive_##call;
#else
#define BIND(call) bound = bound && bind_call("archive_" #call, (void *)&lib.call);

static bool bind_call(const char *name, void *pointer)
{
    void *address = platform_find_function(LIBARCHIVE_FOLDER LIBRARY_NAME, name);
    if (!address)
        address = platform_find_function(LIBRARY_NAME, name);
    memcpy(pointer, (const void *)&address, sizeof address);
    return address;
}
#endif

static bool damaged(const Libarchive *lib, Error *error)
{
    const char *reason = lib->error_string(lib->archive);
    return error_set(error, MSG_ARCHIVE_DAMAGED, reason ? reason : "?");
}

static bool spend(size_t *room, size_t cost, Error *error)
{
    if (cost > *room)
        return error_set(error, MSG_CONTENT_TOO_LARGE);
    *room -= cost;
    return true;
}

static bool read_content(const Libarchive *lib, Buffer *content, size_t *room, Error *error)
{
    char step[STEP_SIZE];
    for (;;) {
        la_ssize_t size = lib->read_data(lib->archive, step, sizeof step);
        if (size <= 0)
            return size == 0 || damaged(lib, error);
        if (!spend(room, (size_t)size, error))
            return false;
        if (content)
            buffer_add(content, step, (size_t)size);
    }
}

static bool read_entry(const Libarchive *lib, struct archive_entry *entry, size_t *room,
                       Error *error)
{
    const char *name = lib->entry_pathname(entry) ? lib->entry_pathname(entry) : "?";
    const char *hard = lib->entry_hardlink(entry);
    const char *link = hard ? hard : lib->entry_symlink(entry);
    if (!spend(room, MEMBER_COST + strlen(name) + span_of(link).size, error))
        return false;
    if (link) {
        Buffer *path = lib->take(lib->context, name, hard ? ENTRY_HARD_LINK : ENTRY_SYMBOLIC_LINK);
        if (path)
            buffer_add_text(path, link);
    }
    bool file = !link && lib->entry_filetype(entry) == AE_IFREG;
    if (lib->entry_is_encrypted(entry))
        return !file || !lib->take(lib->context, name, ENTRY_ENCRYPTED) ||
               error_set(error, MSG_ARCHIVE_ENCRYPTED, name);
    return read_content(lib, file ? lib->take(lib->context, name, ENTRY_FILE) : NULL, room, error);
}

/* A tar ends in blocks of zeros, but libarchive accepts one that is cut between entries. */
static bool check_end(const Libarchive *lib, Error *error)
{
    bool tar = (lib->format(lib->archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR;
    return !tar || lib->filter_bytes(lib->archive, 0) > lib->read_header_position(lib->archive) ||
           error_set(error, MSG_TAR_CUT);
}

static bool read_members(const Libarchive *lib, Span bytes, size_t *room, Error *error)
{
    /* Only the seekable reader uses a zip's directory, and so notices that the zip is cut. */
    int (*const supports[])(struct archive *) = {
        lib->read_support_format_zip_seekable, lib->read_support_format_tar,
        lib->read_support_format_7zip,         lib->read_support_format_rar,
        lib->read_support_format_rar5,         lib->read_support_filter_xz,
        lib->read_support_filter_bzip2,        lib->read_support_filter_zstd};
    for (size_t i = 0; i < COUNT_OF(supports); i++)
        supports[i](lib->archive);
    if (is_compressed(bytes))
        lib->read_support_format_raw(lib->archive);
    if (lib->read_open_memory(lib->archive, bytes.data, bytes.size) != ARCHIVE_OK)
        return damaged(lib, error);
    for (;;) {
        struct archive_entry *entry = NULL;
        int status = lib->read_next_header(lib->archive, &entry);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            return status == ARCHIVE_EOF ? check_end(lib, error) : damaged(lib, error);
        if (!read_entry(lib, entry, room, error))
            return false;
    }
}

bool archive_unpack(Span bytes, MemberTaker *take, void *context, size_t *room, Error *error)
{
    Libarchive lib = {.take = take, .context = context};
    bool bound = true;
    CALLS(BIND)
    if (!bound)
        return error_set(error, MSG_NEEDS_LIBARCHIVE);
    if (!(lib.archive = lib.read_new()))
        return error_set(error, MSG_NO_MEMORY);
    /* libarchive converts names to the locale's encoding, and drops those that do not fit it. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, UTF8_LOCALE, (locale_t)0);
    locale_t before = uselocale(utf8);
    bool read = read_members(&lib, bytes, room, error);
    uselocale(before);
    if (utf8)
        freelocale(utf8);
    lib.read_free(lib.archive);
    return read;
}

#else

bool archive_unpack(Span bytes, MemberTaker *take, void *context, size_t *room, Error *error)
{
    (void)bytes, (void)take, (void)context, (void)room;
    return error_set(error, MSG_NEEDS_LIBARCHIVE);
}

#endif
