/* Designing one level: a climb that alters a room for as long as its best start gets better. */
#ifndef GENERATOR_DESIGNER_H
#define GENERATOR_DESIGNER_H

#include "generator/design.h"

typedef struct Brief {
    uint64_t seed;
    int width;
    int height;
    int boxes;
    uint64_t work; /* to spend, counted as Positions.work is */
    int rooms;     /* the most to try */
} Brief;

typedef enum DesignerResult { DESIGNER_DONE, DESIGNER_STUMPED, DESIGNER_NO_MEMORY } DesignerResult;

/* The result depends on the brief alone. Replaces `design`, whose moves the caller frees in any
 * case, and adds the work that was done to `spent`. */
DesignerResult designer_run(const Brief *brief, Design *design, uint64_t *spent);

#endif
