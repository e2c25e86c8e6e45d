#include "text/message.h"

#include "base/array.h"
#include "text/particle.h"
#include "text/utf8.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DECLARE_TABLE(name, code) extern const char *const MESSAGES_##code[MESSAGE_COUNT];
LANGUAGES(DECLARE_TABLE)

#define TRANSLATION(name, code) {#code, MESSAGES_##code},
static const struct {
    const char *code;
    const char *const *table;
} TRANSLATIONS[LANGUAGE_COUNT] = {LANGUAGES(TRANSLATION)};

const char *message_text(Language language, MessageId id)
{
    return TRANSLATIONS[language].table[id];
}

/* A message goes to `out`, or else to `fixed`, which has ERROR_TEXT_SIZE bytes. */
typedef struct MessageTarget {
    Buffer *out;
    char *fixed;
    size_t size;
} MessageTarget;

static void put_characters(MessageTarget *target, Span text, bool trusted)
{
    while (text.size > 0) {
        char bytes[UTF8_MAX_SIZE];
        uint32_t character = trusted ? utf8_next(&text) : utf8_printable(utf8_next(&text));
        if (target->out)
            buffer_add(target->out, bytes, utf8_encode(character, bytes));
        else if (target->size + UTF8_MAX_SIZE < ERROR_TEXT_SIZE)
            target->size += utf8_encode(character, target->fixed + target->size);
    }
}

static void expand(MessageTarget *target, Language language, const Message *message)
{
    Span rest = span_of(message_text(language, message->id));
    Span argument = span_of("");
    while (rest.size > 0) {
        put_characters(target, span_split(&rest, '{'), true);
        uint64_t index = 0;
        Span name = span_split(&rest, '}');
        if (span_to_number(name, MESSAGE_MAX_ARGUMENTS, &index)) {
            argument = span_of(message->arguments[index]);
            put_characters(target, argument, false);
        } else {
            put_characters(target, span_of(particle_after(argument, name)), true);
        }
    }
}

void message_format(Buffer *out, Language language, const Message *message)
{
    expand(&(MessageTarget){.out = out}, language, message);
}

void message_store(Error *error, const Message *message)
{
    Error copy = {.language = error->language}; /* an argument may be the error's own text */
    bool wraps = false;
    for (size_t i = 0; i < MESSAGE_MAX_ARGUMENTS; i++)
        wraps |= message->arguments[i] == error->text;
    error->cause = wraps ? error->cause : (int)message->id;
    expand(&(MessageTarget){.fixed = copy.text}, error->language, message);
    memcpy(error->text, copy.text, strlen(copy.text) + 1);
}

const char *number_text(char text[NUMBER_TEXT_SIZE], int64_t value)
{
    snprintf(text, NUMBER_TEXT_SIZE, "%" PRId64, value);
    return text;
}

const char *system_reason(Language language, int code)
{
    static const struct {
        int code;
        MessageId id;
    } REASONS[] = {
        {ENOENT, MSG_REASON_MISSING},     {EACCES, MSG_REASON_DENIED},
        {EEXIST, MSG_REASON_EXISTS},      {EISDIR, MSG_REASON_FOLDER},
        {ENOTDIR, MSG_REASON_NOT_FOLDER}, {ENOSPC, MSG_REASON_DISK_FULL},
        {EROFS, MSG_REASON_READ_ONLY},    {EFBIG, MSG_REASON_TOO_LARGE},
        {EIO, MSG_REASON_DEVICE},         {ENOMEM, MSG_NO_MEMORY},
    };
    for (size_t i = 0; i < COUNT_OF(REASONS); i++)
        if (REASONS[i].code == code)
            return message_text(language, REASONS[i].id);
    return strerror(code);
}

Language language_of_locale(Span locale)
{
    /* Three letters are another language's code, as kok is; "korean" is a locale's old name. */
    if (strcspn(locale.data, "_-.@") == 3)
        return LANGUAGE_ENGLISH;
    for (Language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++)
        if (span_starts_with(locale, TRANSLATIONS[language].code))
            return language;
    return LANGUAGE_ENGLISH;
}

const char *language_code(Language language)
{
    return TRANSLATIONS[language].code;
}
