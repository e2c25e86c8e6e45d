#include "solver/search/fess.h"

#include "solver/prune/assignment.h"
#include "solver/prune/position_lost.h"
#include "solver/search/scored_moves.h"

#include <assert.h>

typedef enum NodeState { NODE_LOST, NODE_FRESH, NODE_EXPANDED } NodeState;

typedef struct FessNode {
    BoxHash hash;
    uint64_t best; /* score on its path */
    uint64_t bar;  /* its moves with a lower score than this are queued */
    Id cell;
    Id trail;
    uint16_t cost; /* of the assignment */
    uint16_t weight;
    uint16_t spent_box; /* the box moved last, if the parent listed all its moves */
    bool whole;         /* it lists every move of each box that it moves */
    uint8_t state;
    Place places[];
} FessNode;

/* A node with its position worked out. */
typedef struct FessVisit {
    Id id;
    FessNode *node;
    Position position;
} FessVisit;

/* A node queues its moves a few at a time, as most are never tried. An entry with no move in it
 * stands for the rest. */
enum { FIRST_BATCH = 8, LATER_BATCH = 48, ADVICE_TRIES = 2, MOST_WEIGHT = 4000 };

static void note(Fess *fess, SearchOutcome outcome)
{
    if (fess->outcome == OUTCOME_OPEN)
        fess->outcome = outcome;
}

static Way way_of(const Fess *fess)
{
    return fess->heuristic.way;
}

/* Finds or adds the node for the visit's position, and returns whether it is new. */
static bool look_up(Fess *fess, Worker *worker, FessVisit *visit, bool first)
{
    Bits key;
    bool added;
    position_key(worker->maze, &visit->position, key);
    if (first && way_of(fess) == PUSH)
        key_mark_first(worker->maze, key);
    visit->id = table_add(&fess->nodes, key, &added);
    visit->node = visit->id == NO_ID ? NULL : table_value(&fess->nodes, visit->id);
    if (!visit->node)
        note(fess, OUTCOME_CUT_SHORT);
    worker->ticks += TICKS_TO_LOOK_UP;
    return visit->node && added;
}

static void lay_trail(Fess *fess, Worker *worker, FessVisit *visit, Id parent, Leg leg)
{
    const Maze *maze = worker->maze;
    bool solved = way_of(fess) == PUSH && parent != NO_ID &&
                  bits_within(maze->words, visit->position.boxes, maze_goals(maze));
    TrailEntry mark = {visit->node->hash, position_player(maze, &visit->position), parent, leg,
                       solved};
    note(fess,
         trails_add(&fess->heuristic.level->trails, way_of(fess), &mark, &visit->node->trail));
    visit->node->state = NODE_FRESH;
    worker->ticks += TICKS_TO_LAY_TRAIL;
}

/* Makes the move, and returns the state of the node that it leads to. */
static NodeState visit_child(Fess *fess, Worker *worker, const FessVisit *parent, Move move,
                             FessVisit *child)
{
    const Maze *maze = worker->maze;
    const Target *target = fess->heuristic.target;
    position_after(maze, &child->position, &parent->position, move);
    worker_count(worker, SETS_TO_MOVE);
    if (!look_up(fess, worker, child, false) ||
        position_is_lost(worker, &child->position, way_of(fess)))
        return child->node ? child->node->state : NODE_LOST;
    FessNode *node = child->node;
    memcpy(node->places, parent->node->places, (size_t)target->count * sizeof(Place));
    node->cost = (uint16_t)assignment_move(worker, target, node->places, parent->node->cost, move);
    node->hash = hash_after(parent->node->hash, move);
    node->spent_box = parent->node->whole ? (uint16_t)place_square(move.to) : 0;
    Leg leg = way_of(fess) == PUSH ? leg_of(maze, move)
                                   : leg_of_pull(move, position_player(maze, &parent->position));
    if (node->cost != NO_WAY)
        lay_trail(fess, worker, child, parent->node->trail, leg);
    return node->state;
}

static void enqueue(Fess *fess, const FessVisit *visit, Move move, uint64_t score, int extra)
{
    uint64_t weight = visit->node->weight + (uint64_t)extra;
    HeapEntry entry = {weight << SCORE_BITS | score, visit->id, .move = move};
    if (!frontier_push(&fess->frontier, visit->node->cell, entry))
        note(fess, OUTCOME_CUT_SHORT);
}

/* The score of the first choice after the next `batch`, or UINT64_MAX if there is none. */
static uint64_t next_bar(const Choices *choices, uint64_t bar, int batch)
{
    uint64_t least[LATER_BATCH + 1];
    memset(least, 0xFF, sizeof least);
    for (size_t i = 0; i < choices->count; i++) {
        uint64_t score = choices->items[i].score;
        if (score >= least[batch] || score <= bar)
            continue;
        int at = batch;
        for (; at > 0 && least[at - 1] > score; at--)
            least[at] = least[at - 1];
        least[at] = score;
    }
    return least[batch];
}

