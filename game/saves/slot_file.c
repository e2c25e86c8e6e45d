#include "saves/slot_file.h"

#include "saves/progress_text.h"
#include "text/message.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

void slot_free(Slot *slot)
{
    for (size_t i = 0; i < MOST_SLOT_GAMES; i++)
        saved_game_free(&slot->games[i].game);
    buffer_free(&slot->cleared);
    save_free(&slot->file);
}

static bool take_time(SlotGame *game, Span *values)
{
    uint64_t seconds = 0;
    bool valid = span_to_number(span_next_word(values), INT64_MAX, &seconds);
    game->time = (int64_t)seconds;
    return valid;
}

/* A game that has a level already must be given the same one. */
static bool take_level(SlotGame *game, Span *values)
{
    uint64_t number = 0;
    bool valid = span_to_number(span_next_word(values), MAX_LEVELS, &number) && number > 0;
    Span board = span_next_word(values);
    if (!valid || board.size != IDENTITY_TEXT_SIZE - 1 || memchr(board.data, 0, board.size))
        return false;
    if (game->board[0])
        return game->level == number - 1 && span_equals(board, game->board);
    game->level = (size_t)number - 1;
    memcpy(game->board, board.data, board.size);
    return true;
}

static bool read_field(Slot *slot, Span values, size_t level_count, const PackMatch *match)
{
    SlotGame *own = &slot->games[0];
    Span key = span_next_word(&values);
    if (span_equals(key, "time"))
        return take_time(own, &values);
    if (span_equals(key, "stage"))
        return take_level(own, &values);
    if (span_equals(key, "position"))
        return take_level(own, &values) && saved_game_read(&own->game, 0, values);
    if (span_equals(key, "cleared"))
        return cleared_read(&slot->cleared, values, level_count, match);
    if (!span_equals(key, "earlier") || slot->count == MOST_SLOT_GAMES)
        return true;
    SlotGame *earlier = &slot->games[slot->count++];
    return take_time(earlier, &values) && take_level(earlier, &values) &&
           saved_game_read(&earlier->game, 0, values);
}

static bool has_board(const Collection *levels, size_t level, const char *board)
{
    char name[IDENTITY_TEXT_SIZE];
    return level < levels->count && strcmp(level_identity_text(levels, level, name), board) == 0;
}

/* Finds the first game's board, and returns false if the game does not fit it. */
static bool place_own(Slot *slot, const Collection *levels, const PackMatch *match)
{
    SlotGame *own = &slot->games[0];
    size_t level =
        match && own->level < match->count ? pack_match_same(match, own->level) : own->level;
    for (size_t next = 0; !has_board(levels, level, own->board) && next < levels->count; next++)
        level = next;
    slot->orphaned = !has_board(levels, level, own->board);
    own->level = slot->orphaned ? own->level : level;
    return slot->orphaned || saved_game_fits(&own->game, levels, level);
}

static bool read_slot(Slot *slot, const PackFolder *folder, int number, const PackMatch *match,
                      Error *error)
{
    char name[sizeof "slot-" + NUMBER_TEXT_SIZE];
    snprintf(name, sizeof name, "slot-%d", number);
    *slot = (Slot){.file = pack_folder_file(folder, name)};
    if (!save_read(&slot->file, error) || slot->file.state == SAVE_MISSING)
        return slot->file.state == SAVE_MISSING;
    slot->count = 1;
    bool valid = true;
    for (Span rest = slot->file.fields; valid && rest.size > 0;)
        valid = read_field(slot, span_split(&rest, '\n'), folder->levels->count, match);
    if (valid && slot->games[0].board[0] && place_own(slot, folder->levels, match))
        return true;
    slot->count = 0;
    return save_reject(&slot->file, error);
}

bool slot_read(Slot *slot, const PackFolder *folder, int number, Error *error)
{
    return read_slot(slot, folder, number, NULL, error);
}

