/* A large file read on several threads gives what it gives on one. */
#include "unit/unit.h"

#include "base/array.h"
#include "base/random.h"
#include "mapenc/lost.h"
#include "support/shelf.h"

#include <stdlib.h>

enum { TEXT_SIZE = 1100 * 1024 };

#define A "#####\n#@$.#\n#####\n"

static const char *const QUIET[] = {"; 7\n\n" A "\n",
                                    A "Title: Under\n\n",
                                    "\n'Over'\n" A "r\n\n",
                                    "5#|#@$.#|5#\n\n",
                                    "Comment:\n" A "\n" A "\n" A "\n" A "Comment-End:\n",
                                    A "; note\n\n"};
static const char *const LOUD[] = {"#####\n#@x.#\n#####\n\n", "#####\n#@$. \n#####\n\n",
                                   "#####\n#$@.#\n#####\n\n", "###\n# #\n###\n\n"};

static _Thread_local size_t inspected;

static bool inspect(const Board *board, Square *square, MessageId *message)
{
    inspected++;
    return starts_lost(board, square, message);
}

/* Returns how many levels this thread read itself. */
static size_t add_reading(Buffer *out, Span text, int threads)
{
    char *told = NULL;
    size_t size = 0;
    ReadOptions options = {.name = "file",
                           .faults = open_memstream(&told, &size),
                           .warn = true,
                           .skip_invalid = true,
                           .inspect = inspect,
                           .threads = threads};
    Collection collection;
    inspected = 0;
    assert_true(shelf_read(&collection, text, &options, &(Error){0}));
    fclose(options.faults);
    buffer_printf(out, "%s %d %zu ", told, (int)collection.format, collection.count);
    buffer_add_span(out, buffer_span(&collection.records));
    buffer_add(out, collection.offsets, collection.count * sizeof *collection.offsets);
    collection_free(&collection);
    free(told);
    return inspected;
}

TEST(threads_change_nothing)
{
    Random random = {5};
    int shared = 0;
    for (int round = 0; round < 6; round++) {
        Buffer text = {0};
        while (text.size < TEXT_SIZE) {
            bool loud = round > 1 && random_below(&random, 4000) == 0;
            buffer_add_text(&text, loud ? LOUD[random_below(&random, COUNT_OF(LOUD))]
                                        : QUIET[random_below(&random, COUNT_OF(QUIET))]);
        }
        Buffer alone = {0};
        Buffer together = {0};
        size_t all = add_reading(&alone, buffer_span(&text), 1);
        size_t own = add_reading(&together, buffer_span(&text), 2 + round % 3);
        shared += own < all * 2 / 3;
        assert_int_equal(together.size, alone.size);
        assert_memory_equal(together.data, alone.data, alone.size);
        buffer_free(&together);
        buffer_free(&alone);
        buffer_free(&text);
    }
    assert_true(shared > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_change_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
