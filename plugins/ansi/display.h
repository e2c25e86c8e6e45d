/* Puts views on the terminal, choosing between pictures and characters. Start from {0}. */
#ifndef ANSI_DISPLAY_H
#define ANSI_DISPLAY_H

#include "ansi/pictures/kitty.h"
#include "ansi/pictures/sixel.h"
#include "ansi/queries.h"
#include "layout/screen_map.h"

typedef enum Protocol { PROTOCOL_NONE, PROTOCOL_KITTY, PROTOCOL_SIXEL } Protocol;

/* Bits for the terminal's modes that are switched during play. */
enum { MODE_MOTION = 1, MODE_PIXEL_MOUSE = 2, MODE_FOCUS = 4 };

typedef struct Display {
    Capabilities capabilities; /* by the environment alone */
    Queries queries;
    Skin skin;
    bool automatic;  /* the terminal's answers choose the protocol */
    Protocol forced; /* otherwise */
    Protocol protocol;
    unsigned modes;

    Canvas canvas;
    Pictures pictures;
    Output output;
    Kitty kitty;
    Sixel sixel;
} Display;

void display_open(Display *display, const SokobanHost *host, int descriptor);
void display_read_settings(Display *display, const SokobanHost *host);
/* `bump` is the direction to nudge the player in, if any. Returns false when memory runs out. */
bool display_show(Display *display, ScreenMap *screen, const SokobanView *view, uint32_t bump);
/* Where a mouse report points, in the screen map's dots. */
Offset display_locate(const Display *display, const ScreenMap *screen, int x, int y);
void display_close(Display *display);

#endif
