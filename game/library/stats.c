#include "library/stats.h"

#include "library/pack_listing.h"
#include "text/json.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <stdio.h>

static void add_score(ScoreTotal *total, Score score)
{
    total->moves += score.moves;
    total->pushes += score.pushes;
}

static void add_level(PlayerStats *stats, const Record *record, Score par)
{
    Score best = {record->best[FEWEST_MOVES].score.moves, record->best[FEWEST_PUSHES].score.pushes};
    bool solved = record_solution(record).size > 0;
    stats->levels++;
    stats->solved += solved;
    stats->helped += solved && best.moves == 0;
    add_score(&stats->best, best);
    if (best.moves == 0 || par.moves == 0)
        return;
    stats->rated++;
    stats->at_par += best.moves <= par.moves;
    add_score(&stats->rated_best, best);
    add_score(&stats->par, par);
}

void stats_add_pack(PlayerStats *stats, Store *store, const Collection *levels, KeySet *seen)
{
    for (size_t level = 0; level < levels->count; level++) {
        RecordKeys keys;
        if (seen && record_keys(levels, level, &keys) && !key_set_add(seen, keys.form))
            continue;
        Record record = record_read(store, levels, level);
        add_level(stats, &record, collection_level(levels, level).par);
        record_free(&record);
    }
}

static void add_line(Buffer *lines, Language language, MessageId label, const Message *value)
{
    buffer_printf(lines, "%s\t", message_text(language, label));
    message_format(lines, language, value);
    buffer_add_char(lines, '\n');
}

static void add_against_par(Buffer *lines, Language language, MessageId label, uint64_t own,
                            uint64_t par)
{
    char gap[NUMBER_TEXT_SIZE];
    snprintf(gap, sizeof gap, "%+" PRId64, (int64_t)own - (int64_t)par);
    add_line(lines, language, label, MESSAGE_OF(MSG_STATS_AGAINST, NUMBER(own), NUMBER(par), gap));
}

void stats_describe(const PlayerStats *stats, Language language, Buffer *lines)
{
    add_line(lines, language, MSG_STATS_SOLVED,
             MESSAGE_OF(MSG_SO_MANY_OF, NUMBER(stats->solved), NUMBER(stats->levels)));
    if (stats->helped > 0)
        add_line(lines, language, MSG_STATS_HELPED, MESSAGE_OF(MSG_AS_IS, NUMBER(stats->helped)));
    if (stats->solved > stats->helped)
        add_line(
            lines, language, MSG_STATS_BEST,
            MESSAGE_OF(MSG_STATS_TOTAL, NUMBER(stats->best.moves), NUMBER(stats->best.pushes)));
    if (stats->rated == 0)
        return;
    add_line(lines, language, MSG_STATS_AT_PAR,
             MESSAGE_OF(MSG_SO_MANY_OF, NUMBER(stats->at_par), NUMBER(stats->rated)));
    add_against_par(lines, language, MSG_STATS_MOVES, stats->rated_best.moves, stats->par.moves);
    add_against_par(lines, language, MSG_STATS_PUSHES, stats->rated_best.pushes, stats->par.pushes);
}

static void add_members(const PlayerStats *stats, Json *json)
{
    json_number(json, "levels", stats->levels);
    json_number(json, "solved", stats->solved);
    json_number(json, "helped", stats->helped);
    json_number(json, "moves", stats->best.moves);
    json_number(json, "pushes", stats->best.pushes);
    json_open(json, "par", '{');
    json_number(json, "levels", stats->rated);
    json_number(json, "reached", stats->at_par);
    json_number(json, "moves", stats->par.moves);
    json_number(json, "pushes", stats->par.pushes);
    json_number(json, "best_moves", stats->rated_best.moves);
    json_number(json, "best_pushes", stats->rated_best.pushes);
    json_close(json, "}");
}

static void add_as_text(const PlayerStats *stats, Language language, Buffer *out)
{
    Buffer lines = {0};
    stats_describe(stats, language, &lines);
    for (Span rest = buffer_span(&lines); rest.size > 0;) {
        buffer_add_span(out, span_split(&rest, '\t'));
        buffer_add_text(out, ": ");
        buffer_add_span(out, span_split(&rest, '\n'));
        buffer_add_char(out, '\n');
    }
    out->failed |= lines.failed;
    buffer_free(&lines);
}

static void add_as_object(const PlayerStats *stats, Span title, Json *json)
{
    json_open(json, NULL, '{');
    json_text(json, "title", title);
    add_members(stats, json);
    json_close(json, "}");
}

void stats_report_pack(Store *store, const Collection *levels, Span title, bool json,
                       Language language, Buffer *out)
{
    PlayerStats stats = {0};
    stats_add_pack(&stats, store, levels, NULL);
    if (json)
        add_as_object(&stats, title, &(Json){.out = out});
    else
        utf8_add_printable(out, title);
    buffer_add_char(out, '\n');
    if (!json)
        add_as_text(&stats, language, out);
}

typedef struct StatsReport {
    Store *store;
    bool json;
    PlayerStats total;
    KeySet seen;
    Buffer packs;
} StatsReport;

static bool was_played(const ListedPack *listed)
{
    return listed->section == SECTION_RECENT || listed->section == SECTION_IMPORTED ||
           (listed->solved > 0 && listed->section != SECTION_SYSTEM);
}

static bool report_pack(void *context, const ListedPack *listed, const Pack *pack, Error *error)
{
    StatsReport *report = context;
    PlayerStats stats = {0};
    stats_add_pack(&stats, report->store, &pack->levels, NULL);
    stats_add_pack(&report->total, report->store, &pack->levels, &report->seen);
    Buffer title = {0};
    listed_add_title(listed, error->language, &title);
    if (report->json) {
        add_as_object(&stats, buffer_span(&title),
                      &(Json){&report->packs, report->packs.size > 0, "  "});
    } else {
        buffer_printf(&report->packs, "%s: ", buffer_text(&title));
        message_add(&report->packs, error->language, MSG_SO_MANY_OF, NUMBER(stats.solved),
                    NUMBER(stats.levels));
        buffer_add_char(&report->packs, '\n');
    }
    buffer_free(&title);
    return true;
}

bool stats_report_all(const Listing *listing, Store *store, bool json, Language language,
                      Buffer *out)
{
    StatsReport report = {store, .json = json};
    listing_visit(listing, store, was_played, report_pack, &report, &(Error){.language = language});
    bool any = report.packs.size > 0;
    if (any && json) {
        Json writer = {.out = out};
        json_open(&writer, NULL, '{');
        add_members(&report.total, &writer);
        json_open(&writer, "packs", '[');
        buffer_add_span(out, buffer_span(&report.packs));
        json_close(&writer, "\n]}\n");
    } else if (any) {
        buffer_printf(out, "%s\n", report.packs.data);
        add_as_text(&report.total, language, out);
    }
    out->failed |= report.packs.failed;
    buffer_free(&report.packs);
    key_set_free(&report.seen);
    return any;
}
