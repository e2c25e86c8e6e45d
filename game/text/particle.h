/* Korean particles, whose form depends on the last sound of the word before them.
 *
 * In a message, one that follows an argument stands in braces: {은} {이} {을} {과} {로} {라는}. */
#ifndef TEXT_PARTICLE_H
#define TEXT_PARTICLE_H

#include "base/span.h"

/* The form that follows `word`. Empty if `name` is none of those above. */
const char *particle_after(Span word, Span name);

#endif
