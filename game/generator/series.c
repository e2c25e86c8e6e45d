#include "generator/series.h"

#include "generator/generator.h"
#include "text/message.h"

#include <stdlib.h>

enum { STEPS_DOWN = 2, EPOCH_YEAR = 1970, EPOCH_WEEKDAY = 3, DAYS_A_WEEK = 7, MONTHS = 12 };

typedef struct LevelKind {
    Style style;
    int boxes;
    int most_returns;
    int effort;
    int side; /* or 0 for the usual size; a small room is searched completely, so is harder */
} LevelKind;

/* By rising difficulty, and so that the kind of level keeps changing. */
static const LevelKind ENDLESS[ENDLESS_STEPS] = {
    {STYLE_MINIATURE, 1, 1, 2, 0},  {STYLE_CLASSIC, 2, 1, 2, 0},   {STYLE_MINIATURE, 3, 2, 4, 0},
    {STYLE_MINIATURE, 2, 2, 4, 0},  {STYLE_CLASSIC, 3, 3, 4, 0},   {STYLE_WAREHOUSE, 6, 2, 2, 0},
    {STYLE_MINIATURE, 3, 5, 6, 0},  {STYLE_WAREHOUSE, 8, 4, 2, 0}, {STYLE_CLASSIC, 4, 6, 4, 0},
    {STYLE_WAREHOUSE, 10, 9, 2, 0}, {STYLE_CLASSIC, 4, 8, 5, 8},   {STYLE_MINIATURE, 4, 9, 8, 0},
    {STYLE_CLASSIC, 4, 11, 8, 8},   {STYLE_CLASSIC, 4, 13, 8, 8},  {STYLE_CLASSIC, 4, 30, 10, 8},
    {STYLE_CLASSIC, 5, 30, 10, 8}};

/* From Monday. People compare scores on these levels, so no release may change them. */
static const LevelKind DAILY[DAYS_A_WEEK] = {
    {STYLE_MINIATURE, 3, 3, 6, 0}, {STYLE_CLASSIC, 3, 4, 6, 0}, {STYLE_WAREHOUSE, 6, 4, 3, 0},
    {STYLE_MINIATURE, 4, 6, 8, 0}, {STYLE_CLASSIC, 4, 8, 6, 8}, {STYLE_WAREHOUSE, 10, 9, 3, 0},
    {STYLE_CLASSIC, 5, 13, 8, 8}};

struct SeriesRun {
    GeneratorRequest request;
    LevelRun *level;
    Buffer title, notes;
    Collection *levels; /* while it finishes */
};

static bool add_level(void *context, int number, Candidate *made, Error *error)
{
    (void)number;
    SeriesRun *run = context;
    Board board = room_board(&made->room);
    Level level = {.title = buffer_span(&run->title),
                   .notes = buffer_span(&run->notes),
                   .par = score_of(buffer_span(&made->moves))};
    if (run->title.failed || run->notes.failed)
        return error_set(error, MSG_NO_MEMORY);
    return collection_add(run->levels, &level, &board, error);
}

static SeriesRun *start(const LevelKind *kind, uint64_t seed)
{
    SeriesRun *run = calloc(1, sizeof *run);
    if (!run)
        return NULL;
    run->request = (GeneratorRequest){.seed = seed,
                                      .count = 1,
                                      .width = kind->side,
                                      .height = kind->side,
                                      .boxes = kind->boxes,
                                      .effort = kind->effort,
                                      .context = run,
                                      .deliver = add_level,
                                      .style = kind->style,
                                      .most_returns = kind->most_returns};
    request_settle(&run->request, &(Error){0}); /* which no kind above fails */
    run->level = generator_start(&run->request);
    if (run->level)
        return run;
    free(run);
    return NULL;
}

bool series_step(SeriesRun *run)
{
    return !run || generator_step(run->level);
}

bool series_finish(SeriesRun *run, Collection *levels, Error *error)
{
    if (!run)
        return error_set(error, MSG_NO_MEMORY);
    run->levels = levels;
    bool added = generator_finish(run->level, error);
    buffer_free(&run->title);
    buffer_free(&run->notes);
    free(run);
    return added;
}

SeriesRun *series_start_endless(uint64_t seed, int step)
{
    SeriesRun *run = start(ENDLESS + step - 1, seed);
    if (!run)
        return NULL;
    buffer_printf(&run->title, "Step %d", step);
    for (Language language = LANGUAGE_ENGLISH + 1; language < LANGUAGE_COUNT; language++) {
        buffer_printf(&run->notes, "Title-%s: ", language_code(language));
        message_add(&run->notes, language, MSG_ENDLESS_STEP, NUMBER(step));
        buffer_add_char(&run->notes, '\n');
    }
    return run;
}

int series_step_of(const Level *level)
{
    Span rest = level->title;
    uint64_t step = 0;
    bool known = span_equals(span_split(&rest, ' '), "Step") &&
                 span_to_number(rest, ENDLESS_STEPS, &step) && step > 0;
    return known ? (int)step : ENDLESS_FIRST_STEP;
}

int series_next_step(int step, bool helped)
{
    if (helped)
        return step > STEPS_DOWN ? step - STEPS_DOWN : 1;
    return step < ENDLESS_STEPS ? step + 1 : step;
}

/* The calendar is counted out here, since time_t may end in 2038. Months count from 0. */
static int days_in(int year, int month)
{
    static const int DAYS[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month] + (month == 1 && leap);
}

bool series_parse_day(Span text, int32_t *day)
{
    uint64_t year = 0;
    uint64_t month = 0;
    uint64_t date = 0;
    if (!span_to_number(span_split(&text, '-'), 9999, &year) || year < EPOCH_YEAR ||
        !span_to_number(span_split(&text, '-'), MONTHS, &month) || month == 0 ||
        !span_to_number(text, (uint64_t)days_in((int)year, (int)month - 1), &date) || date == 0)
        return false;
    *day = (int32_t)date - 1;
    for (int i = EPOCH_YEAR * MONTHS; i < (int)(year * MONTHS + month) - 1; i++)
        *day += days_in(i / MONTHS, i % MONTHS);
    return true;
}

SeriesRun *series_start_daily(int32_t day)
{
    int months = EPOCH_YEAR * MONTHS;
    int date = day;
    for (; date >= days_in(months / MONTHS, months % MONTHS); months++)
        date -= days_in(months / MONTHS, months % MONTHS);
    SeriesRun *run = start(DAILY + (day + EPOCH_WEEKDAY) % DAYS_A_WEEK, (uint64_t)day);
    if (run)
        buffer_printf(&run->title, "%d-%02d-%02d", months / MONTHS, months % MONTHS + 1, date + 1);
    return run;
}
