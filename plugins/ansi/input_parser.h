/* Turns a terminal's bytes into keys, clicks and pastes, however they are split across reads.
 * Start from {0}. */
#ifndef ANSI_INPUT_PARSER_H
#define ANSI_INPUT_PARSER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum InputKind {
    INPUT_NONE,
    INPUT_KEY,     /* value: as SokobanEvent.key; with modifiers */
    INPUT_POINTER, /* value: a SOKOBAN_POINTER_*; with x, y, button and modifiers */
    INPUT_SCROLL,  /* value: the direction of the wheel */
    INPUT_PASTE,   /* text, which lasts until the parser is next used */
    INPUT_FOCUS,   /* value: whether the terminal has it now */
    INPUT_ANSWER   /* value: an Answer */
} InputKind;

typedef enum Answer {
    ANSWER_KITTY,         /* it has kitty's graphics */
    ANSWER_CELL_SIZE,     /* of a character: x by y pixels */
    ANSWER_WHOLE_SIZE,    /* of the screen: x by y pixels */
    ANSWER_SIXEL_COLOURS, /* x */
    ANSWER_PIXEL_MOUSE,   /* it can report the mouse in pixels */
    ANSWER_ATTRIBUTES     /* x is its class, and y whether it has sixel */
} Answer;

typedef struct Input {
    InputKind kind;
    uint32_t value;
    int x, y; /* from 0 */
    uint32_t button, modifiers;
    const char *text;
} Input;

typedef enum ParserState {
    PARSER_READY,
    PARSER_CHARACTER,    /* in a UTF-8 sequence */
    PARSER_ESCAPE,       /* after ESC */
    PARSER_AFTER_ESCAPE, /* ESC was reported as a key, but the rest may still arrive */
    PARSER_SEQUENCE,     /* after ESC [ or ESC O */
    PARSER_OLD_MOUSE,    /* after ESC [ M, which three raw bytes follow */
    PARSER_COMMAND,      /* after ESC _, which starts an answer from kitty */
    PARSER_PASTE
} ParserState;

/* Above the longest solution that the game takes. */
enum { PARSER_MAX_PASTE = 16 << 20 };

typedef struct Parser {
    ParserState state;
    char held[96]; /* the unfinished sequence, NUL-terminated */
    size_t held_size;
    char *paste;
    size_t paste_size, paste_capacity;
    bool paste_lost; /* too long, or no memory: it is given as "", never in part */
} Parser;

/* Returns false if the byte only ended what came before it, and must be fed again. */
bool parser_feed(Parser *parser, uint8_t byte, Input *input);
/* The milliseconds of silence after which to call parser_give_up, or -1 for never. */
int32_t parser_timeout(const Parser *parser);
/* Ends an unfinished sequence: a lone ESC is the Escape key. */
Input parser_give_up(Parser *parser);
void parser_free(Parser *parser);

#endif
