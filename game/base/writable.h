#ifndef BASE_WRITABLE_H
#define BASE_WRITABLE_H

/* Finds an output path that cannot be written, before long work rather than after it. Returns 0
 * or an errno value, and changes nothing. */
int writable_check(const char *path);

#endif
