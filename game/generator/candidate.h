/* Turning a room with goals into a level: choosing its start, solving it and measuring it. */
#ifndef GENERATOR_CANDIDATE_H
#define GENERATOR_CANDIDATE_H

#include "base/buffer.h"
#include "base/random.h"
#include "generator/method.h"
#include "generator/room_search.h"

/* What makes a level interesting. Where a search was cut short, only what it proved is counted. */
typedef struct Measures {
    int lines;     /* the fewest straight runs of pushes in any solution */
    int changes;   /* the fewest changes of box in a solution with so few lines */
    int spread;    /* the pushes that would take each box, alone, to its nearest goal */
    int pushes;    /* in the solution */
    int away;      /* of those, the ones that leave a box further from the goals */
    int walks;     /* the other moves */
    int unused;    /* squares of the room as it was built that the solution never touches */
    int32_t tried; /* the positions that a breadth-first solver meets */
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
/* The same for a start that the last backward search met, as far as that search knows. 0 for one
 * that is harder than the options allows. */
int start_points(const RoomSearch *search, int32_t index, const AttemptOptions *options);

/* Any square of the region, but a goal or a dead end only if there is no other. */
Square choose_player_square(const Room *room, const uint64_t *region, Random *random);
/* Walks behind the box at `from` and pushes it in a straight line to `to`. */
void play_line(Board *board, Square from, Square to, Buffer *moves);

/* Each step below sets `search->failed` when memory runs out. */

/* Takes the best start that a backward search of `room` finds, with a solution that moves every
 * box, and trims the room round that. Returns how many boxes could not be moved: 0 on success. */
int candidate_take_best_start(Candidate *candidate, const Room *room, const AttemptOptions *options,
                              RoomSearch *search, Random *random);
/* Takes one start of the last backward search of `room`, and leaves the walls as they are. */
void candidate_take_start(Candidate *candidate, const Room *room, RoomSearch *search, int32_t start,
                          Random *random);
/* Solves a candidate forwards, for the fewest pushes and the effort. False if that shows a box that
 * need not move. */
bool candidate_solve(Candidate *candidate, RoomSearch *search);
/* Whether it is proved that every solution moves every box, even those that start on a goal. */
bool candidate_needs_every_box(const Candidate *candidate, RoomSearch *search);
/* Whether it is proved that every solution pushes some box away from the goals. */
bool candidate_needs_detour(const Candidate *candidate, RoomSearch *search);

#endif
