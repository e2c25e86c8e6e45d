#include "play/line_editor.h"

#include "text/utf8.h"

#include <string.h>

enum { MOST_BYTES_EACH_SIDE = 512 };

static bool continues_character(const LineEditor *line, size_t at)
{
    return ((unsigned char)buffer_text(&line->text)[at] & 0xC0) == 0x80;
}

static size_t character_before(const LineEditor *line, size_t at)
{
    while (at > 0 && continues_character(line, --at))
        continue;
    return at;
}

static size_t character_after(const LineEditor *line, size_t at)
{
    while (at < line->text.size && continues_character(line, ++at))
        continue;
    return at;
}

static size_t word_before(const LineEditor *line, size_t at)
{
    while (at > 0 && line->text.data[at - 1] == ' ')
        at--;
    while (at > 0 && line->text.data[at - 1] != ' ')
        at--;
    return at;
}

/* Where a key takes the cursor, or SIZE_MAX. */
static size_t destination_of(const LineEditor *line, uint32_t key)
{
    if (key == SOKOBAN_KEY_LEFT || key == SOKOBAN_KEY_CONTROL('b'))
        return character_before(line, line->cursor);
    if (key == SOKOBAN_KEY_RIGHT || key == SOKOBAN_KEY_CONTROL('f'))
        return character_after(line, line->cursor);
    if (key == SOKOBAN_KEY_HOME || key == SOKOBAN_KEY_CONTROL('a'))
        return 0;
    return key == SOKOBAN_KEY_END || key == SOKOBAN_KEY_CONTROL('e') ? line->text.size : SIZE_MAX;
}

/* How far from the cursor a key erases, or SIZE_MAX. */
static size_t erased_to(const LineEditor *line, uint32_t key)
{
    if (key == SOKOBAN_KEY_BACKSPACE)
        return character_before(line, line->cursor);
    if (key == SOKOBAN_KEY_DELETE)
        return character_after(line, line->cursor);
    if (key == SOKOBAN_KEY_CONTROL('w'))
        return word_before(line, line->cursor);
    if (key == SOKOBAN_KEY_CONTROL('u'))
        return 0;
    return key == SOKOBAN_KEY_CONTROL('k') ? line->text.size : SIZE_MAX;
}

static void erase(LineEditor *line, size_t to)
{
    size_t begin = to < line->cursor ? to : line->cursor;
    size_t end = to < line->cursor ? line->cursor : to;
    if (begin == end)
        return;
    memmove(line->text.data + begin, line->text.data + end, line->text.size - end);
    buffer_set_size(&line->text, line->text.size - (end - begin));
    line->cursor = begin;
}

static void insert(LineEditor *line, uint32_t character)
{
    char bytes[UTF8_MAX_SIZE];
    size_t size = utf8_encode(character, bytes);
    if (!buffer_reserve(&line->text, size))
        return;
    char *at = line->text.data + line->cursor;
    memmove(at + size, at, line->text.size - line->cursor);
    memcpy(at, bytes, size);
    buffer_set_size(&line->text, line->text.size + size);
    line->cursor += size;
}

bool line_editor_key(LineEditor *line, uint32_t key)
{
    if (destination_of(line, key) != SIZE_MAX)
        line->cursor = destination_of(line, key);
    else if (erased_to(line, key) != SIZE_MAX)
        erase(line, erased_to(line, key));
    else if (utf8_printable(key) == key || key == SOKOBAN_KEY_TAB)
        insert(line, utf8_printable(key));
    else
        return false;
    return true;
}

void line_editor_insert(LineEditor *line, Span text)
{
    while (text.size > 0)
        insert(line, utf8_printable(utf8_next(&text)));
}

void line_editor_clear(LineEditor *line)
{
    buffer_clear(&line->text);
    line->cursor = 0;
}

static void add_part(Buffer *out, const LineEditor *line, size_t begin, size_t end, bool secret)
{
    for (size_t at = begin; at < end; at++)
        if (!secret || !continues_character(line, at))
            buffer_add(out, secret ? "*" : &line->text.data[at], 1);
}

void line_editor_draw(const LineEditor *line, const char *label, bool secret, Frame *frame)
{
    size_t begin = line->cursor;
    size_t end = line->cursor;
    size_t most = frame->whole_prompt ? SIZE_MAX : MOST_BYTES_EACH_SIDE;
    while (begin > 0 && line->cursor - begin < most)
        begin = character_before(line, begin);
    while (end < line->text.size && end - line->cursor < most)
        end = character_after(line, end);
    Buffer *shown = frame_text(frame);
    buffer_add_text(shown, label);
    size_t start = shown->size;
    add_part(shown, line, begin, line->cursor, secret);
    frame->view.prompt_cursor = shown->failed ? 0 : (int32_t)shown->size;
    add_part(shown, line, line->cursor, end, secret);
    frame->view.prompt = shown->failed ? "" : buffer_text(shown);
    frame->view.prompt_start = shown->failed ? 0 : (int32_t)start;
    frame->view.flags |= SOKOBAN_VIEW_TYPING | (secret ? SOKOBAN_VIEW_SECRET : 0);
}
