#include "solver/strategy.h"

#include "base/array.h"

/* A weight that makes a feature count before those of later ranks. */
#define RANK(number) ((uint64_t)1 << (42 - 6 * (number)))
#define MS(count) ((Ticks)(count)*MILLISECOND)

#define PACKING_WEIGHTS                                                                            \
    {                                                                                              \
        [UNPACKED] = RANK(1), [REGIONS] = RANK(2), [CUTS] = RANK(3), [DOOMED] = RANK(4),           \
        [HOTSPOTS] = RANK(5), [CROWDING] = 1                                                       \
    }

enum {
    PROGRESS_CELLS = BIT(UNPACKED) | BIT(REGIONS),
    PACKING_CELLS = PROGRESS_CELLS | BIT(DOOMED),
    PACKING_ADVISORS = PROGRESS_CELLS | BIT(CUTS) | BIT(HOTSPOTS) | BIT(ADVISE_OPENER) |
                       BIT(ADVISE_RESCUER) | BIT(ADVISE_EXPLORER)
};

/* Fill the goals in the plan's order: by the advisors, or by novelty as well. */
static const Tactic PACK = {PACKING_WEIGHTS, PACKING_CELLS, PACKING_ADVISORS, 3, 1, false};
static const Tactic PACK_BOLDLY = {PACKING_WEIGHTS, PACKING_CELLS, PACKING_ADVISORS, 1, 0, false};

/* Open the board up, with no thought of the far end. */
static const Tactic OPEN = {{[REGIONS] = RANK(1), [CUTS] = RANK(2), [CROWDING] = 1},
                            BIT(REGIONS) | BIT(CUTS),
                            BIT(ADVISE_BEST),
                            3,
                            1,
                            false};

/* Close in on the target: greedily, or keeping the board open above all, or a step at a time. */
static const Tactic RUSH = {
    {[REGIONS] = 8, [UNPACKED] = 4, [DISTANCE] = 1}, PROGRESS_CELLS, 0, 0, 0, false};
static const Tactic STEER = {{[REGIONS] = RANK(1), [UNPACKED] = RANK(2), [DISTANCE] = 1},
                             PROGRESS_CELLS,
                             BIT(ADVISE_BEST),
                             1,
                             0,
                             false};
static const Tactic PROBE = {
    {[REGIONS] = 8, [UNPACKED] = 4, [DISTANCE] = 1}, PROGRESS_CELLS, BIT(ADVISE_BEST), 1, 0, false};
static const Tactic CREEP = {{[REGIONS] = 2, [DISTANCE] = 1}, PROGRESS_CELLS, 0, 0, 0, true};

static const Strategy STANDARD[] = {
    {METHOD_EXACT, PUSH, NULL, 1, .lead = MS(3)},
    {METHOD_DIRECT, PULL, &OPEN, 2, .lead = MS(2), .post = OPEN_END},
    {METHOD_DIRECT, PUSH, &OPEN, 2, .lead = MS(2), .post = OPEN_START},
    {METHOD_PLANNED, PUSH, &PACK, 2, .lead = MS(5), .round = MS(15)},
    {METHOD_DIRECT, PUSH, &CREEP, 2, .lead = MS(10)},
    {METHOD_DIRECT, PUSH, &RUSH, 3, .round = MS(8), .to = OPEN_END},
    {METHOD_DIRECT, PULL, &RUSH, 3, .round = MS(8), .to = OPEN_START},
    {METHOD_DIRECT, PUSH, &STEER, 2, .round = MS(8), .from = OPEN_START, .to = OPEN_END},
    {METHOD_DIRECT, PULL, &STEER, 2, .round = MS(8), .from = OPEN_END, .to = OPEN_START},
    {METHOD_PLANNED, PUSH, &PACK_BOLDLY, 2, .round = MS(20)},
    {METHOD_DIRECT, PUSH, &STEER, 2, .round = MS(10), .from = PUSH_FRONT, .to = PULL_FRONT,
     .post = PUSH_FRONT},
    {METHOD_DIRECT, PULL, &STEER, 2, .round = MS(10), .from = PULL_FRONT, .to = PUSH_FRONT,
     .post = PULL_FRONT},
    {METHOD_DIRECT, PUSH, &PROBE, 1, .round = 0},
    {METHOD_DIRECT, PULL, &PROBE, 1, .round = 0},
    {METHOD_DIRECT, PULL, &CREEP, 1, .round = 0},
};

Strategies strategies_standard(void)
{
    return (Strategies){STANDARD, COUNT_OF(STANDARD)};
}
