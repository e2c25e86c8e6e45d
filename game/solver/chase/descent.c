#include "solver/chase/descent.h"

#include "solver/prune/assignment.h"
#include "solver/prune/position_lost.h"

typedef struct DescentNode {
    Id parent; /* NO_ID at a root */
    Move move;
    int cost; /* of the assignment */
    Place places[];
} DescentNode;

static DescentNode *node_at(const Descent *descent, Id id)
{
    return table_value(&descent->nodes, id);
}

void surroundings(const Maze *maze, Word *area, int radius)
{
    Bits grown;
    for (; radius > 0; radius--) {
        bitgrid_grow(&maze->grid, grown, area, true);
        bits_common(maze->words, area, grown, maze->floor);
    }
}

/* A node's moves are queued as if it were only half as much worse than the best node as it is.
 * Otherwise the best node's many harmless moves would use up the patience before any of them was
 * followed up. */
static void enqueue_choices(Descent *descent, Worker *worker, Id id)
{
    const Choices *choices = &descent->choices;
    uint64_t here = choices->here.score;
    uint64_t forgiven = (here - descent->best_choice.score) / 2;
    for (const Choice *choice = choices->items; choice < choices->items + choices->count;
         choice++) {
        if (!novelty_add(&descent->novelty, descent->best, choice->move.to, choice->ring) &&
            choice->score >= here)
            continue;
        uint64_t priority = ((uint64_t)1 << SCORE_BITS) + choice->score - forgiven;
        HeapEntry entry = {priority, id, .move = choice->move};
        if (!heap_push(&descent->queue, descent->arena, entry))
            descent->outcome = OUTCOME_CUT_SHORT;
        worker->ticks += TICKS_TO_ENQUEUE;
    }
    worker->ticks += choices->count / SIFTED_PER_TICK;
}

static bool is_target(const Descent *descent, const Maze *maze, const Position *position)
{
    return bits_within(maze->words, position->boxes, descent->target.squares) &&
           (descent->target_player == NO_SQUARE ||
            bits_has(position->reach, descent->target_player));
}

static bool list_choices(Descent *descent, Worker *worker, Id id, const Position *position)
{
    const Maze *maze = worker->maze;
    const DescentNode *node = node_at(descent, id);
    Bits near;
    MoveQuery query = {position, node->places, node->cost, place_square(node->move.to), NULL};
    if (descent->style.focus &&
        bits_differ(maze->words, near, position->boxes, descent->target.squares)) {
        surroundings(maze, near, descent->style.focus);
        query.focus = near;
    }
    return choices_list(&descent->choices, worker, &descent->heuristic, &query) &&
           novelty_make_room(&descent->novelty, descent->arena);
}

static void expand(Descent *descent, Worker *worker, Id id, const Position *position)
{
    if (is_target(descent, worker->maze, position)) {
        descent->best = id;
        descent->outcome = OUTCOME_FOUND;
        return;
    }
    if (!list_choices(descent, worker, id, position)) {
        descent->outcome = OUTCOME_CUT_SHORT;
        return;
    }
    descent->idle++;
    if (descent->choices.here.score < descent->best_choice.score) {
        descent->best_choice = descent->choices.here;
        descent->best = id;
        descent->idle = 0;
    }
    enqueue_choices(descent, worker, id);
}

/* Returns NO_ID unless the position is new and not lost. */
static Id add_node(Descent *descent, Worker *worker, const Position *position)
{
    Bits key;
    bool added;
    position_key(worker->maze, position, key);
    Id id = table_add(&descent->nodes, key, &added);
    if (id == NO_ID)
        descent->outcome = OUTCOME_CUT_SHORT;
    worker->ticks += TICKS_TO_LOOK_UP;
    return added && !position_is_lost(worker, position, descent->heuristic.way) ? id : NO_ID;
}

static void add_root(Descent *descent, Worker *worker, const Position *root)
{
    Id id = add_node(descent, worker, root);
    if (id == NO_ID)
        return;
    DescentNode *node = node_at(descent, id);
    node->parent = NO_ID;
    node->cost = assignment_start(worker, &descent->target, root, node->places);
    if (node->cost != NO_WAY)
        expand(descent, worker, id, root);
}

