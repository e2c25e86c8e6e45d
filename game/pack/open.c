#include "pack/open.h"

#include "formats/file_set.h"
#include "pack/envelope.h"
#include "pack/key_file.h"
#include "pack/recipients.h"
#include "pack/submission.h"
#include "text/message.h"

#include <sodium.h>
#include <string.h>

/* ---- Finding the root key among the secrets at hand ---- */

static bool try_key(uint8_t root[KEY_SIZE], const Envelope *envelope, const PackKey *key)
{
    const PackHeader *header = &envelope->header;
    if (header->protection.seal == SEAL_KEY) {
        memcpy(root, key->bytes, KEY_SIZE);
        return key->kind == KEY_SECRET && envelope_fits(envelope, root);
    }
    return (key->kind == KEY_SECRET || key->kind == KEY_PLAYER) &&
           recipients_open(header->sealed_keys, key, root) && envelope_fits(envelope, root);
}

static bool try_keyring(uint8_t root[KEY_SIZE], const Envelope *envelope, const Keyring *keyring)
{
    for (size_t i = 0; i < keyring->count; i++)
        if (try_key(root, envelope, &keyring->keys[i]))
            return true;
    return false;
}

static bool try_folder(uint8_t root[KEY_SIZE], const Envelope *envelope,
                       KeyFolderFinder *find_folder, Error *error)
{
    bool for_players = envelope->header.protection.seal == SEAL_PLAYERS;
    Buffer folder = {0};
    Keyring keyring = {0};
    Error trouble = {.language = error->language};
    find_folder(&folder);
    bool all_read = key_folder_read(&keyring, buffer_text(&folder), &trouble);
    bool found = try_keyring(root, envelope, &keyring);
    if (!found) {
        error_set(error, for_players ? MSG_NEEDS_PLAYER_KEY : MSG_NEEDS_KEY,
                  folder.size > 0 ? folder.data : "$XDG_CONFIG_HOME/sokoban/keys");
        if (keyring.count > 0)
            error_set(error, MSG_NO_KEY_THERE_FITS, error->text);
        if (!all_read)
            error_set(error, MSG_WITH_REASON, error->text, trouble.text);
    }
    keyring_free(&keyring);
    buffer_free(&folder);
    return found;
}

/* Tries the keyring, and then the folder of keys, if there is one. */
static bool unlock_with_keys(uint8_t root[KEY_SIZE], const Envelope *envelope,
                             const OpenOptions *options, Error *error)
{
    const Keyring *keyring = &options->keyring;
    KeyFolderFinder *find_folder = options->needs_secret ? NULL : options->key_folder;
    if (try_keyring(root, envelope, keyring) ||
        (find_folder && try_folder(root, envelope, find_folder, error)))
        return true;
    bool for_players = envelope->header.protection.seal == SEAL_PLAYERS;
    if (keyring_find(keyring, KEY_SECRET) || keyring_find(keyring, KEY_PLAYER))
        return error_set(error, for_players ? MSG_KEY_NOT_A_PLAYER : MSG_KEY_WRONG);
    return !find_folder && error_set(error, MSG_NEEDS_KEY_NOT_PASSPHRASE);
}

static bool try_passphrase(uint8_t root[KEY_SIZE], const Envelope *envelope, Span passphrase,
                           Error *error)
{
    return root_from_passphrase(root, &envelope->header, passphrase, error) &&
           (envelope_fits(envelope, root) || error_set(error, MSG_PASSPHRASE_WRONG));
}

/* Asks for the passphrase if none is given. Tries it as it is, then in its other Unicode forms. */
static bool unlock_with_passphrase(uint8_t root[KEY_SIZE], const Envelope *envelope,
                                   const OpenOptions *options, Error *error)
{
    Span passphrase = options->passphrase;
    if (passphrase.size == 0 && !options->ask)
        return error_set(error, MSG_NEEDS_PASSPHRASE);
    if (passphrase.size == 0 &&
        !options->ask(options->context, options->read.name, &passphrase, error))
        return false;
    Passphrase *other = passphrase_new(error);
    bool found = other && try_passphrase(root, envelope, passphrase, error);
    for (UnicodeForm form = FORM_COMPOSED; other && !found && form < FORM_COUNT; form++)
        found = passphrase_respell(other, passphrase, form) &&
                try_passphrase(root, envelope, passphrase_span(other), error);
    passphrase_free(other);
    return found;
}

/* ---- Opening ---- */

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

static OpenResult find_root(uint8_t root[KEY_SIZE], const Envelope *envelope,
                            const OpenOptions *options, Error *error)
{
    SealKind seal = envelope->header.protection.seal;
    if (seal == SEAL_BUILT_IN) {
        memcpy(root, BUILT_IN_ROOT, KEY_SIZE);
        return PACK_OPENED;
    }
    if (seal == SEAL_PASSPHRASE)
        return unlock_with_passphrase(root, envelope, options, error) ? PACK_OPENED
                                                                      : PACK_NEEDS_PASSPHRASE;
    return unlock_with_keys(root, envelope, options, error) ? PACK_OPENED : PACK_NEEDS_KEY;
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
        return error_in_file(error, options->read.name);
    if (!(bytes ? collection_read_content(&pack->levels, bytes, kind, &options->read, error)
                : collection_read_folder(&pack->levels, &options->read, error)))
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
    bool unwrapped =
        crypto_start(error) && content_unwrap(bytes, options->read.encoding, &kind, error);
    bool plain = unwrapped && (kind == CONTENT_ARCHIVE || !armour_present(buffer_span(bytes)));
    if (plain)
        result = read_plain(pack, bytes, kind, options, error) ? PACK_OPENED : PACK_REFUSED;
    else if (unwrapped)
        result = unseal(pack, bytes, options, error);
    if (!plain && result != PACK_OPENED)
        error_in_file(error, options->read.name);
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

bool pack_read_sealed(PackHeader *header, Buffer *bytes, const OpenOptions *options, Error *error)
{
    Envelope envelope = {0};
    if (!level_file_read(options->read.name, bytes, error))
        return false;
    bool read = crypto_start(error) &&
                content_unwrap(bytes, options->read.encoding, &(ContentKind){0}, error) &&
                (armour_present(buffer_span(bytes)) || error_set(error, MSG_NOT_A_PACK)) &&
                armour_decode(bytes, error) && envelope_parse(&envelope, bytes, error) &&
                check_signer(&envelope.header.protection, options, error);
    *header = envelope.header;
    header->sealed_keys = (Span){0};
    return read || error_in_file(error, options->read.name);
}

bool pack_inspect(PackHeader *header, const OpenOptions *options, Error *error)
{
    Buffer bytes = {0};
    bool read = pack_read_sealed(header, &bytes, options, error);
    buffer_free(&bytes);
    return read;
}
