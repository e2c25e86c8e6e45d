/* Level files as documents: what an edit changes, and what it leaves. */
#include "unit/unit.h"

#include "base/array.h"
#include "base/random.h"
#include "formats/encoding.h"
#include "formats/rewrite.h"
#include "formats/symbols.h"
#include "support/shelf.h"

#include <string.h>

#define A "#####\n#@$.#\n#####\n"
#define B "######\n#@ $.#\n######\n"
#define C "#######\n#@  $.#\n#######\n"
/* Its first character is valid UTF-8 by chance, and its last two end in '@' and '\\'. */
#define GBK "\xD2\xBB\xCD\xC6\xCF\xE4\xC2\xA0\x81@\x81\\"
#define KEEP(index) ((LevelToWrite){.origin = (index)})

enum { MOST_LEVELS = 16 };

static Document *open_as(const char *name, Span bytes, const char *encoding)
{
    Error error = {0};
    Document *document = document_open(bytes, &(ReadOptions){name, .encoding = encoding}, &error);
    if (!document)
        fail_msg("%s, for:\n%s", error.text, bytes.data);
    return document;
}

static Document *open_text(const char *name, Span bytes)
{
    return open_as(name, bytes, NULL);
}

static Board drawn(const char *rows)
{
    Board board;
    assert_true(board_parse(span_of(rows), &board, &(Error){0}));
    return board;
}

static void assert_rows(const Board *board, const char *wanted)
{
    Buffer rows = {0};
    for (int row = 0; row < board->height; row++) {
        board_add_row(&rows, board, row, FORMAT_XSB);
        buffer_add_char(&rows, '\n');
    }
    assert_string_equal(buffer_text(&rows), wanted);
    buffer_free(&rows);
}

/* `wanted` is the file, or the error. */
static void assert_rewritten(const Document *document, const LevelToWrite *to_write, size_t count,
                             Span wanted)
{
    Buffer out = {0};
    Error error = {0};
    bool written = document_rewrite(document, to_write, count, &out, &error);
    if (!span_same(written ? buffer_span(&out) : span_of(error.text), wanted))
        fail_msg("got:\n%s%s\nwanted:\n%s", buffer_text(&out), error.text, wanted.data);
    buffer_free(&out);
}

/* One change to one level. What is NULL stays. */
typedef struct EditCase {
    const char *before;
    const char *after;
    size_t index;
    const char *rows;
    const char *title;
    const char *author;
    const char *notes;
    const char *solution; /* added; "" drops them all */
    const char *encoding;
} EditCase;

static void assert_edit(const EditCase *edit, Span before, Span after)
{
    Document *document = open_as("file", before, edit->encoding);
    LevelToWrite to_write[MOST_LEVELS];
    for (size_t i = 0; i < document_count(document); i++)
        to_write[i] = KEEP(i);
    assert_rewritten(document, to_write, document_count(document), before);
    Board board = edit->rows ? drawn(edit->rows) : (Board){0};
    Level level = document_level(document, edit->index);
    level.title = edit->title ? span_of(edit->title) : level.title;
    level.author = edit->author ? span_of(edit->author) : level.author;
    level.notes = edit->notes ? span_of(edit->notes) : level.notes;
    level.solution = span_of(edit->solution);
    level.solutions.size *= !edit->solution || edit->solution[0];
    to_write[edit->index] = (LevelToWrite){edit->index, edit->rows ? &board : NULL, &level, NULL};
    assert_rewritten(document, to_write, document_count(document), after);
    board_free(&board);
    document_free(document);
}

