#include "pack/identity.h"

#include "levels/level_codec.h"

#include <sodium.h>

static void hash_begin(crypto_generichash_state *state)
{
    crypto_generichash_init(state, NULL, 0, IDENTITY_SIZE);
}

static void hash_add(crypto_generichash_state *state, Span bytes)
{
    crypto_generichash_update(state, (const uint8_t *)bytes.data, bytes.size);
}

static Identity hash_end(crypto_generichash_state *state)
{
    Identity identity;
    crypto_generichash_final(state, identity.bytes, sizeof identity.bytes);
    return identity;
}

/* Hashes what a pack would store for the board, a row at a time. */
Identity level_identity(const Board *board)
{
    crypto_generichash_state state;
    char bytes[BOARD_MAX_SIDE];
    Bounds bounds = board_bounds(board);
    hash_begin(&state);
    hash_add(&state, (Span){bytes, board_encode_head(bytes, board, bounds)});
    size_t cells = 0;
    for (int row = bounds.top; row < bounds.top + bounds.height; row++) {
        for (int column = bounds.left; column < bounds.left + bounds.width; column++, cells++) {
            Cell cell = board->cells[row * board->width + column];
            bytes[cells / 2] = (char)(cells % 2 ? bytes[cells / 2] | cell << CELL_BITS : cell);
        }
        hash_add(&state, (Span){bytes, cells / 2});
        bytes[0] = bytes[cells / 2];
        cells %= 2;
    }
    hash_add(&state, (Span){bytes, cells});
    return hash_end(&state);
}

static Identity identity_of_range(const Collection *collection, size_t first, size_t end)
{
    crypto_generichash_state state;
    hash_begin(&state);
    for (size_t i = first; i < end; i++)
        hash_add(&state, collection_board_bytes(collection, i));
    return hash_end(&state);
}

Identity level_identity_at(const Collection *collection, size_t index)
{
    return identity_of_range(collection, index, index + 1);
}

Identity collection_identity(const Collection *collection)
{
    return identity_of_range(collection, 0, collection->count);
}

Identity text_identity(Span text)
{
    crypto_generichash_state state;
    hash_begin(&state);
    hash_add(&state, text);
    return hash_end(&state);
}

uint32_t text_checksum(Span text)
{
    static const uint8_t KEY[crypto_shorthash_KEYBYTES] = {0};
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const uint8_t *)text.data, text.size, KEY);
    return (uint32_t)hash[0] << 24 | (uint32_t)hash[1] << 16 | (uint32_t)hash[2] << 8 | hash[3];
}

const char *identity_text(const Identity *identity, char text[IDENTITY_TEXT_SIZE])
{
    return sodium_bin2hex(text, IDENTITY_TEXT_SIZE, identity->bytes, sizeof identity->bytes);
}

bool identity_from_text(Identity *identity, Span text)
{
    return text.size == IDENTITY_TEXT_SIZE - 1 &&
           sodium_hex2bin(identity->bytes, IDENTITY_SIZE, text.data, text.size, NULL, NULL, NULL) ==
               0;
}

const char *level_identity_text(const Collection *collection, size_t index,
                                char text[IDENTITY_TEXT_SIZE])
{
    Identity identity = level_identity_at(collection, index);
    return identity_text(&identity, text);
}
