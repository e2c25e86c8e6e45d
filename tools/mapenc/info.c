/* --info and --inspect, for people and as JSON. */
#include "mapenc.h"

#include "cli/saving.h"
#include "formats/symbols.h"
#include "text/json.h"
#include "text/utf8.h"

#include <stdlib.h>

enum { FLUSH_SIZE = 64 * 1024 };

typedef struct InfoLevel {
    size_t number;
    Level level;
    Board board;
    int goals, boxes;
    int row, column; /* the player's, from 1 */
} InfoLevel;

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
        message_add_line(out, language, MSG_INFO_NAME, name);
        message_add_line(out, language, MSG_INFO_EDITION, NUMBER(edition));
    }
}

static void begin_text(Buffer *out, const Pack *pack, Language language)
{
    Buffer protection = {0};
    /* It goes to stderr, so that the report on a pack equals the report on its levels. */
    if (pack->protection.seal != SEAL_NONE)
        add_protection(&protection, &pack->protection, pack->name, pack->edition, language);
    fputs(buffer_text(&protection), stderr);
    buffer_free(&protection);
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
    message_add_line(out, language, MSG_INFO_WIDTH, NUMBER(board->width));
    message_add_line(out, language, MSG_INFO_HEIGHT, NUMBER(board->height));
    message_add_line(out, language, MSG_INFO_HOLES, NUMBER(stage->goals));
    message_add_line(out, language, MSG_INFO_BALLS, NUMBER(stage->boxes));
    message_add_line(out, language, MSG_INFO_PLAYER, NUMBER(stage->row), NUMBER(stage->column));
}

static void begin_json(Json *json, const Pack *pack)
{
    const Protection *protection = &pack->protection;
    char signer[SIGNER_TEXT_SIZE];
    json_open(json, NULL, '{');
    json_text(json, "title", buffer_span(&pack->levels.title));
    json_text(json, "author", buffer_span(&pack->levels.author));
    json_text(json, "notes", buffer_span(&pack->levels.notes));
    json_text(json, "protection", span_of(seal_name(protection->seal)));
    if (protection->is_signed)
        json_text(json, "signer", span_of(signer_text(protection->signer, signer)));
    if (pack->name[0]) {
        json_text(json, "name", span_of(pack->name));
        json_number(json, "edition", pack->edition);
    }
    if (protection->no_hints)
        json_bool(json, "no_hints", true);
    json_bool(json, "in_order", protection->in_order);
    json_open(json, "levels", '[');
}

static void add_json_board(Json *json, const Board *board)
{
    static const char *const STORED_VALUES[] = {
        [' '] = "null", ['#'] = "0",  ['O'] = "1", ['o'] = "2",
        ['P'] = "3",    ['0'] = "-2", ['Q'] = "-1"};
    json_open(json, "rows", '[');
    for (int row = 0; row < board->height; row++) {
        json_raw(json, NULL, "\""); /* no symbol needs escaping */
        board_add_row(json->out, board, row, FORMAT_XSB);
        json_close(json, "\"");
    }
    json_close(json, "]");
    json_open(json, "grid", '[');
    for (Square first = 0; first < board_size(board); first += board->width) {
        json_open(json, NULL, '[');
        for (Square at = first; at < first + board->width; at++)
            json_raw(json, NULL,
                     STORED_VALUES[(uint8_t)cell_symbol(FORMAT_STAGE, board->cells[at],
                                                        at == board->player)]);
        json_close(json, "]");
    }
    json_close(json, "]");
}

static void add_json_stage(Json *json, const InfoLevel *stage)
{
    const Level *level = &stage->level;
    json_break(json, "  ");
    json_open(json, NULL, '{');
    json_number(json, "number", stage->number);
    json_text(json, "title", level->title);
    json_text(json, "author", level->author);
    json_text(json, "notes", level->notes);
    json_raw(json, "width", NUMBER(stage->board.width));
    json_raw(json, "height", NUMBER(stage->board.height));
    json_raw(json, "goals", NUMBER(stage->goals));
    json_raw(json, "boxes", NUMBER(stage->boxes));
    json_open(json, "player", '[');
    json_raw(json, NULL, NUMBER(stage->row));
    json_raw(json, NULL, NUMBER(stage->column));
    json_close(json, "]");
    add_json_board(json, &stage->board);
    if (level->par.moves > 0) {
        json_open(json, "par", '{');
        json_number(json, "moves", level->par.moves);
        json_number(json, "pushes", level->par.pushes);
    }
    json_close(json, level->par.moves > 0 ? "}}" : "}");
}

