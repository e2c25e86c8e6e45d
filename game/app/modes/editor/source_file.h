/* The file that is being edited. */
#ifndef APP_MODES_EDITOR_SOURCE_FILE_H
#define APP_MODES_EDITOR_SOURCE_FILE_H

#include "app/modes/editor/manuscript.h"
#include "base/path.h"

typedef struct SourceFile {
    Buffer path;
    Buffer encoding;      /* as the user named it, or empty */
    uint64_t fingerprint; /* the save_hash of the content that the present work began from */
    bool exists;
    uint64_t stamp; /* of its file, for path_changed */
} SourceFile;

/* `encoding` may be NULL. It is to be freed even if memory runs out. */
bool source_init(SourceFile *source, const char *path, const char *encoding);
void source_free(SourceFile *source);
/* Without its folders. */
const char *source_name(const SourceFile *source);
/* The same from any working folder, and before and after the file is made. */
void source_add_whole_path(const SourceFile *source, Buffer *out);
/* They last as long as the source. */
ReadOptions source_read_options(const SourceFile *source);

/* Replaces the manuscript, which may be {0}, or else leaves it as it was. A file that does not
 * exist is a new one; a pack or a key is refused. */
bool source_read(SourceFile *source, Manuscript *manuscript, Error *error);

/* Whether the file holds something else than what was last read or written. */
bool source_has_changed(const SourceFile *source);
/* If it has changed, what it held is kept as a backup, and `notice` says so; else that is "". */
bool source_write(SourceFile *source, const Manuscript *manuscript, Error *notice, Error *error);
/* In the format that the path's ending names, or else the file's own. Never replaces a file. */
bool source_write_copy(const SourceFile *source, const Manuscript *manuscript, const char *path,
                       Error *error);

#endif
