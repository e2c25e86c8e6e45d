/* Records, and how they are found again. */
#include "unit/unit.h"

#include "rules/symmetry.h"
#include "saves/records.h"
#include "saves/solved_set.h"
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

static void expect_everywhere(const Records *records)
{
    for (size_t level = 0; level < records->levels->count; level++) {
        char turned[] = SOLUTION;
        symmetry_moves((Symmetry)(level % SYMMETRY_COUNT), span_of(SOLUTION), turned);
        Record record;
        assert_true(records_get(records, level, &record, &(Error){0}));
        assert_string_equal(buffer_text(&record.solutions[FEWEST_MOVES]), turned);
        record_free(&record);
    }
}

TEST(a_record_follows_its_board_however_that_is_turned)
{
    Collection levels = images();
    const char *homes[] = {"one", NULL};
    for (size_t i = 0; i < 2; i++) {
        Records records = {.levels = &levels, .home = homes[i]};
        unsigned improved = 0;
        assert_false(records_solved(&records, 3));
        assert_true(records_add(&records, 0, span_of(SOLUTION), false, &improved, &(Error){0}));
        assert_int_equal(improved, 1U << FEWEST_MOVES | 1U << FEWEST_PUSHES);
        assert_true(
            records_add(&records, 0, span_of("du" SOLUTION), false, &improved, &(Error){0}));
        assert_int_equal(improved, 0);
        expect_everywhere(&records);
        records_free(&records);
    }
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
    solved_set_read(&solved, "two");
    assert_true(record_keys(&levels, last, &keys) && solved_set_has(&solved, keys));
    assert_true(record_keys(&levels, 5, &keys) && !solved_set_has(&solved, keys));

    Records records = {.levels = &levels, .home = "two"};
    assert_true(records_solved(&records, last));
    expect_everywhere(&records);
    assert_true(scratch_holds(path.data, text));
    solved_set_read(&solved, "two");
    assert_true(solved_set_has(&solved, keys));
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
