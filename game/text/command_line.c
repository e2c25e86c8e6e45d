#include "text/command_line.h"

#include "base/array.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_SECONDS 1e9

static const Option COMMON[] = {
    {"help", OPTION_FLAG}, {"version", OPTION_FLAG}, {"lang", OPTION_VALUE}, {0}};

static void declare(CommandLine *line, const Option *options)
{
    for (; options->name && line->option_count < MAX_OPTIONS; options++)
        line->options[line->option_count++] = options;
}

/* Each program takes both spellings, whichever it declares. */
static bool is_spelling_of(Span name, const char *option)
{
    return span_equals(name, option) ||
           (span_equals(name, "level") && strcmp(option, "levels") == 0) ||
           (span_equals(name, "levels") && strcmp(option, "level") == 0);
}

/* option_count if there is none. */
static size_t find(const CommandLine *line, Span name)
{
    size_t index = 0;
    while (index < line->option_count && !is_spelling_of(name, line->options[index]->name))
        index++;
    return index;
}

static const char *long_form(const char *argument)
{
    if (strcmp(argument, "-o") == 0)
        return "--output";
    return strcmp(argument, "-h") == 0 ? "--help" : argument;
}

static bool needs_value(const Option *option)
{
    return option->kind == OPTION_VALUE || option->kind == OPTION_VALUES;
}

/* Takes the option at `*cursor`, and the next argument too if that is its value. */
static bool take_option(CommandLine *line, char ***cursor, Error *error)
{
    const char *argument = long_form(**cursor);
    const char *equals = strchr(argument, '=');
    Span rest = span_skip(span_of(argument), 2);
    size_t index = find(line, span_split(&rest, '='));
    if (argument[1] != '-' || index == line->option_count)
        return error_set(error, MSG_OPTION_UNKNOWN, **cursor);
    const Option *option = line->options[index];
    if (equals && option->kind == OPTION_FLAG)
        return error_set(error, MSG_OPTION_TAKES_NO_VALUE, option->name);
    const char *value = equals ? equals + 1 : "";
    if (!equals && needs_value(option)) {
        value = *++*cursor;
        if (!value || strncmp(value, "--", 2) == 0)
            return error_set(error, MSG_OPTION_NEEDS_VALUE, option->name);
    }
    const char *earlier = line->values[index];
    if (earlier && option->kind != OPTION_VALUES && strcmp(earlier, value) != 0)
        return error_set(error, MSG_OPTION_REPEATED, option->name, earlier, value);
    line->values[index] = value;
    return true;
}

/* Moves an operand in front of the options that came before it. */
static void take_operand(CommandLine *line, char **cursor)
{
    char *operand = *cursor;
    memmove(line->given + 1, line->given, (size_t)(cursor - line->given) * sizeof *cursor);
    *line->given++ = operand;
    line->operand_count++;
}

static bool take_arguments(CommandLine *line, char **cursor, Error *error)
{
    bool options_ended = false;
    for (; *cursor; cursor++) {
        if (options_ended || (*cursor)[0] != '-' || (*cursor)[1] == '\0')
            take_operand(line, cursor);
        else if (strcmp(*cursor, "--") == 0)
            options_ended = true;
        else if (!take_option(line, &cursor, error))
            return false;
    }
    return true;
}

Language language_from_environment(void)
{
    static const char *const NAMES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Span locale = span_of(getenv(NAMES[i]));
        if (locale.size > 0)
            return language_of_locale(locale);
    }
    return LANGUAGE_ENGLISH;
}

bool command_line_parse(CommandLine *line, const Option *options, char **argv, Error *error)
{
    *line = (CommandLine){.operands = argv[0] ? argv + 1 : argv};
    line->given = line->operands;
    declare(line, COMMON);
    declare(line, options);
    error->language = language_from_environment();
    int language = (int)error->language;
    bool parsed = take_arguments(line, line->operands, error) &&
                  option_choice(line, "lang", LANGUAGE_CHOICES, &language, error);
    error->language = (Language)language;
    return parsed;
}

const char *option_value(const CommandLine *line, const char *name)
{
    size_t index = find(line, span_of(name));
    return index < line->option_count ? line->values[index] : NULL;
}

bool option_given(const CommandLine *line, const char *name)
{
    return option_value(line, name) != NULL;
}

