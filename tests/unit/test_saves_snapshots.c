/* Named snapshots. */
#include "unit/unit.h"

#include "saves/snapshots.h"
#include "support/sketch.h"

#include <string.h>

static Snapshots read_all(Store *store)
{
    Board board = sketch("#####|#@$.#|#####");
    Snapshots snapshots = snapshots_read(store, &board);
    board_free(&board);
    return snapshots;
}

static void put(Store *store, const char *name, const char *log, bool reverse)
{
    Snapshots snapshots = read_all(store);
    snapshots_put(
        &snapshots,
        (Snapshot){span_of(name), 0, {span_of(log), strlen(log), false}, .reverse = reverse});
    snapshots_free(&snapshots);
}

static bool restore(Store *store)
{
    Snapshots snapshots = read_all(store);
    bool restored = snapshots_restore(&snapshots);
    snapshots_free(&snapshots);
    return restored;
}

static void expect_list(Store *store, const char *wanted)
{
    Snapshots snapshots = read_all(store);
    Buffer got = {0};
    for (size_t i = 0; i < snapshots.count; i++) {
        Snapshot item = snapshots.items[i].snapshot;
        buffer_printf(&got, "%.*s%c%.*s ", (int)item.name.size, item.name.data,
                      item.reverse ? '<' : '>', (int)item.game.log.size, item.game.log.data);
    }
    assert_string_equal(buffer_text(&got), wanted);
    buffer_free(&got);
    snapshots_free(&snapshots);
}

TEST(a_replaced_or_removed_snapshot_comes_back)
{
    Store store = store_new(NULL, LANGUAGE_ENGLISH);
    assert_false(restore(&store));
    put(&store, " top\nroom ", "uR", false);
    put(&store, "back", "", true);
    put(&store, "top room", "d", false);
    expect_list(&store, "back< top room>d ");
    Snapshots snapshots = read_all(&store);
    snapshots_discard(&snapshots, snapshots_find(&snapshots, span_of("back")));
    snapshots_free(&snapshots);
    assert_true(restore(&store) && restore(&store));
    expect_list(&store, "back< top room>uR ");
    store_free(&store);
}

TEST(one_name_from_two_computers_keeps_both_snapshots)
{
    Store one = store_new(NULL, LANGUAGE_ENGLISH);
    Store other = store_new(NULL, LANGUAGE_ENGLISH);
    put(&other, "try", "u", false);
    one.entries.latest = other.entries.latest;
    put(&one, "try", "d", false);
    Buffer text = {0};
    entry_text_write(&other.entries, ONLY_IN_LARGEST_FILE, &text);
    assert_int_equal(store_merge_text(&one, &text).merged, 1);
    expect_list(&one, "try (2)>u try>d ");
    store_free(&one);
    store_free(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replaced_or_removed_snapshot_comes_back),
        cmocka_unit_test(one_name_from_two_computers_keeps_both_snapshots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
