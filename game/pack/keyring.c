#include "pack/keyring.h"

#include <limits.h>
#include <sodium.h>

Keyring *keyring_new(Error *error)
{
    if (!crypto_start(error))
        return NULL;
    Keyring *keyring = sodium_malloc(sizeof *keyring);
    if (keyring)
        *keyring = (Keyring){.mode = MODE_BUILT_IN};
    else
        error_set(error, MSG_NO_MEMORY);
    return keyring;
}

void keyring_free(Keyring *keyring)
{
    sodium_free(keyring);
}

bool keyring_check_options(const CommandLine *line, Error *error)
{
    uint64_t descriptor = 0;
    return options_exclusive(line, "key|passphrase|passphrase-fd", error) &&
           option_number(line, "passphrase-fd", 0, INT_MAX, &descriptor, error);
}

static bool load(Keyring *keyring, const CommandLine *line, Error *error)
{
    const char *key = option_value(line, "key");
    const char *signer = option_value(line, "signer");
    const char *signing = option_value(line, "sign");
    uint64_t descriptor = 0;
    bool piped = span_to_number(span_of(option_value(line, "passphrase-fd")), INT_MAX, &descriptor);
    if (key)
        keyring->mode = MODE_KEY;
    else if (piped || option_given(line, "passphrase"))
        keyring->mode = MODE_PASSPHRASE;
    keyring->checks_signer = signer != NULL;
    keyring->signs = signing != NULL;
    return (!key || key_file_read(key, KEY_SECRET, keyring->key, error)) &&
           (!signer || key_file_read(signer, KEY_PUBLIC, keyring->signer, error)) &&
           (!signing || key_file_read(signing, KEY_SIGNING, keyring->signing_seed, error)) &&
           (!piped || passphrase_read(&keyring->passphrase, (int)descriptor, error));
}

Keyring *keyring_from_options(const CommandLine *line, Error *error)
{
    Keyring *keyring = keyring_check_options(line, error) ? keyring_new(error) : NULL;
    if (keyring && !load(keyring, line, error)) {
        keyring_free(keyring);
        return NULL;
    }
    return keyring;
}

static bool confirm(const Passphrase *first, Error *error)
{
    Passphrase again = {0};
    bool same = passphrase_ask(&again, MESSAGE_OF(MSG_PASSPHRASE_AGAIN), error);
    if (same &&
        (again.size != first->size || sodium_memcmp(again.bytes, first->bytes, again.size) != 0))
        same = error_set(error, MSG_PASSPHRASES_DIFFER);
    sodium_memzero(&again, sizeof again);
    return same;
}

bool keyring_need_passphrase(Keyring *keyring, const char *file, bool is_new, Error *error)
{
    Passphrase *passphrase = &keyring->passphrase;
    if (passphrase->size > 0)
        return true;
    MessageId prompt = is_new ? MSG_PASSPHRASE_NEW : MSG_PASSPHRASE_PROMPT;
    if (passphrase_ask(passphrase, MESSAGE_OF(prompt, file), error) &&
        (!is_new || confirm(passphrase, error)))
        return true;
    sodium_memzero(passphrase, sizeof *passphrase);
    return false;
}
