/* What mapsolve's files share. main.c reads the options into a request. */
#ifndef MAPSOLVE_MAPSOLVE_H
#define MAPSOLVE_MAPSOLVE_H

#include "cli/saving.h"
#include "levels/collection.h"
#include "pack/open.h"
#include "solver/solve_types.h"
#include "solver/solver.h"
#include "text/command_line.h"
#include "text/json.h"

typedef struct MapsolveRequest {
    const char *input;
    const char *output; /* may be NULL */
    Saving saving;      /* of the output */
    bool in_place;      /* the output was the input when the run began */
    NumberList levels;  /* empty for all */
    bool json;
    SolveOptions options;
} MapsolveRequest;

/* ---- solve_levels.c ---- */

/* The request's numbers must be among the levels. True if every one of them was solved. */
bool solve_levels(const MapsolveRequest *request, const Collection *levels, Error *error);

/* ---- report.c: the results as a table or as JSON ---- */

typedef struct ResultReport {
    bool json;
    Json writer;
    size_t tally[VERDICT_UNSOLVABLE + 1];
} ResultReport;

/* Each adds its part to `out`. */
void report_level(ResultReport *report, size_t number, Span title, const SolveResult *result,
                  Buffer *out);
void report_end(ResultReport *report, bool interrupted, Buffer *out);

/* ---- solved_file.c: the file that --output writes ---- */

typedef struct FoundSolution {
    size_t index; /* of its level */
    Buffer moves;
} FoundSolution;

/* Set the first, and the rest to zero. */
typedef struct SolvedFile {
    const Collection *source;
    FoundSolution *found;
    size_t count, capacity;
} SolvedFile;

/* At most once for a level. Takes `moves`, leaving {0} there. */
bool solved_file_add(SolvedFile *file, size_t index, Buffer *moves, Error *error);
/* For an output that is not the input; for that, see in_place.h. */
bool solved_file_save(SolvedFile *file, const MapsolveRequest *request, Error *error);
void solved_file_free(SolvedFile *file);

/* Before the search: only a plain level file can take solutions and keep all else. A pack, an
 * archive or a compressed file would be lost. */
bool in_place_check(const MapsolveRequest *request, const Pack *input, Error *error);
/* Warns of each solution whose board is gone. A file that can no longer be read is left alone. */
bool in_place_save(const SolvedFile *file, const MapsolveRequest *request, Error *error);

#endif
