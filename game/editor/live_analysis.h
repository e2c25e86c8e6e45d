/* Analyses the level that is being drawn, as a job. */
#ifndef EDITOR_LIVE_ANALYSIS_H
#define EDITOR_LIVE_ANALYSIS_H

#include "analysis/findings.h"
#include "base/job.h"

/* Start from {0}. */
typedef struct LiveAnalysis {
    Findings findings; /* as far as they were known at the last poll */
    Job *job;          /* NULL once nothing more will be found */
    struct AnalysisJob *state;
    Buffer last_solution; /* most edits leave it working, so it is tried first */
} LiveAnalysis;

/* Forgets the level before, and starts on this one. With no board it only stops. */
void live_analysis_start(LiveAnalysis *live, Jobs *jobs, const Board *board, Span solutions);
void live_analysis_poll(LiveAnalysis *live);
void live_analysis_free(LiveAnalysis *live);

#endif
