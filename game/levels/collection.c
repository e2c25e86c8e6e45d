#include "levels/collection.h"

#include "base/array.h"
#include "levels/clean_text.h"
#include "levels/fields.h"
#include "levels/level_builder.h"
#include "levels/level_codec.h"
#include "levels/validate.h"
#include "text/message.h"

#include <stdlib.h>
#include <string.h>

void collection_free(Collection *collection)
{
    buffer_free(&collection->title);
    buffer_free(&collection->author);
    buffer_free(&collection->notes);
    buffer_free(&collection->unreadable);
    buffer_free(&collection->encoded);
    free(collection->offsets);
    *collection = (Collection){0};
}

bool collection_check_readable(const Collection *collection, Error *error)
{
    return collection->unreadable.size == 0 ||
           error_set(error, MSG_AS_IS, buffer_text(&collection->unreadable));
}

/* Returns false when memory runs out. */
static bool inherit_unreadable(Collection *collection, const Collection *from)
{
    if (collection->unreadable.size == 0 && from->unreadable.size > 0)
        buffer_add_span(&collection->unreadable, buffer_span(&from->unreadable));
    return !collection->unreadable.failed;
}

static Span fields_at(const Collection *collection, size_t index)
{
    Span rest = span_skip(buffer_span(&collection->encoded), collection->offsets[index]);
    Field field = {0};
    field_take(&rest, &field);
    return field.value;
}

Span collection_board_bytes(const Collection *collection, size_t index)
{
    Span rest = fields_at(collection, index);
    for (Field field; field_take(&rest, &field);)
        if (field.tag == TAG_BOARD)
            return field.value;
    return span_of(NULL);
}

Level collection_level(const Collection *collection, size_t index)
{
    return level_decode(fields_at(collection, index));
}

bool collection_board(const Collection *collection, size_t index, Board *board, Error *error)
{
    return board_decode(collection_board_bytes(collection, index), board, error) ||
           error_set(error, MSG_IN_STAGE, NUMBER(index + 1), error->text);
}

bool collection_index(Collection *collection, size_t offset, Error *error)
{
    if (collection->count == MAX_LEVELS)
        return error_set(error, MSG_TOO_MANY_LEVELS);
    uint32_t *offsets = array_reserve(collection->offsets, &collection->capacity,
                                      collection->count + 1, sizeof *offsets);
    if (!offsets)
        return error_set(error, MSG_NO_MEMORY);
    collection->offsets = offsets;
    offsets[collection->count++] = (uint32_t)offset;
    return true;
}

bool collection_append(Collection *collection, const Level *level, const Board *board, Error *error)
{
    size_t offset = collection->encoded.size;
    if (level_encode(&collection->encoded, level, board, error) &&
        collection_index(collection, offset, error))
        return true;
    buffer_set_size(&collection->encoded, offset);
    return false;
}

static bool cut_board(Board *cut, const Board *board, Error *error)
{
    if (board->player < 0 || board->player >= board_size(board))
        return error_set(error, MSG_BOARD_MALFORMED);
    return board_cut(cut, board) ? board_validate(cut, error) : error_set(error, MSG_NO_MEMORY);
}

static bool add_solution(LevelBuilder *builder, Solution solution, const Board *start, Error *error)
{
    if (solution.moves.size > MAX_SOLUTION_MOVES)
        return error_set(error, MSG_TOO_MANY_MOVES);
    Board board;
    char *moves = board_copy(&board, start) ? malloc(solution.moves.size + 1) : NULL;
    Replay replay = moves ? replay_moves(&board, solution.moves, moves) : (Replay){0};
    solution.moves = (Span){moves, replay.score.moves};
    if (replay.cleared)
        builder_add_solution(builder, solution);
    else
        error_set(error, moves ? MSG_BAD_SOLUTION : MSG_NO_MEMORY);
    free(moves);
    board_free(&board);
    return replay.cleared;
}

