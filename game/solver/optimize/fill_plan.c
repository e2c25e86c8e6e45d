#include "solver/optimize/fill_plan.h"

static size_t phase_size(const FillPlan *plan)
{
    return sizeof(FillPhase) + (size_t)plan->search.worker->maze->words * sizeof(Word);
}

FillPhase *fill_plan_phase(const FillPlan *plan, size_t left)
{
    return (void *)(plan->phases + left * phase_size(plan));
}

static bool add_phase(FillPlan *plan, const Word *squares, Square player, Move push)
{
    Worker *worker = plan->search.worker;
    char *phases = budget_reserve(worker->budget, plan->phases, &plan->capacity, plan->count + 1,
                                  phase_size(plan));
    if (!phases)
        return false;
    plan->phases = phases;
    FillPhase *phase = fill_plan_phase(plan, plan->count++);
    phase->push = push;
    phase->player = player;
    bits_copy(worker->maze->words, phase->squares, squares);
    return true;
}

/* Follows the way that the search has found. */
static bool write_phases(FillPlan *plan, Position *position)
{
    const Maze *maze = plan->search.worker->maze;
    bool written = add_phase(plan, position->boxes, position_player(maze, position), (Move){0});
    for (Move pull; written && penalty_next_step(&plan->search, position, &pull);) {
        Position next;
        Move push = {(uint16_t)place_square(pull.to), place_of(pull.from, place_side(pull.to))};
        relaxed_step(maze, &plan->potential, &next, position, pull);
        bits_remove(position->boxes, pull.from);
        bits_add(position->boxes, push.from);
        written = add_phase(plan, position->boxes, place_player(maze, pull.to), push);
        position_set(maze, position, next.boxes, place_player(maze, pull.to));
    }
    bits_copy(maze->words, plan->placed, position->boxes);
    return written && bits_within(maze->words, plan->placed, maze_start(maze));
}

/* Of the regions where the player may end, finds one that takes the fewest pulls in the relaxed
 * game, and leaves the potential and the search set for it. */
static bool find_ending(FillPlan *plan, Worker *worker, const PreparedLevel *level,
                        Position *ending, Random *random, Ticks until)
{
    const Maze *maze = worker->maze;
    Bits free;
    bits_copy(maze->words, ending->boxes, maze_goals(maze));
    for (int allowed = 0; allowed < PENALTY_DEAD && worker->ticks < until; allowed += 2) {
        int found = 0;
        Square player = NO_SQUARE;
        bits_minus(maze->words, free, maze->floor, ending->boxes);
        while (take_region(maze, free, ending->reach)) {
            if (worker_stopped(worker))
                return false;
            if (!plan->potential.wastes || plan->potential.bound == NO_WAY) {
                potential_free(&plan->potential, worker->budget);
                if (!potential_init(&plan->potential, worker, PULL, &level->targets[PULL], ending))
                    return false;
            }
            if (plan->potential.bound != NO_WAY &&
                penalty_prove(&plan->search, ending, allowed, until) == 0 &&
                random_below(random, ++found) == 0)
                player = position_player(maze, ending);
        }
        if (found) {
            position_set(maze, ending, ending->boxes, player);
            return true;
        }
    }
    return false;
}

bool fill_plan_make(FillPlan *plan, Worker *worker, const PreparedLevel *level, uint64_t seed,
                    Ticks until)
{
    Position ending;
    Random random = {seed};
    if (!plan->search.worker) {
        penalty_init(&plan->search, worker, &plan->potential);
        table_init(&plan->answers, worker->budget, worker->maze->key_words, sizeof(bool));
    }
    table_clear(&plan->search.cleared);
    table_clear(&plan->answers);
    plan->search.random.state = seed;
    plan->count = 0;
    return find_ending(plan, worker, level, &ending, &random, until) && write_phases(plan, &ending);
}

void fill_plan_free(FillPlan *plan, Budget *budget)
{
    if (plan->search.worker)
        penalty_free(&plan->search);
    potential_free(&plan->potential, budget);
    table_clear(&plan->answers);
    budget_free(budget, plan->phases);
}

/* Plays a phase backwards, with the `early` boxes in the way, down to the boxes that it starts
 * with. `position` is left as it is then. */
static bool unfills(FillPlan *plan, const FillPhase *phase, const Word *early, const Word *first,
                    Position *position)
{
    const Maze *maze = plan->search.worker->maze;
    if (bits_has(early, phase->player))
        return false;
    bits_union(maze->words, position->boxes, phase->squares, early);
    position_set(maze, position, position->boxes, phase->player);
    worker_count(plan->search.worker, 8);
    if (!bits_within(maze->words, position->boxes, first))
        relaxed_deliver(plan->search.worker, &plan->potential, position, first);
    return bits_within(maze->words, position->boxes, first);
}

static bool works(FillPlan *plan, size_t left, const Word *placed)
{
    const Maze *maze = plan->search.worker->maze;
    Position position;
    Bits early = {0};
    Bits first;
    bits_minus(maze->words, early, placed, fill_plan_phase(plan, left)->squares);
    if (!unfills(plan, fill_plan_phase(plan, left), early, placed, &position))
        return false;
    for (; left > 0 && bits_next(maze->words, early, 0) != NO_SQUARE; left--) {
        const FillPhase *before = fill_plan_phase(plan, left);
        const FillPhase *phase = fill_plan_phase(plan, left - 1);
        bits_union(maze->words, first, before->squares, early);
        if (bits_has(first, place_square(before->push.to)))
            return false;
        move_apply(first, before->push);
        if (!unfills(plan, phase, early, first, &position) ||
            !bits_has(position.reach, before->push.from) ||
            !bits_has(position.reach, before->player))
            return false;
        bits_minus(maze->words, early, early, phase->squares);
    }
    return true;
}

bool fill_plan_allows(FillPlan *plan, size_t left, const Word *placed)
{
    Bits key;
    bool added;
    key_make(plan->search.worker->maze, key, placed, (Square)left);
    Id id = table_add(&plan->answers, key, &added);
    plan->search.worker->ticks += 5;
    if (id == NO_ID)
        return false;
    bool *answer = table_value(&plan->answers, id);
    if (added)
        *answer = works(plan, left, placed);
    return *answer;
}
