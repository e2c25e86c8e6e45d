/* sokoban.h: Sokoban's level files, packs, rules, solver and generator. Valid as C99 and as C++.
 *
 *     cc mine.c $(pkg-config --cflags --libs sokoban)
 *
 * Ownership. Whoever is given a pointer to something that is not const owns it. A handle is freed
 * by its own function, and all else by sokoban_free; each of those accepts NULL. No call keeps a
 * pointer that it is given.
 *
 * Errors. A call that can fail returns NULL or 0, and fills `error` unless that is NULL.
 *
 * Threads. Calls share nothing, so any may run at once, unless one of them changes a handle that
 * another uses. Only a search starts threads, and only when it is asked to.
 *
 * The process. Nothing is printed, no settings or keys are read unasked, and no signal handler,
 * limit or locale is changed.
 *
 * Text is UTF-8. Moves are the letters l, u, r and d, in upper case for a push. They are taken in
 * either case. Levels, rows and columns count from 0.
 *
 * Growth. A program runs with every later library of the same SOKOBAN_ABI. Structs that begin with
 * a size grow only at the end. Zero a struct of options and set its size. Each 0 or NULL in it asks
 * for the default, and so does NULL in place of the struct. */
#ifndef SOKOBAN_H
#define SOKOBAN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SOKOBAN_ABI 1

#pragma GCC visibility push(default)

/* Such as "1.2.0". */
const char *sokoban_version(void);
void sokoban_free(void *memory);

/* A later library may have more codes. */
enum {
    SOKOBAN_ERROR_ARGUMENT = 1, /* the caller's mistake, such as a level that does not exist */
    SOKOBAN_ERROR_MEMORY,
    SOKOBAN_ERROR_FILE,       /* it could not be read */
    SOKOBAN_ERROR_INVALID,    /* faulty levels, moves or keys, or a damaged pack */
    SOKOBAN_ERROR_KEY,        /* the pack needs a key, or another one */
    SOKOBAN_ERROR_PASSPHRASE, /* the same for a passphrase */
    SOKOBAN_ERROR_PROTECTION, /* it lacks the signature or the secret that was asked for */
    SOKOBAN_ERROR_UNSOLVABLE, /* a proof */
    SOKOBAN_ERROR_LIMIT,      /* a search gave up */
    SOKOBAN_ERROR_CANCELLED
};

typedef struct SokobanError {
    int32_t code;
    char message[1020]; /* in English; for a faulty file, a line for each fault */
} SokobanError;

/* ---- Collections and packs ---- */

typedef struct SokobanLevels SokobanLevels;

/* A list of files ends with NULL. With a key or a passphrase, only a pack that needs it opens. */
typedef struct SokobanOpenOptions {
    uint32_t size;
    int32_t skip_invalid; /* leave faulty levels out, in place of failing */
    const char *encoding; /* an iconv name, for a file that is not UTF-8 */
    const char *passphrase;
    const char *const *key_files;
    const char *const *signer_files; /* one of these public keys must have signed the pack */
} SokobanOpenOptions;

/* A level file of any format, an archive, a folder or a pack. */
SokobanLevels *sokoban_open(const char *path, const SokobanOpenOptions *options,
                            SokobanError *error);
/* The same from memory. */
SokobanLevels *sokoban_read(const void *bytes, size_t size, const SokobanOpenOptions *options,
                            SokobanError *error);
/* An empty collection. NULL only when memory runs out. */
SokobanLevels *sokoban_levels_new(void);
void sokoban_levels_free(SokobanLevels *levels);

size_t sokoban_levels_count(const SokobanLevels *levels);

enum {
    SOKOBAN_TITLE,
    SOKOBAN_AUTHOR,
    SOKOBAN_NOTES,
    SOKOBAN_SOLUTION /* the best that is stored */
};
#define SOKOBAN_COLLECTION ((size_t)-1)

/* A level's text, or with SOKOBAN_COLLECTION the collection's own. It is "" if there is none. */
char *sokoban_levels_text(const SokobanLevels *levels, size_t level, int32_t which,
                          SokobanError *error);
/* Replaces that text. A solution must clear the level, and joins those that it has. */
int sokoban_levels_set_text(SokobanLevels *levels, size_t level, int32_t which, const char *text,
                            SokobanError *error);
/* Adds a copy of a level of `from`, with its text and solutions. */
int sokoban_levels_add(SokobanLevels *levels, const SokobanLevels *from, size_t level,
                       SokobanError *error);

enum { SOKOBAN_FORMAT_STAGE, SOKOBAN_FORMAT_XSB, SOKOBAN_FORMAT_SOK, SOKOBAN_FORMAT_SLC };

/* The text of a level file. */
char *sokoban_write(const SokobanLevels *levels, int32_t format, SokobanError *error);

