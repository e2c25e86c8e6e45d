#include "ansi/input_parser.h"

#include "common/unicode.h"
#include "sokoban_ui.h"

#include <stdlib.h>
#include <string.h>

/* Bits of a mouse report's first number. */
enum { BUTTON = 3, MODIFIER_SHIFT = 2, SHIFT = 4, MOTION = 32, WHEEL = 64, EXTRA_BUTTON = 128 };
enum { MODIFIERS = SOKOBAN_SHIFT | SOKOBAN_ALT | SOKOBAN_CONTROL }; /* a terminal's, bit for bit */
enum { OLD_RELEASE = 3, LARGEST_NUMBER = 99999, MOST_NUMBERS = 32 };

typedef struct Numbers {
    int count; /* 0 if the text is something else */
    int at[MOST_NUMBERS];
} Numbers;

/* An entry covers `count` consecutive keys: by their numbers, or if that is 0, by their finals. */
static const struct {
    char final;
    int number, count;
    uint32_t key;
} KEYS[] = {
    {'A', 0, 1, SOKOBAN_KEY_UP},       {'B', 0, 1, SOKOBAN_KEY_DOWN},
    {'C', 0, 1, SOKOBAN_KEY_RIGHT},    {'D', 0, 1, SOKOBAN_KEY_LEFT},
    {'H', 0, 1, SOKOBAN_KEY_HOME},     {'F', 0, 1, SOKOBAN_KEY_END},
    {'~', 1, 1, SOKOBAN_KEY_HOME},     {'~', 7, 1, SOKOBAN_KEY_HOME},
    {'~', 4, 1, SOKOBAN_KEY_END},      {'~', 8, 1, SOKOBAN_KEY_END},
    {'~', 5, 2, SOKOBAN_KEY_PAGE_UP},  {'~', 2, 1, SOKOBAN_KEY_INSERT},
    {'~', 3, 1, SOKOBAN_KEY_DELETE},   {'P', 0, 4, SOKOBAN_KEY_F1},
    {'~', 11, 5, SOKOBAN_KEY_F1},      {'~', 17, 5, SOKOBAN_KEY_F1 + 5},
    {'~', 23, 2, SOKOBAN_KEY_F1 + 10},
};

static Numbers read_numbers(const char *text, const char *ending)
{
    Numbers numbers = {.count = 1};
    for (; strcmp(text, ending) != 0; text++) {
        int *last = &numbers.at[numbers.count - 1];
        if (*text == ';' && numbers.count < MOST_NUMBERS)
            numbers.count++;
        else if (*text >= '0' && *text <= '9' && *last <= LARGEST_NUMBER)
            *last = *last * 10 + (*text - '0');
        else
            return (Numbers){0};
    }
    return numbers;
}

static Input mouse(int code, int column, int row, bool pressed)
{
    static const uint32_t WHEELS[] = {SOKOBAN_UP, SOKOBAN_DOWN, SOKOBAN_LEFT, SOKOBAN_RIGHT};
    static const uint32_t BUTTONS[] = {SOKOBAN_BUTTON_MAIN, SOKOBAN_BUTTON_MIDDLE,
                                       SOKOBAN_BUTTON_RIGHT, SOKOBAN_BUTTON_NONE};
    if (code >= EXTRA_BUTTON || column < 1 || row < 1)
        return (Input){0};
    if ((code & WHEEL) && pressed && !(code & MOTION))
        return (Input){.kind = INPUT_SCROLL, .value = WHEELS[(code & BUTTON) | (code & SHIFT) / 2]};
    if ((code & WHEEL) || (code & (MOTION | BUTTON)) == BUTTON)
        return (Input){0};
    uint32_t action = pressed ? SOKOBAN_POINTER_PRESS : SOKOBAN_POINTER_RELEASE;
    action = code & MOTION ? SOKOBAN_POINTER_MOVE : action;
    uint32_t held = (uint32_t)(code >> MODIFIER_SHIFT & MODIFIERS);
    return (Input){INPUT_POINTER, action, column - 1, row - 1, BUTTONS[code & BUTTON], held, NULL};
}

static Input named_key(char final, const Numbers *numbers)
{
    uint32_t modifiers = numbers->at[1] > 0 ? (uint32_t)(numbers->at[1] - 1) & MODIFIERS : 0;
    if (final == 'Z')
        return (Input){.kind = INPUT_KEY, .value = SOKOBAN_KEY_TAB, .modifiers = SOKOBAN_SHIFT};
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        int place = KEYS[i].number ? numbers->at[0] - KEYS[i].number : final - KEYS[i].final;
        if (place >= 0 && place < KEYS[i].count && (!KEYS[i].number || final == KEYS[i].final))
            return (Input){
                .kind = INPUT_KEY, .value = KEYS[i].key + (uint32_t)place, .modifiers = modifiers};
    }
    return (Input){0};
}

static Input answer(Answer kind, int x, int y)
{
    return (Input){.kind = INPUT_ANSWER, .value = kind, .x = x, .y = y};
}

