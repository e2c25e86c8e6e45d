#include "formats/encoding.h"

#include "base/array.h"
#include "levels/clean_text.h"
#include "text/message.h"
#include "text/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum { STEP_SIZE = 64 * 1024, SAMPLE_SIZE = 2048, DOS_END_OF_FILE = 0x1A };

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

/* Adds as much as can be converted, and returns the rest. */
static Span convert(iconv_t converter, Buffer *out, Span text)
{
    bool stuck = false;
    for (bool flushed = false; !flushed && buffer_reserve(out, STEP_SIZE);) {
        char *room = out->data + out->size;
        size_t left = STEP_SIZE;
        char *rest = (char *)text.data;
        flushed = stuck || text.size == 0;
        stuck = iconv(converter, flushed ? NULL : &rest, &text.size, &room, &left) == SIZE_MAX &&
                errno != E2BIG;
        text.data = rest;
        buffer_set_size(out, (size_t)(room - out->data));
    }
    return out->failed ? span_of(NULL) : text;
}

/* Some iconvs, such as musl's, write a stand-in for a character that the encoding lacks, and tell
 * of it only by a count. A call that runs out of room loses that count, so one call does it all. */
bool encoding_add(Buffer *out, Span text, const char *name)
{
    enum { MOST_BYTES_FOR_ONE = 8, MOST_BYTES_AROUND = 16 };
    if (!name) {
        buffer_add_span(out, text);
        return true;
    }
    iconv_t converter = iconv_open(name, "UTF-8");
    if (!is_open(converter))
        return false;
    size_t left = MOST_BYTES_FOR_ONE * text.size + MOST_BYTES_AROUND;
    char *room = buffer_reserve(out, left);
    char *rest = (char *)text.data;
    bool exact = !room || (iconv(converter, &rest, &text.size, &room, &left) == 0 &&
                           iconv(converter, NULL, NULL, &room, &left) == 0);
    if (room)
        buffer_set_size(out, (size_t)(room - out->data));
    iconv_close(converter);
    return exact;
}

/* The bytes that an ASCII character takes in the encoding, or 0 if iconv cannot read it. This is
 * found by reading NULs, since some iconvs read encodings that they cannot write. */
static size_t unit_size(const char *name)
{
    static const char NULS[4] = "";
    iconv_t converter = iconv_open("UTF-8", name);
    if (!is_open(converter))
        return 0;
    char read[4 * UTF8_MAX_SIZE];
    char *room = read;
    iconv(converter, &(char *){(char *)NULS}, &(size_t){sizeof NULS}, &room,
          &(size_t){sizeof read});
    iconv_close(converter);
    return !name[0] ? 0 : room == read ? 1 : sizeof NULS / (size_t)(room - read);
}

/* Text labelled Latin-1 often has the punctuation of CP1252, so browsers read it as that too. */
static const char *iconv_name(const char *name)
{
    Span text = span_of(name);
    bool latin1 = equals_folded(text, "iso-8859-1") || equals_folded(text, "latin1") ||
                  equals_folded(text, "latin-1");
    return latin1 ? "CP1252" : name;
}

bool encoding_check(const char *name, Error *error)
{
    return unit_size(iconv_name(name)) > 0 || error_set(error, MSG_ENCODING_UNKNOWN, name);
}

static bool replace(Buffer *bytes, Buffer *text, Error *error)
{
    buffer_free(bytes);
    *bytes = *text;
    return !bytes->failed || error_set(error, MSG_NO_MEMORY);
}

