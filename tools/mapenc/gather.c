#include "gather.h"
#include "formats/strip_solutions.h"
#include "lost.h"
#include "twins.h"

#include "levels/merge.h"
#include "levels/prose.h"
#include "text/program.h"

#include <stdlib.h>

/* Anyone can seal a pack, and copying a level is what validates it. */
static bool validate_pack(const Job *job, const char *path, Collection *levels)
{
    bool skip = option_given(job->line, "skip-invalid");
    Collection copy;
    bool valid = job_begin_copy(job, &copy, levels);
    for (size_t i = 0; i < levels->count && valid && !copy.encoded.failed; i++) {
        if (collection_copy_level(&copy, levels, i, NULL, job->error))
            continue;
        error_set(job->error, MSG_IN_FILE, path, job->error->text);
        program_report("mapenc", skip ? MSG_WARNING : MSG_ERROR, job->error);
        *job->warnings += skip;
    }
    if (valid &&
        (copy.count == 0 || copy.encoded.failed || (copy.count < levels->count && !skip))) {
        error_set(job->error, MSG_INVALID_LEVELS, NUMBER(levels->count - copy.count),
                  NUMBER(levels->count));
        valid = error_set(job->error, MSG_IN_FILE, path, job->error->text);
    }
    collection_free(levels);
    *levels = copy;
    return valid;
}

static bool may_be_plain(const Job *job, const char *path)
{
    return !option_given(job->line, "decrypt") ||
           error_set(job->error, MSG_NOTHING_TO_DECRYPT, path);
}

bool gather_file(const Job *job, const char *path, Purpose purpose, Pack *pack)
{
    OpenOptions *options = &job->opener->options;
    options->skip_identity = true;
    options->read.warn = true;
    options->read.inspect = purpose >= READ_TO_CHECK ? starts_lost : NULL;
    options->read.may_skip_all = purpose == READ_AS_PART;
    if (!opener_open(job->opener, pack, path, job->error))
        return false;
    if (pack->protection.seal != SEAL_NONE ? validate_pack(job, path, &pack->levels)
                                           : may_be_plain(job, path))
        return true;
    pack_free(pack);
    return false;
}

/* Every file is read even after a failure, so that all faults are told in one run. */
static bool read_all(const Job *job, const Sealing *sealing, Collection *levels, size_t *ends)
{
    size_t count = job->line->operand_count - 1;
    bool whole = true;
    for (size_t i = 0; i < count; i++) {
        Pack pack;
        const char *path = job->line->operands[i];
        bool read = gather_file(job, path, count > 1 ? READ_AS_PART : READ_TO_CHECK, &pack) &&
                    (!sealing || sealing_check_input(sealing, job, path, &pack)) &&
                    job_verify(job, path, &pack.levels);
        if (read && count == 1)
            *levels = pack.levels;
        else if (read && whole)
            read = collection_merge(levels, &pack.levels, job->error);
        if (count > 1 || !read)
            pack_free(&pack);
        if (!read)
            program_report("mapenc", MSG_ERROR, job->error);
        whole = whole && read;
        ends[i] = levels->count;
    }
    job->error->text[0] = '\0';
    return whole && (levels->count > 0 || error_set(job->error, MSG_NO_VALID_LEVEL));
}

static bool override(const Job *job, const char *option, Buffer *text)
{
    if (option_given(job->line, option)) {
        buffer_clear(text);
        prose_add_line(text, span_of(option_value(job->line, option)));
    }
    return !text->failed || error_set(job->error, MSG_NO_MEMORY);
}

bool gather_all(const Job *job, const Sealing *sealing, Collection *levels)
{
    *levels = (Collection){0};
    size_t *ends = calloc(job->line->operand_count, sizeof *ends);
    if (!ends)
        return error_set(job->error, MSG_NO_MEMORY);
    bool gathered = read_all(job, sealing, levels, ends) &&
                    (option_given(job->line, "decrypt") ||
                     twins_warn(job, levels, job->line->operands, ends)) &&
                    override(job, "title", &levels->title) &&
                    override(job, "author", &levels->author) &&
                    (!option_given(job->line, "strip-solutions") ||
                     collection_strip_solutions(levels, job->error));
    free(ends);
    if (!gathered)
        collection_free(levels);
    return gathered;
}
