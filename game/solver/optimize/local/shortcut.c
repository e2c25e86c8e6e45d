/* Dijkstra's search over waste (see potential.h), which amounts to A* over cost.
 *
 * A node is an arrival: a placing of the boxes, and the square where the last push left the player.
 * An arrival is needless if another at the same placing can walk to its square for no more cost. So
 * each placing has a list of its arrivals, and expanding one closes those that it makes needless.
 *
 * The height of a placing tells how far the level has come. An arrival that has wasted much more
 * than the given solution had at that height seldom catches up, and is dropped. */
#include "solver/optimize/local/shortcut.h"

#include "base/array.h"
#include "solver/core/walk_distances.h"

typedef struct Arrival {
    int64_t waste;
    Id placing;
    Id parent;
    Id sibling;     /* the next arrival at the same placing */
    Move push;      /* `from` is the player's square */
    int32_t height; /* above the window's start */
    bool closed;
} Arrival;

typedef struct PlacingRecord {
    BoxHash hash;
    Id arrivals;
} PlacingRecord;

struct ShortcutSearch {
    ShortcutOptions options;
    Worker *worker;
    PushList *list;
    Arena arena;
    Table placings;
    Arrival *arrivals;
    size_t count, capacity;
    Heap open;
    uint16_t *steps; /* for walk_lengths */
    BoxHash *hashes; /* box_hash of each square */

    int64_t *allowances; /* the most waste at each height from `lowest` to `highest` */
    int lowest, highest;

    bool to_the_end; /* of the solution: then any solved position will do */
    BoxHash end_hash;
    Bits end_boxes;
    Square end_player;
    int end_height;
    int64_t best; /* the waste to beat */
    Id found;
};

static int64_t noise_of(const ShortcutOptions *options, BoxHash hash, Move push, Square player)
{
    /* Only a push that begins a straight line gets noise. Noise on every push would favour the way
     * with the fewest pushes, and would average out along a line. */
    int step = place_square(push.to) - push.from;
    if (options->prices.noise == 0 || player == push.from - step)
        return 0;
    return (int64_t)((hash_mix(hash ^ options->seed) >> 40) * (uint64_t)options->prices.noise >>
                     24);
}

static int64_t allowance(const ShortcutSearch *search, int height)
{
    height = at_most(at_least(height, search->lowest), search->highest);
    int64_t allowed = search->allowances[height - search->lowest] + search->options.margin;
    return allowed < search->best ? allowed : search->best - 1;
}

/* Plays the window, to learn its end and what it wastes by each height. */
static bool measure_window(ShortcutSearch *search, const PushList *list)
{
    const ShortcutOptions *options = &search->options;
    const Maze *maze = search->worker->maze;
    const ListedPush *first = list->items + options->window.first;
    const ListedPush *end = list->items + options->window.end;
    for (const ListedPush *item = first; item < end; item++) {
        int height = search->end_height += potential_waste(options->potential, item->push) - 1;
        search->lowest = at_most(height, search->lowest);
        search->highest = at_least(height, search->highest);
    }
    size_t heights = (size_t)(search->highest - search->lowest) + 1;
    search->allowances = arena_allocate_zeroed(&search->arena, heights, sizeof(int64_t));
    if (!search->allowances)
        return false;
    search->end_player = push_list_seek(list, maze, options->window.first, search->end_boxes);
    search->end_hash = boxes_hash(maze, search->end_boxes);
    int height = -search->lowest;
    for (const ListedPush *item = first; item < end; item++) {
        int waste = potential_waste(options->potential, item->push);
        search->end_hash = hash_after(search->end_hash, item->push);
        search->best += waste * options->prices.push + item->walk * options->prices.walk +
                        noise_of(options, search->end_hash, item->push, search->end_player);
        search->allowances[height += waste - 1] = search->best;
        search->end_player = item->push.from;
        move_apply(search->end_boxes, item->push);
    }
    for (size_t i = heights - 1; i > 0; i--)
        if (search->allowances[i - 1] < search->allowances[i])
            search->allowances[i - 1] = search->allowances[i];
    search->worker->ticks += (Ticks)(end - first) + list->count / 4;
    return true;
}

/* Files an arrival under `boxes`, unless one as good is there. False when memory runs out. */
static bool arrive(ShortcutSearch *search, const Word *boxes, BoxHash hash, Arrival arrival)
{
    bool added;
    search->worker->ticks += 9;
    arrival.placing = table_add(&search->placings, boxes, &added);
    if (arrival.placing == NO_ID)
        return false;
    PlacingRecord *placing = table_value(&search->placings, arrival.placing);
    if (added)
        *placing = (PlacingRecord){hash, NO_ID};
    Id id = placing->arrivals;
    while (id != NO_ID && search->arrivals[id].push.from != arrival.push.from)
        id = search->arrivals[id].sibling;
    if (id != NO_ID && search->arrivals[id].waste <= arrival.waste)
        return true;
    arrival.sibling = id == NO_ID ? placing->arrivals : search->arrivals[id].sibling;
    if (id == NO_ID) {
        if (!ARENA_RESERVE(&search->arena, search->arrivals, search->capacity, search->count + 1))
            return false;
        id = placing->arrivals = (Id)search->count++;
    }
    search->arrivals[id] = arrival;
    uint64_t depth = (uint16_t)(arrival.height - search->lowest);
    return heap_push(&search->open, &search->arena,
                     (HeapEntry){(uint64_t)arrival.waste << 16 | depth, id, {0}});
}

