/* Moves in a text are found by playing them, since people label them in too many ways to list.
 *
 * A word is a run of letters and digits. MoveWords are consecutive words with no letters but l, u,
 * r and d, whatever punctuation or white space lies between them. They are played from each word
 * on, on each level that the text could be about, and the words that clear a level are removed. If
 * they cannot be prose they are removed unplayed, which also catches unfinished games and
 * solutions with a typing error.
 *
 * The search is made on a copy of the text, and is repeated with arrows, direction words and the
 * keys w, a, s and d respelled as letters in their own places. */
#include "formats/strip_solutions.h"

#include "base/array.h"
#include "formats/run_length.h"
#include "levels/clean_text.h"
#include "levels/level_builder.h"
#include "rules/symmetry.h"
#include "text/message.h"
#include "text/utf8.h"

#include <string.h>

enum { LONGEST_PROSE_WORD = 19, LONGEST_PROSE_RUN = 63 };
/* Fewer moves may be advice, or may fit a turned board by chance. */
enum { FEWEST_RESPELLED = 4, FEWEST_TURNED = 6 };
enum { MOST_PLAYED = 1 << 16 }; /* counts could make millions of moves of a few letters */

/* Takes the place of each removed byte, until the text is written out. Notes are printable. */
enum { REMOVED = 1 };
/* In the copy, this fills the rest of the place of a respelled move. */
enum { FILLER = 2 };

typedef struct MoveWords {
    char *start, *end;
    size_t letters;
    size_t longest_word;
    bool has_mixed_case; /* a word of some length has a capital after a small letter, as "rrDD" */
} MoveWords;

/* Accented Latin letters belong to their words. Other scripts touch moves without a space. */
static bool is_in_word(uint32_t character)
{
    if (character < 0x80)
        return is_letter((char)character) || is_digit((char)character);
    return character >= 0xC0 && character < 0x370 && character != 0xD7;
}

/* Returns the end of the characters from `at` that are, or are not, those of a word. */
static char *skip(char *at, const char *end, bool word)
{
    for (Span rest = {at, (size_t)(end - at)};
         rest.size > 0 && is_in_word(utf8_next(&rest)) == word;)
        at += rest.data - at;
    return at;
}

/* The number of moves that a word names, counts aside; SIZE_MAX if it has any other letter. */
static size_t move_letters(const char *word, const char *end)
{
    size_t count = 0;
    for (; word < end; word++) {
        if (move_direction(*word) == DIRECTION_COUNT && !is_digit(*word))
            return SIZE_MAX;
        count += !is_digit(*word);
    }
    return count;
}

static bool has_mixed_case(const char *word, const char *end)
{
    for (const char *at = word + 1; end - word >= FEWEST_TURNED && at < end; at++)
        if (move_is_push(*at) && at[-1] >= 'a')
            return true;
    return false;
}

/* Finds the next move words after `words->end`. Numbers at its end are left out. */
static bool next_move_words(MoveWords *words, char *end)
{
    char *word = skip(words->end, end, false);
    *words = (MoveWords){.start = word};
    while (word < end) {
        char *word_end = skip(word, end, true);
        size_t letters = move_letters(word, word_end);
        if (letters == SIZE_MAX && words->letters > 0)
            break;
        word = skip(word_end, end, false);
        if (letters == SIZE_MAX) {
            words->start = word;
        } else if (letters > 0) {
            words->end = word_end;
            words->letters += letters;
            words->has_mixed_case |= has_mixed_case(word_end - letters, word_end);
            words->longest_word = letters > words->longest_word ? letters : words->longest_word;
        }
    }
    /* The last word may stand in a group that has a count. */
    while (words->letters > 0 && words->end < end && *words->end == ')')
        words->end++;
    return words->letters > 0;
}

typedef enum MoveNotation {
    READ_WITH_COUNTS,   /* "2(ud)3r" */
    READ_LETTERS_ALONE, /* "1. r  2. R" */
    READ_AS_PULLS,      /* reverse play, with counts */
    NOTATION_COUNT
} MoveNotation;

static void expand(Buffer *moves, const char *start, const char *end, MoveNotation notation)
{
    Runs runs = {.out = moves, .limit = MOST_PLAYED};
    buffer_clear(moves);
    for (; start < end; start++) {
        bool count = is_digit(*start) || *start == '(' || (*start == ')' && runs.depth > 0);
        bool wanted =
            count ? notation != READ_LETTERS_ALONE : move_direction(*start) != DIRECTION_COUNT;
        if (wanted && runs_put(&runs, *start) != RUN_FINE)
            return;
    }
}

/* How many of the moves it takes to clear the level, or 0 if they do not. */
static size_t moves_to_clear(const Board *start, Buffer *moves, MoveNotation notation)
{
    Board board;
    moves->failed = moves->failed || !board_copy(&board, start);
    if (moves->failed)
        return 0;
    Replay replay = {0};
    if (notation == READ_AS_PULLS) {
        board_swap_boxes_and_goals(&board);
        replay.score = replay_pulls(&board, buffer_span(moves), true);
        replay.cleared = replay.score.pushes > 0 && board.loose_boxes == 0;
    } else {
        replay = replay_moves(&board, buffer_span(moves), NULL);
    }
    board_free(&board);
    return replay.cleared ? replay.score.moves : 0;
}