/* clang-format off */
static const EditCase EDITS[] = {
    {"; 1\n  ######  \n  #@-$.#\n  ######\n:: mine\n; note\n\n; 2\n" A,
     "; 1\n  ######  \n  #-@$.#\n  ######\n:: mine\n; note\n\n; 2\n" A, .rows = "######\n# @$.#\n######"},
    {"\xEF\xBB\xBF" "; 1\r\n#####\r\n#@$.#\r\n#####", "\xEF\xBB\xBF" "; 1\r\n######\r\n#@ $.#\r\n######", .rows = B},
    {"; 1\r#####\r#@$.#\r#####\r", "; 1\r#####\r#@$.#\r#####\rTitle: Up\r", .title = "Up"},
    {"#####\n\n#@$.#\n\n#####\n\n\n\n#####\n\n#@$.#\n\n#####\n\n",
     "######\n\n#@ $.#\n\n######\n\n\n\n#####\n\n#@$.#\n\n#####\n\n", .rows = B},
    {"5#|#@$.#|5#\n\n5#|#@$.#|5#\n", "5#|#@$.#|5#\n\n" B, 1, .rows = B},
    {"'One'\n" A "; Author:  Ann \n", "'Up'\n" A "; Author:  Bob \n", .title = "Up", .author = "Bob"},
    {A "Name: One\n" B "Name: Two\n", A "Name: Up\n" B "Name: Two\n", .title = "Up"},
    {A "; 1\n\n" B "; 2\n", A "; 1\nTitle: Up\n\n" B "; 2\n", .title = "Up"},
    {"Stage 1\n#####\n#PoO#\n#####\n", "Stage 1\nTitle: Up\n#####\n#OoP#\n#####\n", .rows = "#####\n#.$@#\n#####", .title = "Up"},
    {A "; old\n:: stays\n\nSolution\nr\n", A "Comment:\nnew words\nComment-End:\n:: stays\n\nSolution\nr\n", .notes = "new words"},
    {"One\n" A "; old\n", "One\n" A "; old\nComment:\nmore words\nComment-End:\n", .notes = "old\nmore words"},
    {":: head\n\n" B "\nSolution\nrlrr\nBy: me\n\n:: next\n\n" A,
     ":: head\n\n" B "\nSolution\nrlrr\nBy: me\n\nSolution\nrR\n\n:: next\n\n" A, .solution = "rR"},
    {B "Title: T\n\nSolution\nrr\nBy: me\n\nTwo\n" A, C "Title: T\n\nTwo\n" A, .rows = C, .solution = ""},
    {"Caf\xE9\n" A, "Th\xE9\n" A, .title = "Thé", .encoding = "CP1252"},
    {"Caf\xE9\n" A, "the file is in CP1252, in which this system cannot write the new text", .title = "창고", .encoding = "CP1252"},
    {GBK "\n" A "; " GBK "\n", GBK "\n" B "; " GBK "\nAuthor: Li\n", .rows = B, .author = "Li"},
    {A "Title: " GBK "\n", A "Title: Up\n", .title = "Up"},
    {"; 1\n" A, "; 1\n#####\n# $.#\n#####\n", .rows = "#####\n# $.#\n#####"},
    {"; 1\n" A, "; 1\nBoard: unfinished\n###\n", .rows = "###"},
    {"; 1\nBoard: unfinished\n#####\n#   #\n#####\n", "; 1\n" A, .rows = A},
    {"######\n#@x$.#\n######\n", B, .rows = B},
#ifdef HAVE_EXPAT
    {"<SokobanLevels><Level Rank='3'>\n<L>#@$.#</L><Url>u</Url>\n </Level></SokobanLevels>",
     "<SokobanLevels><Level Rank='3'>\n<L>#@$.#</L><Url>u</Url>\n      <Solution>\n        R\n      </Solution>\n </Level></SokobanLevels>", .solution = "R"},
    {"<SokobanLevels><Level Id='" GBK "'><L>#@$.#</L></Level></SokobanLevels>",
     "<SokobanLevels><Level Id=\"" GBK "\" Width=\"6\" Height=\"1\">\n      <L>#@ $.#</L>\n    </Level></SokobanLevels>", .rows = "#@ $.#"},
    {"<?xml version='1.0' encoding='ISO-8859-1'?>\n<a><!-- \xE9 --><Level Id='\xE9'><L>#@$.#</L></Level>"
     "<Level><L>#@$.#</L><!-- mine --></Level></a>",
     "<?xml version='1.0' encoding='ISO-8859-1'?>\n<a><!-- \xE9 --><Level Id='\xE9'><L>#@$.#</L></Level>"
     "<Level Id=\"&#52285;\" Width=\"5\" Height=\"1\">\n      <L>#@$.#</L>\n    <!-- mine --></Level></a>", 1, .title = "창"},
#endif
};
/* clang-format on */

TEST(an_edit_touches_only_its_own_lines)
{
    for (size_t i = 0; i < COUNT_OF(EDITS); i++)
        assert_edit(&EDITS[i], span_of(EDITS[i].before), span_of(EDITS[i].after));
}

TEST(wide_and_old_encodings_stay)
{
    static const char *const ENCODINGS[] = {"UTF-16", "UTF-16BE", "UTF-32LE", "EUC-JP"};
    for (size_t i = 0; i < COUNT_OF(ENCODINGS); i++) {
        Buffer before = {0};
        Buffer after = {0};
        assert_true(encoding_add(&before, span_of("倉庫\n" A "\n一\n" B), ENCODINGS[i]));
        assert_true(encoding_add(&after, span_of("倉庫\n" A "\n二\n" C), ENCODINGS[i]));
        assert_edit(&(EditCase){.index = 1, .rows = C, .title = "二", .encoding = ENCODINGS[i]},
                    buffer_span(&before), buffer_span(&after));
        buffer_free(&before);
        buffer_free(&after);
    }
}

