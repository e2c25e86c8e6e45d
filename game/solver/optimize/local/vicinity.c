#include "solver/optimize/local/vicinity.h"

#include "base/array.h"
#include "solver/core/walk_distances.h"

#include <stdlib.h>

#define NO_PUSH UINT32_MAX

enum { USUAL_TRAIL = 24 }; /* squares that a box passes over */

/* One box, as the window is played through. */
typedef struct TrackedBox {
    Square square;
    uint32_t last, next; /* its pushes, counted from the window's first */
    uint64_t remoteness; /* from the pivot */
    int counts[DEVIATION_KINDS];
    BoxHash *changes[DEVIATION_KINDS]; /* to the hash, for each square that it may deviate to */
    bool deviates;
} TrackedBox;

/* The pushes of the same box before and after one. */
typedef struct TrailLink {
    uint32_t last, next;
} TrailLink;

typedef struct VicinityFiller {
    const Vicinity *vicinity;
    const ListedPush *pushes; /* the window's */
    uint32_t push_count;
    Worker *worker;
    Bloom *bloom;
    int most_squares[DEVIATION_KINDS];
    int most_boxes;
    bool between_runs;
    TrackedBox *boxes; /* nearest to the pivot first */
    TrailLink *links;
    uint16_t *box_on; /* for each square with a box, its index */
} VicinityFiller;

double vicinity_size(const Vicinity *vicinity)
{
    double around = 0;
    for (int i = vicinity->deviation_count - 1; i >= 0; i--) {
        Deviation deviation = vicinity->deviations[i];
        int squares = deviation.squares;
        if (deviation.kind != DEVIATION_NEARBY)
            squares = at_most(squares, USUAL_TRAIL);
        if (deviation.kind == DEVIATION_BY_RUNS)
            squares = squares / 3 + 1;
        around = (around + 1) * (deviation.boxes * squares + 1) - 1;
    }
    return (around + 1) * (double)(vicinity->window.end - vicinity->window.first + 1);
}

static void index_boxes(VicinityFiller *filler)
{
    for (int i = 0; i < filler->worker->maze->box_count; i++)
        filler->box_on[filler->boxes[i].square] = (uint16_t)i;
}

static TrackedBox *follow_push(VicinityFiller *filler, Move push)
{
    uint16_t index = filler->box_on[push.from];
    filler->box_on[place_square(push.to)] = index;
    return &filler->boxes[index];
}

static int by_remoteness(const void *a, const void *b)
{
    const TrackedBox *first = a;
    const TrackedBox *second = b;
    if (first->remoteness != second->remoteness)
        return first->remoteness < second->remoteness ? -1 : 1;
    return first->square - second->square;
}

/* Links each box's pushes, and sorts the boxes. */
static void track_boxes(VicinityFiller *filler, const Word *start)
{
    const Vicinity *vicinity = filler->vicinity;
    const Maze *maze = filler->worker->maze;
    uint16_t steps[MAX_SQUARES];
    uint16_t order[MAX_SQUARES];
    uint32_t pivot = (uint32_t)(vicinity->pivot - vicinity->window.first);
    size_t count = 0;
    walk_distances(filler->worker, maze->floor, filler->pushes[pivot].push.from, steps, order);
    FOR_EACH_SQUARE (square, maze->words, start) {
        uint64_t remoteness = steps[square] + (vicinity->in_time ? filler->push_count : 0);
        filler->boxes[count++] =
            (TrackedBox){square, NO_PUSH, NO_PUSH, remoteness, .deviates = false};
    }
    index_boxes(filler);
    for (uint32_t i = 0; i < filler->push_count; i++) {
        TrackedBox *box = follow_push(filler, filler->pushes[i].push);
        filler->links[i] = (TrailLink){box->last, NO_PUSH};
        *(box->last == NO_PUSH ? &box->next : &filler->links[box->last].next) = i;
        box->last = i;
        uint32_t remoteness = i > pivot ? i - pivot : pivot - i;
        if (!vicinity->in_time)
            remoteness = steps[place_square(filler->pushes[i].push.to)];
        box->remoteness = remoteness < box->remoteness ? remoteness : box->remoteness;
    }
    qsort(filler->boxes, count, sizeof *filler->boxes, by_remoteness);
    index_boxes(filler);
}

static void add_deviation(const VicinityFiller *filler, TrackedBox *box, DeviationKind kind,
                          Square square)
{
    if (box->counts[kind] < filler->most_squares[kind] && square != box->square)
        box->changes[kind][box->counts[kind]++] = box_hash(square) - box_hash(box->square);
}

static void find_nearby(const VicinityFiller *filler, TrackedBox *box)
{
    const Maze *maze = filler->worker->maze;
    Bits seen;
    Bits ring;
    bits_clear(maze->words, seen);
    bits_add(seen, box->square);
    while (box->counts[DEVIATION_NEARBY] < filler->most_squares[DEVIATION_NEARBY]) {
        worker_count(filler->worker, 4);
        bitgrid_grow(&maze->grid, ring, seen, false);
        bits_common(maze->words, ring, ring, maze->floor);
        if (!bits_minus(maze->words, ring, ring, seen))
            break;
        bits_union(maze->words, seen, seen, ring);
        FOR_EACH_SQUARE (square, maze->words, ring)
            if (bits_has(maze->live[PUSH], square) && bits_has(maze->live[PULL], square))
                add_deviation(filler, box, DEVIATION_NEARBY, square);
    }
}

