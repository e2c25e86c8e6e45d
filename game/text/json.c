#include "text/json.h"

#include "text/message.h"
#include "text/utf8.h"

static void start_line(Json *json)
{
    if (json->line_start)
        buffer_printf(json->out, "\n%s", json->line_start);
    json->line_start = NULL;
}

void json_raw(Json *json, const char *name, const char *value)
{
    if (json->after_value)
        buffer_add_text(json->out, json->line_start ? "," : ", ");
    start_line(json);
    if (name)
        buffer_printf(json->out, "\"%s\": ", name);
    buffer_add_text(json->out, value);
    json->after_value = true;
}

void json_open(Json *json, const char *name, char bracket)
{
    json_raw(json, name, (char[]){bracket, '\0'});
    json->after_value = false;
}

void json_text(Json *json, const char *name, Span text)
{
    json_raw(json, name, "\"");
    while (text.size > 0) {
        char bytes[UTF8_MAX_SIZE];
        uint32_t character = utf8_next(&text);
        if (character == '"' || character == '\\' || character == '\n')
            buffer_add_char(json->out, '\\');
        character = character == '\n' ? 'n' : utf8_printable(character);
        buffer_add(json->out, bytes, utf8_encode(character, bytes));
    }
    buffer_add_char(json->out, '"');
}

void json_number(Json *json, const char *name, uint64_t number)
{
    json_raw(json, name, NUMBER(number));
}

void json_bool(Json *json, const char *name, bool value)
{
    json_raw(json, name, value ? "true" : "false");
}

void json_text_or_null(Json *json, const char *name, const char *text)
{
    if (text[0])
        json_text(json, name, span_of(text));
    else
        json_raw(json, name, "null");
}

void json_number_or_null(Json *json, const char *name, uint64_t number)
{
    json_raw(json, name, number ? NUMBER(number) : "null");
}

void json_close(Json *json, const char *brackets)
{
    start_line(json);
    buffer_add_text(json->out, brackets);
    json->after_value = true;
}

void json_break(Json *json, const char *indentation)
{
    json->line_start = indentation;
}
