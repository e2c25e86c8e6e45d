#include "base/array.h"
#include "base/platform.h"
#include "base/threads.h"
#include "cli/progress_line.h"
#include "cli/saving.h"
#include "cli/tool_options.h"
#include "formats/write.h"
#include "generator/generator.h"
#include "given_rooms.h"
#include "levels/clean_text.h"
#include "pack/keyring.h"
#include "text/program.h"
#include "text/utf8.h"

#include <stdio.h>
#include <string.h>

/* ---- Generating and writing the levels ---- */

enum { BAR_WIDTH = 24, MINUTE = 60 };

typedef struct Generation {
    GeneratorRequest *request;
    const GivenRooms *given;
    Saving saving;
    Format format;
    bool with_solutions; /* and a note of the options; otherwise the file has boards alone */
    bool quiet;
    Collection collection;
    uint64_t pushes;
    ProgressLine progress;
    double started;
} Generation;

static void draw_bar(Generation *generation, Language language)
{
    int done = (int)generation->collection.count;
    int count = generation->request->count;
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < done * BAR_WIDTH / count ? '#' : '.';
    Error left = {.language = language};
    if (done > 0) {
        double seconds = (platform_seconds() - generation->started) * (count - done) / done;
        bool minutes = seconds > 2 * MINUTE;
        error_set(&left, minutes ? MSG_MAPGEN_MINUTES_LEFT : MSG_MAPGEN_SECONDS_LEFT,
                  NUMBER(1 + seconds / (minutes ? MINUTE : 1)));
    }
    progress_line_show(&generation->progress, MESSAGE_OF(MSG_MAPGEN_PROGRESS, bar, NUMBER(done),
                                                         NUMBER(count), left.text));
}

static bool add_level(void *context, int number, Candidate *candidate, Error *error)
{
    Generation *generation = context;
    char title[sizeof "Stage " + NUMBER_TEXT_SIZE];
    snprintf(title, sizeof title, "Stage %zu", generation->collection.count + 1);
    Level level = {.title = span_of(title)};
    if (generation->with_solutions)
        level.solution = buffer_span(&candidate->moves);
    Board board = room_board(&candidate->room);
    const GivenRooms *given = generation->given;
    if (given->count ? !given_rooms_add(given, number % given->count, &level, &board,
                                        &generation->collection, error)
                     : !collection_add(&generation->collection, &level, &board, error))
        return false;
    generation->pushes += (uint64_t)candidate->measures.pushes;
    draw_bar(generation, error->language);
    return true;
}

/* The options that make the same levels again. */
static void write_seed_line(Buffer *seed_line, const GeneratorRequest *request,
                            const GivenRooms *given)
{
    buffer_printf(seed_line, SEED_LINE "%ju", (uintmax_t)request->seed);
    if (!request->may_fall_short)
        buffer_printf(seed_line, " --count=%d", request->count);
    if (request->style != STYLE_CLASSIC)
        buffer_printf(seed_line, " --style=%s",
                      request->style == STYLE_WAREHOUSE ? "warehouse" : "miniature");
    if (request->band.most > 0)
        buffer_printf(seed_line, " --difficulty=%d-%d", request->band.least, request->band.most);
    if (given->path) {
        buffer_add_text(seed_line, " --from=");
        utf8_add_printable(seed_line, span_of(given->path));
        buffer_add_text(seed_line, given->encoding ? " --encoding=" : "");
        utf8_add_printable(seed_line, span_of(given->encoding));
    } else {
        buffer_printf(seed_line, " --size=%dx%d", request->width, request->height);
        buffer_printf(seed_line, " --boxes=%d", request->boxes);
    }
    buffer_printf(seed_line, " --effort=%d", request->effort);
}

static void report(const Generation *generation, const char *seed_line, Language language)
{
    uint64_t count = generation->collection.count;
    Error line = {.language = language};
    error_set(&line, MSG_MAPGEN_DONE, NUMBER(count),
              NUMBER(count ? (generation->pushes + count / 2) / count : 0), seed_line);
    fprintf(stderr, "%s\n", line.text);
}

/* Writes all the levels of a settled request, or leaves the file as it was. */
static bool generate_file(Generation *generation, Error *error)
{
    Saving *saving = &generation->saving;
    Buffer seed_line = {0};
    write_seed_line(&seed_line, generation->request, generation->given);
    saving->command = buffer_text(&seed_line); /* the command line may lack the seed */
    saving->other_input = generation->given->path;
    generation->collection.seed_line = generation->with_solutions ? saving->command : NULL;
    generation->request->context = generation;
    generation->request->deliver = add_level;
    generation->started = platform_seconds();
    bool done =
        (!seed_line.failed || error_set(error, MSG_NO_MEMORY)) && saving_check(saving, error);
    if (done) {
        draw_bar(generation, error->language);
        done = generator_run(generation->request, error);
        progress_line_hide(&generation->progress);
    }
    done = done && saving_write_levels(saving, &generation->collection, generation->format, error);
    if (done && !generation->quiet)
        report(generation, saving->command, error->language);
    collection_free(&generation->collection);
    buffer_free(&seed_line);
    return done;
}

/* ---- Options ---- */

enum { DEFAULT_COUNT = 10, MOST_DIFFICULTY = 1000 };

/* clang-format off */
static const Option OPTIONS[] = {
    {"seed", OPTION_VALUE}, {"count", OPTION_VALUE}, {"style", OPTION_VALUE},
    {"difficulty", OPTION_VALUE}, {"from", OPTION_VALUE}, {"size", OPTION_VALUE},
    {"boxes", OPTION_VALUE}, {"format", OPTION_VALUE}, {"effort", OPTION_VALUE},
    {"solutions", OPTION_FLAG}, {"encoding", OPTION_VALUE}, TOOL_OPTIONS, {0}};
