/* Getting a passphrase, never from the command line. */
#ifndef PACK_PASSPHRASE_H
#define PACK_PASSPHRASE_H

#include "text/message.h"

enum { PASSPHRASE_MAX_SIZE = 1024 };

/* The caller wipes it. */
typedef struct Passphrase {
    size_t size;
    char bytes[PASSPHRASE_MAX_SIZE + 1];
} Passphrase;

/* Reads one line and no further, so that what follows may be commands. It must not be empty. */
bool passphrase_read(Passphrase *passphrase, int descriptor, Error *error);
/* The same from the controlling terminal, without echo. A signal that ends or stops the program
 * meanwhile finds the echo restored. Not for use beside other threads. */
bool passphrase_ask(Passphrase *passphrase, const Message *prompt, Error *error);

#endif
