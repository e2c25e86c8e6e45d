/* Listing the macro moves from a position, each with the features that it would lead to. */
#ifndef SOLVER_SEARCH_CHOICES_H
#define SOLVER_SEARCH_CHOICES_H

#include "solver/packing/plan.h"
#include "solver/search/hotspots.h"
#include "solver/search/puzzle.h"
#include "solver/search/tactic.h"

/* What a search steers by. */
typedef struct Guide {
    Way way;
    const Tactic *tactic;
    const Target *target;
    const Plan *plan;         /* may be NULL */
    const Hotspots *hotspots; /* may be NULL */
    Puzzle *puzzle;
    uint64_t seed; /* breaks ties */
} Guide;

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
typedef struct Situation {
    const Position *position;
    const Place *places; /* its assignment */
    int cost;
    Square spent_box;  /* one whose moves are not wanted; 0 for none */
    const Word *focus; /* unless NULL, only boxes there are moved, if any of them can be */
} Situation;

typedef struct Choices {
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

/* Takes a struct of zeros, which is freed whatever the result. */
bool choices_init(Choices *choices, Worker *worker, const Guide *guide);
void choices_free(Choices *choices, Budget *budget);

/* False when memory or time runs out. */
bool choices_list(Choices *choices, Worker *worker, const Guide *guide, const Situation *situation);

/* The advisor's pick of the choices that are not taken, or NULL. */
Choice *advisor_pick(Advisor advisor, const Choices *choices, Worker *worker,
                     const Position *position, Way way);

#endif
