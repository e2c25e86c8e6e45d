/* sokoban_ui.h: all that a front end needs. Valid as C99 and as C++.
 *
 * The game owns the loop, the rules, the key bindings, the language and the terminal's recovery.
 * A front end draws a view and reports input. It is a shared object with one exported symbol:
 *
 *     SOKOBAN_UI_EXPORT const SokobanUi sokoban_ui = {SOKOBAN_UI_ABI, sizeof(SokobanUi), ...};
 *
 * Text      Every string from the game is translated, valid UTF-8 with no control characters, and
 *           never NULL: "" means there is none.
 * Threads   Every call, in either direction, is made on the main thread.
 * Growth    A plugin runs in every later game with the same SOKOBAN_UI_ABI. Structs that begin with
 *           a size grow only at the end, and the others never change. Before using a field that is
 *           newer than the first revision, ask SOKOBAN_HAS; or refuse an earlier game in open.
 *           Ignore flags and kinds you do not know.
 * Places    Rows and columns count from 0, from the top left. */
#ifndef SOKOBAN_UI_H
#define SOKOBAN_UI_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SOKOBAN_UI_ABI 1
/* The revision of this header within the ABI. The first revision did not define it. */
#define SOKOBAN_UI_EDITION 3

#if defined(__cplusplus)
#define SOKOBAN_UI_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define SOKOBAN_UI_EXPORT __attribute__((visibility("default")))
#endif

/* Whether the struct at `pointer` is new enough to hold `field`. */
#define SOKOBAN_HAS(type, pointer, field)                                                          \
    ((pointer)->size >= offsetof(type, field) + sizeof((pointer)->field))

/* ---- What to draw ---- */

/* Bits of a cell. Floor has none. */
enum {
    SOKOBAN_WALL = 1 << 0,
    SOKOBAN_GOAL = 1 << 1,
    SOKOBAN_BOX = 1 << 2,
    SOKOBAN_PLAYER = 1 << 3,
    SOKOBAN_OUTSIDE = 1 << 4,     /* not a wall, but beyond the player's reach: draw no floor */
    SOKOBAN_SELECTED = 1 << 8,    /* the box that was clicked */
    SOKOBAN_REACHABLE = 1 << 9,   /* the selected box can be pushed here */
    SOKOBAN_DEADLOCKED = 1 << 10, /* this box is why the stage can no longer be cleared */
    SOKOBAN_HINTED = 1 << 11,     /* the box to push next, and the square it goes to */
    SOKOBAN_CURSOR = 1 << 12,     /* where the keys act, on one cell at most: keep it in sight */
    SOKOBAN_MARKED = 1 << 13,     /* in the region that is selected or being drawn */
    SOKOBAN_DEAD = 1 << 14,       /* no box here could ever reach a goal */
    SOKOBAN_SPARE = 1 << 15,      /* the level would be the same without this floor, or this box */
    SOKOBAN_ON_PATH = 1 << 16,    /* the solution passes over it */
    SOKOBAN_FAULT = 1 << 17,      /* it makes the level invalid */
    SOKOBAN_START = 1 << 18       /* with SOKOBAN_GOAL, in reverse play: a box started here */
};

enum { SOKOBAN_NO_DIRECTION, SOKOBAN_LEFT, SOKOBAN_UP, SOKOBAN_RIGHT, SOKOBAN_DOWN };

typedef struct SokobanBoard {
    uint32_t size;
    int32_t width, height; /* 1 to 512 */
    /* Always on the board. A level being drawn may have no SOKOBAN_PLAYER, and then this is the
     * cursor or any cell; or several, and then this is one of them. */
    int32_t player_row, player_column;
    const uint32_t *cells; /* row after row */
} SokobanBoard;

/* A label and what goes with it: "Turns" and "12", or "u" and "undo". In a panel, a row that has
 * only one of the two spans both columns. */
typedef struct SokobanItem {
    const char *label;
    const char *text;
    uint32_t flags;
    uint32_t key; /* in key help, the key to report when the item is clicked; else 0 */
} SokobanItem;

