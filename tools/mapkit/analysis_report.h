/* What `mapkit analyze` says of a level: for people, and as JSON. */
#ifndef MAPKIT_ANALYSIS_REPORT_H
#define MAPKIT_ANALYSIS_REPORT_H

#include "analysis/findings.h"
#include "levels/collection.h"
#include "text/json.h"

typedef struct AnalysedLevel {
    size_t number;       /* from 1 */
    size_t duplicate_of; /* another level's number, or 0 */
    Span title;
    Format format;
    const Board *board;
    const Findings *findings;
} AnalysedLevel;

void analysis_add_text(Buffer *out, const AnalysedLevel *level, Language language);
/* One object, on one line that is not ended. */
void analysis_add_json(Json *json, const AnalysedLevel *level);

#endif
