/* What the board is drawn with: a built-in palette, or a sheet of tiles. Start from {0}. */
#ifndef ART_SKIN_H
#define ART_SKIN_H

#include "art/skin_layout.h"

typedef struct Skin {
    char *name;
    Palette palette; /* with a sheet, one that suits its background */
    Image sheet;     /* has no pixels in a built-in skin */
} Skin;

/* Applies the `skin` setting, and returns whether it changed. The game has already checked the
 * file, so one that has been damaged since then just gives the default skin. */
bool skin_choose(Skin *skin, const char *name);
void skin_free(Skin *skin);

/* These need a sheet, and cover the whole image. */
void skin_draw_tile(const Skin *skin, Image *image, int tile);
void skin_draw_player(const Skin *skin, Image *image, uint32_t facing, bool on_goal);
/* `neighbours` is as Tile.walls. */
void skin_draw_wall(const Skin *skin, Image *image, unsigned neighbours);

#endif