/* Bits of SokobanItem.flags. */
enum {
    SOKOBAN_ITEM_DONE = 1 << 0,    /* a cleared stage, or a new record */
    SOKOBAN_ITEM_LOCKED = 1 << 1,  /* cannot be chosen yet */
    SOKOBAN_ITEM_HEADING = 1 << 2, /* in a panel, names the rows below it */
    SOKOBAN_ITEM_WARNING = 1 << 3  /* bad news, such as a level that cannot be solved */
};

/* Something the player can do now. Report it with SOKOBAN_EVENT_ACTION, whatever its keys are. */
typedef struct SokobanAction {
    uint32_t size;
    uint32_t flags;
    const char *name;  /* never translated; may end in an argument: "undo", "brush wall" */
    const char *label; /* a word or two for a button */
    const char *keys;  /* the keys in force, as help shows them */
    uint32_t cell;     /* with SOKOBAN_ACTION_BRUSH, the bits of the cell to show on its button */
} SokobanAction;

/* Bits of SokobanAction.flags. */
enum {
    SOKOBAN_ACTION_ON = 1 << 0,       /* a switch that is on, or the tool in hand */
    SOKOBAN_ACTION_TOOLBAR = 1 << 1,  /* deserves a button that is always in sight */
    SOKOBAN_ACTION_BRUSH = 1 << 2,    /* chooses what the editor paints */
    SOKOBAN_ACTION_ARGUMENT = 1 << 3, /* does nothing useful until you add an argument */
    /* It would do nothing now. One without this bit may do nothing either. */
    SOKOBAN_ACTION_IDLE = 1 << 4
};

/* Bits of SokobanPanel.flags. */
enum {
    SOKOBAN_PANEL_BESIDE = 1 << 0, /* it is about the board, so must not cover it */
    SOKOBAN_PANEL_LIST = 1 << 1    /* one line for each row, even while none is selected */
};

/* Help, the stage browser, the clear screen and the ending: two columns over the board. */
typedef struct SokobanPanel {
    uint32_t size;
    uint32_t tone; /* SOKOBAN_TONE_* */
    const char *title;
    const char *footer; /* the keys that work here */
    /* A list may have a million rows, so `rows` is a window: rows[0] is row number `first` of
     * `total`. It holds what the last event's panel_rows asked for, or all of a short list. */
    const SokobanItem *rows;
    int32_t count, first, total;
    int32_t selected;            /* a row number, or -1 */
    const SokobanBoard *preview; /* of the selected row, or NULL */

    /* Since the second revision. */
    uint32_t flags;
    /* More about the selected row, to show with the preview. A row's own text is short, such as
     * "37 of 155", and is the last thing to be cut. */
    int32_t detail_count;
    const SokobanItem *details;
} SokobanPanel;

enum { SOKOBAN_TONE_PLAIN, SOKOBAN_TONE_SUCCESS, SOKOBAN_TONE_WARNING };

/* Bits of SokobanView.flags. */
enum {
    SOKOBAN_VIEW_REPAINT = 1 << 0,   /* the screen may be lost or resized: measure and draw all */
    SOKOBAN_VIEW_NEW_STAGE = 1 << 1, /* another stage than in the last view */
    SOKOBAN_VIEW_PUSHED = 1 << 2,    /* last_move pushed a box */
    SOKOBAN_VIEW_CLEARED = 1 << 3,   /* the board shows a cleared stage */
    SOKOBAN_VIEW_BUSY = 1 << 4,      /* a search is running; views keep coming, for a spinner */
    SOKOBAN_VIEW_REPLAY = 1 << 5,    /* the moves are a replay's, not the player's */
    SOKOBAN_VIEW_NO_BOARD = 1 << 6,  /* dialogue only: say the message, without the board */
    SOKOBAN_VIEW_TYPING = 1 << 7,    /* text is wanted: only now should an input method be on */
    SOKOBAN_VIEW_MOTION = 1 << 8,    /* report SOKOBAN_POINTER_MOVE */
    SOKOBAN_VIEW_SETTINGS = 1 << 9,  /* a setting has changed: ask the host again */
    SOKOBAN_VIEW_REVERSE = 1 << 10,  /* boxes are pulled, back to where they started */
    SOKOBAN_VIEW_EDITING = 1 << 11,  /* the board is being drawn, and need not be a valid level */
    SOKOBAN_VIEW_SECRET = 1 << 12 /* a passphrase is being typed, and `prompt` has stars for it */
};

