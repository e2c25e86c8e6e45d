/* What is known of groups of boxes, and which of those groups a position contains.
 *
 * A pattern is some boxes, alone on the board, and a region for the player. Its penalty is a lower
 * bound on what they waste (see potential.h) on their way to the ends. More boxes can only add to
 * that, so a position wastes at least the penalties of any disjoint patterns within it. */
#ifndef SOLVER_OPTIMIZE_BOUND_PATTERNS_H
#define SOLVER_OPTIMIZE_BOUND_PATTERNS_H

#include "solver/core/worker.h"

enum { PENALTY_DEAD = 10000 };

typedef struct PatternNode PatternNode;

typedef struct Patterns {
    Worker *worker;
    Table table;
    PatternNode *nodes; /* a trie of the patterns' squares, in rising order */
    size_t node_count, node_capacity;
} Patterns;

/* Allocates nothing. */
void patterns_init(Patterns *patterns, Worker *worker);
/* Leaves it empty and ready for use. */
void patterns_free(Patterns *patterns);

/* False when memory runs out. */
bool patterns_add(Patterns *patterns, const Position *pattern, int penalty);
/* Returns the total penalty of some disjoint patterns within `boxes`, and sets `why` to their
 * boxes. If the total can reach `enough`, it uses few patterns to get there. */
int patterns_match(const Patterns *patterns, const Word *boxes, Square player, int enough,
                   Word *why);

#endif
