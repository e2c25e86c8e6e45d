/* Taking the solutions out of a collection, wherever they are written. */
#ifndef FORMATS_STRIP_SOLUTIONS_H
#define FORMATS_STRIP_SOLUTIONS_H

#include "levels/collection.h"

/* Drops the levels' solutions and snapshots, and the moves that stand in any title, author or note.
 * Pars stay. A failure leaves the collection as it was. */
bool collection_strip_solutions(Collection *levels, Error *error);

#endif
