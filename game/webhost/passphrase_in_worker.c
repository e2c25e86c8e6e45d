/* Passphrases in a web page. The linker puts these two in place of the toolkit's own.
 *
 * Argon2id takes seconds, and WebAssembly never gives its memory back, so the script runs it in a
 * worker that is thrown away. Until that has answered, the pack fails to open with
 * MSG_PASSPHRASE_PENDING, and the job that opens it tries again. The browser knows Unicode's forms
 * already, which saves the page a library. */
#include "common/script_calls.h"
#include "pack/envelope.h"
#include "text/message.h"

#include <string.h>

/* What the worker needs. The script passes its bytes on unread. */
typedef struct RootRequest {
    PackHeader header;
    Passphrase passphrase;
} RootRequest;

enum { ROOT_FOUND, ROOT_PENDING, ROOT_FAILED };
/* Starts a worker, or gives what one has found for the same request. */
FROM_SCRIPT(script_root) int script_root(const RootRequest *request, size_t size, uint8_t *root);
/* Returns the size of the text in that form, or 0 if it is not UTF-8 or has no room. */
FROM_SCRIPT(script_normalise)
size_t script_normalise(const char *text, size_t size, bool composed, char *out, size_t room);

bool find_root_here(uint8_t root[KEY_SIZE], const PackHeader *header, Span passphrase,
                    Error *error) __asm__("__real_root_from_passphrase");
bool find_root_in_worker(uint8_t root[KEY_SIZE], const PackHeader *header, Span passphrase,
                         Error *error) __asm__("__wrap_root_from_passphrase");
bool respell_in_browser(Passphrase *out, Span text,
                        UnicodeForm form) __asm__("__wrap_passphrase_respell");
/* All that the worker does. */
FOR_SCRIPT bool worker_find_root(const RootRequest *request, uint8_t root[KEY_SIZE]);

bool worker_find_root(const RootRequest *request, uint8_t root[KEY_SIZE])
{
    Error error = {0};
    return crypto_start(&error) &&
           find_root_here(root, &request->header, passphrase_span(&request->passphrase), &error);
}

bool find_root_in_worker(uint8_t root[KEY_SIZE], const PackHeader *header, Span passphrase,
                         Error *error)
{
    if (passphrase.size > PASSPHRASE_ROOM)
        return error_set(error, MSG_PASSPHRASE_WRONG);
    RootRequest request;
    memset(&request, 0, sizeof request); /* the padding too, since requests are compared */
    request.header.cost = header->cost;
    memcpy(request.header.salt, header->salt, SALT_SIZE);
    memcpy(request.passphrase.bytes, passphrase.data, passphrase.size);
    request.passphrase.size = passphrase.size;
    int outcome = script_root(&request, sizeof request, root);
    return outcome == ROOT_FOUND ||
           error_set(error,
                     outcome == ROOT_PENDING ? MSG_PASSPHRASE_PENDING : MSG_PASSPHRASE_NO_MEMORY,
                     NUMBER(header->cost.memory_kib / 1024));
}

bool respell_in_browser(Passphrase *out, Span text, UnicodeForm form)
{
    out->size = script_normalise(text.data, text.size, form == FORM_COMPOSED, out->bytes,
                                 sizeof out->bytes);
    return out->size > 0 && !span_same(passphrase_span(out), text);
}
