/* A solution as the optimiser holds it: single pushes, each with the shortest walk to it. */
#ifndef SOLVER_OPTIMIZE_LOCAL_PUSH_LIST_H
#define SOLVER_OPTIMIZE_LOCAL_PUSH_LIST_H

#include "solver/core/worker.h"

typedef struct ListedPush {
    Move push;
    uint32_t walk; /* steps since the push before */
} ListedPush;

/* Start from {arena}. */
typedef struct PushList {
    Arena *arena;
    ListedPush *items;
    size_t count;
    size_t capacity;
} PushList;

/* Those that return a bool give false when memory runs out. */
bool push_list_add(PushList *list, const ListedPush *items, size_t count);
bool push_list_copy(PushList *copy, const PushList *list);

/* Replaces the list with the pushes of a solution whose case is right. */
bool push_list_read(PushList *list, Worker *worker, Span moves);
/* Replaces `moves`. */
bool push_list_write(const PushList *list, Worker *worker, Buffer *moves);
/* Sets the walks of the pushes from `first` up to `end`. False if the worker stops. */
bool push_list_measure(PushList *list, Worker *worker, size_t first, size_t end);

Score push_list_score(const PushList *list);
/* Sets `boxes` to those before the push `index`, and returns the player's square. */
Square push_list_seek(const PushList *list, const Maze *maze, size_t index, Word *boxes);

#endif
