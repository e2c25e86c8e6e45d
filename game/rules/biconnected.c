#include "rules/biconnected.h"

#include "base/array.h"

#include <stdlib.h>

/* A square in a depth-first search (Hopcroft and Tarjan), which keeps its stack in `parent`. */
struct BlockNode {
    int32_t order; /* of discovery, from 1 */
    int32_t low;   /* the least order that its subtree touches */
    Square parent;
    Square following; /* the next square discovered */
    Square block;     /* names the block of the edge to its parent */
    Direction untried;
};

static void explore(BlockNode *nodes, const Board *board)
{
    Square last = board->player;
    nodes[last] = (BlockNode){1, 1, NO_SQUARE, NO_SQUARE, last, LEFT};
    for (Square square = last; square != NO_SQUARE;) {
        BlockNode *node = &nodes[square];
        if (node->untried == DIRECTION_COUNT) {
            square = node->parent;
            if (square != NO_SQUARE)
                nodes[square].low = at_most(nodes[square].low, node->low);
            continue;
        }
        Square next = board_neighbour(board, square, node->untried++);
        if (next == NO_SQUARE || board->cells[next] & CELL_BOX)
            continue;
        if (nodes[next].order == 0) {
            int32_t order = nodes[last].order + 1;
            nodes[next] = (BlockNode){order, order, square, NO_SQUARE, next, LEFT};
            square = last = nodes[last].following = next;
        } else {
            node->low = at_most(node->low, nodes[next].order);
        }
    }
}

BlockNode *blocks_find(const Board *board)
{
    BlockNode *nodes = calloc((size_t)board_size(board), sizeof *nodes);
    if (!nodes)
        return NULL;
    explore(nodes, board);
    for (Square at = nodes[board->player].following; at != NO_SQUARE; at = nodes[at].following) {
        const BlockNode *parent = &nodes[nodes[at].parent];
        if (nodes[at].low < parent->order)
            nodes[at].block = parent->block;
    }
    return nodes;
}

/* An edge is in the block of its deeper end. */
static Square block_of_edge(const BlockNode *nodes, Square one, Square other)
{
    return nodes[nodes[one].order > nodes[other].order ? one : other].block;
}

bool blocks_join(const BlockNode *nodes, Square square, Square one, Square other)
{
    return block_of_edge(nodes, square, one) == block_of_edge(nodes, square, other);
}
