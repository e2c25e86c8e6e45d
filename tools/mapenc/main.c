#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "cli/saving.h"
#include "mapenc.h"
#include "pack/file_kind.h"
#include "pack/key_file.h"
#include "text/program.h"

#include <stdlib.h>
#include <string.h>

/* ---- The commands ---- */

/* Without --force, a pack replaces only a pack, and levels replace neither a pack nor an input. */
static bool may_write(const Invocation *call, bool pack)
{
    const char *path = output_operand(call);
    if (!file_would_be_replaced(path) || path_info(path).size == 0)
        return true;
    FileKind kind = file_kind(path);
    if (kind == FILE_KEY)
        return error_set(call->error, MSG_OUTPUT_IS_KEY, path);
    if (option_given(call->line, "force"))
        return true;
    if (pack)
        return kind == FILE_PACK || error_set(call->error, MSG_OUTPUT_NOT_PACK, path);
    if (output_is_input(call))
        return error_set(call->error, MSG_OUTPUT_IS_INPUT, path);
    return kind != FILE_PACK || error_set(call->error, MSG_OUTPUT_IS_PACK, path);
}

static bool run_build(const Invocation *call)
{
    if (wraps_finished_pack(call->line))
        return may_write(call, true) && wrap_finished_pack(call);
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

/* The opener's error would advise --key, but here that option is for the new pack. */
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
static bool run_reseal(const Invocation *call)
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

static bool run_convert(const Invocation *call)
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

static bool run_check(const Invocation *call)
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

static bool run_keygen(const Invocation *call)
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

static bool run_public_key(const Invocation *call)
{
    Buffer text = {0};
    Saving saving = {"mapenc", call->line, .path = option_output(call->line)};
    process_forbid_core_files();
    bool told = key_file_public_half(call->line->operands[0], &text, call->error) &&
                saving_write(&saving, buffer_span(&text), call->error);
    buffer_free(&text);
    return told;
}

/* ---- Choosing a command ---- */

/* clang-format off */
static const Option OPTIONS[] = {
    /* commands */
    {"info", OPTION_FLAG}, {"inspect", OPTION_FLAG}, {"check", OPTION_FLAG},
    {"keygen", OPTION_FLAG}, {"keygen-sign", OPTION_FLAG}, {"keygen-player", OPTION_FLAG},
    {"reseal", OPTION_FLAG}, {"decrypt", OPTION_FLAG}, {"format", OPTION_VALUE},
    {"public-key", OPTION_FLAG},
    /* the new pack */
    {"to", OPTION_VALUES}, {"sign", OPTION_VALUE}, {"name", OPTION_VALUE},
    {"edition", OPTION_VALUE}, {"in-order", OPTION_FLAG}, {"no-hints", OPTION_FLAG},
    {"page", OPTION_FLAG},
    /* the inputs */
    {"open-with", OPTION_VALUES}, {"open-with-fd", OPTION_VALUE}, {"verify", OPTION_MAYBE_VALUE},
    {"strip-solutions", OPTION_FLAG}, {"title", OPTION_VALUE}, {"author", OPTION_VALUE},
    /* the run */
    {"json", OPTION_FLAG}, {"strict", OPTION_FLAG},
    LEVELS_OPTION, TOOL_OPTIONS, PACK_OPTIONS, {0}};
/* clang-format on */

typedef struct MapencCommand {
    const char *option; /* that chooses it; NULL for the one that needs none */
    size_t least;       /* operands */
    size_t most;
    const char *operands; /* as the help names them */
    const char *useless;  /* options that would be ignored, and so are refused */
    bool (*run)(const Invocation *call);
} MapencCommand;

#define SEALING "page|sign|in-order|to|name|edition|no-hints|open-with|open-with-fd|"
#define EDITING "title|author|strip-solutions|format|"
#define READING "encoding|verify|skip-invalid|"
#define OPENING "key|passphrase|passphrase-fd|"
#define ALL_BUT_KEYGEN SEALING EDITING READING OPENING "json|signer|strict|levels"

static const MapencCommand COMMANDS[] = {
    {"info", 1, 1, "FILE", SEALING EDITING, run_info},
    {"inspect", 1, 1, "PACK", SEALING EDITING READING OPENING "levels", run_inspect},
    {"check", 1, SIZE_MAX, "FILE...", SEALING EDITING "json|levels|output", run_check},
    {"keygen", 1, 1, "FILE", ALL_BUT_KEYGEN, run_keygen},
    {"keygen-sign", 1, 1, "FILE", ALL_BUT_KEYGEN, run_keygen},
    {"keygen-player", 1, 1, "FILE", ALL_BUT_KEYGEN, run_keygen},
    {"public-key", 1, 1, "KEY", ALL_BUT_KEYGEN, run_public_key},
    {"reseal", 2, 2, "OLD NEW", EDITING READING "json|levels", run_reseal},
    {"decrypt", 2, 2, "PACK OUTPUT", SEALING "json", run_convert},
    {"format", 2, 2, "INPUT OUTPUT", SEALING "json", run_convert},
    {NULL, 2, SIZE_MAX, "INPUT... OUTPUT", "json", run_build},
};

static bool refuse_useless(const MapencCommand *command, const CommandLine *line, Error *error)
{
    for (Span rest = span_of(command->useless); rest.size > 0;) {
        Span span = span_split(&rest, '|');
        char name[NUMBER_TEXT_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)span.size, span.data);
        if (option_given(line, name))
            return command->option ? error_set(error, MSG_OPTION_CONFLICT, command->option, name)
                                   : error_set(error, MSG_JSON_NEEDS_INFO);
    }
    return true;
}

