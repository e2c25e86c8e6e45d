#include "cli/saving.h"

#include "base/file.h"
#include "base/path.h"

#include <stdio.h>
#include <string.h>

static void add_word(Buffer *command, const char *word)
{
    buffer_add(command, word, strlen(word) + 1);
}

/* A file is the same however it is reached, through standard input too. */
static const char *input_path(const char *operand)
{
    return file_is_standard(operand) ? "/dev/stdin" : operand;
}

/* Returns whether the job can be told by this input's name. A pipe has no name of its own, and the
 * output itself could not be made again from what it then holds. */
static bool add_input(Buffer *command, const char *operand, const char *output)
{
    const char *path = input_path(operand);
    PathType type = path_info(path).type;
    bool named = (type == PATH_FILE || type == PATH_FOLDER) && path_resolve(path, command);
    buffer_add_char(command, '\0');
    return named && !path_same_file(path, output);
}

static bool changes_output(const char *option)
{
    return strcmp(option, "--force") != 0 && strcmp(option, "--quiet") != 0;
}

Destination saving_destination(const Saving *saving, Buffer *command)
{
    const CommandLine *line = saving->line;
    add_word(command, saving->program);
    bool known = !saving->other_input || add_input(command, saving->other_input, saving->path);
    for (size_t i = 0; i < line->operand_count; i++)
        known &= line->operands[i] == saving->path ||
                 add_input(command, line->operands[i], saving->path);
    if (saving->command)
        add_word(command, saving->command);
    for (char **option = line->given; !saving->command && *option; option++)
        if (changes_output(*option))
            add_word(command, *option);
    return (Destination){.path = saving->path,
                         .job = known && !command->failed ? buffer_span(command) : span_of(NULL),
                         .force = option_given(line, "force"),
                         .keep = saving->keep};
}

void saving_tell(const Saving *saving, const Destination *destination)
{
    if (destination->notice[0])
        fprintf(stderr, "%s: %s\n", saving->program, destination->notice);
}

bool saving_check(const Saving *saving, Error *error)
{
    Destination destination = {.path = saving->path, .force = option_given(saving->line, "force")};
    return destination_check(&destination, error);
}

bool saving_write(const Saving *saving, Span bytes, Error *error)
{
    Buffer command = {0};
    Destination destination = saving_destination(saving, &command);
    bool saved = destination_save(&destination, bytes, error);
    saving_tell(saving, &destination);
    buffer_free(&command);
    return saved;
}

bool saving_write_levels(const Saving *saving, const Collection *levels, Format format,
                         Error *error)
{
    Buffer command = {0};
    Destination destination = saving_destination(saving, &command);
    bool saved = destination_save_levels(&destination, levels, format, error);
    saving_tell(saving, &destination);
    buffer_free(&command);
    return saved;
}
