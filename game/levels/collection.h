/* A list of levels. Start from {0}.
 *
 * Levels are kept encoded, as in a pack's body, and parsed on demand, so a million cost no more to
 * open than their bytes. What comes from a pack is untrusted: show its text only through
 * utf8_add_printable or as a message's argument, and replay its solutions before believing them.
 * Threads may read one collection at once. */
#ifndef LEVELS_COLLECTION_H
#define LEVELS_COLLECTION_H

#include "base/error.h"
#include "levels/level.h"

typedef struct Collection {
    Buffer title;
    Buffer author;
    Buffer notes;
    Format format;         /* the one it came in */
    const char *seed_line; /* mapgen's, to be written after the notes; see clean_text.h */
    size_t count;
    /* If its file had text that could not be decoded, the error that names the place. It is copied
     * along with any level or with the title and notes. */
    Buffer unreadable;

    Buffer encoded;
    uint32_t *offsets; /* of each level in `encoded` */
    size_t capacity;
} Collection;

void collection_free(Collection *collection);

/* Fails if some of its text could not be decoded. Whatever stores that text asks this first. */
bool collection_check_readable(const Collection *collection, Error *error);

/* `index` counts from 0. Never allocates; the spans last until the collection changes. */
Level collection_level(const Collection *collection, size_t index);

/* Gives a valid level's start, for the caller to free. Fails, leaving nothing to free, if the
 * level is not valid or memory runs out. */
bool collection_board(const Collection *collection, size_t index, Board *board, Error *error);

/* Adds a copy of a level, which may be one of this collection's. The board is cut to its
 * outermost squares that are not floor, and validated. `solution` joins `solutions` unless it is
 * one of them; each is replayed and must clear the board, and the best then sets the par. */
bool collection_add(Collection *collection, const Level *level, const Board *board, Error *error);

/* The same in place of level `index`. A failure changes no level. */
bool collection_replace(Collection *collection, size_t index, const Level *level,
                        const Board *board, Error *error);

/* Adds a level of another collection, as collection_add does. Unless `level` is NULL, it replaces
 * everything but the board. The error names the stage. */
bool collection_copy_level(Collection *collection, const Collection *from, size_t index,
                           const Level *level, Error *error);
/* Takes the title and author of `from` where it has none, and adds its notes. Returns false when
 * memory runs out. */
bool collection_describe(Collection *collection, const Collection *from);
/* Starts a collection that has the text and format of `from`, and no levels. Free it even after a
 * failure. */
bool collection_begin_copy(Collection *copy, const Collection *from, Error *error);
/* The same with all the levels. `moves` has a buffer for each level, and one that is not empty is
 * added to that level's solutions. */
bool collection_copy_solved(Collection *copy, const Collection *from, const Buffer *moves,
                            Error *error);
/* Frees such an array of buffers, which may be NULL. */
void level_moves_free(Buffer *moves, size_t count);

/* For readers of files and packs. */

/* Adds a level as it is: its text is clean (clean_text.h), its board cut and valid, and its
 * solutions proved. Fails only for want of memory, or at the limits of a collection. */
bool collection_append(Collection *collection, const Level *level, const Board *board,
                       Error *error);
/* Adds to the list a level whose bytes are in `encoded` already. */
bool collection_index(Collection *collection, size_t offset, Error *error);
/* The bytes of a level's board; empty if the level has none. */
Span collection_board_bytes(const Collection *collection, size_t index);

#endif
