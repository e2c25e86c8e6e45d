/* series_timer: prints a line for each step of the endless run: the step, then the median and the
 * longest time to make a level, in milliseconds, and the median difficulty. */
#include "analysis/difficulty.h"
#include "base/platform.h"
#include "generator/series.h"

#include <stdio.h>

enum { SEEDS = 3 };

static int compare(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

static bool time_step(int step, Error *error)
{
    int times[SEEDS];
    int difficulties[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        Collection levels = {0};
        Board board = {0};
        double start = platform_seconds();
        SeriesRun *run = series_start_endless((uint64_t)seed, step);
        while (!series_step(run))
            continue;
        bool made =
            series_finish(run, &levels, error) && collection_board(&levels, 0, &board, error);
        times[seed] = (int)((platform_seconds() - start) * 1000);
        difficulties[seed] = made ? difficulty_measure(&board, NULL).value : 0;
        board_free(&board);
        collection_free(&levels);
        if (!made)
            return false;
    }
    qsort(times, SEEDS, sizeof *times, compare);
    qsort(difficulties, SEEDS, sizeof *difficulties, compare);
    printf("%4d %10d %10d %10d\n", step, times[SEEDS / 2], times[SEEDS - 1],
           difficulties[SEEDS / 2]);
    return true;
}

int main(void)
{
    Error error = {0};
    for (int step = 1; step <= ENDLESS_STEPS; step++) {
        if (!time_step(step, &error)) {
            fprintf(stderr, "%s\n", error.text);
            return 1;
        }
    }
    return 0;
}
