#include "output.h"

#include "base/platform.h"
#include "base/terminal.h"
#include "levels/prose.h"
#include "text/message.h"
#include "text/utf8.h"

#include <stdio.h>

enum { BAR_WIDTH = 24, MINUTE = 60 };

typedef struct Generation {
    const GeneratorRequest *request;
    const GivenRooms *given;
    bool with_solutions;
    Collection collection;
    uint64_t pushes;
    bool with_bar;
    double started;
} Generation;

/* Made of plain characters and carriage returns, so that any terminal shows it. */
static void draw_bar(const Generation *generation, Language language)
{
    if (!generation->with_bar)
        return;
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
    fprintf(stderr, "\r[%s] %d/%d  %-24s", bar, done, count, left.text);
}

static void erase_bar(const Generation *generation)
{
    if (generation->with_bar)
        fprintf(stderr, "\r%*s\r", 3 * BAR_WIDTH, "");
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

static bool generate(Generation *generation, GeneratorRequest *request, Error *error)
{
    request->context = generation;
    request->deliver = add_level;
    draw_bar(generation, error->language);
    bool done = generator_run(request, error);
    erase_bar(generation);
    return done;
}

bool generate_file(GeneratorRequest request, const GivenRooms *given, const GeneratedFile *file,
                   Error *error)
{
    Generation generation = {.request = &request,
                             .given = given,
                             .with_solutions = file->with_solutions,
                             .with_bar = !file->quiet && stream_is_terminal(stderr),
                             .started = platform_seconds()};
    Buffer text = {0};
    write_seed_line(&text, &request, given);
    const char *seed_line = buffer_text(&text);
    generation.collection.seed_line = file->with_solutions ? seed_line : NULL;
    Saving saving = file->saving;
    saving.command = seed_line; /* with the seed, which the command line may lack */
    saving.other_input = given->path;
    bool done = (!text.failed || error_set(error, MSG_NO_MEMORY)) && saving_check(&saving, error) &&
                generate(&generation, &request, error) &&
                saving_write_levels(&saving, &generation.collection, file->format, error);
    if (done && !file->quiet)
        report(&generation, seed_line, error->language);
    collection_free(&generation.collection);
    buffer_free(&text);
    return done;
}
