/* What is known about a level, or about a whole file, while it is being read. Start from {0}. */
#ifndef LEVELS_LEVEL_BUILDER_H
#define LEVELS_LEVEL_BUILDER_H

#include "levels/level.h"

/* How sure it is that a text is the title. */
typedef enum TitleRank { TITLE_NONE, TITLE_GUESS, TITLE_HEADING, TITLE_BARE, TITLE_KEY } TitleRank;

typedef struct LevelBuilder {
    size_t number; /* of the level in its file, from 1; 0 for the file itself */
    Buffer title;
    TitleRank rank;
    Buffer author;
    Buffer notes;
    Buffer solutions;
    Score par; /* as stated, for a level that has no solution */
    Buffer scratch;
} LevelBuilder;

void builder_free(LevelBuilder *builder);
/* Empties it for the next level. */
void builder_clear(LevelBuilder *builder);
/* Whether memory ran out since it was cleared. */
bool builder_failed(const LevelBuilder *builder);

/* Cleans its text. A solution's moves must clear the level, and their case be right. */
void builder_add_solution(LevelBuilder *builder, Solution solution);
/* Takes a level's title, author, notes and par, and cleans them. */
void builder_take_text(LevelBuilder *builder, const Level *level);

/* It lasts until the builder changes. The best solution sets the par. */
Level builder_level(const LevelBuilder *builder);

#endif
