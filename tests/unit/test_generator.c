#include "unit/unit.h"

#include "base/array.h"
#include "generator/generator.h"

#include "generator/series.h"
#include "generator/warehouse/interference.h"
#include "rules/walk.h"
#include "solver/solver.h"
#include "support/sketch.h"

#include <string.h>

enum { MOST_KEPT = 60 };

static Room room_of(const char *rows)
{
    Board board = sketch(rows);
    Room room;
    room_init(&room, board.width, board.height);
    room.player = board.player;
    memcpy(room.cells, board.cells, (size_t)board_size(&board));
    board_free(&board);
    return room;
}

static void assert_room(const Room *room, const char *rows)
{
    Room wanted = room_of(rows);
    assert_memory_equal(room->cells, wanted.cells, (size_t)room_size(&wanted));
}

static uint64_t fingerprint(const char *rows)
{
    Room room = room_of(rows);
    return room_fingerprint(&room);
}

TEST(a_fingerprint_ignores_turning_mirroring_shifting_and_the_player)
{
    uint64_t original = fingerprint("#####|#.$@#|#  ##|#####");
    assert_int_equal(original, fingerprint("#####|# $.#|##@ #|#####"));
    assert_int_equal(original, fingerprint("#####|#  ##|#.$@#|#####"));
    assert_int_equal(original, fingerprint("####|#. #|#$ #|#@##|####"));
    assert_int_equal(original, fingerprint("#####|#####|###@#|## $#|## .#|#####"));
    assert_int_not_equal(original, fingerprint("#####|#$.@#|#  ##|#####"));
    assert_int_not_equal(original, fingerprint("#####|#.$@#|##  #|#####"));
}

TEST(trimming_takes_far_floor_and_dead_ends_and_the_outline_keeps_inner_walls)
{
    Room room = room_of("#########|#@$.    #|#  #    #|# #######|#########");
    room_trim(&room, &(SquareSet){{7 << 10}});
    assert_room(&room, "#########|#@$.#####|#  ######|#########|#########");
    room = room_of("########|#@    ##|# ### ##|# ### ##|# ### ##|#     ##|########");
    room_outline(&room);
    assert_room(&room, "####### |#@    # |# ### # |# ### # |# ### # |#     # |####### ");
}

TEST(depth_is_in_lines_backwards_and_in_pushes_forwards)
{
    Room room = room_of("#######|#     #|#@$   #|###  .#|#######");
    RoomSearch search = {.limit = 1000};
    room_search_backwards(&search, &room);
    assert_int_equal(search.exact_depth, EXACT);
    Trail trail = search.positions.trails[room_search_find(&search, &room)];
    assert_int_equal(trail.depth, 2);
    assert_int_equal(trail.changes, 1);
    assert_int_equal(trail.spread, 4);
    int32_t solved = room_search_forwards(&search, &room);
    assert_int_equal(search.positions.trails[solved].depth, 4);
    search.limit = 2;
    assert_int_equal(room_search_forwards(&search, &room), NO_POSITION);
    room_search_free(&search);
}

TEST(a_box_on_a_goal_is_needed_only_if_it_is_in_the_way)
{
    RoomSearch search = {.limit = 100000};
    Candidate candidate = {.room = room_of("#######|#@$ . #|#  *  #|#     #|#######")};
    assert_false(candidate_needs_every_box(&candidate, &search));
    candidate.room = room_of("########|#   ####|# $ * .#|#@    ##|########");
    assert_true(candidate_needs_every_box(&candidate, &search));
    room_search_free(&search);
}

static SolveResult solve(Room room, SolveGoal goal)
{
    Board board = room_board(&room);
    SolveResult result = solver_solve(&board, &(SolveOptions){.goal = goal});
    buffer_free(&result.moves);
    return result;
}

static void check_against_the_solver(const Candidate *candidate)
{
    assert_int_equal(solve(candidate->room, SOLVE_FEWEST_PUSHES).score.pushes,
                     candidate->measures.pushes);
    for (Square square = 0; square < room_size(&candidate->room); square++) {
        Room walled = candidate->room;
        walled.cells[square] = CELL_WALL;
        if (candidate->room.cells[square] == (CELL_BOX | CELL_GOAL))
            assert_int_equal(solve(walled, SOLVE_ANY).verdict, VERDICT_UNSOLVABLE);
    }
}

