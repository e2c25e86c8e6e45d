#include "library/library_scan.h"

#include "base/array.h"
#include "base/platform.h"
#include "base/xdg.h"
#include "formats/file_list.h"
#include "library/bundled.h"
#include "library/source.h"
#include "saves/played_packs.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define SECONDS_BETWEEN_REPORTS 0.1

/* A setting may name a whole disk by mistake. A larger file can still be opened by name. */
enum { MOST_FILES = 100000, DEEPEST_FOLDER = 8, LARGEST_FILE = 64 << 20 };
enum { PATHS_A_STEP = 500 };

/* Under each of the system's data folders. */
static const char *const SYSTEM_FOLDERS[] = {"sokoban/levels", "games/cavepacker/maps"};

typedef struct FoundSource {
    LibrarySection section;
    Buffer source;
    uint64_t stamp;
    PackSummary summary;
} FoundSource;

typedef struct PendingPath {
    LibrarySection section;
    int depth;
    Buffer path;
} PendingPath;

/* It walks the folders, then looks the files up in the cache, and then reads those that it lacks.
 */
struct LibraryScan {
    const Storage *storage;
    Buffer own_folders, recent;
    Buffer daily, endless; /* see source_add_generated */
    bool begun, walked;
    PendingPath *pending; /* a stack */
    size_t pending_count, pending_capacity;
    KeySet folders; /* that were entered, so that links lead nowhere twice */
    FoundSource *found;
    size_t count, capacity, next_to_read;
    FileList members; /* of the archive that is being read, if it has a parent */
    size_t next_member;
    KeySet solved;
    SummaryCache cache;
    bool cache_is_stale;
    double report_at;
    _Atomic(Listing *) news;
};

static Span generated_text(const LibraryScan *scan, const char *source)
{
    if (!source_is_generated(source))
        return span_of("");
    return buffer_span(strcmp(source, "daily") == 0 ? &scan->daily : &scan->endless);
}

static void add_source(LibraryScan *scan, LibrarySection section, const char *source,
                       uint64_t stamp)
{
    FoundSource *found =
        stamp || source_is_generated(source)
            ? array_reserve(scan->found, &scan->capacity, scan->count + 1, sizeof *found)
            : NULL;
    if (!found)
        return;
    scan->found = found;
    found += scan->count++;
    *found = (FoundSource){.section = section, .stamp = stamp};
    found->summary.state =
        stamp || generated_text(scan, source).size > 0 ? SOURCE_UNREAD : SOURCE_SEALED;
    buffer_add_text(&found->source, source);
}

static void push_path(LibraryScan *scan, LibrarySection section, Span folder, const char *name,
                      int depth)
{
    PendingPath *pending = array_reserve(scan->pending, &scan->pending_capacity,
                                         scan->pending_count + 1, sizeof *pending);
    if (!pending)
        return;
    scan->pending = pending;
    pending += scan->pending_count++;
    *pending = (PendingPath){section, depth, {0}};
    path_join(&pending->path, folder, name);
}

/* What has been pushed since there were `first` paths is then taken in the order of pushing. */
static void keep_order(LibraryScan *scan, size_t first)
{
    for (size_t last = scan->pending_count; first + 1 < last; first++) {
        PendingPath other = scan->pending[--last];
        scan->pending[last] = scan->pending[first];
        scan->pending[first] = other;
    }
}

static void visit_next_path(LibraryScan *scan)
{
    PendingPath next = scan->pending[--scan->pending_count];
    const char *path = buffer_text(&next.path);
    PathInfo info = path_info(path);
    if (info.type == PATH_FILE && info.size <= LARGEST_FILE)
        add_source(scan, next.section, path, source_stamp_from(path, info));
    Buffer resolved = {0};
    if (info.type == PATH_FOLDER && next.depth <= DEEPEST_FOLDER && path_resolve(path, &resolved) &&
        key_set_add(&scan->folders, save_hash(buffer_span(&resolved)))) {
        size_t first = scan->pending_count;
        FileList files = {.parent = resolved.data};
        file_list_folder(&files);
        for (size_t i = 0; i < files.count; i++)
            push_path(scan, next.section, span_of(""), files.items[i].name.data, next.depth + 1);
        keep_order(scan, first);
        file_list_free(&files);
    }
    buffer_free(&resolved);
    buffer_free(&next.path);
}

