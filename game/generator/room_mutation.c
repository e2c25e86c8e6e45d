#include "generator/room_mutation.h"

#include "base/array.h"

/* A mirror flips the columns (1), the rows (2) or both (3); 0 leaves a square where it is. */
enum { MIRROR_COUNT = 4 };
/* Sets of mirrors, for RoomTraits. */
enum { PLAIN = 1, ACROSS = 3, UPSIDE_DOWN = 5, HALF_TURN = 9, FOURFOLD = 15 };

enum { GOAL_PAIR_POINTS = 10, GOAL_MIRROR_POINTS = 6, OPEN_FLOOR_POINTS = -8, SPAN_POINTS = 3 };

RoomTraits traits_choose(Random *random, int width, int height, int goals)
{
    static const unsigned MIRRORS[] = {PLAIN,  PLAIN,  PLAIN,       PLAIN,     PLAIN,     PLAIN,
                                       ACROSS, ACROSS, UPSIDE_DOWN, HALF_TURN, HALF_TURN, FOURFOLD};
    RoomTraits traits = {width, height, goals, PLAIN, false};
    traits.mirrors = MIRRORS[random_below(random, (int)COUNT_OF(MIRRORS))];
    traits.gathered = random_below(random, 3) > 0;
    return traits;
}

/* Under a mirror that the traits lack, a square is its own image. */
static Square mirror_image(const RoomTraits *traits, Square square, unsigned mirror)
{
    if (!(traits->mirrors >> mirror & 1U))
        return square;
    int row = square / traits->width;
    int column = square % traits->width;
    return (mirror & 2U ? traits->height - 1 - row : row) * traits->width +
           (mirror & 1U ? traits->width - 1 - column : column);
}

static int goal_points(const RoomTraits *traits, const Room *room, Square goal)
{
    int points = 0;
    if (traits->gathered && (room->cells[goal + 1] | room->cells[goal + room->width]) & CELL_GOAL)
        points += GOAL_PAIR_POINTS;
    bool mirrored = traits->mirrors != PLAIN;
    for (unsigned mirror = 1; mirror < MIRROR_COUNT; mirror++)
        mirrored = mirrored && room->cells[mirror_image(traits, goal, mirror)] & CELL_GOAL;
    return points + mirrored * GOAL_MIRROR_POINTS;
}

int traits_points(const RoomTraits *traits, const Room *room)
{
    int points = 0;
    uint64_t rows = 0;
    uint64_t columns = 0;
    for (Square square = 0; square < room_size(room); square++) {
        if (!room_is_floor(room, square))
            continue;
        rows |= UINT64_C(1) << square / room->width;
        columns |= UINT64_C(1) << square % room->width;
        points += room_is_open(room, square) * OPEN_FLOOR_POINTS;
        if (room->cells[square] & CELL_GOAL)
            points += goal_points(traits, room, square);
    }
    return points + SPAN_POINTS * (__builtin_popcountll(rows) + __builtin_popcountll(columns));
}

static Square any_inside(const Room *room, Random *random)
{
    int row = 1 + random_below(random, room->height - 2);
    return row * room->width + 1 + random_below(random, room->width - 2);
}

static Square any_neighbour(const Room *room, Random *random, Square square)
{
    return square + room_step(room, (Direction)random_below(random, DIRECTION_COUNT));
}

/* One of the squares whose cell is exactly `cell`, or NO_SQUARE. */
static Square any_of(const Room *room, Random *random, Cell cell)
{
    Square squares[ROOM_MAX_SQUARES];
    int count = 0;
    for (Square square = 0; square < room_size(room); square++)
        if (room->cells[square] == cell)
            squares[count++] = square;
    return count ? squares[random_below(random, count)] : NO_SQUARE;
}

/* Makes a square and its mirror images wall or floor. Goals and the edge stay as they are. */
static void set_with_mirrors(const RoomTraits *traits, Room *room, Square square, Cell cell)
{
    for (unsigned mirror = 0; room_is_inside(room, square) && mirror < MIRROR_COUNT; mirror++)
        if (room->cells[mirror_image(traits, square, mirror)] != CELL_GOAL)
            room->cells[mirror_image(traits, square, mirror)] = cell;
}

