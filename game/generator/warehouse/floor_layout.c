#include "generator/warehouse/floor_layout.h"

#include "base/array.h"
#include "rules/walk.h"

#include <stdlib.h>
#include <string.h>

enum {
    BARE_FLOOR = 30,
    FLOOR_A_BOX = 4,
    TOO_NARROW = 6,
    CROWDED_BOXES = 18, /* each further box needs twice the floor, or boxes block the way */
    MOST_CHAMBERS = 80,
    TRIES_A_SQUARE = 5,
    LONGEST_DOOR = 3,
    SHORTEST_LOOP = 7 /* a second door must save this much walking */
};

/* Index 0 is for rows and 1 for columns, so that one piece of code serves both ways. */
typedef struct Chamber {
    int first[2];
    int size[2];
} Chamber;

typedef struct FloorLayout {
    Room room;
    Random *random;
    Chamber chambers[MOST_CHAMBERS]; /* the hall is the first */
    int count;
    int floor;
} FloorLayout;

int layout_usual_floor(int boxes)
{
    return BARE_FLOOR + FLOOR_A_BOX * (boxes > CROWDED_BOXES ? 2 * boxes - CROWDED_BOXES : boxes);
}

bool layout_fits(int width, int height, int boxes)
{
    return boxes >= WAREHOUSE_FEWEST_BOXES && width > TOO_NARROW && height > TOO_NARROW &&
           2 * (width - 2) * (height - 2) >= 3 * layout_usual_floor(boxes);
}

static int between(Random *random, int least, int most)
{
    return least + random_below(random, most - least + 1);
}

static int area_of(const Chamber *chamber)
{
    return chamber->size[0] * chamber->size[1];
}

static Square square_in(const Room *room, const Chamber *chamber, int index)
{
    return (chamber->first[0] + index / chamber->size[1]) * room->width + chamber->first[1] +
           index % chamber->size[1];
}

static void dig(FloorLayout *layout, const Chamber *chamber)
{
    for (int i = 0; i < area_of(chamber); i++) {
        Cell *cell = &layout->room.cells[square_in(&layout->room, chamber, i)];
        layout->floor += *cell == CELL_WALL;
        *cell &= (Cell)~CELL_WALL;
    }
}

/* Whether a chamber and the wall around it are all wall so far. */
static bool fits(const Room *room, const Chamber *chamber)
{
    Chamber outer = {{chamber->first[0] - 1, chamber->first[1] - 1},
                     {chamber->size[0] + 2, chamber->size[1] + 2}};
    if (outer.first[0] < 0 || outer.first[1] < 0 || outer.first[0] + outer.size[0] > room->height ||
        outer.first[1] + outer.size[1] > room->width)
        return false;
    for (int i = 0; i < area_of(&outer); i++)
        if (room_is_floor(room, square_in(room, &outer, i)))
            return false;
    return true;
}

typedef enum GoalShape { GOALS_ROWS, GOALS_CORNER, GOALS_CENTRE, GOALS_RIM, GOAL_SHAPES } GoalShape;

/* The squares of least rank get the goals. The bits of `flips` mirror and turn the shape. */
static int goal_rank(const Chamber *hall, int index, GoalShape shape, int flips)
{
    int at[2] = {index / hall->size[1], index % hall->size[1]};
    int off_centre[2];
    for (int axis = 0; axis < 2; axis++) {
        at[axis] = flips >> axis & 1 ? hall->size[axis] - 1 - at[axis] : at[axis];
        off_centre[axis] = abs(2 * at[axis] - hall->size[axis] + 1);
    }
    int along = flips >> 2 & 1;
    switch (shape) {
    case GOALS_ROWS:
        return at[along] * ROOM_MAX_SIDE - off_centre[!along];
    case GOALS_CORNER:
        return (at[0] + at[1]) * ROOM_MAX_SIDE + abs(at[0] - at[1]);
    case GOALS_CENTRE:
        return off_centre[0] * off_centre[0] + off_centre[1] * off_centre[1];
    default:
        return (at[along] > 0 && off_centre[!along] < hall->size[!along] - 1) * ROOM_MAX_SIDE +
               at[along];
    }
}

