#include "solver/strategy.h"

#include "base/array.h"

/* Weights that make one feature count before the next. */
#define RANK(number) ((uint64_t)1 << (42 - 6 * (number)))

static const Strategy STANDARD[] = {
    {METHOD_EXACT, 1, .lead = 5 * MILLISECOND},
    {METHOD_PLANNED, 4, .round = 100 * MILLISECOND,
     .tactic = {PUSH,
                {[UNPACKED] = RANK(1),
                 [REGIONS] = RANK(2),
                 [CUTS] = RANK(3),
                 [DOOMED] = RANK(4),
                 [HOTSPOTS] = RANK(5),
                 [CROWDING] = 1},
                BIT(UNPACKED) | BIT(REGIONS) | BIT(DOOMED),
                BIT(UNPACKED) | BIT(REGIONS) | BIT(CUTS) | BIT(HOTSPOTS) | BIT(ADVISE_OPENER) |
                    BIT(ADVISE_RESCUER) | BIT(ADVISE_EXPLORER)}},
    {METHOD_DIRECT, 2,
     .tactic = {PUSH,
                {[REGIONS] = RANK(1), [UNPACKED] = RANK(2), [DISTANCE] = 1},
                BIT(UNPACKED) | BIT(REGIONS),
                BIT(ADVISE_BEST)}},
    {METHOD_DIRECT, 2,
     .tactic = {PULL,
                {[REGIONS] = RANK(1), [UNPACKED] = RANK(2), [DISTANCE] = 1},
                BIT(UNPACKED) | BIT(REGIONS),
                BIT(ADVISE_BEST)}},
};

Strategies strategies_standard(void)
{
    return (Strategies){STANDARD, COUNT_OF(STANDARD)};
}
