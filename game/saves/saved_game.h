/* An unfinished game on one level, as one word of an entry's value: LOG:CURSOR:HELPED. */
#ifndef SAVES_SAVED_GAME_H
#define SAVES_SAVED_GAME_H

#include "rules/history.h"

/* It borrows its log, which is a History's. No move is checked until it is replayed. */
typedef struct SavedGame {
    Span log;
    size_t cursor;
    bool helped;
} SavedGame;

static inline SavedGame saved_game_of(const History *history, bool helped)
{
    return (SavedGame){buffer_span(&history->log), history->cursor, helped};
}

/* Help aside. */
static inline bool saved_game_equal(SavedGame a, SavedGame b)
{
    return a.cursor == b.cursor && span_same(a.log, b.log);
}

void saved_game_add(Buffer *value, SavedGame game);
SavedGame saved_game_parse(Span word);

/* Starts a history of the level at the game. False, with nothing to free, if the rules do
 * not allow it or memory runs out. */
bool saved_game_replay(SavedGame game, const Board *level, bool reverse, History *history);

#endif
