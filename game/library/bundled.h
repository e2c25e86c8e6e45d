/* The packs that come with the game, in the order for a newcomer. */
#ifndef LIBRARY_BUNDLED_H
#define LIBRARY_BUNDLED_H

#include "text/message.h"

/* In the working directory, this comes before any of them. */
#define DEFAULT_PACK "map_enc.txt"

typedef struct BundledPack {
    const char *name; /* as the command line takes it */
    MessageId title;
    bool generated; /* made while it is played, so no file is installed */
} BundledPack;

/* NULL past the last. */
const BundledPack *bundled_pack(size_t index);
/* NULL if there is none of that name. */
const BundledPack *bundled_named(const char *name);

#endif