/* With no passphrase, key or player, the pack gets the built-in key, which is no secret. */
typedef struct SokobanSealOptions {
    uint32_t size;
    uint32_t edition; /* of `name` */
    const char *name;
    const char *passphrase;          /* it excludes the next two */
    const char *const *key_files;    /* secret keys, or players' own */
    const char *const *player_files; /* players' public keys */
    const char *signing_key_file;
    int32_t strip_solutions;
    int32_t in_order;
    int32_t no_hints; /* it strips the solutions too */
    int32_t reserved;
} SokobanSealOptions;

/* The text of a pack. */
char *sokoban_seal(const SokobanLevels *levels, const SokobanSealOptions *options,
                   SokobanError *error);

/* ---- Playing ---- */

typedef struct SokobanGame SokobanGame;

/* Bits of a square. Floor has none. */
enum { SOKOBAN_SQUARE_WALL = 1, SOKOBAN_SQUARE_GOAL = 2, SOKOBAN_SQUARE_BOX = 4 };

typedef struct SokobanPosition {
    uint32_t size;
    int32_t width, height;
    int32_t player_row, player_column;
    int32_t cleared; /* by the last move. Only a push clears a level */
    uint32_t moves, pushes;
    const uint8_t *squares; /* row after row. Beyond the edge is wall */
    const char *history;    /* the moves from the start */
} SokobanPosition;

/* A game at the start of a level. It does not need the collection afterwards. */
SokobanGame *sokoban_game_new(const SokobanLevels *levels, size_t level, SokobanError *error);
void sokoban_game_free(SokobanGame *game);
/* It belongs to the game, and lasts until the game changes. */
const SokobanPosition *sokoban_game_position(const SokobanGame *game);

/* Makes moves until they end, one is blocked or is no move, the level is cleared, or memory runs
 * out. Returns how many were made. */
size_t sokoban_game_play(SokobanGame *game, const char *moves);
/* Takes back up to `count` moves, and returns how many that was. */
size_t sokoban_game_undo(SokobanGame *game, size_t count);
/* Whether the position is certainly lost. It takes microseconds and never errs, but a position that
 * passes may still be lost. */
int sokoban_game_deadlocked(SokobanGame *game);

/* ---- Searching ---- */

/* Called on the caller's thread every few milliseconds, with the seconds spent. A result other than
 * 0 cancels the call. */
typedef int SokobanProgress(void *context, double seconds);

enum { SOKOBAN_ANY, SOKOBAN_FEWEST_PUSHES, SOKOBAN_FEWEST_MOVES };

typedef struct SokobanSearchOptions {
    uint32_t size;
    int32_t goal;
    double seconds;      /* 10 by default */
    uint32_t memory_mib; /* 512 by default */
    int32_t threads;     /* 1 by default */
    SokobanProgress *progress;
    void *context;
} SokobanSearchOptions;

/* Moves that clear the level from the game's position. With a goal, they are proved fewest. */
char *sokoban_solve(const SokobanGame *game, const SokobanSearchOptions *options,
                    SokobanError *error);
/* Looks for a solution shorter than `moves`, by pushes unless the goal is moves. It gives the best
 * that it has when the time is up or it is cancelled. */
char *sokoban_shorten(const SokobanGame *game, const char *moves,
                      const SokobanSearchOptions *options, SokobanError *error);

/* Bits of what was found of a square. What the time did not allow to decide has the second of each
 * pair. */
enum {
    SOKOBAN_FOUND_SPARE = 1, /* floor that can be walled, and leave the fewest pushes the same */
    SOKOBAN_FOUND_MAYBE_SPARE = 2,
    SOKOBAN_FOUND_IDLE = 4, /* a box that some solution never moves */
    SOKOBAN_FOUND_MAYBE_IDLE = 8
};

/* One sokoban_free frees it with all that it points to. */
typedef struct SokobanAnalysis {
    uint32_t size;
    int32_t difficulty; /* from 1; 0 if it is not known */
    uint32_t moves, pushes;
    int32_t fewest_pushes; /* that is proved */
    const char *solution;
    const uint8_t *squares; /* as in the level's SokobanPosition */
} SokobanAnalysis;

/* What `mapkit analyze` tells of a level. It fails unless the level is solved. Of the options,
 * `seconds` and the progress count. */
SokobanAnalysis *sokoban_analyze(const SokobanLevels *levels, size_t level,
                                 const SokobanSearchOptions *options, SokobanError *error);

/* ---- Generating ---- */

enum { SOKOBAN_STYLE_CLASSIC, SOKOBAN_STYLE_MINIATURE, SOKOBAN_STYLE_WAREHOUSE };

/* As mapgen's options. */
typedef struct SokobanGenerateOptions {
    uint32_t size;
    int32_t style;
    int32_t width, height, boxes, effort;
    SokobanProgress *progress;
    void *context;
} SokobanGenerateOptions;

/* Adds a new level, with a solution. Within one release, a seed always gives the same. */
int sokoban_generate(SokobanLevels *levels, uint64_t seed, const SokobanGenerateOptions *options,
                     SokobanError *error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
