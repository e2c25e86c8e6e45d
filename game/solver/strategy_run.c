#include "solver/strategy_run.h"

enum {
    PLANNING_SHARE = 3, /* of a round */
    GROWTH = 2          /* each round is longer than the last by this part */
};

/* The position must be on a trail. */
static void waypoints_post(Waypoints *waypoints, const Maze *maze, Waypoint waypoint,
                           const Word *key)
{
    pthread_mutex_lock(&waypoints->lock);
    Word *posted = waypoints->keys[waypoint];
    waypoints->changes[waypoint] += memcmp(posted, key, (size_t)maze->key_words * sizeof *key) != 0;
    bits_copy(maze->key_words, posted, key);
    pthread_mutex_unlock(&waypoints->lock);
}

/* False if nothing has been posted there. */
static bool waypoints_read(Waypoints *waypoints, const Maze *maze, Waypoint waypoint,
                           Position *position)
{
    pthread_mutex_lock(&waypoints->lock);
    bool posted = waypoints->changes[waypoint] > 0;
    if (posted)
        key_load(maze, waypoints->keys[waypoint], position);
    pthread_mutex_unlock(&waypoints->lock);
    return posted;
}

bool strategy_suits(const Strategy *strategy, const PreparedLevel *level)
{
    return level->reversible || strategy->method == METHOD_ASTAR ||
           (strategy->method == METHOD_DIRECT && strategy->way == PUSH);
}

int strategy_share(const Strategy *strategy, const PreparedLevel *level)
{
    int tightness = level->bits < TIGHT_BITS ? TIGHT_BITS - level->bits : 0;
    return strategy->share + strategy->tight_share * tightness;
}

/* These two complete the heuristic, and give OUTCOME_FOUND once it is ready. */

static SearchOutcome make_plan(StrategyRun *run, Worker *worker, Heuristic *heuristic)
{
    if (!run->planner)
        run->planner = planner_start(worker, run->level, run->round / PLANNING_SHARE, run->seed);
    if (run->planner && !planner_step(run->planner, worker))
        return OUTCOME_OPEN;
    bool made = run->planner && planner_finish(run->planner, &run->plan);
    run->planner = NULL;
    heuristic->plan = &run->plan;
    return made ? OUTCOME_FOUND : OUTCOME_CUT_SHORT;
}

static SearchOutcome aim_at_waypoint(StrategyRun *run, Worker *worker, Heuristic *heuristic)
{
    Position aim;
    if (!waypoints_read(&run->level->waypoints, worker->maze, run->strategy->to, &aim))
        return OUTCOME_FOUND;
    heuristic->target = &run->aim;
    bool set = target_set(&run->aim, &run->arena, worker, heuristic->way, aim.boxes,
                          position_player(worker->maze, &aim));
    return set ? OUTCOME_FOUND : OUTCOME_CUT_SHORT;
}

static SearchOutcome start_search(StrategyRun *run, Worker *worker)
{
    Way way = run->strategy->way;
    Heuristic heuristic = {way, run->strategy->tactic, &run->level->targets[way],
                           .level = run->level, .seed = run->seed};
    if (heuristic.tactic->weights[HOTSPOTS] && !run->hotspots.width &&
        !hotspots_find(&run->hotspots, &run->arena, worker))
        return OUTCOME_CUT_SHORT;
    heuristic.hotspots = run->hotspots.conflicts ? &run->hotspots : NULL;
    SearchOutcome ready = run->strategy->method == METHOD_PLANNED
                              ? make_plan(run, worker, &heuristic)
                              : aim_at_waypoint(run, worker, &heuristic);
    if (ready != OUTCOME_FOUND)
        return ready;
    run->searching = true;
    run->rounds++;
    return fess_start(&run->search, worker, &heuristic);
}

static void post_best(StrategyRun *run)
{
    const Fess *search = &run->search;
    if (run->strategy->post != NO_WAYPOINT && search->nodes.count > 0 && search->best != NO_ID)
        waypoints_post(&run->level->waypoints, &run->level->maze, run->strategy->post,
                       table_key(&search->nodes, search->best));
}

