#include "solver/planner.h"

#include "solver/freeze.h"
#include "solver/frontier.h"
#include "solver/matching.h"

#include <limits.h>

/* A key is a position's key, and then the start squares that are not used up. */
typedef struct Node {
    Id parent;
    Leg leg;
    uint64_t best;
    Id cell;
} Node;

typedef struct Planner {
    Worker *worker;
    const Puzzle *puzzle;
    uint64_t seed;
    Table nodes;
    Frontier frontier;
    Id best;
    int fewest; /* boxes still to be placed, at that node */
    bool failed;
    int least_remoteness;
} Planner;

/* The node being expanded. */
typedef struct Scene {
    Id id;
    Position position;
    Bits bases;
    int boxes, on_goals, regions;
    int far_enough; /* the remoteness that a start square needs to take a box */
    uint64_t weight;
} Scene;

enum { WEIGHT_SHIFT = 48, LEAVES = 0x8000 };

static Node *node_at(const Planner *planner, Id id)
{
    return table_value(&planner->nodes, id);
}

static uint64_t cell_name(int boxes, int on_goals, int regions, int cuts)
{
    return (uint64_t)(((boxes * 64 + (regions & 63)) * 1024 + on_goals)) * 64 +
           (uint64_t)(cuts & 63);
}

static bool bases_suffice(const Planner *planner, const Scene *scene, Square gone, Square base)
{
    const Maze *maze = planner->worker->maze;
    const Target *start = &planner->puzzle->targets[PULL];
    int words = (start->count + WORD_BITS - 1) / WORD_BITS;
    Word choices[MAX_BOXES * MATCHING_WORDS];
    Word unused[MATCHING_WORDS] = {0};
    int count = 0;
    int slot = 0;
    FOR_EACH_SQUARE (square, maze->words, maze_start(maze)) {
        if (square != base && bits_has(scene->bases, square))
            bits_add(unused, slot);
        slot++;
    }
    FOR_EACH_SQUARE (box, maze->words, scene->position.boxes) {
        if (box == gone)
            continue;
        Word *row = choices + words * count++;
        bits_clear(words, row);
        FOR_EACH_SQUARE (s, words, unused)
            for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
                if (target_costs(start, place_of(box, side))[s] < NO_WAY) {
                    bits_add(row, s);
                    break;
                }
    }
    planner->worker->ticks += (Ticks)(count * count) / 4;
    return matching_exists(choices, count, words);
}

static void offer(Planner *planner, const Scene *scene, Move move, uint64_t weight, uint64_t score)
{
    uint32_t detail = (uint32_t)move.from << 16 | move.to;
    uint64_t noise = hash_mix(planner->seed + detail) >> 60;
    Entry entry = {(scene->weight + weight) << WEIGHT_SHIFT | ((score << 4) + noise), scene->id,
                   detail};
    planner->failed |= !frontier_push(&planner->frontier, node_at(planner, scene->id)->cell, entry);
    planner->worker->ticks += 2;
}

static void spread_box(Planner *planner, const Scene *scene, Square box)
{
    const Maze *maze = planner->worker->maze;
    Mover *mover = &planner->worker->mover;
    obstacles_lift(&mover->obstacles, box);
    mover_reset(mover);
    mover_seed(mover, box, position_sides(maze, &scene->position, box));
    mover_spread(mover, PULL, maze->live[PULL], INT_MAX);
    obstacles_put_back(&mover->obstacles, box);
    planner->worker->ticks += (Ticks)mover->count * 2 + 8;
}

/* The stop at the remotest start square that can take the box, or 0. */
static int find_exit(Planner *planner, const Scene *scene, Square box)
{
    const Mover *mover = &planner->worker->mover;
    const uint16_t *remoteness = planner->puzzle->remoteness;
    Bits untried;
    bits_copy(planner->worker->maze->words, untried, scene->bases);
    for (int tries = 0; tries < 8; tries++) {
        int best = 0;
        int farthest = scene->far_enough - 1;
        for (int i = 1; i < mover->count; i++) {
            Square square = place_square(mover->stops[i].place);
            if (bits_has(untried, square) && square != box && remoteness[square] > farthest) {
                farthest = remoteness[square];
                best = i;
            }
        }
        Square base = place_square(mover->stops[best].place);
        if (!best || bases_suffice(planner, scene, box, base))
            return best;
        bits_remove(untried, base);
    }
    return 0;
}

