#include "solver/search/trails.h"

#include <assert.h>

typedef struct Link {
    Id parent;
    Leg leg;
} Link;

enum { KEY_WORDS = 2, FIRST_BLOOM_ITEMS = 1024, SPINS = 1000 };

/* The lock is held for far less time than it takes to sleep and wake. */
static void lock(Trails *trails)
{
    for (int tries = 0; tries < SPINS; tries++)
        if (pthread_mutex_trylock(&trails->lock) == 0)
            return;
    pthread_mutex_lock(&trails->lock);
}

void trails_init(Trails *trails, Arena *arena)
{
    *trails = (Trails){.lock = PTHREAD_MUTEX_INITIALIZER};
    for (Way way = PUSH; way < WAY_COUNT; way++)
        table_init(&trails->marks[way], arena, KEY_WORDS, sizeof(Link));
}

static bool make_room(Bloom *bloom, const Table *marks)
{
    if (marks->count < bloom->count * BLOOM_ITEMS_PER_WORD)
        return true;
    if (!bloom_reset(bloom, marks->arena, 2 * (size_t)marks->count + FIRST_BLOOM_ITEMS))
        return false;
    for (Id id = 0; id < marks->count; id++)
        bloom_add(bloom, table_key(marks, id)[0]);
    return true;
}

static Id find(const Trails *trails, Way way, BoxHash boxes, Square player)
{
    const Table *marks = &trails->marks[way];
    bool likely = marks->count > 0 && bloom_has(&trails->blooms[way], boxes);
    return likely ? table_find(marks, (Word[KEY_WORDS]){boxes, (Word)player}) : NO_ID;
}

static SearchOutcome add(Trails *trails, Way way, const TrailEntry *mark, Id *id)
{
    assert(mark->parent == NO_ID || mark->parent < trails->marks[way].count);
    Table *marks = &trails->marks[way];
    bool added;
    /* If the level starts solved, the same position after pushes must not pass for the start. */
    Word key[KEY_WORDS] = {mark->boxes, mark->solved ? MAX_SQUARES : (Word)mark->player};
    if (!make_room(&trails->blooms[way], marks) || (*id = table_add(marks, key, &added)) == NO_ID)
        return OUTCOME_CUT_SHORT;
    if (added) {
        *(Link *)table_value(marks, *id) = (Link){mark->parent, mark->leg};
        bloom_add(&trails->blooms[way], mark->boxes);
    }
    Id other = mark->solved ? NO_ID : find(trails, way_opposite(way), mark->boxes, mark->player);
    if (!mark->solved && other == NO_ID)
        return OUTCOME_OPEN;
    if (!trails->met) {
        trails->meeting[way] = *id;
        trails->meeting[way_opposite(way)] = other;
        trails->met = true;
    }
    return OUTCOME_FOUND;
}

SearchOutcome trails_add(Trails *trails, Way way, const TrailEntry *mark, Id *id)
{
    lock(trails);
    SearchOutcome outcome = add(trails, way, mark, id);
    pthread_mutex_unlock(&trails->lock);
    return outcome;
}

bool trails_has(Trails *trails, Way way, BoxHash boxes, Square player)
{
    lock(trails);
    bool found = find(trails, way, boxes, player) != NO_ID;
    pthread_mutex_unlock(&trails->lock);
    return found;
}

const Bloom *trails_borrow_bloom(Trails *trails, Way way)
{
    lock(trails);
    return trails->marks[way].count > 0 ? &trails->blooms[way] : NULL;
}

void trails_return_bloom(Trails *trails)
{
    pthread_mutex_unlock(&trails->lock);
}

static bool follow(const Trails *trails, Way way, Route *route)
{
    const Table *marks = &trails->marks[way];
    for (Id id = trails->meeting[way]; id != NO_ID;) {
        const Link *link = table_value(marks, id);
        id = link->parent;
        if (id != NO_ID && !route_add(route, link->leg))
            return false;
    }
    return true;
}

bool trails_route(const Trails *trails, Route *route)
{
    if (!follow(trails, PUSH, route))
        return false;
    route_reverse(route);
    return follow(trails, PULL, route);
}
