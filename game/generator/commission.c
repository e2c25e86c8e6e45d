/* The designers cannot afford to measure difficulty as they go, but it rises with the returns to a
 * box, which they can limit. So a level is made under a limit and measured; if it misses the band,
 * the limit is corrected and another is made. */
#include "generator/commission.h"

#include "analysis/difficulty.h"
#include "generator/given_room.h"
#include "generator/hill_climb.h"
#include "generator/warehouse/warehouse.h"

enum {
    BARE_DIFFICULTY = 4, /* beside a point a box, for a level with no return */
    RETURN_DIFFICULTY = 5,
    MOST_SHOTS = 24,
    MEASURING_EFFORT = 3000000
};

static DesignResult design_any(const AttemptOptions *options, Candidate *candidate, uint64_t *spent)
{
    if (options->given)
        return starts_run(options, candidate, spent);
    return (options->style == STYLE_WAREHOUSE ? warehouse_run : designer_run)(options, candidate,
                                                                              spent);
}

/* One that the solver gives up on counts as too hard. */
static int measure(Candidate *candidate, Band band)
{
    Board board = room_board(&candidate->room);
    Difficulty found =
        difficulty_measure(&board, &(SolveOptions){.effort_limit = MEASURING_EFFORT});
    return found.known ? found.value : band.most + RETURN_DIFFICULTY;
}

static int distance_from(Band band, int value)
{
    return value < band.least ? band.least - value : value > band.most ? value - band.most : 0;
}

DesignResult commission_run(AttemptOptions options, Band band, Candidate *candidate,
                            uint64_t *spent, int *nearest)
{
    if (band.most == 0)
        return design_any(&options, candidate, spent);
    int returns = (band_middle(band) - options.boxes - BARE_DIFFICULTY) / RETURN_DIFFICULTY;
    for (int shot = 0; shot < MOST_SHOTS; shot++) {
        options.most_returns = returns = returns > 0 ? returns : 0;
        DesignResult result = design_any(&options, candidate, spent);
        if (result == DESIGN_NO_MEMORY)
            return result;
        int value = result == DESIGN_DONE ? measure(candidate, band) : 0;
        if (value > 0 && distance_from(band, value) == 0)
            return DESIGN_DONE;
        if (value > 0 && (!*nearest || distance_from(band, value) < distance_from(band, *nearest)))
            *nearest = value;
        int step = value > 0 ? 1 + distance_from(band, value) / RETURN_DIFFICULTY : 1;
        returns += value > band.most ? -step : step;
        options.seed = random_next(&(Random){options.seed});
        options.rank += shot % 2;
    }
    return DESIGN_STUMPED;
}
