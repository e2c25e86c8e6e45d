/* Importing runs of moves: one at a time, and from files that hold nothing else. */
#ifndef LIBRARY_MOVE_IMPORT_H
#define LIBRARY_MOVE_IMPORT_H

#include "library/solved_set.h"
#include "pack/open.h"

/* Ends the label of moves that were made with help. */
#define HELPED_LABEL " (helped)"

/* An export puts this before a snapshot's name that starts with "solution", since moves under such
 * a label must clear the level. */
#define SNAPSHOT_LABEL "Snapshot "

/* Set the first five, and the rest to 0. */
typedef struct Importer {
    Store *store;
    const OpenOptions *options; /* they name what is imported */
    const Pack *pack;           /* for moves that come without a board; may be NULL */
    size_t level;               /* of that pack, from 1; 0 for whichever they clear */

    const char *pack_name; /* if the pack is to join the library */

    size_t solutions, snapshots;
    KeySet solved, improved; /* boards */
    size_t unfit;            /* runs of moves that fit no level */
    size_t passed_over;      /* files, the first of which are named in `notes` */
    Buffer notes;
} Importer;

/* Takes moves in SOK's notation, forwards or in reverse: as a solution if they clear the level, and
 * else as a snapshot if they have a label. Returns false if they are neither. */
bool import_moves(Importer *importer, const Collection *levels, size_t level, Solution moves,
                  bool helped);

/* Whether the bytes hold moves and nothing else. If so, `moves` gets them, line for line, with
 * an empty line for a comment. */
bool moves_file_parse(Span bytes, Buffer *moves);

/* Takes those moves for the importer's pack. */
void moves_file_import(Importer *importer, const char *name, Span moves);

/* Takes the files of moves that lie beside a level file of the same name, such as a.sol beside
 * a.sok. `path` is either of the two, or a folder or an archive of such pairs. If it is the file of
 * moves, `level_file` receives the other's path. */
void moves_files_import_beside(Importer *importer, const char *path, Buffer *level_file);

#endif
