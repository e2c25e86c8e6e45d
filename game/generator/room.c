#include "generator/room.h"

#include "base/random.h"
#include "rules/symmetry.h"

#include <string.h>

void room_init(Room *room, int width, int height)
{
    *room = (Room){.width = width, .height = height, .player = NO_SQUARE};
    memset(room->cells, CELL_WALL, sizeof room->cells);
}

Room room_with_goals(const Room *room, const Square *goals, int count)
{
    Room bare = *room;
    for (Square square = 0; square < room_size(room); square++)
        bare.cells[square] &= CELL_WALL;
    for (int i = 0; i < count; i++)
        bare.cells[goals[i]] = CELL_GOAL;
    return bare;
}

Room room_with_boxes(const Room *room, const uint64_t *boxes)
{
    Room filled = *room;
    for (Square square = 0; square < room_size(room); square++)
        filled.cells[square] |= squares_have(boxes, square) ? CELL_BOX : 0;
    return filled;
}

SquareSet room_squares(const Room *room, Cell mask)
{
    SquareSet set = {0};
    for (Square square = 0; square < room_size(room); square++)
        if (room->cells[square] & mask)
            squares_flip(set.words, square);
    return set;
}

Board room_board(Room *room)
{
    Board board = {room->width, room->height, room->player, 0, room->cells};
    board_recount(&board);
    return board;
}

int room_count(const Room *room, Cell mask)
{
    int count = 0;
    for (Square square = 0; square < room_size(room); square++)
        count += (room->cells[square] & mask) != 0;
    return count;
}

bool room_is_inside(const Room *room, Square square)
{
    int row = square / room->width;
    int column = square % room->width;
    return row > 0 && row < room->height - 1 && column > 0 && column < room->width - 1;
}

int room_exits(const Room *room, Square square)
{
    int exits = 0;
    for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++)
        exits += room_is_floor(room, square + room_step(room, direction));
    return exits;
}

bool room_is_open(const Room *room, Square square)
{
    for (int i = 0; i < 9; i++)
        if (!room_is_floor(room, square + (i / 3 - 1) * room->width + i % 3 - 1))
            return false;
    return true;
}

SquareSet room_floor(const Room *room)
{
    SquareSet floor = room_squares(room, CELL_WALL);
    for (Square square = 0; square < room_size(room); square++)
        squares_flip(floor.words, square);
    return floor;
}

SquareSet room_widen(const Room *room, const SquareSet *set)
{
    SquareSet wider = {0};
    for (Square square = 0; square < room_size(room); square++)
        for (int i = 0; squares_have(set->words, square) && i < 9; i++)
            squares_add(wider.words, square + (i / 3 - 1) * room->width + i % 3 - 1);
    return wider;
}

/* Grows a set as far as it goes over the squares that are open and not barred. */
static void spread(const Room *room, SquareSet *set, SquareSet open, SquareSet barred)
{
    int words = (room_size(room) + SQUARES_A_WORD - 1) / SQUARES_A_WORD;
    squares_flood(set->words, open.words, barred.words, words, room->width);
}

static void wall_up_all_but(Room *room, SquareSet kept)
{
    for (Square square = 0; square < room_size(room); square++)
        if (!squares_have(kept.words, square))
            room->cells[square] = CELL_WALL;
}

void room_keep_joined(Room *room, Square square)
{
    SquareSet joined = {0};
    squares_add(joined.words, square);
    spread(room, &joined, room_floor(room), (SquareSet){0});
    wall_up_all_but(room, joined);
}

bool room_keep_goals_joined(Room *room, int goals)
{
    Square first = 0;
    while (!(room->cells[first] & CELL_GOAL))
        first++;
    room_keep_joined(room, first);
    return room_count(room, CELL_GOAL) == goals;
}

void room_fill_dead_ends(Room *room, SquareSet kept)
{
    for (bool filled = true; filled;) {
        filled = false;
        for (Square square = 0; square < room_size(room); square++) {
            if (room_is_floor(room, square) && !squares_have(kept.words, square) &&
                room_exits(room, square) <= 1) {
                room->cells[square] = CELL_WALL;
                filled = true;
            }
        }
    }
}

void room_trim(Room *room, const SquareSet *used)
{
    wall_up_all_but(room, room_widen(room, used));
    room_keep_joined(room, room->player);
    room_fill_dead_ends(room, *used);
}

void room_outline(Room *room)
{
    SquareSet floor = room_floor(room);
    SquareSet near = room_widen(room, &floor);
    SquareSet outside = {0};
    for (Square square = 0; square < room_size(room); square++)
        if (!room_is_inside(room, square) && !squares_have(near.words, square))
            squares_add(outside.words, square);
    spread(room, &outside, room_squares(room, CELL_WALL), near);
    for (Square square = 0; square < room_size(room); square++)
        if (squares_have(outside.words, square))
            room->cells[square] = 0;
}

/* Sums a hash of each floor square. Places count from the first, so a shift changes nothing. */
static uint64_t hash_turned(const Room *room, Symmetry symmetry)
{
    const Board largest = {.width = ROOM_MAX_SIDE, .height = ROOM_MAX_SIDE};
    int places[ROOM_MAX_SQUARES];
    int first = INT32_MAX;
    for (Square square = 0; square < room_size(room); square++) {
        places[square] = symmetry_square(
            symmetry, &largest, square / room->width * ROOM_MAX_SIDE + square % room->width);
        if (room_is_floor(room, square) && places[square] < first)
            first = places[square];
    }
    uint64_t sum = 0;
    for (Square square = 0; square < room_size(room); square++)
        if (room_is_floor(room, square))
            sum += random_next(
                &(Random){(uint64_t)(places[square] - first) << 8 | room->cells[square]});
    return sum;
}

uint64_t room_fingerprint(const Room *room)
{
    uint64_t least = UINT64_MAX;
    for (Symmetry symmetry = SYMMETRY_NONE; symmetry < SYMMETRY_COUNT; symmetry++) {
        uint64_t hash = hash_turned(room, symmetry);
        least = hash < least ? hash : least;
    }
    return least;
}
