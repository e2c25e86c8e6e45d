/* The level is played backwards, in hauls: a haul pulls one box any way while the others stay. Each
 * round takes one more box off the goals, and then pulls at random at those that are out.
 *
 * A round keeps only the most tangled position in each of its classes, which part positions by
 * where the player is and how much floor is closed off. That keeps enough variety for a later round
 * to find room, where a plain beam would fill the one corridor with its best idea.
 *
 * Every position kept can be solved, by its hauls in reverse, and leaves a way out for one more
 * box.
 */
#include "generator/warehouse/reverse_search.h"

#include "base/array.h"
#include "generator/warehouse/interference.h"
#include "rules/replay.h"

#include <stdlib.h>

enum {
    PARKING_POINTS = 40,
    TRIO_RETURN_POINTS = 6,
    CORRAL_POINTS = 6,
    FREEDOM_POINTS = 3,        /* for each place that the next box could be pulled to... */
    FREEDOM_A_BOX = 6,         /* ...up to this many for each box that waits */
    MOST_DISTANCE_POINTS = 16, /* a point for each push to the goals, up to this many a box */
    HAUL_POINTS = -2,

    AREAS = 16,
    AREA_SIDE = 4,
    CORRAL_CLASSES = 4,
    CLASSES = AREAS * CORRAL_CLASSES,
    TOURNAMENT = 3,
    LAST_ROUND_SHARES = 4, /* beside a share for each box out, in each round */
    MOST_TRIO_BOXES = 24,  /* beyond this, the trios are too many to look up */
    FEWEST_TRIES = 60,
    MOST_WAITING = 12, /* with more boxes yet to come, room matters and parkings do not */
    WAITING_A_DRAW = 4,
    MOST_PARKINGS = 12,
    MOST_CROWDED_PARKINGS = 3, /* with more boxes than that, each is too dear to count */
    TRIO_POSITIONS = 400000,
    TRY_WORK = 200,
    NO_HAUL = -1
};

typedef struct PulledHaul {
    int32_t parent;
    int16_t from, to, player;
} PulledHaul;

typedef struct ReversePosition {
    LooseBoxes loose;
    SquareSet boxes; /* the loose's, and those still on goals */
    int32_t haul;    /* the last that led here */
    int hauls;
    int parkings;
    int points;
} ReversePosition;

typedef struct PositionClasses {
    int count;
    int place[CLASSES]; /* in `held`, counted from 1 */
    ReversePosition held[CLASSES];
} PositionClasses;

typedef struct ReverseSearch {
    const HallRoom *floor;
    Random *random;
    int most_returns;
    RoomSearch search;
    RoomSearch trios;
    PositionClasses rounds[2];
    PulledHaul *hauls;
    size_t haul_count, haul_capacity;
    PullEnd ends[MOST_PULL_ENDS];
} ReverseSearch;

static void search_trios(ReverseSearch *reverse, const FillOrder *order)
{
    Room room = room_with_goals(&reverse->floor->room, order->trio, TRIO);
    reverse->trios.limit = TRIO_POSITIONS;
    room_search_backwards(&reverse->trios, &room);
}

/* Lists in `ends` where a box can go, outside the hall. */
static int find_ends(ReverseSearch *reverse, ReversePosition *position, const SquareSet *region,
                     Square box)
{
    int count = reach_by_pulls(&reverse->search, &position->boxes, box, region, reverse->ends);
    return hall_keep_outside(reverse->floor, reverse->ends, count);
}

/* Finds one of the boxes that can move, from a random place in the list on. */
static int find_movable(ReverseSearch *reverse, ReversePosition *position, const Square *boxes,
                        int count, Square *box)
{
    SquareSet region;
    reach_by_walking(&reverse->search, &region, &position->boxes, position->loose.player);
    int first = random_below(reverse->random, count);
    int ends = 0;
    for (int i = 0; i < count && ends == 0; i++) {
        *box = boxes[(first + i) % count];
        ends = find_ends(reverse, position, &region, *box);
    }
    return ends;
}

static int find_waiting(ReverseSearch *reverse, ReversePosition *position, Square *box)
{
    SquareSet waiting;
    Square boxes[ROOM_MAX_BOXES];
    int words = reverse->search.positions.words;
    for (int i = 0; i < words; i++)
        waiting.words[i] = position->boxes.words[i] & reverse->search.goals[i];
    return find_movable(reverse, position, boxes, squares_list(waiting.words, words, boxes), box);
}

static bool add_haul(ReverseSearch *reverse, ReversePosition *position, Square box, PullEnd end)
{
    PulledHaul *hauls = array_reserve(reverse->hauls, &reverse->haul_capacity,
                                      reverse->haul_count + 1, sizeof *hauls);
    reverse->search.failed |= !hauls;
    if (!hauls)
        return false;
    reverse->hauls = hauls;
    hauls[reverse->haul_count] = (PulledHaul){position->haul, (int16_t)box, end.box, end.player};
    position->haul = (int32_t)reverse->haul_count++;
    position->hauls++;
    LooseBoxes *loose = &position->loose;
    int place = 0;
    while (place < loose->count && loose->boxes[place] != box)
        place++;
    loose->count += place == loose->count;
    loose->boxes[place] = end.box;
    loose->player = end.player;
    squares_flip(position->boxes.words, box);
    squares_flip(position->boxes.words, end.box);
    return true;
}

