#include "base/array.h"
#include "cli/saving.h"
#include "mapenc.h"
#include "pack/file_kind.h"
#include "pack/recipients.h"
#include "text/program.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

bool sealing_check_options(const CommandLine *line, Error *error)
{
    const char *name = option_value(line, "name");
    if (!name && option_given(line, "edition") && !option_given(line, "reseal"))
        return error_set(error, MSG_EDITION_NEEDS_NAME);
    return options_exclusive(line, "to|passphrase|passphrase-fd", error) &&
           option_number(line, "open-with-fd", 0, INT_MAX, &(uint64_t){0}, error) &&
           option_number(line, "edition", 1, UINT32_MAX, &(uint64_t){0}, error) &&
           (!name || pack_name_check(name, error));
}

/* A key or a passphrase may come through a pipe, so the opener's are copied, not read again. */
static bool copy_secrets(Sealing *sealing, const Opener *opener, Error *error)
{
    const Keyring *keyring = &opener->options.keyring;
    for (size_t i = 0; i < keyring->count; i++)
        if (!keyring_add(&sealing->options.keyring, &keyring->keys[i], error))
            return false;
    if (!opener->passphrase)
        return true;
    sealing->passphrase = passphrase_new(error);
    if (sealing->passphrase)
        *sealing->passphrase = *opener->passphrase;
    return sealing->passphrase != NULL;
}

static bool prepare_opener(const Invocation *call)
{
    const CommandLine *line = call->line;
    Opener *opener = call->opener;
    bool named = option_given(line, "open-with") || option_given(line, "open-with-fd");
    bool reseals = option_given(line, "reseal");
    opener->options.needs_secret = reseals && named;
    if (reseals)
        opener_allow_prompt(opener);
    else if (!option_given(line, "passphrase"))
        opener->options.ask = NULL; /* or the new pack would lack the passphrase just typed */
    return option_keys(line, "open-with", KEY_SECRET, &opener->options.keyring, call->error) &&
           option_passphrase(line, "open-with-fd", &opener->passphrase, call->error);
}

bool sealing_begin(Sealing *sealing, const Invocation *call)
{
    const CommandLine *line = call->line;
    const char *name = option_value(line, "name");
    uint64_t edition = 0;
    option_number(line, "edition", 1, UINT32_MAX, &edition, call->error);
    *sealing = (Sealing){.options = {.in_order = option_given(line, "in-order"),
                                     .no_hints = option_given(line, "no-hints"),
                                     .name = sealing->name,
                                     .edition = (uint32_t)edition}};
    snprintf(sealing->name, sizeof sealing->name, "%s", name ? name : "");
    Keyring *keyring = &sealing->options.keyring;
    return (!option_given(line, "page") || page_runtime_read(&sealing->page, call->error)) &&
           copy_secrets(sealing, call->opener, call->error) &&
           option_keys(line, "to", KEY_PLAYER_PUBLIC, keyring, call->error) &&
           option_keys(line, "sign", KEY_SIGNING, keyring, call->error) && prepare_opener(call);
}

void sealing_end(Sealing *sealing)
{
    keyring_free(&sealing->options.keyring);
    passphrase_free(sealing->passphrase);
    buffer_free(&sealing->page.text);
}

void sealing_inherit(Sealing *sealing, const Pack *old)
{
    SealOptions *options = &sealing->options;
    options->in_order |= old->protection.in_order;
    options->no_hints |= old->protection.no_hints;
    options->edition = options->edition ? options->edition : old->edition;
    if (!sealing->name[0])
        memcpy(sealing->name, old->name, sizeof sealing->name);
}

static size_t count_recipients(const Keyring *keyring)
{
    size_t count = 0;
    for (size_t i = 0; i < keyring->count; i++)
        count += key_is_recipient(&keyring->keys[i]);
    return count;
}

/* As much of the new pack's header as an old pack is compared with. Any secret counts as a key. */
static PackHeader planned_header(const Sealing *sealing, const Invocation *call)
{
    const SealOptions *options = &sealing->options;
    const PackKey *signing_key = keyring_find(&options->keyring, KEY_SIGNING);
    bool secret = option_given(call->line, "key") || option_given(call->line, "to") ||
                  option_given(call->line, "passphrase") || sealing->passphrase;
    PackHeader header = {.protection = {secret ? SEAL_KEY : SEAL_BUILT_IN,
                                        count_recipients(&options->keyring), options->in_order,
                                        options->no_hints, .is_signed = signing_key != NULL},
                         .edition = options->edition};
    memcpy(header.name, sealing->name, sizeof header.name);
    if (signing_key)
        memcpy(header.protection.signer, key_public_half(signing_key).bytes, SIGNER_SIZE);
    return header;
}

typedef enum Loss { LOSS_NONE, LOSS_ALLOWED, LOSS_REFUSED } Loss;

static Loss tell_loss(const Invocation *call, const char *path, bool needs_force,
                      const Message *message)
{
    if (!needs_force || option_given(call->line, "force")) {
        print_warning(call, path, message);
        return LOSS_ALLOWED;
    }
    message_store(call->error, message);
    program_report(path, MSG_ERROR, call->error);
    error_set(call->error, MSG_LOSS_NEEDS_FORCE);
    return LOSS_REFUSED;
}

