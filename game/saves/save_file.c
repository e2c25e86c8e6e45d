#include "saves/save_file.h"

#include "base/file.h"
#include "base/folder.h"
#include "text/message.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define SAVE_MAGIC "sokoban-save"

enum { SAVE_VERSION = 1, MAX_SAVE_SIZE = 512 << 20, LOCK_WAIT_MS = 3000, LOCK_RETRY_MS = 2 };
/* In bytes: about a thousand names. Reading 40,000 takes 20 ms. */
enum { LARGE_FOLDER_SIZE = 64 << 10 };

SaveFile save_file(const char *home, const char *folder, const char *name)
{
    SaveFile file = {0};
    if (*home)
        buffer_printf(&file.path, "%s/%s/%s.txt", home, folder, name);
    return file;
}

void save_free(SaveFile *file)
{
    buffer_free(&file->path);
    buffer_free(&file->text);
    *file = (SaveFile){0};
}

static bool system_fault(Error *error, MessageId id, const char *path, int code)
{
    return error_set(error, id, path, system_reason(error->language, code));
}

bool save_reject(SaveFile *file, Error *error)
{
    file->state = SAVE_DAMAGED;
    return error_set(error, MSG_SAVE_DAMAGED, buffer_text(&file->path));
}

static bool is_ended(Span text)
{
    size_t size = strlen("\n" SAVE_END);
    return text.size >= size && span_equals(span_skip(text, text.size - size), "\n" SAVE_END);
}

static bool open_envelope(SaveFile *file, Error *error)
{
    Span rest = span_trim(buffer_span(&file->text));
    uint64_t version = 0;
    if (!span_equals(span_next_word(&rest), SAVE_MAGIC) ||
        !span_to_number(span_next_word(&rest), UINT32_MAX, &version) || version == 0)
        return save_reject(file, error);
    if (version > SAVE_VERSION)
        return error_set(error, MSG_SAVE_NEWER, buffer_text(&file->path));
    while (file->grows && rest.size > 0 && !is_ended(rest))
        rest.size--;
    if (!is_ended(rest))
        return save_reject(file, error);
    file->fields = (Span){rest.data, rest.size - strlen("\n" SAVE_END)};
    file->state = SAVE_WHOLE;
    return true;
}

bool save_read(SaveFile *file, Error *error)
{
    buffer_clear(&file->text);
    file->fields = span_of("");
    int fault = file_read(buffer_text(&file->path), MAX_SAVE_SIZE, &file->text);
    fault = file->path.failed ? ENOMEM : fault;
    file->state = fault == ENOENT || fault == ENOTDIR ? SAVE_MISSING : SAVE_OFF_LIMITS;
    if (file->state == SAVE_MISSING)
        return true;
    if (fault)
        return system_fault(error, MSG_CANNOT_READ, buffer_text(&file->path), fault);
    return open_envelope(file, error);
}

static int set_aside(const char *path)
{
    Buffer name = {0};
    int number = 0;
    do {
        buffer_clear(&name);
        buffer_printf(&name, "%s.damaged-%d", path, ++number);
    } while (!name.failed && access(name.data, F_OK) == 0);
    int fault = name.failed ? ENOMEM : rename(path, name.data) == 0 ? 0 : errno;
    buffer_free(&name);
    return fault;
}

int save_make_parents(Buffer *path)
{
    char *slash = strrchr(path->data, '/');
    if (!slash)
        return 0;
    *slash = '\0';
    int fault = folder_make(span_of(path->data));
    *slash = '/';
    return fault;
}

static int make_room(SaveFile *file)
{
    return file->state == SAVE_DAMAGED   ? set_aside(file->path.data)
           : file->state == SAVE_MISSING ? save_make_parents(&file->path)
                                         : 0;
}

bool save_write(SaveFile *file, const Buffer *fields, Durability durability, Error *error)
{
    if (file->state == SAVE_OFF_LIMITS)
        return error_set(error, MSG_SAVE_KEPT, buffer_text(&file->path));
    buffer_clear(&file->text);
    buffer_printf(&file->text, SAVE_MAGIC " %d\n", SAVE_VERSION);
    buffer_add_span(&file->text, buffer_span(fields));
    buffer_add_text(&file->text, SAVE_END "\n");
    int fault = fields->failed || file->text.failed ? ENOMEM : make_room(file);
    if (!fault)
        fault = (durability == SURVIVES_POWER_CUT ? file_replace : file_replace_unsynced)(
            file->path.data, buffer_span(&file->text));
    return !fault || system_fault(error, MSG_CANNOT_WRITE, file->path.data, fault);
}

void save_sweep(const char *home, bool at_leisure)
{
    DIR *folders = opendir(home);
    if (!folders)
        return;
    Buffer path = {0};
    for (const struct dirent *entry; (entry = readdir(folders));) {
        buffer_clear(&path);
        buffer_printf(&path, "%s/%s", home, entry->d_name);
        struct stat status;
        if (strcmp(entry->d_name, "..") != 0 && stat(buffer_text(&path), &status) == 0 &&
            (status.st_size > LARGE_FOLDER_SIZE) == at_leisure)
            file_sweep(buffer_span(&path));
    }
    buffer_free(&path);
    closedir(folders);
}

uint64_t save_hash(Span bytes)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ (uint8_t)bytes.data[i]) * 0x100000001B3U;
    return hash;
}

/* The wait is bounded because the holder may be a suspended game. Where the file system has no
 * locks, saving without one is better than not saving. */
static bool take_lock(int lock)
{
    for (int waited = 0; waited < LOCK_WAIT_MS; waited += LOCK_RETRY_MS) {
        if (flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
        poll(NULL, 0, LOCK_RETRY_MS);
    }
    return false;
}

int save_lock(const char *home, Error *error)
{
    if (!*home) {
        error_set(error, MSG_SAVE_NO_HOME);
        return -1;
    }
    int fault = access(home, F_OK) == 0 ? 0 : folder_make(span_of(home));
    int lock = fault ? -1 : open(home, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        system_fault(error, MSG_CANNOT_WRITE, home, fault ? fault : errno);
    } else if (!take_lock(lock)) {
        error_set(error, MSG_SAVE_LOCKED, home);
        close(lock);
        return -1;
    }
    return lock;
}

void save_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
