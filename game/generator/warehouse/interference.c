#include "generator/warehouse/interference.h"

enum { MOST_TRIO_RETURNS = 6 };

/* What is left as boxes are removed. The region only grows, because the player may be wherever some
 * order of the hauls could have ended. */
typedef struct Remainder {
    LooseBoxes loose;
    SquareSet boxes;
    SquareSet region;
    uint64_t movable; /* a bit for each loose box that can be pushed, but not to a goal */
} Remainder;

static void gather(SquareSet *boxes, const LooseBoxes *loose)
{
    *boxes = (SquareSet){0};
    for (int i = 0; i < loose->count; i++)
        squares_flip(boxes->words, loose->boxes[i]);
}

static void remove_box(RoomSearch *search, Remainder *rest, int place)
{
    squares_flip(rest->boxes.words, rest->loose.boxes[place]);
    rest->loose.boxes[place] = rest->loose.boxes[--rest->loose.count];
    reach_flood(search, &rest->region, &rest->boxes);
}

static void remove_all_that_reach_goals(RoomSearch *search, Remainder *rest)
{
    for (int before = -1; before != rest->loose.count;) {
        before = rest->loose.count;
        rest->movable = 0;
        for (int i = rest->loose.count - 1; i >= 0; i--) {
            PushReach reach =
                reach_by_pushes(search, &rest->boxes, rest->loose.boxes[i], &rest->region);
            if (reach == BOX_REACHES_GOAL)
                remove_box(search, rest, i);
            rest->movable |= (uint64_t)(reach == BOX_MOVES) << i;
        }
    }
}

static void remove_best_box(RoomSearch *search, Remainder *rest)
{
    Remainder best = {.loose.count = rest->movable ? ROOM_MAX_BOXES : 0};
    for (uint64_t left = rest->movable; left && best.loose.count > 0; left &= left - 1) {
        Remainder trial = *rest;
        remove_box(search, &trial, __builtin_ctzll(left));
        remove_all_that_reach_goals(search, &trial);
        if (trial.loose.count < best.loose.count)
            best = trial;
    }
    *rest = best;
}

int interference_parkings(RoomSearch *search, const LooseBoxes *loose, int most)
{
    Remainder rest = {.loose = *loose};
    gather(&rest.boxes, loose);
    reach_by_walking(search, &rest.region, &rest.boxes, loose->player);
    remove_all_that_reach_goals(search, &rest);
    int parkings = 0;
    while (rest.loose.count > 0 && ++parkings < most)
        remove_best_box(search, &rest);
    return parkings;
}

int interference_corrals(RoomSearch *search, const LooseBoxes *loose)
{
    SquareSet boxes;
    SquareSet seen;
    gather(&boxes, loose);
    reach_by_walking(search, &seen, &boxes, loose->player);
    int corrals = 0;
    for (int i = 0; i < search->positions.words; i++) {
        for (uint64_t left;
             (left = search->positions.floor.words[i] & ~boxes.words[i] & ~seen.words[i]);) {
            seen.words[i] |= left & -left;
            reach_flood(search, &seen, &boxes);
            corrals++;
        }
    }
    return corrals;
}

/* `boxes` holds two of the three. */
static int trio_returns(RoomSearch *trios, SquareSet *boxes, Square third, Square player)
{
    squares_flip(boxes->words, third);
    int32_t index = positions_find(&trios->positions, boxes->words, player);
    squares_flip(boxes->words, third);
    int returns = index == NO_POSITION ? 0 : trios->positions.trails[index].changes - TRIO;
    return at_most(returns, MOST_TRIO_RETURNS);
}

int interference_trio_returns(RoomSearch *trios, const LooseBoxes *loose)
{
    int worst[ROOM_MAX_BOXES] = {0};
    int sum = 0;
    SquareSet boxes = {0};
    for (int a = 0; a < loose->count; a++) {
        squares_flip(boxes.words, loose->boxes[a]);
        for (int b = a + 1; b < loose->count; b++) {
            squares_flip(boxes.words, loose->boxes[b]);
            for (int c = b + 1; c < loose->count; c++) {
                int returns = trio_returns(trios, &boxes, loose->boxes[c], loose->player);
                worst[a] = at_least(worst[a], returns);
                worst[b] = at_least(worst[b], returns);
                worst[c] = at_least(worst[c], returns);
            }
            squares_flip(boxes.words, loose->boxes[b]);
        }
        squares_flip(boxes.words, loose->boxes[a]);
        sum += worst[a];
    }
    return sum;
}