static bool check_usage(const MapencCommand *command, const CommandLine *line, Error *error)
{
    int format = 0;
    double seconds = 0;
    if (!options_exclusive(
            line, "info|inspect|check|keygen|keygen-sign|keygen-player|public-key|reseal|decrypt",
            error) ||
        !refuse_useless(command, line, error) || !pack_options_check(line, error) ||
        !tool_options_check(line, error) || !sealing_check_options(line, error) ||
        !option_choice(line, "format", FORMAT_NAMES, &format, error) ||
        !option_seconds(line, "verify", &seconds, error))
        return false;
    if (line->operand_count < command->least)
        return error_set(error, MSG_OPERANDS_MISSING, command->operands);
    if (line->operand_count > command->most)
        return error_set(error, MSG_OPERAND_EXTRA, line->operands[command->most]);
    bool makes_pair = command->run == run_keygen && !option_given(line, "keygen");
    if (makes_pair && file_is_standard(line->operands[0]))
        return error_set(error, MSG_KEY_PAIR_NEEDS_FILE, command->option);
    return true;
}

static ExitStatus run_command(const MapencCommand *command, const CommandLine *line, Error *error)
{
    if (!check_usage(command, line, error))
        return STATUS_USAGE;
    Opener opener;
    size_t warnings = 0;
    Invocation call = {line, &opener, error, &warnings};
    bool done = opener_begin(&opener, line, error);
    opener.options.read.faults = (DiagnosticSink){print_and_count, &warnings};
    done = done && command->run(&call);
    opener_end(&opener);
    return done ? STATUS_OK : STATUS_FAILED;
}

/* --output stands for the last operand, in the commands where that names the output. */
static ExitStatus run(const CommandLine *line, Error *error)
{
    const MapencCommand *command = COMMANDS;
    while (command->option && !option_given(line, command->option))
        command++;
    if (!option_given(line, "output") || (command->least == 1 && command->run != run_keygen))
        return run_command(command, line, error);
    CommandLine whole = *line;
    if (!(whole.operands = calloc(++whole.operand_count, sizeof(char *)))) {
        error_set(error, MSG_NO_MEMORY);
        return STATUS_FAILED;
    }
    memcpy(whole.operands, line->operands, line->operand_count * sizeof(char *));
    whole.operands[line->operand_count] = (char *)option_output(line);
    ExitStatus status = run_command(command, &whole, error);
    free(whole.operands);
    return status;
}

int main(int argc, char **argv)
{
    (void)argc;
    return program_main(&(Program){"mapenc", MSG_MAPENC_HELP, OPTIONS, run}, argv);
}
