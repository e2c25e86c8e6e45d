#include "output.h"

#include "base/platform.h"
#include "base/terminal.h"
#include "levels/prose.h"
#include "text/message.h"
#include "text/utf8.h"

#include <stdio.h>

enum { BAR_WIDTH = 24, MINUTE = 60 };

typedef struct Harvest {
    const GeneratorRequest *request;
    const GivenRooms *given;
    bool with_solutions;
    Collection collection;
    uint64_t pushes;
    bool with_bar;
    double started;
} Harvest;

/* Made of plain characters and carriage returns, so that any terminal shows it. */
static void draw_bar(const Harvest *harvest, Language language)
{
    if (!harvest->with_bar)
        return;
    int done = (int)harvest->collection.count;
    int count = harvest->request->count;
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < done * BAR_WIDTH / count ? '#' : '.';
    Error left = {.language = language};
    if (done > 0) {
        double seconds = (platform_seconds() - harvest->started) * (count - done) / done;
        bool minutes = seconds > 2 * MINUTE;
        error_set(&left, minutes ? MSG_MAPGEN_MINUTES_LEFT : MSG_MAPGEN_SECONDS_LEFT,
                  NUMBER(1 + seconds / (minutes ? MINUTE : 1)));
    }
    fprintf(stderr, "\r[%s] %d/%d  %-24s", bar, done, count, left.text);
}

static void erase_bar(const Harvest *harvest)
{
    if (harvest->with_bar)
        fprintf(stderr, "\r%*s\r", 3 * BAR_WIDTH, "");
}

static bool add_level(void *context, int number, Candidate *candidate, Error *error)
{
    Harvest *harvest = context;
    char title[sizeof "Stage " + NUMBER_TEXT_SIZE];
    snprintf(title, sizeof title, "Stage %zu", harvest->collection.count + 1);
    Level level = {.title = span_of(title)};
    if (harvest->with_solutions)
        level.solution = buffer_span(&candidate->moves);
    Board board = room_board(&candidate->room);
    const GivenRooms *given = harvest->given;
    if (given->count ? !given_rooms_add(given, number % given->count, &level, &board,
                                        &harvest->collection, error)
                     : !collection_add(&harvest->collection, &level, &board, error))
        return false;
    harvest->pushes += (uint64_t)candidate->measures.pushes;
    draw_bar(harvest, error->language);
    return true;
}

/* The options that make the same levels again. */
static void write_recipe(Buffer *recipe, const GeneratorRequest *request, const GivenRooms *given)
{
    buffer_printf(recipe, SEED_LINE "%ju", (uintmax_t)request->seed);
    if (!request->may_fall_short)
        buffer_printf(recipe, " --count=%d", request->count);
    if (request->style != STYLE_CLASSIC)
        buffer_printf(recipe, " --style=%s",
                      request->style == STYLE_WAREHOUSE ? "warehouse" : "miniature");
    if (request->band.most > 0)
        buffer_printf(recipe, " --difficulty=%d-%d", request->band.least, request->band.most);
    if (given->path) {
        buffer_add_text(recipe, " --from=");
        utf8_add_printable(recipe, span_of(given->path));
        buffer_add_text(recipe, given->encoding ? " --encoding=" : "");
        utf8_add_printable(recipe, span_of(given->encoding));
    } else {
        buffer_printf(recipe, " --size=%dx%d", request->width, request->height);
        buffer_printf(recipe, " --boxes=%d", request->boxes);
    }
    buffer_printf(recipe, " --effort=%d", request->effort);
}

static void report(const Harvest *harvest, const char *recipe, Language language)
{
    uint64_t count = harvest->collection.count;
    Error line = {.language = language};
    error_set(&line, MSG_MAPGEN_DONE, NUMBER(count),
              NUMBER(count ? (harvest->pushes + count / 2) / count : 0), recipe);
    fprintf(stderr, "%s\n", line.text);
}

static bool gather(Harvest *harvest, GeneratorRequest *request, Error *error)
{
    request->context = harvest;
    request->deliver = add_level;
    draw_bar(harvest, error->language);
    bool done = generator_run(request, error);
    erase_bar(harvest);
    return done;
}

bool generate_file(GeneratorRequest request, const GivenRooms *given, const GeneratedFile *file,
                   Error *error)
{
    Harvest harvest = {.request = &request,
                       .given = given,
                       .with_solutions = file->with_solutions,
                       .with_bar = !file->quiet && stream_is_terminal(stderr),
                       .started = platform_seconds()};
    Buffer text = {0};
    write_recipe(&text, &request, given);
    const char *recipe = buffer_text(&text);
    harvest.collection.seed_line = file->with_solutions ? recipe : NULL;
    Saving saving = file->saving;
    saving.job = recipe; /* with the seed, which the command line may lack */
    saving.other_input = given->path;
    bool done = (!text.failed || error_set(error, MSG_NO_MEMORY)) && saving_check(&saving, error) &&
                gather(&harvest, &request, error) &&
                saving_write_levels(&saving, &harvest.collection, file->format, error);
    if (done && !file->quiet)
        report(&harvest, recipe, error->language);
    collection_free(&harvest.collection);
    buffer_free(&text);
    return done;
}
