#include "solver/optimize/bound/patterns.h"

#include "base/array.h"

struct PatternNode {
    Square square;
    Id child, sibling; /* 0, the root, for none */
    Id pattern;        /* the first that ends here */
};

typedef struct PatternRecord {
    Id next; /* with the same boxes and another region */
    uint16_t penalty;
    uint16_t size;
    Word region[];
} PatternRecord;

enum { MOST_MATCHES = 128, FIRST_CHOICES = 4 };

typedef struct PatternMatch {
    const Word *boxes;
    int penalty, size;
} PatternMatch;

/* Those with the most penalty for their size come first. */
typedef struct PatternMatches {
    PatternMatch items[MOST_MATCHES];
    int count;
    int enough;
} PatternMatches;

void patterns_init(Patterns *patterns, Worker *worker)
{
    int words = worker->maze->key_words;
    *patterns = (Patterns){.worker = worker};
    table_init(&patterns->table, &worker->arena, words,
               sizeof(PatternRecord) + (size_t)(words - 1) * sizeof(Word));
}

void patterns_free(Patterns *patterns)
{
    arena_release(patterns->nodes);
    table_clear(&patterns->table);
    *patterns = (Patterns){.worker = patterns->worker, .table = patterns->table};
}

static Id child_for(Patterns *patterns, Id parent, Square square)
{
    PatternNode *nodes = patterns->nodes;
    Id id = nodes[parent].child;
    while (id && nodes[id].square != square)
        id = nodes[id].sibling;
    if (id)
        return id;
    nodes[patterns->node_count] = (PatternNode){square, 0, nodes[parent].child, NO_ID};
    return nodes[parent].child = (Id)patterns->node_count++;
}

bool patterns_add(Patterns *patterns, const Position *pattern, int penalty)
{
    const Maze *maze = patterns->worker->maze;
    int size = bits_count(maze->words, pattern->boxes);
    if (!ARENA_RESERVE(patterns->table.arena, patterns->nodes, patterns->node_capacity,
                       patterns->node_count + (size_t)size + 1))
        return false;
    PatternNode *nodes = patterns->nodes;
    if (patterns->node_count == 0)
        nodes[patterns->node_count++] = (PatternNode){.pattern = NO_ID};
    Bits key;
    bool added;
    position_key(maze, pattern, key);
    Id id = table_add(&patterns->table, key, &added);
    if (id == NO_ID)
        return false;
    PatternRecord *record = table_value(&patterns->table, id);
    record->penalty = (uint16_t)at_least(record->penalty, at_most(penalty, PENALTY_DEAD));
    patterns->worker->ticks += 20 + 2 * (Ticks)size;
    if (!added)
        return true;
    Id node = 0;
    FOR_EACH_SQUARE (box, maze->words, pattern->boxes)
        node = child_for(patterns, node, box);
    record->next = nodes[node].pattern;
    record->size = (uint16_t)size;
    bits_copy(maze->key_words - 1, record->region, pattern->reach);
    nodes[node].pattern = id;
    return true;
}

static bool is_denser(PatternMatch a, PatternMatch b)
{
    return a.penalty * b.size > b.penalty * a.size;
}

static void keep_match(PatternMatches *matches, PatternMatch match)
{
    int i = matches->count;
    if (i == MOST_MATCHES && !is_denser(match, matches->items[--i]))
        return;
    matches->count = i + 1;
    for (; i > 0 && is_denser(match, matches->items[i - 1]); i--)
        matches->items[i] = matches->items[i - 1];
    matches->items[i] = match;
}

/* Returns the smallest pattern that is enough by itself, or one of size 0. */
static PatternMatch find_matches(const Patterns *patterns, const Word *boxes, Square player,
                                 PatternMatches *matches)
{
    const PatternNode *nodes = patterns->nodes;
    PatternMatch alone = {0};
    Id path[MAX_BOXES]; /* the siblings to come back to */
    int depth = 0;
    Ticks visits = 0;
    for (Id id = nodes[0].child; id || depth > 0; visits++) {
        if (!id) {
            id = path[--depth];
            continue;
        }
        const PatternNode *node = &nodes[id];
        id = node->sibling;
        if (!bits_has(boxes, node->square))
            continue;
        for (Id found = node->pattern; found != NO_ID; visits += 4) {
            const PatternRecord *record = table_value(&patterns->table, found);
            PatternMatch match = {table_key(&patterns->table, found), record->penalty,
                                  record->size};
            found = record->next;
            if (!bits_has(record->region, player))
                continue;
            if (match.penalty < matches->enough)
                keep_match(matches, match);
            else if (!alone.size || match.size < alone.size || is_denser(match, alone))
                alone = match;
        }
        if (!alone.size || depth + 1 < alone.size) {
            path[depth++] = id;
            id = node->child;
        }
    }
    patterns->worker->ticks += visits / 2;
    return alone;
}

/* Takes the match `first`, and then each that still fits, until they make enough. */
static int take_disjoint(const PatternMatches *matches, int first, int words, Word *taken)
{
    int penalty = matches->items[first].penalty;
    bits_copy(words, taken, matches->items[first].boxes);
    for (int i = 0; i < matches->count && penalty < matches->enough; i++) {
        if (bits_meet(words, taken, matches->items[i].boxes))
            continue;
        bits_union(words, taken, taken, matches->items[i].boxes);
        penalty += matches->items[i].penalty;
    }
    return penalty;
}

int patterns_match(const Patterns *patterns, const Word *boxes, Square player, int enough,
                   Word *why)
{
    const Maze *maze = patterns->worker->maze;
    int words = maze->key_words - 1;
    bits_clear(maze->words, why);
    if (patterns->node_count == 0)
        return 0;
    PatternMatches matches;
    matches.count = 0;
    matches.enough = enough;
    PatternMatch alone = find_matches(patterns, boxes, player, &matches);
    if (alone.size) {
        bits_copy(words, why, alone.boxes);
        return alone.penalty;
    }
    int best = 0;
    for (int i = 0; i < matches.count && best < enough; i++) {
        Bits taken;
        if (i >= FIRST_CHOICES && matches.items[i].penalty < best)
            continue;
        int penalty = take_disjoint(&matches, i, words, taken);
        patterns->worker->ticks += (Ticks)matches.count / 2;
        if (penalty > best) {
            best = penalty;
            bits_copy(words, why, taken);
        }
    }
    return best;
}
