/* What the terminal can show, as its environment tells. */
#ifndef ANSI_ABILITIES_H
#define ANSI_ABILITIES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Depth { DEPTH_NONE, DEPTH_16, DEPTH_256, DEPTH_TRUE } Depth;

typedef struct Abilities {
    Depth depth;
    bool drawing; /* blocks and lines; without it they have ASCII stand-ins */
    bool letters; /* text beyond ASCII */
    bool xterm; /* by its name, which many terminals go by that have more colours than it claims */
    bool curt;  /* it is not to be asked questions */
} Abilities;

/* A language that ASCII cannot spell keeps its letters whatever the locale says. */
Abilities abilities_detect(const char *language);

static inline bool abilities_may_ask(Abilities abilities)
{
    return !abilities.curt && abilities.depth != DEPTH_NONE;
}

/* The character, or a stand-in that this terminal can show. Never a control character. */
uint32_t character_shown(uint32_t character, Abilities abilities);
/* False for those whose width terminals disagree on. */
bool character_is_predictable(uint32_t character);

#endif
