/* Two solutions are identical if they have the same pushes. Walks do not count, and neither do
 * pushes that are taken back, so a copy is not hidden by wasted steps.
 *
 * The same pushes show nothing where a level leaves no real choice. That is taken to be so if it
 * has no more ways to be solved, about as briefly, than players who solved it; or if much of the
 * class has those pushes, with walks of their own.
 *
 * Even with a choice, people favour a few ways, and in a class of thirty some meet by chance. A
 * level on which several groups have met is called crowded. A match there is kept only between
 * players who match on many levels. */
#include "grading.h"
#include "solution_ways.h"

#include "base/random.h"

#include <stdlib.h>

enum {
    FEWEST_WAYS = 3,  /* that are a choice, however few the players */
    MOST_WAYS = 100,  /* that are asked for, however many */
    DETOUR_SHARE = 4, /* "about as briefly" allows a quarter more */
    CROWDED_GROUPS = 3,
    MANY_MATCHES = 3,    /* and half of the levels that have any */
    MOST_COMPARED = 64,  /* players of one group, so that the work stays linear */
    COMMON_PLAYERS = 10, /* pushes are common if this many have them... */
    COMMON_SHARE = 3     /* ...and a third of those who solved the level */
};

/* ---- The print of a solution ---- */

static uint64_t mix(uint64_t value)
{
    return random_next(&(Random){value});
}

/* Fills `places` with a hash of where the boxes are, before each push and after the last. Squares
 * count from the player's start, so no board is needed. */
static void follow_pushes(PushPrint *print, Span moves, uint64_t *places)
{
    uint64_t player = 0;
    uint64_t last_box = 0;
    for (size_t i = 0; i < moves.size; i++) {
        Direction way = move_direction(moves.data[i]);
        uint64_t step =
            (uint64_t)direction_rows(way) * 2 * BOARD_MAX_SIDE + (uint64_t)direction_columns(way);
        player += step;
        if (!move_is_push(moves.data[i]))
            continue;
        print->box_changes += print->pushes > 0 && player != last_box;
        last_box = player + step;
        places[print->pushes + 1] = places[print->pushes] ^ mix(player) ^ mix(last_box);
        print->pushes++;
    }
}

/* The slot for a placing of the boxes. It holds the last push, from 1, that starts from there. */
static uint64_t *slot_of(uint64_t *slots, size_t size, const uint64_t *places, uint64_t place)
{
    size_t at = (size_t)(place % size);
    while (slots[at] && places[slots[at] - 1] != place)
        at = (at + 1) % size;
    return &slots[at];
}

bool push_print(PushPrint *print, Span moves)
{
    size_t count = score_of(moves).pushes;
    size_t size = 2 * count + 1;
    uint64_t *places = calloc(count + 1 + size, sizeof *places);
    *print = (PushPrint){0};
    if (!places)
        return false;
    uint64_t *slots = places + count + 1;
    follow_pushes(print, moves, places);
    for (size_t i = 0; i < count; i++)
        *slot_of(slots, size, places, places[i]) = i + 1;
    for (size_t i = 0; i < count;) {
        i = (size_t)*slot_of(slots, size, places, places[i]);
        print->hash = mix(print->hash ^ places[i]);
    }
    free(places);
    return true;
}

/* ---- Whether a level leaves a choice ---- */

typedef struct LevelChoice {
    size_t level;
    size_t solvers;
    size_t groups; /* of players who match */
    /* A longer solution has all the ways of a shorter one, so most answers follow from these. */
    WayLimits with_choice, without;
} LevelChoice;

static bool is_within(WayLimits inner, WayLimits outer)
{
    return inner.pushes <= outer.pushes && inner.box_changes <= outer.box_changes;
}

static bool leaves_choice(Grading *grading, LevelChoice *choice, PushPrint print)
{
    WayLimits limits = {print.pushes + print.pushes / DETOUR_SHARE,
                        print.box_changes + print.box_changes / DETOUR_SHARE};
    if (choice->with_choice.pushes > 0 && is_within(choice->with_choice, limits))
        return true;
    if (is_within(limits, choice->without))
        return false;
    size_t wanted = choice->solvers < FEWEST_WAYS ? FEWEST_WAYS : choice->solvers + 1;
    WayCount count = ways_count(&grading->boards.starts[choice->level], limits,
                                wanted < MOST_WAYS ? wanted : MOST_WAYS);
    grading_allocated(grading, count != WAYS_FAILED);
    *(count == WAYS_FEW ? &choice->without : &choice->with_choice) = limits;
    return count != WAYS_FEW;
}

/* ---- Groups of the same pushes ---- */

static int compare_pushes(const Graded *a, const Graded *b)
{
    return a->number != b->number ? compare_numbers(a->number, b->number)
                                  : compare_numbers(a->print.hash, b->print.hash);
}

static int compare_pushes_and_moves(const void *first, const void *second)
{
    const Graded *a = *(Graded *const *)first;
    const Graded *b = *(Graded *const *)second;
    int order = compare_pushes(a, b);
    return order ? order : compare_numbers(a->checksum, b->checksum);
}

static int compare_ranks(const void *a, const void *b)
{
    return compare_numbers((*(Graded *const *)a)->entrant, (*(Graded *const *)b)->entrant);
}

/* Leaves one solution of each player at the front, in rank order, and counts those. */
static size_t keep_one_each(Graded **group, size_t count)
{
    size_t kept = 0;
    qsort(group, count, sizeof(Graded *), compare_ranks);
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || group[kept - 1]->entrant != group[i]->entrant)
            group[kept++] = group[i];
    return kept;
}

