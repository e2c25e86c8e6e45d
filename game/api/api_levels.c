/* Errors, collections and packs. */
#include "api/api.h"

#include "base/version.h"
#include "formats/strip_solutions.h"
#include "formats/write.h"
#include "levels/clean_text.h"
#include "levels/merge.h"
#include "pack/key_file.h"
#include "pack/open.h"
#include "pack/seal.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)SOKOBAN_FORMAT_SLC == FORMAT_SLC, "formats are passed as they are");

const char *sokoban_version(void)
{
    return SOKOBAN_VERSION;
}

void sokoban_free(void *memory)
{
    free(memory);
}

static int32_t code_of(const Error *error)
{
    switch (error->cause) {
    case MSG_NO_MEMORY:
        return SOKOBAN_ERROR_MEMORY;
    case MSG_CANNOT_READ:
        return SOKOBAN_ERROR_FILE;
    case MSG_ENCODING_UNKNOWN:
    case MSG_BAD_PACK_NAME:
        return SOKOBAN_ERROR_ARGUMENT;
    case MSG_NOT_SIGNED:
    case MSG_SIGNER_WRONG:
    case MSG_DOWNGRADE_PLAIN:
    case MSG_DOWNGRADE_BUILT_IN:
        return SOKOBAN_ERROR_PROTECTION;
    default:
        return SOKOBAN_ERROR_INVALID;
    }
}

int api_refuse(SokobanError *out, int32_t code, const char *why)
{
    if (!out)
        return 0;
    size_t size = strlen(why) < sizeof out->message ? strlen(why) : sizeof out->message - 1;
    while ((why[size] & 0xC0) == 0x80) /* cut between characters */
        size--;
    *out = (SokobanError){.code = code};
    memcpy(out->message, why, size);
    return 0;
}

int api_fail(SokobanError *out, int32_t code, const Error *error)
{
    return api_refuse(out, code ? code : code_of(error), error->text);
}

static int lack_memory(SokobanError *out)
{
    return api_refuse(out, SOKOBAN_ERROR_MEMORY, message_text(LANGUAGE_ENGLISH, MSG_NO_MEMORY));
}

void api_read_options(void *options, size_t size, const void *given)
{
    size_t given_size = given ? *(const uint32_t *)given : 0;
    if (given)
        memcpy(options, given, given_size < size ? given_size : size);
}

char *api_give_text(Buffer *text, bool done, const Error *error, SokobanError *out)
{
    if (done && buffer_reserve(text, 1)) {
        buffer_set_size(text, text->size);
        return text->data;
    }
    buffer_free(text);
    done ? lack_memory(out) : api_fail(out, 0, error);
    return NULL;
}

static bool has_level(const SokobanLevels *levels, size_t level, SokobanError *out)
{
    return level < levels->collection.count ||
           api_refuse(out, SOKOBAN_ERROR_ARGUMENT, "there is no such level");
}

bool api_board(const SokobanLevels *levels, size_t level, Board *board, SokobanError *out)
{
    Error error = {0};
    return has_level(levels, level, out) &&
           (collection_board(&levels->collection, level, board, &error) ||
            api_fail(out, 0, &error));
}

/* ---- Opening ---- */

SokobanLevels *sokoban_levels_new(void)
{
    return calloc(1, sizeof(SokobanLevels));
}

void sokoban_levels_free(SokobanLevels *levels)
{
    if (levels)
        collection_free(&levels->collection);
    free(levels);
}

static bool read_keys(Keyring *keyring, const char *const *paths, KeyKind kind, Error *error)
{
    for (; paths && *paths; paths++)
        if (!key_file_read(keyring, *paths, kind, error))
            return false;
    return true;
}

static void tell_refusal(SokobanError *out, OpenResult result, Buffer *faults, const Error *error)
{
    int32_t code = result == PACK_NEEDS_KEY          ? SOKOBAN_ERROR_KEY
                   : result == PACK_NEEDS_PASSPHRASE ? SOKOBAN_ERROR_PASSPHRASE
                                                     : code_of(error);
    buffer_add_text(faults, error->text);
    api_refuse(out, code, faults->failed ? error->text : faults->data);
}

