/* A player's solutions to a protected pack, with no board and no title. Each names its level twice:
 * by identity, in case the level moves, and by number, in case its decoration changes. Replay a
 * solution before believing it. See docs/pack-format.md. */
#ifndef PACK_SUBMISSION_H
#define PACK_SUBMISSION_H

#include "pack/export_stamp.h"
#include "pack/identity.h"

typedef struct SubmittedSolution {
    size_t number; /* of the level in the player's edition, from 1 */
    Identity level;
    bool helped;
    Span moves; /* LURD letters */
} SubmittedSolution;

/* Writing: begin, any number of solutions (several may be of one level), end. */
void submission_begin(Buffer *out, const ExportStamp *stamp);
void submission_add(Buffer *out, const SubmittedSolution *solution);
void submission_end(Buffer *out);

typedef struct Submission {
    ExportStamp stamp;
    SubmittedSolution *solutions;
    size_t count;
    size_t capacity;
} Submission;

/* Whether this text, in UTF-8, is a submission or what is left of one. */
bool submission_present(Span text);
/* `text` is changed, and the stamp and the moves point into it. On failure there is nothing to
 * free. */
bool submission_read(Submission *submission, Buffer *text, Error *error);
void submission_free(Submission *submission);

#endif
