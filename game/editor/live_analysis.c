#include "editor/live_analysis.h"

#include <stdlib.h>

/* For one level. It ends, so that an editor left open does not keep a core busy. */
enum { ANALYSIS_SECONDS = 30 };

typedef struct AnalysisJob {
    Analysis *analysis;
    _Atomic(Findings *) news; /* from the last step that found something, until the next poll */
} AnalysisJob;

static void free_news(Findings *news)
{
    if (news)
        findings_free(news);
    free(news);
}

static bool step(void *state)
{
    AnalysisJob *job = state;
    unsigned before = findings_version(job->analysis);
    bool over = findings_step(job->analysis);
    Findings *news = findings_version(job->analysis) != before ? malloc(sizeof *news) : NULL;
    if (news) {
        findings_copy(news, findings_so_far(job->analysis));
        free_news(atomic_exchange(&job->news, news));
    }
    return over;
}

static void free_job(void *state)
{
    AnalysisJob *job = state;
    Findings findings = findings_finish(job->analysis);
    findings_free(&findings);
    free_news(job->news);
    free(job);
}

void live_analysis_start(LiveAnalysis *live, Jobs *jobs, const Board *board, Span solutions)
{
    static const JobKind KIND = {step, free_job};
    job_cancel(live->job);
    findings_free(&live->findings);
    live->state = board ? calloc(1, sizeof *live->state) : NULL;
    if (live->state)
        live->state->analysis = findings_start(&(FindingsRequest){
            board, solutions, buffer_span(&live->last_solution), .seconds = ANALYSIS_SECONDS});
    live->job = job_start(jobs, &KIND, live->state);
}

void live_analysis_poll(LiveAnalysis *live)
{
    if (!live->job)
        return;
    bool done = job_is_done(live->job);
    Findings *news = atomic_exchange(&live->state->news, NULL);
    if (news) {
        findings_free(&live->findings);
        live->findings = *news;
        free(news);
    }
    if (news && live->findings.verdict == VERDICT_SOLVED) {
        buffer_clear(&live->last_solution);
        buffer_add_span(&live->last_solution, buffer_span(&live->findings.moves));
    }
    if (done) {
        free_job(job_collect(live->job));
        live->job = NULL;
    }
}

void live_analysis_free(LiveAnalysis *live)
{
    job_cancel(live->job);
    findings_free(&live->findings);
    buffer_free(&live->last_solution);
}
