/* What players send to a host: the input is read as a submission, which must then survive being
 * written again, and as a list of public keys. */
#include "fuzz/fuzz.h"

#include "pack/key_file.h"
#include "pack/submission.h"

#include <stdlib.h>
#include <string.h>

/* Replaces a submission's text by the writer's. */
static bool rewrite(Buffer *text)
{
    Submission submission;
    Buffer out = {0};
    if (!submission_read(&submission, text, &(Error){0}))
        return false;
    submission_begin(
        &out, &(ExportStamp){.edition = submission.stamp.edition, .time = submission.stamp.time});
    for (size_t i = 0; i < submission.count; i++)
        submission_add(&out, &submission.solutions[i]);
    submission_end(&out);
    submission_free(&submission);
    buffer_free(text);
    *text = out;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0};
    Buffer again = {0};
    buffer_add(&text, data, size);
    if (rewrite(&text)) {
        buffer_add_span(&again, buffer_span(&text));
        if (!submission_present(buffer_span(&again)) || !rewrite(&again) ||
            strcmp(again.data, text.data) != 0)
            abort();
    }
    Keyring keyring = {0};
    buffer_clear(&text);
    buffer_add(&text, data, size);
    key_file_present(buffer_span(&text));
    if (crypto_start(&(Error){0}) && key_list_parse(&keyring, &text, "list", &(Error){0}) &&
        keyring.count == 0)
        abort();
    keyring_free(&keyring);
    buffer_free(&again);
    buffer_free(&text);
    return 0;
}
