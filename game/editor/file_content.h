/* Turns an EditBuffer into the bytes of its file. */
#ifndef EDITOR_FILE_CONTENT_H
#define EDITOR_FILE_CONTENT_H

#include "editor/edit_buffer.h"

/* Solutions that do not work are set aside (formats/set_aside.c), and new levels that are still
 * quite blank are left out. */
bool file_content_add(const EditBuffer *edits, Buffer *out, Error *error);

/* The number of a level's solutions that do not work. If the level has one that works, those that
 * the file had set aside already are not counted. */
size_t file_content_broken_solutions(const EditBuffer *edits, size_t index);

/* Replaces a file's bytes by its levels, unfinished ones too, in UTF-8 and in the format that the
 * ending of `path` names. */
bool file_content_convert(Buffer *bytes, const ReadOptions *options, const char *path,
                          Error *error);

#endif
