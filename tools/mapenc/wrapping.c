#include "base/array.h"
#include "cli/saving.h"
#include "mapenc.h"
#include "pack/file_kind.h"

bool wraps_finished_pack(const CommandLine *line)
{
    static const char *const MAKE_ANOTHER[] = {
        "key",      "passphrase", "passphrase-fd", "to",
        "sign",     "name",       "edition",       "in-order",
        "no-hints", "open-with",  "open-with-fd",  "verify",
        "title",    "author",     "skip-invalid",  "strip-solutions"};
    bool wraps = option_given(line, "page") && line->operand_count == 2 &&
                 file_kind(line->operands[0]) == FILE_PACK;
    for (size_t i = 0; i < COUNT_OF(MAKE_ANOTHER); i++)
        wraps = wraps && !option_given(line, MAKE_ANOTHER[i]);
    return wraps;
}

typedef struct Wrapping {
    PageRuntime page;
    Buffer pack; /* its bytes, without the armour */
} Wrapping;

/* The armour is written anew, so nothing that stood around it can get into the page. */
static bool write_page(Output *output, const void *content, Error *error)
{
    (void)error;
    const Wrapping *wrapping = content;
    Span pack = buffer_span(&wrapping->pack);
    output_write(output, wrapping->page.head);
    armour_encode(&pack, 1, write_piece, output);
    output_write(output, wrapping->page.tail);
    return true;
}

/* Damage to the levels shows only once they are decrypted, which takes no secret here. */
static bool check_levels(const Invocation *call, const char *path, const PackHeader *header)
{
    Pack pack;
    if (protection_is_secret(&header->protection))
        return true;
    if (!read_input(call, path, READ_TO_SHOW, &pack))
        return false;
    pack_free(&pack);
    return true;
}

bool wrap_finished_pack(const Invocation *call)
{
    OpenOptions options = call->opener->options;
    options.read.name = call->line->operands[0];
    Wrapping wrapping = {0};
    PackHeader header;
    Saving saving = {"mapenc", call->line, output_operand(call), "page", .is_pack = true};
    bool done = page_runtime_read(&wrapping.page, call->error) &&
                pack_read_sealed(&header, &wrapping.pack, &options, call->error) &&
                check_levels(call, options.read.name, &header) &&
                check_replaced_pack(call, &header, &saving.keep) && check_strict(call) &&
                saving_write_with(&saving, write_page, &wrapping, call->error);
    if (done && !file_is_standard(saving.path))
        print_unless_quiet(call, stderr,
                           MESSAGE_OF(MSG_PAGE_WRAPPED, saving.path, options.read.name));
    buffer_free(&wrapping.page.text);
    buffer_free(&wrapping.pack);
    return done;
}
