/* A source names a pack from any working directory. It is the name of a bundled pack, or an
 * absolute path: of a file, an archive, a folder, a set, or a member. A member is one file of an
 * archive, written as if that were a folder: all.zip/micro.sok. A set is the files of one folder
 * whose names differ only in their last number, with a * in place of that, as in micro_*.sok. */
#ifndef LIBRARY_SOURCE_H
#define LIBRARY_SOURCE_H

#include "base/path.h"
#include "formats/file_list.h"
#include "library/bundled.h"
#include "pack/open.h"
#include "saves/store.h"

/* Adds the source that a player means by `name`: a path, or else a bundled pack. False, with the
 * name as it is, if that is nothing that can be opened again, such as a pipe. */
bool source_from_name(const char *name, Buffer *source);
/* The bundled pack that it means, or NULL. */
const BundledPack *source_bundled(const char *name);
/* Adds a path that was typed or dropped into the game: without quotes around it, and with the home
 * folder for "~". */
void source_add_typed(Span typed, Buffer *path);
/* Adds the path to read. False if a bundled pack has no file. */
bool source_path(const char *source, Buffer *path);
/* Adds its file's name, made printable; of a set, what its files' names start with. */
void source_add_name(const char *source, Buffer *out);
/* Fills `name` with one for a file that goes with the source: its own, with `tail` in the place of
 * its ending. Returns that. */
const char *source_name_with(const char *source, const char *tail, Buffer *name);
/* Adds the set that a file would belong to. False if its name has no number. */
bool source_set_of(const char *path, Buffer *set);

/* Lists the members of the archive `members->parent`. False if it is none, or cannot be read. */
bool source_unpack(FileList *members, Error *error);

/* Changes when the source's content does; 0 if the source is gone. */
uint64_t source_stamp(const char *source);
/* The same for a file that has just been looked at. */
uint64_t source_stamp_from(const char *source, PathInfo info);

/* The levels that were left out. Start from {0}, and free `first`. */
typedef struct SourceFaults {
    size_t levels;
    size_t last;  /* the number of the last of them */
    Buffer first; /* the first fault, as "FILE:LINE:COLUMN: error: ..." */
} SourceFaults;

/* What the player has given to open a source with. Both may be empty. */
typedef struct SourceSecret {
    Span passphrase;
    const char *key_file;
} SourceSecret;

/* As pack_open, but a file with faulty levels gives the rest. */
OpenResult source_open(Pack *pack, const char *source, SourceSecret secret, SourceFaults *faults,
                       Error *error);

/* The same for a member that has been unpacked. */
OpenResult source_open_member(Pack *pack, const ListedFile *member, SourceFaults *faults,
                              Error *error);

/* Whether it is "daily" or "endless". Their levels are in the saves, as far as they were played. */
bool source_is_generated(const char *source);

/* Adds those levels as the text of a level file. Adds nothing for any other source. */
void source_add_generated(Store *store, const char *source, Buffer *text);

/* Opens any source that takes no passphrase; a generated one from that text. */
OpenResult source_open_listed(Pack *pack, const char *source, Span generated, size_t *faulty);

#endif
