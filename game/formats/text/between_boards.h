/* The text between two boards: which of it belongs to the one above, and which to the one below
 * ("Text" in docs/level-files.md). */
#ifndef FORMATS_TEXT_BETWEEN_BOARDS_H
#define FORMATS_TEXT_BETWEEN_BOARDS_H

#include "formats/level_reader.h"
#include "formats/text/line.h"

typedef struct TextGap {
    Line first;
    const char *end;
    const LevelBuilder *above; /* NULL for the file's header */
    bool board_below;

    /* The rest is set by gap_divide. */
    const char *lead;  /* from here on it belongs to the board below */
    bool names_above;  /* the first line is the title of the board above */
    bool sok_comments; /* there is a "::" line */
    const char *stage; /* the last "Stage N", or NULL */
    size_t headings;   /* of any kind */
} TextGap;

void gap_divide(const TextFile *file, TextGap *gap);
/* Tells of headings that no board follows. A "Stage N" of the stage format is an invalid level. */
void gap_tell_spare_headings(LevelReader *reader, const TextFile *file, const TextGap *gap);

#endif
