#include "pack/destination.h"

#include "base/path.h"
#include "base/platform.h"
#include "formats/write.h"
#include "pack/keyring.h"
#include "pack/peek.h"
#include "text/message.h"

#include <fcntl.h>
#include <sodium.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIECE_SIZE = 32 * 1024, DIGEST_SIZE = crypto_generichash_BYTES };

typedef struct FileDigest {
    uint8_t content[DIGEST_SIZE];
    uint8_t mark[DIGEST_SIZE]; /* of the content and the job */
    off_t size;
} FileDigest;

/* A pack starts with a random nonce, so its first piece and its size tell it from any other. */
static bool digest_file(FileDigest *digest, int descriptor, const Destination *destination)
{
    uint8_t piece[PIECE_SIZE];
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return false;
    digest->size = status.st_size;
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, DIGEST_SIZE);
    crypto_generichash_update(&state, (const uint8_t *)&digest->size, sizeof digest->size);
    for (off_t at = 0; at < digest->size && (at == 0 || !destination->is_pack);) {
        ssize_t count = pread(descriptor, piece, sizeof piece, at);
        if (count <= 0)
            return false;
        crypto_generichash_update(&state, piece, (size_t)count);
        at += count;
    }
    crypto_generichash_final(&state, digest->content, DIGEST_SIZE);
    crypto_generichash(digest->mark, DIGEST_SIZE, (const uint8_t *)destination->job.data,
                       destination->job.size, digest->content, DIGEST_SIZE);
    return true;
}

static bool could_be_missed(int old_file, const FileDigest *fresh, const Destination *destination)
{
    FileDigest old;
    uint8_t mark[DIGEST_SIZE];
    if (!digest_file(&old, old_file, destination))
        return true;
    if (old.size == 0 || memcmp(old.content, fresh->content, DIGEST_SIZE) == 0)
        return false;
    return destination->keep || destination->job.size == 0 ||
           platform_get_mark(old_file, mark, sizeof mark) != sizeof mark ||
           memcmp(mark, old.mark, sizeof mark) != 0;
}

/* Marks the new file, and returns whether there is an old one to keep. */
static bool mark_and_judge(const Destination *destination, const Output *output)
{
    FileDigest fresh = {0};
    if (digest_file(&fresh, output->descriptor, destination) && destination->job.size > 0)
        platform_set_mark(output->descriptor, fresh.mark, sizeof fresh.mark);
    if (destination->force || access(output->path.data, F_OK) != 0)
        return false;
    int old_file = open(output->path.data, O_RDONLY | O_CLOEXEC);
    if (old_file < 0)
        return true;
    bool missed = could_be_missed(old_file, &fresh, destination);
    close(old_file);
    return missed;
}

static bool cannot_write(const Destination *destination, int fault, Error *error)
{
    return error_set(error, MSG_CANNOT_WRITE, destination->path,
                     system_reason(error->language, fault));
}

static bool may_replace(const Destination *destination, const char *file, Error *error)
{
    FileKind kind = file_kind(file);
    if (kind == FILE_KEY)
        return error_set(error, MSG_OUTPUT_IS_KEY, destination->path);
    return kind != FILE_PACK || destination->is_pack || destination->force ||
           error_set(error, MSG_DESTINATION_IS_PACK, destination->path);
}

bool destination_open(const Destination *destination, Output *output, Error *error)
{
    output_open(output, destination->path, 0666);
    bool replaces = output->path.size > 0;
    bool opened = crypto_start(error) &&
                  (!replaces || may_replace(destination, output->path.data, error)) &&
                  (!output->fault || cannot_write(destination, output->fault, error));
    if (!opened)
        output_discard(output);
    return opened;
}

bool destination_commit(Destination *destination, Output *output, Error *error)
{
    bool replaces = !output->fault && output->path.size > 0;
    if (replaces)
        file_sweep(path_folder(output->path.data));
    Buffer backup = {0};
    int fault = replaces && mark_and_judge(destination, output)
                    ? output_commit_with_backup(output, &backup)
                    : output_commit(output);
    Error notice = {.language = error->language};
    if (backup.size > 0)
        error_set(&notice, MSG_BACKUP_KEPT, destination->path, backup.data);
    memcpy(destination->notice, notice.text, sizeof notice.text);
    buffer_free(&backup);
    return !fault || cannot_write(destination, fault, error);
}

bool destination_check(const Destination *destination, Error *error)
{
    struct stat status;
    Output output;
    /* Opening a pipe only to close it would end its reader. */
    if (stat(destination->path, &status) == 0 && S_ISFIFO(status.st_mode))
        return true;
    if (!destination_open(destination, &output, error))
        return false;
    output_discard(&output);
    return true;
}

bool destination_save(Destination *destination, Span bytes, Error *error)
{
    Output output;
    if (!destination_open(destination, &output, error))
        return false;
    output_write(&output, bytes);
    return destination_commit(destination, &output, error);
}

bool destination_save_levels(Destination *destination, const Collection *levels, Format format,
                             Error *error)
{
    Output output;
    if (!destination_open(destination, &output, error))
        return false;
    if (collection_stream(levels, format, &output, error))
        return destination_commit(destination, &output, error);
    output_discard(&output);
    return false;
}
