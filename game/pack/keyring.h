/* The keys that a command line names, in guarded memory. */
#ifndef PACK_KEYRING_H
#define PACK_KEYRING_H

#include "pack/key_file.h"
#include "pack/passphrase.h"
#include "pack/protection.h"
#include "text/command_line.h"

typedef struct Keyring {
    PackMode mode; /* what the options ask for; MODE_BUILT_IN if they ask for nothing */
    /* The mode is for a pack to be made, so files with less protection still open. A passphrase is
     * then asked for only if the options say so: the new pack would otherwise lack it. */
    bool for_sealing;
    uint8_t key[KEY_SIZE];
    Passphrase passphrase; /* empty until it is needed */
    bool checks_signer;
    uint8_t signer[SIGNER_SIZE];
    bool signs;
    uint8_t signing_seed[KEY_SIZE];
} Keyring;

/* With no keys. NULL on failure. */
Keyring *keyring_new(Error *error);
/* Reads --key, --passphrase, --passphrase-fd, --signer and --sign. NULL on failure. */
Keyring *keyring_from_options(const CommandLine *line, Error *error);
/* Wipes it. NULL is allowed. */
void keyring_free(Keyring *keyring);

/* False for wrong usage of those options. */
bool keyring_check_options(const CommandLine *line, Error *error);

/* Gets the passphrase if it has none yet. One that is `new` is asked for twice. */
bool keyring_need_passphrase(Keyring *keyring, const char *file, bool is_new, Error *error);

#endif