/* An arrival that is being expanded. */
typedef struct Expansion {
    Id id;
    Arrival arrival;
    PlacingRecord *placing;
    bool at_end; /* the boxes are as the window leaves them */
    Position position;
    Move pushes[MAX_BOXES * DIRECTION_COUNT];
    int push_count;
} Expansion;

static BoxHash hash_of_child(const ShortcutSearch *search, const Expansion *from, Move push)
{
    return from->placing->hash - search->hashes[push.from] + search->hashes[place_square(push.to)];
}

/* Lists the pushes that keep to the placings. */
static void find_pushes(ShortcutSearch *search, Expansion *from)
{
    const ShortcutOptions *options = &search->options;
    Position *position = &from->position;
    int count = position_steps(search->worker->maze, position, position->boxes, PUSH, from->pushes);
    from->push_count = 0;
    for (int i = 0; i < count; i++) {
        Move push = from->pushes[from->push_count] = from->pushes[i];
        from->push_count += potential_allows(options->potential, push) &&
                            bloom_has(options->placings, hash_of_child(search, from, push));
    }
    search->worker->ticks += (Ticks)count * 2;
}

/* Measures the walks to all the squares that walk_cost will be asked about. */
static void measure_walks(ShortcutSearch *search, const Expansion *from)
{
    const Maze *maze = search->worker->maze;
    const Arrival *arrival = &from->arrival;
    Bits wanted;
    bits_clear(maze->words, wanted);
    for (int i = 0; i < from->push_count; i++)
        bits_add(wanted, step_origin(maze, from->pushes[i]));
    for (Id id = from->placing->arrivals; id != NO_ID; id = search->arrivals[id].sibling)
        bits_add(wanted, search->arrivals[id].push.from);
    if (from->at_end)
        bits_add(wanted, search->end_player);
    bits_common(maze->words, wanted, wanted, from->position.reach);
    int64_t most =
        (allowance(search, arrival->height - 1) - arrival->waste) / search->options.prices.walk;
    walk_lengths(search->worker, from->position.reach, arrival->push.from, wanted,
                 most < FAR ? (int)most : FAR, search->steps);
}

/* What the walk to a square costs, or -1 if there is none. */
static int64_t walk_cost(const ShortcutSearch *search, const Expansion *from, Square square)
{
    int64_t price = search->options.prices.walk;
    if (!bits_has(from->position.reach, square) || (price && search->steps[square] == FAR))
        return -1;
    return price ? search->steps[square] * price : 0;
}

/* Closes the arrivals that this one beats, and returns whether one of them beats it. */
static bool is_beaten(ShortcutSearch *search, const Expansion *from)
{
    for (Id id = from->placing->arrivals; id != NO_ID; id = search->arrivals[id].sibling) {
        Arrival *other = &search->arrivals[id];
        int64_t walk = id == from->id ? -1 : walk_cost(search, from, other->push.from);
        if (walk < 0)
            continue;
        if (other->closed && other->waste + walk <= from->arrival.waste)
            return true;
        other->closed |= from->arrival.waste + walk <= other->waste;
    }
    return false;
}

/* Takes note if the window could end here. Returns whether the level does. */
static bool try_ending(ShortcutSearch *search, const Expansion *from)
{
    const Maze *maze = search->worker->maze;
    const Word *boxes = from->position.boxes;
    bool solved = from->id != 0 && bits_within(maze->words, boxes, maze_goals(maze));
    int64_t rest = -1;
    if (search->to_the_end && solved)
        rest = 0;
    else if (from->at_end)
        rest = walk_cost(search, from, search->end_player);
    int64_t waste = from->arrival.waste + rest +
                    (search->end_height - from->arrival.height) * search->options.prices.push;
    if (rest >= 0 && waste < search->best) {
        search->best = waste;
        search->found = from->id;
    }
    return solved;
}

static bool try_push(ShortcutSearch *search, Expansion *from, Move push, int64_t walk)
{
    const ShortcutOptions *options = &search->options;
    BoxHash hash = hash_of_child(search, from, push);
    int waste = potential_waste(options->potential, push);
    Arrival next = {from->arrival.waste + walk + waste * options->prices.push, .parent = from->id,
                    .push = push, .height = from->arrival.height + waste - 1};
    next.waste += noise_of(options, hash, push, from->arrival.push.from);
    if (next.waste > allowance(search, next.height))
        return true;
    move_apply(from->position.boxes, push);
    bool filed = arrive(search, from->position.boxes, hash, next);
    bits_remove(from->position.boxes, place_square(push.to));
    bits_add(from->position.boxes, push.from);
    return filed;
}

