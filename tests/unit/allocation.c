/* The linker sends the product's malloc, calloc and realloc here (--wrap). */
#include "unit/unit.h"

static _Thread_local long countdown = -1;
static _Thread_local bool reached;

void allocation_fail_at(long index)
{
    countdown = index;
    reached = false;
}

bool allocation_failed(void)
{
    countdown = -1;
    return reached;
}

static bool refuse(void)
{
    if (countdown < 0 || countdown-- > 0)
        return false;
    reached = true;
    return true;
}

/* The linker also counts musl's own calls as calls of these, so they may not be hidden. */
#pragma GCC visibility push(default)
/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    return refuse() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return refuse() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return refuse() ? NULL : __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */
#pragma GCC visibility pop
