#include "pack/open.h"

#include "base/file.h"
#include "formats/files.h"
#include "pack/body.h"
#include "pack/key_file.h"
#include "pack/submission.h"
#include "pack/unlock.h"

#include <sodium.h>
#include <string.h>

/* No downgrade: whoever can swap the file must not be able to drop the protection asked for. */
static bool check_signer(Protection *protection, const OpenOptions *options, Error *error)
{
    if (!keyring_find(&options->keyring, KEY_SIGNER))
        return true;
    if (!protection->is_signed)
        return error_set(error, MSG_NOT_SIGNED);
    protection->signer_known = keyring_has_signer(&options->keyring, protection->signer);
    return protection->signer_known ||
           error_set(error, MSG_SIGNER_WRONG,
                     signer_text(protection->signer, (char[SIGNER_TEXT_SIZE]){0}));
}

static bool check_protection(Protection *protection, const OpenOptions *options, Error *error)
{
    bool plain = protection->seal == SEAL_NONE;
    return check_signer(protection, options, error) &&
           (!options->needs_secret || protection_is_secret(protection) ||
            error_set(error, plain ? MSG_DOWNGRADE_PLAIN : MSG_DOWNGRADE_BUILT_IN));
}

static bool get_passphrase(Span *passphrase, const OpenOptions *options, Error *error)
{
    *passphrase = options->passphrase;
    if (passphrase->size > 0)
        return true;
    return options->ask ? options->ask(options->context, options->read.name, passphrase, error)
                        : error_set(error, MSG_NEEDS_PASSPHRASE);
}

static OpenResult find_root(uint8_t root[KEY_SIZE], const Envelope *envelope,
                            const OpenOptions *options, Error *error)
{
    Span passphrase;
    switch (envelope->header.protection.seal) {
    case SEAL_BUILT_IN:
        memcpy(root, BUILT_IN_ROOT, KEY_SIZE);
        return PACK_OPENED;
    case SEAL_PASSPHRASE:
        return get_passphrase(&passphrase, options, error) &&
                       unlock_with_passphrase(root, envelope, passphrase, error)
                   ? PACK_OPENED
                   : PACK_NEEDS_PASSPHRASE;
    default:
        return unlock_with_keys(root, envelope, &options->keyring,
                                options->needs_secret ? NULL : options->key_folder, error)
                   ? PACK_OPENED
                   : PACK_NEEDS_KEY;
    }
}

static bool take_body(Pack *pack, Buffer *bytes, Envelope *envelope, const uint8_t root[KEY_SIZE],
                      Error *error)
{
    if (!envelope_decrypt(envelope, root))
        return error_set(error, MSG_PACK_DAMAGED);
    buffer_set_size(bytes, envelope->body_start + (size_t)envelope->header.body_size);
    pack->levels.encoded = *bytes;
    *bytes = (Buffer){0};
    return body_index(&pack->levels, envelope->body_start, &pack->identity, error);
}

static OpenResult unseal(Pack *pack, Buffer *bytes, const OpenOptions *options, Error *error)
{
    Envelope envelope;
    if (!armour_decode(bytes, error) || !envelope_parse(&envelope, bytes, error) ||
        !check_protection(&envelope.header.protection, options, error))
        return PACK_REFUSED;
    pack->protection = envelope.header.protection;
    memcpy(pack->name, envelope.header.name, sizeof pack->name);
    pack->edition = envelope.header.edition;
    uint8_t root[KEY_SIZE];
    OpenResult result = find_root(root, &envelope, options, error);
    if (result == PACK_OPENED && !take_body(pack, bytes, &envelope, root, error))
        result = PACK_REFUSED;
    sodium_memzero(root, sizeof root);
    return result;
}

static bool unwrap(Buffer *bytes, const OpenOptions *options, ContentKind *kind, Error *error)
{
    return crypto_start(error) && content_unwrap(bytes, options->read.encoding, kind, error);
}

static bool name_file(const OpenOptions *options, Error *error)
{
    return error_set(error, MSG_IN_FILE, options->read.name, error->text);
}

/* A key given in the wrong place must not be quoted as a faulty level. */
static bool may_be_levels(Span text, Error *error)
{
    if (key_file_present(text))
        return error_set(error, MSG_KEY_FILE_AS_LEVELS);
    return !submission_present(text) || error_set(error, MSG_SUBMISSION_AS_LEVELS);
}

/* For a folder, `bytes` is NULL and `kind` is CONTENT_ARCHIVE. */
static bool read_plain(Pack *pack, Buffer *bytes, ContentKind kind, const OpenOptions *options,
                       Error *error)
{
    if ((kind == CONTENT_TEXT && !may_be_levels(buffer_span(bytes), error)) ||
        !check_protection(&pack->protection, options, error))
        return name_file(options, error);
    if (!(bytes ? collection_read_content(&pack->levels, bytes, kind, &options->read, error)
                : collection_read_path(&pack->levels, &options->read, error)))
        return false;
    if (!options->skip_identity)
        pack->identity = collection_identity(&pack->levels);
    return true;
}

OpenResult pack_read(Pack *pack, Buffer *bytes, const OpenOptions *options, Error *error)
{
    *pack = (Pack){0};
    OpenResult result = PACK_REFUSED;
    ContentKind kind = CONTENT_TEXT;
    bool unwrapped = unwrap(bytes, options, &kind, error);
    bool plain = unwrapped && (kind == CONTENT_ARCHIVE || !armour_present(buffer_span(bytes)));
    if (plain)
        result = read_plain(pack, bytes, kind, options, error) ? PACK_OPENED : PACK_REFUSED;
    else if (unwrapped)
        result = unseal(pack, bytes, options, error);
    if (!plain && result != PACK_OPENED)
        name_file(options, error);
    buffer_free(bytes);
    if (result == PACK_REFUSED)
        pack_free(pack);
    return result;
}

OpenResult pack_open(Pack *pack, const OpenOptions *options, Error *error)
{
    Buffer bytes = {0};
    *pack = (Pack){0};
    if (path_is_folder(options->read.name))
        return crypto_start(error) && read_plain(pack, NULL, CONTENT_ARCHIVE, options, error)
                   ? PACK_OPENED
                   : PACK_REFUSED;
    return level_file_read(options->read.name, &bytes, error)
               ? pack_read(pack, &bytes, options, error)
               : PACK_REFUSED;
}

void pack_free(Pack *pack)
{
    collection_free(&pack->levels);
    *pack = (Pack){0};
}

bool pack_inspect(PackHeader *header, const OpenOptions *options, Error *error)
{
    Buffer bytes = {0};
    Envelope envelope = {0};
    if (!level_file_read(options->read.name, &bytes, error))
        return false;
    bool read = unwrap(&bytes, options, &(ContentKind){0}, error) &&
                (armour_present(buffer_span(&bytes)) || error_set(error, MSG_NOT_A_PACK)) &&
                armour_decode(&bytes, error) && envelope_parse(&envelope, &bytes, error) &&
                check_signer(&envelope.header.protection, options, error);
    *header = envelope.header;
    header->sealed_keys = (Span){0};
    buffer_free(&bytes);
    return read || name_file(options, error);
}
