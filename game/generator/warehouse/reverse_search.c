/* The level is played backwards in hauls, each of which pulls one box any way while the others
 * stay. Each round takes one more box off the goals, and pulls those that are already off at
 * random.
 *
 * Positions are classed by where the player is and how many corrals there are, and a round keeps
 * only the best of each class. A plain beam search would fill up with variants of one position, and
 * a later round would then find no room for its box.
 *
 * Every position that is kept can be solved by undoing its hauls, and lets one more box out. */
#include "generator/warehouse/reverse_search.h"

#include "base/array.h"
#include "generator/warehouse/interference.h"
#include "rules/replay.h"

#include <stdlib.h>

enum {
    PARKING_POINTS = 40,
    TRIO_RETURN_POINTS = 6,
    CORRAL_POINTS = 6,
    FREEDOM_POINTS = 3,        /* for each square that the next box could be pulled to... */
    FREEDOM_A_BOX = 6,         /* ...up to this many for each box that waits */
    MOST_DISTANCE_POINTS = 16, /* a point for each push to the goals, up to this many a box */
    HAUL_POINTS = -2,

    AREAS = 16,
    AREA_SIDE = 4,
    CORRAL_CLASSES = 4,
    CLASSES = AREAS * CORRAL_CLASSES,
    TOURNAMENT = 3,
    LAST_ROUND_SHARES = 4, /* round n gets n shares of work, and the last this many times more */
    MOST_TRIO_BOXES = 24,  /* beyond this, the trios are too many to look up */
    FEWEST_TRIES = 60,
    MOST_WAITING = 12, /* while more boxes are on goals, only free space is scored */
    WAITING_A_DRAW = 4,
    MOST_PARKINGS = 12,
    MOST_CROWDED_PARKINGS = 3, /* beyond MOST_TRIO_BOXES, counting them is slow */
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
    SquareSet boxes; /* the loose ones, and those still waiting on goals */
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

struct ReverseSearch {
    HallRoom floor;
    Random *random; /* the attempt's, as is the search */
    RoomSearch *search;
    int most_returns;
    FillOrder order;
    uint64_t share; /* of the work */
    int round;      /* the boxes that are off the goals; 0 while the trios are searched */
    uint64_t tries; /* in this round, which ends when the attempt's work reaches `round_end` */
    uint64_t round_end;
    RoomSearch trios;
    PositionClasses rounds[2];
    PulledHaul *hauls;
    size_t haul_count, haul_capacity;
    PullEnd ends[MOST_PULL_ENDS];
};

/* Lists in `ends` where a box can go, outside the hall. */
static int find_ends(ReverseSearch *reverse, ReversePosition *position, const SquareSet *region,
                     Square box)
{
    int count = reach_by_pulls(reverse->search, &position->boxes, box, region, reverse->ends);
    return hall_keep_outside(&reverse->floor, reverse->ends, count);
}

/* Picks a random box that can be pulled, lists its ends, and returns their number. */
static int find_movable(ReverseSearch *reverse, ReversePosition *position, const Square *boxes,
                        int count, Square *box)
{
    SquareSet region;
    reach_by_walking(reverse->search, &region, &position->boxes, position->loose.player);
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
    int words = reverse->search->positions.words;
    for (int i = 0; i < words; i++)
        waiting.words[i] = position->boxes.words[i] & reverse->search->goals.words[i];
    return find_movable(reverse, position, boxes, squares_list(waiting.words, words, boxes), box);
}

static bool add_haul(ReverseSearch *reverse, ReversePosition *position, Square box, PullEnd end)
{
    if (!ARRAY_RESERVE(reverse->hauls, reverse->haul_capacity, reverse->haul_count + 1)) {
        reverse->search->failed = true;
        return false;
    }
    reverse->hauls[reverse->haul_count] =
        (PulledHaul){position->haul, (int16_t)box, end.box, end.player};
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
    int waiting = reverse->search->goal_count - position->loose.count;
    int choice = 0;
    for (int draws = 1 + waiting / WAITING_A_DRAW; draws > 0; draws--)
        choice = at_least(random_below(reverse->random, ends), choice);
    return ends > 0 && add_haul(reverse, position, box, reverse->ends[choice]);
}

/* Short hauls are likelier, since a short haul played forwards is how a box is parked. */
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

static int cheap_points(ReverseSearch *reverse, const ReversePosition *position, int corrals)
{
    const LooseBoxes *loose = &position->loose;
    bool early = reverse->search->goal_count - loose->count > MOST_WAITING;
    int corral_points = early ? 0 : CORRAL_POINTS * corrals;
    int points = corral_points + HAUL_POINTS * (position->hauls - loose->count);
    for (int i = 0; i < loose->count; i++)
        points += at_most(reverse->search->distance[loose->boxes[i]],
                          early ? DEAD_SQUARE : MOST_DISTANCE_POINTS);
    if (!early && reverse->trios.positions.count > 0)
        points += TRIO_RETURN_POINTS * at_most(interference_trio_returns(&reverse->trios, loose),
                                               TRIO * reverse->most_returns);
    return points;
}

static int class_of(const ReverseSearch *reverse, Square player, int corrals)
{
    int width = reverse->search->positions.width;
    int area = player / width / AREA_SIDE * AREA_SIDE + player % width / AREA_SIDE;
    return area % AREAS * CORRAL_CLASSES + at_most((corrals + 1) / 2, CORRAL_CLASSES - 1);
}

/* The costlier measures are taken only while the position may still be the best of its class. */
static void offer(ReverseSearch *reverse, PositionClasses *classes, ReversePosition *position)
{
    int waiting = reverse->search->goal_count - position->loose.count;
    int corrals = interference_corrals(reverse->search, &position->loose);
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
        reverse->search->goal_count > MOST_TRIO_BOXES ? MOST_CROWDED_PARKINGS : MOST_PARKINGS;
    if (waiting <= MOST_WAITING)
        position->parkings = interference_parkings(reverse->search, &position->loose,
                                                   at_most(position->parkings + 2, most_parkings));
    position->points = points + room_points + PARKING_POINTS * position->parkings;
    int allowed = reverse->most_returns * position->loose.count / reverse->search->goal_count;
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

static void try_hauls(ReverseSearch *reverse, PositionClasses *now)
{
    const PositionClasses *before = &reverse->rounds[(reverse->round - 1) % 2];
    bool fresh = now->count == 0 || random_below(reverse->random, 2);
    ReversePosition position = *choose(reverse, fresh ? before : now);
    reverse->search->positions.work += TRY_WORK;
    if (!(fresh ? pull_from_goal : pull_loose_box)(reverse, &position))
        return;
    while (random_below(reverse->random, 2) && pull_loose_box(reverse, &position))
        continue;
    offer(reverse, now, &position);
}

static void start_round(ReverseSearch *reverse)
{
    int round = ++reverse->round;
    int shares = round < reverse->search->goal_count ? round : round * (1 + LAST_ROUND_SHARES);
    reverse->rounds[round % 2] = (PositionClasses){0};
    reverse->round_end = reverse->search->positions.work + reverse->share * (uint64_t)shares;
    reverse->tries = 0;
}

/* Plays a haul forwards. The pulls are found again from where the player stood before them. */
static void play_haul(ReverseSearch *reverse, SquareSet *boxes, const PulledHaul *haul,
                      Square player, Board *board, Buffer *moves)
{
    SquareSet region;
    squares_flip(boxes->words, haul->to);
    squares_flip(boxes->words, haul->from);
    reach_by_walking(reverse->search, &region, boxes, player);
    const PullEnd *ends = reverse->ends;
    int end = reach_by_pulls(reverse->search, boxes, haul->from, &region, reverse->ends) - 1;
    while (end > 0 && (ends[end].box != haul->to || ends[end].player != haul->player))
        end--;
    for (; end > 0; end = ends[end].parent)
        play_line(board, ends[end].box, ends[ends[end].parent].box, moves);
}

static void replay_hauls(ReverseSearch *reverse, const ReversePosition *start, Candidate *level)
{
    SquareSet boxes = start->boxes;
    SquareSet region;
    buffer_clear(&level->moves);
    level->room = room_with_boxes(&reverse->floor.room, boxes.words);
    level->points = start->points;
    reach_by_walking(reverse->search, &region, &boxes, start->loose.player);
    level->room.player = choose_player_square(&level->room, region.words, reverse->random);
    Room room = level->room;
    Board board = room_board(&room);
    for (int32_t index = start->haul; index != NO_HAUL; index = reverse->hauls[index].parent) {
        const PulledHaul *haul = &reverse->hauls[index];
        Square player =
            haul->parent == NO_HAUL ? reverse->order.player : reverse->hauls[haul->parent].player;
        play_haul(reverse, &boxes, haul, player, &board, &level->moves);
    }
    level->measures.pushes = (int)score_of(buffer_span(&level->moves)).pushes;
    reverse->search->failed |= level->moves.failed;
}

static void offer_best_start(LevelAttempt *attempt, const PositionClasses *last)
{
    const ReversePosition *best = NULL;
    for (int i = 0; i < last->count; i++)
        if (last->held[i].parkings > 0 && (!best || last->held[i].points > best->points))
            best = &last->held[i];
    if (!best)
        return;
    replay_hauls(attempt->reverse, best, &attempt->candidate);
    attempt_keep_better(attempt);
}

void reverse_search_start(LevelAttempt *attempt, const HallRoom *floor, uint64_t work)
{
    ReverseSearch *reverse = attempt->reverse = calloc(1, sizeof *reverse);
    attempt->search.failed |= !reverse;
    if (!reverse)
        return;
    reverse->floor = *floor;
    reverse->search = &attempt->search;
    reverse->random = &attempt->random;
    reverse->most_returns = at_least(attempt->options.most_returns, 1);
    reverse->order = hall_fill_order(floor, reverse->search);
    uint64_t boxes = (uint64_t)reverse->search->goal_count;
    reverse->share = work / (boxes * (boxes + 1) / 2 + LAST_ROUND_SHARES * boxes);
    if (!reverse->order.possible)
        return;
    reverse->rounds[0].held[reverse->rounds[0].count++] =
        (ReversePosition){.loose.player = (int16_t)reverse->order.player,
                          .boxes = reverse->search->goals,
                          .haul = NO_HAUL};
    if (boxes <= MOST_TRIO_BOXES) {
        Room room = room_with_goals(&floor->room, reverse->order.trio, TRIO);
        reverse->trios.limit = TRIO_POSITIONS;
        room_search_start_backwards(&reverse->trios, &room);
    }
}

bool reverse_search_step(LevelAttempt *attempt)
{
    ReverseSearch *reverse = attempt->reverse;
    uint64_t *work = &attempt->search.positions.work;
    PositionClasses *now = &reverse->rounds[reverse->round % 2];
    if (reverse->round == 0 && reverse->order.possible) {
        if (room_search_step_backwards(&reverse->trios))
            start_round(reverse);
    } else if (reverse->round > 0 &&
               (reverse->tries++ < FEWEST_TRIES || *work < reverse->round_end)) {
        try_hauls(reverse, now);
    } else if (now->count > 0 && reverse->round < attempt->search.goal_count) {
        start_round(reverse);
    } else {
        offer_best_start(attempt, now);
        reverse_search_end(attempt);
        return true;
    }
    *work += reverse->trios.positions.work;
    reverse->trios.positions.work = 0;
    attempt->search.failed |= reverse->trios.failed;
    return false;
}

void reverse_search_end(LevelAttempt *attempt)
{
    if (!attempt->reverse)
        return;
    room_search_free(&attempt->reverse->trios);
    free(attempt->reverse->hauls);
    free(attempt->reverse);
    attempt->reverse = NULL;
}