static bool add_solutions(LevelBuilder *builder, const Level *level, const Board *start,
                          Error *error)
{
    Span extra = level->solution;
    Span rest = level->solutions;
    for (Solution solution; level_next_moves(&rest, &solution);) {
        if (solution.snapshot) {
            /* A pack's snapshot could hold any bytes, and writers copy them into a file. */
            if (is_made_of(solution.moves, "lurdLURD*[]"))
                builder_add_solution(builder, solution);
        } else if (!add_solution(builder, solution, start, error)) {
            return false;
        } else if (span_same(extra, solution.moves)) {
            extra.size = 0;
        }
    }
    return extra.size == 0 || add_solution(builder, (Solution){.moves = extra}, start, error);
}

bool collection_add(Collection *collection, const Level *level, const Board *board, Error *error)
{
    LevelBuilder builder = {0};
    builder_take_text(&builder, level);
    Board cut = {0};
    bool added = cut_board(&cut, board, error) && add_solutions(&builder, level, &cut, error) &&
                 (!builder_failed(&builder) || error_set(error, MSG_NO_MEMORY));
    Level clean = builder_level(&builder);
    added = added && collection_append(collection, &clean, &cut, error);
    board_free(&cut);
    builder_free(&builder);
    return added;
}

/* The levels stay in order in `encoded`, since those bytes become a pack's body as they are. The
 * new level is added at the end, moves along with the later levels, and is then put in the gap. */
bool collection_replace(Collection *collection, size_t index, const Level *level,
                        const Board *board, Error *error)
{
    Buffer *encoded = &collection->encoded;
    if (!collection_add(collection, level, board, error))
        return false;
    size_t start = collection->offsets[index];
    size_t next = collection->offsets[index + 1];
    size_t end = collection->offsets[--collection->count];
    size_t size = encoded->size - end;
    if (!buffer_reserve(encoded, size)) {
        buffer_set_size(encoded, end);
        return error_set(error, MSG_NO_MEMORY);
    }
    size_t new_end = start + size + end - next;
    memmove(encoded->data + start + size, encoded->data + next, encoded->size - next);
    memcpy(encoded->data + start, encoded->data + new_end, size);
    buffer_set_size(encoded, new_end);
    for (size_t i = index + 1; i < collection->count; i++)
        collection->offsets[i] += (uint32_t)(new_end - end);
    return true;
}

bool collection_copy_level(Collection *collection, const Collection *from, size_t index,
                           const Level *level, Error *error)
{
    Board board;
    if (!inherit_unreadable(collection, from))
        return error_set(error, MSG_NO_MEMORY);
    if (!collection_board(from, index, &board, error))
        return false;
    Level own = collection_level(from, index);
    bool added = collection_add(collection, level ? level : &own, &board, error);
    board_free(&board);
    return added || error_set(error, MSG_IN_STAGE, NUMBER(index + 1), error->text);
}

bool collection_describe(Collection *collection, const Collection *from)
{
    if (collection->title.size == 0)
        clean_text_add_line(&collection->title, buffer_span(&from->title));
    if (collection->author.size == 0)
        clean_text_add_line(&collection->author, buffer_span(&from->author));
    clean_text_add_notes(&collection->notes, buffer_span(&from->notes), true);
    return inherit_unreadable(collection, from) && !collection->title.failed &&
           !collection->author.failed && !collection->notes.failed;
}

bool collection_begin_copy(Collection *copy, const Collection *from, Error *error)
{
    *copy = (Collection){.format = from->format};
    return collection_describe(copy, from) || error_set(error, MSG_NO_MEMORY);
}

bool collection_copy_solved(Collection *copy, const Collection *from, const Buffer *moves,
                            Error *error)
{
    bool copied = collection_begin_copy(copy, from, error);
    for (size_t i = 0; copied && i < from->count; i++) {
        Level level = collection_level(from, i);
        if (moves[i].size > 0)
            level.solution = buffer_span(&moves[i]);
        copied = collection_copy_level(copy, from, i, &level, error);
    }
    return copied;
}

void level_moves_free(Buffer *moves, size_t count)
{
    for (size_t i = 0; moves && i < count; i++)
        free(moves[i].data);
    free(moves);
}
