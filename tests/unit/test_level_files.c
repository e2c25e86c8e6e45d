/* What level files mean. For the notation of the results, see shelf_describe. */
#include "unit/unit.h"

#include "base/array.h"
#include "support/shelf.h"

#include <stdlib.h>
#include <string.h>

#define A "#####\n#@$.#\n#####\n"
#define B "######\n#@ $.#\n######\n"
#define STAGE_A "#####\n#PoO#\n#####\n"
#define STAGE_B "######\n#P oO#\n######\n"
#define LOST "\xEF\xBF\xBD"
#define IS_A "{#####|#@$.#|#####}"
#define IS_B "{######|#@ $.#|######}"

typedef struct Case {
    const char *text;
    const char *levels; /* "" if the file is refused */
    const char *told;   /* how each diagnostic starts, a line each, after "file:" */
} Case;

static void assert_told(const char *output, const Case *example)
{
    Span wanted = span_of(example->told);
    for (Span rest = span_of(output); rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        if (!span_starts_with(line, "file:"))
            continue;
        Span start = span_split(&wanted, '\n');
        if (start.size == 0 || strncmp(line.data + strlen("file:"), start.data, start.size) != 0)
            fail_msg("for:\n%s\ntold:\n%s", example->text, output);
    }
    if (wanted.size > 0)
        fail_msg("for:\n%s\nnot told: %s", example->text, wanted.data);
}

static void assert_case(const Case *example, Span text, ReadOptions options)
{
    Buffer told = {0};
    options.name = "file";
    options.warn = true;
    options.faults = diagnostics_to_buffer(&told);
    Collection collection;
    Buffer got = {0};
    bool read = shelf_read(&collection, text, &options, &(Error){0});
    const char *output = buffer_text(&told);
    shelf_describe(&got, &collection);
    if (strcmp(buffer_text(&got), example->levels) != 0)
        fail_msg("for:\n%s\ngot: %s\n%s", example->text, buffer_text(&got), output);
    assert_told(output, example);
    assert_true(!read || shelf_survives_formats(&collection));
    collection_free(&collection);
    buffer_free(&got);
    buffer_free(&told);
}

#define ASSERT_CASES(options, ...)                                                                 \
    const Case cases[] = {__VA_ARGS__};                                                            \
    for (size_t i = 0; i < COUNT_OF(cases); i++)                                                   \
    assert_case(&cases[i], span_of(cases[i].text), options)

static const ReadOptions USUAL = {0};

/* clang-format off */
TEST(stages_are_parted_as_people_part_them)
{
    ASSERT_CASES(USUAL,
        {"Stage 1\n" STAGE_A "=====\nStage 2\n" STAGE_B, "Stage 1" IS_A " Stage 2" IS_B, ""},
        {"\n\nstage 1\n" STAGE_A "STAGE2\n" STAGE_B "=\n", "stage 1" IS_A " STAGE2" IS_B, ""},
        {STAGE_A "==========\n" STAGE_B, IS_A " " IS_B, ""},
        {STAGE_A "\n" STAGE_A "-----\n" STAGE_B, IS_A " " IS_A " " IS_B, ""},
        {"Stage 1\n\n" STAGE_A "\n===\n\nStage 2\n\n" STAGE_B, "Stage 1" IS_A " Stage 2" IS_B, ""},
        {"Stage 1\n===\n" STAGE_A "Stage 2\n===\n" STAGE_B, "Stage 1" IS_A " Stage 2" IS_B, ""},
        {"My maps\nStage 1: Up\n" STAGE_A, "<My maps> Stage 1: Up" IS_A, ""},
        {"스테이지 1\n" STAGE_A, "스테이지 1" IS_A, ""},
        {"######\n#Qo 0#\n######", "{######|#+$ *#|######}", ""},
        {"  #####  \n  #P0 #\n  #####\n", "{#####|#@* #|#####}", ""},
        {" ###\n#PoO#\n ###\n", "{ ###|#@$.#| ###}", ""},
        {"Stage 1\nTitle: Up\nAuthor: Me\n" STAGE_A "; easy\nSolution: r\n=====\nStage 2\n" STAGE_B,
         "Up" IS_A " by Me [easy] =R par 1/1 Stage 2" IS_B, ""});
}

