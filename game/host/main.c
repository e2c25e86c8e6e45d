#include "app/opening/endless_and_daily.h"
#include "cli/opener.h"
#include "host/launch.h"
#include "host/plugin_check.h"
#include "host/plugin_search.h"
#include "host/solution_options.h"
#include "text/program.h"

static const Option OPTIONS[] = {
    {"ui", OPTION_VALUE},
    {"level", OPTION_VALUE},
    {"new", OPTION_FLAG},
    {"seed", OPTION_VALUE},
    {"date", OPTION_VALUE},
    {"edit", OPTION_FLAG},
    {"no-warnings", OPTION_FLAG},
    {"skin", OPTION_VALUE},
    {"config", OPTION_VALUE},
    {"list-ui", OPTION_FLAG},
    {"check-ui", OPTION_VALUE},
    SOLUTION_OPTIONS,
    PACK_OPTIONS,
    {0},
};

static bool check_usage(const CommandLine *line, uint64_t *level, Error *error)
{
    size_t most = option_given(line, "list-ui") || option_given(line, "check-ui") ? 0 : 1;
    if (line->operand_count > most)
        return error_set(error, MSG_OPERAND_EXTRA, line->operands[most]);
    if (option_given(line, "edit") && most > 0 && line->operand_count == 0)
        return error_set(error, MSG_EDIT_NEEDS_FILE);
    return options_exclusive(line, "edit|list-ui|check-ui", error) &&
           pack_options_check(line, error) && series_choose(line, &(SeriesChoice){0}, error) &&
           option_number(line, "level", 1, MAX_LEVELS, level, error);
}

static bool check_front_end(const char *name, Error *error)
{
    Buffer path = {0};
    bool passed = plugin_find(name, &path, error) && check_plugin(path.data, error);
    buffer_free(&path);
    return passed;
}

static ExitStatus run(const CommandLine *line, Error *error)
{
    uint64_t level = 0;
    if (!check_usage(line, &level, error) || !solution_options_check(line, error))
        return STATUS_USAGE;
    bool done = true;
    if (option_given(line, "list-ui"))
        plugin_print_list(error->language);
    else if (option_given(line, "check-ui"))
        done = check_front_end(option_value(line, "check-ui"), error);
    else if (solution_options_given(line))
        done = solution_options_run(line, error);
    else
        done = launch_game(line, (size_t)level, error);
    return done ? STATUS_OK : STATUS_FAILED;
}

int main(int argc, char **argv)
{
    (void)argc;
    return program_main(&(Program){"sokoban", MSG_SOKOBAN_HELP, OPTIONS, run}, argv);
}
