#include "analysis_report.h"

#include "base/array.h"
#include "formats/diagnostic.h"
#include "formats/symbols.h"

/* A kind of finding about squares. */
typedef struct SquareFinding {
    unsigned proved, maybe;
    char mark;
    const char *name, *name_so_far;
    MessageId all_known, some_unknown;
} SquareFinding;

static const SquareFinding SQUARE_FINDINGS[] = {
    {FOUND_SPARE, FOUND_MAYBE_SPARE, '~', "spare_squares", "spare_squares_so_far",
     MSG_ANALYZE_SPARE, MSG_ANALYZE_SPARE_UNKNOWN},
    {FOUND_IDLE, FOUND_MAYBE_IDLE, '!', "idle_boxes", "idle_boxes_so_far", MSG_ANALYZE_IDLE,
     MSG_ANALYZE_IDLE_UNKNOWN},
};

static char symbol_at(const AnalysedLevel *level, Square square)
{
    const Findings *found = level->findings;
    for (size_t i = 0; found->squares && i < COUNT_OF(SQUARE_FINDINGS); i++)
        if (found->squares[square] & SQUARE_FINDINGS[i].proved)
            return SQUARE_FINDINGS[i].mark;
    return cell_symbol(level->format, level->board->cells[square], square == level->board->player);
}

static void add_board(Buffer *out, const AnalysedLevel *level)
{
    const Board *board = level->board;
    for (Square first = 0; first < board_size(board); first += board->width) {
        Square end = first + board->width;
        while (end > first && symbol_at(level, end - 1) == ' ')
            end--;
        for (Square square = first; square < end; square++)
            buffer_add_char(out, symbol_at(level, square));
        buffer_add_char(out, '\n');
    }
}

#define add_line(out, language, ...) add_message_line(out, language, MESSAGE_OF(__VA_ARGS__))

static void add_message_line(Buffer *out, Language language, const Message *message)
{
    message_format(out, language, message);
    buffer_add_char(out, '\n');
}

static void add_solved(Buffer *out, const Findings *found, Language language)
{
    add_line(out, language, found->optimal ? MSG_ANALYZE_OPTIMAL : MSG_ANALYZE_SOLVED,
             NUMBER(found->score.pushes), NUMBER(found->score.moves));
    Difficulty difficulty = found->difficulty;
    add_line(out, language, difficulty.known ? MSG_ANALYZE_DIFFICULTY : MSG_ANALYZE_NO_DIFFICULTY,
             NUMBER(difficulty.value), NUMBER(difficulty.boxes), NUMBER(difficulty.returns),
             NUMBER(difficulty.interleaving));
    for (size_t i = 0; i < COUNT_OF(SQUARE_FINDINGS); i++) {
        const SquareFinding *kind = &SQUARE_FINDINGS[i];
        int proved = findings_count(found, kind->proved);
        int unknown = findings_count(found, kind->maybe);
        if (proved + unknown > 0)
            add_line(out, language, unknown ? kind->some_unknown : kind->all_known,
                     (char[]){kind->mark, '\0'}, NUMBER(proved), NUMBER(unknown));
    }
    if (findings_show_shortcut(found))
        add_line(out, language,
                 found->score.pushes < found->own.pushes ? MSG_ANALYZE_SHORTCUT
                                                         : MSG_ANALYZE_SHORTER_WALK,
                 NUMBER(found->own.pushes), NUMBER(found->own.moves));
}

static MessageId why_unsolved(const Findings *found)
{
    if (found->verdict == VERDICT_UNSOLVABLE)
        return MSG_ANALYZE_UNSOLVABLE;
    if (found->limit == LIMIT_SIZE || found->limit == LIMIT_MEMORY)
        return MSG_ANALYZE_TOO_LARGE;
    return MSG_ANALYZE_OUT_OF_TIME;
}

void analysis_add_text(Buffer *out, const AnalysedLevel *level, Language language)
{
    stage_add_name(out, level->number, level->title);
    buffer_add_char(out, '\n');
    add_board(out, level);
    if (level->findings->verdict == VERDICT_SOLVED)
        add_solved(out, level->findings, language);
    else
        add_line(out, language, why_unsolved(level->findings));
    if (level->duplicate_of)
        add_line(out, language, MSG_ANALYZE_DUPLICATE, NUMBER(level->duplicate_of));
    buffer_add_char(out, '\n');
}

/* A list that may lack something is never given as the list. */
static void add_json_finding(Json *json, const AnalysedLevel *level, const SquareFinding *kind)
{
    const Findings *found = level->findings;
    bool partial = findings_count(found, kind->maybe) > 0;
    if (partial || found->verdict != VERDICT_SOLVED)
        json_raw(json, kind->name, "null");
    if (found->verdict != VERDICT_SOLVED)
        return;
    json_open(json, partial ? kind->name_so_far : kind->name, '[');
    for (Square square = 0; square < found->square_count; square++) {
        if (!(found->squares[square] & kind->proved))
            continue;
        json_open(json, NULL, '[');
        json_raw(json, NULL, NUMBER(square / level->board->width + 1));
        json_raw(json, NULL, NUMBER(square % level->board->width + 1));
        json_close(json, "]");
    }
    json_close(json, "]");
}

void analysis_add_json(Json *json, const AnalysedLevel *level)
{
    const Findings *found = level->findings;
    json_break(json, "  ");
    json_open(json, NULL, '{');
    json_number(json, "number", level->number);
    json_text(json, "title", level->title);
    json_text(json, "verdict", span_of(verdict_name(found->verdict)));
    json_number_or_null(json, "pushes", found->score.pushes);
    json_number_or_null(json, "moves", found->score.moves);
    json_bool(json, "optimal", found->optimal);
    json_number_or_null(json, "difficulty", (uint64_t)found->difficulty.value);
    for (size_t i = 0; i < COUNT_OF(SQUARE_FINDINGS); i++)
        add_json_finding(json, level, &SQUARE_FINDINGS[i]);
    json_number_or_null(json, "duplicate_of", level->duplicate_of);
    if (findings_show_shortcut(found)) {
        json_open(json, "shortcut", '{');
        json_number(json, "own_pushes", found->own.pushes);
        json_number(json, "own_moves", found->own.moves);
        json_close(json, "}");
    } else {
        json_raw(json, "shortcut", "null");
    }
    json_close(json, "}");
}