TEST(xsb_and_sok_have_many_spellings)
{
    ASSERT_CASES(USUAL,
        {"_#####_\n_#@$.#_\n_#####_\n", IS_A, ""},
        {"######\n#p-b.#\n######\n", IS_B, ""},
        {"######\n#PbB-#\n######\n", "{######|#+$* #|######}", ""},
        {"5#|#@$.#|5#\n\n|2(3#)|#@-$.#|6#|\n", IS_A " " IS_B, ""},
        {"5#\n#@$.#\n5#\n", IS_A, ""},
        {"    5#|#@$.#|5#\n\n 3#|#@$.#|5#\n", IS_A " { ###|#@$.#|#####}", ""},
        {"#######\n#@2-$.#\n#######\n", "{#######|#@  $.#|#######}", "2:3: warning"},
        {A "-\n * *\n", "{#####|#@$.#|#####|| * *}", ""},
        {"\t#####\n\t#@$.#\t\n\t#####\n", IS_A, ""},
        {"\n#####\n\n#@$.#\n\n#####\n\n\n\n######\n\n#@ $.#\n\n######\n", IS_A " " IS_B, ""},
        {"#####\n#@$.#\n#   #\n#**##\n", "{#####|#@$.#|#   #|#**##}", ""},
        {"#####\n#@$.#\n## ##\n", "{#####|#@$.#|## ##}", "3:3: warning: Stage 1: the walls"},
        {"@ $\n# .\n", "{@ $|# .}", "1:1: warning"},
        {"0\n####\n#@$.\n", "0{####|#@$.}", "3:2: warning"},
        {"@$.\n", "{@$.}", "1:1: warning"});
}

TEST(titles_find_their_boards)
{
    ASSERT_CASES(USUAL,
        {"; Set\n\n; 1\n\n" A "\n; 2\n\n" B, "<Set> 1" IS_A " 2" IS_B, ""},
        {"; Set\n\n" A "; 1\n\n" B "; 2\n", "<Set> 1" IS_A " 2" IS_B, ""},
        {";1\n" A ";2\n" B, "1" IS_A " 2" IS_B, ""},
        {"Title: Set\n\n" A "title: One\n\n" B "\nTITLE: Two\n", "<Set> One" IS_A " Two" IS_B, ""},
        {"Title: Set\n" A "Title: One\n" B "Title: Two\n", "<Set> One" IS_A " Two" IS_B, ""},
        {"Set\n\nTitle: One\n" A "\nTitle: Two\n" B, "<Set> One" IS_A " Two" IS_B, ""},
        {"Title: One\n\n" A "\nTitle: Two\n\n" B, "<One> One" IS_A " Two" IS_B, ""},
        {"Level 1\n;Author: Me\n'One'\n" A "\n; 2\n\"Two\"\n\n" B, "One" IS_A " by Me Two" IS_B, ""},
        {"one\n" A "Title: One\nDate: May\n\ntwo\n" B, "One" IS_A " [one\nDate: May] two" IS_B, ""},
        {A "first\nsecond\n\n" B, IS_A " [first\nsecond] " IS_B, ""},
        {";LEVEL 1\n" A ";LEVEL 2\n;odd\n" B, "LEVEL 1" IS_A " LEVEL 2" IS_B " [odd]", ""},
        {":: legend\nCollection: Set\nAuthor: Us\n\nDull\n" A "\nLull\n" B,
         "<Set by Us> Dull" IS_A " Lull" IS_B, ""},
        {A "Title: \033[2J #####\n", "\xEF\xBF\xBD[2J #####" IS_A, ""});
}

TEST(name_is_another_word_for_title)
{
    ASSERT_CASES(USUAL,
        {"Author: Me\nName: Set\n" A "Name: One\n" B "name: Two\n", "<Set by Me> One" IS_A " Two" IS_B, ""},
        {"Title: Set\n\nName: One\n" A "Name: Two\n" B, "<Set> One" IS_A " Two" IS_B, ""},
        {"Collection name: Set\n\n; 1\nLevel name: One\n" A, "<Set> One" IS_A, ""},
        {"Title: One\n" A "Name: Ann\nTitle: Two\n" B "Name: Bob\n",
         "<One> One" IS_A " [Name: Ann] Two" IS_B " [Name: Bob]", ""},
        {"'One'\n" A "Name: Ann\n", "One" IS_A " [Name: Ann]", ""},
        {A "\nSolution\nr\nName: Ann\n", IS_A " =R[Name: Ann] par 1/1", ""});
}

