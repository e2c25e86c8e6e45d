#include "base/array.h"
#include "cli/opener.h"
#include "commands.h"
#include "text/program.h"

#include <string.h>

typedef struct MapkitCommand {
    const char *name;
    const char *options; /* those of OPTIONS that are not for every command, as in "a|b" */
    ExitStatus (*run)(const CommandLine *line, Error *error);
} MapkitCommand;

/* clang-format off */
static const MapkitCommand COMMANDS[] = {
    {"analyze", "json|time|levels", analyze_run},
    {"pick", "levels|unique|sort|tidy|turn|mirror|strip-solutions|format", pick_run},
    {"draw", "levels|solution|time|html", draw_run},
    {"grade", "levels|json|csv|html|roster|due", grade_run},
    {"replay", "json", replay_run},
};

static const Option OPTIONS[] = {
    {"json", OPTION_FLAG}, {"time", OPTION_VALUE}, {"unique", OPTION_FLAG}, {"sort", OPTION_VALUE},
    {"tidy", OPTION_FLAG}, {"turn", OPTION_VALUE}, {"mirror", OPTION_FLAG},
    {"strip-solutions", OPTION_FLAG}, {"format", OPTION_VALUE}, {"solution", OPTION_FLAG},
    {"html", OPTION_FLAG}, {"csv", OPTION_FLAG}, {"roster", OPTION_VALUE}, {"due", OPTION_VALUE},
    LEVELS_OPTION, TOOL_OPTIONS, PACK_OPTIONS, {0}};
/* clang-format on */

static bool takes(const MapkitCommand *command, const char *option)
{
    for (Span rest = span_of(command->options); rest.size > 0;)
        if (span_equals(span_split(&rest, '|'), option))
            return true;
    return false;
}

static bool check_options(const MapkitCommand *command, const CommandLine *line, Error *error)
{
    for (const Option *option = OPTIONS; option->name; option++) {
        if (!option_given(line, option->name) || takes(command, option->name))
            continue;
        for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
            if (takes(COMMANDS + i, option->name))
                return error_set(error, MSG_MAPKIT_OTHER_OPTION, option->name, COMMANDS[i].name,
                                 command->name);
    }
    return tool_options_check(line, error) && pack_options_check(line, error);
}

static const MapkitCommand *find_command(const CommandLine *line, Error *error)
{
    for (size_t i = 0; line->operand_count > 0 && i < COUNT_OF(COMMANDS); i++)
        if (strcmp(line->operands[0], COMMANDS[i].name) == 0)
            return COMMANDS + i;
    Buffer names = {0};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", COMMANDS[i].name);
    if (line->operand_count > 0)
        error_set(error, MSG_MAPKIT_BAD_COMMAND, line->operands[0], buffer_text(&names));
    else
        error_set(error, MSG_MAPKIT_NO_COMMAND, buffer_text(&names));
    buffer_free(&names);
    return NULL;
}

static ExitStatus run(const CommandLine *line, Error *error)
{
    const MapkitCommand *command = find_command(line, error);
    if (!command || !check_options(command, line, error))
        return STATUS_USAGE;
    CommandLine rest = *line;
    rest.operands++;
    if (--rest.operand_count > 0)
        return command->run(&rest, error);
    error_set(error, MSG_MAPKIT_NO_FILE, command->name);
    return STATUS_USAGE;
}

int main(int argc, char **argv)
{
    (void)argc;
    return program_main(&(Program){"mapkit", MSG_MAPKIT_HELP, OPTIONS, run}, argv);
}
