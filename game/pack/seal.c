#include "pack/seal.h"

#include "formats/strip_solutions.h"
#include "levels/clean_text.h"
#include "pack/recipients.h"
#include "text/message.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

/* libsodium's "moderate" setting. */
static const Argon2Cost USUAL_COST = {3, 256 * 1024};

/* A single shared key, even if named twice, gives SEAL_KEY, which every release can open. */
static SealKind choose_seal(const SealOptions *options)
{
    const Keyring *keyring = &options->keyring;
    const PackKey *shared = keyring_find(keyring, KEY_SECRET);
    if (options->passphrase.size > 0)
        return SEAL_PASSPHRASE;
    for (size_t i = 0; i < keyring->count; i++) {
        const PackKey *key = &keyring->keys[i];
        if (key_is_recipient(key) &&
            (key->kind != KEY_SECRET || sodium_memcmp(key->bytes, shared->bytes, KEY_SIZE) != 0))
            return SEAL_PLAYERS;
    }
    return shared ? SEAL_KEY : SEAL_BUILT_IN;
}

/* Makes the root key, and puts into the header what a reader needs to find it again. */
static bool make_root(uint8_t root[KEY_SIZE], PackHeader *header, Buffer *sealed_keys,
                      const SealOptions *options, Error *error)
{
    randombytes_buf(header->salt, SALT_SIZE);
    switch (header->protection.seal) {
    case SEAL_PASSPHRASE:
        header->cost = options->cost.passes ? options->cost : USUAL_COST;
        return root_from_passphrase(root, header, options->passphrase, error);
    case SEAL_PLAYERS:
        randombytes_buf(root, KEY_SIZE);
        if (!recipients_seal(sealed_keys, &options->keyring, root, error))
            return false;
        header->sealed_keys = buffer_span(sealed_keys);
        header->protection.players = sealed_keys->size / SEALED_KEY_SIZE;
        return true;
    case SEAL_KEY:
        memcpy(root, keyring_find(&options->keyring, KEY_SECRET)->bytes, KEY_SIZE);
        return true;
    default:
        memcpy(root, BUILT_IN_ROOT, KEY_SIZE);
        return true;
    }
}

static bool seal_body(Collection *collection, const SealOptions *options, Protection *made,
                      Error *error)
{
    size_t start = collection->offsets[0];
    PackHeader header = {.protection = {.seal = choose_seal(options),
                                        .in_order = options->in_order,
                                        .no_hints = options->no_hints,
                                        .signer_known = true},
                         .edition = options->edition ? options->edition : 1,
                         .body_size = collection->encoded.size - start};
    snprintf(header.name, sizeof header.name, "%s", options->name ? options->name : "");
    uint8_t root[KEY_SIZE];
    Buffer sealed_keys = {0};
    bool sealed = make_root(root, &header, &sealed_keys, options, error) &&
                  envelope_seal(&header, (uint8_t *)collection->encoded.data + start, root,
                                keyring_find(&options->keyring, KEY_SIGNING), options->sink,
                                options->target, error);
    sodium_memzero(root, sizeof root);
    buffer_free(&sealed_keys);
    *made = header.protection;
    return sealed;
}

bool pack_name_check(const char *name, Error *error)
{
    Buffer clean = {0};
    clean_text_add_line(&clean, span_of(name));
    bool fits = clean.size > 0 && clean.size <= PACK_NAME_MAX_SIZE && strcmp(clean.data, name) == 0;
    buffer_free(&clean);
    return fits || error_set(error, MSG_BAD_PACK_NAME, NUMBER(PACK_NAME_MAX_SIZE));
}

bool pack_seal(Collection *collection, const SealOptions *options, Protection *made, Error *error)
{
    bool sealed = (!options->name || !*options->name || pack_name_check(options->name, error)) &&
                  collection_check_readable(collection, error) &&
                  (!options->no_hints || collection_strip_solutions(collection, error)) &&
                  crypto_start(error) && body_complete(collection, error) &&
                  seal_body(collection, options, made, error);
    collection_free(collection);
    return sealed;
}
