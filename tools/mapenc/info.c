/* --info and --inspect, for people and as JSON. */
#include "commands.h"
#include "gather.h"

#include "formats/symbols.h"
#include "text/json.h"
#include "text/utf8.h"

enum { FLUSH_SIZE = 64 * 1024 };

typedef struct InfoLevel {
    size_t number;
    Level level;
    Board board;
    int goals;
    int boxes;
    int row; /* the player's, from 1 */
    int column;
} InfoLevel;

typedef struct InfoStyle {
    void (*begin)(Buffer *out, const Pack *pack, Language language);
    void (*stage)(Buffer *out, const InfoLevel *stage, Language language);
    const char *end;
} InfoStyle;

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

static void add_protection(Buffer *out, const Protection *protection, const char *name,
                           uint32_t edition, Language language)
{
    char signer[SIGNER_TEXT_SIZE];
    message_add(out, language, MSG_INFO_PROTECTION);
    protection_describe(out, protection, language);
    buffer_add_char(out, '\n');
    if (protection->is_signed)
        add_labelled(out, language, MSG_INFO_SIGNER,
                     span_of(signer_text(protection->signer, signer)));
    if (name[0]) {
        add_line(out, language, MESSAGE_OF(MSG_INFO_NAME, name));
        add_line(out, language, MESSAGE_OF(MSG_INFO_EDITION, NUMBER(edition)));
    }
}

/* On stderr, so that the report on a pack is the report on its levels. */
static void tell_protection(const Pack *pack, Language language)
{
    Buffer text = {0};
    add_protection(&text, &pack->protection, pack->name, pack->edition, language);
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}

static void begin_text(Buffer *out, const Pack *pack, Language language)
{
    if (pack->protection.mode != MODE_PLAIN)
        tell_protection(pack, language);
    add_labelled(out, language, MSG_INFO_COLLECTION, buffer_span(&pack->levels.title));
    add_labelled(out, language, MSG_INFO_AUTHOR, buffer_span(&pack->levels.author));
    if (out->size > 0)
        buffer_add_char(out, '\n');
}

static void add_text_stage(Buffer *out, const InfoLevel *stage, Language language)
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

static void begin_json(Buffer *out, const Pack *pack, Language language)
{
    const Protection *protection = &pack->protection;
    char signer[SIGNER_TEXT_SIZE];
    (void)language;
    buffer_add_char(out, '{');
    json_add_member(out, "title", buffer_span(&pack->levels.title));
    json_add_member(out, "author", buffer_span(&pack->levels.author));
    json_add_member(out, "notes", buffer_span(&pack->levels.notes));
    json_add_member(out, "protection", span_of(mode_name(protection->mode)));
    if (protection->is_signed)
        json_add_member(out, "signer", span_of(signer_text(protection->signer, signer)));
    if (pack->name[0]) {
        json_add_member(out, "name", span_of(pack->name));
        buffer_printf(out, "\"edition\": %lu, ", (unsigned long)pack->edition);
    }
    if (protection->no_hints)
        buffer_add_text(out, "\"no_hints\": true, ");
    buffer_printf(out, "\"in_order\": %s, \"levels\": [", json_bool(protection->in_order));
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

static void add_json_stage(Buffer *out, const InfoLevel *stage, Language language)
{
    const Level *level = &stage->level;
    (void)language;
    buffer_printf(out, "%s\n  {\"number\": %zu, ", stage->number > 1 ? "," : "", stage->number);
    json_add_member(out, "title", level->title);
    json_add_member(out, "author", level->author);
    json_add_member(out, "notes", level->notes);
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

static bool add_stage(Buffer *out, const InfoStyle *report, const Collection *levels, size_t index,
                      Error *error)
{
    InfoLevel stage = {.number = index + 1, .level = collection_level(levels, index)};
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
    static const InfoStyle TEXT = {begin_text, add_text_stage, ""};
    static const InfoStyle JSON = {begin_json, add_json_stage, "\n]}\n"};
    const InfoStyle *report = option_given(job->line, "json") ? &JSON : &TEXT;
    Pack pack;
    if (!gather_file(job, job->line->operands[0], READ_TO_SHOW, &pack))
        return false;
    bool told = job_verify(job, job->line->operands[0], &pack.levels) && job_check_strict(job);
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

static void add_json_or_null(Buffer *out, const char *name, const char *text)
{
    if (text[0])
        json_add_member(out, name, span_of(text));
    else
        buffer_printf(out, "\"%s\": null, ", name);
}

static void add_json_header(Buffer *out, const PackHeader *header)
{
    const Protection *protection = &header->protection;
    char signer[SIGNER_TEXT_SIZE] = "";
    if (protection->is_signed)
        signer_text(protection->signer, signer);
    buffer_printf(out, "{\"version\": %d, \"protection\": \"%s\", \"players\": %zu, ",
                  header->version, mode_name(protection->mode), protection->players);
    add_json_or_null(out, "signer", signer);
    buffer_printf(out, "\"signer_checked\": %s, ", json_bool(protection->signer_known));
    add_json_or_null(out, "name", header->name);
    buffer_printf(out, "\"edition\": %s, \"in_order\": %s, \"no_hints\": %s}\n",
                  header->edition ? NUMBER(header->edition) : "null",
                  json_bool(protection->in_order), json_bool(protection->no_hints));
}

bool run_inspect(const Job *job)
{
    Language language = job->error->language;
    OpenOptions options = job->opener->options;
    options.read.name = job->line->operands[0];
    PackHeader header;
    if (!pack_inspect(&header, &options, job->error))
        return false;
    Buffer out = {0};
    if (option_given(job->line, "json")) {
        add_json_header(&out, &header);
    } else {
        add_line(&out, language, MESSAGE_OF(MSG_INFO_VERSION, NUMBER(header.version)));
        add_protection(&out, &header.protection, header.name, header.edition, language);
    }
    bool told = flush(&out, job->error);
    buffer_free(&out);
    return told;
}
