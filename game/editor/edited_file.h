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

/* `encoding` may be NULL. Free it even after a failure. */
bool edited_file_init(EditedFile *file, const char *path, const char *encoding);
void edited_file_free(EditedFile *file);
/* The file's name without its folders. */
const char *edited_file_name(const EditedFile *file);
/* This path does not depend on the working folder, or on whether the file exists yet. */
void edited_file_add_whole_path(const EditedFile *file, Buffer *out);
/* The options point into `file`. */
ReadOptions edited_file_read_options(const EditedFile *file);

/* Reads the file into `edits`, which may be {0} and is unchanged on failure. A file that does not
 * exist is a new one; a pack or a key is refused. */
bool edited_file_read(EditedFile *file, EditBuffer *edits, Error *error);

/* Whether the file holds something other than what was last read or written. */
bool edited_file_has_changed(const EditedFile *file);
/* If that is asked for, or the file was changed from outside, it is kept as a backup and `notice`
 * says so. */
bool edited_file_write(EditedFile *file, const EditBuffer *edits, bool keep_backup, Error *notice,
                       Error *error);
/* In the format that the path's ending names, or else the file's own. Never replaces a file. */
bool edited_file_write_copy(const EditedFile *file, const EditBuffer *edits, const char *path,
                            Error *error);

#endif
