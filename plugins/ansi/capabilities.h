/* What the terminal can show, judged from the environment. No locale need be installed. */
#ifndef ANSI_CAPABILITIES_H
#define ANSI_CAPABILITIES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum ColourDepth { DEPTH_NONE, DEPTH_16, DEPTH_256, DEPTH_TRUE } ColourDepth;

typedef struct Capabilities {
    ColourDepth depth;
    bool box_drawing; /* blocks and lines; without it they are replaced by ASCII */
    bool letters;     /* text beyond ASCII */
    bool xterm;       /* TERM says so, as it does on many terminals with more than 16 colours */
    bool no_queries;  /* it would answer wrongly or print them, or has no colour for pictures */
} Capabilities;

/* A language that is not written in ASCII gets UTF-8 text whatever the locale says. */
Capabilities capabilities_detect(const char *language);

/* The character, or a stand-in that this terminal can show. Never a control character. */
uint32_t character_shown(uint32_t character, Capabilities capabilities);
/* False for those whose width terminals disagree on. */
bool character_is_predictable(uint32_t character);

#endif
