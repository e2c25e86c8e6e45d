#include "course.h"

#include "base/array.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

/* ---- Splitting the text into words ---- */

typedef struct Token {
    Span text; /* empty at the end */
    FilePlace place;
} Token;

typedef struct Words {
    Span rest;
    FilePlace place;
} Words;

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

static const struct {
    uint32_t first, last;
} SPACES[] = {
    {'\t', '\r'},     {' ', ' '},       {DOS_END_OF_FILE, DOS_END_OF_FILE},
    {0x85, 0x85},     {0xA0, 0xA0},     {0x1680, 0x1680},
    {0x2000, 0x200B}, {0x2028, 0x2029}, {0x202F, 0x202F},
    {0x205F, 0x205F}, {0x3000, 0x3000}, {BYTE_ORDER_MARK, BYTE_ORDER_MARK},
};

static bool starts_with_space(Span text)
{
    uint32_t character = utf8_next(&text);
    for (size_t i = 0; i < COUNT_OF(SPACES); i++)
        if (character >= SPACES[i].first && character <= SPACES[i].last)
            return true;
    return false;
}

static void advance(Words *words)
{
    uint32_t character = utf8_next(&words->rest);
    if (character == '\n' || (character == '\r' && !span_starts_with(words->rest, "\n")))
        words->place = (FilePlace){words->place.line + 1, .column = 1};
    else if (character != BYTE_ORDER_MARK)
        words->place.column++;
}

/* Any Unicode white space parts words, and LF, CR or CRLF ends a line. */
static Token words_next(Words *words)
{
    while (words->rest.size > 0 && starts_with_space(words->rest))
        advance(words);
    Token word = {words->rest, words->place};
    while (words->rest.size > 0 && !starts_with_space(words->rest))
        advance(words);
    word.text.size -= words->rest.size;
    return word;
}

/* ---- Reading the links ---- */

enum { QUOTED_BYTES = 24, QUOTE_SIZE = QUOTED_BYTES + UTF8_MAX_SIZE + sizeof "..." };

typedef struct CourseReader {
    Course *course;
    DiagnosticSink sink;
    uint32_t *start_lines; /* by square: the line of its first link, or 0 */
    bool faulty;
} CourseReader;

#define FAULT(reader, word, ...) add_fault(reader, (word).place, MESSAGE_OF(__VA_ARGS__))
#define QUOTE(word) quote((char[QUOTE_SIZE]){0}, (word).text)

static void add_fault(CourseReader *reader, FilePlace place, const Message *message)
{
    reader->faulty = true;
    reader->sink.take(reader->sink.context,
                      &(Diagnostic){.place = place, .kind = MSG_ERROR, .message = message});
}

/* The beginning of a word, as a string. */
static const char *quote(char out[QUOTE_SIZE], Span text)
{
    size_t size = 0;
    while (text.size > 0 && size < QUOTED_BYTES)
        size += utf8_encode(utf8_printable(utf8_next(&text)), out + size);
    if (text.size > 0)
        memcpy(out + size, "...", sizeof "...");
    return out;
}

/* Accepts a sign, so that -3 is reported as off the board. A huge number becomes INT32_MAX. */
static bool to_number(Span text, int64_t *number)
{
    bool negative = span_starts_with(text, "-");
    Span digits = span_skip(text, negative || span_starts_with(text, "+"));
    for (size_t i = 0; i < digits.size; i++)
        if (digits.data[i] < '0' || digits.data[i] > '9')
            return false;
    uint64_t value = INT32_MAX;
    span_to_number(digits, INT32_MAX, &value);
    *number = negative ? -(int64_t)value : (int64_t)value;
    return digits.size > 0;
}

/* 0 for a word that names no square. */
static int32_t to_square(const Course *course, Span text)
{
    int64_t number = 0;
    return to_number(text, &number) && number >= 1 && number <= course->squares ? (int32_t)number
                                                                                : 0;
}

