/* Deadlines, in milliseconds. */
#ifndef COMMON_CLOCK_H
#define COMMON_CLOCK_H

#include <stdint.h>
#include <time.h>

#define NEVER INT64_MAX

/* Milliseconds on a clock that never goes back. */
static inline int64_t clock_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* When a timeout that starts now runs out: NEVER for a negative one. */
static inline int64_t clock_deadline(int32_t timeout_ms)
{
    return timeout_ms < 0 ? NEVER : clock_now() + timeout_ms;
}

/* The time left, as a timeout for poll(). */
static inline int clock_until(int64_t deadline)
{
    if (deadline == NEVER)
        return -1;
    int64_t left = deadline - clock_now();
    return left > 0 ? (int)left : 0;
}

#endif
