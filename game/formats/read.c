#include "formats/read.h"

#include "formats/slc/slc.h"
#include "formats/text/read_text.h"
#include "text/utf8.h"

#include <assert.h>
#include <string.h>

static FilePlace first_raw_byte(Span text)
{
    size_t number = 1;
    for (Span lines = text; lines.size > 0; number++) {
        Span line = span_split(&lines, '\n');
        for (Span rest = line; rest.size > 0;) {
            size_t offset = line.size - rest.size;
            if (utf8_is_raw_byte(utf8_next(&rest)))
                return place_in_line(number, line, offset);
        }
    }
    return (FilePlace){.line = 1, .column = 1};
}

/* The boards can still be played, so this is a warning. It becomes an error if the text is
 * stored. */
static void note_unreadable(LevelReader *reader, Span text)
{
    FilePlace place = first_raw_byte(text);
    Buffer *fault = &reader->collection->unreadable;
    Language language = reader->error->language;
    reader_tell(reader, SEVERITY_WARNING, NULL, place, MESSAGE_OF(MSG_UNREADABLE));
    message_add(fault, language, MSG_AT_PLACE, reader->options->name, NUMBER(place.line),
                NUMBER(place.column), message_text(language, MSG_UNREADABLE));
    reader_allocated(reader, !fault->failed);
}

/* A NUL may end a line. But one character between two NULs suggests UTF-16 without its mark. */
static bool has_character_between_nuls(Span bytes)
{
    for (const char *nul; (nul = memchr(bytes.data, 0, bytes.size));) {
        bytes = span_skip(bytes, (size_t)(nul - bytes.data) + 1);
        if (bytes.size > 1 && bytes.data[0] >= ' ' && bytes.data[0] <= '~' && !bytes.data[1])
            return true;
    }
    return false;
}

static bool decode(const ReadOptions *options, Buffer *bytes, Decoding *decoding, Error *error)
{
    const char *wide = NULL;
    decoding->given = options->encoding;
    if ((decoding->given && !encoding_check(decoding->given, error)) ||
        !encoding_narrow_from(bytes, decoding->given, &wide, error))
        return false;
    if (has_character_between_nuls(buffer_span(bytes)))
        return error_set(error, MSG_NULS_IN_TEXT);
    if (options->is_one_of_several && encoding_would_garble(buffer_span(bytes), decoding->given))
        return error_set(error, MSG_ENCODING_NOT_FOR_ALL, decoding->given) ||
               error_in_file(error, options->name);
    slc_declared_encoding(buffer_span(bytes), decoding->declared);
    return encoding_decode(bytes, decoding, error);
}

bool read_levels(LevelReader *reader, Buffer *bytes, Decoding *decoding)
{
    if (!decode(reader->options, bytes, decoding, reader->error))
        return false;
    Span text = buffer_span(bytes);
    (slc_present(text) ? read_slc : read_text)(reader, text);
    if (decoding->unreadable && (reader->levels > 0 || reader->keep))
        note_unreadable(reader, text);
    assert(reader->stopped || reader->keep ||
           reader->levels == reader->collection->count + reader->invalid);
    return reader_allocated(reader, !builder_failed(&reader->header));
}

bool read_check_counts(const ReadOptions *options, size_t levels, size_t invalid, Error *error)
{
    if (invalid > 0 && !options->skip_invalid)
        return error_set(error, invalid < levels ? MSG_SOME_INVALID : MSG_INVALID_LEVELS,
                         NUMBER(invalid), NUMBER(levels));
    if (levels == 0)
        return error_set(error, MSG_NO_LEVELS);
    return invalid < levels || options->may_skip_all || error_set(error, MSG_NO_VALID_LEVEL);
}

bool collection_read(Collection *collection, Buffer *bytes, const ReadOptions *options,
                     Error *error)
{
    LevelReader reader = {.options = options,
                          .collection = collection,
                          .error = error,
                          .may_be_empty = options->may_be_other};
    bool read = read_levels(&reader, bytes, &(Decoding){0}) &&
                read_check_counts(options, reader.levels, reader.invalid, error);
    reader_move_header(&reader);
    if (read)
        return true;
    collection_free(collection);
    return error_in_file(error, options->name);
}
