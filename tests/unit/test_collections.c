/* Seeded properties of collections and their files, and the reading of moves. */
#include "unit/unit.h"

#include "base/array.h"
#include "deadlock/deadlock.h"
#include "formats/lurd.h"
#include "formats/write.h"
#include "levels/clean_text.h"
#include "levels/validate.h"
#include "mapenc/deadlock_screen.h"
#include "support/shelf.h"
#include "support/sketch.h"

#include <stdlib.h>
#include <string.h>

/* clang-format off */
static const char *const HOSTILE[] = {
    "", "", "#####", "#@$.#", "#PoO#", "5#|#@$.#|5#", "<", "&amp;", "\"", "'a'", "]]>", "\n", "\n\n",
    "\r", "\t", " ", ";", "; ", "::", "//", "=====", "-", "Stage 1", "Level 2", "7", "0", "Title:",
    "Author: x", "Collection: y", "Comment:", "Comment-End:", "Solution:", "Par: 1 move, 1 push",
    "rR", "...", "\033[2J", "\xC2\xA0", "\xEF\xBB\xBF", "\xFF", "창고", "words", "<?xml",
    "```", "(untitled)", "Board: unfinished",
    "-----BEGIN SOKOBAN PACK-----", "SOKOBAN-SECRET-KEY-1"};
/* clang-format on */

static Span hostile_text(Random *random, Buffer *text)
{
    buffer_clear(text);
    for (int count = random_below(random, 4); count > 0; count--)
        buffer_add_text(text, HOSTILE[random_below(random, COUNT_OF(HOSTILE))]);
    return buffer_span(text);
}

static Board any_board(Random *random, int side)
{
    int width = 1 + random_below(random, side);
    int height = (width < 4 ? 4 : 1) + random_below(random, side);
    return sketch_random(random, width, height, 1 + random_below(random, 1 + width * height / 12));
}

