/* Reading the saves of releases 1.0 and 1.1. No other code knows their form. */
#ifndef SAVES_MIGRATION_MIGRATION_H
#define SAVES_MIGRATION_MIGRATION_H

#include "saves/store.h"

/* Merges the old saves in a folder, and leaves them as they are. The entries depend on the files
 * alone, so to migrate again, or on another computer, adds nothing and brings nothing back. Damage
 * is told in the store's notices. */
void migrate_saves(Store *store, const char *folder);

/* Changes when the folder's old saves do; 0 if it has none. */
uint64_t migration_stamp(const char *folder);

#endif