/* `json` is NULL for a report in words. */
static bool add_stage(Buffer *out, Json *json, const Collection *levels, size_t index, Error *error)
{
    InfoLevel stage = {.number = index + 1, .level = collection_level(levels, index)};
    if (!collection_board(levels, index, &stage.board, error))
        return false;
    stage.goals = board_count(&stage.board, CELL_GOAL);
    stage.boxes = board_count(&stage.board, CELL_BOX);
    stage.row = stage.board.player / stage.board.width + 1;
    stage.column = stage.board.player % stage.board.width + 1;
    if (json)
        add_json_stage(json, &stage);
    else
        add_text_stage(out, &stage, error->language);
    board_free(&stage.board);
    return true;
}

static bool flush(const Invocation *call, Buffer *out)
{
    Saving saving = {"mapenc", call->line, .path = option_output(call->line)};
    bool written = out->failed ? error_set(call->error, MSG_NO_MEMORY)
                               : saving_write(&saving, buffer_span(out), call->error);
    buffer_clear(out);
    return written;
}

bool run_info(const Invocation *call)
{
    Pack pack;
    if (!read_input(call, call->line->operands[0], READ_TO_SHOW, &pack))
        return false;
    LevelSelection selection;
    bool streams = !option_given(call->line, "output");
    bool told = option_levels(call->line, pack.levels.count, &selection, call->error) &&
                verify_levels(call, call->line->operands[0], &pack.levels) && check_strict(call);
    Buffer out = {0};
    Json *json = option_given(call->line, "json") ? &(Json){.out = &out} : NULL;
    if (json)
        begin_json(json, &pack);
    else
        begin_text(&out, &pack, call->error->language);
    for (size_t i = 0; i < selection.count && told; i++)
        told = add_stage(&out, json, &pack.levels, selection.indices[i], call->error) &&
               (out.size < FLUSH_SIZE || !streams || flush(call, &out));
    if (json)
        json_close(json, "\n]}\n");
    told = told && flush(call, &out);
    buffer_free(&out);
    free(selection.indices);
    pack_free(&pack);
    return told;
}

static void add_json_header(Buffer *out, const PackHeader *header)
{
    const Protection *protection = &header->protection;
    char signer[SIGNER_TEXT_SIZE] = "";
    if (protection->is_signed)
        signer_text(protection->signer, signer);
    Json json = {.out = out};
    json_open(&json, NULL, '{');
    json_raw(&json, "version", NUMBER(header->version));
    json_text(&json, "protection", span_of(seal_name(protection->seal)));
    json_number(&json, "players", protection->players);
    json_text_or_null(&json, "signer", signer);
    json_bool(&json, "signer_checked", protection->signer_known);
    json_text_or_null(&json, "name", header->name);
    json_number_or_null(&json, "edition", header->edition);
    json_bool(&json, "in_order", protection->in_order);
    json_bool(&json, "no_hints", protection->no_hints);
    json_close(&json, "}\n");
}

bool run_inspect(const Invocation *call)
{
    Language language = call->error->language;
    OpenOptions options = call->opener->options;
    options.read.name = call->line->operands[0];
    PackHeader header;
    if (!pack_inspect(&header, &options, call->error))
        return false;
    Buffer out = {0};
    if (option_given(call->line, "json")) {
        add_json_header(&out, &header);
    } else {
        message_add_line(&out, language, MSG_INFO_VERSION, NUMBER(header.version));
        add_protection(&out, &header.protection, header.name, header.edition, language);
    }
    bool told = flush(call, &out);
    buffer_free(&out);
    return told;
}
