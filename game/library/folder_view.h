/* One folder as a player looks through it: its folders and then its files, in natural order. */
#ifndef LIBRARY_FOLDER_VIEW_H
#define LIBRARY_FOLDER_VIEW_H

#include "base/path.h"

typedef struct FolderEntry {
    Buffer path;
    PathInfo info; /* of a folder or a regular file */
} FolderEntry;

/* Start from {0}. */
typedef struct FolderView {
    Buffer path; /* absolute, if the folder exists */
    int fault;   /* why it could not be listed: an errno value, or 0 */
    FolderEntry *entries;
    size_t count;
} FolderView;

typedef bool FileFilter(const char *name);

/* Lists a folder in the place of the last. Hidden files and backups are left out, and so are files
 * that `shows` turns down, unless it is NULL. */
void folder_view_open(FolderView *view, const char *folder, FileFilter *shows);
void folder_view_free(FolderView *view);

/* What all the names that begin with `start` have in common after it, in whole characters. If only
 * a folder's does, that ends in a slash. It is added to `more`. */
void folder_view_complete(const FolderView *view, Span start, Buffer *more);

#endif
