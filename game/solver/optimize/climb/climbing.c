#include "solver/optimize/climb/climbing.h"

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

struct ClimbingRole {
    Economy economy;
    ShortenBy source; /* the best solution that it starts from */
    bool follows;     /* it takes later editions of that too */
    int from, until;  /* in percent of the limits */
    int share;
};

/* Counting pushes alone finds fewer of them soonest, but scrambles the walks, so it stops early.
 * The solution with the fewest pushes is often the better start for the fewest moves too. */
static const ClimbingRole ROLES[AIM_COUNT][MOST_CLIMBERS] = {
    [AIM_PUSHES_ALONE] = {{SAVE_PUSHES, SHORTEN_PUSHES, true, 0, 100, 1}},
    [AIM_PUSHES] = {{SAVE_PUSHES_THEN_MOVES, SHORTEN_PUSHES, true, 0, 100, 1},
                    {SAVE_PUSHES, SHORTEN_PUSHES, true, 0, 88, 12}},
    [AIM_MOVES] = {{SAVE_MOVES, SHORTEN_MOVES, true, 0, 100, 2},
                   {SAVE_PUSHES, SHORTEN_PUSHES, true, 0, 25, 2},
                   {SAVE_MOVES, SHORTEN_PUSHES, false, 25, 60, 4}},
};

/* Vicinities grow while they give nothing, and shrink when they do. */
enum { LEAST_SIZE = 20000, BYTES_A_PLACING = 256, TICKS_TO_EARN = 50, PATIENCE = 16 };
static const double GROWTH = 1.4;
static const double SHRINKAGE = 0.9;

void climbing_init(Climbing *climbing, ClimbingAim aim, BestSolutions *best, Worker *worker,
                   const Potential *potential, uint64_t seed)
{
    Random random = {seed};
    *climbing = (Climbing){.roles = ROLES[aim], .best = best};
    for (int i = 0; i < MOST_CLIMBERS; i++)
        climber_init(&climbing->seats[i].climber, worker, potential, random_next(&random));
}

void climbing_free(Climbing *climbing)
{
    for (int i = 0; i < MOST_CLIMBERS; i++)
        climber_free(&climbing->seats[i].climber);
    push_list_free(&climbing->fetched, climbing->best->budget);
}

/* The first climber is always at work. */
static int next_seat(Climbing *climbing, int percent, bool pushes_are_fewest)
{
    ClimberSeat *seats = climbing->seats;
    int next = 0;
    for (int i = 1; i < MOST_CLIMBERS; i++) {
        const ClimbingRole *role = &climbing->roles[i];
        if (percent < role->from || percent >= role->until ||
            (role->economy == SAVE_PUSHES && pushes_are_fewest))
            seats[i].spent = seats[0].spent;
        else if (seats[i].spent < seats[next].spent)
            next = i;
    }
    return next;
}

/* Takes in what others have found. */
static void catch_up(Climbing *climbing, ClimberSeat *seat, const ClimbingRole *role)
{
    Climber *climber = &seat->climber;
    PushList *fetched = &climbing->fetched;
    if ((climber->solution.count > 0 && !role->follows) ||
        !best_fetch(climbing->best, role->source, fetched, &seat->edition))
        return;
    Score own = push_list_score(&climber->solution);
    Score theirs = push_list_score(fetched);
    if (own.pushes == theirs.pushes && (own.moves == theirs.moves || role->economy == SAVE_PUSHES))
        return;
    if (own.pushes == 0)
        push_list_copy(&climber->solution, climbing->best->budget, fetched);
    else if (!climber_merge(climber, role->economy, fetched))
        return;
    if (climber->solution.count > 0 && (own.pushes == 0 || role->economy == SAVE_PUSHES_THEN_MOVES))
        climber_tidy(climber, role->economy, 0);
}

/* One stray pays best, so several are tried only once that has long given nothing. */
static void climb(ClimberSeat *seat, Economy economy)
{
    Climber *climber = &seat->climber;
    Worker *worker = climber->worker;
    Ticks started = worker->ticks;
    size_t pushes = climber->solution.count;
    bool several = seat->barren[true] + started / PATIENCE < seat->barren[false];
    double most = (double)worker->budget->memory_limit / BYTES_A_PLACING;
    double earned = (double)started / TICKS_TO_EARN;
    double size = seat->sizes[several];
    size = size < most ? size : most;
    size = size < earned ? size : earned;
    size = size > LEAST_SIZE ? size : LEAST_SIZE;
    bool gained = climber_step(climber, economy, size, several) &&
                  (economy != SAVE_PUSHES || climber->solution.count < pushes);
    seat->sizes[several] = size * (gained ? SHRINKAGE : GROWTH);
    seat->barren[several] += worker->ticks - started;
    if (gained)
        seat->barren[false] = seat->barren[true] = 0;
}

void climbing_step(Climbing *climbing, int percent, uint32_t fewest_pushes)
{
    bool fewest = best_score(climbing->best, SHORTEN_PUSHES).pushes <= fewest_pushes;
    int index = next_seat(climbing, percent, fewest);
    const ClimbingRole *role = &climbing->roles[index];
    ClimberSeat *seat = &climbing->seats[index];
    Worker *worker = seat->climber.worker;
    Ticks started = worker->ticks++;
    catch_up(climbing, seat, role);
    if (seat->climber.solution.count > 0) {
        climb(seat, role->economy);
        best_offer(climbing->best, &seat->climber.solution);
    }
    seat->spent += (worker->ticks - started) / (Ticks)role->share + 1;
}
