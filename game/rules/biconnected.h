/* The biconnected blocks of the free squares. They tell at once whether the player could get
 * round a box on any square, which would otherwise take a search for each square. */
#ifndef RULES_BICONNECTED_H
#define RULES_BICONNECTED_H

#include "rules/board.h"

typedef struct BlockNode BlockNode;

typedef struct Blocks {
    BlockNode *nodes;
} Blocks;

/* Covers the squares that the player can walk to. */
bool blocks_init(Blocks *blocks, const Board *board);
void blocks_free(Blocks *blocks);

/* Whether two free neighbours of `square` are still joined when it is taken. */
bool blocks_join(const Blocks *blocks, Square square, Square one, Square other);

#endif