/* Replays the solution, marking the squares that the player or a moving box was on. */
static void check_solution(Room room, Span moves, bool *touched)
{
    Board board = room_board(&room);
    Step step = STEP_BLOCKED;
    touched[board.player] = true;
    for (size_t i = 0; i < moves.size; i++) {
        Direction direction = move_direction(moves.data[i]);
        assert_false(board_cleared_by(&board, step));
        step = board_step(&board, direction);
        assert_int_equal(step, move_is_push(moves.data[i]) ? STEP_PUSH : STEP_WALK);
        touched[board.player] = true;
        touched[board.player + room_step(&room, direction)] |= step == STEP_PUSH;
    }
    assert_true(board_cleared_by(&board, step));
}

static void check_floor(const Room *room, Square square, const bool *touched)
{
    assert_true(room_is_inside(room, square));
    bool near = false;
    for (int i = 0; i < 9; i++)
        near |= touched[square + (i / 3 - 1) * room->width + i % 3 - 1];
    assert_true(near);
    assert_true(touched[square] || (room_exits(room, square) > 1 && !room->cells[square]));
}

static bool check_level(void *context, int number, Candidate *candidate, Error *error)
{
    (void)number;
    (void)error;
    const GeneratorRequest *request = context;
    Board board = room_board(&candidate->room);
    assert_int_equal(board_count(&board, CELL_BOX), request->boxes);
    assert_int_equal(board_count(&board, CELL_GOAL), request->boxes);
    bool touched[ROOM_MAX_SQUARES] = {0};
    check_solution(candidate->room, buffer_span(&candidate->moves), touched);
    Walker walker;
    assert_true(walker_init(&walker, &board));
    walker.obstacles = 0;
    walker_search(&walker, board.player, NO_SQUARE, ROOM_MAX_SQUARES);
    for (Square square = 0; square < board_size(&board); square++)
        if (walker.distance[square] != UNREACHED || board.cells[square] & (CELL_BOX | CELL_GOAL))
            check_floor(&candidate->room, square, touched);
    walker_free(&walker);
    if (candidate->optimal)
        check_against_the_solver(candidate);
    return true;
}

TEST(levels_of_every_shape_are_solved_use_their_floor_and_move_every_box)
{
    static const int SHAPES[][4] = {{5, 3, 1, 1}, {3, 12, 1, 2}, {6, 6, 2, 6},   {7, 7, 3, 10},
                                    {9, 9, 4, 3}, {40, 5, 2, 1}, {14, 12, 8, 1}, {0, 0, 1, 2}};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        const int *shape = SHAPES[i];
        GeneratorRequest request = {
            i, shape[3], shape[0], shape[1], shape[2], 1, 1, &request, .deliver = check_level};
        Error error = {0};
        if (!request_settle(&request, &error) || !generator_run(&request, &error))
            fail_msg("%s", error.text);
    }
}

typedef struct Kept {
    int count;
    uint64_t fingerprints[MOST_KEPT];
} Kept;

static bool keep_level(void *context, int number, Candidate *candidate, Error *error)
{
    (void)number;
    (void)error;
    Kept *kept = context;
    Room room = candidate->room;
    room_keep_joined(&room, room.player);
    kept->fingerprints[kept->count] = room_fingerprint(&room);
    for (int i = 0; i < kept->count; i++)
        assert_int_not_equal(kept->fingerprints[i], kept->fingerprints[kept->count]);
    kept->count++;
    return true;
}

TEST(a_small_room_gives_different_levels_until_there_are_no_more)
{
    Kept kept = {0};
    Error error = {0};
    assert_true(generator_run(
        &(GeneratorRequest){1, 30, 6, 5, 1, 1, 1, &kept, .deliver = keep_level}, &error));
    assert_int_equal(kept.count, 30);
    kept.count = 0;
    assert_false(generator_run(
        &(GeneratorRequest){1, 2, 5, 3, 1, 1, 1, &kept, .deliver = keep_level}, &error));
    assert_non_null(strstr(error.text, "no more different levels of size 5x3"));
    assert_int_equal(kept.count, 1);
}

TEST(the_size_and_the_boxes_are_suited_to_each_other)
{
    static const int CASES[][6] = {{0, 0, 0, 9, 9, 4},      {9, 9, 0, 9, 9, 4},
                                   {5, 3, 0, 5, 3, 1},      {40, 3, 0, 40, 3, 1},
                                   {40, 40, 0, 40, 40, 12}, {0, 0, 35, 19, 18, 35}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        GeneratorRequest request = {
            .width = CASES[i][0], .height = CASES[i][1], .boxes = CASES[i][2]};
        assert_true(request_settle(&request, &(Error){0}));
        assert_memory_equal(((int[]){request.width, request.height, request.boxes}), &CASES[i][3],
                            3 * sizeof(int));
    }
}

