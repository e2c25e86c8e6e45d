/* What must be decided once for a whole text file, since no single line shows it. */
#ifndef FORMATS_TEXT_CONVENTIONS_H
#define FORMATS_TEXT_CONVENTIONS_H

#include "formats/level_reader.h"
#include "formats/text/line.h"

/* Looks at the start and the end of the text only, as far as it can. */
TextFile conventions_of(Span text);

/* Once much has been expanded, measures all the file's run lengths, and stops the reader if they
 * pass the limit. So a blow-up is refused before it is made. */
void check_total_expansion(LevelReader *reader, const TextFile *file);

#endif
