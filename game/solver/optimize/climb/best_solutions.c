#include "solver/optimize/climb/best_solutions.h"

bool score_is_shorter(Score a, Score b, ShortenBy by)
{
    if (b.pushes == 0)
        return true;
    bool by_moves = by == SHORTEN_MOVES ? a.moves != b.moves : a.pushes == b.pushes;
    return by_moves ? a.moves < b.moves : a.pushes < b.pushes;
}

void best_init(BestSolutions *best, Budget *budget)
{
    *best = (BestSolutions){budget, .lock = PTHREAD_MUTEX_INITIALIZER};
}

void best_free(BestSolutions *best)
{
    for (ShortenBy by = 0; by <= SHORTEN_MOVES; by++)
        push_list_free(&best->by[by].list, best->budget);
    pthread_mutex_destroy(&best->lock);
}

bool best_offer(BestSolutions *best, const PushList *list)
{
    Score score = push_list_score(list);
    bool kept = true;
    pthread_mutex_lock(&best->lock);
    for (ShortenBy by = 0; by <= SHORTEN_MOVES && kept; by++) {
        BestSolution *solution = &best->by[by];
        if (score.moves > MAX_SOLUTION_MOVES || !score_is_shorter(score, solution->score, by))
            continue;
        kept = push_list_copy(&solution->list, best->budget, list);
        solution->score = kept ? score : solution->score;
        solution->edition += kept;
    }
    pthread_mutex_unlock(&best->lock);
    return kept;
}

Score best_score(BestSolutions *best, ShortenBy by)
{
    pthread_mutex_lock(&best->lock);
    Score score = best->by[by].score;
    pthread_mutex_unlock(&best->lock);
    return score;
}

bool best_fetch(BestSolutions *best, ShortenBy by, PushList *copy, unsigned *edition)
{
    const BestSolution *solution = &best->by[by];
    pthread_mutex_lock(&best->lock);
    bool fetched =
        solution->edition != *edition && push_list_copy(copy, best->budget, &solution->list);
    *edition = fetched ? solution->edition : *edition;
    pthread_mutex_unlock(&best->lock);
    return fetched;
}