static bool try_pushes(ShortcutSearch *search, Expansion *from)
{
    for (int i = 0; i < from->push_count; i++) {
        int64_t walk = walk_cost(search, from, step_origin(search->worker->maze, from->pushes[i]));
        if (walk >= 0 && !try_push(search, from, from->pushes[i], walk))
            return false;
    }
    return true;
}

static bool expand(ShortcutSearch *search, Id id)
{
    const Maze *maze = search->worker->maze;
    Expansion from;
    from.id = id;
    from.arrival = search->arrivals[id];
    from.placing = table_value(&search->placings, from.arrival.placing);
    key_boxes(maze, table_key(&search->placings, from.arrival.placing), from.position.boxes);
    position_set(maze, &from.position, from.position.boxes, from.arrival.push.from);
    from.at_end = !search->to_the_end && from.placing->hash == search->end_hash &&
                  bits_within(maze->words, from.position.boxes, search->end_boxes);
    worker_count(search->worker, 18);
    find_pushes(search, &from);
    if (search->options.prices.walk)
        measure_walks(search, &from);
    /* A level that starts solved needs a push, so coming back to its start is no waste. */
    if (id == 0 && bits_within(maze->words, from.position.boxes, maze_goals(maze)))
        from.placing->arrivals = NO_ID;
    return is_beaten(search, &from) || try_ending(search, &from) || try_pushes(search, &from);
}

/* Puts the way that was found in the window's place. */
static bool splice(const ShortcutSearch *search, PushList *list)
{
    PushWindow window = search->options.window;
    PushList whole = {.arena = list->arena};
    bool made = push_list_add(&whole, list->items, window.first);
    for (Id id = search->found; made && id != 0; id = search->arrivals[id].parent)
        made = push_list_add(&whole, &(ListedPush){search->arrivals[id].push, 0}, 1);
    size_t end = whole.count;
    for (size_t low = window.first, high = end; made && low + 1 < high; low++, high--) {
        ListedPush item = whole.items[low];
        whole.items[low] = whole.items[high - 1];
        whole.items[high - 1] = item;
    }
    made = made && push_list_add(&whole, list->items + window.end, list->count - window.end) &&
           push_list_measure(&whole, search->worker, window.first, end + 1);
    arena_release(made ? list->items : whole.items);
    if (made)
        *list = whole;
    return made;
}

static bool add_start(ShortcutSearch *search)
{
    Worker *worker = search->worker;
    const Maze *maze = worker->maze;
    Bits boxes;
    for (Square square = 0; square < maze->size; square++)
        search->hashes[square] = box_hash(square);
    worker->ticks += (Ticks)maze->size / 4;
    Square player = push_list_seek(search->list, maze, search->options.window.first, boxes);
    Arrival start = {.parent = NO_ID, .push.from = (uint16_t)player};
    return measure_window(search, search->list) &&
           arrive(search, boxes, boxes_hash(maze, boxes), start);
}

ShortcutSearch *shortcut_start(const ShortcutOptions *options, Worker *worker, PushList *list)
{
    ShortcutSearch *search = malloc(sizeof *search);
    if (!search)
        return NULL;
    *search = (ShortcutSearch){*options,
                               worker,
                               list,
                               .arena.budget = worker->budget,
                               .to_the_end = options->window.end == list->count,
                               .found = NO_ID};
    table_init(&search->placings, &search->arena, worker->maze->key_words - 1,
               sizeof(PlacingRecord));
    size_t size = (size_t)worker->maze->size;
    search->steps = arena_allocate(&search->arena, size, sizeof *search->steps);
    search->hashes = arena_allocate(&search->arena, size, sizeof *search->hashes);
    if (search->steps && search->hashes && add_start(search))
        return search;
    shortcut_free(search);
    return NULL;
}

SearchOutcome shortcut_step(ShortcutSearch *search)
{
    Worker *worker = search->worker;
    for (Ticks pause = worker->ticks + STEP_TICKS; search->open.count > 0;) {
        if (worker->ticks >= pause)
            return OUTCOME_OPEN;
        if (worker->ticks >= search->options.until || worker_stopped(worker))
            return OUTCOME_CUT_SHORT;
        Id id = heap_pop(&search->open).node;
        Arrival *arrival = &search->arrivals[id];
        worker->ticks += 8;
        if (arrival->closed)
            continue;
        if (arrival->waste >= search->best)
            break;
        arrival->closed = true;
        if (!expand(search, id))
            return OUTCOME_CUT_SHORT;
    }
    if (search->found == NO_ID)
        return OUTCOME_EXHAUSTED;
    return splice(search, search->list) ? OUTCOME_FOUND : OUTCOME_CUT_SHORT;
}

void shortcut_free(ShortcutSearch *search)
{
    if (search)
        arena_clear(&search->arena);
    free(search);
}
