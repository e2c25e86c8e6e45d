#include "ansi/keyboard.h"

#include "common/clock.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

typedef enum Wait { WAIT_BYTES, WAIT_SILENCE, WAIT_STOPPED } Wait;

static Input parse_waiting_bytes(Keyboard *keyboard)
{
    Input input = {0};
    while (input.kind == INPUT_NONE && keyboard->next < keyboard->size)
        keyboard->next += parser_feed(&keyboard->parser, keyboard->bytes[keyboard->next], &input);
    return input;
}

static Wait wait_for_bytes(Keyboard *keyboard, int64_t deadline)
{
    struct pollfd sources[] = {{keyboard->descriptor, POLLIN, 0},
                               {keyboard->wake_descriptor, POLLIN, 0}};
    int ready = poll(sources, 2, clock_until(deadline));
    if (ready == 0)
        return WAIT_SILENCE;
    if (ready < 0 || !sources[0].revents)
        return WAIT_STOPPED;
    ssize_t count = read(keyboard->descriptor, keyboard->bytes, sizeof keyboard->bytes);
    if (count <= 0) {
        keyboard->ended = count == 0 || (errno != EINTR && errno != EAGAIN);
        return WAIT_STOPPED;
    }
    keyboard->next = 0;
    keyboard->size = (size_t)count;
    keyboard->last_heard = clock_now();
    return WAIT_BYTES;
}

Input keyboard_read(Keyboard *keyboard, int64_t deadline)
{
    Input input = parse_waiting_bytes(keyboard);
    while (input.kind == INPUT_NONE && !keyboard->ended) {
        int32_t patience = parser_patience(&keyboard->parser);
        int64_t limit = patience < 0 ? NEVER : keyboard->last_heard + patience;
        Wait wait = wait_for_bytes(keyboard, limit < deadline ? limit : deadline);
        if (wait == WAIT_BYTES)
            input = parse_waiting_bytes(keyboard);
        else if (wait == WAIT_SILENCE && limit <= deadline)
            input = parser_give_up(&keyboard->parser);
        else
            break;
    }
    return input;
}
