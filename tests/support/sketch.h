/* Boards for tests, with no need of a level reader. */
#ifndef SUPPORT_SKETCH_H
#define SUPPORT_SKETCH_H

#include "base/random.h"
#include "rules/board.h"

/* From rows of XSB symbols with '|' between them. Nothing is validated. */
Board sketch(const char *rows);
/* Scattered walls with no border, and as many goals as boxes. It may well be unsolvable. */
Board sketch_random(Random *random, int width, int height, int boxes);

#endif
