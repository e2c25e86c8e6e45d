#include "ansi/input_reader.h"

#include "common/clock.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

typedef enum Wait { WAIT_BYTES, WAIT_SILENCE, WAIT_STOPPED } Wait;

static Wait wait_for_bytes(InputReader *reader, int64_t deadline)
{
    struct pollfd sources[] = {{reader->descriptor, POLLIN, 0},
                               {reader->wake_descriptor, POLLIN, 0}};
    int ready = poll(sources, 2, clock_until(deadline));
    if (ready == 0)
        return WAIT_SILENCE;
    if (ready < 0 || !sources[0].revents)
        return WAIT_STOPPED;
    ssize_t count = read(reader->descriptor, reader->bytes, sizeof reader->bytes);
    if (count <= 0) {
        reader->ended = count == 0 || (errno != EINTR && errno != EAGAIN);
        return WAIT_STOPPED;
    }
    reader->next = 0;
    reader->size = (size_t)count;
    reader->last_heard = clock_now();
    return WAIT_BYTES;
}

Input input_read(InputReader *reader, int64_t deadline)
{
    Input input = {0};
    while (input.kind == INPUT_NONE && !reader->ended) {
        if (reader->next < reader->size) {
            reader->next += parser_feed(&reader->parser, reader->bytes[reader->next], &input);
            continue;
        }
        int32_t timeout = parser_timeout(&reader->parser);
        int64_t limit = timeout < 0 ? NEVER : reader->last_heard + timeout;
        Wait wait = wait_for_bytes(reader, limit < deadline ? limit : deadline);
        if (wait == WAIT_SILENCE && limit <= deadline)
            input = parser_give_up(&reader->parser);
        else if (wait != WAIT_BYTES)
            break;
    }
    return input;
}
