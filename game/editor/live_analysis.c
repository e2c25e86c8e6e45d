#include "editor/live_analysis.h"

#include "base/platform.h"
#include "base/threads.h"

#include <poll.h>
#include <stdlib.h>

/* For one level. It ends, so that an editor left open does not keep a core busy. */
enum { STUDY_SECONDS = 30 };

typedef struct Study {
    Board board; /* no cells: nothing to study */
    Buffer solutions;
} Study;

struct LiveAnalysis {
    Threads thread;
    Buffer last_solution; /* the thread's own. Most edits leave it working. */
    atomic_bool cancel;   /* the study under way is of an older level */

    pthread_mutex_t lock; /* for all that follows, and for writing `cancel` */
    pthread_cond_t wake;
    Study next;
    Findings news;
    bool has_news;
    bool busy;
    bool closing;
};

static void study_free(Study *study)
{
    board_free(&study->board);
    buffer_free(&study->solutions);
}

static void publish(LiveAnalysis *analyst, const Findings *findings)
{
    pthread_mutex_lock(&analyst->lock);
    if (!analyst->cancel) {
        findings_free(&analyst->news);
        analyst->has_news = findings_copy(&analyst->news, findings);
    }
    pthread_mutex_unlock(&analyst->lock);
}

static void carry_out(LiveAnalysis *analyst, const Study *study)
{
    Analysis *analysis =
        findings_start(&(FindingsRequest){.board = &study->board,
                                          .solutions = buffer_span(&study->solutions),
                                          .guess = buffer_span(&analyst->last_solution),
                                          .seconds = STUDY_SECONDS,
                                          .cancel = &analyst->cancel});
    unsigned published = 0;
    for (bool over = false; !over; published = findings_version(analysis)) {
        over = findings_step(analysis);
        if (findings_version(analysis) != published)
            publish(analyst, findings_so_far(analysis));
    }
    Findings findings = findings_finish(analysis);
    if (findings.verdict == VERDICT_SOLVED) {
        buffer_clear(&analyst->last_solution);
        buffer_add_span(&analyst->last_solution, buffer_span(&findings.moves));
    }
    findings_free(&findings);
}

static void *work(void *context)
{
    LiveAnalysis *analyst = context;
    pthread_mutex_lock(&analyst->lock);
    while (!analyst->closing) {
        if (!analyst->next.board.cells) {
            pthread_cond_wait(&analyst->wake, &analyst->lock);
            continue;
        }
        Study study = analyst->next;
        analyst->next = (Study){0};
        analyst->cancel = false;
        pthread_mutex_unlock(&analyst->lock);
        carry_out(analyst, &study);
        study_free(&study);
        pthread_mutex_lock(&analyst->lock);
        analyst->busy = analyst->next.board.cells != NULL;
    }
    pthread_mutex_unlock(&analyst->lock);
    return NULL;
}

LiveAnalysis *analyst_new(void)
{
    LiveAnalysis *analyst = malloc(sizeof *analyst);
    if (!analyst)
        return NULL;
    *analyst = (LiveAnalysis){.lock = PTHREAD_MUTEX_INITIALIZER, .wake = PTHREAD_COND_INITIALIZER};
    threads_start(&analyst->thread, 1, work, analyst);
    if (analyst->thread.count == 1)
        return analyst;
    analyst_free(analyst);
    return NULL;
}

void analyst_free(LiveAnalysis *analyst)
{
    if (!analyst)
        return;
    pthread_mutex_lock(&analyst->lock);
    analyst->closing = true;
    analyst->cancel = true;
    pthread_cond_signal(&analyst->wake);
    pthread_mutex_unlock(&analyst->lock);
    threads_join(&analyst->thread);
    study_free(&analyst->next);
    findings_free(&analyst->news);
    buffer_free(&analyst->last_solution);
    pthread_cond_destroy(&analyst->wake);
    pthread_mutex_destroy(&analyst->lock);
    free(analyst);
}

void analyst_study(LiveAnalysis *analyst, const Board *board, Span solutions)
{
    Study study = {0};
    if (board && board_copy(&study.board, board))
        buffer_add_span(&study.solutions, solutions);
    pthread_mutex_lock(&analyst->lock);
    study_free(&analyst->next);
    analyst->next = study;
    analyst->cancel = true;
    analyst->has_news = false;
    analyst->busy = study.board.cells != NULL;
    pthread_cond_signal(&analyst->wake);
    pthread_mutex_unlock(&analyst->lock);
}

bool analyst_is_busy(LiveAnalysis *analyst)
{
    pthread_mutex_lock(&analyst->lock);
    bool busy = analyst->busy;
    pthread_mutex_unlock(&analyst->lock);
    return busy;
}

void analyst_wait(LiveAnalysis *analyst, double seconds)
{
    double end = platform_seconds() + seconds;
    while (analyst_is_busy(analyst) && platform_seconds() < end)
        poll(NULL, 0, 1);
}

bool analyst_collect(LiveAnalysis *analyst, Findings *findings)
{
    pthread_mutex_lock(&analyst->lock);
    bool has_news = analyst->has_news;
    if (has_news) {
        findings_free(findings);
        *findings = analyst->news;
        analyst->news = (Findings){0};
        analyst->has_news = false;
    }
    pthread_mutex_unlock(&analyst->lock);
    return has_news;
}
