/* Passphrases, in guarded memory and in their Unicode forms. */
#ifndef PACK_PASSPHRASE_H
#define PACK_PASSPHRASE_H

#include "base/error.h"
#include "base/span.h"

/* Taking characters apart makes a text at most three times as long. */
enum { PASSPHRASE_MAX_SIZE = 1024, PASSPHRASE_ROOM = 3 * PASSPHRASE_MAX_SIZE };

typedef struct Passphrase {
    size_t size;
    char bytes[PASSPHRASE_ROOM];
} Passphrase;

/* An empty one, or NULL. */
Passphrase *passphrase_new(Error *error);
/* Wipes it. NULL is allowed. */
void passphrase_free(Passphrase *passphrase);
/* Empty for NULL. */
Span passphrase_span(const Passphrase *passphrase);

typedef enum UnicodeForm { FORM_COMPOSED, FORM_DECOMPOSED, FORM_COUNT } UnicodeForm;

/* Systems differ in whether they type "é" as one character or two. Gives the text in that form;
 * false if it is so already, is not UTF-8, or this build lacks utf8proc. */
bool passphrase_respell(Passphrase *out, Span text, UnicodeForm form);

#endif
