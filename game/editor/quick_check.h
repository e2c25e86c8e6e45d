/* What can be told of a drawing at once, with no search. */
#ifndef EDITOR_QUICK_CHECK_H
#define EDITOR_QUICK_CHECK_H

#include "editor/drawing.h"
#include "levels/validate.h"

typedef struct QuickCheck {
    Board board; /* the drawing, with the same squares */
    int players;
    Check check; /* its `strays` are 0 unless there is one player; `open` walls are allowed */
    bool valid;
    uint32_t *marks; /* by square: SOKOBAN_OUTSIDE, _FAULT, _DEAD and _DEADLOCKED */
} QuickCheck;

/* False when memory runs out. Free it even then. */
bool quick_check_init(QuickCheck *found, const Drawing *drawing);
void quick_check_free(QuickCheck *found);

/* Adds all that makes the level invalid, as one line. */
void quick_check_add_faults(const QuickCheck *found, Language language, Buffer *out);

#endif
