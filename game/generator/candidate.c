#include "generator/candidate.h"

#include "rules/walk.h"

/* Points for one of each measure. */
typedef struct MeasureWeights {
    int line, change, spread, away, unused, push;
    int doubling;   /* of Measures.tried */
    int free_walks; /* steps allowed for each push; every two more cost a point */
} MeasureWeights;

static const MeasureWeights CLASSIC = {4, 8, 1, 2, -3, 0, 8, 2};
static const MeasureWeights MINIATURE = {2, 8, 0, 4, -5, -2, 8, 1};

/* Eight times the base-2 logarithm, interpolated between the powers of two. */
static int doublings(int32_t count)
{
    int whole = 31 - __builtin_clz((unsigned)count | 1U);
    return 8 * whole + (int)((int64_t)count * 8 >> whole & 7);
}

int measures_points(const Measures *measures, Style style)
{
    const MeasureWeights *each = style == STYLE_MINIATURE ? &MINIATURE : &CLASSIC;
    int excess_walks = measures->walks - each->free_walks * measures->pushes;
    return each->line * measures->lines + each->change * measures->changes +
           each->spread * measures->spread + each->away * measures->away +
           each->doubling * doublings(measures->tried) / 8 + each->unused * measures->unused +
           each->push * measures->pushes - (excess_walks > 0 ? excess_walks / 2 : 0);
}

static Measures measures_of(const RoomSearch *search, int32_t index)
{
    const Trail *trail = &search->positions.trails[index];
    return (Measures){.lines = at_most(trail->depth, search->exact_depth),
                      .changes = at_most(trail->changes, search->exact_depth),
                      .spread = trail->spread};
}

/* The limit on returns also limits the lines, or an easy level would be one long haul. */
int start_points(const RoomSearch *search, int32_t index, const AttemptOptions *options)
{
    enum { LINES_A_HAUL = 2, SPARE_LINES = 3 };
    const Trail *trail = &search->positions.trails[index];
    int hauls = search->goal_count + options->most_returns;
    if (trail->changes > hauls || trail->depth > LINES_A_HAUL * hauls + SPARE_LINES)
        return 0;
    Measures measures = measures_of(search, index);
    return measures_points(&measures, options->style);
}

/* Returns the fewest boxes that any start leaves unmoved. `best` is the best that moves all. */
static int choose_start(const RoomSearch *search, const AttemptOptions *options, int32_t *best)
{
    int fewest_idle = search->goal_count;
    int most_points = 0;
    for (int32_t index = 0; index < search->positions.count; index++) {
        int idle = room_search_idle_boxes(search, index);
        fewest_idle = at_most(idle, fewest_idle);
        int points = start_points(search, index, options);
        if (idle == 0 && points > most_points) {
            most_points = points;
            *best = index;
        }
    }
    return fewest_idle;
}

Square choose_player_square(const Room *room, const uint64_t *region, Random *random)
{
    enum { SHUFFLE = 1 << 16 };
    Square best = NO_SQUARE;
    int best_rank = -1;
    for (Square square = 0; square < room_size(room); square++) {
        if (!squares_have(region, square))
            continue;
        int fitness = 2 * (room_exits(room, square) > 1) + !(room->cells[square] & CELL_GOAL);
        int rank = fitness * SHUFFLE + random_below(random, SHUFFLE);
        if (rank > best_rank) {
            best_rank = rank;
            best = square;
        }
    }
    return best;
}

void play_line(Board *board, Square from, Square to, Buffer *moves)
{
    bool across = from / board->width == to / board->width;
    Direction direction = across ? (to < from ? LEFT : RIGHT) : (to < from ? UP : DOWN);
    Square behind = board_neighbour(board, from, direction_opposite(direction));
    walk_path(board, behind, moves);
    buffer_add_repeated(moves, move_of(direction, true), (size_t)((to - from) / (from - behind)));
    board_move_box(board, from, to);
    board->player = to - (from - behind);
}

/* Turns round a forward search's chain of parents, so that it reads as a backward one's does: from
 * the start to the solved position. Returns the start. */
static int32_t reverse_trails(Trail *trails, int32_t index)
{
    Trail reversed = {.parent = NO_POSITION};
    for (;;) {
        Trail trail = trails[index];
        trails[index] = reversed;
        if (trail.parent == NO_POSITION)
            return index;
        reversed = (Trail){.parent = index, .from = trail.to, .to = trail.from};
        index = trail.parent;
    }
}

