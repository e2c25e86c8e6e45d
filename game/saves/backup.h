/* The player's progress as a whole: opening it, writing it as one file, and merging another. */
#ifndef SAVES_BACKUP_H
#define SAVES_BACKUP_H

#include "saves/store.h"

/* Reads all progress, and any saves of earlier releases that are new to it. */
Store progress_open(const Storage *storage, Language language);

/* Replaces the file by the rule of pack/destination.h, and adds lines that tell what was done. */
bool backup_write(Store *store, const char *path, bool force, Buffer *report, Error *error);

/* Merges a backup, whose text it takes over, and adds lines that tell what came of it. Nothing is
 * saved yet. */
void backup_merge_text(Store *store, const char *name, Buffer *text, Buffer *report);

/* The same for a folder of saves of any version, or one that has it as "sokoban". False if it is
 * no such folder. */
bool backup_merge_folder(Store *store, const char *path, Buffer *report);

#endif
