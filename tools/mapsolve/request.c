#include "request.h"

#include "base/path.h"
#include "base/platform.h"
#include "cli/opener.h"

enum { MOST_THREADS = 256, MOST_MIB = sizeof(size_t) > 4 ? 1 << 24 : 3072 };

const Option MAPSOLVE_OPTIONS[] = {{"level", OPTION_VALUES},
                                   {"time", OPTION_VALUE},
                                   {"threads", OPTION_VALUE},
                                   {"memory", OPTION_VALUE},
                                   {"optimal", OPTION_VALUE},
                                   {"optimize", OPTION_MAYBE_VALUE},
                                   {"strategies", OPTION_VALUE},
                                   {"stats", OPTION_FLAG},
                                   {"json", OPTION_FLAG},
                                   {"output", OPTION_VALUE},
                                   {"force", OPTION_FLAG},
                                   PACK_OPTIONS,
                                   {0}};

static bool read_limits(SolveOptions *options, const CommandLine *line, Error *error)
{
    uint64_t threads = (uint64_t)platform_core_count();
    uint64_t mib = SOLVER_DEFAULT_MIB;
    int optimal = -1;
    int measure = -1;
    options->seconds = SOLVER_DEFAULT_SECONDS;
    if (!option_seconds(line, "time", &options->seconds, error) ||
        !option_number(line, "threads", 1, MOST_THREADS, &threads, error) ||
        !option_number(line, "memory", 1, MOST_MIB, &mib, error) ||
        !option_choice(line, "optimal", "pushes|moves", &optimal, error) ||
        !option_choice(line, "optimize", "pushes|moves", &measure, error))
        return false;
    options->threads = (int)threads;
    options->memory = (size_t)mib << 20;
    options->goal = (SolveGoal)(SOLVE_FEWEST_PUSHES + optimal);
    options->shorten_by = measure == SHORTEN_MOVES ? SHORTEN_MOVES : SHORTEN_PUSHES;
    options->optimize = option_given(line, "optimize");
    return true;
}

static bool read_strategies(SolveOptions *options, const CommandLine *line, Error *error)
{
    const char *names = option_value(line, "strategies");
    options->stats = option_given(line, "stats");
    if (!names || (options->strategies = solver_choose_strategies(names)))
        return true;
    Buffer known = {0};
    for (int i = 0; solver_strategy_name(i); i++)
        buffer_printf(&known, "%s%s", i ? ", " : "", solver_strategy_name(i));
    error_set(error, MSG_MAPSOLVE_NOT_STRATEGIES, names, buffer_text(&known));
    buffer_free(&known);
    return false;
}

bool request_read(MapsolveRequest *request, const CommandLine *line, Error *error)
{
    *request = (MapsolveRequest){.output = option_value(line, "output"),
                                 .json = option_given(line, "json")};
    if (!read_limits(&request->options, line, error) ||
        !read_strategies(&request->options, line, error) || !pack_options_check(line, error) ||
        !option_number_list(line, "level", &request->levels, error))
        return false;
    if (line->operand_count == 0)
        return error_set(error, MSG_MAPSOLVE_NO_FILE);
    if (line->operand_count > 1)
        return error_set(error, MSG_OPERAND_EXTRA, line->operands[1]);
    request->input = line->operands[0];
    request->in_place = request->output && !file_is_standard(request->input) &&
                        !file_is_standard(request->output) &&
                        path_same_file(request->input, request->output);
    request->saving = (Saving){"mapsolve", line, .path = request->output};
    return true;
}

void request_free(MapsolveRequest *request)
{
    number_list_free(&request->levels);
}
