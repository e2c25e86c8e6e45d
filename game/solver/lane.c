#include "solver/lane.h"

#include "solver/planner.h"

enum { PREPARING_SHARE = 3 };

bool lane_suits(const Strategy *strategy, const Puzzle *puzzle)
{
    return puzzle->reversible || strategy->method == METHOD_EXACT ||
           (strategy->method == METHOD_DIRECT && strategy->tactic.way == PUSH);
}

static Outcome run_exact(Lane *lane, Worker *worker, Ticks until)
{
    if (lane->searching)
        return exact_run(&lane->exact, worker, until);
    lane->searching = true;
    ExactQuest quest = {&lane->puzzle->targets[PUSH], 1, lane->goal == SOLVE_FEWEST_MOVES, 0, NULL};
    return exact_start(&lane->exact, worker, &quest);
}

static Outcome start_search(Lane *lane, Worker *worker, Fess *fess, const Tactic *tactic,
                            const Target *target)
{
    Guide guide = {tactic, target, .puzzle = lane->puzzle, .seed = lane->seed};
    if (tactic->weights[HOTSPOTS] && !lane->hotspots.width &&
        !hotspots_find(&lane->hotspots, worker))
        return OUTCOME_NO_MEMORY;
    if (tactic->weights[HOTSPOTS] && lane->hotspots.conflicts)
        guide.hotspots = &lane->hotspots;
    if (lane->plan.count)
        guide.plan = &lane->plan;
    return fess_start(fess, worker, &guide);
}

static Outcome aim_at_scout(Lane *lane, Worker *worker)
{
    const Tactic *tactic = &lane->strategy->tactic;
    Position best;
    key_load(worker->maze, table_key(&lane->scout.nodes, lane->scout.best), &best);
    if (!target_set(&lane->scouted, worker, tactic->way, best.boxes,
                    position_player(worker->maze, &best)))
        return OUTCOME_NO_MEMORY;
    lane->searching = true;
    return start_search(lane, worker, &lane->search, tactic, &lane->scouted);
}

/* The scout keeps its tree from round to round. */
static Outcome run_scout(Lane *lane, Worker *worker, Ticks until)
{
    const Tactic *tactic = &lane->strategy->scout;
    if (!lane->scout.nodes.count)
        return start_search(lane, worker, &lane->scout, tactic,
                            &lane->puzzle->targets[tactic->way]);
    Outcome outcome = fess_run(&lane->scout, worker, until);
    bool done = lane->spent + lane->round >= lane->round_end + lane->round / (Ticks)PREPARING_SHARE;
    return outcome == OUTCOME_OPEN && done && lane->scout.best != NO_ID ? aim_at_scout(lane, worker)
                                                                        : outcome;
}

static Outcome prepare(Lane *lane, Worker *worker, Ticks until)
{
    const Strategy *strategy = lane->strategy;
    if (strategy->method == METHOD_SCOUTED)
        return run_scout(lane, worker, until);
    if (strategy->method == METHOD_PLANNED &&
        !planner_run(&lane->plan, worker, lane->puzzle, lane->round / (Ticks)PREPARING_SHARE,
                     lane->seed))
        return OUTCOME_NO_MEMORY;
    lane->searching = true;
    return start_search(lane, worker, &lane->search, &strategy->tactic,
                        &lane->puzzle->targets[strategy->tactic.way]);
}

static void next_round(Lane *lane)
{
    fess_free(&lane->search);
    lane->searching = false;
    lane->seed = hash_mix(lane->seed + 1);
    lane->round = lane->round ? lane->round * (Ticks)15 / 10 : lane->strategy->round;
    lane->round_end = lane->round ? lane->spent + lane->round : UINT64_MAX;
}

static Outcome run_rounds(Lane *lane, Worker *worker, Ticks until)
{
    if (lane->spent >= lane->round_end)
        next_round(lane);
    if (!lane->searching)
        return prepare(lane, worker, until);
    Outcome outcome = fess_run(&lane->search, worker, until);
    if (outcome != OUTCOME_EXHAUSTED || lane->strategy->method != METHOD_SCOUTED)
        return outcome;
    /* Only the scout's position is out of reach. */
    lane->round_end = 0;
    return OUTCOME_OPEN;
}

Outcome lane_run(Lane *lane, Worker *worker, Ticks ticks)
{
    Ticks before = worker->ticks;
    Outcome outcome = lane->strategy->method == METHOD_EXACT
                          ? run_exact(lane, worker, before + ticks)
                          : run_rounds(lane, worker, before + ticks);
    lane->spent += ++worker->ticks - before;
    return outcome;
}

bool lane_route(const Lane *lane, Route *route)
{
    return lane->strategy->method == METHOD_EXACT
               ? exact_route(&lane->exact, &lane->puzzle->maze, route)
               : trails_route(&lane->puzzle->trails, route);
}

void lane_clear(Lane *lane, Budget *budget)
{
    exact_free(&lane->exact);
    fess_free(&lane->search);
    fess_free(&lane->scout);
    target_free(&lane->scouted, budget);
    plan_free(&lane->plan, budget);
    hotspots_free(&lane->hotspots, budget);
    lane->searching = false;
    lane->round_end = 0;
}
