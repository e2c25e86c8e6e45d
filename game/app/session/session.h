/* A pack while it is played: the level in hand, and the player's progress through the rest. */
#ifndef APP_SESSION_SESSION_H
#define APP_SESSION_SESSION_H

#include "app/app.h"
#include "base/path.h"
#include "library/bundled.h"
#include "pack/open.h"
#include "play/narration.h"
#include "saves/pack_progress.h"
#include "saves/records.h"

/* For whoever opened the session. Each may be left out. */
typedef struct SessionHooks {
    void *context;
    /* Called at a clear, before the next level is chosen, so it may add levels to the pack. It is
     * called again for as long as it returns false. */
    bool (*cleared)(Session *session, void *context);
    void (*close)(void *context);
} SessionHooks;

typedef struct SessionOptions {
    const char *path; /* its last part names a pack that has no title */
    size_t level;     /* from 1; 0 to resume */
    bool start_over;
    /* One level to try, above the present modes: nothing is kept, and a clear comes back. */
    bool trial;
    SessionHooks hooks;
    size_t levels_before; /* a trial's level, in its file */
    /* How a plain file was read, for reading it again. The encoding must outlast the game. */
    const char *encoding;
    bool skip_invalid;
} SessionOptions;

/* Moves from a level's start. */
typedef struct PlayedMoves {
    size_t level;
    Buffer moves;
    bool helped;
} PlayedMoves;

struct Session {
    App *app;
    Session *outer; /* the one under a trial */
    Pack pack;
    Buffer path;
    const BundledPack *bundled; /* or NULL */
    SessionHooks hooks;
    size_t levels_before;
    const char *encoding;
    uint64_t stamp; /* of its file, for path_changed */
    bool trial;
    bool skip_invalid;
    bool has_file; /* a plain one, which can be edited and reloaded */
    bool kept;     /* progress and records go to disk */

    size_t level; /* from 0 */
    Play play;
    Record record;
    PlayedMoves last_clear; /* until the player moves on */

    Play reverse; /* open while the level is played in reverse */
    GameInPlay reverse_save;
    bool let_go; /* there, a step away from a box leaves it */

    Store *store; /* the player's, if progress is kept; else `unkept` */
    Store unkept;
    PackProgress progress;
    SavedPack script_slots; /* in the player's store, once a script has used a slot */
    bool save_fails;        /* and the player has been told */
    bool finished;          /* the last clear ended the pack, and started its progress over */
    int slot;
};

/* Takes the pack over. No level is entered yet, and the session must not move. */
void session_init(Session *session, App *app, Pack *pack, const SessionOptions *options);
void session_free(Session *session);

/* The game that keys act on: the reverse one, if it is open. */
static inline Play *session_play(Session *session)
{
    return play_is_open(&session->reverse) ? &session->reverse : &session->play;
}

/* Whether it is the bundled pack of that name. */
bool session_is(const Session *session, const char *name);

/* Its own, or else the name that the library or its file gives it. Not yet printable. */
Span session_pack_title(const Session *session);

/* A level, with its title in the player's language. */
Level session_level(const Session *session, size_t index);
/* Empty if it only gives a number, as "Stage 3" does. */
Span session_own_title(const Session *session, size_t index);

/* Says the note of the level in hand, if it is short. */
void session_tell_note(Session *session, Audience audience);

/* Narration of the game in hand, which adds to the game's message. */
Narration session_narration(Session *session);
/* Tells a player by ear of the level in hand, as it stands. */
void session_tell_room(Session *session);

/* False, with the command refused, if the pack's author has turned help off. */
bool session_allows_help(Session *session);

/* Keeps a solution, and reads the record of the level in hand again. Returns as record_add does. */
unsigned session_add_solution(Session *session, size_t level, Span moves, SolutionSource source);

void session_read_record(Session *session);

/* The clear just made, or else the level's best. There may be none. The caller frees the moves. */
PlayedMoves session_solution(const Session *session);
/* What the player most likely means by their moves: those made so far, or else that solution. */
PlayedMoves session_moves(const Session *session);

/* Looks at the boxes of the game in hand again, and warns if it is lost. */
void session_check(Session *session);

/* Draws `play`, which is of level `index`, with that level's titles, par and records. */
void session_draw(Session *session, size_t index, Play *play, Frame *frame);

#endif