static void add_roots(Descent *descent, Worker *worker, const Path *from)
{
    const Maze *maze = worker->maze;
    Position root;
    Bits open;
    Square player = path_end(from, maze, root.boxes);
    bits_minus(maze->words, open, maze->floor, root.boxes);
    while (descent->outcome == OUTCOME_OPEN && !worker_stopped(worker) &&
           take_region(maze, open, root.reach))
        if (player == NO_SQUARE || bits_has(root.reach, player))
            add_root(descent, worker, &root);
}

static void reset(Descent *descent, Worker *worker)
{
    const Maze *maze = worker->maze;
    table_clear(&descent->nodes);
    table_init(&descent->nodes, descent->arena, maze->key_words,
               sizeof(DescentNode) + (size_t)maze->box_count * sizeof(Place));
    arena_release(descent->novelty.seen.words);
    descent->novelty = (Novelty){0};
    descent->queue.count = 0;
    descent->best = NO_ID;
    descent->best_choice.score = UINT64_MAX;
    descent->idle = 0;
    descent->outcome = OUTCOME_OPEN;
}

SearchOutcome descent_start(Descent *descent, Worker *worker, PreparedLevel *level,
                            const Path *from, const Path *to, const DescentStyle *style)
{
    Bits boxes;
    bool first = !descent->arena;
    descent->arena = from->arena;
    reset(descent, worker);
    descent->style = *style;
    descent->tactic = (Tactic){.weights = descent->style.weights, .rough = true};
    descent->heuristic =
        (Heuristic){from->way, &descent->tactic, &descent->target, .level = level, style->seed};
    descent->target_player = path_end(to, worker->maze, boxes);
    if (!target_set(&descent->target, from->arena, worker, from->way, boxes,
                    descent->target_player) ||
        (first && !choices_init(&descent->choices, from->arena, worker, &descent->heuristic)))
        return descent->outcome = OUTCOME_CUT_SHORT;
    add_roots(descent, worker, from);
    return descent->outcome;
}

static void follow(Descent *descent, Worker *worker, HeapEntry entry)
{
    const Maze *maze = worker->maze;
    const DescentNode *parent = node_at(descent, entry.node);
    Move move = entry.move;
    Position position;
    key_boxes(maze, table_key(&descent->nodes, entry.node), position.boxes);
    move_apply(position.boxes, move);
    position_set(maze, &position, position.boxes, place_player(maze, move.to));
    worker_count(worker, SETS_TO_LOAD_NODE);
    worker->ticks += TICKS_TO_POP;
    Id id = add_node(descent, worker, &position);
    if (id == NO_ID)
        return;
    DescentNode *node = node_at(descent, id);
    memcpy(node->places, parent->places, (size_t)maze->box_count * sizeof(Place));
    node->parent = entry.node;
    node->move = move;
    node->cost = assignment_move(worker, &descent->target, node->places, parent->cost, move);
    if (node->cost != NO_WAY)
        expand(descent, worker, id, &position);
}

SearchOutcome descent_run(Descent *descent, Worker *worker, Ticks until)
{
    while (descent->outcome == OUTCOME_OPEN && worker->ticks < until && !worker_stopped(worker)) {
        if (descent->queue.count == 0 || descent->idle > descent->style.patience)
            descent->outcome = OUTCOME_EXHAUSTED;
        else
            follow(descent, worker, heap_pop(&descent->queue));
    }
    return descent->outcome;
}

bool descent_take_best(const Descent *descent, Path *from)
{
    size_t count = 0;
    Id root = descent->best;
    for (; node_at(descent, root)->parent != NO_ID; count++)
        root = node_at(descent, root)->parent;
    if (from->count == 0)
        from->first_player =
            key_player(&descent->heuristic.level->maze, table_key(&descent->nodes, root));
    Move *moves = path_extend(from, count);
    for (Id id = descent->best; moves && id != root; id = node_at(descent, id)->parent)
        moves[--count] = node_at(descent, id)->move;
    return moves != NULL;
}
