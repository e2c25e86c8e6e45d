/* Entries as text: the form of every file of progress, and of a backup. See docs/saves.md.
 *
 *     sokoban-progress 1 COUNT                  at least so many lines follow
 *     CHECK SIZE TIME KEY=VALUE                 an entry
 *     CHECK SIZE TIME,BASE,KEPT KEY=TAIL        an edit
 *
 * Each line is checked by itself, and SIZE finds its end even if the line end is damaged. An edit
 * continues the one before it, whose time was BASE: the value is now the first KEPT bytes of that
 * one's, and then TAIL. */
#ifndef SAVES_ENTRY_TEXT_H
#define SAVES_ENTRY_TEXT_H

#include "saves/entries.h"

/* Adds the first line, and every entry of the table whose origin is `least` or a later one. */
void entry_text_write(EntryTable *table, EntryOrigin least, Buffer *out);

/* Each adds one line. */
void entry_text_add(const Entry *entry, Buffer *out);
void entry_text_add_edit(const Entry *entry, uint64_t base, size_t kept, Buffer *out);

/* Whether the bytes look like such a text, damaged or not. */
bool entry_text_present(Span bytes);

typedef struct EntryTally {
    size_t read;
    size_t merged; /* of those, the ones that changed the table */
    bool damaged;
    bool newer; /* a later version wrote it */
} EntryTally;

/* Merges every line that is whole, and takes the text over. The text is known to have had `size`
 * bytes, or 0 is given. A broken line past those is only an addition that was interrupted. */
EntryTally entry_text_read(EntryTable *table, Buffer *text, size_t size, EntryOrigin origin);

#endif