/* Makes the solution by undoing the pulls that led to `start`. */
static void trace_solution(Candidate *candidate, RoomSearch *search, int32_t start)
{
    Room room = candidate->room;
    Board board = room_board(&room);
    const Trail *trails = search->positions.trails;
    buffer_clear(&candidate->moves);
    for (const Trail *pull = &trails[start]; pull->parent != NO_POSITION;
         pull = &trails[pull->parent])
        play_line(&board, pull->to, pull->from, &candidate->moves);
    search->failed |= candidate->moves.failed;
}

/* Counts the solution's moves, and marks the squares that it touches in `used`. Returns the
 * number of boxes that it moves. */
static int follow_solution(Candidate *candidate, const RoomSearch *search, uint64_t *used)
{
    Measures *measures = &candidate->measures;
    bool pushed_from[ROOM_MAX_SQUARES] = {0};
    int moved = 0;
    Square player = candidate->room.player;
    squares_add(used, player);
    measures->pushes = measures->away = 0;
    for (const char *move = buffer_text(&candidate->moves); *move; move++) {
        int step = search->steps[move_direction(*move)];
        squares_add(used, player += step);
        if (!move_is_push(*move))
            continue;
        squares_add(used, player + step);
        moved += (candidate->room.cells[player] & CELL_BOX) && !pushed_from[player];
        pushed_from[player] = true;
        measures->pushes++;
        measures->away += search->distance[player + step] > search->distance[player];
    }
    measures->walks = (int)candidate->moves.size - measures->pushes;
    return moved;
}

/* Trimming only adds walls, so the solution stays valid and no shorter one appears. */
static bool take_solution(Candidate *candidate, RoomSearch *search, int32_t start)
{
    SquareSet used = {0};
    trace_solution(candidate, search, start);
    if (search->failed || follow_solution(candidate, search, used.words) < search->goal_count)
        return false;
    room_trim(&candidate->room, &used);
    candidate->measures.unused =
        candidate->built_floor - squares_shared(used.words, used.words, MOST_SET_WORDS);
    return true;
}

static void place_start(Candidate *candidate, const Room *room, const RoomSearch *search,
                        int32_t start, Random *random)
{
    candidate->room = room_with_boxes(room, positions_boxes(&search->positions, start));
    candidate->built_floor = room_size(room) - room_count(room, CELL_WALL);
    candidate->measures = measures_of(search, start);
    candidate->optimal = false;
    candidate->room.player =
        choose_player_square(room, positions_region(&search->positions, start), random);
}

int candidate_take_best_start(Candidate *candidate, const Room *room, const AttemptOptions *options,
                              RoomSearch *search, Random *random)
{
    int32_t start = NO_POSITION;
    int idle = choose_start(search, options, &start);
    if (start == NO_POSITION)
        return idle > 0 ? idle : 1;
    place_start(candidate, room, search, start, random);
    return !take_solution(candidate, search, start);
}

void candidate_take_start(Candidate *candidate, const Room *room, RoomSearch *search, int32_t start,
                          Random *random)
{
    place_start(candidate, room, search, start, random);
    trace_solution(candidate, search, start);
    candidate->measures.pushes = search->positions.trails[start].pushes;
}

bool candidate_solve(Candidate *candidate, RoomSearch *search)
{
    int32_t solved = room_search_forwards(search, &candidate->room);
    candidate->measures.tried = search->positions.count;
    candidate->optimal = solved != NO_POSITION;
    return !candidate->optimal ||
           take_solution(candidate, search, reverse_trails(search->positions.trails, solved));
}

bool candidate_needs_every_box(const Candidate *candidate, RoomSearch *search)
{
    for (Square square = 0; square < room_size(&candidate->room); square++) {
        if (candidate->room.cells[square] != (CELL_BOX | CELL_GOAL))
            continue;
        Room walled = candidate->room;
        walled.cells[square] = CELL_WALL;
        room_search_backwards(search, &walled);
        if (search->exact_depth != EXACT || room_search_find(search, &walled) != NO_POSITION)
            return false;
    }
    return true;
}

bool candidate_needs_detour(const Candidate *candidate, RoomSearch *search)
{
    search->direct = true;
    bool solved = room_search_forwards(search, &candidate->room) != NO_POSITION;
    search->direct = false;
    return !solved && search->positions.count <= search->limit;
}