/* A pack's solutions may be anything, so they are replayed. */
static size_t print_authors(Grading *grading, size_t level, uint64_t *hashes, size_t most)
{
    size_t count = 0;
    Buffer moves = {0};
    Span rest = collection_level(&grading->pack->levels, level).solutions;
    for (Solution solution; count < most && level_next_solution(&rest, &solution);) {
        PushPrint print;
        buffer_clear(&moves);
        buffer_add_span(&moves, solution.moves);
        Replay replay =
            level_boards_replay(&grading->boards, level, buffer_span(&moves), moves.data);
        if (replay.cleared &&
            grading_allocated(grading, push_print(&print, (Span){moves.data, replay.score.moves})))
            hashes[count++] = print.hash;
    }
    buffer_free(&moves);
    return count;
}

static void mark_group(Grading *grading, LevelChoice *choice, Graded **group, size_t count,
                       bool is_authors)
{
    PushPrint shortest = group[0]->print;
    size_t walks = 1;
    for (size_t i = 1; i < count; i++) {
        walks += group[i]->checksum != group[i - 1]->checksum;
        shortest = group[i]->print.pushes < shortest.pushes ? group[i]->print : shortest;
    }
    size_t players = keep_one_each(group, count);
    bool common = players >= COMMON_PLAYERS && COMMON_SHARE * players >= choice->solvers &&
                  2 * walks > players;
    if ((players < 2 && !is_authors) || common || !leaves_choice(grading, choice, shortest))
        return;
    choice->groups += players > 1;
    for (size_t i = 0; i < players; i++) {
        Graded *best = entrant_best(&grading->entrants[group[i]->entrant], group[i]->number);
        best->is_authors |= is_authors;
        if (players > best->same_count) {
            best->same = group;
            best->same_count = players;
        }
    }
}

/* `all` are the solutions of one level. Returns how many groups of players match on it. */
static size_t mark_level(Grading *grading, Graded **all, size_t count)
{
    enum { MOST_AUTHORS = 16 };
    uint64_t authors[MOST_AUTHORS];
    LevelChoice choice = {.level = all[0]->number - 1};
    size_t author_count = print_authors(grading, choice.level, authors, MOST_AUTHORS);
    for (size_t i = 0; i < count; i++)
        choice.solvers +=
            all[i] == entrant_best(&grading->entrants[all[i]->entrant], all[i]->number);
    for (size_t first = 0, end = 0; first < count; first = end) {
        bool is_authors = false;
        while (end < count && compare_pushes(all[first], all[end]) == 0)
            end++;
        for (size_t i = 0; i < author_count; i++)
            is_authors |= authors[i] == all[first]->print.hash;
        mark_group(grading, &choice, all + first, end - first, is_authors);
    }
    return choice.groups;
}

/* ---- Chance matches ---- */

typedef struct MatchTally {
    bool *crowded;     /* by level */
    size_t many;       /* levels */
    size_t *with_each; /* by player: on how many levels the one in hand matches them */
    size_t with_author;
} MatchTally;

static size_t compared_count(const Graded *best)
{
    return best->same_count < MOST_COMPARED ? best->same_count : MOST_COMPARED;
}

/* Counts the player's matches, or with a `step` of 0 forgets them. */
static void count_matches(MatchTally *tally, const Entrant *entrant, size_t step)
{
    tally->with_author = 0;
    for (const Graded *best = NULL; (best = entrant_next_best(entrant, best));) {
        tally->with_author += best->is_authors;
        for (size_t i = 0; i < compared_count(best); i++) {
            size_t *count = &tally->with_each[best->same[i]->entrant];
            *count = step ? *count + step : 0;
        }
    }
}

static void name_twins(const MatchTally *tally, Graded *best)
{
    size_t needed = tally->crowded[best->number - 1] ? tally->many : 1;
    best->is_authors &= tally->with_author >= needed;
    for (size_t i = 0; i < compared_count(best) && best->twin_count <= MOST_TWINS_NAMED; i++) {
        size_t other = best->same[i]->entrant;
        if (other == best->entrant || tally->with_each[other] < needed)
            continue;
        if (best->twin_count < MOST_TWINS_NAMED)
            best->twins[best->twin_count] = (uint32_t)other;
        best->twin_count++;
    }
}

static void mark_levels(Grading *grading, Graded **all, MatchTally *tally)
{
    size_t count = 0;
    size_t matched = 0;
    for (size_t i = 0; i < grading->solution_count; i++)
        if (grading->solutions[i].kind == GRADED_SOLVED)
            all[count++] = &grading->solutions[i];
    qsort(all, count, sizeof(Graded *), compare_pushes_and_moves);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && all[end]->number == all[first]->number)
            end++;
        size_t groups = mark_level(grading, all + first, end - first);
        tally->crowded[all[first]->number - 1] = groups >= CROWDED_GROUPS;
        matched += groups > 0;
    }
    tally->many = matched < MANY_MATCHES ? matched : MANY_MATCHES;
    tally->many = matched / 2 > tally->many ? matched / 2 : tally->many;
}

void copies_find(Grading *grading)
{
    Graded **all = calloc(grading->solution_count + 1, sizeof(Graded *));
    MatchTally tally = {calloc(grading->pack->levels.count, sizeof(bool)),
                        .with_each = calloc(grading->entrant_count + 1, sizeof(size_t))};
    if (grading_allocated(grading, all && tally.crowded && tally.with_each))
        mark_levels(grading, all, &tally);
    for (size_t i = 0; i < grading->entrant_count && !grading->boards.failed; i++) {
        const Entrant *entrant = &grading->entrants[i];
        count_matches(&tally, entrant, 1);
        for (Graded *best = NULL; (best = entrant_next_best(entrant, best));)
            name_twins(&tally, best);
        count_matches(&tally, entrant, 0);
    }
    free(all);
    free(tally.crowded);
    free(tally.with_each);
}
