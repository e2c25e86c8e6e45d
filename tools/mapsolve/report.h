/* The results as they are printed: a table, or JSON. */
#ifndef MAPSOLVE_REPORT_H
#define MAPSOLVE_REPORT_H

#include "solver/solve_types.h"
#include "text/json.h"

typedef struct ResultReport {
    bool json;
    Json writer;
    size_t tally[VERDICT_UNSOLVABLE + 1];
} ResultReport;

/* Each adds its part to `out`. */
void report_level(ResultReport *report, size_t number, Span title, const SolveResult *result,
                  Buffer *out);
void report_end(ResultReport *report, bool interrupted, Buffer *out);

#endif
