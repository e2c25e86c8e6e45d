/* Reading a large text on several threads, with the result of reading it on one.
 *
 * Each scout starts somewhere in the text and reads until it has anything to tell. When the main
 * reader opens the level that a scout started from, it takes the scout's levels and jumps. So every
 * message still comes from the main reader, in order, and a scout that started wrong is ignored. */
#ifndef FORMATS_RELAY_H
#define FORMATS_RELAY_H

#include "formats/text_reader.h"

/* Steps to the end of the text. */
void relay_read(TextReader *text);

#endif
