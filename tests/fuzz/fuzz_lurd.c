/* Any text either is refused, or gives moves within the limit and nothing else. */
#include "fuzz/fuzz.h"

#include "formats/lurd.h"
#include "rules/replay.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer moves = {0};
    Error error = {0};
    bool parsed = lurd_parse((Span){(const char *)data, size}, &moves, &error);
    if (parsed != (moves.size > 0) || parsed == (error.text[0] != '\0') ||
        moves.size > MAX_SOLUTION_MOVES || strspn(buffer_text(&moves), "lurdLURD") != moves.size)
        abort();
    buffer_free(&moves);
    return 0;
}
