#include "saves/solution_carry.h"

#include "levels/level_boards.h"
#include "saves/records.h"

void carry_note_solved(SavedPack *pack, size_t level)
{
    Span key = PACK_KEY(pack, "solved %s", STAGE(pack, level));
    if (store_get(pack->store, key).size > 0)
        return;
    Buffer place = {0};
    record_add_place(pack->store, pack->table.levels, level, &place);
    store_put(pack->store, key, &place);
}

void carry_note_all_solved(SavedPack *pack)
{
    for (size_t level = 0; level < pack->table.levels->count; level++)
        if (record_is_solved(pack->store, pack->table.levels, level))
            carry_note_solved(pack, level);
}

static bool is_new(const void *match, size_t level)
{
    return !level_set_has(&((const PackMatch *)match)->kept, level);
}

static void carry_stage(SavedPack *pack, LevelBoards *boards, const Entry *solved, Buffer *heirs)
{
    Span stage = entry_word(solved, STAGE_WORD);
    span_split(&stage, ':');
    size_t number = (size_t)span_take_number(&stage, MAX_LEVELS);
    Record old = record_read_place(pack->store, solved->value);
    for (size_t i = 0; i < old.count; i++) {
        Buffer *moves = &old.all[i].moves;
        size_t heir =
            level_boards_find_heir(boards, number, buffer_span(moves), is_new, &pack->match);
        if (heir == NO_LEVEL)
            continue;
        buffer_set_size(
            moves, level_boards_replay(boards, heir, buffer_span(moves), moves->data).score.moves);
        record_add(pack->store, boards->levels, heir, buffer_span(moves), old.all[i].source);
        level_set_add(heirs, heir);
    }
    record_free(&old);
}

Buffer carry_solutions(SavedPack *pack)
{
    Buffer heirs = {0};
    LevelBoards boards = {pack->table.levels, .error = &(Error){0}};
    EntryList solved = saved_pack_find(pack, span_of("solved "));
    for (size_t i = 0; i < solved.count; i++)
        if (stage_level(pack, entry_word(solved.items[i], STAGE_WORD)) == NO_LEVEL)
            carry_stage(pack, &boards, solved.items[i], &heirs);
    entry_list_free(&solved);
    level_boards_free(&boards);
    return heirs;
}