/* Whether the player changes boxes before the push `index`. */
static bool starts_run(const VicinityFiller *filler, uint32_t index)
{
    return index == 0 || index == filler->push_count || filler->links[index].last != index - 1;
}

static void add_trail_square(const VicinityFiller *filler, TrackedBox *box, Square square,
                             bool rests)
{
    add_deviation(filler, box, DEVIATION_ON_TRAIL, square);
    if (rests)
        add_deviation(filler, box, DEVIATION_BY_RUNS, square);
}

static void find_deviations(const VicinityFiller *filler, TrackedBox *box)
{
    uint32_t last = box->last;
    uint32_t next = box->next;
    memset(box->counts, 0, sizeof box->counts);
    find_nearby(filler, box);
    while (box->counts[DEVIATION_ON_TRAIL] < filler->most_squares[DEVIATION_ON_TRAIL] &&
           (last != NO_PUSH || next != NO_PUSH)) {
        filler->worker->ticks++;
        if (next != NO_PUSH) {
            add_trail_square(filler, box, place_square(filler->pushes[next].push.to),
                             starts_run(filler, next + 1));
            next = filler->links[next].next;
        }
        if (last != NO_PUSH) {
            add_trail_square(filler, box, filler->pushes[last].push.from, starts_run(filler, last));
            last = filler->links[last].last;
        }
    }
}

/* Adds the placings with any of the deviations from `first` on. Some have two boxes on one square,
 * which is harmless, as no search asks for those. */
static void add_around(VicinityFiller *filler, BoxHash hash, int first)
{
    Worker *worker = filler->worker;
    for (int number = first; number < filler->vicinity->deviation_count; number++) {
        Deviation deviation = filler->vicinity->deviations[number];
        if (deviation.kind == DEVIATION_BY_RUNS && filler->between_runs)
            deviation.kind = DEVIATION_ON_TRAIL;
        bool last = number + 1 == filler->vicinity->deviation_count;
        for (TrackedBox *box = filler->boxes; box < filler->boxes + deviation.boxes; box++) {
            if (box->deviates || (!last && worker_stopped(worker)))
                continue;
            const BoxHash *changes = box->changes[deviation.kind];
            int count = at_most(box->counts[deviation.kind], deviation.squares);
            box->deviates = true;
            for (int i = 0; i < count; i++)
                bloom_add(filler->bloom, hash + changes[i]);
            for (int i = 0; i < count && !last; i++)
                add_around(filler, hash + changes[i], number + 1);
            box->deviates = false;
            worker->ticks += (Ticks)(count + 3) / 4;
        }
    }
}

static bool fill(VicinityFiller *filler, const Word *start, BoxHash *changes)
{
    Worker *worker = filler->worker;
    BoxHash hash = boxes_hash(worker->maze, start);
    track_boxes(filler, start);
    for (TrackedBox *box = filler->boxes; box < filler->boxes + filler->most_boxes; box++) {
        box->last = NO_PUSH;
        for (DeviationKind kind = 0; kind < DEVIATION_KINDS;
             changes += filler->most_squares[kind++])
            box->changes[kind] = changes;
        find_deviations(filler, box);
    }
    for (uint32_t i = 0; !worker_stopped(worker); i++, worker->ticks += 4) {
        filler->between_runs = starts_run(filler, i);
        bloom_add(filler->bloom, hash);
        add_around(filler, hash, 0);
        if (i == filler->push_count)
            return true;
        Move push = filler->pushes[i].push;
        TrackedBox *box = follow_push(filler, push);
        hash = hash_after(hash, push);
        box->square = place_square(push.to);
        box->last = i;
        box->next = filler->links[i].next;
        if (box < filler->boxes + filler->most_boxes)
            find_deviations(filler, box);
    }
    return false;
}

bool vicinity_add(const Vicinity *vicinity, const PushList *list, Worker *worker, Bloom *bloom)
{
    const Maze *maze = worker->maze;
    Arena scratch = {.budget = worker->budget};
    PushWindow window = vicinity->window;
    VicinityFiller filler = {vicinity, list->items + window.first,
                             (uint32_t)(window.end - window.first), worker, .bloom = bloom};
    int *most = filler.most_squares;
    for (int i = 0; i < vicinity->deviation_count; i++) {
        Deviation deviation = vicinity->deviations[i];
        most[deviation.kind] = at_least(most[deviation.kind], deviation.squares);
        filler.most_boxes = at_least(filler.most_boxes, deviation.boxes);
    }
    most[DEVIATION_ON_TRAIL] = at_least(most[DEVIATION_ON_TRAIL], most[DEVIATION_BY_RUNS]);
    int squares = most[DEVIATION_NEARBY] + most[DEVIATION_ON_TRAIL] + most[DEVIATION_BY_RUNS];
    BoxHash *changes =
        arena_allocate(&scratch, (size_t)filler.most_boxes * (size_t)squares, sizeof *changes);
    filler.boxes = arena_allocate(&scratch, (size_t)maze->box_count, sizeof *filler.boxes);
    filler.links = arena_allocate(&scratch, filler.push_count, sizeof *filler.links);
    filler.box_on = arena_allocate(&scratch, (size_t)maze->size, sizeof *filler.box_on);
    Bits start;
    push_list_seek(list, maze, window.first, start);
    bool filled =
        changes && filler.boxes && filler.links && filler.box_on && fill(&filler, start, changes);
    arena_clear(&scratch);
    return filled;
}
