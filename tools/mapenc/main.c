#include "commands.h"
#include "sealing.h"

#include "base/file.h"
#include "text/program.h"

static const Option OPTIONS[] = {
    {"info", OPTION_FLAG},
    {"json", OPTION_FLAG},
    {"check", OPTION_FLAG},
    {"decrypt", OPTION_FLAG},
    {"format", OPTION_VALUE},
    {"keygen", OPTION_FLAG},
    {"keygen-sign", OPTION_FLAG},
    {"keygen-player", OPTION_FLAG},
    {"reseal", OPTION_FLAG},
    {"inspect", OPTION_FLAG},
    {"to", OPTION_VALUES},
    {"open-with", OPTION_VALUES},
    {"open-with-fd", OPTION_VALUE},
    {"name", OPTION_VALUE},
    {"edition", OPTION_VALUE},
    {"no-hints", OPTION_FLAG},
    {"strict", OPTION_FLAG},
    {"sign", OPTION_VALUE},
    {"skip-invalid", OPTION_FLAG},
    {"verify", OPTION_MAYBE_VALUE},
    {"in-order", OPTION_FLAG},
    {"strip-solutions", OPTION_FLAG},
    {"title", OPTION_VALUE},
    {"author", OPTION_VALUE},
    {"force", OPTION_FLAG},
    {"quiet", OPTION_FLAG},
    PACK_OPTIONS,
    {0},
};

typedef struct MapencCommand {
    const char *option; /* that chooses it; NULL for the one that needs none */
    size_t least;       /* operands */
    size_t most;
    const char *operands; /* as the help names them */
    const char *useless;  /* options that would be ignored, and so are refused */
    bool (*run)(const Invocation *call);
} MapencCommand;

#define SEALING "sign|in-order|to|name|edition|no-hints|open-with|open-with-fd|"
#define EDITING "title|author|strip-solutions|format|"
#define READING "encoding|verify|skip-invalid|"
#define OPENING "key|passphrase|passphrase-fd|"
#define ALL_BUT_KEYGEN SEALING EDITING READING OPENING "json|signer|strict"

static const MapencCommand COMMANDS[] = {
    {"info", 1, 1, "FILE", SEALING EDITING, run_info},
    {"inspect", 1, 1, "PACK", SEALING EDITING READING OPENING, run_inspect},
    {"check", 1, SIZE_MAX, "FILE...", SEALING EDITING "json", run_check},
    {"keygen", 1, 1, "FILE", ALL_BUT_KEYGEN, run_keygen},
    {"keygen-sign", 1, 1, "FILE", ALL_BUT_KEYGEN, run_keygen},
    {"keygen-player", 1, 1, "FILE", ALL_BUT_KEYGEN, run_keygen},
    {"reseal", 2, 2, "OLD NEW", EDITING READING "json", run_reseal},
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
            line, "info|inspect|check|keygen|keygen-sign|keygen-player|reseal|decrypt", error) ||
        !refuse_useless(command, line, error) || !pack_options_check(line, error) ||
        !sealing_check_options(line, error) ||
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

static ExitStatus run(const CommandLine *line, Error *error)
{
    const MapencCommand *command = COMMANDS;
    while (command->option && !option_given(line, command->option))
        command++;
    if (!check_usage(command, line, error))
        return STATUS_USAGE;
    Opener opener;
    size_t warnings = 0;
    Invocation call = {line, &opener, error, &warnings};
    bool done = opener_begin(&opener, line, error);
    opener.options.read.faults = counted_diagnostics(&call);
    done = done && command->run(&call);
    opener_end(&opener);
    return done ? STATUS_OK : STATUS_FAILED;
}

int main(int argc, char **argv)
{
    (void)argc;
    return program_main(&(Program){"mapenc", MSG_MAPENC_HELP, OPTIONS, run}, argv);
}