static int parkings_of(const char *rows)
{
    Room room = room_of(rows);
    RoomSearch search = {0};
    LooseBoxes loose = {.player = (int16_t)room.player};
    for (Square square = 0; square < room_size(&room); square++)
        if (room.cells[square] & CELL_BOX)
            loose.boxes[loose.count++] = (int16_t)square;
    room_search_prepare(&search, &room);
    int parkings = interference_parkings(&search, &loose, 9);
    room_search_free(&search);
    return parkings;
}

TEST(boxes_that_must_be_parked_are_counted)
{
    assert_int_equal(parkings_of("########|#@$  ..#|# $ ####|#   ####|########"), 0);
    assert_int_equal(parkings_of("#########|#   #####|#@$ $ ..#|#   #####|#########"), 0);
    assert_int_equal(parkings_of("########|###    #|#..$@$ #|########"), 0);
    assert_int_equal(parkings_of("##########|#  ###   #|#@$ $    #|###### ..#|##########"), 1);
}

static bool check_warehouse(void *context, int number, Candidate *candidate, Error *error)
{
    (void)number;
    (void)error;
    const GeneratorRequest *request = context;
    Board board = room_board(&candidate->room);
    assert_int_equal(board.loose_boxes, request->boxes);
    assert_true(board.width <= request->width && board.height <= request->height);
    check_solution(candidate->room, buffer_span(&candidate->moves), (bool[ROOM_MAX_SQUARES]){0});
    return true;
}

TEST(warehouses_are_solved_and_move_every_box)
{
    static const int BOXES[] = {6, 13};
    for (size_t i = 0; i < COUNT_OF(BOXES); i++) {
        GeneratorRequest request = {
            i, 1, 0, 0, BOXES[i], 1, 1, &request, check_warehouse, .style = STYLE_WAREHOUSE};
        Error error = {0};
        if (!request_settle(&request, &error) || !generator_run(&request, &error))
            fail_msg("%s", error.text);
    }
}

TEST(more_boxes_than_the_climb_can_move_make_a_warehouse)
{
    for (int boxes = 1; boxes <= ROOM_MAX_BOXES; boxes++) {
        GeneratorRequest request = {.boxes = boxes, .effort = GENERATOR_MAX_EFFORT};
        assert_true(request_settle(&request, &(Error){0}));
        assert_int_equal(request.style, boxes > 35 ? STYLE_WAREHOUSE : STYLE_CLASSIC);
        assert_true(request.width <= ROOM_MAX_SIDE && request.height <= ROOM_MAX_SIDE);
    }
    GeneratorRequest sized = {.width = 30, .height = 30, .boxes = 40};
    assert_true(request_settle(&sized, &(Error){0}));
    assert_int_equal(sized.style, STYLE_CLASSIC);
}

static bool check_miniature(void *context, int number, Candidate *candidate, Error *error)
{
    RoomSearch search = {.limit = 100000};
    assert_true(candidate_needs_detour(candidate, &search));
    assert_true(candidate->moves.size < 100);
    room_search_free(&search);
    return check_level(context, number, candidate, error);
}

TEST(a_miniature_needs_a_push_away_from_the_goals)
{
    RoomSearch search = {.limit = 1000};
    assert_false(
        candidate_needs_detour(&(Candidate){.room = room_of("######|#@$ .#|######")}, &search));
    assert_true(candidate_needs_detour(&(Candidate){.room = room_of("######|##   #|#+$  #|######")},
                                       &search));
    room_search_free(&search);
    for (int boxes = 1; boxes <= 3; boxes++) {
        GeneratorRequest request = {
            1, 3, 0, 0, boxes, 1, 1, &request, check_miniature, .style = STYLE_MINIATURE};
        assert_true(request_settle(&request, &(Error){0}) && generator_run(&request, &(Error){0}));
    }
}

TEST(endless_steps_go_up_by_one_and_down_by_two)
{
    Collection levels = {0};
    SeriesRun *run = series_start_endless(1, 2);
    while (!series_step(run))
        continue;
    assert_true(series_finish(run, &levels, &(Error){0}));
    Level level = collection_level(&levels, 0);
    assert_int_equal(series_step_of(&level), 2);
    assert_int_equal(series_next_step(5, false), 6);
    assert_int_equal(series_next_step(5, true), 3);
    assert_int_equal(series_next_step(2, true), 1);
    assert_int_equal(series_next_step(ENDLESS_STEPS, false), ENDLESS_STEPS);
    collection_free(&levels);
}

