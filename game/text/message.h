/* Translated text. The languages' tables are compiled in, because gettext ignores a language
 * whose locale is not installed.
 *
 *     return error_set(error, MSG_TOO_WIDE, path, NUMBER(width));
 *
 * {0} to {5} in a text stand for the arguments, which are strings. They are made printable on the
 * way in, so they may come straight from a file. For other braces, see text/particle.h. */
#ifndef TEXT_MESSAGE_H
#define TEXT_MESSAGE_H

#include "base/buffer.h"
#include "base/error.h"

typedef enum MessageId {
#define MESSAGE(id, text) id,
#include "text/en/all.def"
#undef MESSAGE
    MESSAGE_COUNT
} MessageId;

enum { MESSAGE_MAX_ARGUMENTS = 6, NUMBER_TEXT_SIZE = 24 };

typedef struct Message {
    MessageId id;
    const char *arguments[MESSAGE_MAX_ARGUMENTS + 1];
} Message;

/* A `const Message *` from an id and its arguments. Like NUMBER, it lasts to the block's end. */
#define MESSAGE_OF(...) MESSAGE_WITH(__VA_ARGS__, NULL)
#define MESSAGE_WITH(id, ...) (&(const Message){id, {__VA_ARGS__}})
#define NUMBER(value) number_text((char[NUMBER_TEXT_SIZE]){0}, (int64_t)(value))

/* Each takes an id and its arguments last. error_set returns false, for `return error_set()`. */
#define message_add(out, language, ...) message_format(out, language, MESSAGE_OF(__VA_ARGS__))
#define message_add_line(out, language, ...)                                                       \
    (message_add(out, language, __VA_ARGS__), buffer_add_char(out, '\n'))
#define error_set(error, ...) error_from(error, MESSAGE_OF(__VA_ARGS__))

/* The text as it stands in the table. */
const char *message_text(Language language, MessageId id);
void message_format(Buffer *out, Language language, const Message *message);
/* Never allocates. A text that is too long is cut between characters. */
void message_store(Error *error, const Message *message);

static inline bool error_from(Error *error, const Message *message)
{
    message_store(error, message);
    return false;
}

const char *number_text(char text[NUMBER_TEXT_SIZE], int64_t value);
/* strerror, translated for the usual faults. */
const char *system_reason(Language language, int code);

/* The usual errors. Like error_set they return false. `fault` is an errno value. */
static inline bool error_cannot_read(Error *error, const char *path, int fault)
{
    return error_set(error, MSG_CANNOT_READ, path, system_reason(error->language, fault));
}

static inline bool error_cannot_write(Error *error, const char *path, int fault)
{
    return error_set(error, MSG_CANNOT_WRITE, path, system_reason(error->language, fault));
}

/* Puts the file's name in front of the error's text. */
static inline bool error_in_file(Error *error, const char *path)
{
    return error_set(error, MSG_IN_FILE, path, error->text);
}

/* For a name such as "ko_KR.UTF-8". */
Language language_of_locale(Span locale);
/* "en" or "ko". */
const char *language_code(Language language);

#endif
