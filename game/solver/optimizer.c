#include "solver/optimizer.h"

#include "base/array.h"
#include "solver/exact.h"
#include "solver/vicinity.h"

typedef struct Optimizer {
    Worker *worker;
    const Puzzle *puzzle;
    Buffer *moves;
    Ticks until;
    uint32_t push_cost;
    uint32_t walk_cost;
    uint32_t most_moves;
} Optimizer;

/* From the cheapest to the dearest. After them comes the whole level. */
static const Radius RADII[] = {{{4}},      {{20}},      {{999}},     {{4, 3}},     {{20, 4}},
                               {{60, 10}}, {{8, 4, 3}}, {{999, 40}}, {{20, 10, 5}}};

enum {
    TIDY_RADII = 3,
    TIDY_SHARE = 8,
    TIDY_AT_LEAST = 3 * MILLISECOND,
    PUSH_WORTH = 256,     /* in steps */
    MOST_AROUND = 1000000 /* placings around one push, so that a cancel is soon noticed */
};

static uint64_t cost_of(const Optimizer *optimizer, const Buffer *moves)
{
    Score score = score_of(buffer_span(moves));
    return (uint64_t)score.pushes * optimizer->push_cost +
           (uint64_t)(score.moves - score.pushes) * optimizer->walk_cost;
}

static bool has_time(const Optimizer *optimizer)
{
    return optimizer->worker->ticks < optimizer->until && !worker_stopped(optimizer->worker);
}

static bool adopt(Optimizer *optimizer, const Exact *exact)
{
    Worker *worker = optimizer->worker;
    Route route = {0};
    Buffer moves = {0};
    bool better =
        exact_route(exact, worker->maze, &route) && route_write(worker, &route, &moves) &&
        moves.size <= optimizer->most_moves &&
        score_of(buffer_span(&moves)).pushes <= score_of(buffer_span(optimizer->moves)).pushes &&
        cost_of(optimizer, &moves) < cost_of(optimizer, optimizer->moves);
    route_free(&route, worker->budget);
    buffer_free(better ? optimizer->moves : &moves);
    if (better)
        *optimizer->moves = moves;
    return better;
}

/* Returns whether it found something shorter. */
static bool search(Optimizer *optimizer, const Sieve *vicinity)
{
    Worker *worker = optimizer->worker;
    ExactQuest quest = {&optimizer->puzzle->targets[PUSH], optimizer->push_cost,
                        optimizer->walk_cost, cost_of(optimizer, optimizer->moves), vicinity};
    Exact exact;
    Outcome outcome = exact_start(&exact, worker, &quest);
    while (outcome == OUTCOME_OPEN && has_time(optimizer))
        outcome = exact_run(&exact, worker, worker->ticks + MILLISECOND / 2);
    bool better = outcome == OUTCOME_FOUND && adopt(optimizer, &exact);
    exact_free(&exact);
    return better;
}

static bool search_near(Optimizer *optimizer, const Radius *radius)
{
    Worker *worker = optimizer->worker;
    Sieve vicinity = {0};
    bool better = vicinity_size(worker->maze, radius) <= MOST_AROUND &&
                  vicinity_fill(&vicinity, worker, radius, buffer_span(optimizer->moves)) &&
                  search(optimizer, &vicinity);
    budget_free(worker->budget, vicinity.words);
    return better;
}

/* A gain may open the way to cheap ones, so each sends it back to the first radius. */
static void climb(Optimizer *optimizer, size_t radii)
{
    for (size_t i = 0; i < radii && has_time(optimizer);)
        i = search_near(optimizer, &RADII[i]) ? 0 : i + 1;
}

void optimizer_tidy(Worker *worker, const Puzzle *puzzle, Buffer *moves)
{
    Ticks until = worker->ticks + worker->ticks / TIDY_SHARE + (Ticks)TIDY_AT_LEAST;
    Optimizer optimizer = {worker, puzzle, moves, until, 1, 0, MAX_SOLUTION_MOVES};
    climb(&optimizer, TIDY_RADII);
}

void optimizer_finish(Worker *worker, const Puzzle *puzzle, Buffer *moves)
{
    optimizer_tidy(worker, puzzle, moves);
    Optimizer optimizer = {worker, puzzle, moves, UINT64_MAX, PUSH_WORTH, 1, (uint32_t)moves->size};
    climb(&optimizer, COUNT_OF(RADII));
    search(&optimizer, NULL);
}
