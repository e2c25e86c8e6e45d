#include "pack/seal.h"

#include "pack/body.h"

/* libsodium's "moderate" setting. */
static const Cost USUAL_COST = {3, 256 * 1024};

static bool seal_body(Collection *collection, const Keyring *keyring, const SealOptions *options,
                      Error *error)
{
    size_t start = collection->offsets[0];
    Envelope envelope = {.protection.in_order = options->in_order,
                         .cost = options->cost.passes ? options->cost : USUAL_COST,
                         .body = (uint8_t *)collection->records.data + start,
                         .body_size = collection->records.size - start};
    if (armour_size(HEADER_MAX_SIZE + envelope.body_size + TRAILER_MAX_SIZE) > MAX_FILE_SIZE)
        return error_set(error, MSG_PACK_TOO_LARGE);
    if (!envelope_seal(&envelope, keyring, error))
        return false;
    envelope_armour(&envelope, options->sink, options->target);
    return true;
}

bool pack_seal(Collection *collection, const Keyring *keyring, const SealOptions *options,
               Error *error)
{
    bool sealed =
        body_complete(collection, error) && seal_body(collection, keyring, options, error);
    collection_free(collection);
    return sealed;
}
