/* The file that is being edited. */
#ifndef EDITOR_EDITED_FILE_H
#define EDITOR_EDITED_FILE_H

#include "base/path.h"
#include "editor/edit_buffer.h"

typedef struct EditedFile {
    Buffer path;
    Buffer encoding;      /* as the user named it, or empty */
    uint64_t fingerprint; /* the save_hash of the content that the present work began from */
    bool exists;
    uint64_t stamp; /* of its file, for path_changed */
} EditedFile;

/* `encoding` may be NULL. It is to be freed even if memory runs out. */
bool source_init(EditedFile *file, const char *path, const char *encoding);
void source_free(EditedFile *file);
/* Without its folders. */
const char *source_name(const EditedFile *file);
/* The same from any working folder, and before and after the file is made. */
void source_add_whole_path(const EditedFile *file, Buffer *out);
/* They last as long as the source. */
ReadOptions source_read_options(const EditedFile *file);

/* Replaces the edits, which may be {0}, or else leaves it as it was. A file that does not
 * exist is a new one; a pack or a key is refused. */
bool source_read(EditedFile *file, EditBuffer *edits, Error *error);

/* Whether the file holds something else than what was last read or written. */
bool source_has_changed(const EditedFile *file);
/* If it has changed, what it held is kept as a backup, and `notice` says so; else that is "". */
bool source_write(EditedFile *file, const EditBuffer *edits, Error *notice, Error *error);
/* In the format that the path's ending names, or else the file's own. Never replaces a file. */
bool source_write_copy(const EditedFile *file, const EditBuffer *edits, const char *path,
                       Error *error);

#endif