/* Bits of SokobanView.cues. */
enum {
    SOKOBAN_CUE_STEP = 1 << 0,
    SOKOBAN_CUE_PUSH = 1 << 1, /* or pull */
    SOKOBAN_CUE_GOAL = 1 << 2, /* a box came to where it belongs */
    SOKOBAN_CUE_BUMP = 1 << 3, /* a move was blocked, in the direction of SokobanView.bump */
    SOKOBAN_CUE_UNDO = 1 << 4,
    SOKOBAN_CUE_DEADLOCK = 1 << 5, /* the stage has just become impossible */
    SOKOBAN_CUE_CLEAR = 1 << 6
};

/* A step is the direction that the player moves in, with these bits. */
enum {
    SOKOBAN_STEP_DIRECTION = 7, /* the mask for it */
    SOKOBAN_STEP_PUSH = 1 << 3, /* the box ahead moves too */
    SOKOBAN_STEP_PULL = 1 << 4, /* the box behind follows, as when a push is undone */
    SOKOBAN_STEP_UNDO = 1 << 5  /* takes a move back */
};

/* How the player has zoomed. These are running counts, so act on what has changed since the last
 * view: the game knows no sizes, and goes on counting when you have reached your limit. */
typedef struct SokobanZoom {
    uint32_t fits;  /* how often "zoom-fit" was used; each use starts `steps` again from 0 */
    uint32_t whole; /* 1 to count from the size that shows the whole board, 0 from your usual one */
    int32_t steps;  /* "zoom-in" adds one, and "zoom-out" takes one away */
} SokobanZoom;

typedef struct SokobanView {
    uint32_t size;
    uint32_t flags;
    const SokobanBoard *board; /* never NULL */
    const SokobanPanel *panel; /* or NULL */

    const char *pack;           /* the pack's title, with a note if it is an unprotected file */
    const char *title;          /* "Stage 2", and the stage's own title if it has one */
    int32_t stage, stage_count; /* from 1 */
    uint32_t turns, pushes;
    uint32_t facing;    /* the direction the player looks in */
    uint32_t last_move; /* the direction, if the board differs from the last view by that step */

    const SokobanItem *status; /* counters, par and records, the most important first */
    int32_t status_count;
    const SokobanItem *keys; /* key help, the most important first; keep it in sight */
    int32_t key_count;

    const char *const *message; /* lines; a screen with one line for them may join them */
    int32_t message_count;
    uint32_t tone;      /* of the message: SOKOBAN_TONE_* */
    const char *prompt; /* the command or search being typed, as in ":level 1"; show a cursor */

    /* For animation: the steps from the last view's board to this one, such as a walk to a clicked
     * square, as the letters l u r d, in upper case for a push. "" if it came about another way,
     * or by more steps than are worth showing. */
    const char *path;
    /* Text that the player has just asked for, such as exported moves: put it on the clipboard if
     * you have one. Given in one view only. Unlike other text, it may hold line feeds. */
    const char *clipboard;

    /* Since the second revision. */
    const char *mode;                    /* never translated: "play", "browser", "editor", ... */
    const SokobanAction *const *actions; /* all that work in this mode */
    int32_t action_count;
    int32_t prompt_cursor; /* in bytes from the start of `prompt`, between two characters */

    const char *author;       /* of the stage */
    const char *const *notes; /* its lines; the game shows them when they are asked for */
    int32_t note_count;
    uint32_t par_turns, par_pushes;   /* both 0 if there is no par */
    uint32_t best_turns, best_pushes; /* the player's fewest of each; both 0 if there is none */

    uint32_t cues; /* all that happened since the last view you were given, for sounds */
    uint32_t bump; /* a direction, with SOKOBAN_CUE_BUMP */
    /* As `path`, but also for undo, redo and pulls, which that cannot spell. */
    int32_t step_count;
    const uint32_t *steps;

    /* Since the third revision. */
    SokobanZoom zoom;
    int32_t
        prompt_start; /* in bytes: where the label of `prompt` ends, and the typed text begins */
} SokobanView;

