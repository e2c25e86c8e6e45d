/* The one rule by which every program replaces a user's file.
 *
 * A key is never replaced, and a pack is not replaced by anything else without force. Any other
 * file is kept as NAME.~N~, unless it is empty, equals the new file, or is the unchanged output of
 * the same command. To recognise the last case, each output gets an extended attribute with a hash
 * of its command and content. Where that attribute is lost or cannot be set, a backup is made.
 *
 * Nothing here prints. A program saves through cli/saving.h. */
#ifndef PACK_DESTINATION_H
#define PACK_DESTINATION_H

#include "base/file.h"
#include "levels/collection.h"

typedef struct Destination {
    const char *path; /* "-" is standard output */
    Span job;         /* identifies the command that writes it; empty matches no other */
    bool force;       /* keep no backup */
    bool is_pack;     /* what is written */
    bool keep;        /* keep a backup even of this command's own output, unless forced */
    /* Set by a commit that kept a backup, for the user to be told; else "". */
    char notice[ERROR_TEXT_SIZE];
} Destination;

/* Before long work: fails now if the file could not be replaced later. It changes nothing. */
bool destination_check(const Destination *destination, Error *error);

/* Writes the new content, which it may do in pieces. */
typedef bool ContentWriter(Output *output, const void *content, Error *error);
/* The ContentWriter for a Span. */
bool destination_write_span(Output *output, const void *span, Error *error);

/* Each replaces the file, or leaves it as it was. */
bool destination_write(Destination *destination, ContentWriter *write, const void *content,
                       Error *error);
bool destination_save(Destination *destination, Span bytes, Error *error);

#endif