static void enqueue_batch(Fess *fess, Worker *worker, const FessVisit *visit, int batch)
{
    const Choices *choices = &fess->choices;
    uint64_t low = visit->node->bar;
    uint64_t high = visit->node->bar = next_bar(choices, low, batch);
    for (const Choice *choice = choices->items; choice < choices->items + choices->count; choice++)
        if (choice->score >= low && choice->score < high && !choice->taken)
            enqueue(fess, visit, choice->move, choice->score, fess->heuristic.tactic->plain_weight);
    if (high != UINT64_MAX)
        enqueue(fess, visit, (Move){0}, high, fess->heuristic.tactic->plain_weight);
    worker->ticks += choices->count / SIFTED_PER_TICK + TICKS_TO_ENQUEUE * (Ticks)batch;
}

static void take_advice(Fess *fess, Worker *worker, const FessVisit *visit, Advisor advisor)
{
    FessVisit child;
    for (int tries = 0; tries < ADVICE_TRIES; tries++) {
        Choice *choice =
            advisor_pick(advisor, &fess->choices, worker, &visit->position, way_of(fess));
        if (!choice)
            return;
        if (visit_child(fess, worker, visit, choice->move, &child) == NODE_FRESH) {
            enqueue(fess, visit, choice->move, choice->score, 0);
            return;
        }
        choice->taken = true;
    }
}

/* Tries at once any move that lands on a trail from the other end. */
static void look_for_trails(Fess *fess, Worker *worker, const FessVisit *visit)
{
    Trails *trails = &fess->heuristic.level->trails;
    Way other = way_opposite(way_of(fess));
    Move likely[LATER_BATCH] = {{0}};
    int count = 0;
    const Bloom *bloom = trails_borrow_bloom(trails, other);
    for (size_t i = 0; bloom && i < fess->choices.count && count < LATER_BATCH; i++) {
        likely[count] = fess->choices.items[i].move;
        count += bloom_has(bloom, hash_after(visit->node->hash, likely[count]));
    }
    trails_return_bloom(trails);
    worker->ticks += fess->choices.count / PROBED_PER_TICK;
    for (int i = 0; i < count; i++) {
        FessVisit child;
        position_after(worker->maze, &child.position, &visit->position, likely[i]);
        if (trails_has(trails, other, hash_after(visit->node->hash, likely[i]),
                       position_player(worker->maze, &child.position)))
            visit_child(fess, worker, visit, likely[i], &child);
    }
}

static bool list_choices(Fess *fess, Worker *worker, const FessVisit *visit)
{
    FessNode *node = visit->node;
    MoveQuery query = {&visit->position, node->places, node->cost, .spent_box = node->spent_box};
    if (!choices_list(&fess->choices, worker, &fess->heuristic, &query))
        note(fess, OUTCOME_CUT_SHORT);
    /* A level that starts solved needs the one move that is never listed: there and back. */
    node->whole = fess->choices.whole && fess->heuristic.level->reversible;
    return fess->outcome == OUTCOME_OPEN;
}

/* A node stays in its parent's cell, unless it scores better than every node on its path. */
static bool file_node(Fess *fess, const FessVisit *visit)
{
    const Choice *here = &fess->choices.here;
    if (here->score < fess->best_score) {
        fess->best_score = here->score;
        fess->best = visit->id;
    }
    if (here->score >= visit->node->best)
        return true;
    uint64_t name = 0;
    for (Feature feature = UNPACKED; feature < FEATURE_COUNT; feature++)
        if (fess->heuristic.tactic->cells & BIT(feature))
            name = name << 12 ^ (uint64_t)here->features[feature];
    visit->node->best = here->score;
    visit->node->cell = frontier_cell(&fess->frontier, name, here->score);
    if (visit->node->cell == NO_ID)
        note(fess, OUTCOME_CUT_SHORT);
    return visit->node->cell != NO_ID;
}

static void enqueue_novel(Fess *fess, Worker *worker, const FessVisit *visit)
{
    Choices *choices = &fess->choices;
    if (!novelty_make_room(&fess->novelty, &fess->arena)) {
        note(fess, OUTCOME_CUT_SHORT);
        return;
    }
    for (Choice *choice = choices->items; choice < choices->items + choices->count; choice++) {
        if (!novelty_add(&fess->novelty, visit->node->cell, choice->move.to, choice->ring))
            continue;
        enqueue(fess, visit, choice->move, choice->score, fess->heuristic.tactic->novel_weight);
        choice->taken = true;
        worker->ticks += TICKS_TO_ENQUEUE;
    }
    worker->ticks += choices->count / SIFTED_PER_TICK;
}

