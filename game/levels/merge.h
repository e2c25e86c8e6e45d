/* Joining collections so that credit stays with its levels. */
#ifndef LEVELS_MERGE_H
#define LEVELS_MERGE_H

#include "levels/collection.h"

/* Who made a level: its author, or else the name in a "Copyright:" line of its notes, or else the
 * collection's author or "Copyright:". Empty if nobody is named. */
Span level_credit(const Collection *collection, size_t index);

/* Adds the levels of `more`. The first collection merged into an empty one gives the title, author
 * and format; a later title joins the notes. A level by someone else gets that person as its own
 * author. If a level names nobody, the collection's author moves into the levels that were
 * theirs. */
bool collection_merge(Collection *collection, const Collection *more, Error *error);

#endif