static bool write_slot(Slot *slot, const Buffer *cleared, Error *error)
{
    Buffer fields = {0};
    for (size_t i = 0; i < slot->count; i++) {
        const SlotGame *game = &slot->games[i];
        if (i == 0) {
            buffer_printf(&fields, "time %" PRId64 "\nstage %zu %s\n", game->time, game->level + 1,
                          game->board);
            cleared_write(cleared, &fields);
            buffer_add_text(&fields, "position");
        } else {
            buffer_printf(&fields, "earlier %" PRId64, game->time);
        }
        buffer_printf(&fields, " %zu %s ", game->level + 1, game->board);
        saved_game_write(&game->game, 0, &fields);
    }
    bool written = save_write(&slot->file, &fields, SURVIVES_POWER_CUT, error);
    buffer_free(&fields);
    return written;
}

/* Puts a copy first, in place of an equal game, or else of the oldest if there is no room.
 * Returns whether that pushed another game out of the first place. */
static bool push(Slot *slot, const SlotGame *game)
{
    size_t place = 0;
    while (place < slot->count && !(strcmp(slot->games[place].board, game->board) == 0 &&
                                    saved_game_equal(&slot->games[place].game, &game->game)))
        place++;
    place -= place == MOST_SLOT_GAMES;
    slot->count += place == slot->count;
    SavedGame room = slot->games[place].game;
    memmove(slot->games + 1, slot->games, place * sizeof *slot->games);
    saved_game_follow(&room, &game->game, 0);
    slot->games[0] = *game;
    slot->games[0].game = room;
    return place > 0;
}

bool slot_save(const PackFolder *folder, int number, const PackProgress *progress, bool *replaced,
               Error *error)
{
    int lock = save_lock(folder->home, error);
    if (lock < 0)
        return false;
    Slot slot;
    slot_read(&slot, folder, number, &(Error){0});
    SlotGame game = {.time = time(NULL),
                     .level = progress->current,
                     .game = *pack_progress_game(progress, progress->current)};
    level_identity_text(folder->levels, game.level, game.board);
    *replaced = push(&slot, &game);
    bool saved = write_slot(&slot, &progress->cleared, error);
    /* Without the note the slot is saved all the same; it only cannot be followed. */
    if (saved)
        revision_note(folder, WITH_SLOTS, NULL, &(Error){0});
    slot_free(&slot);
    save_unlock(lock);
    return saved;
}

bool slot_go_back(const PackFolder *folder, int number, Error *error)
{
    int lock = save_lock(folder->home, error);
    if (lock < 0)
        return false;
    Slot slot;
    bool done = slot_read(&slot, folder, number, error) &&
                (slot.count > 1 || error_set(error, MSG_SLOT_NO_EARLIER));
    if (done) {
        SlotGame own = slot.games[0];
        memmove(slot.games, slot.games + 1, (slot.count - 1) * sizeof *slot.games);
        slot.games[slot.count - 1] = own;
        done = (place_own(&slot, folder->levels, NULL) || save_reject(&slot.file, error)) &&
               write_slot(&slot, &slot.cleared, error);
    }
    slot_free(&slot);
    save_unlock(lock);
    return done;
}

static bool follow_slot(const PackFolder *folder, const EarlierPack *earlier, int number,
                        Error *error)
{
    Slot own;
    Slot other;
    slot_read(&own, folder, number, &(Error){0});
    read_slot(&other, &earlier->folder, number, &earlier->match, &(Error){0});
    for (size_t i = other.count; i-- > 0;)
        push(&own, &other.games[i]);
    bool followed = other.count == 0 || write_slot(&own, &other.cleared, error);
    slot_free(&own);
    slot_free(&other);
    return followed;
}

bool slots_follow(const PackFolder *folder, Error *error)
{
    EarlierPack earlier;
    if (!revision_find(folder, WITH_SLOTS, &earlier))
        return true;
    int lock = save_lock(folder->home, error);
    bool followed = lock >= 0;
    for (int number = 1; followed && number <= SLOT_COUNT; number++)
        followed = follow_slot(folder, &earlier, number, error);
    followed = followed && revision_note(folder, WITH_SLOTS, &earlier, error);
    save_unlock(lock);
    pack_match_free(&earlier.match);
    return followed;
}