/* After ESC [ ?. */
static Input private_answer(const char *parameters, char final)
{
    enum { SIXEL = 4, PIXEL_MOUSE = 1016, RESET = 2 };
    Numbers numbers = read_numbers(parameters, final == 'y' ? "$" : "");
    const int *at = numbers.at;
    bool sixel = false;
    for (int i = 1; i < numbers.count; i++)
        sixel |= at[i] == SIXEL;
    if (final == 'c')
        return answer(ANSWER_ATTRIBUTES, at[0], sixel);
    if (final == 'S' && numbers.count == 3 && at[0] == 1 && at[1] == 0)
        return answer(ANSWER_SIXEL_COLOURS, at[2], 0);
    if (final == 'y' && at[0] == PIXEL_MOUSE && at[1] > 0 && at[1] <= RESET)
        return answer(ANSWER_PIXEL_MOUSE, 0, 0);
    return (Input){0};
}

/* `parameters` is what stood between ESC [ or ESC O and the final byte. */
static Input sequence_meaning(const char *parameters, char final)
{
    enum { WHOLE_SIZE = 4, CELL_SIZE = 6 };
    if (*parameters == '?')
        return private_answer(parameters + 1, final);
    bool pointing = *parameters == '<';
    Numbers numbers = read_numbers(parameters + pointing, "");
    const int *at = numbers.at;
    if (pointing)
        return numbers.count == 3 && (final == 'M' || final == 'm')
                   ? mouse(at[0], at[1], at[2], final == 'M')
                   : (Input){0};
    if (final == 't' && numbers.count == 3 && (at[0] == WHOLE_SIZE || at[0] == CELL_SIZE))
        return answer(at[0] == CELL_SIZE ? ANSWER_CELL_SIZE : ANSWER_WHOLE_SIZE, at[2], at[1]);
    if (!*parameters && (final == 'I' || final == 'O'))
        return (Input){.kind = INPUT_FOCUS, .value = final == 'I'};
    return numbers.count == 1 || numbers.count == 2 ? named_key(final, &numbers) : (Input){0};
}

enum { ESCAPE = 27, DELETE = 127, ESCAPE_TIMEOUT_MS = 100, TIMEOUT_MS = 2000 };

static const char PASTE_END[] = "\033[201~";

static void enter(Parser *parser, ParserState state)
{
    parser->state = state;
    parser->held_size = 0;
    parser->held[0] = '\0';
}

/* A sequence too long to hold is still read to its end, but marked so that it means nothing. */
static void hold(Parser *parser, uint8_t byte)
{
    if (parser->held_size + 1 == sizeof parser->held) {
        parser->held[1] = '!';
        return;
    }
    parser->held[parser->held_size++] = (char)byte;
    parser->held[parser->held_size] = '\0';
}

static Input key(uint32_t value)
{
    return (Input){.kind = value && value != UNICODE_REPLACEMENT ? INPUT_KEY : INPUT_NONE,
                   .value = value};
}

static bool feed_ready(Parser *parser, uint8_t byte, Input *input)
{
    if (byte == ESCAPE) {
        enter(parser, PARSER_ESCAPE);
    } else if (unicode_size(byte) > 1) {
        enter(parser, PARSER_CHARACTER);
        hold(parser, byte);
    } else if (byte == '\r' || byte == DELETE) {
        *input = key(byte == DELETE ? SOKOBAN_KEY_BACKSPACE : SOKOBAN_KEY_ENTER);
    } else if (byte < DELETE) {
        *input = key(byte);
    }
    return true;
}

static bool feed_character(Parser *parser, uint8_t byte, Input *input)
{
    if ((byte & 0xC0) != 0x80) {
        enter(parser, PARSER_READY);
        return false;
    }
    hold(parser, byte);
    if (parser->held_size == unicode_size((uint8_t)parser->held[0])) {
        const char *text = parser->held;
        *input = key(unicode_next(&text));
        enter(parser, PARSER_READY);
    }
    return true;
}

static bool feed_escape(Parser *parser, uint8_t byte, Input *input)
{
    if (byte == '[' || byte == 'O') {
        enter(parser, PARSER_SEQUENCE);
        hold(parser, byte);
        return true;
    }
    if (byte == '_') {
        enter(parser, PARSER_COMMAND);
        return true;
    }
    if (parser->state == PARSER_ESCAPE)
        *input = key(SOKOBAN_KEY_ESCAPE);
    enter(parser, PARSER_READY);
    return false;
}

/* kitty's answer is G, parameters, a semicolon and a status, ended by ESC and a backslash. If
 * anything but G comes first, the player typed the underscore. */
static bool feed_command(Parser *parser, uint8_t byte, Input *input)
{
    bool escaped = parser->held_size > 0 && parser->held[0] == ESCAPE;
    if (parser->held_size == 0 && byte != 'G') {
        *input = key('_');
    } else if (escaped || (byte < ' ' && byte != ESCAPE)) {
        if (byte == '\\' && strstr(parser->held, ";OK"))
            *input = answer(ANSWER_KITTY, 0, 0);
    } else {
        if (byte == ESCAPE)
            parser->held[0] = ESCAPE;
        else
            hold(parser, byte);
        return true;
    }
    enter(parser, escaped && byte != '\\' ? PARSER_AFTER_ESCAPE : PARSER_READY);
    return escaped && byte == '\\';
}