const char *option_next_value(const CommandLine *line, const char *name, size_t *cursor)
{
    while (option_given(line, name) && line->given[*cursor]) {
        const char *argument = line->given[(*cursor)++];
        Span rest = span_skip(span_of(argument), 2);
        if (strncmp(argument, "--", 2) != 0 || !is_spelling_of(span_split(&rest, '='), name))
            continue;
        const char *equals = strchr(argument, '=');
        return equals ? equals + 1 : line->given[(*cursor)++];
    }
    return NULL;
}

/* The text to convert, or NULL to keep the default. */
static const char *stated_value(const CommandLine *line, const char *name)
{
    const char *value = option_value(line, name);
    bool bare = value && !*value && !needs_value(line->options[find(line, span_of(name))]);
    return bare ? NULL : value;
}

bool option_number(const CommandLine *line, const char *name, uint64_t least, uint64_t most,
                   uint64_t *number, Error *error)
{
    const char *value = stated_value(line, name);
    if (!value || (span_to_number(span_of(value), most, number) && *number >= least))
        return true;
    char limit[NUMBER_TEXT_SIZE]; /* it may be past what NUMBER can show */
    snprintf(limit, sizeof limit, "%ju", (uintmax_t)most);
    return error_set(error, MSG_OPTION_NOT_NUMBER, name, NUMBER(least), limit, value);
}

bool option_seconds(const CommandLine *line, const char *name, double *seconds, Error *error)
{
    const char *value = stated_value(line, name);
    if (!value)
        return true;
    char *end = NULL;
    double parsed = strtod(value, &end);
    if (*end || !(parsed > 0))
        return error_set(error, MSG_OPTION_NOT_SECONDS, name, value);
    *seconds = parsed < MOST_SECONDS ? parsed : MOST_SECONDS;
    return true;
}

bool option_choice(const CommandLine *line, const char *name, const char *choices, int *choice,
                   Error *error)
{
    const char *value = stated_value(line, name);
    if (!value)
        return true;
    Span rest = span_of(choices);
    for (int index = 0; rest.size > 0; index++) {
        if (span_equals(span_split(&rest, '|'), value)) {
            *choice = index;
            return true;
        }
    }
    return error_set(error, MSG_OPTION_NOT_CHOICE, name, choices, value);
}

bool options_exclusive(const CommandLine *line, const char *names, Error *error)
{
    const char *first = NULL;
    for (Span rest = span_of(names); rest.size > 0;) {
        size_t index = find(line, span_split(&rest, '|'));
        if (index == line->option_count || !line->values[index])
            continue;
        if (first)
            return error_set(error, MSG_OPTION_CONFLICT, first, line->options[index]->name);
        first = line->options[index]->name;
    }
    return true;
}

static bool read_range(Span text, NumberRange *range)
{
    Span end = text;
    Span start = span_split(&end, '-');
    uint64_t first = 0;
    uint64_t last = 0;
    bool read = span_to_number(span_trim(start), UINT32_MAX, &first) &&
                span_to_number(span_trim(start.size < text.size ? end : start), UINT32_MAX, &last);
    *range = (NumberRange){(size_t)first, (size_t)last};
    return read && first >= 1 && last >= first;
}

static bool add_ranges(NumberList *list, const char *name, const char *text, Error *error)
{
    for (const char *item = text, *end = NULL; !end || *end; item = end + 1) {
        end = item + strcspn(item, ",");
        NumberRange range;
        if (!read_range((Span){item, (size_t)(end - item)}, &range))
            return error_set(error, MSG_OPTION_NOT_LIST, name, text);
        NumberRange *ranges =
            array_reserve(list->ranges, &list->capacity, list->count + 1, sizeof range);
        if (!ranges)
            return error_set(error, MSG_NO_MEMORY);
        list->ranges = ranges;
        ranges[list->count++] = range;
        list->highest = range.last > list->highest ? range.last : list->highest;
    }
    return true;
}

bool option_number_list(const CommandLine *line, const char *name, NumberList *list, Error *error)
{
    bool read = true;
    size_t cursor = 0;
    *list = (NumberList){0};
    for (const char *text; read && (text = option_next_value(line, name, &cursor));)
        read = add_ranges(list, name, text, error);
    if (!read)
        number_list_free(list);
    return read;
}

void number_list_free(NumberList *list)
{
    free(list->ranges);
    *list = (NumberList){0};
}
