/* Who made an export, of which pack, and when. All of it is the player's own word. A submission
 * has it in lines of its own, and a level file in its notes. See docs/pack-format.md. */
#ifndef PACK_EXPORT_STAMP_H
#define PACK_EXPORT_STAMP_H

#include "base/buffer.h"
#include "base/error.h"

enum { PLAYER_NAME_MAX_SIZE = 200 };

/* What is not known is empty or 0. The text may come from a file. */
typedef struct ExportStamp {
    Span player;
    Span pack; /* the name that its editions share */
    uint32_t edition;
    int64_t time; /* seconds since 1970 */
} ExportStamp;

typedef enum StampForm { STAMP_IN_SUBMISSION, STAMP_IN_NOTES } StampForm;

/* Fails unless the name is one short line of printable UTF-8, with something in it. */
bool player_name_check(Span name, Error *error);

/* Adds a line for each thing that is known. */
void stamp_add(Buffer *out, const ExportStamp *stamp, StampForm form);
/* Returns whether the line is part of a stamp. A value that makes no sense is left unknown. */
bool stamp_take_line(ExportStamp *stamp, Span line, StampForm form);

/* The text points into the notes. */
ExportStamp stamp_of_notes(Span notes);
/* Replaces any stamp that the notes have. */
void stamp_notes(Buffer *notes, const ExportStamp *stamp);

#endif
