#ifndef COMMON_CLOCK_H
#define COMMON_CLOCK_H

#include <stdint.h>

#define NEVER INT64_MAX

/* Milliseconds on a clock that never goes back. */
int64_t clock_now(void);
/* When a timeout that starts now runs out: NEVER for a negative one. */
int64_t clock_deadline(int32_t timeout_ms);
/* The reverse: a timeout for poll(). */
int clock_until(int64_t deadline);

#endif