static void begin_walk(LibraryScan *scan)
{
    Buffer list = {0};
    Span home = span_of(scan->storage->folder);
    for (Span rest = buffer_span(&scan->recent); rest.size > 0;) {
        const char *source = span_split(&rest, '\0').data;
        /* A stamp of its own keeps an archive as a whole apart from the same as its parts. */
        add_source(scan, SECTION_RECENT, source, source_stamp(source) << 1);
    }
    for (size_t i = 0; bundled_pack(i); i++)
        add_source(scan, SECTION_BUNDLED, bundled_pack(i)->name,
                   source_stamp(bundled_pack(i)->name));
    for (Span rest = buffer_span(&scan->own_folders); rest.size > 0;)
        push_path(scan, SECTION_OWN, span_of(""), span_split(&rest, '\0').data, 0);
    if (home.size > 0) {
        push_path(scan, SECTION_OWN, home, OWN_LEVELS_FOLDER, 0);
        push_path(scan, SECTION_IMPORTED, home, IMPORTED_FOLDER, 0);
    }
    xdg_system_folders(&list);
    for (Span rest = buffer_span(&list); rest.size > 0;) {
        Span root = span_split(&rest, '\0');
        for (size_t i = 0; i < COUNT_OF(SYSTEM_FOLDERS); i++)
            push_path(scan, SECTION_SYSTEM, root, SYSTEM_FOLDERS[i], 0);
    }
    keep_order(scan, 0);
    buffer_free(&list);
}

static bool is_listed(const FoundSource *found)
{
    return found->summary.state > SOURCE_NO_LEVELS;
}

/* `summary` is the source's own, or that of a part. */
static void list_source(Listing *listing, const FoundSource *found, const PackSummary *summary,
                        const KeySet *solved)
{
    ListedPack *packs =
        array_reserve(listing->packs, &listing->capacity, listing->count + 1, sizeof *packs);
    if (!packs)
        return;
    listing->packs = packs;
    ListedPack *pack = &packs[listing->count++];
    *pack = (ListedPack){.section = found->section,
                         .state = summary->state,
                         .levels = summary_levels(summary),
                         .solved = summary->solved,
                         .first_unsolved = summary->first_unsolved,
                         .faulty = summary->faulty};
    buffer_add_span(&pack->source, buffer_span(&found->source));
    if (summary->member.size > 0)
        buffer_printf(&pack->source, "/%s", summary->member.data);
    buffer_add_span(&pack->title, buffer_span(&summary->title));
    buffer_add_span(&pack->author, buffer_span(&summary->author));
    summary_add_solved_days(summary, solved, &pack->solved_days);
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
        if (found->section >= SECTION_OWN && found->section != SECTION_IMPORTED &&
            found->summary.part_count == 0)
            source_set_of(buffer_text(&found->source), &next);
        if (!span_same(buffer_span(&set), buffer_span(&next))) {
            listing_join_set(listing, first, &set);
            first = listing->count;
            buffer_clear(&set);
            buffer_add_span(&set, buffer_span(&next));
        }
        for (size_t part = 0; part < found->summary.part_count; part++)
            list_source(listing, found, &found->summary.parts[part], &scan->solved);
        if (found->summary.part_count == 0)
            list_source(listing, found, &found->summary, &scan->solved);
    }
    listing_join_set(listing, first, &set);
    buffer_free(&set);
    buffer_free(&next);
}

static void free_news(Listing *news)
{
    if (news)
        listing_free(news);
    free(news);
}

static void report(LibraryScan *scan)
{
    Listing *news = calloc(1, sizeof *news);
    if (news) {
        make_listing(scan, news);
        free_news(atomic_exchange(&scan->news, news));
    }
    scan->report_at = platform_seconds() + SECONDS_BETWEEN_REPORTS;
}