TEST(a_label_ends_at_the_last_colon)
{
    ASSERT_CASES(USUAL,
        {B "Solution (Moves: 2, Pushes: 1): rR\n", IS_B " =rR'Solution (Moves: 2, Pushes: 1)' par 2/1", ""},
        {B "Solution 2020-01-02 10:11:12: r\nR\n", IS_B " =rR'Solution 2020-01-02 10:11:12' par 2/1", ""},
        {B "My solution [time: 1:05]: rR\n", IS_B " =rR'My solution [time: 1:05]' par 2/1", ""},
        {B "Solution (Moves: 2):\nrR\n", IS_B " =rR'Solution (Moves: 2)' par 2/1", ""},
        {B "Resolution: dull\n", IS_B " [Resolution: dull]", ""},
        {B "Title: Solution: rr\n", "Solution: rr" IS_B, ""});
}

TEST(clean_text_is_never_a_board)
{
    ASSERT_CASES(USUAL,
        {"# Level one\n" A "\n#2\n" B, "# Level one" IS_A " #2" IS_B, ""},
        {"## 1\n" A "\n...\n" B, "## 1" IS_A " ..." IS_B, ""},
        {"B\n" A "1.\n" B, "B" IS_A " 1." IS_B, ""},
        {"One\n-----\n" A, "One" IS_A, ""},
        {"##########\n# Levels #\n##########\n\n" A, "< [##########\n# Levels #\n##########]> " IS_A, ""},
        {"1\n" A "\n* * *\n\n#########\n\n2\n" B, "1" IS_A " [* * *\n\n#########] 2" IS_B, ""},
        {A "Comment:\n" B "Comment-End:\n", IS_A " [######\n#@ $.#\n######]", ""},
        {A "Comment:\n\n" B "Comment:\nx\nComment-End:\n", IS_A " [Comment:] " IS_B " [x]", ""},
        {A "; ####\n; #@$#\n", IS_A " [####\n#@$#]", ""},
        {"###\n# #\n###\n\n" A, "< [###\n# #\n###]> " IS_A, "1:1: warning: walls with no"});
}

TEST(moves_are_replayed_before_they_count)
{
    ASSERT_CASES(USUAL,
        {B "\nLong\nrl\nRr\n\nShort\n2r\n", IS_B " =rlrR'Long' =rR'Short' par 2/1", ""},
        {B "Solution: 2(rl\n)r r\nAuthor: Me\n", IS_B " by Me =rlrlrR par 6/1", ""},
        {B "\nSolution\nrr\nAuthor: You\n", IS_B " =rR[Author: You] par 2/1", ""},
        {B "\nrr\n\n" A, IS_B " =rR par 2/1 " IS_A, ""},
        {B "\nSaved\nr\n", IS_B " ~r'Saved'", ""},
        {B "Solution: r2\n", IS_B " [Solution: r2]", ""},
        {B "Solution: r\n", IS_B " [Solution: r]", "4:1: warning: Stage 1: not a solution"},
        {B "Solution: ru\n", IS_B " [Solution: ru]", "4:1: warning: Stage 1: not a solution, since move 2"},
        {B "Par: 7 moves, 1 push\n", IS_B " par 7/1", ""},
        {B "Par: 1 move, 7 pushes\n", IS_B " [Par: 1 move, 7 pushes]", ""},
        {B "Solution: 10000001r\n", "", "4:1: error: Stage 1: more moves than the limit"});
}

TEST(sok_keeps_marks_snapshots_and_their_notes)
{
    ASSERT_CASES(USUAL,
        {B "\nSolution\nr*R\n", IS_B " =rR par 2/1", ""},
        {B "Solution: *rR\n", IS_B " =rR par 2/1", ""},
        {B "\nSnapshot\nrl*r\nDate: May\n\nSolution\nrr\n\nSolver: Ann\n; quick\n\nNext\n" A,
         IS_B " ~rl*r[Date: May] =rR[Solver: Ann\nquick] par 2/1 Next" IS_A, ""},
        {B "note\n\nSolution\n[2r]L\n[]l\n", IS_B " [note] ~[rr]L[]l'Solution'", ""},
        {B "\n\"Best: 2/1\"\nrr\n\n\"7\"\nrr\n", IS_B " =rR'Best: 2/1' =rR'7' par 2/1", ""},
        {B "\nRather\ndull\n", IS_B " [Rather\ndull]", ""},
        {"(untitled)\n" A "Title: One\n\n(untitled)\n" B, "One" IS_A " " IS_B, ""});
}

