#include "grading.h"

#include <stdlib.h>
#include <string.h>

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_names(const void *first, const void *second)
{
    Span a = ((const Entrant *)first)->name;
    Span b = ((const Entrant *)second)->name;
    int order = memcmp(a.data, b.data, a.size < b.size ? a.size : b.size);
    return order ? order : compare_numbers(a.size, b.size);
}

/* Players whose files have one name, each in a folder of its own, go by their paths. */
static void part_namesakes(Entrant *entrants, size_t count)
{
    qsort(entrants, count, sizeof *entrants, compare_names);
    for (size_t start = 0, end = 1; start < count; start = end++) {
        while (end < count && compare_names(&entrants[start], &entrants[end]) == 0)
            end++;
        for (size_t i = start; i < end && end - start > 1; i++)
            entrants[i].name = span_of(entrants[i].path);
    }
}

static int compare_results(const Entrant *a, const Entrant *b)
{
    if (a->solved_count != b->solved_count)
        return compare_numbers(b->solved_count, a->solved_count);
    return a->moves != b->moves ? compare_numbers(a->moves, b->moves)
                                : compare_numbers(a->pushes, b->pushes);
}

static int compare_places(const void *a, const void *b)
{
    int order = compare_results(a, b);
    return order ? order : compare_names(a, b);
}

static int compare_moves(const Graded *a, const Graded *b)
{
    return a->level != b->level ? compare_numbers(a->level, b->level)
                                : memcmp(&a->moves, &b->moves, IDENTITY_SIZE);
}

static int compare_moves_and_ranks(const void *first, const void *second)
{
    const Graded *a = *(Graded *const *)first;
    const Graded *b = *(Graded *const *)second;
    int order = compare_moves(a, b);
    return order ? order : compare_numbers(a->entrant, b->entrant);
}

static void find_identical(Graded **all, size_t count)
{
    qsort(all, count, sizeof(Graded *), compare_moves_and_ranks);
    for (size_t start = 0, end = 1; start < count; start = end++) {
        while (end < count && compare_moves(all[start], all[end]) == 0)
            end++;
        for (size_t i = start; i < end; i++) {
            all[i]->same = all + start;
            all[i]->same_count = end - start;
        }
    }
}

bool ranking_make(Grading *grading, Error *error)
{
    Entrant *entrants = grading->entrants;
    if (grading->count == 0)
        return true;
    part_namesakes(entrants, grading->count);
    qsort(entrants, grading->count, sizeof *entrants, compare_places);
    size_t total = 0;
    for (size_t i = 0; i < grading->count; i++) {
        bool tied = i > 0 && compare_results(&entrants[i - 1], &entrants[i]) == 0;
        entrants[i].rank = tied ? entrants[i - 1].rank : i + 1;
        total += entrants[i].solved_count;
    }
    Graded **next = grading->by_moves = calloc(total + 1, sizeof(Graded *));
    if (!next)
        return error_set(error, MSG_NO_MEMORY);
    for (size_t i = 0; i < grading->count; i++) {
        for (size_t k = 0; k < entrants[i].solved_count; k++) {
            entrants[i].solved[k].entrant = i;
            *next++ = &entrants[i].solved[k];
        }
    }
    find_identical(grading->by_moves, total);
    return true;
}
