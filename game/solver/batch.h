/* Solving many levels on many threads, with the results in the levels' order. */
#ifndef SOLVER_BATCH_H
#define SOLVER_BATCH_H

#include "base/process.h"
#include "solver/solver.h"

typedef enum BatchFetch {
    FETCH_BOARD, /* `board` was filled, and the batch frees it */
    FETCH_SKIP,  /* nothing to solve here, and nothing is delivered */
    FETCH_FAILED /* ends the batch */
} BatchFetch;

typedef struct BatchProgress {
    size_t done;    /* levels finished or skipped, whether delivered yet or not */
    size_t solved;  /* of those */
    size_t waiting; /* the index of the first level that is not delivered */
} BatchProgress;

/* The callbacks run on any thread, but never two at once. */
typedef struct Batch {
    size_t count;
    /* Seconds and effort are for each level; threads and memory are for all of them together.
     * Threads that have no level left join the search of one that is still open. For the memory to
     * limit the whole process, the program must have called process_share_heap. */
    SolveOptions options;
    void *context;
    /* Called in the order of the indexes, from 0. For `options.optimize` it may set `known` to the
     * solutions to start from: a Level's `solutions`, which must last as long as the batch. */
    BatchFetch (*fetch)(void *context, size_t index, Board *board, Span *known);
    /* Called in the same order. It may take `result->moves`, leaving {0} there. Returning false
     * ends the batch. */
    bool (*deliver)(void *context, size_t index, SolveResult *result);
    /* May be NULL. Called about ten times a second. */
    void (*progress)(void *context, const BatchProgress *progress);
} Batch;

/* Once cancelled, it fetches no more and delivers every level that was fetched, the unfinished
 * ones as LIMIT_CANCELLED. Returns false if a callback ended it or it had no memory to start. */
bool batch_run(const Batch *batch);

#endif