TEST(dates_are_counted_in_days)
{
    static const char *const WRONG[] = {"2027-02-29", "2100-02-29", "1969-12-31", "2027-13-01",
                                        "2027-01",    "2027-00-10", "2027-01-01-"};
    int32_t day = -1;
    assert_true(series_parse_day(span_of("1970-01-01"), &day));
    assert_int_equal(day, 0);
    assert_true(series_parse_day(span_of("2040-02-29"), &day));
    assert_int_equal(day, 25626);
    for (size_t i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(series_parse_day(span_of(WRONG[i]), &day));
}

TEST(a_series_level_takes_many_steps_and_can_be_cancelled_after_any)
{
    enum { FIRST_WAREHOUSE = 6 };
    for (int step = FIRST_WAREHOUSE - 1; step <= FIRST_WAREHOUSE; step++) {
        Collection levels = {0};
        int steps = 0;
        for (bool over = false; !over; steps = 2 * steps + 1) {
            SeriesRun *run = series_start_endless(1, step);
            for (int i = 0; i < steps; i++)
                over = series_step(run);
            Error error = {0};
            assert_int_equal(series_finish(run, &levels, &error), over);
            assert_int_equal(levels.count, over);
            assert_string_equal(error.text, over ? "" : "making the levels was cancelled");
        }
        assert_true(steps > 16);
        collection_free(&levels);
    }
}

static bool cancel_the_rest(void *context, int number, Candidate *level, Error *error)
{
    (void)level;
    (void)error;
    assert_int_equal(number, 0);
    *(atomic_bool *)context = true;
    return true;
}

TEST(a_cancelled_request_delivers_no_more)
{
    atomic_bool cancel = false;
    Error error = {0};
    GeneratorRequest request = {
        1, GENERATOR_MAX_COUNT, 7, 7, 2, 1, 2, &cancel, cancel_the_rest, .cancel = &cancel};
    assert_false(generator_run(&request, &error));
    assert_true(cancel);
    assert_string_equal(error.text, "making the levels was cancelled");
}

TEST(running_out_of_memory_is_reported)
{
    Room given = room_of("########|#      #|#  ..  #|#  ..  #|#  ..  #|#      #|#      #|########");
    Kept kept;
    const GeneratorRequest requests[] = {
        {1, 1, 6, 6, 2, 1, 1, &kept, keep_level, .style = STYLE_CLASSIC},
        {1, 1, 14, 12, 6, 1, 1, &kept, keep_level, .style = STYLE_WAREHOUSE},
        {1, 1, 0, 0, 0, 1, 1, &kept, keep_level, .rooms = &given, .room_count = 1}};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        bool failed = true;
        for (long index = 0; failed; index += 1 + index / 4) {
            Error error = {0};
            kept.count = 0;
            allocation_fail_at(index);
            bool made = generator_run(&requests[i], &error);
            failed = allocation_failed();
            assert_int_equal(made, !failed);
            assert_string_equal(error.text, failed ? "out of memory" : "");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fingerprint_ignores_turning_mirroring_shifting_and_the_player),
        cmocka_unit_test(trimming_takes_far_floor_and_dead_ends_and_the_outline_keeps_inner_walls),
        cmocka_unit_test(depth_is_in_lines_backwards_and_in_pushes_forwards),
        cmocka_unit_test(a_box_on_a_goal_is_needed_only_if_it_is_in_the_way),
        cmocka_unit_test(levels_of_every_shape_are_solved_use_their_floor_and_move_every_box),
        cmocka_unit_test(a_small_room_gives_different_levels_until_there_are_no_more),
        cmocka_unit_test(the_size_and_the_boxes_are_suited_to_each_other),
        cmocka_unit_test(boxes_that_must_be_parked_are_counted),
        cmocka_unit_test(warehouses_are_solved_and_move_every_box),
        cmocka_unit_test(more_boxes_than_the_climb_can_move_make_a_warehouse),
        cmocka_unit_test(a_miniature_needs_a_push_away_from_the_goals),
        cmocka_unit_test(endless_steps_go_up_by_one_and_down_by_two),
        cmocka_unit_test(dates_are_counted_in_days),
        cmocka_unit_test(a_series_level_takes_many_steps_and_can_be_cancelled_after_any),
        cmocka_unit_test(a_cancelled_request_delivers_no_more),
        cmocka_unit_test(running_out_of_memory_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
