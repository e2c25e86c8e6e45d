/* The application: a stack of modes, and what they share.
 *
 * A mode is a screen with private state. The one on top takes the input, and all are drawn, from
 * the bottom up. Modes reach one another only through the calls that open them, and through the
 * table of actions. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/preferences.h"
#include "base/job.h"
#include "library/pack_listing.h"
#include "play/frame.h"
#include "play/message_lines.h"

typedef struct Session Session;

/* Every function gets the mode's own state, and may be left out. */
typedef struct Mode {
    const char *name; /* as front ends know it */
    ModeKind kind;
    size_t size;          /* of its state */
    const char *key_help; /* the actions to keep in sight, the most important first */
    MessageId help;       /* with the action "help": its title, then any lines that no action has */
    bool covers;          /* it draws a board, so nothing under it is drawn */
    bool busy;            /* the rest of a line of keys waits until it is over */

    void (*draw)(App *app, void *state, Frame *frame);
    void (*close)(App *app, void *state);
    void (*alarm)(App *app, void *state); /* see app_set_alarm */

    bool (*key)(App *app, void *state, uint32_t key); /* before the actions; true if taken */
    void (*any_key)(App *app, void *state);           /* for a key that has no action */
    void (*pointer)(App *app, void *state, const SokobanEvent *event);
    void (*paste)(App *app, void *state, Span text);
    void (*answer)(App *app, void *state, Span line); /* takes a line event whole, not as keys */

    /* What the common actions mean here. The wheel scrolls; by default, cancel leaves. */
    void (*scroll)(App *app, void *state, int32_t rows);
    void (*select)(App *app, void *state);
    void (*cancel)(App *app, void *state);
    /* While this is false and the mode is on top, no input is taken and no view is given. It is
     * asked again within a millisecond, and may itself leave the mode. */
    bool (*is_ready)(App *app, void *state);
    /* False stops a quit, as when it has just asked about unsaved work. */
    bool (*may_quit)(App *app, void *state);

    /* Marks a mode that is only looked at. A dialogue never waits in it: this is called after each
     * view, until the mode has left. A line event cancels it on any front end. */
    void (*pass)(App *app, void *state);
} Mode;

typedef struct Layer {
    const Mode *mode;
    void *state;
    double alarm_at; /* or 0 */
} Layer;

enum { MOST_LAYERS = 12 };

struct App {
    const Storage *storage;
    Store store; /* see app_store */
    bool script; /* input is a pipe or a file: no autosave and no records on disk */
    bool in_terminal;
    /* In a web page, which cannot quit, may have no keyboard, and has the browser choose files. */
    bool on_web;
    Preferences preferences;
    Keymap keymap;

    Layer layers[MOST_LAYERS];
    int depth;
    Session *session; /* the pack being played, or NULL */
    Jobs jobs;
    Listing listing;    /* of the library, as it was last seen */
    Buffer opening;     /* the source that the library is opening */
    Buffer exporting;   /* what followed the command that waits for the player's name */
    Buffer last_folder; /* in which the player last chose a file */

    Speech speech;
    bool knows_exploring; /* the player has been told its keys */
    Changes changes;
    SokobanZoom zoom;
    Buffer clipboard;       /* for the next view */
    int32_t panel_rows;     /* that the front end has room for */
    uint32_t key;           /* the one being carried out, or 0 */
    uint32_t modifiers;     /* of the last event */
    const Mode *pressed_in; /* when a button of the pointer last went down */
    Buffer line;            /* the last line event, which is carried out a key at a time */
    Span line_left;
    bool line_waits;

    bool ended, failed;
    Error failure;
    Buffer farewell; /* lines to print at the end, in place of the usual goodbye */
};

static inline Language app_language(const App *app)
{
    return app->speech.language;
}

static inline const Layer *app_top(const App *app)
{
    return &app->layers[app->depth - 1];
}

/* Puts a mode on top, and returns its zeroed state; or warns and returns NULL. */
void *app_enter(App *app, const Mode *mode);
/* Closes the mode on top, and frees its state. The game ends when none is left. */
void app_leave(App *app);
/* The same, in the form of a mode's function. */
void app_leave_mode(App *app, void *state);
/* Closes every mode but the one on top. */
void app_drop_others(App *app);
/* The state of the uppermost mode of that type, or NULL. */
void *app_state(const App *app, const Mode *mode);
/* Does what cancel means in the mode on top. */
void app_cancel(App *app);

/* Has the alarm of the mode with that state called once, after so long; a negative time, never. */
void app_set_alarm(App *app, const void *state, double seconds);

/* Ends the game unless a mode objects. */
void app_quit(App *app);
/* Ends it with status 1. */
void app_fail(App *app, const Error *error);

/* Refuses the command in hand for that reason; or ends the game so, if no mode is open. */
void app_report(App *app, const Message *reason);

/* The player's progress, with all that other games have saved. It is read when first asked for, so
 * most scripts never touch it. Damage is told to the player. */
Store *app_store(App *app);

/* Adds each line to the game's message. */
void app_say_lines(App *app, uint32_t tone, Span lines);

/* Asks for a view even in a dialogue. A screen gets one after each event, and on app_redraw. */
static inline void app_show(App *app)
{
    app->changes.news = true;
}

static inline void app_redraw(App *app)
{
    app->changes.redraw = true;
}

/* Each takes a message id and its arguments last, and adds a line to the game's message. */
#define say(app, ...) say_to(app, TO_ALL, __VA_ARGS__)
#define warn(app, ...) warn_to(app, TO_ALL, __VA_ARGS__)
#define say_to(app, audience, ...)                                                                 \
    speech_add(&(app)->speech, audience, SOKOBAN_TONE_PLAIN, MESSAGE_OF(__VA_ARGS__))
#define warn_to(app, audience, ...)                                                                \
    speech_add(&(app)->speech, audience, SOKOBAN_TONE_WARNING, MESSAGE_OF(__VA_ARGS__))
#define refuse(app, ...) speech_refuse(&(app)->speech, TO_ALL, MESSAGE_OF(__VA_ARGS__))

/* For a message's argument: the first key of an action, or else its long command. On the web, the
 * name of its button. */
enum { KEY_TEXT_SIZE = 96 };
#define KEY_FOR(app, name) app_key_for(app, name, (char[KEY_TEXT_SIZE]){0})
const char *app_key_for(const App *app, const char *name, char text[KEY_TEXT_SIZE]);

#endif
