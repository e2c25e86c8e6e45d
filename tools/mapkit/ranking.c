#include "grading.h"

#include <stdlib.h>

static int compare_solutions(const void *first, const void *second)
{
    const Graded *a = first;
    const Graded *b = second;
    if (a->entrant != b->entrant)
        return compare_numbers(a->entrant, b->entrant);
    if (a->kind != b->kind)
        return compare_numbers(a->kind, b->kind);
    int order = compare_numbers(a->number, b->number);
    order = order ? order : compare_numbers(a->score.moves, b->score.moves);
    order = order ? order : compare_numbers(a->score.pushes, b->score.pushes);
    order = order ? order : a->helped - b->helped;
    return order ? order : compare_numbers(a->checksum, b->checksum);
}

Graded *entrant_next_best(const Entrant *entrant, const Graded *last)
{
    size_t next = last ? (size_t)(last - entrant->solutions) : 0;
    while (last && next < entrant->solution_count &&
           entrant->solutions[next].number == last->number &&
           entrant->solutions[next].kind == GRADED_SOLVED)
        next++;
    bool solved = next < entrant->solution_count && entrant->solutions[next].kind == GRADED_SOLVED;
    return solved ? &entrant->solutions[next] : NULL;
}

Graded *entrant_best(const Entrant *entrant, size_t number)
{
    size_t low = 0;
    for (size_t high = entrant->solution_count; low < high;) {
        const Graded *middle = &entrant->solutions[(low + high) / 2];
        if (middle->kind == GRADED_SOLVED && middle->number < number)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    Graded *found = low < entrant->solution_count ? &entrant->solutions[low] : NULL;
    return found && found->kind == GRADED_SOLVED && found->number == number ? found : NULL;
}

/* A solution that was handed in twice counts once. A level is late only if all of its are. */
static void count_solutions(Entrant *entrant)
{
    Graded *best = NULL;
    for (size_t i = 0; i < entrant->solution_count; i++) {
        Graded *graded = &entrant->solutions[i];
        bool repeated = i > 0 && graded[-1].hand_in != graded->hand_in &&
                        compare_solutions(graded - 1, graded) == 0;
        entrant->wrong += graded->kind == GRADED_WRONG && !repeated;
        entrant->foreign += graded->kind == GRADED_FOREIGN && !repeated;
        if (graded->kind != GRADED_SOLVED)
            continue;
        if (!best || best->number != graded->number) {
            best = graded;
            entrant->solved++;
            entrant->moves += best->score.moves;
            entrant->pushes += best->score.pushes;
        }
        best->late &= graded->late;
    }
}

static void share_out_solutions(Grading *grading)
{
    for (size_t i = 0; i < grading->solution_count; i++)
        grading->solutions[i].entrant = grading->hand_ins[grading->solutions[i].hand_in].entrant;
    if (grading->solution_count > 0)
        qsort(grading->solutions, grading->solution_count, sizeof(Graded), compare_solutions);
    for (size_t i = 0; i < grading->solution_count; i++) {
        Entrant *entrant = &grading->entrants[grading->solutions[i].entrant];
        if (entrant->solution_count++ == 0)
            entrant->solutions = &grading->solutions[i];
    }
    for (size_t i = 0; i < grading->entrant_count; i++)
        count_solutions(&grading->entrants[i]);
}

static int compare_results(const Entrant *a, const Entrant *b)
{
    if (a->solved != b->solved)
        return compare_numbers(b->solved, a->solved);
    return a->moves != b->moves ? compare_numbers(a->moves, b->moves)
                                : compare_numbers(a->pushes, b->pushes);
}

static int compare_places(const void *first, const void *second)
{
    const Entrant *a = first;
    const Entrant *b = second;
    int order = compare_results(a, b);
    return order ? order : name_compare(buffer_span(&a->name), buffer_span(&b->name));
}

void ranking_make(Grading *grading)
{
    Entrant *entrants = grading->entrants;
    share_out_solutions(grading);
    qsort(entrants, grading->entrant_count, sizeof *entrants, compare_places);
    for (size_t i = 0; i < grading->entrant_count; i++) {
        bool tied = i > 0 && compare_results(&entrants[i - 1], &entrants[i]) == 0;
        entrants[i].rank = tied ? entrants[i - 1].rank : i + 1;
        for (size_t k = 0; k < entrants[i].solution_count; k++)
            entrants[i].solutions[k].entrant = i;
        if (entrants[i].roster_place > 0)
            grading->roster.names[entrants[i].roster_place - 1].entrant = i + 1;
    }
}
