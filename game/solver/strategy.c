#include "solver/strategy.h"

#include "base/array.h"

/* A weight that makes a feature count before those of later ranks. */
#define RANK(number) ((uint64_t)1 << (42 - 6 * (number)))
#define MS(count) ((Ticks)MILLISECOND * (count))

enum {
    PROGRESS = BIT(UNPACKED) | BIT(REGIONS),
    ROOM = BIT(REGIONS) | BIT(CUTS),
    PLAN_ADVISORS = PROGRESS | BIT(ADVISE_OPENER) | BIT(ADVISE_UNBLOCKER) | BIT(ADVISE_EXPLORER)
};

/* Ways to weigh features. */
static const FeatureWeights PLAN_THEN_ROOM = {
    [UNPACKED] = RANK(1), [REGIONS] = RANK(2),  [CUTS] = RANK(3),
    [DOOMED] = RANK(4),   [HOTSPOTS] = RANK(5), [CROWDING] = 1};
static const FeatureWeights PLAN_THEN_DISTANCE = {
    [UNPACKED] = RANK(1), [REGIONS] = RANK(2), [DOOMED] = RANK(3), [DISTANCE] = 1};
static const FeatureWeights ROOM_ALONE = {[REGIONS] = RANK(1), [CUTS] = RANK(2), [CROWDING] = 1};
static const FeatureWeights ROOM_AND_GAPS = {[REGIONS] = 2, [CONTACTS] = 1};
static const FeatureWeights BLEND = {[REGIONS] = 8, [UNPACKED] = 4, [DISTANCE] = 1};
static const FeatureWeights MOSTLY_DISTANCE = {[REGIONS] = 2, [DISTANCE] = 1};

/* Fill the goals in a plan's order. */
static const Tactic PACK = {PLAN_THEN_ROOM, .cells = PROGRESS | BIT(DOOMED) | BIT(HOTSPOTS),
                            .advisors = PLAN_ADVISORS | BIT(CUTS) | BIT(HOTSPOTS),
                            .plain_weight = 3, .novel_weight = 1};
static const Tactic PACK_BOLDLY = {PLAN_THEN_ROOM, .cells = PROGRESS | BIT(DOOMED) | BIT(CUTS),
                                   .advisors = PLAN_ADVISORS | BIT(CUTS) | BIT(HOTSPOTS),
                                   .plain_weight = 1};
static const Tactic PACK_NEAR = {PLAN_THEN_DISTANCE, .cells = PROGRESS | BIT(DOOMED),
                                 .advisors = PLAN_ADVISORS, .plain_weight = 3, .novel_weight = 1};

/* Open the board up, with no thought of the far end. */
static const Tactic OPEN = {ROOM_ALONE, .cells = ROOM, .advisors = BIT(ADVISE_BEST),
                            .plain_weight = 3, .novel_weight = 1};
static const Tactic LOOSEN = {ROOM_AND_GAPS, .cells = BIT(REGIONS) | BIT(CONTACTS),
                              .advisors = BIT(ADVISE_BEST), .plain_weight = 3, .novel_weight = 1};

/* Head for the target. The two weigh the distance differently, so they stall in different
 * places. */
static const Tactic PROBE = {BLEND, .cells = PROGRESS, .advisors = BIT(ADVISE_BEST),
                             .plain_weight = 1};
static const Tactic CREEP = {MOSTLY_DISTANCE, .single_steps = true};

static const Strategy STANDARD[] = {
    /* Those with a lead come first, and solve most levels between them. */
    {"astar", METHOD_ASTAR, PUSH, NULL, 1, .lead = MS(2)},
    {"open-pull", METHOD_DIRECT, PULL, &OPEN, 2, .post = OPEN_END, .lead = MS(1)},
    {"open-push", METHOD_DIRECT, PUSH, &OPEN, 2, .post = OPEN_START, .lead = MS(1)},
    {"pack", METHOD_PLANNED, PUSH, &PACK, 4, .lead = MS(5), .round = MS(12)},
    {"creep", METHOD_DIRECT, PUSH, &CREEP, 1, .lead = MS(10), .tight_share = 1},
    {"meet", METHOD_BIDIRECTIONAL, PUSH, NULL, 1, .tight_share = 7},
    /* The best by far on hard levels. There are two, so that two threads can keep to the shares. */
    {"chase", METHOD_CHASE, PUSH, NULL, .share = 40},
    {"chase-again", METHOD_CHASE, PUSH, NULL, .share = 20},
    /* From one end of the level to the waypoint that the other end has posted. */
    {"probe-push", METHOD_DIRECT, PUSH, &PROBE, 5, .to = OPEN_END, .round = MS(8)},
    {"probe-pull", METHOD_DIRECT, PULL, &PROBE, 5, .to = OPEN_START, .round = MS(8)},
    /* Where boxes start packed, solutions pass through positions in which they stand apart. */
    {"loosen-pull", METHOD_DIRECT, PULL, &LOOSEN, 2, .post = LOOSE_END, .wait = MS(2)},
    {"loosen-push", METHOD_DIRECT, PUSH, &LOOSEN, 2, .post = LOOSE_START, .wait = MS(2)},
    {"loosen-join-push", METHOD_DIRECT, PUSH, &PROBE, 3, .to = LOOSE_END, .round = MS(8),
     .wait = MS(3)},
    {"loosen-join-pull", METHOD_DIRECT, PULL, &PROBE, 3, .to = LOOSE_START, .round = MS(8),
     .wait = MS(3)},
    /* Other plans. */
    {"pack-boldly", METHOD_PLANNED, PUSH, &PACK_BOLDLY, 3, .round = MS(25)},
    {"pack-near", METHOD_PLANNED, PUSH, &PACK_NEAR, 2, .round = MS(15)},
    /* End to end, and never starting afresh, so they may prove a level unsolvable. */
    {"direct-push", METHOD_DIRECT, PUSH, &PROBE, .share = 1},
    {"direct-pull", METHOD_DIRECT, PULL, &PROBE, .share = 1},
};

Strategies strategies_standard(void)
{
    return (Strategies){STANDARD, COUNT_OF(STANDARD)};
}
