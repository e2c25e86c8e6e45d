/* libsokoban, through sokoban.h alone. */
#include "unit/unit.h"

#include "api/sokoban.h"
#include "pack/key_file.h"
#include "support/scratch.h"

#include <pthread.h>
#include <string.h>

static const char LEVELS[] =
    "Collection: Two\n\n"
    "#######\n#     #\n#@ $ .#\n#     #\n#######\nTitle: Open\nComment: Try rRR.\n\n"
    "#####\n#$ .#\n#@  #\n#####\nTitle: Corner\n";

static SokobanLevels *two_levels(void)
{
    SokobanLevels *levels = sokoban_read(LEVELS, strlen(LEVELS), NULL, NULL);
    assert_int_equal(sokoban_levels_count(levels), 2);
    return levels;
}

static void assert_given(char *text, const char *wanted)
{
    assert_string_equal(text, wanted);
    sokoban_free(text);
}

#define assert_fails(call, wanted) (assert_false(call), assert_int_equal(error.code, wanted))

TEST(a_collection_is_read_changed_and_written)
{
    SokobanError error;
    SokobanLevels *levels = two_levels();
    SokobanLevels *picked = sokoban_levels_new();
    assert_given(sokoban_levels_text(levels, SOKOBAN_COLLECTION, SOKOBAN_TITLE, NULL), "Two");
    assert_given(sokoban_levels_text(levels, 1, SOKOBAN_AUTHOR, NULL), "");
    assert_true(sokoban_levels_add(picked, levels, 0, NULL));
    assert_true(sokoban_levels_set_text(picked, 0, SOKOBAN_NOTES, "", NULL));
    assert_true(sokoban_levels_set_text(picked, 0, SOKOBAN_SOLUTION, "rrr", NULL));
    assert_fails(sokoban_levels_set_text(picked, 0, SOKOBAN_SOLUTION, "r", &error),
                 SOKOBAN_ERROR_INVALID);
    assert_fails(sokoban_levels_text(picked, 1, SOKOBAN_TITLE, &error), SOKOBAN_ERROR_ARGUMENT);
    assert_given(sokoban_write(picked, SOKOBAN_FORMAT_XSB, NULL),
                 "; 1\n#######\n#     #\n#@ $ .#\n#     #\n#######\nTitle: Open\nSolution:\nrRR\n");
    sokoban_levels_free(picked);
    sokoban_levels_free(levels);
}

TEST(a_fault_has_a_code_and_a_place)
{
    static const char FAULTY[] = "#####\n#@$x#\n#####\n";
    SokobanError error;
    assert_fails(sokoban_read(FAULTY, strlen(FAULTY), NULL, &error), SOKOBAN_ERROR_INVALID);
    assert_non_null(strstr(error.message, "input:2:4: error: Stage 1: unknown symbol 'x'"));
    assert_fails(sokoban_open("absent", NULL, &error), SOKOBAN_ERROR_FILE);
    assert_fails(sokoban_read("", 0, NULL, &error), SOKOBAN_ERROR_INVALID);
}

TEST(a_pack_opens_only_as_it_was_sealed)
{
    SokobanError error;
    assert_true(key_generate("ann", KEY_PLAYER, &(Error){0}) &&
                key_generate("me", KEY_SIGNING, &(Error){0}));
    SokobanLevels *levels = two_levels();
    SokobanSealOptions sealing = {sizeof sealing, .player_files = (const char *[]){"ann.pub", NULL},
                                  .no_hints = 1};
    char *pack = sokoban_seal(levels, &sealing, NULL);
    SokobanOpenOptions opening = {sizeof opening, .key_files = (const char *[]){"ann", NULL}};
    SokobanLevels *opened = sokoban_read(pack, strlen(pack), &opening, NULL);
    assert_given(sokoban_levels_text(opened, 0, SOKOBAN_NOTES, NULL), "Comment: Try ….");
    assert_fails(sokoban_read(pack, strlen(pack), NULL, &error), SOKOBAN_ERROR_KEY);
    assert_fails(sokoban_read(LEVELS, strlen(LEVELS), &opening, &error), SOKOBAN_ERROR_PROTECTION);
    opening.signer_files = (const char *[]){"me.pub", NULL};
    assert_fails(sokoban_read(pack, strlen(pack), &opening, &error), SOKOBAN_ERROR_PROTECTION);
    assert_fails(
        sokoban_seal(levels, &(SokobanSealOptions){sizeof sealing, .passphrase = ""}, &error),
        SOKOBAN_ERROR_ARGUMENT);
    assert_fails(
        sokoban_seal(levels, &(SokobanSealOptions){sizeof sealing, .name = "a\nb"}, &error),
        SOKOBAN_ERROR_ARGUMENT);
    sokoban_free(pack);
    sokoban_levels_free(opened);
    sokoban_levels_free(levels);
}

