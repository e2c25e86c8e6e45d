/* cmocka, and what all unit tests share. */
#ifndef UNIT_UNIT_H
#define UNIT_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Makes the calling thread's allocation number `index`, counted from 0, fail. */
void allocation_fail_at(long index);
/* Ends that, and tells whether the failure was reached. */
bool allocation_failed(void);

#endif
