/* Playing levels that are made on the spot: "endless" and "daily". */
#ifndef APP_OPENING_ENDLESS_AND_DAILY_H
#define APP_OPENING_ENDLESS_AND_DAILY_H

#include "app/session/session.h"
#include "text/command_line.h"

/* What to make. {0} resumes the endless run, or takes today's level. */
typedef struct SeriesChoice {
    bool seeded; /* begin a new endless run, from `seed` */
    uint64_t seed;
    bool dated;
    int32_t day; /* see generator/series.h */
} SeriesChoice;

/* Reads --seed and --date. False for wrong usage. */
bool series_choose(const CommandLine *line, SeriesChoice *choice, Error *error);

/* Plays the pack that `options.path` names, as playing_open does. If its level must be made first,
 * the game waits for that, and a failure is then told through app_report. */
bool series_open(App *app, const SeriesChoice *choice, SessionOptions options, Error *error);

/* Actions. series_next goes to the next level, and so skips the newest of an endless run. */
void series_skip(App *app, const Command *command);
bool series_can_skip(App *app, const Command *command);
void series_next(App *app, const Command *command);

#endif
