#include "pack/submission.h"

#include "base/array.h"
#include "levels/clean_text.h"
#include "text/message.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_WORD "sokoban-submission"

/* Room for a mail's own words before the first line. */
enum { MOST_PREAMBLE = 16 * 1024 };

void submission_begin(Buffer *out, const ExportStamp *stamp)
{
    buffer_add_text(out, FIRST_WORD " 1\n");
    stamp_add(out, stamp, STAMP_IN_SUBMISSION);
}

void submission_add(Buffer *out, const SubmittedSolution *solution)
{
    buffer_printf(out, "level %zu %s %s ", solution->number,
                  identity_text(&solution->level, (char[IDENTITY_TEXT_SIZE]){0}),
                  solution->helped ? "helped" : "unaided");
    buffer_add_span(out, solution->moves);
    buffer_add_char(out, '\n');
}

void submission_end(Buffer *out)
{
    buffer_add_text(out, "end\n");
}

void submission_free(Submission *submission)
{
    free(submission->solutions);
    *submission = (Submission){0};
}

typedef struct SubmissionText {
    Span rest;
    size_t line_number;
} SubmissionText;

static Span next_line(SubmissionText *text)
{
    text->line_number++;
    return span_split(&text->rest, '\n');
}

/* Mail and web pages change line ends and spaces. A submission is ASCII up to any "+" in a line, so
 * other bytes there, such as a byte order mark or a no-break space, can only be white space. */
static SubmissionText tidy(char *text, size_t size)
{
    bool after_plus = false;
    for (size_t i = 0; i < size; i++) {
        if ((uint8_t)text[i] >= 0x80 && !after_plus)
            text[i] = ' ';
        else if (text[i] == '\r' && (i + 1 == size || text[i + 1] != '\n'))
            text[i] = '\n';
        after_plus = text[i] == '+' || (after_plus && text[i] != '\n');
    }
    return (SubmissionText){{text, size}, 0};
}

/* Moves past the first line, and gives its version. */
static bool find_start(SubmissionText *text, uint64_t *version)
{
    while (text->rest.size > 0) {
        Span line = next_line(text);
        if (span_equals(span_next_word(&line), FIRST_WORD) &&
            span_to_number(span_trim(line), UINT32_MAX, version))
            return true;
    }
    return false;
}

bool submission_present(Span text)
{
    char start[MOST_PREAMBLE];
    size_t size = text.size < sizeof start ? text.size : sizeof start;
    memcpy(start, text.data, size);
    SubmissionText lines = tidy(start, size);
    return find_start(&lines, &(uint64_t){0});
}

/* Mail breaks long lines, so the moves may go on in the next ones. They are joined where they lie,
 * in the text that starts at `base`. */
static bool take_moves(Span *moves, Span line, SubmissionText *text, char *base)
{
    static const char MOVES[] = "lurdLURD";
    char *start = base + (line.data - base);
    *moves = (Span){start, 0};
    for (line = span_trim(line); is_made_of(line, MOVES);) {
        memmove(start + moves->size, line.data, line.size);
        moves->size += line.size;
        SubmissionText ahead = *text;
        line = span_trim(next_line(&ahead));
        if (text->rest.size == 0 || !is_made_of(line, MOVES))
            return moves->size > 0;
        *text = ahead;
    }
    return false;
}

static bool take_solution(SubmittedSolution *solution, Span line, SubmissionText *text, char *base)
{
    uint64_t number = 0;
    if (!span_to_number(span_next_word(&line), MAX_LEVELS, &number) || number == 0 ||
        !identity_from_text(&solution->level, span_next_word(&line)))
        return false;
    Span help = span_next_word(&line);
    solution->number = (size_t)number;
    solution->helped = span_equals(help, "helped");
    return (solution->helped || span_equals(help, "unaided")) &&
           take_moves(&solution->moves, line, text, base);
}

/* Lines that a reader may skip start with "+", so that damage is not mistaken for one. */
static bool read_lines(Submission *submission, SubmissionText *text, char *base, Error *error)
{
    while (text->rest.size > 0) {
        Span line = span_trim(next_line(text));
        if (line.size == 0 || line.data[0] == '+') {
            stamp_take_line(&submission->stamp, line, STAMP_IN_SUBMISSION);
            continue;
        }
        Span word = span_next_word(&line);
        if (span_equals(word, "end"))
            return true;
        SubmittedSolution *solutions = array_reserve(submission->solutions, &submission->capacity,
                                                     submission->count + 1, sizeof *solutions);
        if (!solutions)
            return error_set(error, MSG_NO_MEMORY);
        submission->solutions = solutions;
        if (!span_equals(word, "level") ||
            !take_solution(&solutions[submission->count++], line, text, base))
            return error_set(error, MSG_SUBMISSION_BAD_LINE, NUMBER(text->line_number));
    }
    return error_set(error, MSG_SUBMISSION_CUT);
}

bool submission_read(Submission *submission, Buffer *text, Error *error)
{
    SubmissionText lines = tidy(text->data, text->size);
    uint64_t version = 0;
    *submission = (Submission){0};
    if (!find_start(&lines, &version))
        return error_set(error, MSG_SUBMISSION_BAD_LINE, NUMBER(1));
    if (version != 1)
        return error_set(error, MSG_SUBMISSION_NEWER);
    if (read_lines(submission, &lines, text->data, error))
        return true;
    submission_free(submission);
    return false;
}