static void expand(Fess *fess, Worker *worker, const FessVisit *visit)
{
    visit->node->state = NODE_EXPANDED;
    if (!list_choices(fess, worker, visit) || !file_node(fess, visit))
        return;
    look_for_trails(fess, worker, visit);
    for (unsigned rest = fess->heuristic.tactic->advisors; rest; rest &= rest - 1)
        take_advice(fess, worker, visit, (Advisor)__builtin_ctz(rest));
    if (fess->heuristic.tactic->novel_weight < fess->heuristic.tactic->plain_weight)
        enqueue_novel(fess, worker, visit);
    enqueue_batch(fess, worker, visit, FIRST_BATCH);
}

static void add_root(Fess *fess, Worker *worker, FessVisit *root)
{
    if (!look_up(fess, worker, root, true) ||
        position_is_lost(worker, &root->position, way_of(fess)))
        return;
    FessNode *node = root->node;
    node->cost =
        (uint16_t)assignment_start(worker, fess->heuristic.target, &root->position, node->places);
    node->hash = boxes_hash(worker->maze, root->position.boxes);
    node->best = UINT64_MAX;
    if (node->cost == NO_WAY)
        return;
    lay_trail(fess, worker, root, NO_ID, (Leg){0});
    expand(fess, worker, root);
}

/* Pulls start from the solved position, with the player in each of its regions. They end on the
 * start, which must be on a trail even if no search has pushed from it. */
static void add_solved_roots(Fess *fess, Worker *worker, FessVisit *root)
{
    const Maze *maze = worker->maze;
    Bits endings;
    TrailEntry start = {boxes_hash(maze, maze_start(maze)), position_player(maze, &root->position),
                        NO_ID, .solved = false};
    note(fess, trails_add(&fess->heuristic.level->trails, PUSH, &start, &root->id));
    bits_copy(maze->words, root->position.boxes, maze_goals(maze));
    bits_minus(maze->words, endings, maze->floor, maze_goals(maze));
    while (!worker_stopped(worker) && take_region(maze, endings, root->position.reach))
        add_root(fess, worker, root);
}

SearchOutcome fess_start(Fess *fess, Worker *worker, const Heuristic *heuristic)
{
    const Maze *maze = worker->maze;
    FessVisit root;
    *fess = (Fess){{.budget = worker->budget}, *heuristic, .best = NO_ID, .best_score = UINT64_MAX};
    table_init(&fess->nodes, &fess->arena, maze->key_words,
               offsetof(FessNode, places) + (size_t)heuristic->target->count * sizeof(Place));
    frontier_init(&fess->frontier, &fess->arena);
    if (!choices_init(&fess->choices, &fess->arena, worker, heuristic))
        return fess->outcome = OUTCOME_CUT_SHORT;
    position_set(maze, &root.position, maze_start(maze), maze->player);
    if (way_of(fess) == PUSH)
        add_root(fess, worker, &root);
    else
        add_solved_roots(fess, worker, &root);
    return fess->outcome;
}

static void follow(Fess *fess, Worker *worker, HeapEntry entry)
{
    FessVisit parent;
    FessVisit child;
    parent.id = entry.node;
    parent.node = table_value(&fess->nodes, entry.node);
    key_load(worker->maze, table_key(&fess->nodes, entry.node), &parent.position);
    worker_count(worker, SETS_TO_LOAD_NODE);
    worker->ticks += TICKS_TO_POP;
    assert(parent.node->state == NODE_EXPANDED);
    Move move = entry.move;
    if (move.from == 0) {
        if (list_choices(fess, worker, &parent))
            enqueue_batch(fess, worker, &parent, LATER_BATCH);
    } else if (visit_child(fess, worker, &parent, move, &child) == NODE_FRESH) {
        uint64_t weight = entry.priority >> SCORE_BITS;
        child.node->weight = (uint16_t)(weight < MOST_WEIGHT ? weight : MOST_WEIGHT);
        child.node->best = parent.node->best;
        child.node->cell = parent.node->cell;
        frontier_turn(&fess->frontier);
        expand(fess, worker, &child);
    }
}

SearchOutcome fess_run(Fess *fess, Worker *worker, Ticks until)
{
    while (fess->outcome == OUTCOME_OPEN && worker->ticks < until) {
        if (fess->frontier.count == 0)
            note(fess, OUTCOME_EXHAUSTED);
        else
            follow(fess, worker, frontier_pop(&fess->frontier));
    }
    return fess->outcome;
}
