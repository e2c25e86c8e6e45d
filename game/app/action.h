/* What the player can do. Every action is a row of the table in actions.c, from which keys, long
 * commands, a front end's action events, help and the settings file all take their meaning. */
#ifndef APP_ACTION_H
#define APP_ACTION_H

#include "text/message.h"

typedef struct App App;

/* Which actions work in a mode. */
typedef enum ModeKind {
    IN_PLAY = 1 << 0,
    IN_TRIAL = 1 << 1, /* one level, played from the editor */
    IN_REVERSE = 1 << 2,
    IN_CLEARED = 1 << 3,
    IN_ENDING = 1 << 4,
    IN_PLAYBACK = 1 << 5,
    IN_WAITING = 1 << 6,
    IN_PROMPT = 1 << 7,
    IN_QUESTION = 1 << 8,
    IN_PAGE = 1 << 9,
    IN_BROWSER = 1 << 10,
    IN_SNAPSHOTS = 1 << 11,
    IN_SETTINGS = 1 << 12,
    IN_LIBRARY = 1 << 13,
    IN_EDITOR = 1 << 14,
    IN_MENU = 1 << 15,
    IN_CHOICE = 1 << 16,
    IN_FILES = 1 << 17,
    IN_KEY = 1 << 18, /* waiting for a key to bind */
    IN_EXPLORE = 1 << 19,
    IN_LEVEL_LIST = 1 << 20, /* the editor's */
} ModeKind;

enum { MOST_NUMBERS = 4 };

/* An action as it is carried out. */
typedef struct Command {
    void *state; /* of the mode on top */
    Span text;   /* what followed the name */
    int numbers[MOST_NUMBERS];
    int value;
    bool from_menu; /* so, as with a key, no argument could be given */
} Command;

/* Bits of Action.flags, beside SOKOBAN_ACTION_TOOLBAR and SOKOBAN_ACTION_BRUSH. */
enum {
    ACTION_UNLISTED = 1 << 16, /* another name for an action */
    /* In a line of keys, all that follows its key is a long command. */
    ACTION_TAKES_LINE = 1 << 17,
    /* On a screen it may be run without its argument, and then offers a list to choose from. */
    ACTION_ASKS = 1 << 18,
    ACTION_NOT_IN_MENU = 1 << 19 /* another row of the menu does the same */
};

typedef struct Action {
    const char *usage; /* the name, then any arguments: "goto ROW COL", "export [FILE]" */
    const char *keys;  /* by default, with spaces between */
    uint32_t modes;    /* ModeKind bits; rows with one name have none in common */
    MessageId words;   /* in the form that text/en/actions.def describes */
    void (*run)(App *app, const Command *command);
    /* How many arguments are numbers, and then there are no others. A key gives its own place in
     * the list of keys as the only one. */
    int numbers;
    int value; /* for a function that serves several rows; a brush's is its cell */
    uint32_t flags;
    bool (*is_on)(const App *app, const Command *command); /* for a switch */
    /* Whether it would do anything now. Left out, it always would. */
    bool (*can)(App *app, const Command *command);
} Action;

static inline Span action_name(const Action *action)
{
    Span usage = span_of(action->usage);
    return span_next_word(&usage);
}

/* What follows the name in its usage, such as "ROW COL" or "[FILE]". */
static inline Span action_arguments(const Action *action)
{
    return span_trim(span_skip(span_of(action->usage), action_name(action).size));
}

/* Whether somebody else must ask the player for an argument before it is run on a screen. */
static inline bool action_needs_argument(const Action *action)
{
    Span arguments = action_arguments(action);
    return arguments.size > 0 && arguments.data[0] != '[' && !(action->flags & ACTION_ASKS);
}

typedef enum ActionWording { AS_LABEL, AS_HELP, AS_KEY_WORD } ActionWording;

/* The label stands in for a wording that the action lacks. */
static inline Span action_words(const Action *action, ActionWording wording, Language language)
{
    Span rest = span_of(message_text(language, action->words));
    Span label = span_split(&rest, '\t');
    Span help = span_split(&rest, '\t');
    Span words = wording == AS_HELP ? help : wording == AS_KEY_WORD ? rest : label;
    return words.size > 0 ? words : label;
}

/* Adds its label with a capital, for a row or a title. */
static inline void action_add_title(Buffer *out, const Action *action, Language language)
{
    Span label = action_words(action, AS_LABEL, language);
    char first = label.data[0];
    buffer_add_char(out, (char)(first >= 'a' && first <= 'z' ? first - 'a' + 'A' : first));
    buffer_add_span(out, span_skip(label, 1));
}

#endif
