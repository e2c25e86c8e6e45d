#include "pack/export_stamp.h"

#include "base/platform.h"
#include "levels/clean_text.h"
#include "text/message.h"
#include "text/utf8.h"

typedef enum StampKey { KEY_OF_PLAYER, KEY_OF_PACK, KEY_OF_EDITION, KEY_OF_TIME, KEYS } StampKey;

/* The notes of a collection may well have a line "Player: @", so ours say "Export-". */
static const char *const KEY_WORDS[][KEYS] = {
    [STAMP_IN_SUBMISSION] = {"+player", "+pack", "+edition", "+time"},
    [STAMP_IN_NOTES] = {"Export-Player:", "Export-Pack:", "Export-Edition:", "Export-Time:"}};

bool player_name_check(Span name, Error *error)
{
    bool printable = true;
    for (Span rest = name; printable && rest.size > 0;) {
        uint32_t character = utf8_next(&rest);
        printable = character >= ' ' && utf8_printable(character) != UNICODE_REPLACEMENT;
    }
    Buffer clean = {0};
    clean_text_add_line(&clean, name);
    bool empty = clean.size == 0 && !clean.failed;
    buffer_free(&clean);
    return (printable && !empty && name.size <= PLAYER_NAME_MAX_SIZE) ||
           error_set(error, MSG_PLAYER_NAME_BAD, NUMBER(PLAYER_NAME_MAX_SIZE));
}

static void add_line(Buffer *out, const char *key, Span value)
{
    if (value.size == 0)
        return;
    buffer_printf(out, "%s ", key);
    clean_text_add_line(out, value);
    buffer_add_char(out, '\n');
}

void stamp_add(Buffer *out, const ExportStamp *stamp, StampForm form)
{
    const char *const *keys = KEY_WORDS[form];
    char time[DATE_TEXT_SIZE];
    add_line(out, keys[KEY_OF_PLAYER], stamp->player);
    add_line(out, keys[KEY_OF_PACK], stamp->pack);
    if (stamp->edition > 0)
        add_line(out, keys[KEY_OF_EDITION], span_of(NUMBER(stamp->edition)));
    if (stamp->time > 0)
        add_line(out, keys[KEY_OF_TIME], span_of(platform_utc_text(stamp->time, time)));
}

/* Mail and web pages turn spaces into no-break ones. */
static Span skip_spaces(Span text)
{
    for (Span rest = text; rest.size > 0; text = rest) {
        uint32_t character = utf8_next(&rest);
        if (utf8_printable(character) != ' ' && !is_fixed_space(character))
            break;
    }
    return text;
}

static void take_value(ExportStamp *stamp, StampKey key, Span value)
{
    if (key == KEY_OF_PLAYER)
        stamp->player = player_name_check(value, &(Error){0}) ? value : span_of(NULL);
    else if (key == KEY_OF_PACK)
        stamp->pack = value;
    else if (key == KEY_OF_EDITION)
        stamp->edition = (uint32_t)span_take_number(&value, UINT32_MAX);
    else if (!platform_parse_date(value, &stamp->time))
        stamp->time = 0;
}

bool stamp_take_line(ExportStamp *stamp, Span line, StampForm form)
{
    line = skip_spaces(span_trim(line));
    for (StampKey key = 0; key < KEYS; key++) {
        Span rest = span_skip(line, strlen(KEY_WORDS[form][key]));
        Span value = skip_spaces(rest);
        if (span_starts_with(line, KEY_WORDS[form][key]) && value.size < rest.size) {
            take_value(stamp, key, value);
            return true;
        }
    }
    return false;
}

ExportStamp stamp_of_notes(Span notes)
{
    ExportStamp stamp = {0};
    while (notes.size > 0)
        stamp_take_line(&stamp, span_split(&notes, '\n'), STAMP_IN_NOTES);
    return stamp;
}

void stamp_notes(Buffer *notes, const ExportStamp *stamp)
{
    Buffer lines = {.failed = notes->failed};
    stamp_add(&lines, stamp, STAMP_IN_NOTES);
    for (Span rest = buffer_span(notes); rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        if (stamp_take_line(&(ExportStamp){0}, line, STAMP_IN_NOTES))
            continue;
        buffer_add_span(&lines, line);
        buffer_add_char(&lines, '\n');
    }
    buffer_clear(notes);
    clean_text_add_notes(notes, buffer_span(&lines), false);
    notes->failed |= lines.failed;
    buffer_free(&lines);
}
