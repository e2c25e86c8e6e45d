#include "base/array.h"
#include "base/file.h"
#include "base/path.h"
#include "base/platform.h"
#include "cli/opener.h"
#include "in_place.h"
#include "run.h"
#include "text/program.h"

/* What the program takes before it searches: its code, libraries and each thread's stack. */
enum { PROGRAM_BYTES = 4 << 20, THREAD_BYTES = 256 << 10 };

static bool check_output(const MapsolveRequest *request, const CommandLine *line, const Pack *pack,
                         Error *error)
{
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

static bool solve_pack(MapsolveRequest *request, const CommandLine *line, const Pack *pack,
                       Error *error)
{
    size_t count = pack->levels.count;
    if (request->levels.highest > count)
        return error_set(error, MSG_MAPSOLVE_NO_LEVEL, NUMBER(request->levels.highest),
                         request->input, NUMBER(count));
    if (request->output && !check_output(request, line, pack, error))
        return false;
    request->options.memory = search_memory(request, &pack->levels);
    request->options.cancel = platform_catch_interrupts();
    if (request->output && !file_is_standard(request->output))
        platform_survive_broken_pipes(); /* the file is still wanted when the table no longer is */
    return solve_levels(request, &pack->levels, error);
}

static bool solve_input(MapsolveRequest *request, const CommandLine *line, Error *error)
{
    Pack pack;
    if (!opener_open_once(&pack, request->input, line, error))
        return false;
    bool solved = solve_pack(request, line, &pack, error);
    pack_free(&pack);
    return solved;
}

static ExitStatus run(const CommandLine *line, Error *error)
{
    MapsolveRequest request;
    ExitStatus status = STATUS_USAGE;
    if (request_read(&request, line, error))
        status = solve_input(&request, line, error) ? STATUS_OK : STATUS_FAILED;
    request_free(&request);
    return status;
}

int main(int argc, char **argv)
{
    (void)argc;
    platform_share_heap();
    return program_main(&(Program){"mapsolve", MSG_MAPSOLVE_HELP, MAPSOLVE_OPTIONS, run}, argv);
}
