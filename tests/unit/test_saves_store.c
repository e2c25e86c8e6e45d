/* The store's files: their cost, their number, and damage to them. */
#include "unit/unit.h"

#include "saves/store.h"
#include "support/memory_disk.h"

static Store opened(MemoryDisk *disk)
{
    Store store = store_new(&disk->storage, LANGUAGE_ENGLISH);
    store_refresh(&store);
    return store;
}

static void put_numbers(Store *store, int first, int count)
{
    for (int number = first; number < first + count; number++)
        store_printf(store, KEY("number %d", number), "is %d", number);
}

static int count_numbers(const Store *store, int count)
{
    int found = 0;
    for (int number = 0; number < count; number++) {
        Span value = store_get(store, KEY("number %d", number));
        assert_true(value.size == 0 || span_same(value, KEY("is %d", number)));
        found += value.size > 0;
    }
    return found;
}

static void add_run(MemoryDisk *disk, int first, int count)
{
    Store store = opened(disk);
    put_numbers(&store, first, count);
    assert_true(store_settle(&store, &(Error){0}));
    store_free(&store);
}

TEST(any_bad_byte_costs_one_entry_at_most)
{
    MemoryDisk *disk = disk_new(NULL);
    add_run(disk, 0, 5);
    Buffer *bytes = &disk->files[0].bytes;
    for (size_t at = 0; at < bytes->size; at++) {
        char right = bytes->data[at];
        for (const char *wrong = "\n 07x=,\xff"; *wrong; wrong++) {
            bytes->data[at] = *wrong;
            Store store = opened(disk);
            int found = count_numbers(&store, 5);
            assert_true(found == 5 || (found == 4 && store.notices.size > 0));
            store_free(&store);
        }
        bytes->data[at] = right;
    }
    disk_free(disk);
}

TEST(a_cut_file_is_reported_once_and_never_removed)
{
    MemoryDisk *disk = disk_new(NULL);
    add_run(disk, 0, 5);
    Buffer *bytes = &disk->files[0].bytes;
    buffer_set_size(bytes, bytes->size - 3);
    size_t size = bytes->size;
    for (int run = 0; run < 20; run++) {
        Store store = opened(disk);
        assert_int_equal(store.notices.size > 0, run == 0);
        assert_int_equal(count_numbers(&store, 5), 4);
        put_numbers(&store, 100 + run, 1);
        assert_true(store_settle(&store, &(Error){0}));
        store_free(&store);
    }
    assert_int_equal(disk->files[0].bytes.size, size);
    disk_free(disk);
}

TEST(line_ends_and_a_mark_that_a_text_editor_adds_are_no_damage)
{
    MemoryDisk *disk = disk_new(NULL);
    add_run(disk, 0, 5);
    Buffer text = {0};
    buffer_add_text(&text, "\xEF\xBB\xBF");
    for (Span rest = buffer_span(&disk->files[0].bytes); rest.size > 0;) {
        buffer_add_span(&text, span_split(&rest, '\n'));
        buffer_add_text(&text, rest.size > 0 ? "\r\n" : "");
    }
    Store store = store_new(NULL, LANGUAGE_ENGLISH);
    assert_false(store_merge_text(&store, &text).damaged);
    assert_int_equal(count_numbers(&store, 5), 5);
    store_free(&store);
    disk_free(disk);
}

TEST(an_edit_writes_only_its_change)
{
    MemoryDisk *disk = disk_new(NULL);
    Store store = opened(disk);
    Buffer log = {0};
    buffer_add_repeated(&log, 'u', 100000);
    for (int step = 0; step < 3; step++) {
        store_edit(&store, span_of("game"), buffer_span(&log), log.size - 1, span_of(":end"));
        size_t before = disk->files[0].bytes.size;
        assert_true(store_save(&store, SURVIVES_CRASH, &(Error){0}));
        assert_true(step < 2 || disk->files[0].bytes.size < before + 100);
        buffer_add_char(&log, 'd');
    }
    Store later = opened(disk);
    assert_true(span_equals(span_skip(store_get(&later, span_of("game")), 99999), "udd:end"));
    store_free(&later);
    store_free(&store);
    buffer_free(&log);
    disk_free(disk);
}

TEST(many_runs_leave_few_files_and_spare_the_large_one)
{
    MemoryDisk *disk = disk_new(NULL);
    add_run(disk, 0, 30000);
    DiskFile large = disk->files[0];
    for (int run = 0; run < 18; run++) {
        add_run(disk, 30000 + run, 1);
        assert_true(disk->count < 8);
    }
    assert_string_equal(disk->files[0].name, large.name);
    Store store = opened(disk);
    assert_int_equal(count_numbers(&store, 30018), 30018);
    store_free(&store);
    disk_free(disk);
}

TEST(want_of_memory_removes_nothing)
{
    for (long index = 0, failed = true; failed; index++) {
        MemoryDisk *disk = disk_new(NULL);
        for (int run = 0; run < 7; run++)
            add_run(disk, run, 1);
        Store store = store_new(&disk->storage, LANGUAGE_ENGLISH);
        allocation_fail_at(index);
        store_refresh(&store);
        failed = allocation_failed();
        put_numbers(&store, 7, 1);
        store_settle(&store, &(Error){0});
        store_free(&store);
        store = opened(disk);
        assert_int_equal(count_numbers(&store, 7), 7);
        store_free(&store);
        disk_free(disk);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bad_byte_costs_one_entry_at_most),
        cmocka_unit_test(a_cut_file_is_reported_once_and_never_removed),
        cmocka_unit_test(line_ends_and_a_mark_that_a_text_editor_adds_are_no_damage),
        cmocka_unit_test(an_edit_writes_only_its_change),
        cmocka_unit_test(many_runs_leave_few_files_and_spare_the_large_one),
        cmocka_unit_test(want_of_memory_removes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