/* Each round is a new search with a new seed. But one that heads for a waypoint that has not moved
 * would only repeat itself, so it goes on instead. */
static void next_round(StrategyRun *run)
{
    const Strategy *strategy = run->strategy;
    unsigned waypoint_changes = run->level->waypoints.changes[strategy->to];
    if (!strategy->to || waypoint_changes != run->waypoint_changes ||
        run->search.outcome != OUTCOME_OPEN) {
        run->positions += run->search.nodes.count;
        arena_clear(&run->search.arena);
        run->search = (Fess){0};
        run->searching = false;
    }
    run->waypoint_changes = waypoint_changes;
    run->seed = hash_mix(run->seed + 1);
    run->round = run->round ? run->round + run->round / GROWTH : run->strategy->round;
    run->round_end = run->round ? run->spent + run->round : UINT64_MAX;
}

static SearchOutcome run_rounds(StrategyRun *run, Worker *worker, Ticks until)
{
    if (run->spent >= run->round_end && !run->planner)
        next_round(run);
    if (!run->searching)
        return start_search(run, worker);
    SearchOutcome outcome = fess_run(&run->search, worker, until);
    post_best(run);
    if (outcome != OUTCOME_EXHAUSTED || run->search.heuristic.target != &run->aim)
        return outcome;
    /* That a waypoint is out of reach proves nothing about the level. */
    run->round_end = 0;
    return OUTCOME_OPEN;
}

static SearchOutcome run_method(StrategyRun *run, Worker *worker, Ticks until)
{
    bool started = run->searching;
    if (run->strategy->tactic)
        return run_rounds(run, worker, until);
    run->searching = true;
    if (run->strategy->method == METHOD_CHASE) {
        if (!started)
            chase_start(&run->chase, run->level, &run->arena, run->seed++);
        return chase_run(&run->chase, worker, until);
    }
    run->rounds += !started;
    if (run->strategy->method == METHOD_BIDIRECTIONAL)
        return started ? bidirectional_run(&run->fronts, worker, until)
                       : bidirectional_start(&run->fronts, worker->maze, &run->arena);
    AStarOptions options = {&run->level->targets[PUSH], .push_cost = 1};
    return started ? astar_run(&run->astar, worker, until)
                   : astar_start(&run->astar, worker, &options);
}

SearchOutcome strategy_run_work(StrategyRun *run, Worker *worker, Ticks ticks)
{
    Ticks before = worker->ticks;
    Ticks until = before + (run->round && run->round < ticks ? run->round : ticks);
    SearchOutcome outcome = run_method(run, worker, until);
    worker->ticks += !run->planner; /* a whole turn costs at least one tick */
    run->spent += worker->ticks - before;
    return outcome;
}

bool strategy_run_route(const StrategyRun *run, Route *route)
{
    switch (run->strategy->method) {
    case METHOD_ASTAR:
        return astar_route(&run->astar, &run->level->maze, route);
    case METHOD_BIDIRECTIONAL:
        return bidirectional_route(&run->fronts, route);
    case METHOD_CHASE:
        return chase_route(&run->chase, route);
    default:
        return trails_route(&run->level->trails, route);
    }
}

StrategyStats strategy_run_stats(const StrategyRun *run)
{
    return (StrategyStats){run->strategy->name, run->spent / TICKS_PER_EFFORT,
                           run->positions + run->search.nodes.count + run->astar.nodes.count +
                               run->fronts.nodes.count + run->chase.positions,
                           run->rounds + run->chase.attempts, false};
}

void strategy_run_clear(StrategyRun *run)
{
    StrategyStats stats = strategy_run_stats(run);
    astar_free(&run->astar);
    planner_free(run->planner);
    arena_clear(&run->search.arena);
    arena_clear(&run->plan.arena);
    arena_clear(&run->arena);
    *run = (StrategyRun){.strategy = run->strategy,
                         .level = run->level,
                         .seed = run->seed,
                         .arena = run->arena,
                         .spent = run->spent,
                         .positions = stats.positions,
                         .rounds = stats.rounds,
                         .round = run->round,
                         .waypoint_changes = run->waypoint_changes};
}