static void end_sequence(Parser *parser, char final, Input *input)
{
    if (final == '~' && strcmp(parser->held, "[200") == 0) {
        parser->paste_size = 0;
        parser->paste_lost = false;
        enter(parser, PARSER_PASTE);
    } else if (final == 'M' && strcmp(parser->held, "[") == 0) {
        enter(parser, PARSER_OLD_MOUSE);
    } else {
        *input = sequence_meaning(parser->held + 1, final);
        enter(parser, PARSER_READY);
    }
}

static bool feed_sequence(Parser *parser, uint8_t byte, Input *input)
{
    if (byte < ' ' || byte >= DELETE) {
        enter(parser, PARSER_READY);
        return false;
    }
    /* The Linux console's function keys are ESC [ [ and a letter; some of rxvt's keys end in $. */
    bool second_bracket = byte == '[' && parser->held_size == 1;
    bool ends_key = byte == '$' && !(parser->held_size > 1 && parser->held[1] == '?');
    if ((byte < '@' && !ends_key) || second_bracket)
        hold(parser, byte);
    else
        end_sequence(parser, (char)byte, input);
    return true;
}

/* A terminal without SGR mouse reports sends three bytes after ESC [ M. */
static bool feed_old_mouse(Parser *parser, uint8_t byte, Input *input)
{
    hold(parser, byte);
    if (parser->held_size < 3)
        return true;
    int code = (uint8_t)(parser->held[0] - ' ');
    bool released = (code & (WHEEL | MOTION | BUTTON)) == OLD_RELEASE;
    *input = mouse(released ? code - OLD_RELEASE : code, (uint8_t)parser->held[1] - ' ', byte - ' ',
                   !released);
    enter(parser, PARSER_READY);
    return true;
}

static bool make_paste_room(Parser *parser)
{
    if (parser->paste_size + 1 < parser->paste_capacity)
        return true;
    size_t capacity = parser->paste_capacity ? 2 * parser->paste_capacity : 1024;
    char *paste = capacity <= PARSER_MAX_PASTE ? realloc(parser->paste, capacity) : NULL;
    if (!paste)
        return false;
    parser->paste = paste;
    parser->paste_capacity = capacity;
    return true;
}

/* Terminals send a pasted line break as CR. A NUL would end the text early. */
static void add_to_paste(Parser *parser, char byte)
{
    parser->paste_lost = parser->paste_lost || !make_paste_room(parser);
    if (parser->paste_lost || byte == '\0')
        return;
    parser->paste[parser->paste_size++] = (char)(byte == '\r' ? '\n' : byte);
    parser->paste[parser->paste_size] = '\0';
}

static Input end_paste(Parser *parser)
{
    enter(parser, PARSER_READY);
    bool empty = parser->paste_lost || parser->paste_size == 0;
    return (Input){.kind = INPUT_PASTE, .text = empty ? "" : parser->paste};
}

static bool feed_paste(Parser *parser, uint8_t byte, Input *input)
{
    if (byte == (uint8_t)PASTE_END[parser->held_size]) {
        hold(parser, byte);
        if (parser->held_size == strlen(PASTE_END))
            *input = end_paste(parser);
        return true;
    }
    if (parser->held_size == 0) {
        add_to_paste(parser, (char)byte);
        return true;
    }
    for (size_t i = 0; i < parser->held_size; i++)
        add_to_paste(parser, parser->held[i]);
    enter(parser, PARSER_PASTE);
    return false;
}

bool parser_feed(Parser *parser, uint8_t byte, Input *input)
{
    static bool (*const FEEDERS[])(Parser *, uint8_t, Input *) = {
        [PARSER_READY] = feed_ready,       [PARSER_CHARACTER] = feed_character,
        [PARSER_ESCAPE] = feed_escape,     [PARSER_AFTER_ESCAPE] = feed_escape,
        [PARSER_SEQUENCE] = feed_sequence, [PARSER_OLD_MOUSE] = feed_old_mouse,
        [PARSER_COMMAND] = feed_command,   [PARSER_PASTE] = feed_paste,
    };
    *input = (Input){0};
    return FEEDERS[parser->state](parser, byte, input);
}

int32_t parser_timeout(const Parser *parser)
{
    if (parser->state == PARSER_READY)
        return -1;
    bool maybe_a_key = parser->state == PARSER_ESCAPE ||
                       (parser->state == PARSER_COMMAND && parser->held_size == 0);
    return maybe_a_key ? ESCAPE_TIMEOUT_MS : TIMEOUT_MS;
}

Input parser_give_up(Parser *parser)
{
    if (parser->state == PARSER_PASTE)
        return end_paste(parser);
    bool escape = parser->state == PARSER_ESCAPE;
    bool underscore = parser->state == PARSER_COMMAND && parser->held_size == 0;
    enter(parser, escape ? PARSER_AFTER_ESCAPE : PARSER_READY);
    return key(escape ? SOKOBAN_KEY_ESCAPE : underscore ? '_' : 0);
}

void parser_free(Parser *parser)
{
    free(parser->paste);
}
