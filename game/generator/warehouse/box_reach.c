#include "generator/warehouse/box_reach.h"

#include <string.h>

enum { STEP_WORK = 12, CALL_WORK = 20 };

/* A bit for each direction from a box in which the player can stand next to it. */
typedef unsigned SideBits;

void reach_flood(RoomSearch *search, SquareSet *region, const SquareSet *boxes)
{
    Positions *positions = &search->positions;
    int rounds = squares_flood(region->words, positions->floor.words, boxes->words,
                               positions->words, positions->width);
    positions->work += (uint64_t)rounds * (uint64_t)positions->words;
}

void reach_by_walking(RoomSearch *search, SquareSet *region, const SquareSet *boxes, Square player)
{
    for (int i = 0; i < search->positions.words; i++)
        region->words[i] = 0;
    squares_flip(region->words, player);
    reach_flood(search, region, boxes);
}

static bool is_free(const RoomSearch *search, const SquareSet *boxes, Square square)
{
    return squares_have(search->positions.floor.words, square) &&
           !squares_have(boxes->words, square);
}

static SideBits sides_within(const RoomSearch *search, const SquareSet *region, Square box)
{
    SideBits sides = 0;
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        sides |= (SideBits)squares_have(region->words, box + search->steps[side]) << side;
    return sides;
}

static SideBits rotate(SideBits sides, int turns)
{
    return (sides << turns | sides >> (DIRECTION_COUNT - turns)) & 15U;
}

/* The sides of the box that the player can walk to from `start`. `others` are the other boxes.
 * Usually the eight squares around the box settle it, and no flood is needed. */
static SideBits sides_from(RoomSearch *search, SquareSet *others, Square box, Direction start)
{
    SideBits open = 0;
    SideBits corners = 0; /* bit i: the corner between side i and the next is free */
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        Square next = box + search->steps[side];
        open |= (SideBits)is_free(search, others, next) << side;
        corners |=
            (SideBits)is_free(search, others, next + search->steps[(side + 1) % DIRECTION_COUNT])
            << side;
    }
    SideBits sides = 1U << start;
    for (int i = 1; i < DIRECTION_COUNT; i++)
        sides |= (rotate(sides & corners, 1) | (rotate(sides, 3) & corners)) & open;
    search->positions.work += STEP_WORK;
    if (sides == open)
        return sides;
    SquareSet region;
    squares_flip(others->words, box);
    reach_by_walking(search, &region, others, box + search->steps[start]);
    squares_flip(others->words, box);
    return sides_within(search, &region, box);
}

/* The sides of each square on which the player has stood while the box was there. */
typedef struct BoxReach {
    RoomSearch *search;
    SquareSet *others;
    uint8_t stood[ROOM_MAX_SQUARES];
    bool moved;
} BoxReach;

static void begin(BoxReach *reach, RoomSearch *search, SquareSet *boxes, Square box, SideBits sides)
{
    reach->search = search;
    reach->others = boxes;
    reach->moved = false;
    memset(reach->stood, 0, (size_t)search->positions.words * SQUARES_A_WORD);
    reach->stood[box] = (uint8_t)sides;
    search->positions.work += CALL_WORK;
}

/* Records that the box came to a square with the player on that side. Returns the sides that the
 * player can reach, or 0 if this was recorded before. */
static SideBits arrive(BoxReach *reach, Square box, Direction side)
{
    if (reach->stood[box] & 1U << side)
        return 0;
    SideBits sides = sides_from(reach->search, reach->others, box, side);
    reach->stood[box] |= (uint8_t)sides;
    return sides;
}

int reach_by_pulls(RoomSearch *search, SquareSet *boxes, Square box, const SquareSet *region,
                   PullEnd ends[MOST_PULL_ENDS])
{
    BoxReach reach;
    uint8_t sides[MOST_PULL_ENDS];
    ends[0] = (PullEnd){(int16_t)box, NO_SQUARE, 0};
    sides[0] = (uint8_t)sides_within(search, region, box);
    begin(&reach, search, boxes, box, sides[0]);
    squares_flip(boxes->words, box);
    int count = 1;
    for (int head = 0; head < count; head++) {
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
            Square to = ends[head].box + search->steps[side];
            if (!(sides[head] & 1U << side) || !is_free(search, boxes, to + search->steps[side]))
                continue;
            sides[count] = (uint8_t)arrive(&reach, to, side);
            if (sides[count])
                ends[count++] =
                    (PullEnd){(int16_t)to, (int16_t)(to + search->steps[side]), (int16_t)head};
        }
    }
    squares_flip(boxes->words, box);
    return count;
}

