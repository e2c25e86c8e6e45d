/* A small board, which is copied by assignment and has wall all round its edge. */
#ifndef GENERATOR_ROOM_H
#define GENERATOR_ROOM_H

#include "base/array.h"
#include "rules/board.h"

enum { ROOM_MAX_SIDE = 40, ROOM_MAX_SQUARES = ROOM_MAX_SIDE * ROOM_MAX_SIDE, ROOM_MAX_BOXES = 64 };

typedef struct Room {
    int width;
    int height;
    Square player;
    Cell cells[ROOM_MAX_SQUARES];
} Room;

enum { SQUARES_A_WORD = 64, MOST_SET_WORDS = ROOM_MAX_SQUARES / SQUARES_A_WORD };

/* A bit for each square. The functions on sets use only as many words as the room needs. */
typedef struct SquareSet {
    uint64_t words[MOST_SET_WORDS];
} SquareSet;

static inline int room_size(const Room *room)
{
    return room->width * room->height;
}

/* What a step in that direction adds to a square's number. */
static inline int room_step(const Room *room, Direction direction)
{
    return direction_rows(direction) * room->width + direction_columns(direction);
}

static inline bool room_is_floor(const Room *room, Square square)
{
    return !(room->cells[square] & CELL_WALL);
}

/* Fills the room with wall. */
void room_init(Room *room, int width, int height);
/* The same walls, with nothing in them but these goals. */
Room room_with_goals(const Room *room, const Square *goals, int count);
/* The same room with boxes added on a set of squares. */
Room room_with_boxes(const Room *room, const uint64_t *boxes);
/* A view that shares the room's cells. */
Board room_board(Room *room);

/* The number of cells that have one of the bits in `mask`. */
int room_count(const Room *room, Cell mask);
bool room_is_inside(const Room *room, Square square);
/* The number of floor squares next to a square that is inside. */
int room_exits(const Room *room, Square square);
/* Whether a square that is inside, and the eight around it, are all floor. */
bool room_is_open(const Room *room, Square square);

/* Walls up the floor that is not joined to `square`, with whatever stands on it. */
void room_keep_joined(Room *room, Square square);
/* The same from the first goal. Returns whether so many goals are left. */
bool room_keep_goals_joined(Room *room, int goals);
/* Walls up the floor that is not on or beside a used square, and then the unused dead ends. */
void room_trim(Room *room, const SquareSet *used);
/* Walls up the dead ends, but for the squares in `kept`. */
void room_fill_dead_ends(Room *room, SquareSet kept);
/* Removes the outer walls that touch no floor, as a level is usually drawn. The edge is then no
 * longer all wall. */
void room_outline(Room *room);

/* The same for two rooms whose walls, goals and boxes match when turned, mirrored or shifted. */
uint64_t room_fingerprint(const Room *room);

/* The squares whose cells have one of the bits in `mask`, and those that are not wall. */
SquareSet room_squares(const Room *room, Cell mask);
SquareSet room_floor(const Room *room);
/* Adds the eight squares around each of the set, none of which may be on the edge. */
SquareSet room_widen(const Room *room, const SquareSet *set);

static inline bool squares_have(const uint64_t *set, Square square)
{
    return set[(unsigned)square / SQUARES_A_WORD] >> (unsigned)square % SQUARES_A_WORD & 1U;
}

static inline void squares_add(uint64_t *set, Square square)
{
    set[(unsigned)square / SQUARES_A_WORD] |= UINT64_C(1) << (unsigned)square % SQUARES_A_WORD;
}

static inline void squares_flip(uint64_t *set, Square square)
{
    set[(unsigned)square / SQUARES_A_WORD] ^= UINT64_C(1) << (unsigned)square % SQUARES_A_WORD;
}

static inline bool squares_equal(const uint64_t *one, const uint64_t *other, int words)
{
    int i = 0;
    while (i < words && one[i] == other[i])
        i++;
    return i == words;
}

/* The number of squares that are in both. */
static inline int squares_shared(const uint64_t *one, const uint64_t *other, int words)
{
    int count = 0;
    for (int i = 0; i < words; i++)
        count += __builtin_popcountll(one[i] & other[i]);
    return count;
}

/* Writes the members in order, and returns their number. */
static inline int squares_list(const uint64_t *set, int words, Square *list)
{
    int count = 0;
    for (int i = 0; i < words; i++)
        for (uint64_t rest = set[i]; rest; rest &= rest - 1)
            list[count++] = i * SQUARES_A_WORD + __builtin_ctzll(rest);
    return count;
}

/* Grows `region` over the floor that has no box. Returns the number of rounds that took. */
static inline int squares_flood(uint64_t *restrict region, const uint64_t *floor,
                                const uint64_t *boxes, int words, int width)
{
    int rounds = 0;
    for (uint64_t grown = 1; grown; rounds++) {
        grown = 0;
        for (int i = 0; i < words; i++) {
            uint64_t here = region[i];
            uint64_t near = here << 1 | here >> 1 | here << width | here >> width;
            if (i > 0)
                near |= region[i - 1] >> (SQUARES_A_WORD - 1) |
                        region[i - 1] >> (SQUARES_A_WORD - width);
            if (i < words - 1)
                near |= region[i + 1] << (SQUARES_A_WORD - 1) | region[i + 1]
                                                                    << (SQUARES_A_WORD - width);
            region[i] |= near & floor[i] & ~boxes[i];
            grown |= region[i] ^ here;
        }
    }
    return rounds;
}

#endif
