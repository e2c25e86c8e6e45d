#include "solver/search/scored_moves.h"

#include "solver/prune/assignment.h"
#include "solver/prune/pi_corral.h"

enum { MOST_CHOICES = 16384, TIE_BITS = 6, FARTHEST = 31 };

/* One box, lifted. */
typedef struct Lift {
    Square from;
    int features[FEATURE_COUNT]; /* of the other boxes alone */
    const SlotCost *detours;
    const uint8_t *conflicts;
    bool opens;
} Lift;

bool choices_init(Choices *choices, Arena *arena, Worker *worker, const Heuristic *heuristic)
{
    const Target *target = heuristic->target;
    size_t size = (size_t)worker->maze->size;
    choices->arena = arena;
    choices->detours =
        arena_allocate(arena, (size_t)target->count, (size_t)target->width * sizeof(SlotCost));
    choices->load = arena_allocate(arena, heuristic->hotspots ? heuristic->hotspots->width : 0, 1);
    choices->crowding = arena_allocate(arena, size, sizeof *choices->crowding);
    if (!choices->detours || !choices->load || !choices->crowding)
        return false;
    for (size_t square = 0; square < size; square++) {
        int remoteness = heuristic->level->remoteness[square];
        choices->crowding[square] = (int16_t)(remoteness < FARTHEST ? FARTHEST - remoteness : 0);
    }
    return progress_init(&choices->progress, arena, worker->maze, heuristic->plan, target->squares);
}

static inline uint64_t score_of_features(const Tactic *tactic, const int16_t *features)
{
    uint64_t score = 0;
#pragma GCC unroll 16
    for (Feature feature = UNPACKED; feature < FEATURE_COUNT; feature++)
        score += tactic->weights[feature] * (uint16_t)features[feature];
    uint64_t most = ((uint64_t)1 << (SCORE_BITS - TIE_BITS)) - 2;
    return (score < most ? score : most) << TIE_BITS;
}

static inline int boxes_beside(const Obstacles *obstacles, Square square)
{
    const Maze *maze = obstacles->maze;
    return maze->shapes[obstacles->rings[square] ^ maze->rings[square]].blocked;
}

static void score_here(Choices *choices, Worker *worker, const Heuristic *heuristic,
                       const MoveQuery *query)
{
    const Position *position = query->position;
    const Maze *maze = worker->maze;
    PlanProgress *progress = &choices->progress;
    int16_t *features = choices->here.features;
    progress_set(progress, position->boxes);
    obstacles_set(&worker->macros.obstacles, position->boxes);
    choices->here = (Choice){0};
    features[UNPACKED] = (int16_t)progress_unpacked(progress, progress->phase, 0, 0);
    features[REGIONS] = (int16_t)worker->macros.obstacles.regions;
    features[CUTS] = (int16_t)worker->macros.obstacles.cuts;
    features[DISTANCE] = (int16_t)query->cost;
    if (heuristic->plan)
        features[DOOMED] = (int16_t)progress_doomed(progress, progress->phase, 0, 0);
    if (heuristic->hotspots)
        features[HOTSPOTS] =
            (int16_t)hotspots_load(heuristic->hotspots, maze, position->boxes, choices->load);
    int crowding = 0;
    int contacts = 0;
    FOR_EACH_SQUARE (box, maze->words, position->boxes) {
        crowding += choices->crowding[box];
        contacts += boxes_beside(&worker->macros.obstacles, box);
    }
    features[CROWDING] = (int16_t)crowding;
    features[CONTACTS] = (int16_t)(contacts / 2);
    choices->here.score = score_of_features(heuristic->tactic, features);
    worker->ticks +=
        (Ticks)(maze->box_count * (heuristic->plan ? 2 : 1) * TICKS_PER_BOX + TICKS_TO_SCORE);
}

static Lift lift_box(Choices *choices, const Heuristic *heuristic, const MoveQuery *query,
                     const MacroMoves *macros)
{
    const Place *places = query->places;
    Stop home = macros->stops[0];
    Square box = place_square(home.place);
    Lift lift = {box, {0}, NULL, NULL, home.regions > 0};
    for (Feature feature = UNPACKED; feature < FEATURE_COUNT; feature++)
        lift.features[feature] = choices->here.features[feature];
    lift.features[REGIONS] -= home.regions;
    lift.features[CONTACTS] -= boxes_beside(&macros->obstacles, box);
    lift.features[CUTS] -= home.cuts;
    lift.features[CROWDING] -= choices->crowding[box];
    if (heuristic->tactic->weights[DISTANCE]) {
        int slot = assignment_slot(places, box);
        lift.detours = choices->detours + slot * heuristic->target->width;
        lift.features[DISTANCE] -= target_costs(heuristic->target, places[slot])[slot];
    }
    if (heuristic->hotspots) {
        lift.conflicts = hotspots_row(heuristic->hotspots, box);
        lift.features[HOTSPOTS] -= choices->load[box];
    }
    progress_lift(&choices->progress, box);
    return lift;
}

