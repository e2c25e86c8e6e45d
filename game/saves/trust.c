#include "saves/trust.h"

#include "text/message.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define NO_SIGNER "none"

#define FIRST_LINE "sokoban-save 1"
#define LAST_LINE "end"

/* Between those two, the file has a line "signer KEY EDITION" for each, the first first. */
typedef struct TrustFile {
    char name[sizeof "trust/.txt.damaged" + IDENTITY_TEXT_SIZE];
    Buffer text;
    int fault; /* in reading it */
    bool is_damaged;
    char signer[SIGNER_TEXT_SIZE]; /* of the pack in hand */
    char first[SIGNER_TEXT_SIZE];
    Span line; /* of that signer, if there is one */
    uint32_t newest;
} TrustFile;

static bool take_signer(TrustFile *file, Span line)
{
    Span rest = line;
    if (!span_equals(span_next_word(&rest), "signer"))
        return true;
    Span signer = span_next_word(&rest);
    uint64_t edition = 0;
    bool is_key = signer.size == SIGNER_TEXT_SIZE - 1 &&
                  strspn(signer.data, "0123456789abcdef") == signer.size;
    if ((!is_key && !span_equals(signer, NO_SIGNER)) ||
        !span_to_number(span_next_word(&rest), UINT32_MAX, &edition))
        return false;
    if (is_key && !file->first[0])
        memcpy(file->first, signer.data, signer.size);
    if (span_equals(signer, file->signer)) {
        file->line = line;
        file->newest = (uint32_t)edition;
    }
    return true;
}

/* Free `file->save` whatever this returns. */
static bool take_lines(TrustFile *file)
{
    Span rest = span_trim(buffer_span(&file->text));
    Span line = span_trim(span_split(&rest, '\n'));
    bool is_whole = span_equals(line, FIRST_LINE);
    while (is_whole && rest.size > 0)
        is_whole = take_signer(file, line = span_split(&rest, '\n'));
    return is_whole && span_equals(line, LAST_LINE);
}

/* Free `file->text` whatever this returns. */
static bool read_trust(TrustFile *file, const Storage *storage, const Pack *pack, Error *error)
{
    Identity name = text_identity(span_of(pack->name));
    *file = (TrustFile){.signer = NO_SIGNER};
    snprintf(file->name, sizeof file->name, "trust/%s.txt",
             identity_text(&name, (char[IDENTITY_TEXT_SIZE]){0}));
    if (pack->protection.is_signed)
        signer_text(pack->protection.signer, file->signer);
    int fault = storage->read(storage, file->name, &file->text);
    file->fault = fault == ENOENT || fault == ENOTDIR ? 0 : fault;
    file->is_damaged = !fault && !take_lines(file);
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", storage->folder, file->name);
    bool is_read =
        file->fault ? error_cannot_read(error, buffer_text(&path), fault)
                    : !file->is_damaged || error_set(error, MSG_TRUST_DAMAGED, buffer_text(&path));
    buffer_free(&path);
    return is_read;
}

static TrustVerdict verdict_on(const TrustFile *file, const Protection *protection)
{
    if (!file->first[0])
        return TRUST_GRANTED;
    if (!protection->is_signed)
        return TRUST_UNSIGNED;
    return file->line.size > 0 ? TRUST_GRANTED : TRUST_OTHER_SIGNER;
}

Trust trust_judge(const Storage *storage, const Pack *pack, Error *error)
{
    Trust trust = {.verdict = TRUST_GRANTED};
    if (!pack->name[0])
        return trust;
    TrustFile file;
    bool read = read_trust(&file, storage, pack, error);
    if (!pack->protection.signer_known)
        trust.verdict = read ? verdict_on(&file, &pack->protection) : TRUST_UNKNOWN;
    memcpy(trust.first_signer, file.first, sizeof file.first);
    trust.newer_edition = file.newest > pack->edition ? file.newest : 0;
    buffer_free(&file.text);
    return trust;
}

/* Other lines stay as they are, those of later versions too. */
static void add_new_text(const TrustFile *file, const Pack *pack, Buffer *text)
{
    bool is_usable = file->text.size > 0 && !file->is_damaged;
    Span rest =
        span_trim(is_usable ? buffer_span(&file->text) : span_of(FIRST_LINE "\n" LAST_LINE));
    for (bool is_added = false; rest.size > 0;) {
        Span old = span_split(&rest, '\n');
        bool is_ours = old.data == file->line.data;
        if (!is_added && (is_added = is_ours || rest.size == 0))
            buffer_printf(text, "signer %s %lu\n", file->signer, (unsigned long)pack->edition);
        if (!is_ours) {
            buffer_add_span(text, old);
            buffer_add_char(text, '\n');
        }
    }
}

/* A damaged file is kept under another name. */
static int write_trust(const TrustFile *file, const Storage *storage, const Pack *pack)
{
    Buffer text = {0};
    buffer_printf(&text, "%s.damaged", file->name);
    int fault =
        file->is_damaged && !text.failed
            ? storage->write(storage, text.data, buffer_span(&file->text), SURVIVES_POWER_CUT)
            : 0;
    buffer_set_size(&text, 0);
    add_new_text(file, pack, &text);
    if (!fault)
        fault = text.failed
                    ? ENOMEM
                    : storage->write(storage, file->name, buffer_span(&text), SURVIVES_POWER_CUT);
    buffer_free(&text);
    return fault;
}

bool trust_remember(const Storage *storage, const Pack *pack, Error *error)
{
    if (!pack->name[0])
        return true;
    if (!*storage->folder)
        return error_set(error, MSG_SAVE_NO_HOME);
    TrustFile file;
    bool has_news =
        !read_trust(&file, storage, pack, error) ||
        (file.newest < pack->edition && verdict_on(&file, &pack->protection) != TRUST_UNSIGNED);
    int fault = has_news && !file.fault ? write_trust(&file, storage, pack) : 0;
    buffer_free(&file.text);
    return !file.fault && (!fault || error_cannot_write(error, storage->folder, fault));
}
