/* Prints a solution for each level of a file.
 *
 *     cc solve.c $(pkg-config --cflags --libs sokoban) -o solve && ./solve levels.xsb */
#include <sokoban.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    SokobanError error = {0, "usage: solve FILE"};
    SokobanLevels *levels = argc == 2 ? sokoban_open(argv[1], NULL, &error) : NULL;
    if (!levels) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    int status = 0;
    for (size_t level = 0; level < sokoban_levels_count(levels); level++) {
        SokobanGame *game = sokoban_game_new(levels, level, &error);
        char *moves = game ? sokoban_solve(game, NULL, &error) : NULL;
        printf("%zu\t%s\n", level + 1, moves ? moves : error.message);
        status |= !moves;
        sokoban_free(moves);
        sokoban_game_free(game);
    }
    sokoban_levels_free(levels);
    return status;
}
