/* Solving the levels that were asked for, and telling of it. */
#ifndef MAPSOLVE_RUN_H
#define MAPSOLVE_RUN_H

#include "levels/collection.h"
#include "request.h"

/* The request's numbers must be among the levels. True if every one of them was solved. */
bool solve_levels(const MapsolveRequest *request, const Collection *levels, Error *error);

#endif