TEST(moves_are_played_and_taken_back)
{
    SokobanLevels *levels = two_levels();
    SokobanGame *game = sokoban_game_new(levels, 0, NULL);
    sokoban_levels_free(levels);
    const SokobanPosition *position = sokoban_game_position(game);
    assert_int_equal(sokoban_game_play(game, "lr"), 0);
    assert_int_equal(sokoban_game_play(game, "Urrdd"), 4);
    assert_string_equal(position->history, "urrD");
    assert_int_equal(position->squares[3 * position->width + 3], SOKOBAN_SQUARE_BOX);
    assert_true(sokoban_game_deadlocked(game));
    assert_int_equal(sokoban_game_undo(game, 9), 4);
    assert_false(sokoban_game_deadlocked(game));
    assert_int_equal(sokoban_game_play(game, "rrrl"), 3);
    assert_true(position->cleared && position->pushes == 2 && position->player_column == 4);
    assert_int_equal(sokoban_game_play(game, "l"), 0);
    sokoban_game_free(game);
}

static int cancel(void *calls, double seconds)
{
    return ++*(int *)calls > 0 && seconds >= 0;
}

TEST(searches_answer_and_can_be_cancelled)
{
    SokobanError error;
    SokobanLevels *levels = two_levels();
    SokobanGame *game = sokoban_game_new(levels, 0, NULL);
    SokobanSearchOptions options = {sizeof options, SOKOBAN_FEWEST_MOVES, .seconds = 600};
    assert_given(sokoban_shorten(game, "udrRR", &options, NULL), "rRR");
    assert_fails(sokoban_shorten(game, "r", &options, &error), SOKOBAN_ERROR_INVALID);
    sokoban_game_play(game, "r");
    assert_given(sokoban_solve(game, &options, NULL), "RR");
    SokobanAnalysis *analysis = sokoban_analyze(levels, 0, &options, NULL);
    assert_true(analysis->fewest_pushes && analysis->pushes == 2 && analysis->difficulty > 0);
    assert_string_equal(analysis->solution, "rRR");
    assert_int_equal(analysis->squares[7 + 1], SOKOBAN_FOUND_SPARE);
    assert_fails(sokoban_analyze(levels, 1, &options, &error), SOKOBAN_ERROR_UNSOLVABLE);
    int calls = 0;
    SokobanGenerateOptions generating = {sizeof generating, .progress = cancel, .context = &calls};
    assert_fails(sokoban_generate(levels, 1, &generating, &error), SOKOBAN_ERROR_CANCELLED);
    assert_int_equal(calls, 1);
    sokoban_free(analysis);
    sokoban_game_free(game);
    sokoban_levels_free(levels);
}

TEST(options_of_a_shorter_struct_get_the_defaults)
{
    SokobanLevels *levels = two_levels();
    SokobanGame *game = sokoban_game_new(levels, 0, NULL);
    SokobanSearchOptions options = {offsetof(SokobanSearchOptions, threads), .seconds = 600,
                                    .threads = -1};
    assert_given(sokoban_solve(game, &options, NULL), "rRR");
    sokoban_game_free(game);
    sokoban_levels_free(levels);
}

/* Returns the text of what it made, or NULL. */
static void *do_everything(void *shared)
{
    SokobanLevels *own = sokoban_levels_new();
    SokobanGenerateOptions generating = {sizeof generating, .width = 7, .height = 7, .boxes = 2,
                                         .effort = 1};
    SokobanSearchOptions searching = {sizeof searching, .seconds = 600, .threads = 2};
    bool done =
        sokoban_levels_add(own, shared, 0, NULL) && sokoban_generate(own, 7, &generating, NULL);
    char *pack = done ? sokoban_seal(own, NULL, NULL) : NULL;
    SokobanLevels *opened = pack ? sokoban_read(pack, strlen(pack), NULL, NULL) : NULL;
    SokobanGame *game = opened ? sokoban_game_new(opened, 1, NULL) : NULL;
    char *moves = game ? sokoban_solve(game, &searching, NULL) : NULL;
    done = moves && sokoban_game_play(game, moves) && sokoban_game_position(game)->cleared;
    sokoban_free(sokoban_analyze(shared, 0, &searching, NULL));
    char *text = done ? sokoban_write(opened, SOKOBAN_FORMAT_SOK, NULL) : NULL;
    sokoban_free(moves);
    sokoban_free(pack);
    sokoban_game_free(game);
    sokoban_levels_free(opened);
    sokoban_levels_free(own);
    return text;
}

TEST(two_threads_use_the_library_at_once)
{
    SokobanLevels *levels = two_levels();
    pthread_t other;
    void *theirs = NULL;
    assert_int_equal(pthread_create(&other, NULL, do_everything, levels), 0);
    char *ours = do_everything(levels);
    pthread_join(other, &theirs);
    assert_non_null(ours);
    assert_given(theirs, ours);
    sokoban_free(ours);
    sokoban_levels_free(levels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_threads_use_the_library_at_once),
        cmocka_unit_test(a_collection_is_read_changed_and_written),
        cmocka_unit_test(a_fault_has_a_code_and_a_place),
        cmocka_unit_test(a_pack_opens_only_as_it_was_sealed),
        cmocka_unit_test(moves_are_played_and_taken_back),
        cmocka_unit_test(searches_answer_and_can_be_cancelled),
        cmocka_unit_test(options_of_a_shorter_struct_get_the_defaults),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
