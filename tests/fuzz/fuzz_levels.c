/* Any file either is refused, or gives valid levels that every format holds. */
#include "fuzz/fuzz.h"

#include "mapenc/deadlock_screen.h"
#include "support/shelf.h"

#include <stdlib.h>

/* Run lengths can make a small input slow to write four times over. */
enum { MOST_TO_WRITE = 100000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer told = {0};
    ReadOptions options = {.name = "file",
                           .faults = diagnostics_to_buffer(&told),
                           .warn = true,
                           .skip_invalid = true,
                           .inspect = starts_lost};
    Collection collection;
    Error error = {0};
    bool read = shelf_read(&collection, (Span){(const char *)data, size}, &options, &error);
    if (read ? collection.encoded.size < MOST_TO_WRITE && !shelf_survives_formats(&collection)
             : !error.text[0])
        abort();
    collection_free(&collection);
    buffer_free(&told);
    return 0;
}
