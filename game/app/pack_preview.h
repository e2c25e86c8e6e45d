/* A look into the pack of a list's selected row, fetched in the background. */
#ifndef APP_PACK_PREVIEW_H
#define APP_PACK_PREVIEW_H

#include "app/app.h"

/* How often a mode should poll its jobs. */
#define SECONDS_BETWEEN_POLLS 0.005

/* What was found. It stays empty for a source that does not open, or whose signer is in doubt. */
typedef struct PackGlimpse {
    Board board;
    Buffer title;
    size_t levels;
} PackGlimpse;

/* Start from {0}. */
typedef struct PackPreview {
    Job *job;
    Buffer source; /* of `found`, or of the job that fetches it */
    PackGlimpse found;
} PackPreview;

/* Starts to fetch that level, unless this source was asked for last. `mode` is the state of the
 * mode whose alarm calls pack_preview_poll. */
void pack_preview_want(App *app, PackPreview *preview, const char *source, size_t level,
                       void *mode);
void pack_preview_poll(App *app, PackPreview *preview, void *mode);
void pack_preview_free(PackPreview *preview);

#endif
