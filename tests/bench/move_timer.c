/* move_timer FILE: moves a second through libsokoban, on seeded random walks over a file's levels.
 */
#include "api/sokoban.h"

#include <stdio.h>
#include <time.h>

enum { WALK = 1000, ROUNDS = 200 };

static double now(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

/* Only the moves that are made count, and the time includes the blocked ones. */
static size_t walk_by_single_moves(SokobanGame *game, uint32_t *seed)
{
    static const char *const MOVES[] = {"l", "u", "r", "d"};
    size_t made = 0;
    for (int i = 0; i < WALK; i++)
        made += sokoban_game_play(game, MOVES[(*seed = *seed * 1664525 + 1013904223) >> 30]);
    return made;
}

int main(int argc, char **argv)
{
    SokobanLevels *levels = argc == 2 ? sokoban_open(argv[1], NULL, NULL) : NULL;
    double seconds[2] = {0};
    size_t moves = 0;
    uint32_t seed = 1;
    for (size_t level = 0; levels && level < sokoban_levels_count(levels); level++) {
        SokobanGame *game = sokoban_game_new(levels, level, NULL);
        SokobanGame *again = sokoban_game_new(levels, level, NULL);
        for (int round = 0; round < ROUNDS; round++) {
            double start = now();
            moves += walk_by_single_moves(game, &seed);
            double middle = now();
            sokoban_game_play(again, sokoban_game_position(game)->history);
            seconds[0] += middle - start;
            seconds[1] += now() - middle;
            sokoban_game_undo(game, WALK);
            sokoban_game_undo(again, WALK);
        }
        sokoban_game_free(game);
        sokoban_game_free(again);
    }
    printf("libsokoban, million moves a second: %.0f with a call for each, %.0f as whole strings\n",
           (double)moves / seconds[0] / 1e6, (double)moves / seconds[1] / 1e6);
    sokoban_levels_free(levels);
    return moves == 0;
}
