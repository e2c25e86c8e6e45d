/* Three computers play, crash and sync in any order. Their clocks disagree, one has a later
 * revision of the pack, and files that were removed come back. */
#include "unit/unit.h"

#include "saves/pack_progress.h"
#include "saves/records.h"
#include "saves/snapshots.h"
#include "support/memory_disk.h"
#include "support/sketch.h"

enum { COMPUTERS = 3, GAMES = 2 * COMPUTERS, LEVELS = 4, EVENTS = 400, WORLDS = 60 };

/* No walk clears these, so a game can go on for ever. The last is only in the later revision. */
static const char *const BOARDS[] = {"#####|#$@ #|#  .#|#####", "######|#$@  #|#   .#|######",
                                     "#####|#$@ #|#   #|#  .#|#####", "######|#$@ .#|#    #|######",
                                     "#######|#$@  .#|#######"};

static int64_t clock_in_2020(void)
{
    return 1600000000000;
}

static int64_t clock_in_2033(void)
{
    return 2000000000000;
}

static int64_t clock_unset(void)
{
    return -5;
}

typedef struct RunningGame {
    bool runs;
    Store store;
    PackProgress progress;
    History history;
} RunningGame;

/* What some game has saved, and so must never be lost: a line for each. */
typedef struct Achievements {
    Buffer solutions, snapshots, games;
    Buffer cleared;
} Achievements;

typedef struct World {
    Random random;
    Pack packs[2];
    Collection solvable;
    MemoryDisk *disks[COMPUTERS], *removed;
    RunningGame games[GAMES];
    Achievements saved;
} World;

static void add_board(Collection *levels, const char *rows)
{
    Board board = sketch(rows);
    assert_true(collection_add(levels, &(Level){0}, &board, &(Error){0}));
    board_free(&board);
}

static void enter(RunningGame *game, size_t level)
{
    Board board;
    store_refresh(&game->store);
    pack_progress_refresh(&game->progress);
    assert_true(collection_board(game->progress.pack.table.levels, level, &board, &(Error){0}));
    history_free(&game->history);
    assert_true(saved_game_replay(pack_progress_resume(&game->progress, level), &board, false,
                                  &game->history));
    board_free(&board);
}

static void start(World *world, int number, bool later_revision)
{
    static int64_t (*const CLOCKS[])(void) = {clock_in_2020, clock_in_2033, clock_unset};
    RunningGame *game = &world->games[number];
    Store *store = &game->store;
    *game = (RunningGame){.runs = true};
    *store = store_new(&world->disks[number % COMPUTERS]->storage, LANGUAGE_ENGLISH);
    store->clock = CLOCKS[number % COMPUTERS];
    store->random.state = random_next(&world->random);
    store->run = random_next(&world->random);
    store_refresh(store);
    assert_string_equal(buffer_text(&store->notices), "");
    store_settle(store, &(Error){0});
    game->progress = pack_progress_open(store, &world->packs[later_revision], "");
    enter(game, game->progress.current % LEVELS);
}

static void stop(RunningGame *game, bool in_order)
{
    if (in_order)
        store_settle(&game->store, &(Error){0});
    history_free(&game->history);
    pack_progress_free(&game->progress);
    store_free(&game->store);
    game->runs = false;
}

static void save_and_note(RunningGame *game, Buffer *list, size_t level, Span what)
{
    if (store_save(&game->store, SURVIVES_CRASH, &(Error){0}))
        buffer_printf(list, "%zu %.*s\n", level, (int)what.size, what.data);
}

static void solve(World *world, RunningGame *game)
{
    Buffer moves = {0};
    for (int detour = random_below(&world->random, 40); detour > 0; detour--)
        buffer_add_text(&moves, "du");
    buffer_add_char(&moves, 'R');
    if (record_add(&game->store, &world->solvable, 0, buffer_span(&moves), SOLVED_UNAIDED))
        save_and_note(game, &world->saved.solutions, 0, buffer_span(&moves));
    buffer_free(&moves);
}

