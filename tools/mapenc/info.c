/* --info, for people and as JSON. */
#include "job.h"

#include "base/utf8.h"
#include "formats/symbols.h"

enum { FLUSH_SIZE = 64 * 1024 };

typedef struct Stage {
    size_t number;
    Level level;
    Board board;
    int goals;
    int boxes;
    int row; /* the player's, from 1 */
    int column;
} Stage;

typedef struct Report {
    void (*begin)(Buffer *out, const Pack *pack, Language language);
    void (*stage)(Buffer *out, const Stage *stage, Language language);
    const char *end;
} Report;

static void add_line(Buffer *out, Language language, const Message *message)
{
    message_format(out, language, message);
    buffer_add_char(out, '\n');
}

static void add_labelled(Buffer *out, Language language, MessageId label, Span text)
{
    if (text.size == 0)
        return;
    message_add(out, language, label);
    utf8_add_printable(out, text);
    buffer_add_char(out, '\n');
}

/* On stderr, so that the report on a pack is the report on its levels. */
static void tell_protection(const Protection *protection, Language language)
{
    Buffer text = {0};
    char signer[SIGNER_TEXT_SIZE];
    message_add(&text, language, MSG_INFO_PROTECTION);
    protection_describe(&text, protection, language);
    buffer_add_char(&text, '\n');
    if (protection->is_signed)
        add_labelled(&text, language, MSG_INFO_SIGNER,
                     span_of(signer_text(protection->signer, signer)));
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}

static void begin_text(Buffer *out, const Pack *pack, Language language)
{
    if (pack->protection.mode != MODE_PLAIN)
        tell_protection(&pack->protection, language);
    add_labelled(out, language, MSG_INFO_COLLECTION, buffer_span(&pack->levels.title));
    add_labelled(out, language, MSG_INFO_AUTHOR, buffer_span(&pack->levels.author));
    if (out->size > 0)
        buffer_add_char(out, '\n');
}

static void add_text_stage(Buffer *out, const Stage *stage, Language language)
{
    const Board *board = &stage->board;
    if (stage->number > 1)
        buffer_add_char(out, '\n');
    if (stage->level.title.size > 0)
        utf8_add_printable(out, stage->level.title);
    else
        buffer_printf(out, "Stage %zu", stage->number);
    buffer_add_text(out, "\n\n");
    for (int row = 0; row < board->height; row++) {
        board_add_row(out, board, row, FORMAT_STAGE);
        buffer_add_char(out, '\n');
    }
    buffer_add_char(out, '\n');
    add_line(out, language, MESSAGE_OF(MSG_INFO_WIDTH, NUMBER(board->width)));
    add_line(out, language, MESSAGE_OF(MSG_INFO_HEIGHT, NUMBER(board->height)));
    add_line(out, language, MESSAGE_OF(MSG_INFO_HOLES, NUMBER(stage->goals)));
    add_line(out, language, MESSAGE_OF(MSG_INFO_BALLS, NUMBER(stage->boxes)));
    add_line(out, language, MESSAGE_OF(MSG_INFO_PLAYER, NUMBER(stage->row), NUMBER(stage->column)));
}

/* The text is printable already (see job_read), but for the line breaks in notes. */
static void add_member(Buffer *out, const char *name, Span text)
{
    buffer_printf(out, "\"%s\": \"", name);
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (c == '"' || c == '\\' || c == '\n')
            buffer_add_char(out, '\\');
        buffer_add_char(out, (char)(c == '\n' ? 'n' : c));
    }
    buffer_add_text(out, "\", ");
}

static void begin_json(Buffer *out, const Pack *pack, Language language)
{
    const Protection *protection = &pack->protection;
    char signer[SIGNER_TEXT_SIZE];
    (void)language;
    buffer_add_char(out, '{');
    add_member(out, "title", buffer_span(&pack->levels.title));
    add_member(out, "author", buffer_span(&pack->levels.author));
    add_member(out, "notes", buffer_span(&pack->levels.notes));
    add_member(out, "protection", span_of(mode_name(protection->mode)));
    if (protection->is_signed)
        add_member(out, "signer", span_of(signer_text(protection->signer, signer)));
    buffer_printf(out, "\"in_order\": %s, \"levels\": [", protection->in_order ? "true" : "false");
}

