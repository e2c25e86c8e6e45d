/* Plays three small levels as a screen front end would, and asserts that every view is sound. */
#ifndef SUPPORT_SCREEN_PLAYER_H
#define SUPPORT_SCREEN_PLAYER_H

#include "base/random.h"
#include "pack/open.h"

enum { MOST_CELLS = 64, TEXT_SIZE = 256, ROWS_SIZE = 4096 };

/* A front end that types `keys`, or else acts at random, and keeps a little of the last view. */
typedef struct Player {
    const char *keys;
    Random random;
    int actions_left;
    int threads; /* for the game's jobs */
    bool rested; /* a view has had its chance since the last event */
    uint32_t cells[MOST_CELLS];
    uint32_t turns, flags, cues, last_step;
    int32_t cursor;
    char prompt[TEXT_SIZE], mode[TEXT_SIZE], text[TEXT_SIZE];
    int32_t stage, selected;
    char panel[TEXT_SIZE], message[TEXT_SIZE];
    char rows[ROWS_SIZE]; /* the labels of the panel, each with a | after it */
} Player;

Pack three_levels(void);
/* Takes the pack over. False if the game failed, which only a lack of memory may cause. */
bool player_run(Pack pack, Player *player, bool dialogue);

/* In `keys`, "<RC" presses the button on a square and ">RC" lets it go; "^" is the right button,
 * "%" the wheel and "&" the wheel over a panel; "~" waits for the game. Double quotes hold a line,
 * single ones an action, and backquotes the label of a row to click. The game is played with
 * threads and without, and must end alike. */
Player after(const char *keys);

#endif
