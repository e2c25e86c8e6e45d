#include "pack/keyring.h"
#include "text/message.h"

#include <sodium.h>
#include <string.h>

#ifdef HAVE_UTF8PROC
#include <utf8proc.h>
#endif

Passphrase *passphrase_new(Error *error)
{
    if (!crypto_start(error))
        return NULL;
    Passphrase *passphrase = sodium_malloc(sizeof *passphrase);
    if (passphrase)
        passphrase->size = 0;
    else
        error_set(error, MSG_NO_MEMORY);
    return passphrase;
}

void passphrase_free(Passphrase *passphrase)
{
    sodium_free(passphrase);
}

Span passphrase_span(const Passphrase *passphrase)
{
    return passphrase ? (Span){passphrase->bytes, passphrase->size} : span_of(NULL);
}

bool passphrase_respell(Passphrase *out, Span text, UnicodeForm form)
{
    out->size = 0;
#ifdef HAVE_UTF8PROC
    /* In two steps, since utf8proc_map would leave a copy on the heap. */
    utf8proc_int32_t room[PASSPHRASE_ROOM + 1];
    utf8proc_option_t options =
        UTF8PROC_STABLE | (form == FORM_COMPOSED ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE);
    utf8proc_ssize_t count = utf8proc_decompose(
        (const uint8_t *)text.data, (utf8proc_ssize_t)text.size, room, PASSPHRASE_ROOM, options);
    utf8proc_ssize_t size =
        count > 0 && count <= PASSPHRASE_ROOM ? utf8proc_reencode(room, count, options) : 0;
    if (size > 0 && size <= PASSPHRASE_ROOM) {
        out->size = (size_t)size;
        memcpy(out->bytes, room, out->size);
    }
    sodium_memzero(room, sizeof room);
#else
    (void)form;
#endif
    return out->size > 0 &&
           (out->size != text.size || sodium_memcmp(out->bytes, text.data, text.size) != 0);
}
