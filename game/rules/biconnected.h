/* The biconnected blocks of the free squares. They tell at once whether the player could get
 * round a box on any square, which would otherwise take a search for each square. */
#ifndef RULES_BICONNECTED_H
#define RULES_BICONNECTED_H

#include "rules/board.h"

typedef struct BlockNode BlockNode;

/* A node for each square, covering those that the player can walk to. NULL when memory runs out;
 * else the caller frees them. */
BlockNode *blocks_find(const Board *board);

/* Whether two free neighbours of `square` are still joined when it is taken. */
bool blocks_join(const BlockNode *nodes, Square square, Square one, Square other);

#endif
