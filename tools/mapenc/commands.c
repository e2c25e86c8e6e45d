#include "commands.h"

#include "cli/saving.h"
#include "inputs.h"
#include "pack/key_file.h"
#include "text/program.h"
#include "twins.h"

bool run_build(const Invocation *call)
{
    Sealing sealing;
    Collection levels;
    bool built = sealing_begin(&sealing, call) && may_write(call, true) &&
                 sealing_check_output(&sealing, call) && read_all_inputs(call, &sealing, &levels) &&
                 sealing_write(&sealing, call, &levels);
    sealing_end(&sealing);
    return built;
}

static bool may_reseal(const Invocation *call, const char *path, const Pack *old)
{
    const CommandLine *line = call->line;
    if (old->protection.seal == SEAL_NONE)
        return error_set(call->error, MSG_NOTHING_TO_RESEAL, path);
    return !option_given(line, "edition") || option_given(line, "name") || old->name[0] ||
           error_set(call->error, MSG_EDITION_NEEDS_NAME);
}

/* The opener's advice, to give --key, would name a key of the new pack. */
static bool open_old(const Invocation *call, const char *path, Pack *old)
{
    if (opener_open(call->opener, old, path, call->error))
        return true;
    bool by_passphrase = old->protection.seal == SEAL_PASSPHRASE;
    bool tried =
        by_passphrase ? call->opener->passphrase != NULL : option_given(call->line, "open-with");
    if (protection_is_secret(&old->protection) && !tried)
        error_set(call->error, by_passphrase ? MSG_RESEAL_NEEDS_PASSPHRASE : MSG_RESEAL_NEEDS_KEY,
                  path);
    return false;
}

/* The levels stay the same byte for byte, unless --no-hints takes their solutions out. */
bool run_reseal(const Invocation *call)
{
    const char *path = call->line->operands[0];
    Sealing sealing;
    Pack old = {0};
    bool done = sealing_begin(&sealing, call) && may_write(call, true) &&
                open_old(call, path, &old) && may_reseal(call, path, &old);
    if (done) {
        sealing_inherit(&sealing, &old);
        done = sealing_check_input(&sealing, call, path, &old) &&
               sealing_check_output(&sealing, call) && sealing_write(&sealing, call, &old.levels);
    }
    pack_free(&old);
    sealing_end(&sealing);
    return done;
}

bool run_convert(const Invocation *call)
{
    Collection levels;
    if (!may_write(call, false) || !read_all_inputs(call, NULL, &levels))
        return false;
    int format = (int)levels.format;
    option_choice(call->line, "format", FORMAT_NAMES, &format, call->error);
    Saving saving = {"mapenc", call->line, .path = output_operand(call)};
    bool written =
        check_strict(call) && saving_write_levels(&saving, &levels, (Format)format, call->error);
    collection_free(&levels);
    return written;
}

bool run_check(const Invocation *call)
{
    bool all = true;
    for (size_t i = 0; i < call->line->operand_count; i++) {
        char *const *path = &call->line->operands[i];
        Pack pack;
        bool valid = read_input(call, *path, READ_TO_CHECK, &pack) &&
                     warn_of_duplicates(call, &pack.levels, path, &pack.levels.count) &&
                     verify_levels(call, *path, &pack.levels);
        if (valid)
            print_summary(call, stdout, *path, pack.levels.count, &pack.protection);
        else
            program_report("mapenc", MSG_ERROR, call->error);
        pack_free(&pack);
        all = all && valid;
    }
    call->error->text[0] = '\0';
    return all && check_strict(call);
}

bool run_keygen(const Invocation *call)
{
    static const MessageId MADE[KEY_KIND_COUNT] = {[KEY_SECRET] = MSG_MADE_KEY,
                                                   [KEY_SIGNING] = MSG_MADE_SIGNING_KEY,
                                                   [KEY_PLAYER] = MSG_MADE_PLAYER_KEY};
    const char *path = output_operand(call);
    KeyKind kind = option_given(call->line, "keygen-sign")     ? KEY_SIGNING
                   : option_given(call->line, "keygen-player") ? KEY_PLAYER
                                                               : KEY_SECRET;
    Buffer folder = {0};
    user_key_folder(&folder); /* first, since it also turns core files off */
    bool made = key_generate(path, kind, call->error);
    if (made && !file_is_standard(path))
        print_unless_quiet(call, stderr, MESSAGE_OF(MADE[kind], path, buffer_text(&folder)));
    buffer_free(&folder);
    return made;
}