static void place_goals(FloorLayout *layout, int goals)
{
    static const GoalShape SHAPES[] = {GOALS_ROWS,   GOALS_ROWS,   GOALS_CORNER,
                                       GOALS_CENTRE, GOALS_CENTRE, GOALS_RIM};
    const Chamber *hall = layout->chambers;
    GoalShape shape = SHAPES[random_below(layout->random, (int)COUNT_OF(SHAPES))];
    int flips = random_below(layout->random, 8);
    while (goals-- > 0) {
        int best = -1;
        for (int i = 0; i < area_of(hall); i++)
            if (!layout->room.cells[square_in(&layout->room, hall, i)] &&
                (best < 0 ||
                 goal_rank(hall, i, shape, flips) < goal_rank(hall, best, shape, flips)))
                best = i;
        layout->room.cells[square_in(&layout->room, hall, best)] = CELL_GOAL;
    }
}

static bool dig_hall(FloorLayout *layout, int goals)
{
    Random *random = layout->random;
    int area = goals + between(random, 0, 3 + goals / 3);
    int widest = 2;
    while (widest * widest < area)
        widest++;
    int axis = random_below(random, 2);
    Chamber *hall = &layout->chambers[layout->count++];
    hall->size[axis] = between(random, widest > 4 ? widest - 2 : 2, widest);
    hall->size[!axis] = (area + hall->size[axis] - 1) / hall->size[axis];
    if (hall->size[0] > layout->room.height - 2 || hall->size[1] > layout->room.width - 2)
        return false;
    hall->first[0] = between(random, 1, layout->room.height - 1 - hall->size[0]);
    hall->first[1] = between(random, 1, layout->room.width - 1 - hall->size[1]);
    dig(layout, hall);
    place_goals(layout, goals);
    return true;
}

/* Digs a chamber beside an existing one, and a door or a corridor between them. */
static void try_chamber(FloorLayout *layout)
{
    static const int SIZES[][2] = {{2, 3}, {2, 4}, {2, 5}, {3, 3}, {3, 3}, {3, 4},
                                   {3, 4}, {3, 5}, {3, 6}, {4, 4}, {4, 5}};
    Random *random = layout->random;
    const Chamber *old = &layout->chambers[random_below(random, layout->count)];
    if (old == layout->chambers && layout->count > 1 && random_below(random, 3))
        return;
    const int *size = SIZES[random_below(random, (int)COUNT_OF(SIZES))];
    int turned = random_below(random, 2);
    Chamber room = {.size = {size[turned], size[!turned]}};
    int axis = random_below(random, 2);
    int side = !axis;
    Chamber door;
    door.size[axis] = random_below(random, 4) ? 1 : between(random, 2, LONGEST_DOOR);
    door.size[side] = random_below(random, 3) ? 1 : 2;
    bool after = random_below(random, 2);
    door.first[axis] = old->first[axis] + (after ? old->size[axis] : -door.size[axis]);
    room.first[axis] = door.first[axis] + (after ? door.size[axis] : -room.size[axis]);
    door.first[side] = old->first[side] + between(random, 0, old->size[side] - door.size[side]);
    room.first[side] = door.first[side] - between(random, 0, room.size[side] - door.size[side]);
    if (!fits(&layout->room, &room))
        return;
    dig(layout, &room);
    dig(layout, &door);
    layout->chambers[layout->count++] = room;
}

static int walking_distance(Room *room, Square from, Square to)
{
    int32_t distances[ROOM_MAX_SQUARES];
    Square queue[ROOM_MAX_SQUARES];
    Board board = room_board(room);
    memset(distances, UNREACHED, sizeof distances);
    Walker walker = {&board, .distance = distances, .queue = queue};
    return walker_search(&walker, from, to, INT32_MAX);
}

