#include "cli/page.h"

#include "base/file.h"
#include "base/places.h"
#include "formats/read.h"
#include "text/message.h"

#include <string.h>

#define RUNTIME_NAME "runtime.html"
#define PACK_GOES_AFTER "<script id=\"pack\" type=\"text/plain\" data-runtime>\n"

static bool split(PageRuntime *runtime, const char *path, Error *error)
{
    const char *text = buffer_text(&runtime->text);
    const char *mark = strstr(text, PACK_GOES_AFTER);
    if (!mark)
        return error_set(error, MSG_PAGE_BAD_RUNTIME, path);
    runtime->head = (Span){text, (size_t)(mark - text) + strlen(PACK_GOES_AFTER)};
    runtime->tail = span_skip(buffer_span(&runtime->text), runtime->head.size);
    return true;
}

bool page_runtime_read(PageRuntime *runtime, Error *error)
{
    *runtime = (PageRuntime){0};
    Buffer path = {0};
    bool found = places_shared_file(RUNTIME_NAME, &path) || error_set(error, MSG_PAGE_NO_RUNTIME);
    int fault = found ? file_read(path.data, MAX_FILE_SIZE, &runtime->text) : 0;
    bool read = fault ? error_cannot_read(error, path.data, fault)
                      : found && split(runtime, path.data, error);
    buffer_free(&path);
    return read;
}
