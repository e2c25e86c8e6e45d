#include "pack/destination.h"

#include "base/path.h"
#include "base/platform.h"
#include "pack/file_kind.h"
#include "pack/keyring.h"
#include "text/message.h"

#include <sodium.h>
#include <string.h>

enum { PIECE_SIZE = 32 * 1024, DIGEST_SIZE = crypto_generichash_BYTES };

typedef struct FileDigest {
    uint8_t content[DIGEST_SIZE];
    uint8_t mark[DIGEST_SIZE]; /* of the content and the command */
    uint64_t size;
} FileDigest;

/* Hashes the file at `path`, or if that is NULL, what was written to `output`. A pack starts with a
 * random nonce, so its first piece and its size are enough. */
static bool digest_file(FileDigest *digest, const char *path, const Output *output,
                        const Destination *destination)
{
    digest->size = path ? path_info(path).size : output_size(output);
    uint64_t end = destination->is_pack && digest->size > PIECE_SIZE ? PIECE_SIZE : digest->size;
    uint64_t at = 0;
    Buffer piece = {0};
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, DIGEST_SIZE);
    crypto_generichash_update(&state, (const uint8_t *)&digest->size, sizeof digest->size);
    do {
        buffer_clear(&piece);
        path ? file_read_part(path, at, PIECE_SIZE, &piece)
             : output_read_part(output, at, PIECE_SIZE, &piece);
        crypto_generichash_update(&state, (const uint8_t *)piece.data, piece.size);
        at += piece.size;
    } while (at < end && piece.size > 0);
    buffer_free(&piece);
    crypto_generichash_final(&state, digest->content, DIGEST_SIZE);
    crypto_generichash(digest->mark, DIGEST_SIZE, (const uint8_t *)destination->job.data,
                       destination->job.size, digest->content, DIGEST_SIZE);
    return at == end;
}

static bool could_be_missed(const char *old_file, const FileDigest *fresh,
                            const Destination *destination)
{
    FileDigest old;
    uint8_t mark[DIGEST_SIZE];
    if (!digest_file(&old, old_file, NULL, destination))
        return true;
    if (old.size == 0 || memcmp(old.content, fresh->content, DIGEST_SIZE) == 0)
        return false;
    return destination->keep || destination->job.size == 0 ||
           platform_get_mark(old_file, mark, sizeof mark) != sizeof mark ||
           memcmp(mark, old.mark, sizeof mark) != 0;
}

/* Marks the new file, and returns whether there is an old one to keep. */
static bool mark_and_check_old(const Destination *destination, const Output *output)
{
    FileDigest fresh = {0};
    if (digest_file(&fresh, NULL, output, destination) && destination->job.size > 0)
        platform_set_mark(output->descriptor, fresh.mark, sizeof fresh.mark);
    return !destination->force && path_exists(output->path.data) &&
           could_be_missed(output->path.data, &fresh, destination);
}

static bool may_replace(const Destination *destination, const char *file, Error *error)
{
    FileKind kind = file_kind(file);
    if (kind == FILE_KEY)
        return error_set(error, MSG_OUTPUT_IS_KEY, destination->path);
    return kind != FILE_PACK || destination->is_pack || destination->force ||
           error_set(error, MSG_DESTINATION_IS_PACK, destination->path);
}

/* After success, the caller either commits the output or discards it. */
static bool destination_open(const Destination *destination, Output *output, Error *error)
{
    output_open(output, destination->path, 0666);
    bool replaces = output->path.size > 0;
    bool opened = crypto_start(error) &&
                  (!replaces || may_replace(destination, output->path.data, error)) &&
                  (!output->fault || error_cannot_write(error, destination->path, output->fault));
    if (!opened)
        output_discard(output);
    return opened;
}

static bool destination_commit(Destination *destination, Output *output, Error *error)
{
    bool replaces = !output->fault && output->path.size > 0;
    if (replaces)
        file_sweep(path_folder(output->path.data));
    Buffer backup = {0};
    int fault = replaces && mark_and_check_old(destination, output)
                    ? output_commit_with_backup(output, &backup)
                    : output_commit(output);
    Error notice = {.language = error->language};
    if (backup.size > 0)
        error_set(&notice, MSG_BACKUP_KEPT, destination->path, backup.data);
    memcpy(destination->notice, notice.text, sizeof notice.text);
    buffer_free(&backup);
    return !fault || error_cannot_write(error, destination->path, fault);
}

bool destination_check(const Destination *destination, Error *error)
{
    Output output;
    /* Opening a pipe only to close it would end its reader. */
    if (path_info(destination->path).type == PATH_PIPE)
        return true;
    if (!destination_open(destination, &output, error))
        return false;
    output_discard(&output);
    return true;
}

bool destination_write(Destination *destination, ContentWriter *write, const void *content,
                       Error *error)
{
    Output output;
    if (!destination_open(destination, &output, error))
        return false;
    if (write(&output, content, error))
        return destination_commit(destination, &output, error);
    output_discard(&output);
    return false;
}

bool destination_write_span(Output *output, const void *span, Error *error)
{
    (void)error;
    output_write(output, *(const Span *)span);
    return true;
}

bool destination_save(Destination *destination, Span bytes, Error *error)
{
    return destination_write(destination, destination_write_span, &bytes, error);
}