static void add_json_rows(Buffer *out, const Board *board)
{
    for (int row = 0; row < board->height; row++) {
        buffer_add_text(out, row == 0 ? "\"rows\": [\"" : "\", \"");
        board_add_row(out, board, row, FORMAT_XSB);
    }
    buffer_add_text(out, "\"], ");
}

static void add_json_grid(Buffer *out, const Board *board)
{
    static const char *const STORED_VALUES[] = {
        [' '] = "null", ['#'] = "0",  ['O'] = "1", ['o'] = "2",
        ['P'] = "3",    ['0'] = "-2", ['Q'] = "-1"};
    buffer_add_text(out, "\"grid\": [[");
    for (Square square = 0; square < board_size(board); square++) {
        if (square > 0)
            buffer_add_text(out, square % board->width ? ", " : "], [");
        char symbol = cell_symbol(FORMAT_STAGE, board->cells[square], square == board->player);
        buffer_add_text(out, STORED_VALUES[(uint8_t)symbol]);
    }
    buffer_add_text(out, "]]");
}

static void add_json_stage(Buffer *out, const Stage *stage, Language language)
{
    const Level *level = &stage->level;
    (void)language;
    buffer_printf(out, "%s\n  {\"number\": %zu, ", stage->number > 1 ? "," : "", stage->number);
    add_member(out, "title", level->title);
    add_member(out, "author", level->author);
    add_member(out, "notes", level->notes);
    buffer_printf(out, "\"width\": %d, \"height\": %d, \"goals\": %d, \"boxes\": %d, ",
                  stage->board.width, stage->board.height, stage->goals, stage->boxes);
    buffer_printf(out, "\"player\": [%d, %d], ", stage->row, stage->column);
    add_json_rows(out, &stage->board);
    add_json_grid(out, &stage->board);
    if (level->par.moves > 0)
        buffer_printf(out, ", \"par\": {\"moves\": %lu, \"pushes\": %lu}",
                      (unsigned long)level->par.moves, (unsigned long)level->par.pushes);
    buffer_add_char(out, '}');
}

static bool add_stage(Buffer *out, const Report *report, const Collection *levels, size_t index,
                      Error *error)
{
    Stage stage = {.number = index + 1, .level = collection_level(levels, index)};
    if (!collection_board(levels, index, &stage.board, error))
        return false;
    stage.goals = board_count(&stage.board, CELL_GOAL);
    stage.boxes = board_count(&stage.board, CELL_BOX);
    stage.row = stage.board.player / stage.board.width + 1;
    stage.column = stage.board.player % stage.board.width + 1;
    report->stage(out, &stage, error->language);
    board_free(&stage.board);
    return true;
}

static bool flush(Buffer *out, Error *error)
{
    if (out->failed)
        return error_set(error, MSG_NO_MEMORY);
    fputs(buffer_text(out), stdout);
    buffer_clear(out);
    return true;
}

bool run_info(const Job *job)
{
    static const Report TEXT = {begin_text, add_text_stage, ""};
    static const Report JSON = {begin_json, add_json_stage, "\n]}\n"};
    const Report *report = option_given(job->line, "json") ? &JSON : &TEXT;
    Pack pack;
    if (!job_read(job, job->line->operands[0], READ_TO_SHOW, &pack))
        return false;
    bool told = job_verify(job, job->line->operands[0], &pack.levels);
    Buffer out = {0};
    report->begin(&out, &pack, job->error->language);
    for (size_t i = 0; i < pack.levels.count && told && !ferror(stdout); i++)
        told = add_stage(&out, report, &pack.levels, i, job->error) &&
               (out.size < FLUSH_SIZE || flush(&out, job->error));
    buffer_add_text(&out, report->end);
    told = told && flush(&out, job->error);
    buffer_free(&out);
    pack_free(&pack);
    return told;
}
