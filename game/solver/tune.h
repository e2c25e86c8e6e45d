extern long tune_values[64];
#define T(i, fallback) (tune_values[i] ? (int)tune_values[i] - 1 : (fallback))
#include <stdio.h>
#define DEBUG(...) (T(63, 0) ? fprintf(stderr, __VA_ARGS__) : 0)
