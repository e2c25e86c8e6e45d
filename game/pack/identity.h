/* Names for boards and for lists of them, by which saves find their level again. */
#ifndef PACK_IDENTITY_H
#define PACK_IDENTITY_H

#include "levels/collection.h"

enum { IDENTITY_SIZE = 16, IDENTITY_TEXT_SIZE = 2 * IDENTITY_SIZE + 1 };

typedef struct Identity {
    uint8_t bytes[IDENTITY_SIZE];
} Identity;

/* A BLAKE2b hash of the position, whatever floor surrounds it. Never allocates. */
Identity level_identity(const Board *board);
/* The same for a level's start, without loading or validating it: well under a microsecond for a
 * common board. */
Identity level_identity_at(const Collection *collection, size_t index);
/* A hash of all the boards in order, and of nothing else. An opened file has it ready. */
Identity collection_identity(const Collection *collection);
/* A hash of any bytes. */
Identity text_identity(Span text);

/* A quick hash (SipHash with a key of zeros), to notice damage. It does not withstand a forger. */
uint32_t text_checksum(Span text);

/* Lower-case hexadecimal. Returns `text`. */
const char *identity_text(const Identity *identity, char text[IDENTITY_TEXT_SIZE]);
/* The way back. False if the text is not an identity. */
bool identity_from_text(Identity *identity, Span text);
/* That text for a level's start. */
const char *level_identity_text(const Collection *collection, size_t index,
                                char text[IDENTITY_TEXT_SIZE]);

#endif
