/* A solution in parts that can be thought about one at a time. Two boxes are in one part if each is
 * moved before the other's last move, and they pass near each other. */
#ifndef ANALYSIS_SOLUTION_PARTS_H
#define ANALYSIS_SOLUTION_PARTS_H

#include "analysis/box_moves.h"

typedef struct SolutionPart {
    int boxes;
    int returns; /* times that a box is taken up again after another was moved */
    int pushes;
} SolutionPart;

/* `box_of_move` numbers the boxes from 0, in the order of their first moves. Fills `parts`, which
 * has room for one a box, and returns how many there are; 0 when memory runs out. */
int solution_parts(const BoxMoves *box_moves, const int *box_of_move, int box_count, int width,
                   SolutionPart *parts);

#endif