/* Tells of each thing that the old pack has and the new one lacks, and returns the worst. A new
 * key, signer or name is clearly intended, but a missing option may be a mistake. */
static Loss tell_losses(const PackHeader *header, const Invocation *call, const char *path,
                        const Protection *old, const char *old_name, uint32_t old_edition)
{
    const Protection *made = &header->protection;
    bool secret = protection_is_secret(made);
    bool other_name = strcmp(header->name, old_name) != 0;
    bool earlier =
        !(header->name[0] && other_name) && old_edition > (header->edition ? header->edition : 1);
    const struct {
        bool lost;
        bool needs_force;
        MessageId message;
    } losses[] = {
        {protection_is_secret(old) && !secret, true, MSG_LOSES_SECRET},
        {old->is_signed && !made->is_signed, true, MSG_LOSES_SIGNATURE},
        {earlier, true, MSG_LOSES_EDITION},
        {old->no_hints && !made->no_hints, true, MSG_LOSES_NO_HINTS},
        {old->is_signed && made->is_signed && memcmp(made->signer, old->signer, SIGNER_SIZE) != 0,
         false, MSG_LOSES_SIGNER},
        {old_name[0] && !earlier && other_name, false, MSG_LOSES_NAME},
        {secret && path == output_operand(call) && old->players > made->players, false,
         MSG_LOSES_PLAYERS},
        {old->in_order && !made->in_order, false, MSG_LOSES_IN_ORDER},
    };
    Loss worst = LOSS_NONE;
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        const Message *message =
            MESSAGE_OF(losses[i].message, old_name, NUMBER(old_edition), NUMBER(old->players));
        Loss loss =
            losses[i].lost ? tell_loss(call, path, losses[i].needs_force, message) : LOSS_NONE;
        worst = loss > worst ? loss : worst;
    }
    return worst;
}

bool sealing_check_input(const Sealing *sealing, const Invocation *call, const char *path,
                         const Pack *input)
{
    PackHeader header = planned_header(sealing, call);
    return tell_losses(&header, call, path, &input->protection, input->name, input->edition) !=
           LOSS_REFUSED;
}

/* An output that is also an input is checked as that, and gets a backup anyway. */
bool check_replaced_pack(const Invocation *call, const PackHeader *header, bool *keep)
{
    const char *path = output_operand(call);
    PackHeader old;
    if (output_is_input(call) || !file_would_be_replaced(path) || !pack_peek(&old, path))
        return true;
    Loss loss = tell_losses(header, call, path, &old.protection, old.name, old.edition);
    *keep = loss != LOSS_NONE;
    return loss != LOSS_REFUSED;
}

bool sealing_check_output(Sealing *sealing, const Invocation *call)
{
    PackHeader header = planned_header(sealing, call);
    const char *path = output_operand(call);
    const char *extension = strrchr(path, '.');
    if (!option_given(call->line, "page") && extension && strncasecmp(extension, ".htm", 4) == 0)
        print_warning(call, path, MESSAGE_OF(MSG_PAGE_FORGOTTEN));
    return check_replaced_pack(call, &header, &sealing->keep_output);
}

/* When building, a passphrase that was typed to open an input is the new pack's too. */
static bool get_passphrase(Sealing *sealing, const Invocation *call)
{
    if (!option_given(call->line, "passphrase"))
        return true;
    const Passphrase *typed = call->opener->passphrase;
    sealing->passphrase = passphrase_new(call->error);
    if (!sealing->passphrase)
        return false;
    if (!typed || option_given(call->line, "reseal") || option_given(call->line, "open-with-fd"))
        return passphrase_ask_new(sealing->passphrase, output_operand(call), call->error);
    *sealing->passphrase = *typed;
    return true;
}

void write_piece(void *output, Span text)
{
    output_write(output, text);
}

typedef struct PackContent {
    const Sealing *sealing;
    Collection *levels;
    Protection *made;
} PackContent;

static bool write_pack(Output *output, const void *content, Error *error)
{
    const PackContent *pack = content;
    SealOptions options = pack->sealing->options;
    options.passphrase = passphrase_span(pack->sealing->passphrase);
    options.sink = write_piece;
    options.target = output;
    output_write(output, pack->sealing->page.head);
    if (!pack_seal(pack->levels, &options, pack->made, error))
        return false;
    output_write(output, pack->sealing->page.tail);
    return true;
}

/* Few options count here: a pack of the same inputs needs no backup, unless it is weaker. */
bool sealing_write(Sealing *sealing, const Invocation *call, Collection *levels)
{
    Saving saving = {"mapenc",
                     call->line,
                     output_operand(call),
                     .command =
                         option_given(call->line, "strip-solutions") ? "stripped pack" : "pack",
                     .keep = sealing->keep_output,
                     .is_pack = true};
    size_t count = levels->count;
    Protection made;
    bool written =
        check_strict(call) && get_passphrase(sealing, call) &&
        saving_write_with(&saving, write_pack, &(PackContent){sealing, levels, &made}, call->error);
    if (written && !file_is_standard(saving.path))
        print_summary(call, stderr, saving.path, count, &made);
    collection_free(levels);
    return written;
}
