/* A pack as a web page: the runtime that `make web` builds, with the pack's text inside it.
 *
 * A reader of packs ignores all that stands around the armour, so a page is a pack too. The pack
 * comes first in the page, where pack/file_kind.h finds it. */
#ifndef CLI_PAGE_H
#define CLI_PAGE_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct PageRuntime {
    Buffer text;
    Span head, tail; /* of the text: what goes before the pack, and after it */
} PageRuntime;

/* Reads the installed one. The caller frees `text`, even after a failure. */
bool page_runtime_read(PageRuntime *runtime, Error *error);

#endif
