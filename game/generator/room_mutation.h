/* Building random rooms with goals in them, and changing them a little at a time. */
#ifndef GENERATOR_ROOM_MUTATION_H
#define GENERATOR_ROOM_MUTATION_H

#include "base/random.h"
#include "generator/room.h"

/* What one level is to look like. Levels get different traits, so a set of them is varied. */
typedef struct RoomTraits {
    int width;
    int height;
    int goals;
    unsigned mirrors; /* a bit for each mirror under which the walls stay the same */
    bool gathered;    /* goals should touch each other */
} RoomTraits;

RoomTraits traits_choose(Random *random, int width, int height, int goals);
/* Points for having the traits and filling the board, less points for wide open floor. */
int traits_points(const RoomTraits *traits, const Room *room);

/* Both give connected floor with the wanted number of goals, or return false. */
bool room_build(const RoomTraits *traits, Random *random, Room *room);
bool room_mutate(const RoomTraits *traits, Random *random, Room *room);

#endif
