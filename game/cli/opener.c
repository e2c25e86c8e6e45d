#include "cli/opener.h"

#include "base/process.h"
#include "base/terminal.h"
#include "base/xdg.h"
#include "formats/encoding.h"
#include "levels/merge.h"
#include "pack/key_file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* Editors on Windows add a byte order mark and a carriage return to a file of one line. */
static size_t trim_line(SecretLine line)
{
    Span text = {line.bytes, line.size - (line.size > 0 && line.bytes[line.size - 1] == '\r')};
    text = span_skip(text, span_starts_with(text, UTF8_MARK) ? strlen(UTF8_MARK) : 0);
    memmove(line.bytes, text.data, text.size);
    return text.size;
}

/* Asks on the terminal if there is a prompt, and otherwise reads one line from the descriptor. It
 * allocates `*place` if that is NULL. */
static bool read_passphrase(Passphrase **place, int descriptor, const Message *prompt, Error *error)
{
    Passphrase *passphrase = *place = *place ? *place : passphrase_new(error);
    if (!passphrase)
        return false;
    SecretLine line = {passphrase->bytes, sizeof passphrase->bytes, 0};
    Error words = {.language = error->language};
    if (prompt)
        message_store(&words, prompt);
    process_forbid_core_files();
    int fault = prompt ? secret_ask(&line, words.text) : secret_read(&line, descriptor);
    size_t size = trim_line(line);
    passphrase->size = fault || size > PASSPHRASE_MAX_SIZE ? 0 : size;
    if (size > PASSPHRASE_MAX_SIZE)
        return error_set(error, MSG_PASSPHRASE_TOO_LONG, NUMBER(PASSPHRASE_MAX_SIZE));
    if (fault)
        return error_set(error,
                         fault == ENOTTY ? MSG_PASSPHRASE_NO_TERMINAL : MSG_PASSPHRASE_UNREADABLE,
                         system_reason(error->language, fault));
    return size > 0 || error_set(error, MSG_PASSPHRASE_EMPTY);
}

bool passphrase_ask_new(Passphrase *passphrase, const char *file, Error *error)
{
    Passphrase *again = NULL;
    bool same = read_passphrase(&passphrase, -1, MESSAGE_OF(MSG_PASSPHRASE_NEW, file), error) &&
                read_passphrase(&again, -1, MESSAGE_OF(MSG_PASSPHRASE_AGAIN), error) &&
                (span_same(passphrase_span(passphrase), passphrase_span(again)) ||
                 error_set(error, MSG_PASSPHRASES_DIFFER));
    passphrase->size = same ? passphrase->size : 0;
    passphrase_free(again);
    return same;
}

void user_key_folder(Buffer *path)
{
    process_forbid_core_files();
    if (xdg_folder(XDG_CONFIG, path))
        buffer_add_text(path, "/keys");
}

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
    if (option_given(line, name) && kind != KEY_SIGNER && kind != KEY_PLAYER_PUBLIC)
        process_forbid_core_files();
    for (const char *path; (path = option_next_value(line, name, &cursor));)
        if (!key_file_read(keyring, path, kind, error))
            return false;
    return true;
}

bool option_passphrase(const CommandLine *line, const char *name, Passphrase **passphrase,
                       Error *error)
{
    uint64_t descriptor = 0;
    return !option_given(line, name) ||
           (option_number(line, name, 0, INT_MAX, &descriptor, error) &&
            read_passphrase(passphrase, (int)descriptor, NULL, error));
}

static bool ask_on_terminal(void *context, const char *file, Span *passphrase, Error *error)
{
    Opener *opener = context;
    if (!read_passphrase(&opener->passphrase, -1, MESSAGE_OF(MSG_PASSPHRASE_PROMPT, file), error))
        return false;
    *passphrase = passphrase_span(opener->passphrase);
    return true;
}

void opener_allow_prompt(Opener *opener)
{
    if (stream_is_terminal(stdin) || stream_is_terminal(stderr))
        opener->options.ask = ask_on_terminal;
}

bool diagnostic_print(const Diagnostic *diagnostic)
{
    Buffer out = {0};
    bool whole = diagnostic_add(&out, diagnostic, stream_takes_colour(stderr));
    if (whole)
        fputs(buffer_text(&out), stderr);
    buffer_free(&out);
    return whole;
}

static bool print_fault(void *context, const Diagnostic *diagnostic)
{
    (void)context;
    return diagnostic_print(diagnostic);
}

bool opener_begin(Opener *opener, const CommandLine *line, Error *error)
{
    bool skip = option_given(line, "skip-invalid");
    bool asks = option_given(line, "passphrase");
    *opener = (Opener){.options = {.read = {.encoding = option_value(line, "encoding"),
                                            .faults = {print_fault, NULL},
                                            .warn = skip,
                                            .skip_invalid = skip},
                                   .key_folder = user_key_folder,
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

bool opener_open_all(Pack *pack, const CommandLine *line, Error *error)
{
    if (line->operand_count == 1)
        return opener_open_once(pack, line->operands[0], line, error);
    Opener opener;
    *pack = (Pack){0};
    bool opened = opener_begin(&opener, line, error);
    opener.options.read.is_one_of_several = true;
    for (size_t i = 0; i < line->operand_count && opened; i++) {
        Pack part = {0};
        opened = opener_open(&opener, &part, line->operands[i], error) &&
                 collection_merge(&pack->levels, &part.levels, error);
        pack_free(&part);
    }
    opener_end(&opener);
    if (!opened)
        pack_free(pack);
    return opened;
}
