#include "saves/saved_game.h"

#include "rules/reverse.h"

void saved_game_add(Buffer *value, SavedGame game)
{
    buffer_add_span(value, game.log);
    buffer_printf(value, ":%zu:%d", game.cursor, game.helped);
}

SavedGame saved_game_parse(Span word)
{
    Span log = span_split(&word, ':');
    uint64_t cursor = 0;
    span_to_number(span_split(&word, ':'), log.size, &cursor);
    return (SavedGame){log, (size_t)cursor, span_starts_with(word, "1")};
}

bool saved_game_replay(SavedGame game, const Board *level, bool reverse, History *history)
{
    *history = (History){0};
    bool fits = (reverse ? reverse_start : history_init)(history, level) &&
                history_restore(history, game.log, game.cursor);
    if (!fits)
        history_free(history);
    return fits;
}