static inline void add_choice(Choices *choices, const Heuristic *heuristic, const Lift *lift,
                              Stop stop, const Obstacles *obstacles)
{
    Square to = place_square(stop.place);
    int price = lift->detours ? assignment_price(heuristic->target, lift->detours, stop.place) : 0;
    int distance = lift->features[DISTANCE] + price;
    if (distance >= NO_WAY)
        return;
    PlanProgress *progress = &choices->progress;
    int phase = progress_phase(progress, lift->from, to);
    int hotspots = lift->conflicts ? choices->load[to] - lift->conflicts[to] : 0;
    Choice *choice = &choices->items[choices->count++];
    int16_t *features = choice->features;
    features[UNPACKED] = (int16_t)progress_unpacked(progress, phase, lift->from, to);
    features[REGIONS] = (int16_t)(lift->features[REGIONS] + stop.regions);
    features[CUTS] = (int16_t)(lift->features[CUTS] + stop.cuts);
    features[DOOMED] =
        (int16_t)(heuristic->plan ? progress_doomed(progress, phase, lift->from, to) : 0);
    features[HOTSPOTS] = (int16_t)(lift->features[HOTSPOTS] + hotspots);
    features[DISTANCE] = (int16_t)distance;
    features[CROWDING] = (int16_t)(lift->features[CROWDING] + choices->crowding[to]);
    features[CONTACTS] = (int16_t)(lift->features[CONTACTS] + boxes_beside(obstacles, to));
    choice->move = (Move){(uint16_t)lift->from, stop.place};
    choice->ring = obstacles->rings[to];
    choice->opens = lift->opens;
    choice->taken = false;
    uint64_t tie = (heuristic->seed ^ move_pack(choice->move)) * 0x9E3779B97F4A7C15U;
    choice->score = score_of_features(heuristic->tactic, features) | tie >> (64 - TIE_BITS);
}

VECTORIZED static bool list_box(Choices *choices, Worker *worker, const Heuristic *heuristic,
                                const MoveQuery *query)
{
    const Maze *maze = worker->maze;
    MacroMoves *macros = &worker->macros;
    Way way = heuristic->way;
    int limit = heuristic->tactic->single_steps ? 1 : MOST_CHOICES / maze->box_count;
    macro_spread(macros, way, maze->live[way], limit);
    choices->whole &= macros->count <= limit;
    if (!ARENA_RESERVE(choices->arena, choices->items, choices->capacity,
                       choices->count + (size_t)macros->count))
        return false;
    Lift lift = lift_box(choices, heuristic, query, macros);
    for (int i = 1; i < macros->count; i++) {
        Square to = place_square(macros->stops[i].place);
        if (way == PULL || !obstacles_shape(&macros->obstacles, to)->block ||
            bits_has(maze_goals(maze), to))
            add_choice(choices, heuristic, &lift, macros->stops[i], &macros->obstacles);
    }
    worker->ticks += ticks_to_price(macros->count, heuristic->target->width) + TICKS_TO_LIFT;
    return true;
}

static void find_movable(Worker *worker, const Position *position, Way way, Word *boxes)
{
    const Maze *maze = worker->maze;
    Bits landing;
    Bits movable;
    bits_minus(maze->words, landing, maze->live[way], position->boxes);
    bitgrid_movable(&maze->grid, movable, position->reach, landing, way);
    if (way == PUSH)
        pi_corral_choose(worker, position, boxes);
    bits_common(maze->words, boxes, way == PUSH ? boxes : position->boxes, movable);
}

