#include "generator/series.h"

#include "generator/generator.h"
#include "text/message.h"

#include <stdio.h>

enum { STEPS_DOWN = 2, EPOCH_YEAR = 1970, EPOCH_WEEKDAY = 3, DAYS_A_WEEK = 7, MONTHS = 12 };

typedef struct LevelKind {
    Style style;
    int boxes;
    int most_returns;
    int effort;
    int side; /* or 0 for the usual size; a tight room is searched to the end, so it is harder */
} LevelKind;

/* By rising difficulty, and so that the kind of level keeps changing. */
static const LevelKind ENDLESS[ENDLESS_STEPS] = {
    {STYLE_MINIATURE, 1, 1, 2, 0},  {STYLE_CLASSIC, 2, 1, 2, 0},   {STYLE_MINIATURE, 3, 2, 4, 0},
    {STYLE_MINIATURE, 2, 2, 4, 0},  {STYLE_CLASSIC, 3, 3, 4, 0},   {STYLE_WAREHOUSE, 6, 2, 2, 0},
    {STYLE_MINIATURE, 3, 5, 6, 0},  {STYLE_WAREHOUSE, 8, 4, 2, 0}, {STYLE_CLASSIC, 4, 6, 4, 0},
    {STYLE_WAREHOUSE, 10, 9, 2, 0}, {STYLE_CLASSIC, 4, 8, 5, 8},   {STYLE_MINIATURE, 4, 9, 8, 0},
    {STYLE_CLASSIC, 4, 11, 8, 8},   {STYLE_CLASSIC, 4, 13, 8, 8},  {STYLE_CLASSIC, 4, 30, 10, 8},
    {STYLE_CLASSIC, 5, 30, 10, 8}};

/* From Monday. People compare their scores on these, so a change here or in the styles is a break.
 */
static const LevelKind DAILY[DAYS_A_WEEK] = {
    {STYLE_MINIATURE, 3, 3, 6, 0}, {STYLE_CLASSIC, 3, 4, 6, 0}, {STYLE_WAREHOUSE, 6, 4, 3, 0},
    {STYLE_MINIATURE, 4, 6, 8, 0}, {STYLE_CLASSIC, 4, 8, 6, 8}, {STYLE_WAREHOUSE, 10, 9, 3, 0},
    {STYLE_CLASSIC, 5, 13, 8, 8}};

typedef struct SeriesOrder {
    Collection *levels;
    Level level;
} SeriesOrder;

static bool add_design(void *context, int number, Candidate *candidate, Error *error)
{
    (void)number;
    SeriesOrder *order = context;
    Board board = room_board(&candidate->room);
    order->level.par = score_of(buffer_span(&candidate->moves));
    return collection_add(order->levels, &order->level, &board, error);
}

static bool add_level(SeriesOrder order, const LevelKind *kind, uint64_t seed, Error *error)
{
    GeneratorRequest request = {.seed = seed,
                                .count = 1,
                                .width = kind->side,
                                .height = kind->side,
                                .boxes = kind->boxes,
                                .effort = kind->effort,
                                .threads = 1,
                                .context = &order,
                                .deliver = add_design,
                                .style = kind->style,
                                .most_returns = kind->most_returns};
    return request_settle(&request, error) && generator_run(&request, error);
}

bool series_add_endless(Collection *levels, uint64_t seed, int step, Error *error)
{
    Buffer title = {0};
    Buffer notes = {0};
    buffer_printf(&title, "Step %d", step);
    for (Language language = LANGUAGE_ENGLISH + 1; language < LANGUAGE_COUNT; language++) {
        buffer_printf(&notes, "Title-%s: ", language_code(language));
        message_add(&notes, language, MSG_ENDLESS_STEP, NUMBER(step));
        buffer_add_char(&notes, '\n');
    }
    SeriesOrder order = {levels, {.title = buffer_span(&title), .notes = buffer_span(&notes)}};
    bool added = title.failed || notes.failed ? error_set(error, MSG_NO_MEMORY)
                                              : add_level(order, ENDLESS + step - 1, seed, error);
    buffer_free(&title);
    buffer_free(&notes);
    return added;
}

int series_step(const Level *level)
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

bool series_add_daily(Collection *levels, int32_t day, Error *error)
{
    int months = EPOCH_YEAR * MONTHS;
    int date = day;
    for (; date >= days_in(months / MONTHS, months % MONTHS); months++)
        date -= days_in(months / MONTHS, months % MONTHS);
    char title[3 * NUMBER_TEXT_SIZE];
    snprintf(title, sizeof title, "%d-%02d-%02d", months / MONTHS, months % MONTHS + 1, date + 1);
    return add_level((SeriesOrder){levels, {.title = span_of(title)}},
                     DAILY + (day + EPOCH_WEEKDAY) % DAYS_A_WEEK, (uint64_t)day, error);
}