/* The more boxes wait, the further this one tends to go, so as not to bar their way. */
static bool pull_from_goal(ReverseSearch *reverse, ReversePosition *position)
{
    Square box = NO_SQUARE;
    int ends = find_waiting(reverse, position, &box);
    int waiting = reverse->search.goal_count - position->loose.count;
    int choice = 0;
    for (int draws = 1 + waiting / WAITING_A_DRAW; draws > 0; draws--) {
        int drawn = random_below(reverse->random, ends);
        choice = drawn > choice ? drawn : choice;
    }
    return ends > 0 && add_haul(reverse, position, box, reverse->ends[choice]);
}

/* Short hauls are likelier, since they are what parking undoes. */
static bool pull_loose_box(ReverseSearch *reverse, ReversePosition *position)
{
    Square boxes[ROOM_MAX_BOXES];
    for (int i = 0; i < position->loose.count; i++)
        boxes[i] = position->loose.boxes[i];
    Square box = NO_SQUARE;
    int ends = find_movable(reverse, position, boxes, position->loose.count, &box);
    if (ends == 0)
        return false;
    int choice = random_below(reverse->random, 1 + random_below(reverse->random, ends));
    return add_haul(reverse, position, box, reverse->ends[choice]);
}

static int at_most(int value, int limit)
{
    return value < limit ? value : limit;
}

static int cheap_points(ReverseSearch *reverse, const ReversePosition *position, int corrals)
{
    const LooseBoxes *loose = &position->loose;
    bool early = reverse->search.goal_count - loose->count > MOST_WAITING;
    int corral_points = early ? 0 : CORRAL_POINTS * corrals;
    int points = corral_points + HAUL_POINTS * (position->hauls - loose->count);
    for (int i = 0; i < loose->count; i++)
        points += at_most(reverse->search.distance[loose->boxes[i]],
                          early ? DEAD_SQUARE : MOST_DISTANCE_POINTS);
    if (!early && reverse->trios.positions.count > 0)
        points += TRIO_RETURN_POINTS * at_most(interference_trio_returns(&reverse->trios, loose),
                                               TRIO * reverse->most_returns);
    return points;
}

static int class_of(const ReverseSearch *reverse, Square player, int corrals)
{
    int width = reverse->search.positions.width;
    int area = player / width / AREA_SIDE * AREA_SIDE + player % width / AREA_SIDE;
    return area % AREAS * CORRAL_CLASSES + at_most((corrals + 1) / 2, CORRAL_CLASSES - 1);
}

/* The dearer measures are taken only while the position may still win its niche. */
static void offer(ReverseSearch *reverse, PositionClasses *classes, ReversePosition *position)
{
    int waiting = reverse->search.goal_count - position->loose.count;
    int corrals = interference_corrals(&reverse->search, &position->loose);
    int *place = &classes->place[class_of(reverse, position->loose.player, corrals)];
    int to_beat = *place ? classes->held[*place - 1].points : INT32_MIN;
    int hoped = PARKING_POINTS * (position->parkings + 1);
    int points = cheap_points(reverse, position, corrals);
    if (points + hoped + FREEDOM_POINTS * FREEDOM_A_BOX * waiting <= to_beat)
        return;
    int freedom = waiting ? find_waiting(reverse, position, &(Square){0}) : 0;
    int room_points = FREEDOM_POINTS * at_most(freedom, FREEDOM_A_BOX * waiting);
    if ((waiting && !freedom) || points + room_points + hoped <= to_beat)
        return;
    int most_parkings =
        reverse->search.goal_count > MOST_TRIO_BOXES ? MOST_CROWDED_PARKINGS : MOST_PARKINGS;
    if (waiting <= MOST_WAITING)
        position->parkings = interference_parkings(&reverse->search, &position->loose,
                                                   at_most(position->parkings + 2, most_parkings));
    position->points = points + room_points + PARKING_POINTS * position->parkings;
    int allowed = reverse->most_returns * position->loose.count / reverse->search.goal_count;
    if (position->points <= to_beat || position->parkings > allowed)
        return;
    *place = *place ? *place : ++classes->count;
    classes->held[*place - 1] = *position;
}

static const ReversePosition *choose(ReverseSearch *reverse, const PositionClasses *classes)
{
    const ReversePosition *best = NULL;
    for (int i = 0; i < TOURNAMENT; i++) {
        const ReversePosition *one = &classes->held[random_below(reverse->random, classes->count)];
        best = !best || one->points > best->points ? one : best;
    }
    return best;
}

static void attempt(ReverseSearch *reverse, const PositionClasses *before, PositionClasses *now)
{
    bool fresh = now->count == 0 || random_below(reverse->random, 2);
    ReversePosition position = *choose(reverse, fresh ? before : now);
    reverse->search.positions.work += TRY_WORK;
    if (!(fresh ? pull_from_goal : pull_loose_box)(reverse, &position))
        return;
    while (random_below(reverse->random, 2) && pull_loose_box(reverse, &position))
        continue;
    offer(reverse, now, &position);
}

