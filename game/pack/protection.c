#include "pack/header.h"

#include "text/message.h"

#include <sodium.h>

bool protection_is_secret(const Protection *protection)
{
    return protection->seal > SEAL_BUILT_IN;
}

const char *seal_name(SealKind seal)
{
    static const char *const NAMES[SEAL_KIND_COUNT] = {"none", "built-in", "key", "passphrase",
                                                       "players"};
    return NAMES[seal];
}

const char *signer_text(const uint8_t signer[SIGNER_SIZE], char text[SIGNER_TEXT_SIZE])
{
    return sodium_bin2hex(text, SIGNER_TEXT_SIZE, signer, SIGNER_SIZE);
}

const char *signer_short_text(const uint8_t signer[SIGNER_SIZE], char text[SIGNER_TEXT_SIZE])
{
    return sodium_bin2hex(text, SIGNER_TEXT_SIZE, signer, SIGNER_SIZE / 4);
}

void protection_describe(Buffer *out, const Protection *protection, Language language)
{
    static const MessageId SEALS[SEAL_KIND_COUNT] = {MSG_SEAL_NONE, MSG_SEAL_BUILT_IN, MSG_SEAL_KEY,
                                                     MSG_SEAL_PASSPHRASE, MSG_SEAL_PLAYERS};
    message_add(out, language,
                protection->players == 1 ? MSG_SEAL_ONE_PLAYER : SEALS[protection->seal],
                NUMBER(protection->players));
    if (protection->is_signed)
        message_add(out, language,
                    protection->signer_known ? MSG_AND_SIGNED : MSG_AND_SIGNED_BY_ANY);
    if (protection->in_order)
        message_add(out, language, MSG_AND_IN_ORDER);
    if (protection->no_hints)
        message_add(out, language, MSG_AND_NO_HINTS);
}
