/* SLC, the XML format, as expat parses it. Notes, Par, Solution and Snapshot are our additions. */
#ifndef FORMATS_SLC_READ_SLC_H
#define FORMATS_SLC_READ_SLC_H

#include "formats/encoding.h"
#include "formats/level_reader.h"

bool slc_present(Span text);
/* The encoding that the XML declaration in these bytes names; `name` stays as it is if none does.
 */
void slc_declared_encoding(Span bytes, char name[ENCODING_NAME_SIZE]);
/* `text` is as encoding_decode gives it. */
void read_slc(LevelReader *reader, Span text);

#endif
