/* Finding the best starts for an author's own room. */
#ifndef GENERATOR_STARTS_H
#define GENERATOR_STARTS_H

#include "generator/candidate.h"

/* As designer_run, for the options's given room, whose walls and goals stay as they are. */
DesignResult starts_run(const AttemptOptions *options, Candidate *candidate, uint64_t *spent);

#endif