TEST(a_label_comes_back_from_under_the_word_that_other_programs_need)
{
    ASSERT_CASES(USUAL,
        {B "\nSolution \"Quick\"\nrr\n\nSnapshot \"So far\"\nr\n", IS_B " =rR'Quick' ~r'So far' par 2/1", ""},
        {B "Solution \"Title\":\nrr\n", IS_B " =rR'Title' par 2/1", ""},
        {B "\nSolution \"Solution \"x\"\"\nrr\n", IS_B " =rR'Solution \"x\"' par 2/1", ""},
        {B "\nSolution \"a: rr\"\nrr\n\nSolution \"#@$.#\"\nrr\n", IS_B " =rR'a: rr' =rR'#@$.#' par 2/1", ""},
        {B "\nSnapshot \"Solution\"\nr\n", IS_B " [Snapshot \"Solution\"\nr]", "6:1: warning: Stage 1: not a solution"},
        {B "\nSaveGame 1\nr\n", IS_B " ~r'SaveGame 1'", ""});
}

TEST(ordinary_files_are_not_misread)
{
    ASSERT_CASES(USUAL,
        {"; Set\n\n; Prose.\n\n" A "; 1\n; Author: Ann\n\n" B "; 2\n; Author: Bob\n",
         "<Set [Prose.]> 1" IS_A " by Ann 2" IS_B " by Bob", ""},
        {"Set\n" A "Level 1: Up\nx y\n\n" B "Level 2: Down\nz\n",
         "<Set> Level 1: Up" IS_A " [x y] Level 2: Down" IS_B " [z]", ""},
        {"; 1\n\n" A "; 2\n\n" B "; 3\n; to come\n", "1" IS_A " 2" IS_B " [3\nto come]", ""},
        {"# Mine\n\n## One\n\nEasy.\n\n```\n" A "```\n\n## Two\n\n~~~ text\n" B "~~~\n",
         "<Mine> One" IS_A " [Easy.] Two" IS_B, ""});
    static const char RECORDS[] = A "\0\n" B "\0" A "\0";
    assert_case(&(Case){"NUL", IS_A " " IS_B " " IS_A, ""}, (Span){RECORDS, sizeof RECORDS - 1}, USUAL);
    Case hebrew = {A "Title: \xF9\xEC\xE5\xED", "שלום" IS_A, ""};
    assert_case(&hebrew, span_of(hebrew.text), (ReadOptions){.encoding = "CP1255"});
}

TEST(faults_name_their_place_and_cause)
{
    ASSERT_CASES(USUAL,
        {"; Up\n######\n#@x$.#\n######\n", "", "3:3: error: Stage 1 (Up): unknown symbol 'x'"},
        {"######\n#@\xED\x95\x9C$x#\n######\n", "", "2:3: error: Stage 1: unknown symbol '한' (U+D55C)\n2:5:"},
        {"######\n#@\t$.#\n######\n", "", "2:3: error: Stage 1: a tab"},
        {"#######\n#@ 3$.#\n#######\n", "", "2:4: error: Stage 1: unknown symbol '3'"},
        {"#####\n#@$.#\n##3##\n", "{#####|#@$.#|######}", "3:3: warning: Stage 1: read as a run length"},
        {"###|\n#@$.#\n#####\n", "", "1:4: error: Stage 1: unknown symbol '|'"},
        {" ###\n#@$.#\n ###\n ~  #\n", "", "4:2: error: Stage 1: unknown symbol '~'"},
        {"###\n#@#\n#$#\n#.#\n #,\n", "", "5:3: error: Stage 1: unknown symbol ','"},
        {"#####\n#@$.#\n; 1 #\n#####\n", "", "3:1: error: Stage 1: unknown symbol ';'\n3:3:"},
        {"#####\n#@$.#\n;####\n", "", "3:1: error: Stage 1: unknown symbol ';'"},
        {"#####\n#@$.#\nhello\n#####\n", "", "3:1: error: Stage 1: text in the middle"},
        {"#####\n#@$.#\n\n#####\n", IS_A, "3:1: warning: Stage 1: blank line inside"},
        {"#####\n# $.#\n#####\n", "", "1:1: error: Stage 1: no player; add one '@'"},
        {"Stage 1\n###\n#P#\n###\n", "", "2:1: error: Stage 1: no box"},
        {"######\n#@$$.#\n######\n", "", "1:1: error: Stage 1: unequal"},
        {A A, "", "5:2: error: Stage 1: more than one player (the first is at 2:2)"},
        {"######\n#@#$.#\n######\n", "", "2:4: error: Stage 1: the player can never\n2:5:"},
        {"Stage 1\n=====\nStage 2\n" STAGE_A, "", "1:1: error: Stage 1: no board"},
        {"Stage 1\n" STAGE_A "Stage 2\n" A, "", "7:2: error: Stage 2: unknown symbol '@'"},
        {"513#|#@$.#|5#\n", "", "1:1: error: Stage 1: the board is larger"},
        {"Maps\n\n11111\n12341\n", "", "3:1: error: no level found: unknown symbol '1'"},
        {"", "", "1:1: error: no level found"});
}

