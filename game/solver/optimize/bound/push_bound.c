#include "solver/optimize/bound/push_bound.h"

void push_bound_init(PushBound *bound, Worker *worker, const Potential *pushes, bool reversible)
{
    *bound = (PushBound){.pushes = (uint32_t)pushes->bound, .reversible = reversible};
    penalty_init(&bound->whole, worker, pushes);
    penalty_init(&bound->part, worker, &bound->parts[PULL]);
}

/* As penalty_prove, from the start, or from the solved position wherever the player ends. */
static int prove(PenaltySearch *search, int allowed, Ticks until)
{
    const Maze *maze = search->worker->maze;
    Position position;
    if (search->potential->way == PUSH) {
        position_set(maze, &position, maze_start(maze), maze->player);
        return penalty_prove(search, &position, allowed, until);
    }
    Bits endings;
    int least = PENALTY_DEAD;
    bits_copy(maze->words, position.boxes, maze_goals(maze));
    bits_minus(maze->words, endings, maze->floor, position.boxes);
    while (least > 0 && take_region(maze, endings, position.reach)) {
        int penalty = penalty_prove(search, &position, allowed, until);
        least = penalty < least ? penalty : least;
    }
    return least;
}

static void begin_part(PushBound *bound, Way way)
{
    Worker *worker = bound->whole.worker;
    penalty_free(&bound->part);
    penalty_init(&bound->part, worker, &bound->parts[way]);
    bound->way = way;
}

/* The zone starts as the goals, and grows around the boxes' first squares. */
static bool grow_zone(PushBound *bound)
{
    const Maze *maze = bound->whole.worker->maze;
    Bits ring;
    if (bound->split) {
        bitgrid_grow(&maze->grid, ring, bound->zone, false);
        bits_common(maze->words, ring, ring, maze->floor);
        bits_minus(maze->words, ring, ring, maze_start(maze));
    } else {
        bits_copy(maze->words, ring, maze_goals(maze));
    }
    bool grew = !bits_within(maze->words, ring, bound->zone);
    bits_union(maze->words, bound->zone, bound->zone, ring);
    return grew;
}

/* Goes on to the next part, once the current one's penalty is known. A wider zone leaves the pushes
 * less to waste, so they are searched only if the pulls' penalty has risen. */
static void move_on(PushBound *bound)
{
    if (bound->split && bound->way == PULL && bound->penalties[PULL] > bound->pull_penalty) {
        bound->pull_penalty = bound->penalties[PULL];
        begin_part(bound, PUSH);
        return;
    }
    begin_part(bound, PULL);
    bound->penalties[PUSH] = bound->penalties[PULL] = 0;
    bound->final =
        !bound->reversible || !grow_zone(bound) ||
        !potential_split(bound->whole.potential, bound->whole.worker, bound->zone, bound->parts);
    bound->split = true;
}

void push_bound_raise(PushBound *bound, uint32_t enough, Ticks until)
{
    while (!bound->final && bound->pushes < enough) {
        int *penalty = bound->split ? &bound->penalties[bound->way] : &bound->whole_penalty;
        int more = prove(bound->split ? &bound->part : &bound->whole, *penalty, until);
        if (more < 0)
            return;
        if (more == 0) {
            move_on(bound);
            continue;
        }
        *penalty = more;
        bound->final = more >= PENALTY_DEAD;
        int waste = bound->split ? bound->penalties[PUSH] + bound->penalties[PULL] : more;
        uint32_t pushes = (uint32_t)(bound->whole.potential->bound + waste);
        bound->pushes = pushes > bound->pushes ? pushes : bound->pushes;
    }
}
