/* Designing a warehouse. */
#ifndef GENERATOR_WAREHOUSE_WAREHOUSE_H
#define GENERATOR_WAREHOUSE_WAREHOUSE_H

#include "generator/candidate.h"

/* As designer_run. The order in which the goals are filled matters, and a box must be parked. */
DesignResult warehouse_run(const AttemptOptions *options, Candidate *candidate, uint64_t *spent);

#endif
