#include "app/pack_preview.h"

#include "levels/caption.h"
#include "library/source.h"
#include "saves/trust.h"

#include <stdlib.h>

typedef struct PreviewJob {
    const Storage *storage;
    Language language;
    size_t level;
    Buffer source, generated;
    PackGlimpse found;
} PreviewJob;

static void free_glimpse(PackGlimpse *glimpse)
{
    board_free(&glimpse->board);
    buffer_free(&glimpse->title);
    *glimpse = (PackGlimpse){0};
}

static bool step_job(void *state)
{
    PreviewJob *job = state;
    Pack pack;
    if (source_open_listed(&pack, buffer_text(&job->source), buffer_span(&job->generated),
                           &(size_t){0}) != PACK_OPENED)
        return true;
    const Collection *levels = &pack.levels;
    if (trust_judge(job->storage, &pack, &(Error){0}).verdict == TRUST_GRANTED) {
        collection_board(levels, job->level % levels->count, &job->found.board, &(Error){0});
        buffer_add_span(&job->found.title, caption_collection_title(levels, job->language));
        job->found.levels = levels->count;
    }
    pack_free(&pack);
    return true;
}

static void free_job(void *state)
{
    PreviewJob *job = state;
    buffer_free(&job->source);
    buffer_free(&job->generated);
    free_glimpse(&job->found);
    free(job);
}

void pack_preview_want(App *app, PackPreview *preview, const char *source, size_t level, void *mode)
{
    static const JobKind KIND = {step_job, free_job};
    if (span_equals(buffer_span(&preview->source), source))
        return;
    pack_preview_free(preview);
    buffer_add_text(&preview->source, source);
    PreviewJob *job = calloc(1, sizeof *job);
    if (job) {
        *job = (PreviewJob){app->storage, app_language(app), .level = level};
        source_add_generated(&app->store, source, &job->generated);
        buffer_add_text(&job->source, source);
    }
    preview->job = job_start(&app->jobs, &KIND, job);
    app_set_alarm(app, mode, SECONDS_BETWEEN_POLLS);
}

void pack_preview_poll(App *app, PackPreview *preview, void *mode)
{
    if (preview->job && job_is_done(preview->job)) {
        PreviewJob *job = job_collect(preview->job);
        preview->job = NULL;
        preview->found = job->found;
        job->found = (PackGlimpse){0};
        free_job(job);
        app_redraw(app);
    }
    if (preview->job)
        app_set_alarm(app, mode, SECONDS_BETWEEN_POLLS);
}

void pack_preview_free(PackPreview *preview)
{
    job_cancel(preview->job);
    preview->job = NULL;
    buffer_free(&preview->source);
    free_glimpse(&preview->found);
}