/* ---- What happened ---- */

enum {
    SOKOBAN_EVENT_NONE,    /* the time ran out, or the game's wake descriptor is ready */
    SOKOBAN_EVENT_KEY,     /* key */
    SOKOBAN_EVENT_LINE,    /* text: a line of commands, such as "ddw" or ":level 2" */
    SOKOBAN_EVENT_PASTE,   /* text: pasted, so never taken for commands */
    SOKOBAN_EVENT_POINTER, /* action, target, row, column */
    SOKOBAN_EVENT_REDRAW,  /* asks for the same view again, as for an animation's next frame */
    SOKOBAN_EVENT_QUIT,    /* the input ended, or the window was closed */
    /* text: an action's name, then perhaps a space and an argument. The names are those of the long
     * commands: "left", "undo", "hint", "browse", "select", "cancel", "level 3". One that does not
     * work in the present mode does nothing. */
    SOKOBAN_EVENT_ACTION
};

/* A key is the Unicode character typed, or one of these. */
enum {
    SOKOBAN_KEY_BACKSPACE = 8,
    SOKOBAN_KEY_TAB = 9,
    SOKOBAN_KEY_ENTER = 10,
    SOKOBAN_KEY_ESCAPE = 27,
    SOKOBAN_KEY_LEFT = 0x110000,
    SOKOBAN_KEY_UP,
    SOKOBAN_KEY_RIGHT,
    SOKOBAN_KEY_DOWN,
    SOKOBAN_KEY_PAGE_UP,
    SOKOBAN_KEY_PAGE_DOWN,
    SOKOBAN_KEY_HOME,
    SOKOBAN_KEY_END,
    SOKOBAN_KEY_DELETE,
    SOKOBAN_KEY_INSERT,
    SOKOBAN_KEY_F1 = 0x110020 /* and so on, to F12 */
};

/* Ctrl and a letter is the control character that a terminal sends: SOKOBAN_KEY_CONTROL('a'). */
#define SOKOBAN_KEY_CONTROL(letter) ((uint32_t)(letter)&0x1F)

/* Bits of SokobanEvent.modifiers: for the pointer, and for keys that are not characters. */
enum { SOKOBAN_SHIFT = 1 << 0, SOKOBAN_ALT = 1 << 1, SOKOBAN_CONTROL = 1 << 2 };

enum { SOKOBAN_BUTTON_MAIN, SOKOBAN_BUTTON_RIGHT, SOKOBAN_BUTTON_MIDDLE, SOKOBAN_BUTTON_NONE };

/* The game makes clicks and drags of these. Report other buttons than the main one only if the
 * event has the field `button`. */
enum {
    SOKOBAN_POINTER_PRESS,
    SOKOBAN_POINTER_RELEASE,
    SOKOBAN_POINTER_SCROLL_UP,
    SOKOBAN_POINTER_SCROLL_DOWN,
    SOKOBAN_POINTER_MOVE /* to another cell, while the view has SOKOBAN_VIEW_MOTION */
};

/* On the board, row and column name a cell; on the panel, row is a row number, or -1 for
 * its title or edge. */
enum { SOKOBAN_TARGET_NONE, SOKOBAN_TARGET_BOARD, SOKOBAN_TARGET_PANEL };

