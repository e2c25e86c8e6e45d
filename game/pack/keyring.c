#include "pack/keyring.h"

#include "text/message.h"

#include <sodium.h>
#include <string.h>

bool crypto_start(Error *error)
{
    return sodium_init() >= 0 || error_set(error, MSG_CRYPTO_UNAVAILABLE);
}

uint64_t crypto_random_seed(void)
{
    uint64_t seed = 0;
    crypto_start(&(Error){0});
    randombytes_buf(&seed, sizeof seed);
    return seed;
}

PackKey key_public_half(const PackKey *key)
{
    PackKey half = {.kind = key->kind == KEY_SIGNING ? KEY_SIGNER : KEY_PLAYER_PUBLIC};
    uint8_t expanded[crypto_sign_SECRETKEYBYTES];
    if (key->kind == KEY_SIGNING)
        crypto_sign_seed_keypair(half.bytes, expanded, key->bytes);
    else
        crypto_scalarmult_base(half.bytes, key->bytes);
    sodium_memzero(expanded, sizeof expanded);
    return half;
}

/* Not with realloc, which would leave the keys behind. */
static bool grow(Keyring *keyring, Error *error)
{
    size_t capacity = 2 * keyring->capacity + 64;
    if (!crypto_start(error))
        return false;
    PackKey *keys = sodium_allocarray(capacity, sizeof *keys);
    if (!keys)
        return error_set(error, MSG_NO_MEMORY);
    if (keyring->count > 0)
        memcpy(keys, keyring->keys, keyring->count * sizeof *keys);
    sodium_free(keyring->keys);
    *keyring = (Keyring){keys, keyring->count, capacity};
    return true;
}

bool keyring_add(Keyring *keyring, const PackKey *key, Error *error)
{
    if (keyring->count == keyring->capacity && !grow(keyring, error))
        return false;
    keyring->keys[keyring->count++] = *key;
    return true;
}

const PackKey *keyring_find(const Keyring *keyring, KeyKind kind)
{
    for (size_t i = 0; i < keyring->count; i++)
        if (keyring->keys[i].kind == kind)
            return &keyring->keys[i];
    return NULL;
}

bool keyring_has_signer(const Keyring *keyring, const uint8_t signer[KEY_SIZE])
{
    for (size_t i = 0; i < keyring->count; i++)
        if (keyring->keys[i].kind == KEY_SIGNER &&
            !memcmp(keyring->keys[i].bytes, signer, KEY_SIZE))
            return true;
    return false;
}

void keyring_free(Keyring *keyring)
{
    sodium_free(keyring->keys);
    *keyring = (Keyring){0};
}
