/* Reading mapenc's inputs. */
#ifndef MAPENC_INPUTS_H
#define MAPENC_INPUTS_H

#include "sealing.h"

/* From READ_TO_CHECK on, lost levels are warned of. One part of several may be skipped whole. */
typedef enum Purpose { READ_TO_SHOW, READ_TO_CHECK, READ_AS_PART } Purpose;

/* Opens a level file or a pack, and validates all of it. */
bool read_input(const Invocation *call, const char *path, Purpose purpose, Pack *pack);
/* Reads all operands but the last as one collection, warns of equal levels, and applies --title,
 * --author, --verify and --strip-solutions. `sealing` is NULL unless a pack is to be made. */
bool read_all_inputs(const Invocation *call, const Sealing *sealing, Collection *levels);

#endif
