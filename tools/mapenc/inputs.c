#include "analysis/duplicates.h"
#include "deadlock_screen.h"
#include "formats/strip_solutions.h"
#include "levels/clean_text.h"
#include "levels/merge.h"
#include "mapenc.h"
#include "text/program.h"
#include "text/utf8.h"

#include <stdlib.h>

/* A file that was given twice needs no line for each of its levels. */
enum { MOST_NAMED = 10 };

/* Adds a level's name as its own file counts it, and returns which file that is. */
static size_t add_name(Buffer *out, const Collection *levels, size_t index, const size_t *ends)
{
    size_t file = 0;
    while (ends[file] <= index)
        file++;
    size_t first = file > 0 ? ends[file - 1] : 0;
    stage_add_name(out, index - first + 1, collection_level(levels, index).title);
    return file;
}

bool warn_of_duplicates(const Invocation *call, const Collection *levels, char *const *paths,
                        const size_t *ends)
{
    uint32_t *firsts = duplicates_find(levels);
    if (!firsts)
        return error_set(call->error, MSG_NO_MEMORY);
    size_t count = 0;
    for (size_t i = 0; i < levels->count; i++) {
        if (firsts[i] == i || ++count > MOST_NAMED)
            continue;
        Buffer later = {0};
        Buffer earlier = {0};
        size_t file = add_name(&later, levels, i, ends);
        size_t other = add_name(&earlier, levels, firsts[i], ends);
        print_warning(call, paths[file],
                      MESSAGE_OF(file == other ? MSG_DUPLICATE : MSG_DUPLICATE_ELSEWHERE,
                                 buffer_text(&later), buffer_text(&earlier), paths[other]));
        buffer_free(&later);
        buffer_free(&earlier);
    }
    if (count > 1)
        print_warning(call, "mapenc", MESSAGE_OF(MSG_DUPLICATE_COUNT, NUMBER(count)));
    free(firsts);
    return true;
}

/* Anyone can seal a pack, and copying a level is what validates it. */
static bool validate_pack(const Invocation *call, const char *path, Collection *levels)
{
    bool skip = option_given(call->line, "skip-invalid");
    Collection copy;
    bool valid = collection_begin_copy(&copy, levels, call->error);
    for (size_t i = 0; i < levels->count && valid && !copy.encoded.failed; i++) {
        if (collection_copy_level(&copy, levels, i, NULL, call->error))
            continue;
        error_in_file(call->error, path);
        program_report("mapenc", skip ? MSG_WARNING : MSG_ERROR, call->error);
        *call->warnings += skip;
    }
    if (valid &&
        (copy.count == 0 || copy.encoded.failed || (copy.count < levels->count && !skip))) {
        error_set(call->error, MSG_INVALID_LEVELS, NUMBER(levels->count - copy.count),
                  NUMBER(levels->count));
        valid = error_in_file(call->error, path);
    }
    collection_free(levels);
    *levels = copy;
    return valid;
}

bool read_input(const Invocation *call, const char *path, Purpose purpose, Pack *pack)
{
    OpenOptions *options = &call->opener->options;
    options->skip_identity = true;
    options->read.warn = true;
    options->read.inspect = purpose >= READ_TO_CHECK ? starts_lost : NULL;
    options->read.is_one_of_several = options->read.may_skip_all = purpose == READ_AS_PART;
    if (!opener_open(call->opener, pack, path, call->error))
        return false;
    if (pack->protection.seal != SEAL_NONE
            ? validate_pack(call, path, &pack->levels)
            : !option_given(call->line, "decrypt") ||
                  error_set(call->error, MSG_NOTHING_TO_DECRYPT, path))
        return true;
    pack_free(pack);
    return false;
}

/* Every file is read even after a failure, so that all faults are told in one run. */
static bool read_all(const Invocation *call, const Sealing *sealing, Collection *levels,
                     size_t *ends)
{
    size_t count = call->line->operand_count - 1;
    bool whole = true;
    for (size_t i = 0; i < count; i++) {
        Pack pack;
        const char *path = call->line->operands[i];
        bool read = read_input(call, path, count > 1 ? READ_AS_PART : READ_TO_CHECK, &pack) &&
                    (!sealing || sealing_check_input(sealing, call, path, &pack)) &&
                    (option_given(call->line, "levels") || verify_levels(call, path, &pack.levels));
        if (read && count == 1)
            *levels = pack.levels;
        else if (read && whole)
            read = collection_merge(levels, &pack.levels, call->error);
        if (count > 1 || !read)
            pack_free(&pack);
        if (!read)
            program_report("mapenc", MSG_ERROR, call->error);
        whole = whole && read;
        ends[i] = levels->count;
    }
    call->error->text[0] = '\0';
    return whole && (levels->count > 0 || error_set(call->error, MSG_NO_VALID_LEVEL));
}

/* The levels are verified only now, since the others need not be solvable. */
static bool keep_selected(const Invocation *call, Collection *levels)
{
    LevelSelection selection;
    Collection kept = {0};
    bool done = option_levels(call->line, levels->count, &selection, call->error) &&
                collection_begin_copy(&kept, levels, call->error);
    for (size_t i = 0; i < selection.count && done; i++)
        done = collection_copy_level(&kept, levels, selection.indices[i], NULL, call->error);
    free(selection.indices);
    collection_free(levels);
    *levels = kept;
    return done && verify_levels(call, output_operand(call), levels);
}

static bool override(const Invocation *call, const char *option, Buffer *text)
{
    if (!utf8_is_valid(span_of(option_value(call->line, option))))
        return error_set(call->error, MSG_OPTION_NOT_UTF8, option);
    if (option_given(call->line, option)) {
        buffer_clear(text);
        clean_text_add_line(text, span_of(option_value(call->line, option)));
    }
    return !text->failed || error_set(call->error, MSG_NO_MEMORY);
}

bool read_all_inputs(const Invocation *call, const Sealing *sealing, Collection *levels)
{
    *levels = (Collection){0};
    size_t *ends = calloc(call->line->operand_count, sizeof *ends);
    if (!ends)
        return error_set(call->error, MSG_NO_MEMORY);
    bool read = read_all(call, sealing, levels, ends) &&
                (option_given(call->line, "decrypt") ||
                 warn_of_duplicates(call, levels, call->line->operands, ends)) &&
                (!option_given(call->line, "levels") || keep_selected(call, levels)) &&
                override(call, "title", &levels->title) &&
                override(call, "author", &levels->author) &&
                (!option_given(call->line, "strip-solutions") ||
                 collection_strip_solutions(levels, call->error));
    free(ends);
    if (!read)
        collection_free(levels);
    return read;
}
