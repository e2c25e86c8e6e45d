/* Turning a room with goals into a level: choosing its start, solving it and measuring it. */
#ifndef GENERATOR_CANDIDATE_H
#define GENERATOR_CANDIDATE_H

#include "base/buffer.h"
#include "base/random.h"
#include "generator/room_search.h"

typedef enum Style { STYLE_CLASSIC, STYLE_MINIATURE, STYLE_WAREHOUSE } Style;
/* In that order, for option_choice. */
#define STYLE_NAMES "classic|miniature|warehouse"

enum { ANY_RETURNS = 10000 };

/* What is asked of one attempt at a level. */
typedef struct AttemptOptions {
    uint64_t seed;
    int width, height, boxes;
    uint64_t work; /* to spend, counted as Positions.work is */
    int rooms;     /* the most to try */
    Style style;
    /* Limits the difficulty: about how often the solution may go back to a box that it has left. */
    int most_returns;
    const Room *given; /* an author's walls and goals, or NULL */
    int rank;          /* how many better starts of that room to skip */
} AttemptOptions;

/* What makes a level interesting. Where a search was cut short, only what it proved is counted. */
typedef struct Measures {
    int lines;     /* the fewest straight runs of pushes in any solution */
    int changes;   /* the fewest changes of box in a solution with so few lines */
    int spread;    /* the pushes that would take each box, alone, to its nearest goal */
    int pushes;    /* in the solution */
    int away;      /* of those, the ones that leave a box further from the goals */
    int walks;     /* the other moves */
    int unused;    /* squares of the room as it was built that the solution never touches */
    int32_t tried; /* the positions that a breadth-first solver reaches */
} Measures;

/* Start from {0}. */
typedef struct Candidate {
    Room room;
    Buffer moves;
    Measures measures;
    int points;      /* by the score of its style */
    bool optimal;    /* no solution has fewer pushes */
    int built_floor; /* the floor squares before any trimming */
} Candidate;

/* The sum of the measures, weighted as the style wants. */
int measures_points(const Measures *measures, Style style);
/* The same for a position of the last backward search, from the measures that the search knows.
 * 0 if it is harder than the options allow. */
int start_points(const RoomSearch *search, int32_t index, const AttemptOptions *options);

/* A random square of the region, avoiding dead ends and goals if it can. */
Square choose_player_square(const Room *room, const uint64_t *region, Random *random);
/* Walks behind the box at `from` and pushes it in a straight line to `to`. */
void play_line(Board *board, Square from, Square to, Buffer *moves);

/* Each function below sets `search->failed` when memory runs out. */

/* Takes the best start of the last backward search, of `room`, and walls up the floor that it does
 * not need. Returns 0, or if no start moves every box, how many stay unmoved. */
int candidate_take_best_start(Candidate *candidate, const Room *room, const AttemptOptions *options,
                              RoomSearch *search, Random *random);
/* Takes one start of the last backward search of `room`, and leaves the walls as they are. */
void candidate_take_start(Candidate *candidate, const Room *room, RoomSearch *search, int32_t start,
                          Random *random);
/* Replaces the solution with one of the fewest pushes, if the search finds one, and sets `tried`.
 * False if that solution leaves a box unmoved. */
bool candidate_solve(Candidate *candidate, RoomSearch *search);
/* Whether it is proved that every solution moves every box, even those that start on a goal. */
bool candidate_needs_every_box(const Candidate *candidate, RoomSearch *search);
/* Whether it is proved that every solution pushes some box away from the goals. */
bool candidate_needs_detour(const Candidate *candidate, RoomSearch *search);

#endif