/* clang-format on */

static bool option_count(const CommandLine *line, const char *name, int most, int *count,
                         Error *error)
{
    uint64_t number = (uint64_t)*count;
    if (!option_number(line, name, 1, (uint64_t)most, &number, error))
        return false;
    *count = (int)number;
    return true;
}

static bool to_side(Span text, int *side)
{
    uint64_t number = 0;
    bool valid = span_to_number(text, ROOM_MAX_SIDE, &number) && number >= GENERATOR_MIN_SIDE;
    *side = (int)number;
    return valid;
}

static bool option_size(const CommandLine *line, GeneratorRequest *request, Error *error)
{
    const char *value = option_value(line, "size");
    Span height = span_of(value);
    Span width = span_split(&height, value && strchr(value, 'X') ? 'X' : 'x');
    return !value || (to_side(width, &request->width) && to_side(height, &request->height)) ||
           error_set(error, MSG_MAPGEN_BAD_SIZE, value, NUMBER(GENERATOR_MIN_SIDE),
                     NUMBER(ROOM_MAX_SIDE));
}

/* A name, a range, or a number that stands for the values near it. */
static bool option_band(const CommandLine *line, Band *band, Error *error)
{
    static const struct {
        const char *name;
        Band band;
    } NAMED[] = {
        {"easy", {8, 19}}, {"medium", {20, 39}}, {"hard", {40, 69}}, {"expert", {70, 150}}};
    const char *value = option_value(line, "difficulty");
    if (!value)
        return true;
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (strcmp(value, NAMED[i].name) == 0) {
            *band = NAMED[i].band;
            return true;
        }
    }
    Span second = span_of(value);
    Span first = span_split(&second, '-');
    bool range = strchr(value, '-') != NULL;
    uint64_t least = 0;
    uint64_t most = 0;
    if (!span_to_number(first, MOST_DIFFICULTY, &least) ||
        !span_to_number(range ? second : first, MOST_DIFFICULTY, &most) || most < least || !most)
        return error_set(error, MSG_MAPGEN_BAD_DIFFICULTY, value);
    int slack = range ? 0 : 1 + (int)most / 10;
    *band = (Band){(int)least - slack, (int)most + slack};
    return true;
}

static bool option_kind(const CommandLine *line, GeneratorRequest *request, Error *error)
{
    int style = STYLE_CLASSIC;
    bool read = option_choice(line, "style", STYLE_NAMES, &style, error);
    request->style = (Style)style;
    return read && option_band(line, &request->band, error) &&
           options_exclusive(line, "from|style", error) &&
           options_exclusive(line, "from|size", error) &&
           options_exclusive(line, "from|boxes", error);
}

static bool read_request(const CommandLine *line, GeneratorRequest *request, Error *error)
{
    *request = (GeneratorRequest){.seed = crypto_random_seed(),
                                  .count = DEFAULT_COUNT,
                                  .effort = GENERATOR_DEFAULT_EFFORT,
                                  .threads = option_threads(line, MAX_THREADS)};
    return option_number(line, "seed", 0, UINT64_MAX, &request->seed, error) &&
           option_count(line, "count", GENERATOR_MAX_COUNT, &request->count, error) &&
           option_count(line, "boxes", ROOM_MAX_BOXES, &request->boxes, error) &&
           option_count(line, "effort", GENERATOR_MAX_EFFORT, &request->effort, error) &&
           tool_options_check(line, error) && option_size(line, request, error) &&
           option_kind(line, request, error);
}

static bool read_destination(const CommandLine *line, Generation *generation, Error *error)
{
    size_t operands = !option_given(line, "output");
    if (line->operand_count < operands)
        return error_set(error, MSG_MAPGEN_NO_OUTPUT);
    if (line->operand_count > operands)
        return error_set(error, MSG_OPERAND_EXTRA, line->operands[operands]);
    const char *path = operands ? line->operands[0] : option_output(line);
    int format = (int)format_by_ending(path, FORMAT_STAGE);
    if (!option_choice(line, "format", FORMAT_NAMES, &format, error))
        return false;
    generation->saving = (Saving){"mapgen", line, .path = path};
    generation->format = (Format)format;
    generation->with_solutions = format == FORMAT_SOK || option_given(line, "solutions");
    generation->quiet = option_given(line, "quiet");
    generation->progress = progress_line_for(line, error->language);
    return true;
}

static ExitStatus run(const CommandLine *line, Error *error)
{
    GeneratorRequest request;
    GivenRooms given = {option_value(line, "from"), .encoding = option_value(line, "encoding")};
    Generation generation = {&request, .given = &given};
    if (!read_request(line, &request, error) || !read_destination(line, &generation, error))
        return STATUS_USAGE;
    bool done = !given.path || given_rooms_read(&given, error);
    request.rooms = given.rooms;
    request.room_count = given.count;
    if (given.path && !option_given(line, "count")) {
        request.count = given.count > request.count ? given.count : request.count;
        request.may_fall_short = true;
    }
    done = done && request_settle(&request, error) && generate_file(&generation, error);
    given_rooms_free(&given);
    return done ? STATUS_OK : STATUS_FAILED;
}

int main(int argc, char **argv)
{
    (void)argc;
    return program_main(&(Program){"mapgen", MSG_MAPGEN_HELP, OPTIONS, run}, argv);
}
