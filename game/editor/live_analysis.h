/* A thread that studies the level being drawn. No call but analyst_wait and analyst_free waits for
 * a search. */
#ifndef EDITOR_LIVE_ANALYSIS_H
#define EDITOR_LIVE_ANALYSIS_H

#include "analysis/findings.h"

typedef struct LiveAnalysis LiveAnalysis;

/* NULL if there is no memory or no thread to be had. */
LiveAnalysis *analyst_new(void);
void analyst_free(LiveAnalysis *analyst);

/* Drops the level before, and all that was found of it, for this one. Both arguments are copied.
 * With no board it just stops. */
void analyst_study(LiveAnalysis *analyst, const Board *board, Span solutions);

/* Whether more may yet be found. */
bool analyst_is_busy(LiveAnalysis *analyst);
/* Returns when it is no longer busy, or after `seconds`. */
void analyst_wait(LiveAnalysis *analyst, double seconds);
/* If more is known than at the last call, puts that in the place of `findings`. */
bool analyst_collect(LiveAnalysis *analyst, Findings *findings);

#endif
