/* The one way to work in the background.
 *
 * A job is some state and a function that works on it for a few milliseconds at a time. It runs on
 * a thread of its own if it can have one. Otherwise its steps are taken by jobs_step, which the
 * game's loop calls between frames. Only this module knows which.
 *
 * All of these calls come from one thread. Until a job is collected, that thread may touch only the
 * atomic members of its state. */
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include <stdbool.h>

typedef struct Job Job;

typedef struct JobKind {
    bool (*step)(void *state); /* true when the work is over */
    void (*free)(void *state);
} JobKind;

/* Start from {threads}. */
typedef struct Jobs {
    int threads; /* that a job may keep busy; with 0, none is ever started */
    Job *first;
} Jobs;

/* Takes the state over. NULL if memory has run out, or if the state is NULL. */
Job *job_start(Jobs *jobs, const JobKind *kind, void *state);
bool job_is_done(const Job *job);
/* Ends the job, done or not, and gives its state back. It waits for a step that is under way. */
void *job_collect(Job *job);
/* Ends the job without waiting. Its state is freed later. Accepts NULL. */
void job_cancel(Job *job);

/* Takes one step of each job that has no thread, and frees the cancelled ones that have stopped. */
void jobs_step(Jobs *jobs);
/* Whether jobs_step should be called again at once. */
bool jobs_need_steps(const Jobs *jobs);
/* Cancels every job, and waits until all have stopped. */
void jobs_close(Jobs *jobs);

#endif
