#include "base/array.h"
#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "base/threads.h"
#include "cli/opener.h"
#include "mapsolve.h"
#include "text/program.h"

#include <stdlib.h>

/* The memory that the program takes before it searches: its code, libraries and each thread's
 * stack. */
enum { PROGRAM_BYTES = 4 << 20, THREAD_BYTES = 256 << 10 };

enum { MOST_MIB = sizeof(size_t) > 4 ? 1 << 24 : 3072 };

/* clang-format off */
static const Option OPTIONS[] = {
    {"time", OPTION_VALUE}, {"memory", OPTION_VALUE}, {"optimal", OPTION_VALUE},
    {"optimize", OPTION_MAYBE_VALUE}, {"strategies", OPTION_VALUE}, {"stats", OPTION_FLAG},
    {"json", OPTION_FLAG}, LEVELS_OPTION, TOOL_OPTIONS, PACK_OPTIONS, {0}};
/* clang-format on */

static bool read_limits(SolveOptions *options, const CommandLine *line, Error *error)
{
    uint64_t mib = SOLVER_DEFAULT_MIB;
    int optimal = -1;
    int measure = -1;
    options->seconds = SOLVER_DEFAULT_SECONDS;
    if (!option_seconds(line, "time", &options->seconds, error) ||
        !option_number(line, "memory", 1, MOST_MIB, &mib, error) ||
        !option_choice(line, "optimal", "pushes|moves", &optimal, error) ||
        !option_choice(line, "optimize", "pushes|moves", &measure, error))
        return false;
    options->threads = option_threads(line, MAX_THREADS);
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

/* Returns false for wrong usage. */
static bool request_read(MapsolveRequest *request, const CommandLine *line, Error *error)
{
    *request = (MapsolveRequest){.output = option_value(line, "output"),
                                 .json = option_given(line, "json")};
    if (!read_limits(&request->options, line, error) ||
        !read_strategies(&request->options, line, error) || !pack_options_check(line, error) ||
        !tool_options_check(line, error))
        return false;
    if (line->operand_count == 0)
        return error_set(error, MSG_MAPSOLVE_NO_FILE);
    request->input = line->operands[0];
    for (size_t i = 0; request->output && i < line->operand_count; i++) {
        if (file_is_standard(line->operands[i]) || file_is_standard(request->output) ||
            !path_same_file(line->operands[i], request->output))
            continue;
        if (line->operand_count > 1)
            return error_set(error, MSG_MAPSOLVE_OWN_INPUT, line->operands[i]);
        request->in_place = true;
    }
    request->saving = (Saving){"mapsolve", line, .path = request->output};
    return true;
}

static bool check_output(const MapsolveRequest *request, const Pack *pack, Error *error)
{
    const CommandLine *line = request->saving.line;
    const char *keys[] = {option_value(line, "key"), option_value(line, "signer")};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i] && !file_is_standard(keys[i]) && path_same_file(keys[i], request->output))
            return error_set(error, MSG_MAPSOLVE_OWN_INPUT, keys[i]);
    bool writable = request->in_place ? in_place_check(request, pack, error)
                                      : collection_check_readable(&pack->levels, error);
    return writable && saving_check(&request->saving, error);
}

/* --memory is for the whole process, so the search gets what the rest leaves. */
static size_t search_memory(const MapsolveRequest *request, const Collection *levels)
{
    size_t whole = request->options.memory;
    size_t taken = PROGRAM_BYTES + (size_t)request->options.threads * THREAD_BYTES +
                   levels->encoded.size * (request->output ? 2 : 1);
    return taken < whole - whole / 4 ? whole - taken : whole / 4;
}

static bool solve_pack(MapsolveRequest *request, const Pack *pack, Error *error)
{
    size_t count = pack->levels.count;
    if (!option_levels(request->saving.line, count, &request->levels, error) ||
        !selection_drop_repeats(&request->levels, count, error))
        return false;
    if (request->output && !check_output(request, pack, error))
        return false;
    request->options.memory = search_memory(request, &pack->levels);
    request->options.cancel = process_catch_interrupts();
    if (request->output && !file_is_standard(request->output))
        process_survive_broken_pipes(); /* the file is still wanted when the table no longer is */
    return solve_levels(request, &pack->levels, error);
}

static ExitStatus run(const CommandLine *line, Error *error)
{
    MapsolveRequest request;
    Pack pack = {0};
    bool usable = request_read(&request, line, error);
    bool solved =
        usable && opener_open_all(&pack, line, error) && solve_pack(&request, &pack, error);
    pack_free(&pack);
    free(request.levels.indices);
    return solved ? STATUS_OK : usable ? STATUS_FAILED : STATUS_USAGE;
}

int main(int argc, char **argv)
{
    (void)argc;
    process_share_heap();
    return program_main(&(Program){"mapsolve", MSG_MAPSOLVE_HELP, OPTIONS, run}, argv);
}
