#ifndef ANSI_SHAPES_H
#define ANSI_SHAPES_H

#include "ansi/canvas.h"

/* An empty canvas that the shared layout can draw on. */
Canvas shapes_canvas(Abilities abilities);

#endif
