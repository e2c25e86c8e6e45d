/* The file that --output writes: every level of the input, with the solutions that were found. */
#ifndef MAPSOLVE_SOLVED_FILE_H
#define MAPSOLVE_SOLVED_FILE_H

#include "request.h"

typedef struct FoundSolution {
    size_t index; /* of its level */
    Buffer moves;
} FoundSolution;

/* Set the first, and the rest to zero. */
typedef struct SolvedFile {
    const Collection *source;
    FoundSolution *found;
    size_t count, capacity;
} SolvedFile;

/* At most once for a level. Takes `moves`, leaving {0} there. */
bool solved_file_add(SolvedFile *file, size_t index, Buffer *moves, Error *error);
/* For an output that is not the input; for that, see in_place.h. */
bool solved_file_save(SolvedFile *file, const MapsolveRequest *request, Error *error);
void solved_file_free(SolvedFile *file);

#endif
