#include "formats/lurd.h"

#include "levels/clean_text.h"
#include "rules/replay.h"
#include "text/utf8.h"

enum { MOVES_PER_LINE = 70 };

static bool is_move(char c)
{
    int letter = c | 0x20;
    return letter == 'l' || letter == 'u' || letter == 'r' || letter == 'd';
}

static bool is_code(char c)
{
    return is_move(c) || is_digit(c) || c == '(' || c == ')';
}

static bool is_gap(uint32_t character)
{
    return utf8_printable(character) == ' ' || is_fixed_space(character) || is_invisible(character);
}

bool lurd_looks_like(Span text)
{
    bool reverse = text.size > 0 && text.data[0] == '[';
    bool moves = reverse && span_starts_with(text, "[]");
    size_t markers = 0;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        markers += c == '*';
        if (!is_code(c) && c != ' ' && c != '\t' && c != '*' &&
            !(reverse && (c == '[' || c == ']')))
            return false;
        moves = moves || is_move(c);
    }
    return moves && markers < 2;
}

MessageId lurd_fault_message(RunFault fault)
{
    static const MessageId MESSAGES[] = {
        [RUN_ZERO] = MSG_RUN_ZERO,         [RUN_DANGLING] = MSG_RUN_DANGLING,
        [RUN_UNOPENED] = MSG_RUN_UNOPENED, [RUN_UNCLOSED] = MSG_RUN_UNCLOSED,
        [RUN_TOO_DEEP] = MSG_RUN_TOO_DEEP, [RUN_TOO_LONG] = MSG_TOO_MANY_MOVES,
    };
    return MESSAGES[fault];
}

static bool expand(Span text, bool jumps, Runs *runs, Error *error)
{
    RunFault fault = RUN_FINE;
    size_t position = 0;
    while (text.size > 0 && !fault) {
        char first = text.data[0];
        uint32_t character = utf8_next(&text);
        position++;
        if (is_code(first) || (jumps && (first == '[' || first == ']'))) {
            fault = runs_put(runs, first);
        } else if (!is_gap(character) && first != '*') {
            char symbol[UTF8_MAX_SIZE + 1] = {0};
            utf8_encode(utf8_printable(character), symbol);
            return error_set(error, MSG_NOT_A_MOVE, NUMBER(position), symbol);
        }
    }
    fault = fault ? fault : runs_end(runs);
    if (fault)
        return error_set(error, MSG_AT_CHARACTER, NUMBER(position),
                         message_text(error->language, lurd_fault_message(fault)));
    if (runs->out->failed)
        return error_set(error, MSG_NO_MEMORY);
    return runs->size > 0 || error_set(error, MSG_MOVES_EMPTY);
}

static bool parse(Span text, bool jumps, Buffer *moves, Error *error)
{
    size_t size = moves->size;
    if (expand(text, jumps, &(Runs){.out = moves, .limit = MAX_SOLUTION_MOVES}, error))
        return true;
    buffer_set_size(moves, size);
    return false;
}

void lurd_add_lines(Buffer *out, Span moves, const char *indent)
{
    for (; moves.size > 0; moves = span_skip(moves, MOVES_PER_LINE)) {
        buffer_add_text(out, indent);
        buffer_add(out, moves.data, moves.size < MOVES_PER_LINE ? moves.size : MOVES_PER_LINE);
        buffer_add_char(out, '\n');
    }
}

bool lurd_parse(Span text, Buffer *moves, Error *error)
{
    return parse(text, false, moves, error);
}

bool lurd_parse_reverse(Span text, Buffer *moves, Error *error)
{
    return parse(text, true, moves, error);
}
