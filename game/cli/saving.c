#include "cli/saving.h"

#include "base/file.h"
#include "base/path.h"
#include "formats/write.h"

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

/* Returns false for an input whose name does not identify the command: a pipe, which has no name,
 * or the output itself, whose old content could not be made again. */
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
    return strcmp(option, "--force") != 0 && strcmp(option, "--quiet") != 0 &&
           !span_starts_with(span_of(option), "--threads=");
}

/* Returns false if the command cannot be recognised on a later run. */
static bool describe_command(const Saving *saving, Buffer *command)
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
    return known && !command->failed;
}

bool saving_check(const Saving *saving, Error *error)
{
    Destination destination = {.path = saving->path, .force = option_given(saving->line, "force")};
    return destination_check(&destination, error);
}

bool saving_write_with(const Saving *saving, ContentWriter *write, const void *content,
                       Error *error)
{
    Buffer command = {0};
    bool known = describe_command(saving, &command);
    Destination destination = {saving->path, known ? buffer_span(&command) : span_of(NULL),
                               .force = option_given(saving->line, "force"),
                               .is_pack = saving->is_pack, .keep = saving->keep};
    bool saved = destination_write(&destination, write, content, error);
    if (destination.notice[0])
        fprintf(stderr, "%s: %s\n", saving->program, destination.notice);
    buffer_free(&command);
    return saved;
}

bool saving_write(const Saving *saving, Span bytes, Error *error)
{
    return saving_write_with(saving, destination_write_span, &bytes, error);
}

typedef struct LevelsInFormat {
    const Collection *levels;
    Format format;
} LevelsInFormat;

static bool write_levels(Output *output, const void *content, Error *error)
{
    const LevelsInFormat *file = content;
    return collection_stream(file->levels, file->format, output, error);
}

bool saving_write_levels(const Saving *saving, const Collection *levels, Format format,
                         Error *error)
{
    return saving_write_with(saving, write_levels, &(LevelsInFormat){levels, format}, error);
}