TEST(a_typo_in_run_lengths_is_a_fault_in_its_level)
{
    ASSERT_CASES(USUAL,
        {A "\n6#|#@x$.#|6#\n", "", "5:6: error: Stage 2: unknown symbol 'x'"},
        {A "\n|-5#|#-x$.2 #|2#3y|-5#\n", "", "5:8: error: Stage 2: unknown symbol 'x'\n5:18:"},
        {A "\n6#|#@\t$.#|6#\n", "", "5:6: error: Stage 2: a tab"},
        {A "\n6#|#@-$.#|6#2\n", "", "5:13: error: Stage 2: a count with nothing"},
        {A "\n6#|#@-$.#|6#)\n", "", "5:13: error: Stage 2: ')' with no"},
        {A "\n6#|#@2(-$.#|6#\n", "", "5:14: error: Stage 2: a '(' is never"},
        {A "\n6#|#@0-$.#|6#\n", "", "5:6: error: Stage 2: a count cannot"},
        {"7#\n#@2x$.#\n7#\n", "", "2:4: error: Stage 1: unknown symbol 'x'"},
        {"7#\n#@2-$.#\n7#x\n", "", "3:3: error: Stage 1: unknown symbol 'x'"},
        {"7#2\n#@2-$.#\n7#\n", "", "1:3: error: Stage 1: a count with nothing"},
        {"#1 | #2 | #3\n" A, "#1 | #2 | #3" IS_A, ""});
}

TEST(no_level_vanishes_or_grows_in_silence)
{
    ASSERT_CASES(USUAL,
        {STAGE_A "=====\nXXXXX\nXOoPX\nXXXXX\n", "",
         "5:1: error: Stage 2: unknown symbol 'X'\n6:1:\n6:5:"},
        {STAGE_A "=====\n＃＃＃＃＃\n＃ＯｏＰ＃\n＃＃＃＃＃\n", "",
         "5:1: error: Stage 2: unknown symbol '＃' (U+FF03)\n6:1:"},
        {A "\n; 2\n%%%%%\n%@$.%\n%%%%%\n\n" B, "", "6:1: error: Stage 2: unknown\n7:1:\n7:5:"},
        {"%%%%%%%%%%%%%%%%\n% Pub problems %\n%%%%%%%%%%%%%%%%\n\n" A,
         "< [%%%%%%%%%%%%%%%%\n% Pub problems %\n%%%%%%%%%%%%%%%%]> " IS_A, ""},
        {STAGE_A "=====\nStage 2: Two\n", IS_A " [Stage 2: Two]", "5:1: warning: no board follows"},
        {"Level 1\n" A "\nLevel 2\n\nLevel 3\n" B, "Level 1" IS_A " [Level 2] Level 3" IS_B,
         "6:1: warning: no board follows"},
        {A "\n; 2\n\nLevel 2\n" B, IS_A " [2] Level 2" IS_B, ""},
        {A "Comment:\n\nLevel 2\n" B "Comment-End:\n", IS_A " [Level 2\n######\n#@ $.#\n######]",
         "8:1: warning: this board is only a note, since it lies in the comment that opens on line 4"},
        {A "*****\n", "{#####|#@$.#|#####|*****}", ""},
        {"0\n" STAGE_A, "{*|#####|#@$.#|#####}", ""});
}

