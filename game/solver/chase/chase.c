#include "solver/chase/chase.h"

/* These were fitted on the standard collections, where none of them is critical. */
enum {
    PATIENCE = 20,
    OPENING_PATIENCE = 100,
    FOCUS = 2,
    MOST_STALLS = 2,    /* descents that leave the gap as wide, before a repair */
    MOST_FAILURES = 40, /* before a fresh start */
    GAP_PER_BOX = 5,    /* where each push counts 1 */
    GAP_PER_REGION = 6,
    SLACK = 6, /* a gap may exceed the last accepted one by one part in so many */
    NO_GAP = 1 << 20
};

static const DescentStyle OPENING = {{[REGIONS] = 1 << 24, [CUTS] = 1 << 16, [CROWDING] = 1},
                                     .patience = OPENING_PATIENCE};

static bool one_in(Chase *chase, int count)
{
    return random_below(&chase->random, count) == 0;
}

static Way either_way(Chase *chase)
{
    return one_in(chase, 2) ? PUSH : PULL;
}

/* A random weight from half to four times the usual one, or else 0. */
static uint64_t vary(Chase *chase, uint64_t usual)
{
    return one_in(chase, 5) ? 0 : usual << random_below(&chase->random, 4) >> 1;
}

/* New weights each time, so that the descents do not make the same mistakes again. */
static void draw_style(Chase *chase)
{
    DescentStyle *style = &chase->style;
    *style = (DescentStyle){.patience = PATIENCE << random_below(&chase->random, 3)};
    style->weights[REGIONS] = vary(chase, 40);
    style->weights[UNPACKED] = vary(chase, 6);
    style->weights[DISTANCE] = 1U << random_below(&chase->random, 3);
    style->weights[CONTACTS] = one_in(chase, 2) ? vary(chase, 3) : 0;
    chase->way = either_way(chase);
    chase->gap = NO_GAP;
    chase->stalls = 0;
}

static void start_afresh(Chase *chase)
{
    for (Way way = PUSH; way < WAY_COUNT; way++)
        chase->paths[way].count = 0;
    chase->attempt =
        (ChaseAttempt){one_in(chase, 5) ? 0 : WAY_COUNT, .narrowest = NO_GAP, .bar = NO_GAP};
    chase->attempts++;
}

void chase_start(Chase *chase, PreparedLevel *level, Arena *arena, uint64_t seed)
{
    *chase = (Chase){level, .random = {seed}};
    for (Way way = PUSH; way < WAY_COUNT; way++)
        chase->paths[way] = chase->accepted[way] = (Path){arena, .way = way};
    start_afresh(chase);
    draw_style(chase);
}

static SearchOutcome start_descent(Chase *chase, Worker *worker)
{
    Way way = chase->way;
    DescentStyle style = chase->attempt.openings > 0 ? OPENING : chase->style;
    if (chase->attempt.openings == 0 && !one_in(chase, 3))
        style.focus = FOCUS + random_below(&chase->random, FOCUS);
    style.seed = random_next(&chase->random);
    chase->descending = true;
    return descent_start(&chase->descents[way], worker, chase->level, &chase->paths[way],
                         &chase->paths[way_opposite(way)], &style);
}

/* Picks the area in which to undo moves. Usually it surrounds a square where the paths' ends
 * differ, and is wider after many failures. Sometimes it is the whole board. */
static void pick_area(Chase *chase, Word *area)
{
    const Maze *maze = &chase->level->maze;
    Bits pulled;
    path_end(&chase->paths[PUSH], maze, area);
    path_end(&chase->paths[PULL], maze, pulled);
    if (!bits_differ(maze->words, area, area, pulled) || one_in(chase, 5)) {
        bits_copy(maze->words, area, maze->floor);
        return;
    }
    int chosen = random_below(&chase->random, bits_count(maze->words, area));
    FOR_EACH_SQUARE (square, maze->words, area)
        if (chosen-- != 0)
            bits_remove(area, square);
    surroundings(maze, area, 1 + random_below(&chase->random, 2 + chase->attempt.failures / 3));
}

/* Accepts the paths as they are, or goes back to those last accepted. False when memory runs
 * out. */
static bool accept_or_revert(Chase *chase, int gap)
{
    ChaseAttempt *attempt = &chase->attempt;
    bool accept = gap <= attempt->bar;
    attempt->bar = accept ? gap + gap / SLACK : attempt->bar;
    attempt->failures = gap < attempt->narrowest ? 0 : attempt->failures + 1;
    attempt->narrowest = gap < attempt->narrowest ? gap : attempt->narrowest;
    const Path *kept = accept ? chase->paths : chase->accepted;
    Path *other = accept ? chase->accepted : chase->paths;
    return path_copy(&other[PUSH], &kept[PUSH]) && path_copy(&other[PULL], &kept[PULL]);
}

static bool repair(Chase *chase, Worker *worker, int gap)
{
    Bits area;
    if (!accept_or_revert(chase, gap))
        return false;
    if (chase->attempt.failures > MOST_FAILURES) {
        start_afresh(chase);
    } else {
        Way way = either_way(chase);
        pick_area(chase, area);
        if (!path_undo(&chase->paths[way], worker, area))
            path_undo(&chase->paths[way_opposite(way)], worker, area);
    }
    draw_style(chase);
    return true;
}

/* Regions count, since of two narrow gaps the one between open positions is likelier to close. */
static int measure_gap(Chase *chase, const Descent *descent)
{
    const int16_t *features = descent->best_choice.features;
    chase->regions[chase->way] = features[REGIONS];
    return features[DISTANCE] + GAP_PER_BOX * features[UNPACKED] +
           GAP_PER_REGION * (chase->regions[PUSH] + chase->regions[PULL]);
}

/* False when memory runs out. */
static bool end_descent(Chase *chase, Worker *worker)
{
    const Descent *descent = &chase->descents[chase->way];
    chase->descending = false;
    if (descent->best == NO_ID)
        return repair(chase, worker, NO_GAP);
    if (!descent_take_best(descent, &chase->paths[chase->way]))
        return false;
    int gap = measure_gap(chase, descent);
    chase->way = way_opposite(chase->way);
    if (chase->attempt.openings > 0) {
        chase->attempt.openings--;
    } else if (gap < chase->gap) {
        chase->gap = gap;
        chase->stalls = 0;
    } else if (++chase->stalls == MOST_STALLS) {
        return repair(chase, worker, gap);
    }
    return true;
}

SearchOutcome chase_run(Chase *chase, Worker *worker, Ticks until)
{
    SearchOutcome outcome = OUTCOME_OPEN;
    worker->quick_corrals = true;
    while (outcome == OUTCOME_OPEN && worker->ticks < until && !worker_stopped(worker)) {
        Descent *descent = &chase->descents[chase->way];
        outcome =
            chase->descending ? descent_run(descent, worker, until) : start_descent(chase, worker);
        if (outcome != OUTCOME_OPEN)
            chase->positions += descent->nodes.count;
        if (outcome == OUTCOME_EXHAUSTED)
            outcome = end_descent(chase, worker) ? OUTCOME_OPEN : OUTCOME_CUT_SHORT;
        else if (outcome == OUTCOME_FOUND && !descent_take_best(descent, &chase->paths[chase->way]))
            outcome = OUTCOME_CUT_SHORT;
    }
    worker->quick_corrals = false;
    return outcome;
}

bool chase_route(const Chase *chase, Route *route)
{
    const Maze *maze = &chase->level->maze;
    return path_route(&chase->paths[PUSH], maze, route) &&
           path_route(&chase->paths[PULL], maze, route);
}