/* Breaks through a wall, so that the player can get round a box in a doorway. */
static bool try_loop(FloorLayout *layout)
{
    Room *room = &layout->room;
    const Chamber *chamber = &layout->chambers[between(layout->random, 1, layout->count - 1)];
    Square from = square_in(room, chamber, random_below(layout->random, area_of(chamber)));
    int step = room_step(room, (Direction)random_below(layout->random, DIRECTION_COUNT));
    int length = 0;
    Square to = from + step;
    for (; length <= LONGEST_DOOR && room_is_inside(room, to) && !room_is_floor(room, to); length++)
        to += step;
    if (length == 0 || length > LONGEST_DOOR || !room_is_floor(room, to) ||
        walking_distance(room, from, to) < length + SHORTEST_LOOP - 2)
        return false;
    for (Square square = from + step; square != to; square += step)
        room->cells[square] = 0;
    return true;
}

/* Open floor is too easy, so a wall is put near the middle of it. */
static void add_pillars(FloorLayout *layout)
{
    Room *room = &layout->room;
    for (const Chamber *chamber = layout->chambers + 1; chamber < layout->chambers + layout->count;
         chamber++) {
        for (int i = 0; i < 2 * area_of(chamber); i++) {
            Square square =
                square_in(room, chamber, random_below(layout->random, area_of(chamber)));
            if (!room_is_open(room, square))
                continue;
            if (random_below(layout->random, 2))
                square +=
                    between(layout->random, -1, 1) * room->width + between(layout->random, -1, 1);
            room->cells[square] = CELL_WALL;
        }
    }
}

static Chamber floor_bounds(const Room *room)
{
    int first[2] = {room->height, room->width};
    int last[2] = {0, 0};
    for (int i = 0; i < 2 * room_size(room); i++) {
        int axis = i % 2;
        int at = axis ? i / 2 % room->width : i / 2 / room->width;
        if (room_is_floor(room, i / 2)) {
            first[axis] = at_most(first[axis], at);
            last[axis] = at_least(last[axis], at);
        }
    }
    return (Chamber){{first[0] - 1, first[1] - 1},
                     {last[0] - first[0] + 3, last[1] - first[1] + 3}};
}

/* Copies the floor's bounds, with a wall around them. */
static void cut_out(const FloorLayout *layout, HallRoom *floor)
{
    const Room *room = &layout->room;
    Chamber bounds = floor_bounds(room);
    room_init(&floor->room, bounds.size[1], bounds.size[0]);
    floor->hall = (SquareSet){0};
    const Chamber *hall = layout->chambers;
    for (int i = 0; i < area_of(&bounds); i++) {
        Square square = square_in(room, &bounds, i);
        int row = square / room->width - hall->first[0];
        int column = square % room->width - hall->first[1];
        floor->room.cells[i] = room->cells[square];
        if (row >= 0 && row < hall->size[0] && column >= 0 && column < hall->size[1])
            squares_flip(floor->hall.words, i);
    }
}

bool layout_draw(HallRoom *floor, int width, int height, int boxes, Random *random)
{
    FloorLayout layout = {.random = random};
    room_init(&layout.room, width, height);
    if (!dig_hall(&layout, boxes))
        return false;
    int wanted = layout_usual_floor(boxes) - FLOOR_A_BOX;
    int tries = TRIES_A_SQUARE * wanted;
    for (int i = 0; i < tries && layout.floor < wanted && layout.count < MOST_CHAMBERS; i++)
        try_chamber(&layout);
    if (layout.floor < wanted * 3 / 4 || layout.count < 3)
        return false;
    for (int i = 0, loops = between(random, 1, layout.count); i < tries && loops > 0; i++)
        loops -= try_loop(&layout);
    add_pillars(&layout);
    bool whole = room_keep_goals_joined(&layout.room, boxes);
    room_fill_dead_ends(&layout.room, room_squares(&layout.room, CELL_GOAL));
    cut_out(&layout, floor);
    return whole;
}
