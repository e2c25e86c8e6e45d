#include "library/listing.h"

#include "base/array.h"
#include "base/platform.h"
#include "base/xdg.h"
#include "formats/members.h"
#include "library/bundled.h"
#include "library/recent.h"
#include "library/source.h"

#include <stdlib.h>
#include <string.h>

#define SECONDS_BETWEEN_REPORTS 0.1

/* A setting may name a whole disk by mistake. A larger file can still be opened by name. */
enum { MOST_FILES = 100000, DEEPEST_FOLDER = 8, LARGEST_FILE = 64 << 20 };
enum { SMALLEST_SET = 3 };

/* Under each of the system's data folders. */
static const char *const SYSTEM_FOLDERS[] = {"sokoban/levels", "games/cavepacker/maps"};

typedef struct FoundSource {
    LibrarySection section;
    Buffer source;
    uint64_t stamp;
    PackSummary summary;
    size_t solved;
} FoundSource;

typedef struct LibraryScan {
    const ScanOptions *options;
    FoundSource *found;
    size_t count, capacity;
    KeySet folders; /* that were entered, so that links lead nowhere twice */
    KeySet solved;
} LibraryScan;

void listing_free(Listing *listing)
{
    for (size_t i = 0; i < listing->count; i++) {
        buffer_free(&listing->packs[i].source);
        buffer_free(&listing->packs[i].title);
        buffer_free(&listing->packs[i].author);
    }
    free(listing->packs);
    *listing = (Listing){0};
}

static bool is_cancelled(const LibraryScan *scan)
{
    return scan->options->cancelled && scan->options->cancelled(scan->options->context);
}