static uint64_t score_of_stop(const Planner *planner, const Scene *scene, Stop stop, bool leaves)
{
    const Mover *mover = &planner->worker->mover;
    const Word *goals = maze_goals(planner->worker->maze);
    Stop home = mover->stops[0];
    bool from_goal = bits_has(goals, place_square(home.place));
    int on_goals = scene->on_goals - from_goal;
    int regions = scene->regions - home.regions;
    int cuts = mover->obstacles.cuts - home.cuts;
    int tie;
    if (leaves) {
        on_goals = from_goal;
        int remote = planner->puzzle->remoteness[place_square(stop.place)];
        tie = 0 == 0 ? 2048 + stop.steps - remote : 0 == 1 ? 4095 - stop.steps : 0;
        if (!from_goal)
            regions = cuts = 0;
    } else {
        on_goals += bits_has(goals, place_square(stop.place));
        regions += stop.regions;
        cuts += stop.cuts;
        tie = 2048 + planner->puzzle->remoteness[place_square(home.place)] -
              planner->puzzle->remoteness[place_square(stop.place)];
    }
    return cell_name(scene->boxes - leaves, on_goals, regions, cuts) << 12 | (uint64_t)(tie & 4095);
}

static bool offer_exits(Planner *planner, const Scene *scene, const Word *movable)
{
    const Mover *mover = &planner->worker->mover;
    bool any = false;
    FOR_EACH_SQUARE (box, planner->worker->maze->words, movable) {
        spread_box(planner, scene, box);
        int exit = find_exit(planner, scene, box);
        if (exit)
            offer(planner, scene, (Move){(uint16_t)(box | LEAVES), mover->stops[exit].place}, 0,
                  score_of_stop(planner, scene, mover->stops[exit], true));
        any |= exit;
    }
    return any;
}

static void offer_pulls(Planner *planner, const Scene *scene, const Word *movable, uint64_t here)
{
    const Mover *mover = &planner->worker->mover;
    Move advised = {0};
    uint64_t best = here << 12 | 2048;
    FOR_EACH_SQUARE (box, planner->worker->maze->words, movable) {
        spread_box(planner, scene, box);
        for (int i = 1; i < mover->count; i++) {
            Move move = {(uint16_t)box, mover->stops[i].place};
            uint64_t score = score_of_stop(planner, scene, mover->stops[i], false);
            offer(planner, scene, move, 1, score);
            if (score < best) {
                best = score;
                advised = move;
            }
        }
    }
    if (advised.from)
        offer(planner, scene, advised, 0, best);
}

static void take_stock(Planner *planner, Scene *scene)
{
    const Maze *maze = planner->worker->maze;
    const Word *boxes = scene->position.boxes;
    scene->boxes = bits_count(maze->words, boxes);
    scene->on_goals = bits_count_common(maze->words, boxes, maze_goals(maze));
    scene->regions = position_regions(maze, &scene->position);
    int farthest = 0;
    FOR_EACH_SQUARE (base, maze->words, scene->bases)
        if (planner->puzzle->remoteness[base] > farthest)
            farthest = planner->puzzle->remoteness[base];
    scene->far_enough = farthest < planner->least_remoteness ? farthest : planner->least_remoteness;
    int left = bits_within(maze->words, boxes, scene->bases) ? 0 : scene->boxes;
    if (left < planner->fewest) {
        planner->fewest = left;
        planner->best = scene->id;
    }
    obstacles_set(&planner->worker->mover.obstacles, boxes);
    worker_count(planner->worker, 40);
}

