/* What the start of a regular file tells, with no keys and at little cost. */
#ifndef PACK_FILE_KIND_H
#define PACK_FILE_KIND_H

#include "pack/header.h"

typedef enum FileKind { FILE_OTHER, FILE_PACK, FILE_KEY } FileKind;

/* One that cannot be read is "other". */
FileKind file_kind(const char *path);

/* A pack's header as it stands, with no signature checked. `sealed_keys` is left empty. */
bool pack_peek(PackHeader *header, const char *path);

#endif