static void add_source(LibraryScan *scan, LibrarySection section, const char *source,
                       uint64_t stamp)
{
    const BundledPack *bundled = bundled_named(source);
    bool generated = bundled && bundled->generated;
    FoundSource *found = stamp || generated ? array_reserve(scan->found, &scan->capacity,
                                                            scan->count + 1, sizeof *found)
                                            : NULL;
    if (!found)
        return;
    scan->found = found;
    found += scan->count++;
    *found = (FoundSource){.section = section, .stamp = stamp};
    found->summary.state = stamp ? SOURCE_UNREAD : SOURCE_SEALED;
    buffer_add_text(&found->source, source);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_FOLDER */
static void add_path(LibraryScan *scan, LibrarySection section, const char *path, int depth)
{
    PathInfo info = path_info(path);
    if (scan->count >= MOST_FILES || is_cancelled(scan))
        return;
    if (info.type == PATH_FILE && info.size <= LARGEST_FILE)
        add_source(scan, section, path, source_stamp_from(path, info));
    Buffer resolved = {0};
    if (info.type == PATH_FOLDER && depth <= DEEPEST_FOLDER && path_resolve(path, &resolved) &&
        key_set_add(&scan->folders, save_hash(buffer_span(&resolved)))) {
        Members files = {.parent = resolved.data};
        members_list_folder(&files);
        for (size_t i = 0; i < files.count; i++)
            add_path(scan, section, files.items[i].name.data, depth + 1);
        members_free(&files);
    }
    buffer_free(&resolved);
}

static void add_under(LibraryScan *scan, LibrarySection section, const char *root, const char *name)
{
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", root, name);
    if (*root)
        add_path(scan, section, buffer_text(&path), 0);
    buffer_free(&path);
}

static void find_sources(LibraryScan *scan)
{
    const char *home = scan->options->home;
    Buffer list = {0};
    recent_read(home, &list);
    for (Span rest = buffer_span(&list); rest.size > 0;) {
        const char *source = span_split(&rest, '\0').data;
        add_source(scan, SECTION_RECENT, source, source_stamp(source));
    }
    for (size_t i = 0; bundled_pack(i); i++)
        add_source(scan, SECTION_BUNDLED, bundled_pack(i)->name,
                   source_stamp(bundled_pack(i)->name));
    for (Span rest = scan->options->folders; rest.size > 0;)
        add_path(scan, SECTION_OWN, span_split(&rest, '\0').data, 0);
    add_under(scan, SECTION_OWN, home, OWN_LEVELS_FOLDER);
    add_under(scan, SECTION_IMPORTED, home, IMPORTED_FOLDER);
    buffer_clear(&list);
    xdg_system_folders(&list);
    for (Span rest = buffer_span(&list); rest.size > 0;) {
        const char *root = span_split(&rest, '\0').data;
        for (size_t i = 0; i < COUNT_OF(SYSTEM_FOLDERS); i++)
            add_under(scan, SECTION_SYSTEM, root, SYSTEM_FOLDERS[i]);
    }
    buffer_free(&list);
}

static bool is_listed(const FoundSource *found)
{
    return found->summary.state > SOURCE_NO_LEVELS;
}

static void list_source(Listing *listing, const FoundSource *found)
{
    ListedPack *packs =
        array_reserve(listing->packs, &listing->capacity, listing->count + 1, sizeof *packs);
    if (!packs)
        return;
    listing->packs = packs;
    const PackSummary *summary = &found->summary;
    ListedPack *pack = &packs[listing->count++];
    *pack = (ListedPack){.section = found->section,
                         .state = summary->state,
                         .levels = summary_levels(summary),
                         .solved = found->solved,
                         .faulty = summary->faulty};
    buffer_add_span(&pack->source, buffer_span(&found->source));
    buffer_add_span(&pack->title, buffer_span(&summary->title));
    buffer_add_span(&pack->author, buffer_span(&summary->author));
}

/* Makes one row of those from `first` on, if they are a set of plain files with one level each. */
static void join_set(Listing *listing, size_t first, const Buffer *set)
{
    bool is_set = set->size > 0 && listing->count >= first + SMALLEST_SET;
    for (size_t i = first; is_set && i < listing->count; i++)
        is_set = listing->packs[i].state == SOURCE_PLAIN && listing->packs[i].levels == 1;
    if (!is_set)
        return;
    ListedPack *whole = &listing->packs[first];
    buffer_clear(&whole->title);
    buffer_clear(&whole->source);
    buffer_add_span(&whole->source, buffer_span(set));
    while (listing->count > first + 1) {
        ListedPack *part = &listing->packs[--listing->count];
        whole->levels++;
        whole->solved += part->solved;
        whole->faulty += part->faulty;
        if (!span_same(buffer_span(&whole->author), buffer_span(&part->author)))
            buffer_clear(&whole->author);
        buffer_free(&part->source);
        buffer_free(&part->title);
        buffer_free(&part->author);
    }
}

static void make_listing(const LibraryScan *scan, Listing *listing)
{
    Buffer set = {0}; /* of the rows from `first` on */
    Buffer next = {0};
    size_t first = 0;
    for (size_t i = 0; i < scan->count; i++) {
        const FoundSource *found = &scan->found[i];
        listing->unread += found->summary.state == SOURCE_UNREAD;
        if (!is_listed(found))
            continue;
        buffer_clear(&next);
        if (found->section >= SECTION_OWN && found->section != SECTION_IMPORTED)
            source_set_of(buffer_text(&found->source), &next);
        if (!span_same(buffer_span(&set), buffer_span(&next))) {
            join_set(listing, first, &set);
            first = listing->count;
            buffer_clear(&set);
            buffer_add_span(&set, buffer_span(&next));
        }
        list_source(listing, found);
    }
    join_set(listing, first, &set);
    buffer_free(&set);
    buffer_free(&next);
}

static void report(const LibraryScan *scan)
{
    if (!scan->options->report)
        return;
    Listing listing = {0};
    make_listing(scan, &listing);
    scan->options->report(scan->options->context, &listing);
}

/* Returns whether there is anything new for the cache. */
static bool read_unread(LibraryScan *scan)
{
    bool news = false;
    double report_at = 0;
    for (size_t i = 0; i < scan->count && !is_cancelled(scan); i++) {
        FoundSource *found = &scan->found[i];
        if (found->summary.state != SOURCE_UNREAD)
            continue;
        if (platform_seconds() >= report_at) {
            report(scan);
            report_at = platform_seconds() + SECONDS_BETWEEN_REPORTS;
        }
        summary_make(&found->summary, buffer_text(&found->source), scan->options->home);
        found->solved = summary_solved(&found->summary, &scan->solved);
        news |= !found->summary.changeable;
    }
    return news;
}

void listing_scan(Listing *listing, const ScanOptions *options)
{
    LibraryScan scan = {.options = options};
    SummaryCache cache;
    summary_cache_read(&cache);
    solved_set_read(&scan.solved, options->home);
    find_sources(&scan);
    for (size_t i = 0; i < scan.count; i++)
        if (scan.found[i].stamp &&
            summary_cache_get(&cache, scan.found[i].stamp, &scan.found[i].summary))
            scan.found[i].solved = summary_solved(&scan.found[i].summary, &scan.solved);
    bool news = read_unread(&scan);
    make_listing(&scan, listing);
    Buffer fields = {0};
    for (size_t i = 0; i < scan.count; i++) {
        if (news && scan.found[i].stamp)
            summary_write(&scan.found[i].summary, scan.found[i].stamp, &fields);
        summary_free(&scan.found[i].summary);
        buffer_free(&scan.found[i].source);
    }
    if (news)
        summary_cache_write(&cache, &fields);
    buffer_free(&fields);
    summary_cache_free(&cache);
    free(scan.found);
    key_set_free(&scan.folders);
    key_set_free(&scan.solved);
}