/* musl reads CP949 but cannot write it, and would put a star for what another encoding lacks. */
TEST(text_is_written_exactly_or_not_at_all)
{
    Buffer out = {0};
    assert_false(encoding_add(&out, span_of("창고"), "CP1252"));
    buffer_clear(&out);
    bool writes = encoding_add(&out, span_of("창고"), "CP949");
    assert_string_equal(buffer_text(&out), writes ? "\xC3\xA2\xB0\xED" : "");
    buffer_free(&out);
    const char *after =
        writes ? A "Title: \xB5\xD1\n"
               : "the file is in CP949, in which this system cannot write the new text";
    assert_edit(&(EditCase){.title = "둘", .encoding = "CP949"},
                span_of(A "Title: \xC3\xA2\xB0\xED\n"), span_of(after));
}

TEST(an_unnamed_encoding_is_copied_but_never_mixed_with_another)
{
    Document *document = open_text("file", span_of(A "Title: " GBK "\n"));
    Level level = document_level(document, 0);
    LevelToWrite to_write[] = {KEEP(0), {NEW_LEVEL, document_board(document, 0), &level, NULL}};
    assert_rewritten(document, to_write, 2,
                     span_of(A "Title: " GBK "\n\n; 2\n" A "Title: " GBK "\n"));
    static const char *const TYPED[] = {"Thé", "\xEF\xBF\xBD"};
    for (size_t i = 0; i < COUNT_OF(TYPED); i++) {
        Buffer out = {0};
        Error error = {0};
        level.title = span_of(TYPED[i]);
        assert_false(document_rewrite(document, to_write, 2, &out, &error));
        assert_true(span_starts_with(span_of(error.text), "file:4:9: this text cannot be read"));
        buffer_free(&out);
    }
    document_free(document);
}

TEST(levels_are_added_deleted_and_reordered)
{
    Document *document =
        open_text("file", span_of("; Set\n\n; 1\n" A "\n:: hard\n\n; 2\n" B "\n; 3\n" C));
    Board board = drawn(A);
    LevelToWrite fresh = {NEW_LEVEL, &board, &(Level){.title = span_of("New")}, NULL};
    assert_rewritten(document, (LevelToWrite[]){KEEP(2), KEEP(0), KEEP(1)}, 3,
                     span_of("; Set\n\n; 3\n" C "\n; 1\n" A "\n:: hard\n\n; 2\n" B));
    assert_rewritten(
        document, (LevelToWrite[]){KEEP(0), KEEP(2), fresh}, 3,
        span_of("; Set\n\n; 1\n" A "\n:: hard\n\n\n; 3\n" C "\nLevel 3\n" A "Title: New\n"));
    document_free(document);
    document = open_text("file", span_of(A "; 1\n\n" B "; 2\n"));
    assert_rewritten(document, (LevelToWrite[]){KEEP(0), KEEP(1), fresh}, 3,
                     span_of(A "; 1\n\n" B "; 2\n\n" A "; New\n"));
    document_free(document);
    document = open_text("new.txt", span_of(""));
    assert_rewritten(document, &fresh, 1, span_of("Stage 1\nTitle: New\n#####\n#PoO#\n#####\n"));
    document_free(document);
    board_free(&board);
}

TEST(invalid_levels_are_kept_with_their_fault)
{
    Document *document = open_text("file", span_of("#####\n#@$@#\n#####\n\n###\n# #\n###\n\n" A));
    assert_int_equal(document_count(document), 3);
    assert_rows(document_board(document, 0), "#####\n#@$@#\n#####\n");
    assert_true(span_starts_with(span_of(document_fault(document, 0)), "unequal"));
    assert_true(span_starts_with(span_of(document_fault(document, 1)), "no player"));
    assert_string_equal(document_fault(document, 2), "");
    document_free(document);
    Error error = {0};
    assert_null(document_open(span_of("\x1F\x8B"), &(ReadOptions){.name = "f"}, &error));
    assert_string_equal(error.text, "f: only a plain level file can be edited; unpack it first");
}

