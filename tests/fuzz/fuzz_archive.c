/* Any archive either is refused with a reason, or gives levels. */
#include "fuzz/fuzz.h"

#include "formats/file_set.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer bytes = {0};
    Buffer told = {0};
    ReadOptions options = {
        .name = "file", .faults = diagnostics_to_buffer(&told), .warn = true, .skip_invalid = true};
    Collection collection = {0};
    Error error = {0};
    buffer_add(&bytes, data, size);
    ContentKind kind = CONTENT_TEXT;
    bool read = content_unwrap(&bytes, NULL, &kind, &error) &&
                collection_read_content(&collection, &bytes, kind, &options, &error);
    if (read ? collection.count == 0 : !error.text[0])
        abort();
    collection_free(&collection);
    buffer_free(&told);
    buffer_free(&bytes);
    return 0;
}
