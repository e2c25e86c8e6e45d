/* A game in words, for a player who does not see the board. Each function adds whole lines, and
 * counts rows and columns from 1. What matters most comes first, since a listener may cut it off.
 */
#ifndef PLAY_NARRATION_H
#define PLAY_NARRATION_H

#include "play/play.h"

typedef struct Narration {
    const Play *play;
    Language language;
    Buffer *lines;
} Narration;

/* What has just come of these entries of a history's log, which were made or else undone. */
void narrate_steps(Narration to, Span log, bool undone);
/* Why the player cannot step that way. */
void narrate_obstacle(Narration to, Direction way);

/* Where the player stands. */
void narrate_player(Narration to);
/* The board's size, the player, and the boxes and goals, or only their numbers if they are many. */
void narrate_room(Narration to);

/* What is on a square. Walls are named, and so is what lies beyond them. */
void narrate_square(Narration to, Square square);
/* The same, with the way there from the player, and what is next to it. */
void narrate_surroundings(Narration to, Square square);
/* All that is not wall in a row or a column, counted from 0. */
void narrate_row(Narration to, int row);
void narrate_column(Narration to, int column);

/* "floor", "box" and so on. NO_SQUARE is a wall. */
MessageId narration_name(const Board *board, Square square);

#endif
