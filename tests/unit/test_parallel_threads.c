#include "base/parallel.h"
#include "unit/unit.h"

#include <sched.h>

enum { MANY = 9000 }; /* more than may be begun ahead of the first that is not delivered */

/* cmocka's assertions belong on the main thread, so the callbacks only keep a tally. */
typedef struct ItemTally {
    size_t refuse_to_begin, refuse_to_deliver, cancel_at; /* counted from 1; 0 for never */
    bool first_needs_help;
    int most_at_once;
    atomic_bool cancel, helped, wrong;
    atomic_int under_way;
    atomic_size_t worked, freed;
    size_t begun, delivered;
} ItemTally;

typedef struct TalliedItem {
    ItemTally *tally;
    size_t square;
} TalliedItem;

static bool begin(void *context, size_t index, void *item)
{
    ItemTally *tally = context;
    if (index != tally->begun++ || ((TalliedItem *)item)->tally)
        tally->wrong = true;
    ((TalliedItem *)item)->tally = tally;
    if (tally->begun == tally->cancel_at)
        tally->cancel = true;
    return tally->begun != tally->refuse_to_begin;
}

static void work(void *context, size_t index, void *item)
{
    ItemTally *tally = context;
    if (++tally->under_way > tally->most_at_once && tally->most_at_once)
        tally->wrong = true;
    while (index == 0 && tally->first_needs_help && !tally->helped)
        sched_yield();
    ((TalliedItem *)item)->square = index * index;
    tally->worked++;
    tally->under_way--;
}

static bool deliver(void *context, size_t index, void *item)
{
    ItemTally *tally = context;
    if (index != tally->delivered++ || ((TalliedItem *)item)->square != index * index)
        tally->wrong = true;
    return tally->delivered != tally->refuse_to_deliver;
}

static void free_item(void *item)
{
    ((TalliedItem *)item)->tally->freed++;
}

static bool help(void *context)
{
    return !atomic_exchange(&((ItemTally *)context)->helped, true);
}

static bool run(ItemTally *tally, size_t count, int threads)
{
    bool ran = parallel_run(&(Parallel){count, sizeof(TalliedItem), threads, tally->most_at_once,
                                        &tally->cancel, tally, work, deliver, free_item,
                                        tally->first_needs_help ? help : NULL, begin});
    assert_false(tally->wrong);
    assert_int_equal(tally->freed, tally->begun);
    return ran;
}

TEST(items_are_delivered_in_order_on_any_number_of_threads)
{
    static const size_t COUNTS[] = {0, 1, 5, MANY};
    for (int threads = 0; threads <= 6; threads += 2) {
        for (size_t i = 0; i < sizeof COUNTS / sizeof *COUNTS; i++) {
            ItemTally tally = {.most_at_once = threads / 3};
            assert_true(run(&tally, COUNTS[i], threads));
            assert_int_equal(tally.delivered, COUNTS[i]);
        }
    }
}

TEST(a_thread_that_cannot_begin_an_item_helps)
{
    ItemTally far_ahead = {.first_needs_help = true};
    assert_true(run(&far_ahead, MANY, 2));
    assert_int_equal(far_ahead.delivered, MANY);
    ItemTally held_back = {.first_needs_help = true, .most_at_once = 1};
    assert_true(run(&held_back, 3, 3));
    assert_int_equal(held_back.delivered, 3);
}

TEST(a_refusal_ends_the_run_and_every_item_is_freed)
{
    ItemTally delivering = {.refuse_to_deliver = 7};
    assert_false(run(&delivering, MANY, 3));
    assert_int_equal(delivering.delivered, 7);
    ItemTally beginning = {.refuse_to_begin = 7};
    assert_false(run(&beginning, MANY, 3));
    assert_int_equal(beginning.begun, 7);
    assert_int_equal(beginning.worked, 6);
}

TEST(cancelling_delivers_what_was_begun)
{
    ItemTally tally = {.cancel_at = 7};
    assert_true(run(&tally, MANY, 3));
    assert_int_equal(tally.delivered, 7);
}

TEST(without_memory_nothing_is_begun)
{
    for (long index = 0; index < 2; index++) {
        ItemTally tally = {0};
        allocation_fail_at(index);
        assert_false(run(&tally, 5, 1));
        assert_true(allocation_failed());
        assert_int_equal(tally.begun, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_are_delivered_in_order_on_any_number_of_threads),
        cmocka_unit_test(a_thread_that_cannot_begin_an_item_helps),
        cmocka_unit_test(a_refusal_ends_the_run_and_every_item_is_freed),
        cmocka_unit_test(cancelling_delivers_what_was_begun),
        cmocka_unit_test(without_memory_nothing_is_begun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
