/* Reading a level file of any format, told apart by content. docs/level-files.md has the grammar.
 *
 * The bytes are decoded (encoding.h). The reader of the format (text/ or slc/) then puts each
 * board's rows into a Grid and its words into a LevelBuilder, and grid_finish_level stores the
 * level or reports its faults. So the formats share one idea of a valid level, and one set of
 * messages. */
#ifndef FORMATS_READ_H
#define FORMATS_READ_H

#include "formats/encoding.h"
#include "formats/level_reader.h"

/* Fills an empty collection with at least one level, or leaves it empty and sums the faults up in
 * `error`. `bytes` is used as room to work in. Gzip, archives and folders are for file_set.h. */
bool collection_read(Collection *collection, Buffer *bytes, const ReadOptions *options,
                     Error *error);

/* The two steps of that, for file_set.h and document.h. read_levels leaves `bytes` decoded, and
 * fills a `decoding` of {0}. read_check_counts fails if there are no levels or too many invalid. */
bool read_levels(LevelReader *reader, Buffer *bytes, Decoding *decoding);
bool read_check_counts(const ReadOptions *options, size_t levels, size_t invalid, Error *error);

#endif
