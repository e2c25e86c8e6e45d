#include "pack/header.h"

#include "levels/fields.h"
#include "text/message.h"

#include <string.h>

static const char MAGIC[] = "SOKOPACK";

enum { FLAG_SIGNED = 1, FLAG_IN_ORDER = 2, FLAG_NO_HINTS = 4 };
enum { NEWEST_VERSION = 2, FIXED_SIZE = 68, FIELDS_SIZE_SIZE = 4 };

/* What each version may hold. */
static const struct {
    uint64_t flags;
    SealKind last_seal;
} VERSIONS[NEWEST_VERSION + 1] = {
    [1] = {FLAG_SIGNED | FLAG_IN_ORDER, SEAL_PASSPHRASE},
    [2] = {FLAG_SIGNED | FLAG_IN_ORDER | FLAG_NO_HINTS, SEAL_PLAYERS},
};

static void add_integer(Buffer *out, size_t size, uint64_t value)
{
    for (size_t i = 0; i < size; i++)
        buffer_add_char(out, (char)(value >> 8 * i));
}

static void add_fields(Buffer *out, const PackHeader *header)
{
    char edition[NUMBER_MAX_SIZE];
    Buffer fields = {0};
    field_add(&fields, TAG_NAME, span_of(header->name));
    if (header->name[0])
        field_add(&fields, TAG_EDITION, (Span){edition, number_put(edition, header->edition)});
    field_add(&fields, TAG_SEALED_KEYS, header->sealed_keys);
    add_integer(out, FIELDS_SIZE_SIZE, fields.size);
    buffer_add_span(out, buffer_span(&fields));
    out->failed |= fields.failed;
    buffer_free(&fields);
}

void header_write(Buffer *out, const PackHeader *header)
{
    const Protection *protection = &header->protection;
    bool newer = protection->seal == SEAL_PLAYERS || protection->no_hints || header->name[0];
    buffer_add_text(out, MAGIC);
    add_integer(out, 1, newer ? 2 : 1);
    add_integer(out, 1, protection->seal);
    add_integer(out, 2,
                (protection->is_signed ? FLAG_SIGNED : 0U) |
                    (protection->in_order ? FLAG_IN_ORDER : 0U) |
                    (protection->no_hints ? FLAG_NO_HINTS : 0U));
    add_integer(out, 4, header->cost.passes);
    add_integer(out, 4, header->cost.memory_kib);
    buffer_add(out, header->salt, SALT_SIZE);
    buffer_add(out, header->nonce, NONCE_SIZE);
    add_integer(out, 8, header->body_size);
    if (protection->is_signed)
        buffer_add(out, protection->signer, SIGNER_SIZE);
    if (newer)
        add_fields(out, header);
}

/* The caller of these two has seen that the bytes are there. */
static void take_bytes(Span *rest, uint8_t *out, size_t size)
{
    memcpy(out, rest->data, size);
    *rest = span_skip(*rest, size);
}

static uint64_t take_integer(Span *rest, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++)
        value |= (uint64_t)(uint8_t)rest->data[i] << 8 * i;
    *rest = span_skip(*rest, size);
    return value;
}

static bool check_cost(Argon2Cost cost, SealKind seal, Error *error)
{
    if (cost.passes > MAX_PASSES || cost.memory_kib > MAX_MEMORY_KIB)
        return error_set(error, MSG_COST_TOO_HIGH, NUMBER(cost.passes), NUMBER(cost.memory_kib));
    bool sound = seal == SEAL_PASSPHRASE ? cost.passes > 0 && cost.memory_kib >= LEAST_MEMORY_KIB
                                         : cost.passes == 0 && cost.memory_kib == 0;
    return sound || error_set(error, MSG_PACK_DAMAGED);
}

static bool read_fixed(PackHeader *header, Span *rest, Error *error)
{
    uint64_t version = take_integer(rest, 1);
    uint64_t seal = take_integer(rest, 1);
    uint64_t flags = take_integer(rest, 2);
    if (version < 1 || version > NEWEST_VERSION || seal == SEAL_NONE ||
        seal > VERSIONS[version].last_seal || flags & ~VERSIONS[version].flags)
        return error_set(error, MSG_PACK_NEWER);
    header->version = (int)version;
    header->protection = (Protection){.seal = (SealKind)seal,
                                      .in_order = flags & FLAG_IN_ORDER,
                                      .no_hints = flags & FLAG_NO_HINTS,
                                      .is_signed = flags & FLAG_SIGNED};
    header->cost.passes = (uint32_t)take_integer(rest, 4);
    header->cost.memory_kib = (uint32_t)take_integer(rest, 4);
    take_bytes(rest, header->salt, SALT_SIZE);
    take_bytes(rest, header->nonce, NONCE_SIZE);
    header->body_size = take_integer(rest, 8);
    return check_cost(header->cost, header->protection.seal, error);
}

/* False if the field is malformed or repeated. One that a later version added is skipped. */
static bool read_field(PackHeader *header, Field field)
{
    Span value = field.value;
    switch (field.tag) {
    case TAG_NAME:
        if (header->name[0] || value.size == 0 || value.size > PACK_NAME_MAX_SIZE)
            return false;
        memcpy(header->name, value.data, value.size);
        return strlen(header->name) == value.size;
    case TAG_EDITION:
        return header->edition == 0 && number_take(&value, &header->edition) && value.size == 0 &&
               header->edition > 0;
    case TAG_SEALED_KEYS:
        if (header->sealed_keys.size > 0)
            return false;
        header->sealed_keys = value;
        return value.size > 0 && value.size % SEALED_KEY_SIZE == 0;
    default:
        return true;
    }
}

static bool read_fields(PackHeader *header, Span *rest, Error *error)
{
    uint64_t size = take_integer(rest, FIELDS_SIZE_SIZE);
    if (size > rest->size)
        return error_set(error, MSG_PACK_CUT);
    Span fields = {rest->data, (size_t)size};
    *rest = span_skip(*rest, fields.size);
    for (Field field; fields.size > 0;)
        if (!field_take(&fields, &field) || !read_field(header, field))
            return error_set(error, MSG_PACK_DAMAGED);
    size_t players = header->protection.players = header->sealed_keys.size / SEALED_KEY_SIZE;
    if (players > MAX_PLAYERS)
        return error_set(error, MSG_TOO_MANY_PLAYERS, NUMBER(players), NUMBER(MAX_PLAYERS));
    return ((players > 0) == (header->protection.seal == SEAL_PLAYERS) &&
            (header->edition > 0) == (header->name[0] != '\0')) ||
           error_set(error, MSG_PACK_DAMAGED);
}

bool header_read(PackHeader *header, Span *bytes, Error *error)
{
    *header = (PackHeader){0};
    if (!span_starts_with(*bytes, MAGIC))
        return error_set(error, MSG_PACK_FOREIGN);
    if (bytes->size < FIXED_SIZE)
        return error_set(error, MSG_PACK_CUT);
    *bytes = span_skip(*bytes, sizeof MAGIC - 1);
    if (!read_fixed(header, bytes, error))
        return false;
    if (bytes->size < SIGNER_SIZE + FIELDS_SIZE_SIZE) /* less than any pack has here */
        return error_set(error, MSG_PACK_CUT);
    if (header->protection.is_signed)
        take_bytes(bytes, header->protection.signer, SIGNER_SIZE);
    return header->version == 1 || read_fields(header, bytes, error);
}