/* `bytes` is NULL for a path. */
static SokobanLevels *open_levels(const char *name, Buffer *bytes, const SokobanOpenOptions *given,
                                  SokobanError *out)
{
    SokobanOpenOptions asked = {0};
    api_read_options(&asked, sizeof asked, given);
    Error error = {0};
    Buffer faults = {0};
    Pack pack = {0};
    OpenOptions options = {.read = {name, asked.encoding, diagnostics_to_buffer(&faults),
                                    .skip_invalid = asked.skip_invalid},
                           .passphrase = span_of(asked.passphrase),
                           .needs_secret =
                               asked.passphrase || (asked.key_files && *asked.key_files),
                           .skip_identity = true};
    OpenResult result = PACK_REFUSED;
    if (read_keys(&options.keyring, asked.key_files, KEY_SECRET, &error) &&
        read_keys(&options.keyring, asked.signer_files, KEY_SIGNER, &error))
        result =
            bytes ? pack_read(&pack, bytes, &options, &error) : pack_open(&pack, &options, &error);
    SokobanLevels *levels = result == PACK_OPENED ? sokoban_levels_new() : NULL;
    if (levels) {
        levels->collection = pack.levels;
    } else {
        result == PACK_OPENED ? (void)lack_memory(out) : tell_refusal(out, result, &faults, &error);
        pack_free(&pack);
    }
    keyring_free(&options.keyring);
    buffer_free(&faults);
    return levels;
}

SokobanLevels *sokoban_open(const char *path, const SokobanOpenOptions *options,
                            SokobanError *error)
{
    return open_levels(path, NULL, options, error);
}

SokobanLevels *sokoban_read(const void *bytes, size_t size, const SokobanOpenOptions *options,
                            SokobanError *error)
{
    Buffer copy = {0};
    buffer_add(&copy, bytes, size);
    SokobanLevels *levels = open_levels("input", &copy, options, error);
    buffer_free(&copy);
    return levels;
}

/* ---- Levels and their text ---- */

size_t sokoban_levels_count(const SokobanLevels *levels)
{
    return levels->collection.count;
}

static bool has_text(const SokobanLevels *levels, size_t level, int32_t which, SokobanError *out)
{
    bool own = level == SOKOBAN_COLLECTION;
    return (own || has_level(levels, level, out)) &&
           ((which >= SOKOBAN_TITLE && which <= (own ? SOKOBAN_NOTES : SOKOBAN_SOLUTION)) ||
            api_refuse(out, SOKOBAN_ERROR_ARGUMENT, "there is no such text"));
}

static Span *text_of(Level *level, int32_t which)
{
    Span *texts[] = {&level->title, &level->author, &level->notes, &level->solution};
    return texts[which];
}

/* Titles and names are one line, as in a level file. */
static void add_clean(Buffer *out, Span text, int32_t which)
{
    if (which == SOKOBAN_NOTES)
        clean_text_add_notes(out, text, false);
    else
        clean_text_add_line(out, text);
}

char *sokoban_levels_text(const SokobanLevels *levels, size_t level, int32_t which,
                          SokobanError *error)
{
    const Collection *all = &levels->collection;
    if (!has_text(levels, level, which, error))
        return NULL;
    Level texts = level == SOKOBAN_COLLECTION
                      ? (Level){buffer_span(&all->title), buffer_span(&all->author),
                                .notes = buffer_span(&all->notes)}
                      : collection_level(all, level);
    Buffer text = {0};
    add_clean(&text, *text_of(&texts, which), which);
    return api_give_text(&text, true, NULL, error);
}