static uint64_t work_done(const ReverseSearch *reverse)
{
    return reverse->search.positions.work + reverse->trios.positions.work;
}

/* Returns the last round, or NULL if one found nothing. */
static const PositionClasses *play_rounds(ReverseSearch *reverse, Square player, uint64_t work)
{
    uint64_t boxes = (uint64_t)reverse->search.goal_count;
    uint64_t share = work / (boxes * (boxes + 1) / 2 + LAST_ROUND_SHARES * boxes);
    PositionClasses *before = &reverse->rounds[0];
    before->held[before->count++] = (ReversePosition){
        .loose.player = (int16_t)player, .boxes = reach_goals(&reverse->search), .haul = NO_HAUL};
    for (uint64_t out = 1; out <= boxes; out++) {
        PositionClasses *now = &reverse->rounds[out % 2];
        *now = (PositionClasses){0};
        uint64_t end = work_done(reverse) + share * out * (out < boxes ? 1 : 1 + LAST_ROUND_SHARES);
        for (int i = 0; (i < FEWEST_TRIES || work_done(reverse) < end) && !reverse->search.failed;
             i++)
            attempt(reverse, before, now);
        if (now->count == 0)
            return NULL;
        before = now;
    }
    return before;
}

/* Plays a haul forwards. The pulls are found again from where the player stood before them. */
static void play_haul(ReverseSearch *reverse, SquareSet *boxes, const PulledHaul *haul,
                      Square player, Board *board, Buffer *moves)
{
    SquareSet region;
    squares_flip(boxes->words, haul->to);
    squares_flip(boxes->words, haul->from);
    reach_by_walking(&reverse->search, &region, boxes, player);
    const PullEnd *ends = reverse->ends;
    int end = reach_by_pulls(&reverse->search, boxes, haul->from, &region, reverse->ends) - 1;
    while (end > 0 && (ends[end].box != haul->to || ends[end].player != haul->player))
        end--;
    for (; end > 0; end = ends[end].parent)
        play_line(board, ends[end].box, ends[ends[end].parent].box, moves);
}

static void adopt(ReverseSearch *reverse, const ReversePosition *start, Square last_player,
                  Candidate *candidate)
{
    SquareSet boxes = start->boxes;
    SquareSet region;
    candidate->room = reverse->floor->room;
    for (int i = 0; i < start->loose.count; i++)
        candidate->room.cells[start->loose.boxes[i]] = CELL_BOX;
    reach_by_walking(&reverse->search, &region, &boxes, start->loose.player);
    candidate->room.player = choose_player_square(&candidate->room, region.words, reverse->random);
    Room room = candidate->room;
    Board board = room_board(&room);
    buffer_clear(&candidate->moves);
    for (int32_t index = start->haul; index != NO_HAUL; index = reverse->hauls[index].parent) {
        const PulledHaul *haul = &reverse->hauls[index];
        Square player = haul->parent == NO_HAUL ? last_player : reverse->hauls[haul->parent].player;
        play_haul(reverse, &boxes, haul, player, &board, &candidate->moves);
    }
    candidate->optimal = false;
    candidate->points = start->points;
    candidate->measures =
        (Measures){.pushes = (int)score_of(buffer_span(&candidate->moves)).pushes};
    reverse->search.failed |= candidate->moves.failed;
}

static bool place_boxes(ReverseSearch *reverse, uint64_t work, Candidate *candidate)
{
    FillOrder order = hall_fill_order(reverse->floor, &reverse->search);
    if (!order.possible)
        return false;
    if (reverse->search.goal_count <= MOST_TRIO_BOXES)
        search_trios(reverse, &order);
    const PositionClasses *last = play_rounds(reverse, order.player, work);
    const ReversePosition *best = NULL;
    for (int i = 0; last && i < last->count; i++)
        if (last->held[i].parkings > 0 && (!best || last->held[i].points > best->points))
            best = &last->held[i];
    if (best)
        adopt(reverse, best, order.player, candidate);
    return best != NULL;
}

DesignResult premises_stock(const HallRoom *floor, const AttemptOptions *options, Random *random,
                            Candidate *candidate, uint64_t *spent)
{
    ReverseSearch *reverse = calloc(1, sizeof *reverse);
    if (!reverse)
        return DESIGN_NO_MEMORY;
    reverse->floor = floor;
    reverse->random = random;
    reverse->most_returns = options->most_returns > 0 ? options->most_returns : 1;
    DesignResult result =
        place_boxes(reverse, options->work, candidate) ? DESIGN_DONE : DESIGN_STUMPED;
    if (reverse->search.failed || reverse->trios.failed)
        result = DESIGN_NO_MEMORY;
    *spent += work_done(reverse);
    room_search_free(&reverse->search);
    room_search_free(&reverse->trios);
    free(reverse->hauls);
    free(reverse);
    return result;
}