/* The game hands this over zeroed, with its size set: fill in fields, do not assign the whole. */
typedef struct SokobanEvent {
    uint32_t size;
    uint32_t kind;
    uint32_t key;
    uint32_t action, target;
    int32_t row, column;
    int32_t panel_rows; /* with any kind: the rows a panel has room for, or 0 for no change */
    const char *text;   /* yours, NUL-terminated, and kept until your next next_event or close */

    /* Since the second revision. */
    uint32_t button; /* pressed, released, or held during a move: SOKOBAN_BUTTON_* */
    uint32_t modifiers;
} SokobanEvent;

/* ---- What the game offers ---- */

/* Valid from open until close returns. */
typedef struct SokobanHost SokobanHost;
struct SokobanHost {
    uint32_t size;
    /* Becomes readable when the game has something to do. Wait on it beside your own input and
     * return SOKOBAN_EVENT_NONE; never read or close it. Otherwise a resize, or a return from
     * Ctrl-Z, would be drawn only after the next key. */
    int32_t wake_descriptor;
    const char *language; /* "en", "ko", ... */

    /* Says why open or render is about to fail. The text is copied, and shown once the terminal
     * has been restored. */
    void (*report_error)(const SokobanHost *host, const char *text);

    /* Puts the terminal on standard input into single-key mode without echo, and writes `enter`
     * to standard output. The game writes `leave` and restores the mode however the process ends
     * or is suspended, without calling you, and enters again on resuming. Both are copied and may
     * have up to 255 bytes. Returns 0, or -1 with the error reported if there is no terminal. */
    int (*acquire_terminal)(const SokobanHost *host, const char *enter, const char *leave);
    /* Undoes that now. Harmless if the terminal is not held. */
    void (*release_terminal)(const SokobanHost *host);

    /* Since the second revision. */

    /* The value of a setting, or "" if the player has not set it, which lasts until the next call.
     * It is as the player wrote it, so need not be UTF-8. Yours are called NAME.key, after your
     * front end. All share these, whose first value is the default:
     *     skin      dark, light, contrast, or the path of a PNG, BMP or JPEG file
     *     sound     on, off
     *     pictures  auto, off, kitty, sixel: how a terminal draws the board
     *     speed     normal, slow, fast, instant: of animation */
    const char *(*setting)(const SokobanHost *host, const char *name);
};

/* ---- What you provide ---- */

/* Bits of SokobanUi.flags. */
enum {
    /* A conversation rather than a screen. Each command is rendered with its own message, panels
     * are shown once and never wait for a key, and searches and replays finish before the next
     * event is asked for. Without this flag, views may be skipped when input is waiting. */
    SOKOBAN_UI_DIALOGUE = 1 << 0,
    /* Input comes from a window, so a pipe on standard input does not mean a script. */
    SOKOBAN_UI_WINDOW = 1 << 1
};

typedef struct SokobanUi {
    uint32_t abi;  /* SOKOBAN_UI_ABI */
    uint32_t size; /* sizeof(SokobanUi) */
    const char *name;
    const char *summary; /* one line, for sokoban --list-ui */
    uint32_t flags;

    /* Returns your instance, which the other three receive; or NULL, with the error reported and
     * nothing left to close. It may be called again after close. */
    void *(*open)(const SokobanHost *host);

    /* Frees the instance and gives back the terminal or the window. Called once for each open
     * that succeeded, even after a failure. */
    void (*close)(void *instance);

    /* Draws the view. It and all that it points to last only for this call: copy what you keep.
     * Returns 0, or -1 to end the game, with the error reported. */
    int (*render)(void *instance, const SokobanView *view);

    /* Waits for one event, for at most `timeout_ms` (0: not at all; -1: without limit). It may
     * return early with SOKOBAN_EVENT_NONE, as when a signal interrupts it. Once the input has
     * ended or failed, every call gives SOKOBAN_EVENT_QUIT. */
    void (*next_event)(void *instance, int32_t timeout_ms, SokobanEvent *event);
} SokobanUi;

#ifdef __cplusplus
}
#endif

#endif
