/* The rooms of --from: an author's boards, which need no boxes and no player. */
#ifndef MAPGEN_GIVEN_ROOMS_H
#define MAPGEN_GIVEN_ROOMS_H

#include "generator/room.h"
#include "levels/collection.h"

typedef struct RoomOrigin RoomOrigin;

/* Start from {0} and a path. */
typedef struct GivenRooms {
    const char *path;
    const char *encoding; /* may be NULL */
    int count;
    Room *rooms; /* the inside of each board, as the generator wants it */
    RoomOrigin *origins;
} GivenRooms;

/* Free them whatever this returns. */
bool given_rooms_read(GivenRooms *given, Error *error);
void given_rooms_free(GivenRooms *given);

/* Adds a level that was made in room `index`, as its author drew it and with their name. */
bool given_rooms_add(const GivenRooms *given, int index, const Level *level, const Board *start,
                     Collection *levels, Error *error);

#endif