static const char *marked_wide_name(Span bytes)
{
    static const struct {
        Span mark;
        const char *name;
    } MARKS[] = {{{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
                 {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
                 {{"\xFF\xFE", 2}, "UTF-16LE"},
                 {{"\xFE\xFF", 2}, "UTF-16BE"}};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        if (bytes.size >= MARKS[i].mark.size &&
            memcmp(bytes.data, MARKS[i].mark.data, MARKS[i].mark.size) == 0)
            return MARKS[i].name;
    return NULL;
}

bool encoding_narrow_from(Buffer *bytes, const char *given, const char **name, Error *error)
{
    Span rest = buffer_span(bytes);
    *name = marked_wide_name(rest);
    /* `given` applies to every file of a run, but one without a NUL, such as a pack, is not
     * wide. */
    if (!*name && given && !span_starts_with(rest, UTF8_MARK) && unit_size(given) > 1 &&
        (rest.size == 0 || memchr(rest.data, 0, rest.size)))
        *name = given;
    if (!*name)
        return true;
    size_t unit = unit_size(*name);
    iconv_t converter = iconv_open("UTF-8", *name);
    if (!is_open(converter))
        return error_set(error, MSG_ENCODING_UNKNOWN, *name);
    /* The byte order mark makes later steps read the text as UTF-8. A malformed unit becomes a byte
     * that no UTF-8 has, so that decoding finds it. */
    Buffer text = {0};
    buffer_add_text(&text, UTF8_MARK);
    for (; (rest = convert(converter, &text, rest)).size > 0;
         rest = span_skip(rest, unit ? unit : 1))
        buffer_add_text(&text, "\xFF");
    iconv_close(converter);
    return replace(bytes, &text, error);
}

bool encoding_narrow(Buffer *bytes, Error *error)
{
    const char *name = NULL;
    return encoding_narrow_from(bytes, NULL, &name, error);
}

bool encoding_is_binary(Span bytes)
{
    for (size_t i = 0; i < bytes.size && i < SAMPLE_SIZE; i++)
        if (bytes.data[i] > 0 && bytes.data[i] < '\a')
            return true;
    return false;
}

static size_t ascii_prefix(Span text)
{
    size_t size = 0;
    for (uint64_t words[4]; size + sizeof words <= text.size; size += sizeof words) {
        memcpy(words, text.data + size, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080U)
            break;
    }
    while (size < text.size && !(text.data[size] & 0x80))
        size++;
    return size;
}

/* Moves the first `size` bytes of `rest` down to `*end`. */
static void keep(char **end, Span *rest, size_t size)
{
    if (*end != rest->data)
        memmove(*end, rest->data, size);
    *end += size;
    *rest = span_skip(*rest, size);
}

static void normalise_spaces(Buffer *text)
{
    char *end = text->data;
    for (Span rest = buffer_span(text); keep(&end, &rest, ascii_prefix(rest)), rest.size > 0;) {
        Span after = rest;
        uint32_t character = utf8_next(&after);
        if (is_fixed_space(character))
            *end++ = ' ';
        else if (!is_invisible(character))
            keep(&end, &rest, rest.size - after.size);
        rest = after;
    }
    buffer_set_size(text, (size_t)(end - text->data));
}

/* Windows turns CR LF into CR CR LF when it is written as text. A NUL also ends a line. */
static void normalise_line_ends(Buffer *text)
{
    char *end = text->data;
    Span rest = buffer_span(text);
    for (const char *found; (found = memchr(rest.data, '\r', rest.size));) {
        keep(&end, &rest, (size_t)(found - rest.data));
        bool paired = found[1] == '\n' || (found[1] == '\r' && found[2] == '\n');
        rest = span_skip(rest, 1);
        if (!paired)
            *end++ = '\n';
    }
    keep(&end, &rest, rest.size);
    for (char *nul = text->data; (nul = memchr(nul, '\0', (size_t)(end - nul)));)
        *nul = '\n';
    while (end > text->data && (end[-1] == DOS_END_OF_FILE || end[-1] == '\n'))
        end--;
    buffer_set_size(text, (size_t)(end - text->data));
}

static size_t utf8_prefix(Span text)
{
    for (Span rest = text; (rest = span_skip(rest, ascii_prefix(rest))).size > 0;) {
        size_t size = text.size - rest.size;
        if (utf8_next(&rest) == UTF8_INVALID)
            return size;
    }
    return text.size;
}

/* Takes the byte that could not be decoded, and those beyond ASCII that follow it, since some of
 * them could pass for a character by chance. Returns the rest. */
static Span add_raw_bytes(Buffer *out, Span rest)
{
    do {
        char bytes[UTF8_MAX_SIZE];
        buffer_add(out, bytes, utf8_encode(UTF8_RAW_BYTES + (uint8_t)rest.data[0], bytes));
        rest = span_skip(rest, 1);
    } while (rest.size > 0 && rest.data[0] & 0x80);
    return rest;
}

static Span add_utf8(Buffer *out, Span text)
{
    size_t size = utf8_prefix(text);
    buffer_add(out, text.data, size);
    return span_skip(text, size);
}

static bool decode_narrow(Buffer *bytes, Decoding *decoding, Error *error)
{
    const char *name = decoding->used;
    iconv_t converter = name ? iconv_open("UTF-8", name) : NULL;
    if (name && !is_open(converter))
        return error_set(error, MSG_ENCODING_UNKNOWN, name);
    Buffer text = {0};
    Span rest = buffer_span(bytes);
    while ((rest = name ? convert(converter, &text, rest) : add_utf8(&text, rest)).size > 0) {
        decoding->unreadable = true;
        rest = add_raw_bytes(&text, rest);
    }
    if (name)
        iconv_close(converter);
    return replace(bytes, &text, error);
}

/* A converted file often keeps its old XML declaration, so valid UTF-8 overrules that. */
static const char *named_encoding(const Decoding *decoding, Span bytes, bool is_utf8)
{
    const char *declared = iconv_name(decoding->declared);
    if (span_starts_with(bytes, UTF8_MARK))
        return NULL;
    if (decoding->given)
        return iconv_name(decoding->given);
    return !is_utf8 && unit_size(declared) == 1 ? declared : NULL;
}

bool encoding_would_garble(Span bytes, const char *given)
{
    if (!given || span_starts_with(bytes, UTF8_MARK) || ascii_prefix(bytes) == bytes.size ||
        utf8_prefix(bytes) < bytes.size)
        return false;
    Buffer same = {0};
    bool agrees =
        encoding_add(&same, bytes, iconv_name(given)) && span_same(buffer_span(&same), bytes);
    buffer_free(&same);
    return !agrees;
}

bool encoding_decode(Buffer *bytes, Decoding *decoding, Error *error)
{
    Span source = buffer_span(bytes);
    Span beyond_ascii = span_skip(source, ascii_prefix(source));
    bool is_utf8 = utf8_prefix(beyond_ascii) == beyond_ascii.size;
    decoding->used = named_encoding(decoding, source, is_utf8);
    if ((decoding->used || !is_utf8) && !decode_narrow(bytes, decoding, error))
        return false;
    if (bytes->size > 0 && (decoding->used || beyond_ascii.size > 0))
        normalise_spaces(bytes);
    if (bytes->size > 0)
        normalise_line_ends(bytes);
    return true;
}