static void use_cache(LibraryScan *scan)
{
    summary_cache_read(&scan->cache);
    for (FoundSource *found = scan->found; found < scan->found + scan->count; found++)
        if (found->stamp && summary_cache_get(&scan->cache, found->stamp, &found->summary))
            summary_count_solved(&found->summary, &scan->solved);
}

/* Reads one member of an archive, and returns true while there are more. A recent archive was
 * played as a whole, so it is listed so. */
static bool read_next_member(LibraryScan *scan, FoundSource *found)
{
    FileList *members = &scan->members;
    if (!members->parent && found->section >= SECTION_OWN) {
        members->parent = buffer_text(&found->source);
        scan->next_member = source_unpack(members, &(Error){0}) ? 0 : SIZE_MAX;
    }
    if (scan->next_member < members->count) {
        summary_add_part(&found->summary, members, scan->next_member++, scan->storage);
        return true;
    }
    file_list_free(members);
    *members = (FileList){0};
    return false;
}

/* Returns whether none was left. */
static bool read_next_file(LibraryScan *scan)
{
    while (scan->next_to_read < scan->count &&
           scan->found[scan->next_to_read].summary.state != SOURCE_UNREAD)
        scan->next_to_read++;
    bool over = scan->next_to_read == scan->count;
    if (over || platform_seconds() >= scan->report_at)
        report(scan);
    if (over)
        return true;
    FoundSource *found = &scan->found[scan->next_to_read];
    const char *source = buffer_text(&found->source);
    if (read_next_member(scan, found))
        return false;
    scan->next_to_read++;
    if (!summary_end_parts(&found->summary))
        summary_make(&found->summary, source, generated_text(scan, source), scan->storage);
    summary_count_solved(&found->summary, &scan->solved);
    scan->cache_is_stale |= !found->summary.changeable;
    return false;
}

LibraryScan *scan_start(Store *store, Span folders)
{
    LibraryScan *scan = calloc(1, sizeof *scan);
    if (!scan)
        return NULL;
    scan->storage = store->storage;
    buffer_add_span(&scan->own_folders, folders);
    recent_read(store, &scan->recent);
    source_add_generated(store, "daily", &scan->daily);
    source_add_generated(store, "endless", &scan->endless);
    solved_set_read(&scan->solved, store);
    return scan;
}

bool scan_step(void *state)
{
    LibraryScan *scan = state;
    if (scan->walked)
        return read_next_file(scan);
    if (!scan->begun)
        begin_walk(scan);
    scan->begun = true;
    for (int i = 0; i < PATHS_A_STEP && scan->pending_count > 0; i++)
        visit_next_path(scan);
    scan->walked = scan->pending_count == 0 || scan->count >= MOST_FILES;
    if (scan->walked)
        use_cache(scan);
    return false;
}

bool scan_take_news(LibraryScan *scan, Listing *listing)
{
    Listing *news = atomic_exchange(&scan->news, NULL);
    if (!news)
        return false;
    listing_free(listing);
    *listing = *news;
    free(news);
    return true;
}

/* What a cancelled scan has read goes into the cache too. */
void scan_free(void *state)
{
    LibraryScan *scan = state;
    Buffer fields = {0};
    for (FoundSource *found = scan->found; found < scan->found + scan->count; found++) {
        if (scan->cache_is_stale && found->stamp)
            summary_write(&found->summary, found->stamp, &fields);
        summary_free(&found->summary);
        buffer_free(&found->source);
    }
    if (scan->cache_is_stale)
        summary_cache_write(&scan->cache, &fields);
    while (scan->pending_count > 0)
        buffer_free(&scan->pending[--scan->pending_count].path);
    buffer_free(&fields);
    buffer_free(&scan->own_folders);
    buffer_free(&scan->recent);
    buffer_free(&scan->daily);
    buffer_free(&scan->endless);
    file_list_free(&scan->members);
    summary_cache_free(&scan->cache);
    key_set_free(&scan->folders);
    key_set_free(&scan->solved);
    free_news(scan->news);
    free(scan->pending);
    free(scan->found);
    free(scan);
}
