#include "text/json.h"

#include "text/utf8.h"

void json_add_string(Buffer *out, Span text)
{
    buffer_add_char(out, '"');
    while (text.size > 0) {
        char bytes[UTF8_MAX_SIZE];
        uint32_t character = utf8_next(&text);
        if (character == '"' || character == '\\' || character == '\n')
            buffer_add_char(out, '\\');
        character = character == '\n' ? 'n' : utf8_printable(character);
        buffer_add(out, bytes, utf8_encode(character, bytes));
    }
    buffer_add_char(out, '"');
}

void json_add_member(Buffer *out, const char *name, Span text)
{
    buffer_printf(out, "\"%s\": ", name);
    json_add_string(out, text);
    buffer_add_text(out, ", ");
}

const char *json_bool(bool value)
{
    return value ? "true" : "false";
}
