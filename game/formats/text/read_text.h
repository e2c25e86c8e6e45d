/* The stage format, XSB and SOK. docs/level-files.md states the grammar; this folder follows it:
 *
 *   conventions     decides what holds for the whole file
 *   line, phrase    class each line by itself
 *   find_board      makes boards of rows
 *   between_boards  cuts the text between two boards in two
 *   annotations     reads titles, authors, notes and solutions from each part
 *
 * Invariants: the reader only moves forwards; every line falls to the header or to exactly one
 * level; and every board that is found ends up in the collection, or is told as invalid. */
#ifndef FORMATS_TEXT_READ_TEXT_H
#define FORMATS_TEXT_READ_TEXT_H

#include "formats/level_reader.h"

/* `content` is as encoding_decode gives it. */
void read_text(LevelReader *reader, Span content);

#endif