TEST(a_board_is_parsed_from_any_paste)
{
    static const char *const CASES[][2] = {{"\r\n#####\r\n#PoO#\r\n#####", A},
                                           {"; 1\n\n" A "\n" B, A},
                                           {"5#|#@$.#|5#", A},
                                           {"  $\n##\n .", "  $\n##\n .\n"},
                                           {"#P", "#@\n"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Board board = drawn(CASES[i][0]);
        assert_rows(&board, CASES[i][1]);
        board_free(&board);
    }
    Error error = {0};
    assert_false(board_parse(span_of("#####\n#@x.#\n#####"), &(Board){0}, &error));
    assert_true(span_starts_with(span_of(error.text), "unknown symbol 'x'"));
    assert_false(board_parse(span_of("hello"), &(Board){0}, &error));
    assert_string_equal(error.text, "no board");
}

TEST(a_solver_adds_solutions_and_nothing_else)
{
    Document *document = open_text("file", span_of(":: mine\n" A "\n#####\n# $.#\n#####\n\n" B));
    LevelToWrite to_write[] = {{0, NULL, &(Level){.solution = span_of("R")}, NULL},
                               KEEP(1),
                               {2, NULL, &(Level){.solution = span_of("rR")}, NULL}};
    assert_rewritten(
        document, to_write, 3,
        span_of(":: mine\n" A "\nSolution\nR\n\n#####\n# $.#\n#####\n\n" B "\nSolution\nrR\n"));
    document_free(document);
}

/* Any squares at all, and often few. */
static Board scribble(Random *random)
{
    static const Cell CELLS[] = {CELL_WALL, CELL_WALL, CELL_GOAL, CELL_BOX, CELL_BOX | CELL_GOAL};
    Board board;
    assert_true(board_init(&board, 1 + random_below(random, 5), 1 + random_below(random, 5)));
    for (int count = random_below(random, 12); count > 0; count--)
        board.cells[random_below(random, board_size(&board))] =
            CELLS[random_below(random, COUNT_OF(CELLS))];
    if (random_below(random, 2))
        board.cells[board.player = random_below(random, board_size(&board))] &= CELL_GOAL;
    return board;
}

static Span some_text(Random *random)
{
    static const char *const TEXTS[] = {"",      "",   "Up",   "7",   "Stage 2",
                                        "#####", "rr", "a: b", "; x", "'q'"};
    return span_of(TEXTS[random_below(random, COUNT_OF(TEXTS))]);
}

/* Makes one edit, checks that the new file holds it, and returns that file's document. */
static Document *edit_at_random(const Document *document, const char *name, Random *random)
{
    LevelToWrite to_write[MOST_LEVELS];
    size_t count = 0;
    for (size_t i = 0; i < document_count(document); i++)
        if (random_below(random, 8))
            to_write[count++] = KEEP(i);
    size_t at = (size_t)random_below(random, (int)count + 1);
    size_t other = (size_t)random_below(random, (int)count + 1);
    Board board = random_below(random, 2) ? scribble(random) : drawn(B);
    Level level = {some_text(random), some_text(random), .notes = some_text(random)};
    to_write[at] =
        (LevelToWrite){at < count ? to_write[at].origin : NEW_LEVEL, &board, &level, NULL};
    count += at == count;
    LevelToWrite moved = to_write[other %= count];
    to_write[other] = to_write[at];
    to_write[at] = moved;
    Buffer out = {0};
    Error error = {0};
    if (!document_rewrite(document, to_write, count, &out, &error))
        fail_msg("%s: %s", name, error.text);
    Document *next = open_text(name, buffer_span(&out));
    assert_int_equal(document_count(next), count);
    assert_true(span_same(document_level(next, other).title, level.title));
    for (unsigned bit = CELL_WALL; bit <= CELL_BOX; bit *= 2)
        assert_int_equal(board_count(document_board(next, other), (Cell)bit),
                         board_count(&board, (Cell)bit));
    buffer_free(&out);
    board_free(&board);
    return next;
}

TEST(any_board_is_saved_and_opened_again)
{
    static const char *const FILES[][2] = {{"a.txt", ""},
                                           {"a.xsb", ""},
                                           {"a.sok", ""},
                                           {"under", "; Set\n\n" A "; 1\n\n" B "; 2\n"},
                                           {"over", "Title: One\n\n" A "\nTitle: Two\n\n" B},
                                           {"fenced", "# Set\n\n## One\n\n```\n" A "```\n"},
#ifdef HAVE_EXPAT
                                           {"a.slc", ""}
#endif
    };
    Random random = {1};
    for (size_t round = 0; round < 100 * COUNT_OF(FILES); round++) {
        const char *const *file = FILES[round % COUNT_OF(FILES)];
        Document *document = open_text(file[0], span_of(file[1]));
        for (int edits = 0; edits < 8; edits++) {
            Document *next = edit_at_random(document, file[0], &random);
            document_free(document);
            document = next;
        }
        document_free(document);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_touches_only_its_own_lines),
        cmocka_unit_test(wide_and_old_encodings_stay),
        cmocka_unit_test(text_is_written_exactly_or_not_at_all),
        cmocka_unit_test(an_unnamed_encoding_is_copied_but_never_mixed_with_another),
        cmocka_unit_test(levels_are_added_deleted_and_reordered),
        cmocka_unit_test(invalid_levels_are_kept_with_their_fault),
        cmocka_unit_test(a_board_is_parsed_from_any_paste),
        cmocka_unit_test(a_solver_adds_solutions_and_nothing_else),
        cmocka_unit_test(any_board_is_saved_and_opened_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
