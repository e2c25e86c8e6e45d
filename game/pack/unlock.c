#include "pack/unlock.h"

#include "pack/key_file.h"
#include "pack/passphrase.h"
#include "pack/recipients.h"
#include "text/message.h"

#include <string.h>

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

bool unlock_with_keys(uint8_t root[KEY_SIZE], const Envelope *envelope, const Keyring *keyring,
                      KeyFolderFinder *find_folder, Error *error)
{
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

bool unlock_with_passphrase(uint8_t root[KEY_SIZE], const Envelope *envelope, Span passphrase,
                            Error *error)
{
    Passphrase *other = passphrase_new(error);
    bool found = other && try_passphrase(root, envelope, passphrase, error);
    for (UnicodeForm form = FORM_COMPOSED; other && !found && form < FORM_COUNT; form++)
        found = passphrase_respell(other, passphrase, form) &&
                try_passphrase(root, envelope, passphrase_span(other), error);
    passphrase_free(other);
    return found;
}
