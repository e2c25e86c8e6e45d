#include "pack/load.h"

#include "base/file.h"
#include "formats/encoding.h"
#include "formats/gzip.h"
#include "pack/armour.h"
#include "pack/body.h"
#include "pack/envelope.h"

#include <errno.h>
#include <sodium.h>
#include <string.h>
#include <unistd.h>

enum { KIND_SAMPLE_SIZE = 16 * 1024 };

/* No downgrade: whoever can swap the file must not be able to drop the protection asked for. */
static bool check_signer(Protection *protection, const Keyring *keyring, Error *error)
{
    if (!keyring->checks_signer)
        return true;
    if (!protection->is_signed)
        return error_set(error, MSG_NOT_SIGNED);
    protection->signer_known = sodium_memcmp(protection->signer, keyring->signer, SIGNER_SIZE) == 0;
    return protection->signer_known ||
           error_set(error, MSG_SIGNER_WRONG,
                     signer_text(protection->signer, (char[SIGNER_TEXT_SIZE]){0}));
}

static bool check_mode(PackMode mode, const Keyring *keyring, Error *error)
{
    if (mode == keyring->mode)
        return true;
    if (mode == MODE_KEY)
        return error_set(error, MSG_NEEDS_KEY);
    if (mode == MODE_PASSPHRASE) {
        bool may_ask = keyring->mode == MODE_BUILT_IN && !keyring->for_sealing &&
                       (isatty(STDIN_FILENO) || isatty(STDERR_FILENO));
        return may_ask || error_set(error, MSG_NEEDS_PASSPHRASE);
    }
    if (keyring->mode == MODE_BUILT_IN || keyring->for_sealing)
        return true;
    return error_set(error, mode == MODE_PLAIN ? MSG_DOWNGRADE_PLAIN : MSG_DOWNGRADE_BUILT_IN);
}

static bool unseal(Pack *pack, Buffer *bytes, Keyring *keyring, const char *name, Error *error)
{
    Envelope envelope;
    if (!armour_decode(bytes, error) || !envelope_parse(&envelope, bytes, error))
        return false;
    pack->protection = envelope.protection;
    PackMode mode = envelope.protection.mode;
    if (!envelope_verify(&envelope, error) || !check_signer(&pack->protection, keyring, error) ||
        !check_mode(mode, keyring, error))
        return false;
    if (mode == MODE_PASSPHRASE && !keyring_need_passphrase(keyring, name, false, error))
        return false;
    if (!envelope_decrypt(&envelope, keyring, error))
        return false;
    buffer_set_size(bytes, envelope.header_size + envelope.body_size);
    pack->levels.records = *bytes;
    *bytes = (Buffer){0};
    return body_index(&pack->levels, envelope.header_size, &pack->identity, error);
}

static bool unwrap(Buffer *bytes, Error *error)
{
    return gzip_unpack(bytes, error) && encoding_narrow(bytes, error);
}

/* A key given in the wrong place must not be quoted as a faulty level. */
static bool may_be_plain(Pack *pack, Span text, const Keyring *keyring, Error *error)
{
    if (key_file_present(text))
        return error_set(error, MSG_KEY_FILE_AS_LEVELS);
    return check_signer(&pack->protection, keyring, error) &&
           check_mode(MODE_PLAIN, keyring, error);
}

bool pack_read(Pack *pack, Buffer *bytes, Keyring *keyring, const ReadOptions *options,
               Error *error)
{
    *pack = (Pack){0};
    bool read = unwrap(bytes, error);
    bool sealed = read && armour_present(buffer_span(bytes));
    if (read)
        read = sealed ? unseal(pack, bytes, keyring, options->name, error)
                      : may_be_plain(pack, buffer_span(bytes), keyring, error);
    if (!read)
        error_set(error, MSG_IN_FILE, options->name, error->text);
    else if (!sealed)
        read = collection_read(&pack->levels, bytes, options, error);
    buffer_free(bytes);
    if (!read)
        pack_free(pack);
    return read;
}

bool pack_load(Pack *pack, Keyring *keyring, const ReadOptions *options, Error *error)
{
    Buffer bytes = {0};
    int fault = file_read(options->name, MAX_FILE_SIZE, &bytes);
    if (!fault)
        return pack_read(pack, &bytes, keyring, options, error);
    buffer_free(&bytes);
    *pack = (Pack){0};
    if (fault == EFBIG)
        return error_set(error, MSG_IN_FILE, options->name,
                         message_text(error->language, MSG_FILE_TOO_LARGE));
    return error_set(error, MSG_CANNOT_READ, options->name, system_reason(error->language, fault));
}

/* A file that holds levels and also a pack is taken for levels, which are the greater loss. */
FileKind file_kind(const char *path)
{
    Buffer bytes = {0};
    FILE *file = fopen(path, "rb");
    char *room = file ? buffer_reserve(&bytes, KIND_SAMPLE_SIZE) : NULL;
    if (room)
        buffer_set_size(&bytes, fread(room, 1, KIND_SAMPLE_SIZE, file));
    if (file)
        fclose(file);
    FileKind kind = key_file_present(buffer_span(&bytes)) ? FILE_KEY : FILE_OTHER;
    if (kind == FILE_KEY)
        sodium_memzero(bytes.data, bytes.size);
    else if (encoding_narrow(&bytes, &(Error){0}) && armour_present(buffer_span(&bytes)) &&
             !strstr(buffer_text(&bytes), "###"))
        kind = FILE_PACK;
    buffer_free(&bytes);
    return kind;
}
