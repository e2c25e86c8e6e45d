#include "generator/room.h"

#include "base/random.h"

#include <string.h>

enum { SYMMETRIES = 8 };

void room_init(Room *room, int width, int height)
{
    *room = (Room){.width = width, .height = height, .player = NO_SQUARE};
    memset(room->cells, CELL_WALL, sizeof room->cells);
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

Square room_find(const Room *room, Cell mask)
{
    for (Square square = 0; square < room_size(room); square++)
        if (room->cells[square] & mask)
            return square;
    return NO_SQUARE;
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

/* Spreads the marks as far as they go over the squares that are `open`. */
static void spread(const Room *room, const bool *open, bool *marked)
{
    Square queue[ROOM_MAX_SQUARES];
    int count = 0;
    for (Square square = 0; square < room_size(room); square++)
        if (marked[square])
            queue[count++] = square;
    for (int i = 0; i < count; i++) {
        for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++) {
            Square next = queue[i] + room_step(room, direction);
            if (next >= 0 && next < room_size(room) && open[next] && !marked[next]) {
                marked[next] = true;
                queue[count++] = next;
            }
        }
    }
}

static void mark_floor(const Room *room, bool *floor)
{
    for (Square square = 0; square < room_size(room); square++)
        floor[square] = room_is_floor(room, square);
}

/* Marks the nine squares round each marked one, all of which are inside. */
static void widen(const Room *room, const bool *marked, bool *widened)
{
    for (Square square = 0; square < room_size(room); square++)
        for (int i = 0; marked[square] && i < 9; i++)
            widened[square + (i / 3 - 1) * room->width + i % 3 - 1] = true;
}

static void keep_marked(Room *room, const bool *marked)
{
    for (Square square = 0; square < room_size(room); square++)
        if (!marked[square])
            room->cells[square] = CELL_WALL;
}

void room_keep_joined(Room *room, Square square)
{
    bool floor[ROOM_MAX_SQUARES] = {0};
    bool joined[ROOM_MAX_SQUARES] = {0};
    mark_floor(room, floor);
    joined[square] = true;
    spread(room, floor, joined);
    keep_marked(room, joined);
}

static bool fill_dead_ends(Room *room, const bool *used)
{
    bool filled = false;
    for (Square square = 0; square < room_size(room); square++) {
        if (room_is_floor(room, square) && !used[square] && room_exits(room, square) <= 1) {
            room->cells[square] = CELL_WALL;
            filled = true;
        }
    }
    return filled;
}

void room_trim(Room *room, const bool used[ROOM_MAX_SQUARES])
{
    bool near[ROOM_MAX_SQUARES] = {0};
    widen(room, used, near);
    keep_marked(room, near);
    room_keep_joined(room, room->player);
    while (fill_dead_ends(room, used))
        continue;
}

void room_outline(Room *room)
{
    bool floor[ROOM_MAX_SQUARES] = {0};
    bool near[ROOM_MAX_SQUARES] = {0};
    bool far[ROOM_MAX_SQUARES] = {0};
    bool outside[ROOM_MAX_SQUARES] = {0};
    mark_floor(room, floor);
    widen(room, floor, near);
    for (Square square = 0; square < room_size(room); square++) {
        far[square] = !near[square];
        outside[square] = far[square] && !room_is_inside(room, square);
    }
    spread(room, far, outside);
    for (Square square = 0; square < room_size(room); square++)
        if (outside[square])
            room->cells[square] = 0;
}

/* The three bits of `symmetry` flip the rows, flip the columns and exchange the two. */
static void transform(const Room *room, Square square, unsigned symmetry, int *row, int *column)
{
    int down = square / room->width;
    int across = square % room->width;
    down = symmetry & 1U ? room->height - 1 - down : down;
    across = symmetry & 2U ? room->width - 1 - across : across;
    *row = symmetry & 4U ? across : down;
    *column = symmetry & 4U ? down : across;
}

/* Sums a hash of each floor square, placed from the first of them in reading order. */
static uint64_t hash_turned(const Room *room, unsigned symmetry)
{
    int places[ROOM_MAX_SQUARES];
    int first = INT32_MAX;
    for (Square square = 0; square < room_size(room); square++) {
        int row = 0;
        int column = 0;
        transform(room, square, symmetry, &row, &column);
        places[square] = row * ROOM_MAX_SIDE + column;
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
    for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        uint64_t hash = hash_turned(room, symmetry);
        least = hash < least ? hash : least;
    }
    return least;
}