bool choices_list(Choices *choices, Worker *worker, const Heuristic *heuristic,
                  const MoveQuery *query)
{
    MacroMoves *macros = &worker->macros;
    Bits boxes;
    choices->count = 0;
    choices->whole = true;
    score_here(choices, worker, heuristic, query);
    find_movable(worker, query->position, heuristic->way, boxes);
    bits_remove(boxes, query->spent_box);
    if (query->focus && bits_meet(worker->maze->words, boxes, query->focus))
        bits_common(worker->maze->words, boxes, boxes, query->focus);
    if (heuristic->tactic->weights[DISTANCE])
        assignment_detours(worker, heuristic->target, query->places, boxes,
                           heuristic->tactic->rough, choices->detours);
    FOR_EACH_SQUARE (box, worker->maze->words, boxes) {
        macro_lift(macros, query->position, box);
        if (worker_stopped(worker) || !list_box(choices, worker, heuristic, query))
            return false;
        obstacles_put_back(&macros->obstacles, box);
    }
    return true;
}

enum { EXPLORER_TRIES = 6 };

static bool keeps(const Choices *choices, const Choice *choice, Feature feature)
{
    return choice->features[feature] <= choices->here.features[feature];
}

static Choice *best_improving(const Choices *choices, Feature feature)
{
    Choice *best = NULL;
    for (Choice *choice = choices->items; choice < choices->items + choices->count; choice++)
        if (choice->features[feature] < choices->here.features[feature] && !choice->taken &&
            keeps(choices, choice, UNPACKED) && (!best || choice->score < best->score))
            best = choice;
    return best;
}

static Choice *best_of_all(const Choices *choices)
{
    Choice *best = NULL;
    uint64_t score = choices->here.score;
    for (Choice *choice = choices->items; choice < choices->items + choices->count; choice++) {
        if (choice->score < score && !choice->taken) {
            score = choice->score;
            best = choice;
        }
    }
    return best;
}

/* Takes the box that is nearest by `distances` as far off as it can go without doing harm. */
static Choice *clearing(const Choices *choices, const uint16_t *distances)
{
    Choice *best = NULL;
    uint32_t least = UINT32_MAX;
    for (Choice *choice = choices->items; choice < choices->items + choices->count; choice++) {
        uint32_t from = distances[choice->move.from];
        uint32_t to = distances[place_square(choice->move.to)];
        uint32_t rank = from << 16 | (FAR - to);
        if (rank < least && from < to && to != FAR && !choice->taken &&
            keeps(choices, choice, UNPACKED) && keeps(choices, choice, REGIONS) &&
            keeps(choices, choice, CUTS) && keeps(choices, choice, DOOMED)) {
            least = rank;
            best = choice;
        }
    }
    return best;
}

static bool opens_new_step(Worker *worker, const Position *position, Move move, Way way)
{
    const Maze *maze = worker->maze;
    Position child;
    Bits fresh;
    Bits landing;
    Bits movable;
    worker_count(worker, SETS_TO_EXPLORE);
    position_after(maze, &child, position, move);
    bits_minus(maze->words, fresh, child.reach, position->reach);
    bits_remove(fresh, move.from);
    bits_minus(maze->words, landing, maze->live[way], child.boxes);
    bitgrid_movable(&maze->grid, movable, fresh, landing, way);
    bits_remove(movable, move.from);
    return bits_meet(maze->words, movable, position->boxes);
}

static Choice *exploring(const Choices *choices, Worker *worker, const Position *position, Way way)
{
    uint64_t tried = 0;
    for (int tries = 0; tries < EXPLORER_TRIES; tries++) {
        Choice *best = NULL;
        for (Choice *choice = choices->items; choice < choices->items + choices->count; choice++)
            if (choice->opens && !choice->taken && choice->score > tried &&
                keeps(choices, choice, UNPACKED) && (!best || choice->score < best->score))
                best = choice;
        if (!best || opens_new_step(worker, position, best->move, way))
            return best;
        tried = best->score;
    }
    return NULL;
}

Choice *advisor_pick(Advisor advisor, const Choices *choices, Worker *worker,
                     const Position *position, Way way)
{
    const PlanProgress *progress = &choices->progress;
    const int16_t *here = choices->here.features;
    worker->ticks += choices->count / ADVISED_PER_TICK;
    if (advisor < ADVISE_BEST)
        return best_improving(choices, (Feature)advisor);
    if (advisor == ADVISE_BEST)
        return best_of_all(choices);
    if (advisor == ADVISE_EXPLORER)
        return here[REGIONS] > 1 ? exploring(choices, worker, position, way) : NULL;
    if (progress->phase < 0)
        return NULL;
    const Phase *phase = &progress->plan->phases[progress->phase];
    if (advisor == ADVISE_UNBLOCKER)
        return here[DOOMED] > 0 ? clearing(choices, phase->from_doom) : NULL;
    return best_improving(choices, UNPACKED) ? NULL : clearing(choices, phase->from_next);
}
