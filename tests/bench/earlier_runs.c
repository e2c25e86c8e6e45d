/* earlier_runs FOLDER PACK COUNT: adds to the saves what so many runs of the game leave behind.
 * Each resumes a level and makes a move. Every other one is of a pack that was not played before.
 */
#include "saves/backup.h"
#include "saves/pack_progress.h"

#include <stdlib.h>

static void play_a_move(Store *store, const Pack *pack)
{
    store->run = random_next(&store->random);
    PackProgress progress = pack_progress_open(store, pack, "");
    pack_progress_resume(&progress, 0);
    game_in_play_keep(&progress.game, (SavedGame){span_of("du"), 2, false}, 0);
    pack_progress_set_current(&progress, 0);
    pack_progress_free(&progress);
}

/* The entries of a pack of 50 levels. They are made directly, since opening one looks at all. */
static void add_pack(Store *store)
{
    char name[IDENTITY_TEXT_SIZE];
    Identity identity = text_identity(KEY("%llu", (unsigned long long)random_next(&store->random)));
    identity_text(&identity, name);
    Buffer boards = {0};
    buffer_printf(&boards, "0 0 %s ", name);
    for (int level = 0; level < 50; level++)
        buffer_printf(&boards, "%016llx", (unsigned long long)random_next(&store->random));
    store_put(store, KEY("boards %s played", name), &boards);
    store_printf(store, KEY("revision %s %s", name, name), "1");
    store_printf(store, KEY("pack %s stage", name), "%.16s:1", name);
    store_printf(store, KEY("pack %s game %.16s:1 %.16s", name, name, name), "du:2:0");
}

int main(int argc, char **argv)
{
    Pack pack;
    Error error = {0};
    if (argc != 4 || pack_open(&pack, &(OpenOptions){.read.name = argv[2]}, &error) != PACK_OPENED)
        return 1;
    Storage storage = storage_in_folder(argv[1]);
    Store store = progress_open(&storage, LANGUAGE_ENGLISH);
    long runs = strtol(argv[3], NULL, 10);
    for (long run = 0; run < runs / 2; run++)
        play_a_move(&store, &pack);
    for (long run = 0; run < runs / 2; run++)
        add_pack(&store);
    bool saved = store_settle(&store, &error);
    store_free(&store);
    pack_free(&pack);
    return !saved;
}
