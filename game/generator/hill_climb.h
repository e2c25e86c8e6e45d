/* Designing a classic level or a miniature: a climb that alters a room for as long as its best
 * start gets better. */
#ifndef GENERATOR_DESIGNER_H
#define GENERATOR_DESIGNER_H

#include "generator/candidate.h"

/* The result depends on the options alone. Replaces `candidate`, whose moves the caller frees in
 * any case, and adds the work that was done to `spent`. */
DesignResult designer_run(const AttemptOptions *options, Candidate *candidate, uint64_t *spent);

#endif
