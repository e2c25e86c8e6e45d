#include "text/message.h"

#include "base/array.h"
#include "base/utf8.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MESSAGE(id, text) [id] = (text),
static const char *const ENGLISH[MESSAGE_COUNT] = {
#include "text/en/all.def"
};
static const char *const KOREAN[MESSAGE_COUNT] = {
#include "text/ko/all.def"
};
#undef MESSAGE

static const struct {
    const char *code;
    const char *const *table;
} LANGUAGES[LANGUAGE_COUNT] = {{"en", ENGLISH}, {"ko", KOREAN}};

const char *message_text(Language language, MessageId id)
{
    return LANGUAGES[language].table[id];
}

/* Takes the text a character at a time. */
typedef void Sink(void *target, Span character);

static void put_characters(Sink *sink, void *target, Span text, bool trusted)
{
    while (text.size > 0) {
        char bytes[UTF8_MAX_SIZE];
        uint32_t character = utf8_next(&text);
        size_t size = utf8_encode(trusted ? character : utf8_printable(character), bytes);
        sink(target, (Span){bytes, size});
    }
}

static void expand(Sink *sink, void *target, Language language, const Message *message)
{
    Span rest = span_of(message_text(language, message->id));
    while (rest.size > 0) {
        put_characters(sink, target, span_split(&rest, '{'), true);
        uint64_t index = 0;
        if (span_to_number(span_split(&rest, '}'), MESSAGE_MAX_ARGUMENTS, &index))
            put_characters(sink, target, span_of(message->arguments[index]), false);
    }
}

static void put_in_buffer(void *target, Span character)
{
    buffer_add_span(target, character);
}

void message_format(Buffer *out, Language language, const Message *message)
{
    expand(put_in_buffer, out, language, message);
}

typedef struct Draft {
    char text[ERROR_TEXT_SIZE];
    size_t size;
} Draft;

static void put_in_draft(void *target, Span character)
{
    Draft *draft = target;
    if (draft->size + UTF8_MAX_SIZE >= sizeof draft->text)
        return;
    memcpy(draft->text + draft->size, character.data, character.size);
    draft->size += character.size;
}

void message_store(Error *error, const Message *message)
{
    Draft draft = {0}; /* an argument may be the error's own text */
    expand(put_in_draft, &draft, error->language, message);
    memcpy(error->text, draft.text, draft.size + 1);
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

static Language language_of_locale(Span locale)
{
    for (Language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++)
        if (span_starts_with(locale, LANGUAGES[language].code))
            return language;
    return LANGUAGE_ENGLISH;
}

Language language_from_environment(void)
{
    static const char *const NAMES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Span locale = span_of(getenv(NAMES[i]));
        if (locale.size > 0)
            return language_of_locale(locale);
    }
    return LANGUAGE_ENGLISH;
}

const char *language_code(Language language)
{
    return LANGUAGES[language].code;
}