static void add_hostile_level(Collection *collection, Random *random)
{
    Buffer texts[5] = {0};
    Level level = {hostile_text(random, &texts[0]), hostile_text(random, &texts[1]),
                   hostile_text(random, &texts[2]), .par = {(uint32_t)random_below(random, 3), 1}};
    bool solved = random_below(random, 4) == 0;
    level.solution = span_of(solved ? "rr" : NULL);
    Buffer solutions = {0};
    for (int count = solved ? random_below(random, 4) : 0; count > 0; count--) {
        bool snapshot = count == 2;
        Span label = snapshot ? span_of("Saved") : hostile_text(random, &texts[3]);
        level_add_solution(&solutions, (Solution){label, span_of(snapshot ? "r*l" : "rlrR"),
                                                  hostile_text(random, &texts[4]), snapshot});
    }
    level.solutions = buffer_span(&solutions);
    for (bool added = false; !added;) {
        Board board = solved ? sketch("######|#@ $.#|######") : any_board(random, 6);
        added = collection_add(collection, &level, &board, &(Error){0});
        board_free(&board);
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(&texts[i]);
    buffer_free(&solutions);
}

TEST(what_is_written_reads_back_the_same)
{
    Random random = {1};
    Buffer text = {0};
    for (int round = 0; round < 4000; round++) {
        Collection collection = {0};
        clean_text_add_line(&collection.title, hostile_text(&random, &text));
        clean_text_add_line(&collection.author, hostile_text(&random, &text));
        clean_text_add_notes(&collection.notes, hostile_text(&random, &text), false);
        for (int count = 1 + random_below(&random, 3); count > 0; count--)
            add_hostile_level(&collection, &random);
        assert_true(shelf_survives_formats(&collection));
        collection_free(&collection);
    }
    buffer_free(&text);
}

/* The file is refused at the typo, and skipping loses that level alone. */
static void assert_typo_found(Span text, size_t line, size_t column)
{
    Buffer told = {0};
    char place[64];
    snprintf(place, sizeof place, "file:%zu:%zu: warning: Stage 2", line, column);
    ReadOptions options = {
        .name = "file", .faults = diagnostics_to_buffer(&told), .warn = true, .skip_invalid = true};
    Collection collection;
    shelf_read(&collection, text, &options, &(Error){0});
    const char *output = buffer_text(&told);
    if (collection.count != 2 || !span_starts_with(span_of(output), place))
        fail_msg("for:\n%s\n%zu levels, and:\n%s", text.data, collection.count, output);
    collection_free(&collection);
    buffer_free(&told);
}

static void try_every_typo(const char *before, const char *board, const char *after, char typo)
{
    Buffer text = {0};
    size_t line = 1;
    size_t column = 1;
    buffer_printf(&text, "%s%s%s", before, board, after);
    for (size_t i = 0; i < strlen(before) + strlen(board); i++, column++) {
        char right = text.data[i];
        if (right == '\n') {
            line++;
            column = 0;
        } else if (i >= strlen(before)) {
            text.data[i] = typo;
            assert_typo_found(buffer_span(&text), line, column);
            text.data[i] = right;
        }
    }
    buffer_free(&text);
}

TEST(a_typo_is_found_wherever_it_is)
{
    for (const char *typo = "xlZ!;/'=:%"; *typo; typo++) {
        try_every_typo("#####\n#@$.#\n#####\n\n", "###\n#.####\n# $ @#\n#*  ##\n#####\n",
                       "\n#####\n#@$.#\n#####\n", *typo);
        try_every_typo("Stage 1\n#####\n#PoO#\n#####\n=====\nStage 2\n",
                       "  ###\n###O##\n#P  o#\n#0   #\n######\n", "Stage 3\n#####\n#PoO#\n#####\n",
                       *typo);
    }
}

TEST(only_valid_levels_are_added)
{
    static const struct {
        const char *rows;
        const char *solution;
        const char *error;
    } CASES[] = {{"#$.#", "", "the board is malformed"},
                 {"#@ #", "", "no box"},
                 {"#@$$.#", "", "unequal"},
                 {"#@#$.#", "", "the player can never reach"},
                 {"#@ $.#", "r", "a stored solution does not"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Collection collection = {0};
        Error error = {0};
        Board board = sketch(CASES[i].rows);
        Level level = {.solution = span_of(CASES[i].solution)};
        assert_false(collection_add(&collection, &level, &board, &error));
        assert_true(span_starts_with(span_of(error.text), CASES[i].error));
        assert_int_equal(collection.count, 0);
        board_free(&board);
        collection_free(&collection);
    }
}

/* Each title is one letter many times, and `model` has those letters in order. */
TEST(a_level_can_be_replaced)
{
    enum { EDITS = 500 };
    Random random = {3};
    Collection collection = {0};
    Board board = sketch("#@$.#");
    char model[EDITS + 1] = "";
    for (int round = 0; round < EDITS; round++) {
        char title[200];
        Level level = {.title = {title, 1 + (size_t)random_below(&random, sizeof title)}};
        memset(title, 'a' + random_below(&random, 26), sizeof title);
        size_t at = (size_t)random_below(&random, (int)collection.count + 1);
        model[at] = title[0];
        assert_true(at == collection.count
                        ? collection_add(&collection, &level, &board, &(Error){0})
                        : collection_replace(&collection, at, &level, &board, &(Error){0}));
        assert_int_equal(collection.count, strlen(model));
        for (size_t i = 0; i < collection.count; i++) {
            assert_int_equal(collection_level(&collection, i).title.data[0], model[i]);
            assert_true(i == 0 || collection.offsets[i - 1] < collection.offsets[i]);
        }
    }
    board_free(&board);
    collection_free(&collection);
}

TEST(a_copy_takes_new_solutions)
{
    Collection collection = {0};
    Collection copy;
    Board board = sketch("#@ $.#");
    Buffer *moves = calloc(2, sizeof *moves);
    for (int i = 0; i < 2; i++)
        assert_true(collection_add(&collection, &(Level){0}, &board, &(Error){0}));
    buffer_add_text(&moves[1], "rr");
    assert_true(collection_copy_solved(&copy, &collection, moves, &(Error){0}));
    assert_int_equal(collection_level(&copy, 0).solution.size, 0);
    assert_true(span_equals(collection_level(&copy, 1).solution, "rR"));
    level_moves_free(moves, 2);
    board_free(&board);
    collection_free(&copy);
    collection_free(&collection);
}

/* Returns whether the plain flood met the edge. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool flood_plainly(const Board *board, int row, int column, bool *reached)
{
    Square square = board_square(board, row, column);
    if (square == NO_SQUARE || reached[square] || board->cells[square] == CELL_WALL)
        return square == NO_SQUARE;
    reached[square] = true;
    bool open = false;
    for (Direction way = LEFT; way < DIRECTION_COUNT; way++)
        open |= flood_plainly(board, row + direction_rows(way), column + direction_columns(way),
                              reached);
    return open;
}

TEST(the_flood_by_words_agrees_with_a_plain_one)
{
    Random random = {4};
    Check check = {0};
    for (int round = 0; round < 2000; round++) {
        Board board;
        bool reached[140 * 6] = {false};
        assert_true(
            board_init(&board, 1 + random_below(&random, 140), 1 + random_below(&random, 6)));
        for (Square square = 0; square < board_size(&board); square++)
            board.cells[square] =
                (Cell)(random_below(&random, 2 + round % 9) ? CELL_GOAL * (square % 2) : CELL_WALL);
        board.cells[board.player = random_below(&random, board_size(&board))] = 0;
        bool open =
            flood_plainly(&board, board.player / board.width, board.player % board.width, reached);
        assert_true(check_board(&check, &board));
        assert_int_equal(check.open, open);
        for (Square square = 0; square < board_size(&board); square++) {
            assert_int_equal(check_reaches(&check, square / board.width, square % board.width),
                             reached[square]);
            check.strays -= board.cells[square] == CELL_GOAL && !reached[square];
        }
        assert_int_equal(check.strays, 0);
        board_free(&board);
    }
    check_free(&check);
}

TEST(the_quick_screen_agrees_with_the_solver)
{
    Random random = {2};
    int sound = 0;
    for (int round = 0; round < 20000; round++) {
        int width = 4 + random_below(&random, round % 20 ? 8 : 53);
        Board board = sketch_random(&random, width, 4 + random_below(&random, 8), 1 + round % 4);
        assert_int_equal(starts_sound(&board), deadlock_at_start(&board, NULL) == DEADLOCK_NONE);
        sound += starts_sound(&board);
        board_free(&board);
    }
    assert_in_range(sound, 2000, 18000);
}

#define DEEP "(((((((((((((((((((((((((((((((("
#define BACK "))))))))))))))))))))))))))))))))"

TEST(moves_are_expanded_or_refused)
{
    static const char *const CASES[][2] = {
        {"lU r\n\tD", "lUrD"},
        {"r*R", "rR"},
        {"3r2(u2L)", "rrruLLuLL"},
        {"1\n2r", "rrrrrrrrrrrr"},
        {"9999999999999999999999()\xC2\xA0u", "u"},
        {DEEP "u" BACK, "u"},
        {DEEP "(u)" BACK, "character 33: run-length groups are nested beyond the limit of 32"},
        {"9999(9999(u))", "character 13: more moves than the limit of 10,000,000"},
        {"u한x", "character 2: '한' is not a move; use l, u, r and d"},
        {"u0r", "character 2: a count cannot start with 0"},
        {"u2", "character 2: a count with nothing after it to repeat"},
        {"u)", "character 2: ')' with no '(' before it"},
        {"(u", "character 2: a '(' is never closed"},
        {" ", "no moves given; use the letters l, u, r and d"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer moves = {0};
        Error error = {0};
        bool parsed = lurd_parse(span_of(CASES[i][0]), &moves, &error);
        assert_string_equal(parsed ? buffer_text(&moves) : error.text, CASES[i][1]);
        assert_true(parsed || moves.size == 0);
        buffer_free(&moves);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back_the_same),
        cmocka_unit_test(a_typo_is_found_wherever_it_is),
        cmocka_unit_test(only_valid_levels_are_added),
        cmocka_unit_test(a_level_can_be_replaced),
        cmocka_unit_test(a_copy_takes_new_solutions),
        cmocka_unit_test(the_flood_by_words_agrees_with_a_plain_one),
        cmocka_unit_test(the_quick_screen_agrees_with_the_solver),
        cmocka_unit_test(moves_are_expanded_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