static void play(World *world, RunningGame *game)
{
    size_t level = game->progress.game_level;
    int choice = random_below(&world->random, 20);
    if (choice < 13) {
        history_play(&game->history, (Span){&"lurd"[random_below(&world->random, 4)], 1});
        pack_progress_keep(&game->progress, &game->history, false);
        game->history.unchanged = game->history.log.size;
        save_and_note(game, &world->saved.games, level, buffer_span(&game->history.log));
    } else if (choice < 15) {
        enter(game, (size_t)random_below(&world->random, LEVELS));
    } else if (choice < 17) {
        Span name = KEY("s%d", random_below(&world->random, 1 << 30));
        Snapshots snapshots = snapshots_read(&game->store, &game->history.start);
        snapshots_put(&snapshots, (Snapshot){name, .game = saved_game_of(&game->history, false)});
        snapshots_free(&snapshots);
        save_and_note(game, &world->saved.snapshots, level, name);
    } else if (choice < 19) {
        solve(world, game);
    } else if (level > 0) { /* a pack with all cleared starts over */
        pack_progress_mark_cleared(&game->progress, level);
        save_and_note(game, &world->saved.cleared, level, span_of(""));
    }
}

/* Copies or removes each file with a chance of one in `odds`. */
static void sync_files(World *world, const MemoryDisk *from, MemoryDisk *to, int odds, bool removes)
{
    for (size_t i = 0; from != to && i < from->count; i++) {
        if (random_below(&world->random, odds) > 0)
            continue;
        if (removes)
            disk_drop(to, from->files[i].name);
        else
            disk_put(to, from->files[i].name, buffer_span(&from->files[i].bytes));
    }
}

/* The disk stops after a change or two, which may be in the middle of a merge of files. */
static void crash(World *world, int number)
{
    MemoryDisk *disk = world->disks[number % COMPUTERS];
    disk->changes_left = random_below(&world->random, 4);
    play(world, &world->games[number]);
    stop(&world->games[number], random_below(&world->random, 2));
    disk->changes_left = -1;
}

static void make_event(World *world)
{
    int number = random_below(&world->random, GAMES);
    int choice = random_below(&world->random, 40);
    MemoryDisk *disk = world->disks[number % COMPUTERS];
    if (choice < 4)
        sync_files(world, world->disks[choice % COMPUTERS], disk, 1 + choice % 2, false);
    else if (choice < 7)
        sync_files(world, world->removed, disk, choice == 4 ? 20 : 1, choice > 4);
    else if (!world->games[number].runs)
        start(world, number, number == 1);
    else if (choice < 11)
        stop(&world->games[number], true);
    else if (choice < 14)
        crash(world, number);
    else
        play(world, &world->games[number]);
}

static void sync_all(World *world)
{
    for (int i = 0; i < COMPUTERS * COMPUTERS; i++)
        sync_files(world, world->disks[i / COMPUTERS], world->disks[i % COMPUTERS], 1, false);
}

static bool starts_with(Span text, Span start)
{
    return text.size >= start.size && span_same((Span){text.data, start.size}, start);
}

static bool has_moves(RunningGame *game, Span log)
{
    Snapshots snapshots = snapshots_read(&game->store, &game->history.start);
    bool has = starts_with(buffer_span(&game->history.log), log);
    for (size_t i = 0; i < snapshots.count; i++)
        has |= starts_with(snapshots.items[i].snapshot.game.log, log);
    snapshots_free(&snapshots);
    return has;
}

static bool has_snapshot(RunningGame *game, Span name)
{
    Snapshots snapshots = snapshots_read(&game->store, &game->history.start);
    bool has = snapshots_find(&snapshots, name);
    snapshots_free(&snapshots);
    return has;
}