TEST(skipping_keeps_the_valid_levels_whole)
{
    ASSERT_CASES((ReadOptions){.skip_invalid = true},
        {A "\n#####\n#@$.#\nx   #\n#####\n\n" B, IS_A " " IS_B, "7:1: warning: Stage 2: unknown"},
        {"#####\n# $.#\n#####\n\n" B, IS_B, "1:1: warning: Stage 1: no player"},
        {"#####\n# $.#\n#####\n", "", "1:1: warning"});
}

TEST(line_ends_and_spaces_do_not_matter)
{
    ASSERT_CASES(USUAL,
        {"\xEF\xBB\xBF#####\r\n#@$.#\r\n#####\r\n\x1A", IS_A, ""},
        {"#####\r#@$.#\r#####\r\r######\r#@x$.#\r######", "", "6:3: error"},
        {"#####\r\r\n#@$.#\r\r\n#####\r\r\n", IS_A, ""},
        {"######\n#@\xC2\xA0$.#\n######\n", IS_B, ""});
}

TEST(no_encoding_is_guessed)
{
    ASSERT_CASES(USUAL,
        {"\xC3\xA2\xB0\xED\n" A, "â" LOST LOST IS_A, "1:2: warning: this text cannot be read"},
        {A "Title: é Mu\xF1oz\n", "é Mu" LOST "oz" IS_A, "4:12: warning: this text cannot be read"},
        {"Up " LOST "\n" A, "Up " LOST IS_A, ""},
        {"######\n#@\xA0$.#\n######\n", "", "2:3: error: Stage 1: this text cannot be read\n2:3: warning"});
    Case russian = {"\xF1\xEA\xEB\xE0\xE4\n" A, "склад" IS_A, ""};
    assert_case(&russian, span_of(russian.text), (ReadOptions){.encoding = "CP1251"});
    Case stray = {"\xC3\xA2\xB0\xED \xFF\n" A, "창고 " LOST IS_A, "1:4: warning: this text cannot be read"};
    assert_case(&stray, span_of(stray.text), (ReadOptions){.encoding = "CP949"});
}

/* These are titles in Shift-JIS, whose second bytes are '@', 'B', 'P', 'b' and 'p'. */
TEST(the_second_byte_of_a_character_is_no_symbol)
{
    ASSERT_CASES(USUAL,
        {"# \x82P\n" A, "# " LOST "P" IS_A, "1:3: warning: this text"},
        {"#1 \x81@\x83" "B #\n" A, "#1 " LOST "@" LOST "B #" IS_A, "1:4: warning: this text"},
        {"#####\n#@$.#\n## ##\n \x83p\x83" "b\n", "{#####|#@$.#|## ##} [" LOST "p" LOST "b]",
         "3:3: warning: Stage 1: the walls\n4:2: warning: this text"});
}

#ifdef HAVE_EXPAT
#define SLC(levels) "<SokobanLevels><LevelCollection>" levels "</LevelCollection></SokobanLevels>"
#define SLC_A "<L>#####</L><L>#@$.#</L><L>#####</L>"

