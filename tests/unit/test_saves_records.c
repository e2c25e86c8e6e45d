/* Records, and how they are found again. */
#include "pack/identity.h"
#include "saves/backup.h"
#include "unit/unit.h"

#include "library/solved_set.h"
#include "rules/symmetry.h"
#include "saves/records.h"
#include "support/scratch.h"
#include "support/sketch.h"

#define LEVEL "######|#@   #|# $  #|#   .#|######"
#define SOLUTION "dRRurD"

/* The level in each of its eight ways, and then with other walls around it. */
static Collection images(void)
{
    Collection levels = {0};
    Board board = sketch(LEVEL);
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        Board image;
        assert_true(symmetry_board(symmetry, &board, &image));
        assert_true(collection_add(&levels, &(Level){0}, &image, &(Error){0}));
        board_free(&image);
    }
    board_free(&board);
    board = sketch(" #### |#@   ##|# $  #|#   .#| ####");
    assert_true(collection_add(&levels, &(Level){0}, &board, &(Error){0}));
    board_free(&board);
    return levels;
}

static void expect_everywhere(Store *store, const Collection *levels)
{
    for (size_t level = 0; level < levels->count; level++) {
        char turned[] = SOLUTION;
        symmetry_moves((Symmetry)(level % SYMMETRY_COUNT), span_of(SOLUTION), turned);
        Record record = record_read(store, levels, level);
        assert_string_equal(buffer_text(&record.best[FEWEST_MOVES].moves), turned);
        record_free(&record);
    }
}

TEST(a_record_follows_its_board_however_that_is_turned)
{
    Collection levels = images();
    Store store = store_new(NULL, LANGUAGE_ENGLISH);
    assert_false(record_is_solved(&store, &levels, 3));
    assert_int_equal(record_add(&store, &levels, 0, span_of(SOLUTION), SOLVED_UNAIDED),
                     1U << FEWEST_MOVES | 1U << FEWEST_PUSHES);
    assert_int_equal(record_add(&store, &levels, 0, span_of("du" SOLUTION), SOLVED_UNAIDED), 0);
    expect_everywhere(&store, &levels);
    store_free(&store);
    collection_free(&levels);
}

TEST(a_record_of_the_first_release_spreads_once_its_board_is_seen)
{
    Collection levels = images();
    size_t last = levels.count - 1;
    Buffer path = {0};
    buffer_printf(&path, "two/records/%s.txt",
                  level_identity_text(&levels, last, (char[IDENTITY_TEXT_SIZE]){0}));
    const char *text = "sokoban-save 1\nmoves " SOLUTION "\npushes " SOLUTION "\nend\n";
    scratch_write(path.data, text);

    KeySet solved = {0};
    RecordKeys keys;
    Storage storage = storage_in_folder("two");
    Store store = progress_open(&storage, LANGUAGE_ENGLISH);
    solved_set_read(&solved, &store);
    assert_true(record_keys(&levels, last, &keys) && solved_set_has(&solved, keys));
    assert_true(record_keys(&levels, 5, &keys) && !solved_set_has(&solved, keys));

    assert_true(record_is_solved(&store, &levels, last));
    expect_everywhere(&store, &levels);
    assert_true(scratch_holds(path.data, text));
    solved_set_read(&solved, &store);
    assert_true(solved_set_has(&solved, keys));
    store_free(&store);
    key_set_free(&solved);
    buffer_free(&path);
    collection_free(&levels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_follows_its_board_however_that_is_turned),
        cmocka_unit_test(a_record_of_the_first_release_spreads_once_its_board_is_seen),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
