/* An old save is the line "sokoban-save 1", lines of "KEY VALUES", and a line "end".
 *
 *     records/BOARD.txt      moves|pushes|helped MOVES
 *     snapshots/BOARD.txt    snapshot NAME, time SECONDS, forward|reverse GAME, [discarded]
 *     reverse/BOARD.txt      edit KEPT GAME
 *     packs/REVISION/        boards.txt: board BOARD; autosave.txt, draft.txt and slot-N.txt:
 *                            time SECONDS, stage LEVEL, cleared FIRST LAST, passed COUNT,
 *                            position LEVEL GAME, edit LEVEL KEPT GAME, load LEVEL FROM MARK GAME,
 *                            earlier SECONDS LEVEL GAME
 *     lists/autosaves.txt    pack REVISION COUNT NAME PATH ..., the latest first; slots.txt alike
 *     lists/recent.txt       source SOURCE, the latest first
 *     endless.xsb            the levels of the endless run
 *
 * LEVEL is "NUMBER BOARD" and GAME "HELPED CURSOR LOG". An edit keeps KEPT bytes of the log so far.
 * A draft or a reverse game grew by further lines and another "end". A sync tool's conflict copy
 * has a longer name, and is read as well. */
#ifndef SAVES_MIGRATION_OLD_FILE_H
#define SAVES_MIGRATION_OLD_FILE_H

#include "pack/identity.h"
#include "saves/saved_game.h"
#include "saves/store.h"
#include "text/message.h"

#define LAST_SECOND ((uint64_t)1 << 40)

enum { NAME_SIZE = IDENTITY_TEXT_SIZE - 1 };

typedef struct OldFile {
    Buffer text;
    Span lines; /* those that are whole */
    int64_t modified;
} OldFile;

/* A file that is missing has no lines. The caller frees the text. */
OldFile old_file_read(Store *store, const char *folder, const char *name);

/* Tells the player of a fault in a file, once. */
void old_file_report(Store *store, MessageId id, const char *path, int fault);

/* Whether it is the name of a board's file or a pack's folder, or of a conflict copy of one. */
bool is_named_by_hash(const char *name);

SavedGame old_game_parse(Span values);

/* The key is `prefix` and a hash of the value, which is freed. */
void merge_by_content(Store *store, Span prefix, uint64_t time, Buffer *value);

/* In old_packs.c. */
void migrate_packs(Store *store, const char *home);

#endif
