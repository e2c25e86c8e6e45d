#include "commands.h"

#include "cli/opener.h"
#include "cli/saving.h"
#include "levels/merge.h"

#include <string.h>

bool read_inputs(const CommandLine *line, size_t count, Collection *levels, Error *error)
{
    *levels = (Collection){0};
    Opener opener;
    bool read = opener_begin(&opener, line, error);
    for (size_t i = 0; i < count && read; i++) {
        Pack pack;
        read = opener_open(&opener, &pack, line->operands[i], error);
        if (read && count == 1) {
            *levels = pack.levels;
        } else if (read) {
            read = collection_merge(levels, &pack.levels, error);
            pack_free(&pack);
        }
    }
    opener_end(&opener);
    if (!read)
        collection_free(levels);
    return read;
}

const char *output_option(const CommandLine *line)
{
    return option_given(line, "output") ? option_value(line, "output") : "-";
}

bool check_output_option(const CommandLine *line, Error *error)
{
    return saving_check(&(Saving){"mapkit", line, .path = output_option(line)}, error);
}

bool write_output(const CommandLine *line, const Buffer *text, Error *error)
{
    if (text->failed)
        return error_set(error, MSG_NO_MEMORY);
    return saving_write(&(Saving){"mapkit", line, .path = output_option(line)}, buffer_span(text),
                        error);
}