int sokoban_levels_set_text(SokobanLevels *levels, size_t level, int32_t which, const char *text,
                            SokobanError *error)
{
    Collection *all = &levels->collection;
    if (!has_text(levels, level, which, error))
        return 0;
    if (!utf8_is_valid(span_of(text)))
        return api_refuse(error, SOKOBAN_ERROR_ARGUMENT, "the text is not UTF-8");
    if (level == SOKOBAN_COLLECTION) {
        Buffer *own = which == SOKOBAN_TITLE    ? &all->title
                      : which == SOKOBAN_AUTHOR ? &all->author
                                                : &all->notes;
        buffer_clear(own);
        add_clean(own, span_of(text), which);
        return !own->failed || lack_memory(error);
    }
    Error fault = {0};
    Board board = {0};
    Level changed = collection_level(all, level);
    *text_of(&changed, which) = span_of(text);
    bool set =
        api_board(levels, level, &board, error) &&
        (collection_replace(all, level, &changed, &board, &fault) || api_fail(error, 0, &fault));
    board_free(&board);
    return set;
}

int sokoban_levels_add(SokobanLevels *levels, const SokobanLevels *from, size_t level,
                       SokobanError *error)
{
    Error fault = {0};
    return has_level(from, level, error) &&
           (collection_copy_level(&levels->collection, &from->collection, level, NULL, &fault) ||
            api_fail(error, 0, &fault));
}

/* ---- Writing and sealing ---- */

char *sokoban_write(const SokobanLevels *levels, int32_t format, SokobanError *error)
{
    Error fault = {0};
    Buffer text = {0};
    if (format >= 0 && format < FORMAT_COUNT)
        return api_give_text(&text,
                             collection_write(&levels->collection, (Format)format, &text, &fault),
                             &fault, error);
    api_refuse(error, SOKOBAN_ERROR_ARGUMENT, "there is no such format");
    return NULL;
}

static void add_to_text(void *text, Span piece)
{
    buffer_add_span(text, piece);
}

/* The toolkit would take an empty passphrase for none, and let a passphrase outrank keys. */
static bool is_unambiguous(const SokobanSealOptions *asked, SokobanError *out)
{
    bool keys = asked->key_files || asked->player_files;
    bool any_key =
        (asked->key_files && *asked->key_files) || (asked->player_files && *asked->player_files);
    if (asked->passphrase && (keys || !*asked->passphrase))
        return api_refuse(out, SOKOBAN_ERROR_ARGUMENT,
                          "a passphrase must not be empty, or come with keys");
    return keys == any_key || api_refuse(out, SOKOBAN_ERROR_ARGUMENT, "the list of keys is empty");
}

char *sokoban_seal(const SokobanLevels *levels, const SokobanSealOptions *options,
                   SokobanError *error)
{
    SokobanSealOptions asked = {0};
    api_read_options(&asked, sizeof asked, options);
    if (!has_level(levels, 0, error) || !is_unambiguous(&asked, error))
        return NULL;
    Error fault = {0};
    Buffer text = {0};
    Collection copy = {0};
    SealOptions sealing = {.passphrase = span_of(asked.passphrase),
                           .in_order = asked.in_order,
                           .no_hints = asked.no_hints,
                           .name = asked.name,
                           .edition = asked.edition,
                           .sink = add_to_text,
                           .target = &text};
    bool sealed = read_keys(&sealing.keyring, asked.key_files, KEY_SECRET, &fault) &&
                  read_keys(&sealing.keyring, asked.player_files, KEY_PLAYER_PUBLIC, &fault) &&
                  read_keys(&sealing.keyring, (const char *[]){asked.signing_key_file, NULL},
                            KEY_SIGNING, &fault) &&
                  collection_merge(&copy, &levels->collection, &fault) &&
                  (!asked.strip_solutions || collection_strip_solutions(&copy, &fault)) &&
                  pack_seal(&copy, &sealing, &(Protection){0}, &fault);
    keyring_free(&sealing.keyring);
    collection_free(&copy);
    return api_give_text(&text, sealed, &fault, error);
}
