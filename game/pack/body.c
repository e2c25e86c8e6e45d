#include "pack/envelope.h"

#include "levels/clean_text.h"
#include "levels/fields.h"
#include "text/message.h"

#include <string.h>

bool body_complete(Collection *collection, Error *error)
{
    Identity identity = collection_identity(collection);
    char format = (char)collection->format;
    Buffer *out = &collection->encoded;
    field_add(out, TAG_TITLE, buffer_span(&collection->title));
    field_add(out, TAG_AUTHOR, buffer_span(&collection->author));
    field_add(out, TAG_NOTES, buffer_span(&collection->notes));
    field_add(out, TAG_FORMAT, (Span){&format, 1});
    field_add(out, TAG_IDENTITY, (Span){(const char *)identity.bytes, sizeof identity.bytes});
    return !out->failed || error_set(error, MSG_NO_MEMORY);
}

/* A format that a later version added is written back as SOK, which holds everything. */
static Format format_from(Span value)
{
    uint32_t format = 0;
    return number_take(&value, &format) && format < FORMAT_COUNT ? (Format)format : FORMAT_SOK;
}

bool body_index(Collection *collection, size_t start, Identity *identity, Error *error)
{
    Span values[TAG_IDENTITY + 1] = {0};
    Span rest = span_skip(buffer_span(&collection->encoded), start);
    size_t offset = start;
    size_t end = start;
    for (Field field; field_take(&rest, &field); offset = collection->encoded.size - rest.size) {
        if (field.tag <= TAG_IDENTITY)
            values[field.tag] = field.value;
        if (field.tag != TAG_LEVEL)
            continue;
        if (!collection_index(collection, offset, error))
            return false;
        end = collection->encoded.size - rest.size;
    }
    if (rest.size > 0 || collection->count == 0 || values[TAG_IDENTITY].size != IDENTITY_SIZE)
        return error_set(error, MSG_BODY_MALFORMED);
    memcpy(identity->bytes, values[TAG_IDENTITY].data, IDENTITY_SIZE);
    collection->format = format_from(values[TAG_FORMAT]);
    clean_text_add_line(&collection->title, values[TAG_TITLE]);
    clean_text_add_line(&collection->author, values[TAG_AUTHOR]);
    clean_text_add_notes(&collection->notes, values[TAG_NOTES], false);
    buffer_set_size(&collection->encoded, end);
    bool failed = collection->title.failed || collection->author.failed || collection->notes.failed;
    return !failed || error_set(error, MSG_NO_MEMORY);
}