TEST(slc_is_read_with_care)
{
    ASSERT_CASES(USUAL,
        {"\n<?xml version='1.0' encoding='ISO-8859-1'?>\n<!DOCTYPE SokobanLevels SYSTEM 'x.dtd'>"
         "<SokobanLevels><Title>Caf\xE9&nbsp;&x;</Title><Url>u</Url><LevelCollection Copyright='Us'>"
         "<Level Id='a&#10;&lt;b' Copyright='Me'>" SLC_A "</Level></LevelCollection></SokobanLevels>",
         "<Café &x; by Us [Url: u]> a <b" IS_A " by Me", ""},
        {"<?xml version='1.0' encoding='ISO-8859-1'?>" SLC("<Level Id='\x93Up\x94'>" SLC_A "</Level>"),
         "“Up”" IS_A, ""},
        {"<?xml version='1.0' encoding='KOI8-R'?>" SLC("<Level Id='\xC4\xC1'>" SLC_A "</Level>"), "да" IS_A, ""},
        {SLC("<Level>" SLC_A "<Solution>l</Solution><Solution>r</Solution></Level>"),
         IS_A " [l] =R par 1/1", "1:86: warning"},
        {SLC("<Level Id='x'>\n <L>#@x$.#</L></Level>"), "", "2:7: error: Stage 1 (x): unknown symbol"},
        {SLC("<Level Id='Caf&eacute; &yuml;&hellip; &odd;'>" SLC_A "</Level>"), "Café ÿ… &odd;" IS_A, ""},
        {"<!DOCTYPE a SYSTEM 'x.dtd'>" SLC("<Level Id='&Agrave;'>" SLC_A "</Level>"), "À" IS_A, ""},
        {SLC("<Level>" SLC_A "<Notes>one<br/>two</Notes>three</Level>"), IS_A " [one\ntwo\nthree]", ""},
        {SLC("<Level><L>#####</L>\n#   #\n<L>#@$.#</L><L>#####</L></Level>"), "",
         "2:1: error: Stage 1: a row outside its element"},
        {SLC("<Level><L>#@<b/>$.#</L></Level>"), "", "1:45: error: a <b> element"},
        {SLC("<Level/>"), "", "1:33: error: Stage 1: no board"},
        {SLC("<L>#@$.#</L>"), "", "1:41: error: a <L> element"},
        {SLC("<Level><Level/></Level>"), "", "1:40: error: a <Level> element"},
        {SLC(""), "", "1:1: error: no level found"},
        {SLC("<Level>"), "", "1:42: error: malformed XML"},
        {"<!DOCTYPE a [<!ENTITY b 'c'>]>" SLC(""), "", "1:13: error: XML entity"});
}
#endif
/* clang-format on */

static void assert_refused(Span bytes, const char *cause)
{
    Collection collection;
    Error error = {0};
    assert_false(shelf_read(&collection, bytes, NULL, &error));
    assert_non_null(strstr(error.text, cause));
}

TEST(wide_encodings_need_a_mark_or_a_name)
{
    static const char *const NAMES[] = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Buffer marked = {0};
        Buffer bare = {0};
        Case example = {NAMES[i], "창📦" IS_A, ""};
        assert_true(encoding_add(&marked, span_of(UTF8_MARK "창📦\n" A), NAMES[i]));
        assert_true(encoding_add(&bare, span_of("창📦\n" A), NAMES[i]));
        assert_case(&example, buffer_span(&marked), (ReadOptions){.encoding = "CP949"});
        assert_case(&example, buffer_span(&bare), (ReadOptions){.encoding = NAMES[i]});
        assert_refused(buffer_span(&bare), "without a byte order mark");
        buffer_add_char(&marked, 'x');
        assert_case(&(Case){NAMES[i], "창📦" IS_A " [" LOST "]", "5:1: warning: this text"},
                    buffer_span(&marked), USUAL);
        buffer_free(&marked);
        buffer_free(&bare);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stages_are_parted_as_people_part_them),
        cmocka_unit_test(xsb_and_sok_have_many_spellings),
        cmocka_unit_test(titles_find_their_boards),
        cmocka_unit_test(name_is_another_word_for_title),
        cmocka_unit_test(a_label_ends_at_the_last_colon),
        cmocka_unit_test(clean_text_is_never_a_board),
        cmocka_unit_test(moves_are_replayed_before_they_count),
        cmocka_unit_test(sok_keeps_marks_snapshots_and_their_notes),
        cmocka_unit_test(a_label_comes_back_from_under_the_word_that_other_programs_need),
        cmocka_unit_test(ordinary_files_are_not_misread),
        cmocka_unit_test(faults_name_their_place_and_cause),
        cmocka_unit_test(a_typo_in_run_lengths_is_a_fault_in_its_level),
        cmocka_unit_test(no_level_vanishes_or_grows_in_silence),
        cmocka_unit_test(skipping_keeps_the_valid_levels_whole),
        cmocka_unit_test(line_ends_and_spaces_do_not_matter),
        cmocka_unit_test(wide_encodings_need_a_mark_or_a_name),
        cmocka_unit_test(no_encoding_is_guessed),
        cmocka_unit_test(the_second_byte_of_a_character_is_no_symbol),
#ifdef HAVE_EXPAT
        cmocka_unit_test(slc_is_read_with_care),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
