/* The levels of `sokoban endless` and `sokoban daily`, made in steps that need no thread. */
#ifndef GENERATOR_SERIES_H
#define GENERATOR_SERIES_H

#include "levels/collection.h"

enum { ENDLESS_FIRST_STEP = 3, ENDLESS_STEPS = 16 };

/* One level that is being made. It is NULL if memory ran out, which series_finish reports. */
typedef struct SeriesRun SeriesRun;

/* An endless run's steps of difficulty count from 1, the easiest. */
SeriesRun *series_start_endless(uint64_t seed, int step);
/* The level of a day is the same on every machine and in every release. */
SeriesRun *series_start_daily(int32_t day);
/* Works for some milliseconds, of the tenths of a second that a level takes. True when over. */
bool series_step(SeriesRun *run);
/* Adds the level and frees the run. Called before the run is over, it cancels it and fails. */
bool series_finish(SeriesRun *run, Collection *levels, Error *error);

/* The step of difficulty of an endless level; ENDLESS_FIRST_STEP for any other level. */
int series_step_of(const Level *level);
int series_next_step(int step, bool helped);

/* Days count from 1970-01-01. False unless the text is such a date, up to the year 9999. */
bool series_parse_day(Span text, int32_t *day);

#endif
