#include "ansi/sequences.h"

#include "sokoban_ui.h"

/* Bits of a mouse report's first number. */
enum { BUTTON = 3, SHIFT = 4, MOTION = 32, WHEEL = 64, EXTRA_BUTTON = 128 };
enum { OLD_RELEASE = 3, SHIFT_ALONE = 2, LARGEST_NUMBER = 99999 };

/* A number of 0 matches any. */
static const struct {
    char final;
    int number;
    uint32_t key;
} KEYS[] = {
    {'A', 0, SOKOBAN_KEY_UP},   {'B', 0, SOKOBAN_KEY_DOWN},    {'C', 0, SOKOBAN_KEY_RIGHT},
    {'D', 0, SOKOBAN_KEY_LEFT}, {'H', 0, SOKOBAN_KEY_HOME},    {'F', 0, SOKOBAN_KEY_END},
    {'~', 1, SOKOBAN_KEY_HOME}, {'~', 7, SOKOBAN_KEY_HOME},    {'~', 4, SOKOBAN_KEY_END},
    {'~', 8, SOKOBAN_KEY_END},  {'~', 5, SOKOBAN_KEY_PAGE_UP}, {'~', 6, SOKOBAN_KEY_PAGE_DOWN},
};

/* Returns how many there were, or 0 if the text is not up to three numbers. */
static int read_numbers(const char *text, int numbers[3])
{
    int index = 0;
    for (; *text; text++) {
        if (*text == ';' && index < 2)
            index++;
        else if (*text >= '0' && *text <= '9' && numbers[index] <= LARGEST_NUMBER)
            numbers[index] = numbers[index] * 10 + (*text - '0');
        else
            return 0;
    }
    return index + 1;
}

static Input mouse(int code, int column, int row, bool pressed)
{
    static const uint32_t WHEELS[] = {SOKOBAN_UP, SOKOBAN_DOWN, SOKOBAN_LEFT, SOKOBAN_RIGHT};
    if (code >= EXTRA_BUTTON || (code & MOTION) || column < 1 || row < 1)
        return (Input){0};
    if ((code & WHEEL) && pressed)
        return (Input){.kind = INPUT_SCROLL, .value = WHEELS[(code & BUTTON) | (code & SHIFT) / 2]};
    if (code & (WHEEL | BUTTON))
        return (Input){0};
    return (Input){INPUT_POINTER, pressed ? SOKOBAN_POINTER_PRESS : SOKOBAN_POINTER_RELEASE,
                   column - 1, row - 1, NULL};
}

static Input named_key(char final, const int numbers[3])
{
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        if (KEYS[i].final != final || (KEYS[i].number && KEYS[i].number != numbers[0]))
            continue;
        uint32_t key = KEYS[i].key;
        if (key <= SOKOBAN_KEY_DOWN && numbers[1] == SHIFT_ALONE)
            return (Input){.kind = INPUT_SCROLL, .value = key - SOKOBAN_KEY_LEFT + SOKOBAN_LEFT};
        return (Input){.kind = INPUT_KEY, .value = key};
    }
    return (Input){0};
}

Input sequence_meaning(const char *parameters, char final)
{
    int numbers[3] = {0};
    if (*parameters != '<')
        return read_numbers(parameters, numbers) ? named_key(final, numbers) : (Input){0};
    if (read_numbers(parameters + 1, numbers) != 3 || (final != 'M' && final != 'm'))
        return (Input){0};
    return mouse(numbers[0], numbers[1], numbers[2], final == 'M');
}

Input sequence_old_mouse(const char bytes[3])
{
    int code = (uint8_t)(bytes[0] - ' ');
    bool released = (code & (WHEEL | BUTTON)) == OLD_RELEASE;
    return mouse(released ? code - OLD_RELEASE : code, (uint8_t)bytes[1] - ' ',
                 (uint8_t)bytes[2] - ' ', !released);
}
