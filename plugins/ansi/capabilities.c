#include "ansi/capabilities.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* Drawing characters, and under each its stand-in. */
static const uint_least32_t DRAWN[] =
    U"─│╭╮╰╯┌┐└┘━┃┏┓┗┛═║╔╗╚╝╲╱█▒▀▄▟▙▜▛•◦·×✓◄▲►▼←↑→↓…–—‘’“”┬┴°º«»▘▝▖▗";
static const char STAND_INS[] =
    "-|..''++++-|++++=H####\\/##\"_/\\\\/@&.x*<^>v<^>v~--''\"\"--@&(>    ";
_Static_assert(sizeof DRAWN / sizeof *DRAWN == sizeof STAND_INS, "one stand-in for each");

/* ASCII, lines and blocks, and Hangul syllables. */
bool character_is_predictable(uint32_t character)
{
    return character < 0x7F || (character >= 0x2500 && character <= 0x259F) ||
           (character >= 0xAC00 && character <= 0xD7A3);
}

uint32_t character_shown(uint32_t character, Capabilities capabilities)
{
    if (character < ' ' || (character >= 0x7F && character < 0xA0))
        return '?';
    if (character < 0x7F || capabilities.box_drawing)
        return character;
    for (size_t i = 0; DRAWN[i]; i++)
        if (DRAWN[i] == character)
            return (uint32_t)STAND_INS[i];
    return capabilities.letters ? character : '?';
}

/* The first whose text occurs in $TERM applies. */
static const struct {
    const char *part;
    ColourDepth depth;
} TERMINALS[] = {
    {"-direct", DEPTH_TRUE}, {"kitty", DEPTH_TRUE},   {"alacritty", DEPTH_TRUE},
    {"foot", DEPTH_TRUE},    {"ghostty", DEPTH_TRUE}, {"wezterm", DEPTH_TRUE},
    {"256", DEPTH_256},      {"dumb", DEPTH_NONE},    {"vt1", DEPTH_NONE},
    {"vt2", DEPTH_NONE},     {"-mono", DEPTH_NONE},
};

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool term_starts(const char *name)
{
    return strncmp(variable("TERM"), name, strlen(name)) == 0;
}

/* tmux may also set TERM to screen. */
static bool in_gnu_screen(void)
{
    return term_starts("screen") && (*variable("STY") || !*variable("TMUX"));
}

static ColourDepth detect_depth(void)
{
    if (*variable("NO_COLOR"))
        return DEPTH_NONE;
    /* screen inherits the outer terminal's COLORTERM, but garbles true colour. */
    if (in_gnu_screen())
        return strstr(variable("TERM"), "256") ? DEPTH_256 : DEPTH_16;
    const char *claim = variable("COLORTERM");
    if (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0)
        return DEPTH_TRUE;
    for (size_t i = 0; i < sizeof TERMINALS / sizeof *TERMINALS; i++)
        if (strstr(variable("TERM"), TERMINALS[i].part))
            return TERMINALS[i].depth;
    return term_starts("xterm") && *variable("XTERM_VERSION") ? DEPTH_256 : DEPTH_16;
}

/* Only the locale's name is read, since a terminal may use UTF-8 where it is not installed. */
static bool detect_utf8(void)
{
    const char *locale = variable("LC_ALL");
    if (!*locale)
        locale = variable("LC_CTYPE");
    if (!*locale)
        locale = variable("LANG");
    return strcasestr(locale, "utf-8") || strcasestr(locale, "utf8");
}

Capabilities capabilities_detect(const char *language)
{
    bool utf8 = detect_utf8();
    ColourDepth depth = detect_depth();
    /* Multiplexers mistake kitty's query for a title, and answer for themselves, not for the outer
     * terminal; many are set to give an xterm's TERM. The Linux console has no pictures. */
    bool no_queries = *variable("TMUX") || *variable("STY") || term_starts("screen") ||
                      term_starts("tmux") || term_starts("linux");
    return (Capabilities){depth, utf8, utf8 || strcmp(language, "en") != 0, term_starts("xterm"),
                          no_queries || depth == DEPTH_NONE};
}