/* Depth first, towards the goals before away from them. */
static bool push_to_goal(BoxReach *reach, Square box, SideBits sides)
{
    const RoomSearch *search = reach->search;
    for (int attempt = 0; attempt < 2 * DIRECTION_COUNT; attempt++) {
        Direction side = (Direction)(attempt % DIRECTION_COUNT);
        Square to = box - search->steps[side];
        if (!(sides >> side & 1U) || search->distance[to] == DEAD_SQUARE ||
            (search->distance[to] < search->distance[box]) != (attempt < DIRECTION_COUNT) ||
            squares_have(reach->others->words, to))
            continue;
        reach->moved = true;
        if (search->distance[to] == 0)
            return true;
        SideBits next = arrive(reach, to, side);
        if (next && push_to_goal(reach, to, next))
            return true;
    }
    return false;
}

PushReach reach_by_pushes(RoomSearch *search, SquareSet *boxes, Square box, const SquareSet *region)
{
    SideBits sides = sides_within(search, region, box);
    if (!sides)
        return BOX_STUCK;
    BoxReach reach;
    begin(&reach, search, boxes, box, sides);
    squares_flip(boxes->words, box);
    bool arrives = push_to_goal(&reach, box, sides);
    squares_flip(boxes->words, box);
    return arrives ? BOX_REACHES_GOAL : reach.moved ? BOX_MOVES : BOX_STUCK;
}

int hall_keep_outside(const HallRoom *floor, PullEnd *ends, int count)
{
    int kept = 0;
    for (int i = 1; i < count; i++)
        if (!squares_have(floor->hall.words, ends[i].box))
            ends[kept++] = ends[i];
    return kept;
}

/* Removes each box that can now be pulled out of the hall, and returns how many there were. */
static int clear_layer(const HallRoom *floor, RoomSearch *search, SquareSet *boxes,
                       SquareSet *region, Square *order)
{
    PullEnd ends[MOST_PULL_ENDS];
    Square left[ROOM_MAX_BOXES];
    int count = squares_list(boxes->words, search->positions.words, left);
    int leaving = 0;
    for (int i = 0; i < count; i++)
        if (hall_keep_outside(floor, ends, reach_by_pulls(search, boxes, left[i], region, ends)))
            order[leaving++] = left[i];
    for (int i = 0; i < leaving; i++)
        squares_flip(boxes->words, order[i]);
    reach_flood(search, region, boxes);
    return leaving;
}

static FillOrder clear_from(const HallRoom *floor, RoomSearch *search, Square player)
{
    Square order[ROOM_MAX_BOXES] = {0};
    SquareSet boxes = search->goals;
    SquareSet region = {0};
    reach_by_walking(search, &region, &boxes, player);
    int first = clear_layer(floor, search, &boxes, &region, order);
    int out = first;
    for (int leaving = first; leaving > 0; out += leaving)
        leaving = clear_layer(floor, search, &boxes, &region, order + out);
    return (FillOrder){out == search->goal_count, first, {order[0], order[1], order[2]}, player};
}

FillOrder hall_fill_order(const HallRoom *floor, RoomSearch *search)
{
    const Room *room = &floor->room;
    room_search_prepare(search, room);
    SquareSet goals = search->goals;
    SquareSet tried = {0};
    FillOrder order = {0};
    for (Square square = 0; square < room_size(room) && !search->failed; square++) {
        if (room->cells[square] || squares_have(tried.words, square) || order.possible)
            continue;
        squares_flip(tried.words, square);
        reach_flood(search, &tried, &goals);
        order = clear_from(floor, search, square);
    }
    return order;
}
