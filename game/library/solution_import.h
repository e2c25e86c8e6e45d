/* Bringing a player's work in from a file or a folder. Every move is replayed, and a worse solution
 * never replaces a better. */
#ifndef LIBRARY_SOLUTION_IMPORT_H
#define LIBRARY_SOLUTION_IMPORT_H

#include "library/move_import.h"

/* Takes a backup, a folder of saves, a level file, a submission, or moves in files of their own,
 * and saves the store. It fails if it finds nothing. `report` gets lines that tell what was taken
 * and what was passed over.
 *
 * The solutions in a sealed pack are its author's, and count as helped. A copy of plain levels
 * joins the library, which needs their boards to export the solutions again. */
bool import_all(Importer *importer, Buffer *report, Error *error);

/* Whether the file is a backup or a submission. Those hold no levels, and can only be imported. */
bool import_is_only_use(const char *path);

#endif
