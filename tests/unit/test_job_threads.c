/* Jobs do the same on threads and in steps. */
#include "unit/unit.h"

#include "base/job.h"
#include "library/library_scan.h"
#include "support/scratch.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Counter {
    atomic_int steps;
    int wanted; /* 0 for no end */
    int freed;
} Counter;

static bool count(void *state)
{
    Counter *counter = state;
    return ++counter->steps == counter->wanted;
}

static void note_freeing(void *state)
{
    ((Counter *)state)->freed++;
}

static const JobKind COUNTING = {count, note_freeing};

TEST(a_job_is_finished_collected_early_or_cancelled)
{
    for (int threads = 0; threads < 2; threads++) {
        Jobs jobs = {.threads = threads};
        Counter counters[4] = {{.wanted = 1000}};
        Job *started[4];
        for (int i = 0; i < 4; i++)
            started[i] = job_start(&jobs, &COUNTING, &counters[i]);
        assert_int_equal(jobs_need_steps(&jobs), threads == 0);
        job_cancel(started[1]);
        while (!job_is_done(started[0]) || !counters[1].freed || counters[2].steps == 0)
            jobs_step(&jobs);
        assert_int_equal(((Counter *)job_collect(started[0]))->steps, 1000);
        assert_false(job_is_done(started[2]));
        assert_ptr_equal(job_collect(started[2]), &counters[2]);
        jobs_close(&jobs);
        for (int i = 0; i < 4; i++)
            assert_int_equal(counters[i].freed, i % 2);
    }
}

TEST(a_job_without_memory_frees_its_state)
{
    Jobs jobs = {0};
    Counter counter = {0};
    allocation_fail_at(0);
    assert_null(job_start(&jobs, &COUNTING, &counter));
    assert_true(allocation_failed());
    assert_int_equal(counter.freed, 1);
    assert_null(job_start(&jobs, &COUNTING, NULL));
}

enum { FILES = 30 };

static void write_files(int round)
{
    setenv("XDG_DATA_DIRS", "/nonexistent", 1);
    for (int i = 0; i < FILES; i++) {
        char path[64];
        char text[256];
        snprintf(path, sizeof path, "home/" OWN_LEVELS_FOLDER "/%d.xsb", i);
        snprintf(text, sizeof text, "Title: %d%*s\n\n#####\n#@$.#\n#####\n\n####\n#@$.\n####\n", i,
                 round, "");
        scratch_write(path, text);
    }
}

TEST(a_scan_gives_its_news_while_it_runs)
{
    for (int threads = 0; threads < 2; threads++) {
        write_files(threads);
        Jobs jobs = {.threads = threads};
        Listing listing = {0};
        Storage storage = storage_in_folder("home");
        Store store = store_new(&storage, LANGUAGE_ENGLISH);
        LibraryScan *scan = scan_start(&store, span_of(""));
        store_free(&store);
        Job *job = job_start(&jobs, &(JobKind){scan_step, scan_free}, scan);
        bool was_partial = false;
        for (bool done = false; !done; jobs_step(&jobs)) {
            done = job_is_done(job);
            was_partial |= scan_take_news(scan, &listing) && listing.unread > 0;
        }
        assert_true(was_partial || threads > 0);
        assert_int_equal(listing.unread, 0);
        assert_string_equal(listing.packs[listing.count - 1].title.data, "29");
        assert_int_equal(listing.packs[listing.count - FILES].levels, 2);
        jobs_close(&jobs);
        listing_free(&listing);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_is_finished_collected_early_or_cancelled),
        cmocka_unit_test(a_job_without_memory_frees_its_state),
        cmocka_unit_test(a_scan_gives_its_news_while_it_runs),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
