#include "base/job.h"

#include "base/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

struct Job {
    Jobs *jobs;
    Job *next;
    const JobKind *kind;
    void *state;
    Threads thread;
    atomic_bool stop; /* while it is listed, this means that it was cancelled */
    atomic_bool done;
};

static void *run_on_thread(void *context)
{
    Job *job = context;
    while (!job->stop && !job->kind->step(job->state))
        continue;
    job->done = true;
    return NULL;
}

Job *job_start(Jobs *jobs, const JobKind *kind, void *state)
{
    Job *job = state ? malloc(sizeof *job) : NULL;
    if (!job) {
        if (state)
            kind->free(state);
        return NULL;
    }
    *job = (Job){jobs, jobs->first, kind, .state = state};
    jobs->first = job;
    threads_start(&job->thread, jobs->threads > 0, run_on_thread, job);
    return job;
}

bool job_is_done(const Job *job)
{
    return job->done;
}

void *job_collect(Job *job)
{
    void *state = job->state;
    job->stop = true;
    threads_join(&job->thread);
    Job **link = &job->jobs->first;
    while (*link != job)
        link = &(*link)->next;
    *link = job->next;
    free(job);
    return state;
}

void job_cancel(Job *job)
{
    if (job)
        job->stop = true;
}

static void free_job(Job *job)
{
    const JobKind *kind = job->kind;
    kind->free(job_collect(job));
}

void jobs_step(Jobs *jobs)
{
    for (Job *job = jobs->first, *next; job; job = next) {
        next = job->next;
        if (job->thread.count == 0 && !job->done)
            job->done = job->stop || job->kind->step(job->state);
        if (job->stop && job->done)
            free_job(job);
    }
}

bool jobs_need_steps(const Jobs *jobs)
{
    const Job *job = jobs->first;
    while (job && (job->thread.count > 0 || job->done))
        job = job->next;
    return job != NULL;
}

void jobs_close(Jobs *jobs)
{
    for (Job *job = jobs->first, *next; job; job = next) {
        next = job->next;
        free_job(job);
    }
}
