#include "pack/recipients.h"

#include "base/platform.h"
#include "base/threads.h"
#include "text/message.h"

#include <sodium.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(SEALED_KEY_SIZE == KEY_SIZE + crypto_box_SEALBYTES, "a sealed box holds one key");

static const char PAIR_LABEL[] = "sokoban pack 2 recipient";

/* A box takes some 50 microseconds, and fewer than these are not worth a thread. */
enum { BOXES_A_THREAD = 64 };

typedef struct KeyPair {
    uint8_t public_key[KEY_SIZE];
    uint8_t secret_key[KEY_SIZE];
} KeyPair;

/* Threads take boxes in turn, until none is left or one of them sets `hit`. */
typedef struct BoxWork {
    size_t count;
    atomic_size_t next;
    atomic_size_t hit; /* the box that opened, or could not be sealed; else `count` */
    const uint8_t *in; /* public keys, or boxes */
    uint8_t *out;
    const uint8_t *root;
    const KeyPair *pair;
} BoxWork;

bool key_is_recipient(const PackKey *key)
{
    return key->kind != KEY_SIGNING && key->kind != KEY_SIGNER;
}

static void derive_pair(KeyPair *pair, const PackKey *key)
{
    if (key->kind == KEY_SECRET)
        crypto_generichash(pair->secret_key, KEY_SIZE, (const uint8_t *)PAIR_LABEL,
                           sizeof PAIR_LABEL - 1, key->bytes, KEY_SIZE);
    else
        memcpy(pair->secret_key, key->bytes, KEY_SIZE);
    crypto_scalarmult_base(pair->public_key, pair->secret_key);
}

static bool take_box(BoxWork *work, size_t *index)
{
    *index = work->next++;
    return *index < work->count && work->hit == work->count;
}

static void *seal_boxes(void *context)
{
    BoxWork *work = context;
    for (size_t i; take_box(work, &i);)
        if (crypto_box_seal(work->out + i * SEALED_KEY_SIZE, work->root, KEY_SIZE,
                            work->in + i * KEY_SIZE) != 0)
            work->hit = i;
    return NULL;
}

static bool open_box(const BoxWork *work, size_t index, uint8_t root[KEY_SIZE])
{
    return crypto_box_seal_open(root, work->in + index * SEALED_KEY_SIZE, SEALED_KEY_SIZE,
                                work->pair->public_key, work->pair->secret_key) == 0;
}

static void *try_boxes(void *context)
{
    BoxWork *work = context;
    uint8_t root[KEY_SIZE];
    for (size_t i; take_box(work, &i);)
        if (open_box(work, i, root))
            work->hit = i;
    sodium_memzero(root, sizeof root);
    return NULL;
}

/* Returns whether there was a hit. */
static bool share_work(BoxWork *work, void *(*run)(void *))
{
    Threads threads;
    size_t spare_cores = (size_t)platform_core_count() - 1;
    size_t useful = work->count / BOXES_A_THREAD;
    work->hit = work->count;
    threads_start(&threads, (int)(useful < spare_cores ? useful : spare_cores), run, work);
    run(work);
    threads_join(&threads);
    return work->hit < work->count;
}

static int compare_starts(const void *a, const void *b)
{
    return memcmp(a, b, KEY_SIZE);
}

/* Returns how many different public keys it wrote. */
static size_t list_public_keys(uint8_t *list, const Keyring *keyring)
{
    size_t count = 0;
    KeyPair pair;
    for (const PackKey *key = keyring->keys; key < keyring->keys + keyring->count; key++) {
        if (key->kind == KEY_PLAYER_PUBLIC) {
            memcpy(list + count++ * KEY_SIZE, key->bytes, KEY_SIZE);
        } else if (key_is_recipient(key)) {
            derive_pair(&pair, key);
            memcpy(list + count++ * KEY_SIZE, pair.public_key, KEY_SIZE);
        }
    }
    sodium_memzero(&pair, sizeof pair);
    qsort(list, count, KEY_SIZE, compare_starts);
    size_t kept = count > 0;
    for (size_t i = 1; i < count; i++)
        if (compare_starts(list + i * KEY_SIZE, list + (kept - 1) * KEY_SIZE) != 0)
            memmove(list + kept++ * KEY_SIZE, list + i * KEY_SIZE, KEY_SIZE);
    return kept;
}

static bool seal_for_all(Buffer *out, BoxWork *work, Error *error)
{
    if (work->count > MAX_PLAYERS)
        return error_set(error, MSG_TOO_MANY_PLAYERS, NUMBER(work->count), NUMBER(MAX_PLAYERS));
    work->out = (uint8_t *)buffer_reserve(out, work->count * SEALED_KEY_SIZE);
    if (!work->out)
        return error_set(error, MSG_NO_MEMORY);
    if (share_work(work, seal_boxes))
        return error_set(error, MSG_PLAYER_KEY_UNUSABLE,
                         signer_text(work->in + work->hit * KEY_SIZE, (char[SIGNER_TEXT_SIZE]){0}));
    qsort(work->out, work->count, SEALED_KEY_SIZE, compare_starts);
    buffer_set_size(out, work->count * SEALED_KEY_SIZE);
    return true;
}

bool recipients_seal(Buffer *out, const Keyring *keyring, const uint8_t root[KEY_SIZE],
                     Error *error)
{
    /* Guarded, since whoever learns the public half of a shared key can seal packs for it. */
    uint8_t *list = sodium_allocarray(keyring->count, KEY_SIZE);
    if (!list)
        return error_set(error, MSG_NO_MEMORY);
    BoxWork work = {.count = list_public_keys(list, keyring), .in = list, .root = root};
    bool sealed = seal_for_all(out, &work, error);
    sodium_free(list);
    return sealed;
}

bool recipients_open(Span sealed_keys, const PackKey *key, uint8_t root[KEY_SIZE])
{
    KeyPair pair;
    derive_pair(&pair, key);
    BoxWork work = {.count = sealed_keys.size / SEALED_KEY_SIZE,
                    .in = (const uint8_t *)sealed_keys.data,
                    .pair = &pair};
    bool opened = share_work(&work, try_boxes) && open_box(&work, work.hit, root);
    sodium_memzero(&pair, sizeof pair);
    return opened;
}