/* The first pass: notes where links start, and returns the number of words. */
static int64_t survey_links(CourseReader *reader, Words words)
{
    int64_t count = 0;
    for (Token word; (word = words_next(&words)).text.size > 0; count++) {
        int32_t from = count % 2 == 0 ? to_square(reader->course, word.text) : 0;
        if (from && !reader->start_lines[from])
            reader->start_lines[from] = (uint32_t)word.place.line;
    }
    return count;
}

/* -1 after a fault. */
static int64_t read_count(CourseReader *reader, Token word)
{
    int64_t count = 0;
    if (!to_number(word.text, &count))
        FAULT(reader, word, MSG_LADDERS_NOT_NUMBER, QUOTE(word));
    else if (count < 0)
        FAULT(reader, word, MSG_LADDERS_NEGATIVE_COUNT, QUOTE(word));
    else
        return count;
    return -1;
}

static void check_counts(CourseReader *reader, Token first, Token second, int64_t links)
{
    int64_t ladders = read_count(reader, first);
    int64_t snakes = read_count(reader, second);
    if (ladders >= 0 && snakes >= 0 && ladders + snakes != links)
        FAULT(reader, first, MSG_LADDERS_WRONG_COUNT, QUOTE(first), QUOTE(second), NUMBER(links));
}

/* 0 after a fault. */
static int32_t read_square(CourseReader *reader, Token word)
{
    int64_t number = 0;
    int32_t square = to_square(reader->course, word.text);
    if (!to_number(word.text, &number))
        FAULT(reader, word, MSG_LADDERS_NOT_NUMBER, QUOTE(word));
    else if (!square)
        FAULT(reader, word, MSG_LADDERS_OFF_BOARD, QUOTE(word), NUMBER(reader->course->squares));
    return square;
}

static int32_t read_start(CourseReader *reader, Token word)
{
    int32_t from = read_square(reader, word);
    if (from == 1)
        FAULT(reader, word, MSG_LADDERS_FROM_FIRST);
    else if (from == reader->course->squares)
        FAULT(reader, word, MSG_LADDERS_FROM_LAST, NUMBER(from));
    else if (from && reader->course->links[from])
        FAULT(reader, word, MSG_LADDERS_TWO_LINKS, NUMBER(from), NUMBER(reader->start_lines[from]));
    return from;
}

static void read_link(CourseReader *reader, Token start, Token end)
{
    int32_t from = read_start(reader, start);
    if (end.text.size == 0) {
        FAULT(reader, start, MSG_LADDERS_HALF_LINK);
        return;
    }
    int32_t to = read_square(reader, end);
    if (to && to == from)
        FAULT(reader, end, MSG_LADDERS_LOOP, NUMBER(to));
    else if (reader->start_lines[to])
        FAULT(reader, end, MSG_LADDERS_CHAIN, NUMBER(to), NUMBER(reader->start_lines[to]));
    if (from)
        reader->course->links[from] = to ? to : from; /* taken, even if its end is faulty */
}

static void read_words(CourseReader *reader, Words words)
{
    Token first = words_next(&words);
    Token second = words_next(&words);
    if (second.text.size == 0) {
        FAULT(reader, first, MSG_LADDERS_NO_COUNTS);
        return;
    }
    check_counts(reader, first, second, (survey_links(reader, words) + 1) / 2);
    for (Token start; (start = words_next(&words)).text.size > 0;)
        read_link(reader, start, words_next(&words));
}

CourseRead course_read(Course *course, Span text, DiagnosticSink sink)
{
    CourseReader reader = {course, sink, calloc((size_t)course->squares + 1, sizeof(uint32_t)),
                           false};
    if (!reader.start_lines)
        return COURSE_NO_MEMORY;
    read_words(&reader, (Words){text, {.line = 1, .column = 1}});
    free(reader.start_lines);
    return reader.faulty ? COURSE_FAULTY : COURSE_READ;
}
