/* Several level files as one collection: a folder, an archive, or a list.
 *
 * The files are merged as levels/merge.h says, and those that hold no level are passed over. A
 * fault is told under its own file's name. The limits of a file hold for the total. Otherwise each
 * call is like collection_read. */
#ifndef FORMATS_FILE_SET_H
#define FORMATS_FILE_SET_H

#include "base/path.h"
#include "formats/file_list.h"
#include "formats/read.h"

/* Reads the folder that `options` names. In a folder or an archive, files are taken at any depth
 * and in natural order, except hidden files and backups. */
bool collection_read_folder(Collection *collection, const ReadOptions *options, Error *error);

typedef enum ContentKind { CONTENT_TEXT, CONTENT_ARCHIVE } ContentKind;

/* The first step with any file's bytes: undoes gzip, says what is inside, and converts UTF-16 and
 * UTF-32. `encoding` may be NULL. The error does not name the file. */
bool content_unwrap(Buffer *bytes, const char *encoding, ContentKind *kind, Error *error);
/* Reads the bytes that content_unwrap left. */
bool collection_read_content(Collection *collection, Buffer *bytes, ContentKind kind,
                             const ReadOptions *options, Error *error);

/* Reads these files, each ended by a NUL, in this order. The name in `options` is that of the
 * whole. */
bool collection_read_files(Collection *collection, Span paths, const ReadOptions *options,
                           Error *error);

/* For a caller that reads each file by itself, and goes on after one that fails. */
typedef struct FileVisitor {
    void *context;
    /* Gets the bytes that content_unwrap left. `is_text` is false for a picture or a web page. */
    bool (*take)(void *context, const char *name, Buffer *bytes, bool is_text);
    /* A file, a folder or an archive could not be read, or `take` refused it. The error says why.
     */
    void (*fail)(void *context, const char *name);
    /* All the files of an archive have been visited. */
    void (*leave)(void *context, const char *name);
} FileVisitor;

/* Visits a file, or each file in a folder or an archive. */
void file_set_visit(const char *path, const FileVisitor *visitor, Error *error);

/* file_read, with the size limit of a level file and an Error. */
bool level_file_read(const char *path, Buffer *bytes, Error *error);

#endif
