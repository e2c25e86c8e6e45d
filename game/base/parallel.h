/* Works on many items at once, and delivers the results in the items' order. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* Each item gets `item_size` zeroed bytes for its result. The callbacks run on any thread. */
typedef struct Parallel {
    size_t count;
    size_t item_size;
    int threads;               /* with the caller's; 0 means 1 */
    int most_at_once;          /* items under way; 0 for as many as there are threads */
    const atomic_bool *cancel; /* may be NULL; once it is set, no further item is begun */
    void *context;
    /* Called for several items at once. */
    void (*work)(void *context, size_t index, void *item);
    /* Called in order, and never for two items at once. Returning false ends the run. */
    bool (*deliver)(void *context, size_t index, void *item);
    /* Called last for every item that was begun, whether or not it was delivered. May be NULL. */
    void (*free)(void *item);
    /* May be NULL. Called again and again by threads that cannot begin an item, so that they can
     * join one that is under way. Returns false if it found nothing to do. */
    bool (*help)(void *context);
    /* May be NULL. Called before `work`, in order, and never for two items at once. It holds up the
     * other threads, so it should be quick. Returning false ends the run: that item gets no `work`.
     */
    bool (*begin)(void *context, size_t index, void *item);
} Parallel;

/* False if `begin` or `deliver` ended the run, or if there was no memory to start it. */
bool parallel_run(const Parallel *parallel);

#endif