/* Digs a small rectangle from `corner`. */
static void dig(const RoomTraits *traits, Random *random, Room *room, Square corner)
{
    static const int SHAPES[][2] = {{1, 2}, {1, 3}, {1, 4}, {2, 2}, {2, 2}, {2, 3}};
    const int *shape = SHAPES[random_below(random, (int)COUNT_OF(SHAPES))];
    int direction = random_below(random, DIRECTION_COUNT);
    int along = room_step(room, (Direction)direction);
    int aside = room_step(room, (Direction)(direction ^ (1 + 2 * random_below(random, 2))));
    for (int i = 0; i < shape[0] && room_is_inside(room, corner); i++, corner += aside)
        for (int j = 0; j < shape[1] && room_is_inside(room, corner + j * along); j++)
            set_with_mirrors(traits, room, corner + j * along, 0);
}

/* Digs outwards from the middle, then breaks up open floor with pillars. */
static void dig_floor(const RoomTraits *traits, Random *random, Room *room)
{
    int area = (traits->width - 2) * (traits->height - 2);
    int wanted = area * (60 + random_below(random, 20)) / 100;
    wanted = at_least(wanted, 4 * traits->goals + 4);
    set_with_mirrors(traits, room, traits->height / 2 * traits->width + traits->width / 2, 0);
    for (int i = 0; i < 2 * area && room_size(room) - room_count(room, CELL_WALL) < wanted; i++) {
        Square corner = any_of(room, random, 0);
        if (room_exits(room, corner) < DIRECTION_COUNT)
            dig(traits, random, room, corner);
    }
    for (int i = 0; i < area; i++) {
        Square square = any_inside(room, random);
        if (room_is_open(room, square))
            set_with_mirrors(traits, room, square, CELL_WALL);
    }
}

/* Whether a box could come to this square after the other goals are filled. */
static bool has_room_to_pull(const Room *room, Square square)
{
    for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++) {
        int step = room_step(room, direction);
        if (!room->cells[square + step] && !room->cells[square + 2 * step])
            return true;
    }
    return false;
}

static bool add_goal(const RoomTraits *traits, Random *random, Room *room)
{
    enum { TRIES = 20, GATHERING_TRIES = 4 };
    for (int i = 0; i < TRIES; i++) {
        Square other = any_of(room, random, CELL_GOAL);
        bool gather = traits->gathered && other != NO_SQUARE && i < GATHERING_TRIES;
        Square square = gather ? any_neighbour(room, random, other) : any_of(room, random, 0);
        if (square != NO_SQUARE && !room->cells[square] && has_room_to_pull(room, square)) {
            room->cells[square] = CELL_GOAL;
            return true;
        }
    }
    return false;
}

bool room_build(const RoomTraits *traits, Random *random, Room *room)
{
    room_init(room, traits->width, traits->height);
    dig_floor(traits, random, room);
    for (int i = 0; i < traits->goals; i++)
        if (!add_goal(traits, random, room))
            return false;
    return room_keep_goals_joined(room, traits->goals);
}

static bool flip_square(const RoomTraits *traits, Random *random, Room *room)
{
    Square square = any_inside(room, random);
    Cell cell = room->cells[square];
    set_with_mirrors(traits, room, square, cell ^ CELL_WALL);
    return cell != CELL_GOAL && room_exits(room, square) > 0;
}

static bool shift_wall(const RoomTraits *traits, Random *random, Room *room)
{
    Square floor = any_of(room, random, 0);
    if (floor == NO_SQUARE)
        return false;
    Square wall = any_neighbour(room, random, floor);
    if (room_is_floor(room, wall) || !room_is_inside(room, wall))
        return false;
    set_with_mirrors(traits, room, wall, 0);
    set_with_mirrors(traits, room, floor, CELL_WALL);
    return true;
}

static bool move_goal(const RoomTraits *traits, Random *random, Room *room)
{
    Square goal = any_of(room, random, CELL_GOAL);
    room->cells[goal] = 0;
    return add_goal(traits, random, room) && room->cells[goal] != CELL_GOAL;
}

bool room_mutate(const RoomTraits *traits, Random *random, Room *room)
{
    static bool (*const CHANGES[])(const RoomTraits *, Random *, Room *) = {
        flip_square, flip_square, flip_square, shift_wall, shift_wall, move_goal, move_goal};
    do {
        if (!CHANGES[random_below(random, (int)COUNT_OF(CHANGES))](traits, random, room))
            return false;
    } while (random_below(random, 4) == 0);
    return room_keep_goals_joined(room, traits->goals);
}