static bool has_cleared(RunningGame *game, Span nothing)
{
    (void)nothing;
    return pack_progress_cleared(&game->progress, game->progress.game_level);
}

static void expect_all(RunningGame *game, const Buffer *list, bool (*has)(RunningGame *, Span))
{
    for (Span rest = buffer_span(list); rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        if (line.data[0] - '0' == (int)game->progress.game_level && !has(game, span_skip(line, 2)))
            fail_msg("lost: %.*s", (int)line.size, line.data);
    }
}

static void expect_solutions(World *world, RunningGame *game, Buffer *seen)
{
    Record record = record_read(&game->store, &world->solvable, 0);
    for (Span rest = buffer_span(&world->saved.solutions); rest.size > 0;) {
        Span moves = span_skip(span_split(&rest, '\n'), 2);
        bool has = false;
        for (size_t i = 0; i < record.count; i++)
            has |= span_same(buffer_span(&record.all[i].moves), moves);
        assert_true(has);
    }
    buffer_add_span(seen, record_solution(&record));
    record_free(&record);
}

/* Checks what one computer's player finds, and returns that. */
static Buffer look_around(World *world, int computer)
{
    RunningGame *game = &world->games[computer];
    Buffer seen = {0};
    start(world, computer, false);
    buffer_printf(&seen, "%zu", game->progress.current);
    for (size_t level = 0; level < LEVELS; level++) {
        enter(game, level);
        expect_all(game, &world->saved.games, has_moves);
        expect_all(game, &world->saved.snapshots, has_snapshot);
        expect_all(game, &world->saved.cleared, has_cleared);
        buffer_printf(&seen, " %d %s", has_cleared(game, span_of("")),
                      buffer_text(&game->history.log));
        Snapshots snapshots = snapshots_read(&game->store, &game->history.start);
        for (size_t i = 0; i < snapshots.count; i++)
            buffer_printf(&seen, " %s", snapshots.items[i].text.data);
        snapshots_free(&snapshots);
    }
    expect_solutions(world, game, &seen);
    stop(game, true);
    return seen;
}

static void make_world(World *world, uint64_t seed)
{
    *world = (World){{seed}, .removed = disk_new(NULL)};
    for (size_t revision = 0; revision < 2; revision++) {
        Pack *pack = &world->packs[revision];
        for (size_t level = 0; level < LEVELS + revision; level++)
            add_board(&pack->levels, BOARDS[level]);
        pack->identity = collection_identity(&pack->levels);
    }
    add_board(&world->solvable, "#####|#@$.#|#   #|#####");
    for (int i = 0; i < COMPUTERS; i++)
        world->disks[i] = disk_new(world->removed);
}

static void free_world(World *world)
{
    for (int i = 0; i < COMPUTERS; i++)
        disk_free(world->disks[i]);
    disk_free(world->removed);
    pack_free(&world->packs[0]);
    pack_free(&world->packs[1]);
    collection_free(&world->solvable);
    buffer_free(&world->saved.solutions);
    buffer_free(&world->saved.snapshots);
    buffer_free(&world->saved.games);
    buffer_free(&world->saved.cleared);
}

TEST(three_computers_end_alike_and_lose_nothing)
{
    for (uint64_t seed = 0; seed < WORLDS; seed++) {
        World world;
        make_world(&world, seed);
        for (int event = 0; event < EVENTS; event++)
            make_event(&world);
        for (int i = 0; i < GAMES; i++)
            if (world.games[i].runs)
                stop(&world.games[i], i % 2);
        assert_true(world.saved.games.size > 0 && world.saved.solutions.size > 0);
        sync_all(&world);
        Buffer first = look_around(&world, 0);
        for (int computer = 1; computer < COMPUTERS; computer++) {
            Buffer other = look_around(&world, computer);
            assert_string_equal(other.data, first.data);
            buffer_free(&other);
        }
        buffer_free(&first);
        free_world(&world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_computers_end_alike_and_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
