#include "solver/optimize/local/push_list.h"

#include "solver/core/walk_distances.h"

bool push_list_add(PushList *list, const ListedPush *items, size_t count)
{
    if (count == 0)
        return true;
    if (!ARENA_RESERVE(list->arena, list->items, list->capacity, list->count + count))
        return false;
    memcpy(list->items + list->count, items, count * sizeof *items);
    list->count += count;
    return true;
}

bool push_list_copy(PushList *copy, const PushList *list)
{
    size_t count = copy->count;
    copy->count = 0;
    bool copied = push_list_add(copy, list->items, list->count);
    if (!copied)
        copy->count = count;
    return copied;
}

bool push_list_read(PushList *list, Worker *worker, Span moves)
{
    const Maze *maze = worker->maze;
    Square player = maze->player;
    uint32_t walk = 0;
    list->count = 0;
    for (size_t i = 0; i < moves.size; i++, walk++) {
        Direction direction = move_direction(moves.data[i]);
        player += maze->grid.step[direction];
        if (!move_is_push(moves.data[i]))
            continue;
        Place to = place_of(player + maze->grid.step[direction], direction_opposite(direction));
        if (!push_list_add(list, &(ListedPush){{(uint16_t)player, to}, walk}, 1))
            return false;
        walk = UINT32_MAX; /* the loop makes that 0 */
    }
    return true;
}

bool push_list_write(const PushList *list, Worker *worker, Buffer *moves)
{
    const Maze *maze = worker->maze;
    Bits boxes;
    Bits open;
    Square player = push_list_seek(list, maze, 0, boxes);
    buffer_clear(moves);
    for (size_t i = 0; i < list->count; i++) {
        Move push = list->items[i].push;
        bits_minus(maze->words, open, maze->floor, boxes);
        walk_write(worker, open, player, step_origin(maze, push), moves);
        buffer_add_char(moves, move_of(direction_opposite(place_side(push.to)), true));
        move_apply(boxes, push);
        player = push.from;
    }
    return !moves->failed;
}

bool push_list_measure(PushList *list, Worker *worker, size_t first, size_t end)
{
    const Maze *maze = worker->maze;
    uint16_t steps[MAX_SQUARES];
    Bits boxes;
    Bits open;
    Bits wanted;
    Square player = push_list_seek(list, maze, first, boxes);
    for (size_t i = first; i < end && i < list->count; i++) {
        Move push = list->items[i].push;
        Square origin = step_origin(maze, push);
        if (worker_stopped(worker))
            return false;
        bits_minus(maze->words, open, maze->floor, boxes);
        bits_clear(maze->words, wanted);
        bits_add(wanted, origin);
        walk_lengths(worker, open, player, wanted, maze->size, steps);
        list->items[i].walk = steps[origin];
        move_apply(boxes, push);
        player = push.from;
    }
    return true;
}

Score push_list_score(const PushList *list)
{
    uint64_t moves = list->count;
    for (size_t i = 0; i < list->count; i++)
        moves += list->items[i].walk;
    return (Score){moves < UINT32_MAX ? (uint32_t)moves : UINT32_MAX, (uint32_t)list->count};
}

Square push_list_seek(const PushList *list, const Maze *maze, size_t index, Word *boxes)
{
    bits_copy(maze->words, boxes, maze_start(maze));
    for (size_t i = 0; i < index; i++)
        move_apply(boxes, list->items[i].push);
    return index > 0 ? list->items[index - 1].push.from : maze->player;
}