/* The text in which moves are sought, as a copy in which they are overwritten. */
typedef struct MoveFinder {
    char *start, *end;
    const Board *board;
    size_t fewest; /* moves that a solution must have */
    Buffer moves;
} MoveFinder;

/* "L-shaped" and "Dr Lee" are prose, even beside a level that is cleared by so few moves. */
static bool is_start_of_phrase(const MoveFinder *finder, const char *word, char *word_end)
{
    const char *next = word_end + strspn(word_end, " .-'");
    bool short_word = word_end - word == 1 || (word_end - word == 2 && word[1] >= 'a');
    return (short_word && is_letter(*next)) ||
           (word - finder->start > 1 && word[-1] == '\'' && is_letter(word[-2]));
}

/* Returns the end of the fewest words from `word` that clear the level, or NULL. A few moves too
 * many do not hide a solution, but "dull" is none for a level that "d" clears. */
static char *end_of_solution(MoveFinder *finder, char *word, const char *words_end,
                             MoveNotation notation)
{
    expand(&finder->moves, word, words_end, notation);
    size_t needed = moves_to_clear(finder->board, &finder->moves, notation);
    if (needed < finder->fewest)
        return NULL;
    char *end = word;
    for (buffer_set_size(&finder->moves, 0); finder->moves.size < needed && end < words_end;) {
        end = *end == ')' ? end + 1 : skip(skip(end, words_end, false), words_end, true);
        expand(&finder->moves, word, end, notation);
    }
    return finder->moves.size < 2 * needed && !is_start_of_phrase(finder, word, end) ? end : NULL;
}

/* Writes to `marked`, which is a copy of the finder's text. */
static void mark_solutions(MoveFinder *finder, const MoveWords *words, char *marked)
{
    for (char *word = words->start; word < words->end;) {
        char *word_end = skip(word, words->end, true);
        bool after_jump = word > finder->start && strchr("[]", word[-1]);
        for (MoveNotation notation = 0; notation < (after_jump ? NOTATION_COUNT : READ_AS_PULLS);
             notation++) {
            bool bare_number = move_letters(word, word_end) == 0 && *word_end != '(';
            char *end = bare_number ? NULL : end_of_solution(finder, word, words->end, notation);
            if (end)
                memset(marked + (word - finder->start), REMOVED,
                       (size_t)(end - word) + strspn(end, (char[]){FILLER, 0}));
        }
        word = skip(word_end, words->end, false);
    }
}

/* Marks the move words that cannot be prose. */
static void mark_long_runs(Buffer *text)
{
    for (MoveWords words = {.end = text->data}; next_move_words(&words, text->data + text->size);)
        if (words.longest_word > LONGEST_PROSE_WORD || words.letters > LONGEST_PROSE_RUN ||
            words.has_mixed_case)
            memset(words.start, REMOVED, (size_t)(words.end - words.start));
}

static void respell_names(char *at, const char *end)
{
    static const char *const NAMES[] = {"left", "up", "right", "down", "←", "↑",
                                        "→",    "↓",  "⬅",     "⬆",    "➡", "⬇"};
    for (; at < end; at++) {
        for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
            if (!starts_with_folded((Span){at, (size_t)(end - at)}, NAMES[i]))
                continue;
            memset(at, FILLER, strlen(NAMES[i]));
            *at = "lurd"[i % DIRECTION_COUNT];
        }
    }
}

static void respell_keys(char *at, const char *end)
{
    static const char KEYS[] = "awdsAWDS";
    for (; at < end; at++) {
        const char *key = *at ? strchr(KEYS, *at) : NULL;
        if (key)
            *at = "lurd"[(key - KEYS) % DIRECTION_COUNT];
        else if (move_direction(*at) != DIRECTION_COUNT)
            *at = 'x';
    }
}

/* The most moves that any run in the text can stand for. */
static size_t longest_run(const MoveFinder *finder)
{
    size_t longest = 0;
    for (MoveWords words = {.end = finder->start}; next_move_words(&words, finder->end);) {
        size_t most = strcspn(words.start, "0123456789") < (size_t)(words.end - words.start)
                          ? SIZE_MAX
                          : words.letters;
        longest = most > longest ? most : longest;
    }
    return longest;
}

/* A solution of the level as it was before it was turned gives as much away. */
static void mark_for_board(MoveFinder finder, const Board *board, size_t longest, Buffer *marked)
{
    for (Symmetry turn = 0; turn < SYMMETRY_COUNT && longest >= finder.fewest; turn++) {
        Board image;
        marked->failed |= !symmetry_board(turn, board, &image);
        finder.board = &image;
        for (MoveWords words = {.end = finder.start};
             !marked->failed && next_move_words(&words, finder.end);) {
            mark_solutions(&finder, &words, marked->data);
            marked->failed |= finder.moves.failed;
        }
        board_free(&image);
        finder.fewest = FEWEST_TURNED;
    }
    buffer_free(&finder.moves);
}

