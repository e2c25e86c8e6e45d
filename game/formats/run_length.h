/* Run-length codes, as in boards and moves: a count before a symbol or a (group). */
#ifndef FORMATS_RUN_LENGTH_H
#define FORMATS_RUN_LENGTH_H

#include "base/buffer.h"

enum { RUNS_MAX_DEPTH = 32 };

typedef enum RunFault {
    RUN_FINE,
    RUN_ZERO,     /* a count that starts with 0 */
    RUN_DANGLING, /* a count with nothing to repeat */
    RUN_UNOPENED,
    RUN_UNCLOSED,
    RUN_TOO_DEEP,
    RUN_TOO_LONG
} RunFault;

typedef struct RunGroup {
    size_t start;
    size_t count;
} RunGroup;

/* Set `out` and `limit`, and the rest to 0. */
typedef struct Runs {
    Buffer *out;  /* NULL to measure only */
    size_t limit; /* of `size`; at most 1 << 30 */
    size_t size;  /* symbols so far */
    size_t count;
    int depth;
    RunGroup groups[RUNS_MAX_DEPTH];
} Runs;

/* Takes the next character. Any but a digit or a bracket is a symbol. A run that would pass the
 * limit is refused before any of it is made. */
RunFault runs_put(Runs *runs, char c);
/* Takes characters off `text` up to the first fault, which is left there. */
RunFault runs_put_all(Runs *runs, Span *text);
/* Whether the code may end here. */
RunFault runs_end(const Runs *runs);

static inline bool run_fault_is_limit(RunFault fault)
{
    return fault == RUN_TOO_DEEP || fault == RUN_TOO_LONG;
}

#endif
