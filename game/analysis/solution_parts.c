#include "analysis/solution_parts.h"

#include "base/array.h"

#include <stdlib.h>

enum { NEAR = 2 }; /* squares: a box that is this close can keep the player from pushing another */

typedef enum TravelAxis { BY_ROW, BY_COLUMN, BY_TIME, AXES } TravelAxis;

/* The rows, columns and moves that a box's stops span. */
typedef struct BoxTravel {
    int least[AXES], most[AXES];
    SolutionPart share;
    int leader; /* an earlier box of its part, or itself */
} BoxTravel;

static void add_stop(BoxTravel *travel, Square square, int width, int time)
{
    const int at[AXES] = {square / width, square % width, time};
    for (TravelAxis axis = 0; axis < AXES; axis++) {
        travel->least[axis] =
            travel->share.boxes ? at_most(travel->least[axis], at[axis]) : at[axis];
        travel->most[axis] = at_least(travel->most[axis], at[axis]);
    }
    travel->share.boxes = 1;
}

static bool travels_meet(const BoxTravel *a, const BoxTravel *b)
{
    for (TravelAxis axis = 0; axis < AXES; axis++) {
        int gap = at_least(a->least[axis] - b->most[axis], b->least[axis] - a->most[axis]);
        if (gap > (axis == BY_TIME ? 0 : NEAR))
            return false;
    }
    return true;
}

static int leader_of(BoxTravel *travels, int box)
{
    for (; travels[box].leader != box; box = travels[box].leader)
        travels[box].leader = travels[travels[box].leader].leader;
    return box;
}

static void join_boxes(BoxTravel *travels, int count)
{
    for (int box = 0; box < count; box++) {
        travels[box].leader = box;
        for (int other = 0; other < box; other++) {
            if (!travels_meet(&travels[box], &travels[other]))
                continue;
            int one = leader_of(travels, box);
            int two = leader_of(travels, other);
            travels[at_least(one, two)].leader = at_most(one, two);
        }
    }
}

int solution_parts(const BoxMoves *box_moves, const int *box_of_move, int box_count, int width,
                   SolutionPart *parts)
{
    BoxTravel *travels = calloc((size_t)box_count + 1, sizeof *travels);
    int count = 0;
    if (!travels)
        return 0;
    for (int i = 0; i < (int)box_moves->count; i++) {
        BoxTravel *travel = &travels[box_of_move[i]];
        travel->share.returns += travel->share.boxes;
        travel->share.pushes += box_moves->items[i].pushes;
        add_stop(travel, box_moves->items[i].from, width, i);
        add_stop(travel, box_moves->items[i].to, width, i);
    }
    join_boxes(travels, box_count);
    for (int box = box_count; box-- > 0;) {
        SolutionPart own = travels[box].share;
        SolutionPart *whole = &travels[travels[box].leader].share;
        if (travels[box].leader == box)
            parts[count++] = own;
        else
            *whole = (SolutionPart){whole->boxes + own.boxes, whole->returns + own.returns,
                                    whole->pushes + own.pushes};
    }
    free(travels);
    return count;
}
