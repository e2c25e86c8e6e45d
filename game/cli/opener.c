#include "cli/opener.h"

#include "cli/passphrase_prompt.h"
#include "formats/encoding.h"
#include "pack/key_file.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

bool pack_options_check(const CommandLine *line, Error *error)
{
    const char *encoding = option_value(line, "encoding");
    return options_exclusive(line, "key|passphrase|passphrase-fd", error) &&
           option_number(line, "passphrase-fd", 0, INT_MAX, &(uint64_t){0}, error) &&
           (!encoding || encoding_check(encoding, error));
}

bool option_keys(const CommandLine *line, const char *name, KeyKind kind, Keyring *keyring,
                 Error *error)
{
    size_t cursor = 0;
    for (const char *path; (path = option_next_value(line, name, &cursor));)
        if (!key_file_read(keyring, path, kind, error))
            return false;
    return true;
}

bool option_passphrase(const CommandLine *line, const char *name, Passphrase **passphrase,
                       Error *error)
{
    uint64_t descriptor = 0;
    if (!option_given(line, name))
        return true;
    if (!*passphrase)
        *passphrase = passphrase_new(error);
    return *passphrase && option_number(line, name, 0, INT_MAX, &descriptor, error) &&
           passphrase_read(*passphrase, (int)descriptor, error);
}

static bool ask_on_terminal(void *context, const char *file, Span *passphrase, Error *error)
{
    Opener *opener = context;
    if (!opener->passphrase)
        opener->passphrase = passphrase_new(error);
    if (!opener->passphrase || !passphrase_ask(opener->passphrase, file, error))
        return false;
    *passphrase = passphrase_span(opener->passphrase);
    return true;
}

void opener_allow_prompt(Opener *opener)
{
    if (isatty(STDIN_FILENO) || isatty(STDERR_FILENO))
        opener->options.ask = ask_on_terminal;
}

bool opener_begin(Opener *opener, const CommandLine *line, Error *error)
{
    bool skip = option_given(line, "skip-invalid");
    bool asks = option_given(line, "passphrase");
    *opener = (Opener){.options = {.read = {.encoding = option_value(line, "encoding"),
                                            .faults = diagnostics_to_stream(stderr),
                                            .warn = skip,
                                            .skip_invalid = skip},
                                   .ask = asks ? ask_on_terminal : NULL,
                                   .needs_secret = asks || option_given(line, "key") ||
                                                   option_given(line, "passphrase-fd")}};
    if (!opener->options.needs_secret)
        opener_allow_prompt(opener);
    Keyring *keyring = &opener->options.keyring;
    return pack_options_check(line, error) &&
           option_keys(line, "key", KEY_SECRET, keyring, error) &&
           option_keys(line, "signer", KEY_SIGNER, keyring, error) &&
           option_passphrase(line, "passphrase-fd", &opener->passphrase, error);
}

bool opener_open(Opener *opener, Pack *pack, const char *path, Error *error)
{
    OpenOptions options = opener->options;
    options.read.name = path;
    options.passphrase = passphrase_span(opener->passphrase);
    options.context = opener;
    return pack_open(pack, &options, error) == PACK_OPENED;
}

void opener_end(Opener *opener)
{
    keyring_free(&opener->options.keyring);
    passphrase_free(opener->passphrase);
    *opener = (Opener){0};
}

bool opener_open_once(Pack *pack, const char *path, const CommandLine *line, Error *error)
{
    Opener opener;
    *pack = (Pack){0};
    bool opened = opener_begin(&opener, line, error) && opener_open(&opener, pack, path, error);
    opener_end(&opener);
    return opened;
}
