/* Whatever a terminal sends, the parser moves on and gives only what the game can take. */
#include "fuzz/fuzz.h"

#include "ansi/input_parser.h"
#include "sokoban_ui.h"

#include <stdlib.h>
#include <string.h>

/* Stands for a silence long enough to give up on a sequence. */
enum { PAUSE = 0xFF };

static bool is_sound(Input input, size_t bytes_fed)
{
    switch (input.kind) {
    case INPUT_KEY:
        return input.value > 0 && input.value < SOKOBAN_KEY_F1 + 12 &&
               (input.value < 0xD800 || input.value > 0xDFFF);
    case INPUT_POINTER:
        return input.x >= 0 && input.y >= 0 &&
               (input.value == SOKOBAN_POINTER_MOVE ||
                (input.value <= SOKOBAN_POINTER_RELEASE && input.button < SOKOBAN_BUTTON_NONE));
    case INPUT_FOCUS:
        return input.value <= 1;
    case INPUT_ANSWER:
        return input.value <= ANSWER_ATTRIBUTES && input.x >= 0 && input.y >= 0;
    case INPUT_SCROLL:
        return input.value >= SOKOBAN_LEFT && input.value <= SOKOBAN_DOWN;
    case INPUT_PASTE:
        return strlen(input.text) < bytes_fed && !strchr(input.text, '\r');
    default:
        return input.kind == INPUT_NONE;
    }
}

static void require(bool holds)
{
    if (!holds)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Parser parser = {0};
    for (size_t i = 0; i < size; i++) {
        bool taken = false;
        for (int tries = 0; !taken; tries++) {
            Input input;
            taken = parser_feed(&parser, data[i], &input);
            require(tries < 3 && is_sound(input, i + 1));
        }
        if (data[i] == PAUSE)
            require(is_sound(parser_give_up(&parser), i + 1));
    }
    require(is_sound(parser_give_up(&parser), size));
    require(is_sound(parser_give_up(&parser), size));
    require(parser_timeout(&parser) < 0);
    parser_free(&parser);
    return 0;
}
