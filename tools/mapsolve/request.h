/* What mapsolve was asked to do. */
#ifndef MAPSOLVE_REQUEST_H
#define MAPSOLVE_REQUEST_H

#include "cli/saving.h"
#include "solver/solver.h"
#include "text/number_list.h"

typedef struct MapsolveRequest {
    const char *input;
    const char *output; /* may be NULL */
    Saving saving;      /* of the output */
    bool in_place;      /* the output was the input when the run began */
    NumberList levels;  /* empty for all */
    bool json;
    SolveOptions options;
} MapsolveRequest;

extern const Option MAPSOLVE_OPTIONS[];

/* False for wrong usage. The request is freed whatever the result. */
bool request_read(MapsolveRequest *request, const CommandLine *line, Error *error);
void request_free(MapsolveRequest *request);

#endif
