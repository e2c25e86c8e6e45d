#include "solver/search/frontier.h"

#include <assert.h>

enum { TURNS = 4 };

typedef struct FeatureCell {
    Heap heap;
    uint64_t score;
} FeatureCell;

static FeatureCell *cell_at(const Frontier *frontier, Id id)
{
    return table_value(&frontier->cells, id);
}

void frontier_init(Frontier *frontier, Arena *arena)
{
    *frontier = (Frontier){0};
    table_init(&frontier->cells, arena, 1, sizeof(FeatureCell));
}

Id frontier_cell(Frontier *frontier, uint64_t name, uint64_t score)
{
    bool added;
    Id id = table_add(&frontier->cells, &name, &added);
    if (id == NO_ID)
        return id;
    FeatureCell *cell = cell_at(frontier, id);
    if (added || score < cell->score)
        cell->score = score;
    if (added)
        frontier->next = id;
    return id;
}

bool frontier_push(Frontier *frontier, Id id, HeapEntry entry)
{
    FeatureCell *cell = cell_at(frontier, id);
    if (!heap_push(&cell->heap, frontier->cells.arena, entry))
        return false;
    if (cell->score < cell_at(frontier, frontier->best)->score)
        frontier->best = id;
    frontier->count++;
    return true;
}

static FeatureCell *best_cell(Frontier *frontier)
{
    FeatureCell *best = cell_at(frontier, frontier->best);
    if (best->heap.count > 0)
        return best;
    for (Id id = 0; id < frontier->cells.count; id++) {
        FeatureCell *cell = cell_at(frontier, id);
        if (cell->heap.count > 0 && (best->heap.count == 0 || cell->score < best->score)) {
            best = cell;
            frontier->best = id;
        }
    }
    return best;
}

static FeatureCell *next_cell(Frontier *frontier)
{
    while (cell_at(frontier, frontier->next)->heap.count == 0)
        frontier->next = (frontier->next + 1) % frontier->cells.count;
    return cell_at(frontier, frontier->next);
}

HeapEntry frontier_pop(Frontier *frontier)
{
    assert(frontier->count > 0);
    frontier->count--;
    return heap_pop(&(frontier->turn ? best_cell(frontier) : next_cell(frontier))->heap);
}

void frontier_turn(Frontier *frontier)
{
    if (frontier->turn == 0 && frontier->cells.count > 0)
        frontier->next = (frontier->next + 1) % frontier->cells.count;
    frontier->turn = (frontier->turn + 1) % TURNS;
}
