/* Lists the macro moves from a position, each with the features that it would lead to, and lets the
 * advisors pick from them. */
#ifndef SOLVER_SEARCH_SCORED_MOVES_H
#define SOLVER_SEARCH_SCORED_MOVES_H

#include "solver/packing/packing_plan.h"
#include "solver/search/hotspots.h"
#include "solver/search/move_features.h"
#include "solver/search/prepared_level.h"

/* What a search steers by. */
typedef struct Heuristic {
    Way way;
    const Tactic *tactic;
    const Target *target;
    const Plan *plan;         /* may be NULL */
    const Hotspots *hotspots; /* may be NULL */
    PreparedLevel *level;
    uint64_t seed; /* breaks ties */
} Heuristic;

enum { SCORE_BITS = 52 };

typedef struct Choice {
    uint64_t score;
    Move move;
    int16_t features[FEATURE_COUNT];
    uint8_t ring; /* around the box where it lands */
    bool opens;   /* the box was on the edge of a closed area */
    bool taken;   /* the search has dealt with it */
} Choice;

/* A position, and what its search knows of it. */
typedef struct MoveQuery {
    const Position *position;
    const Place *places; /* its assignment */
    int cost;
    Square spent_box;  /* a box whose moves are not wanted; 0 for none */
    const Word *focus; /* unless NULL, only boxes there are moved, if any of them can be */
} MoveQuery;

typedef struct Choices {
    Arena *arena;
    Choice here; /* staying put */
    Choice *items;
    size_t count;
    size_t capacity;
    bool whole; /* no box had more moves than there was room to list */
    PlanProgress progress;
    SlotCost *detours;
    uint8_t *load;
    int16_t *crowding; /* for each square */
} Choices;

/* Takes a struct of zeros. False when memory runs out. */
bool choices_init(Choices *choices, Arena *arena, Worker *worker, const Heuristic *heuristic);

/* False when memory or time runs out. */
bool choices_list(Choices *choices, Worker *worker, const Heuristic *heuristic,
                  const MoveQuery *query);

/* The advisor's pick of the choices that are not taken, or NULL. */
Choice *advisor_pick(Advisor advisor, const Choices *choices, Worker *worker,
                     const Position *position, Way way);

#endif