static void expand(Planner *planner, Scene *scene)
{
    const Maze *maze = planner->worker->maze;
    Node *node = node_at(planner, scene->id);
    Bits movable;
    take_stock(planner, scene);
    uint64_t name = cell_name(scene->boxes, scene->on_goals, scene->regions,
                              planner->worker->mover.obstacles.cuts);
    if (name < node->best) {
        node->best = name;
        node->cell = frontier_cell(&planner->frontier, name, name);
    }
    planner->failed |= node->cell == NO_ID;
    grid_movable(&maze->grid, movable, scene->position.reach, scene->position.reach, PULL);
    bits_common(maze->words, movable, movable, scene->position.boxes);
    if (!planner->failed && !offer_exits(planner, scene, movable))
        offer_pulls(planner, scene, movable, name);
}

/* Returns whether the scene was new and alive. */
static bool enter(Planner *planner, Scene *scene, Node node)
{
    const Maze *maze = planner->worker->maze;
    DoubleKey key;
    Position rest;
    bool added;
    double_key_make(maze, key, &scene->position, scene->bases);
    scene->id = table_add(&planner->nodes, key, &added);
    planner->failed |= scene->id == NO_ID;
    worker_count(planner->worker, 20);
    if (!added || (freeze_peel(planner->worker, &rest, &scene->position, PULL) &&
                   !bits_within(maze->words, rest.boxes, scene->bases)))
        return false;
    *node_at(planner, scene->id) = node;
    expand(planner, scene);
    return true;
}

static bool follow(Planner *planner, Entry entry)
{
    const Maze *maze = planner->worker->maze;
    const Word *key = table_key(&planner->nodes, entry.node);
    Scene scene;
    Word *boxes = scene.position.boxes;
    Node node = *node_at(planner, entry.node);
    Place to = (Place)entry.detail;
    bool leaves = entry.detail >> 16 & LEAVES;
    node.parent = entry.node;
    node.leg = (Leg){entry.detail >> 16 & (LEAVES - 1), leaves ? 0 : (uint16_t)place_square(to), 0};
    key_boxes(maze, key, boxes);
    double_key_squares(maze, key, scene.bases);
    bits_remove(boxes, node.leg.from);
    if (leaves)
        bits_remove(scene.bases, place_square(to));
    else
        bits_add(boxes, place_square(to));
    position_set(maze, &scene.position, boxes, place_player(maze, to));
    scene.weight = entry.priority >> WEIGHT_SHIFT;
    return enter(planner, &scene, node);
}

static void search(Planner *planner, Ticks until)
{
    Worker *worker = planner->worker;
    const Maze *maze = worker->maze;
    Scene scene;
    Bits endings;
    bits_minus(maze->words, endings, maze->floor, maze_goals(maze));
    bits_copy(maze->words, scene.position.boxes, maze_goals(maze));
    bits_copy(maze->words, scene.bases, maze_start(maze));
    scene.weight = 0;
    while (!planner->failed && take_region(maze, endings, scene.position.reach))
        enter(planner, &scene, (Node){NO_ID, {0}, UINT64_MAX, NO_ID});
    while (!planner->failed && planner->fewest > 0 && planner->frontier.count > 0 &&
           worker->ticks < until) {
        if (!follow(planner, frontier_pop(&planner->frontier)))
            continue;
        frontier_turn(&planner->frontier);
        planner->failed |= worker_check(worker) != LIMIT_NONE;
    }
}

static bool trace(const Planner *planner, Route *pulls)
{
    for (Id id = planner->best; id != NO_ID; id = node_at(planner, id)->parent)
        if (node_at(planner, id)->parent != NO_ID &&
            !route_add(pulls, planner->worker->budget, node_at(planner, id)->leg))
            return false;
    route_reverse(pulls);
    return true;
}

bool planner_run(Plan *plan, Worker *worker, const Puzzle *puzzle, Ticks ticks, uint64_t seed)
{
    Planner planner = {
        worker, puzzle, seed, .best = NO_ID, .fewest = INT_MAX, .least_remoteness = 5};
    Route pulls = {0};
    table_init(&planner.nodes, worker->budget, double_key_words(worker->maze), sizeof(Node));
    frontier_init(&planner.frontier, worker->budget);
    search(&planner, worker->ticks + ticks);
    bool traced = trace(&planner, &pulls);
    frontier_free(&planner.frontier);
    table_clear(&planner.nodes);
    bool made = traced && plan_make(plan, worker, &pulls);
    route_free(&pulls, worker->budget);
    return made;
}