static bool mark_for_levels(Buffer *marked, void (*respell)(char *at, const char *end),
                            const Collection *levels, size_t first, size_t last, Error *error)
{
    Buffer text = {0};
    buffer_add_span(&text, buffer_span(marked));
    marked->failed |= text.failed;
    if (marked->failed) {
        buffer_free(&text);
        return true;
    }
    MoveFinder finder = {text.data, text.data + text.size,
                         .fewest = respell ? FEWEST_RESPELLED : 1};
    if (respell)
        respell(finder.start, finder.end);
    size_t longest = longest_run(&finder);
    bool read = true;
    for (size_t index = first; read && longest >= finder.fewest && index <= last; index++) {
        Board board = {0};
        if ((read = collection_board(levels, index, &board, error)))
            mark_for_board(finder, &board, longest, marked);
        board_free(&board);
    }
    buffer_free(&text);
    return read;
}

/* Nothing, or up to two words before a colon or an equals sign. */
static bool is_label(Span text)
{
    if (text.size > 0 && !strchr(":=", text.data[--text.size]))
        return false;
    span_next_word(&text);
    span_next_word(&text);
    return span_trim(text).size == 0;
}

/* Whether a line held nothing but moves, their label and figures. */
static bool is_only_moves(Span line)
{
    const char *moves = memchr(line.data, REMOVED, line.size);
    if (!moves)
        return false;
    if (!is_label(span_trim((Span){line.data, (size_t)(moves - line.data)})))
        return false;
    bool in_brackets = false;
    for (Span rest = span_skip(line, (size_t)(moves - line.data)); rest.size > 0;) {
        uint32_t character = utf8_next(&rest);
        in_brackets = character == '(' || (in_brackets && character != ')');
        if (!in_brackets && (character >= 0x80 || is_letter((char)character)))
            return false;
    }
    return true;
}

static void add_unmarked(Buffer *out, Span marked)
{
    while (marked.size > 0) {
        Span line = span_split(&marked, '\n');
        if (is_only_moves(line))
            continue;
        for (size_t i = 0; i < line.size; i++) {
            if (line.data[i] != REMOVED)
                buffer_add_char(out, line.data[i]);
            else if (i == 0 || line.data[i - 1] != REMOVED)
                buffer_add_text(out, "…");
        }
        buffer_add_text(out, marked.size > 0 ? "\n" : "");
    }
}

/* Replaces `out` by the text, less the solutions of the levels from `first` to `last`. */
static bool strip_text(Buffer *out, Span text, const Collection *levels, size_t first, size_t last,
                       Error *error)
{
    buffer_clear(out);
    if (text.size == 0)
        return true;
    Buffer marked = {0};
    buffer_add_span(&marked, text);
    if (!marked.failed)
        mark_long_runs(&marked);
    bool stripped = mark_for_levels(&marked, NULL, levels, first, last, error) &&
                    mark_for_levels(&marked, respell_names, levels, first, last, error) &&
                    mark_for_levels(&marked, respell_keys, levels, first, last, error);
    add_unmarked(out, buffer_span(&marked));
    stripped = stripped && (!(marked.failed || out->failed) || error_set(error, MSG_NO_MEMORY));
    buffer_free(&marked);
    return stripped;
}

/* Text between two boards may be about either, and a list of all the solutions after the last
 * board is read as the notes of the last level. */
static bool add_stripped(Collection *out, const Collection *levels, size_t index,
                         LevelBuilder *texts, Error *error)
{
    bool is_last = index + 1 == levels->count;
    size_t first = is_last || index == 0 ? 0 : index - 1;
    size_t last = is_last ? index : index + 1;
    Level level = collection_level(levels, index);
    return strip_text(&texts->title, level.title, levels, index, index, error) &&
           strip_text(&texts->author, level.author, levels, index, index, error) &&
           strip_text(&texts->notes, level.notes, levels, first, last, error) &&
           collection_copy_level(out, levels, index,
                                 &(Level){buffer_span(&texts->title), buffer_span(&texts->author),
                                          buffer_span(&texts->notes), .par = level.par},
                                 error);
}

bool collection_strip_solutions(Collection *levels, Error *error)
{
    Collection out = {0};
    Collection header = {.format = levels->format};
    LevelBuilder texts = {0};
    size_t last = levels->count - 1;
    bool done = strip_text(&header.title, buffer_span(&levels->title), levels, 0, last, error) &&
                strip_text(&header.author, buffer_span(&levels->author), levels, 0, last, error) &&
                strip_text(&header.notes, buffer_span(&levels->notes), levels, 0, last, error) &&
                collection_begin_copy(&out, &header, error);
    for (size_t index = 0; done && index <= last; index++)
        done = add_stripped(&out, levels, index, &texts, error);
    collection_free(done ? levels : &out);
    if (done)
        *levels = out;
    collection_free(&header);
    builder_free(&texts);
    return done;
}
