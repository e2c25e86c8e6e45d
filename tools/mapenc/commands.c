#include "commands.h"

#include "cli/saving.h"
#include "gather.h"
#include "pack/key_file.h"
#include "text/program.h"
#include "twins.h"

bool run_build(const Job *job)
{
    Sealing sealing;
    Collection levels;
    bool built = sealing_begin(&sealing, job) && job_may_write(job, true) &&
                 sealing_check_output(&sealing, job) && gather_all(job, &sealing, &levels) &&
                 sealing_write(&sealing, job, &levels);
    sealing_end(&sealing);
    return built;
}

static bool may_reseal(const Job *job, const char *path, const Pack *old)
{
    const CommandLine *line = job->line;
    if (old->protection.seal == SEAL_NONE)
        return error_set(job->error, MSG_NOTHING_TO_RESEAL, path);
    return !option_given(line, "edition") || option_given(line, "name") || old->name[0] ||
           error_set(job->error, MSG_EDITION_NEEDS_NAME);
}

/* The opener's advice, to give --key, would name a key of the new pack. */
static bool open_old(const Job *job, const char *path, Pack *old)
{
    if (opener_open(job->opener, old, path, job->error))
        return true;
    bool by_passphrase = old->protection.seal == SEAL_PASSPHRASE;
    bool tried =
        by_passphrase ? job->opener->passphrase != NULL : option_given(job->line, "open-with");
    if (protection_is_secret(&old->protection) && !tried)
        error_set(job->error, by_passphrase ? MSG_RESEAL_NEEDS_PASSPHRASE : MSG_RESEAL_NEEDS_KEY,
                  path);
    return false;
}

/* The levels stay the same byte for byte, unless --no-hints takes their solutions out. */
bool run_reseal(const Job *job)
{
    const char *path = job->line->operands[0];
    Sealing sealing;
    Pack old = {0};
    bool done = sealing_begin(&sealing, job) && job_may_write(job, true) &&
                open_old(job, path, &old) && may_reseal(job, path, &old);
    if (done) {
        sealing_inherit(&sealing, &old);
        done = sealing_check_input(&sealing, job, path, &old) &&
               sealing_check_output(&sealing, job) && sealing_write(&sealing, job, &old.levels);
    }
    pack_free(&old);
    sealing_end(&sealing);
    return done;
}

bool run_convert(const Job *job)
{
    Collection levels;
    if (!job_may_write(job, false) || !gather_all(job, NULL, &levels))
        return false;
    int format = (int)levels.format;
    option_choice(job->line, "format", FORMAT_NAMES, &format, job->error);
    Saving saving = {"mapenc", job->line, .path = job_output(job)};
    bool written =
        job_check_strict(job) && saving_write_levels(&saving, &levels, (Format)format, job->error);
    collection_free(&levels);
    return written;
}

bool run_check(const Job *job)
{
    bool all = true;
    for (size_t i = 0; i < job->line->operand_count; i++) {
        char *const *path = &job->line->operands[i];
        Pack pack;
        bool valid = gather_file(job, *path, READ_TO_CHECK, &pack) &&
                     twins_warn(job, &pack.levels, path, &pack.levels.count) &&
                     job_verify(job, *path, &pack.levels);
        if (valid)
            job_summarise(job, stdout, *path, pack.levels.count, &pack.protection);
        else
            program_report("mapenc", MSG_ERROR, job->error);
        pack_free(&pack);
        all = all && valid;
    }
    job->error->text[0] = '\0';
    return all && job_check_strict(job);
}

bool run_keygen(const Job *job)
{
    static const MessageId MADE[KEY_KIND_COUNT] = {[KEY_SECRET] = MSG_MADE_KEY,
                                                   [KEY_SIGNING] = MSG_MADE_SIGNING_KEY,
                                                   [KEY_PLAYER] = MSG_MADE_PLAYER_KEY};
    const char *path = job_output(job);
    KeyKind kind = option_given(job->line, "keygen-sign")     ? KEY_SIGNING
                   : option_given(job->line, "keygen-player") ? KEY_PLAYER
                                                              : KEY_SECRET;
    Buffer folder = {0};
    user_key_folder(&folder); /* first, since it also turns core files off */
    bool made = key_generate(path, kind, job->error);
    if (made && !file_is_standard(path))
        job_say(job, stderr, MESSAGE_OF(MADE[kind], path, buffer_text(&folder)));
    buffer_free(&folder);
    return made;
}
