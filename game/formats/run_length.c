#include "formats/run_length.h"

#include <string.h>

/* Makes `count` copies in all of the last `length` symbols. */
static RunFault repeat(Runs *runs, size_t length, size_t count)
{
    uint64_t extra = (uint64_t)length * (count - 1);
    if (runs->size + extra > runs->limit)
        return RUN_TOO_LONG;
    runs->size += (size_t)extra;
    char *room = runs->out && extra ? buffer_reserve(runs->out, (size_t)extra) : NULL;
    if (!room)
        return RUN_FINE;
    for (size_t made = 0; made < extra;) {
        size_t step = length + made < extra - made ? length + made : (size_t)extra - made;
        memcpy(room + made, room - length, step);
        made += step;
    }
    buffer_set_size(runs->out, runs->out->size + (size_t)extra);
    return RUN_FINE;
}

static RunFault put_digit(Runs *runs, char digit)
{
    uint64_t count = (uint64_t)runs->count * 10 + (uint64_t)(digit - '0');
    runs->count = count > runs->limit ? runs->limit + 1 : (size_t)count;
    return count ? RUN_FINE : RUN_ZERO;
}

static RunFault close_group(Runs *runs)
{
    if (runs->count)
        return RUN_DANGLING;
    if (runs->depth == 0)
        return RUN_UNOPENED;
    RunGroup group = runs->groups[--runs->depth];
    return repeat(runs, runs->size - group.start, group.count);
}

RunFault runs_put(Runs *runs, char c)
{
    if (c >= '0' && c <= '9')
        return put_digit(runs, c);
    if (c == ')')
        return close_group(runs);
    size_t count = runs->count ? runs->count : 1;
    runs->count = 0;
    if (c == '(') {
        if (runs->depth == RUNS_MAX_DEPTH)
            return RUN_TOO_DEEP;
        runs->groups[runs->depth++] = (RunGroup){runs->size, count};
        return RUN_FINE;
    }
    runs->size++;
    if (runs->out)
        buffer_add_char(runs->out, c);
    return repeat(runs, 1, count);
}

RunFault runs_put_all(Runs *runs, Span *text)
{
    RunFault fault = RUN_FINE;
    size_t taken = 0;
    while (taken < text->size && (fault = runs_put(runs, text->data[taken])) == RUN_FINE)
        taken++;
    *text = span_skip(*text, taken);
    return fault;
}

RunFault runs_end(const Runs *runs)
{
    if (runs->count)
        return RUN_DANGLING;
    return runs->depth ? RUN_UNCLOSED : RUN_FINE;
}
