/* The menu: all that can be done in the mode under it.
 *
 * Its rows come from the table of actions. GROUPS only puts them in order, so an action that no
 * group names is listed too, at the end. */
#include "app/modes/mode_actions.h"

#include "app/dispatch.h"
#include "app/list.h"
#include "app/modes/prompt.h"
#include "base/array.h"

typedef struct MenuGroup {
    MessageId heading;
    uint32_t modes;    /* in which it is used */
    const char *names; /* of actions, the most useful first */
} MenuGroup;

enum {
    EDITING = IN_EDITOR | IN_LEVEL_LIST,
    LISTS = IN_BROWSER | IN_SNAPSHOTS | IN_SETTINGS | IN_LIBRARY | IN_LEVEL_LIST,
    PLAYING = ~(EDITING | LISTS) & INT32_MAX,
    ANYWHERE = INT32_MAX
};

/* An action goes into the first group that names it. */
static const MenuGroup GROUPS[] = {
    {MSG_GROUP_LIST, LISTS,
     "select search watch shorten copy-moves snapshot forget unforget type usual cancel"},
    {MSG_GROUP_FILE, LISTS & ~EDITING, "open"},
    {MSG_GROUP_NOW, IN_CLEARED | IN_ENDING, "next-pack select retry rewind replay optimize"},
    {MSG_GROUP_NOW, IN_PLAYBACK, "pause take-over back forward faster slower start end cancel"},
    {MSG_GROUP_NOW, IN_EXPLORE,
     "explore read-rows read-row read-column read-square next-box previous-box next-goal "
     "previous-goal find-me walk-here"},
    {MSG_GROUP_NOW, PLAYING, "explore undo redo restart hint grip reverse snapshot recall skip"},
    {MSG_GROUP_STAGES, PLAYING,
     "browse library open next previous unsolved edit new-levels paste-board"},
    {MSG_GROUP_FILE, EDITING, "play write write-as write-page revert cancel"},
    {MSG_GROUP_EDIT, EDITING, "undo redo copy cut paste move mark-all turn mirror flip enclose"},
    {MSG_GROUP_STAGES, EDITING,
     "browse add duplicate delete next previous earlier later title author notes level reorder"},
    {MSG_GROUP_DRAW, EDITING,
     "wall floor box goal box-on-goal player pen rectangle fill mark paint select erase set rows"},
    {MSG_GROUP_CHECK, EDITING, "check show-dead show-spare show-path keep"},
    {MSG_GROUP_GAME, ANYWHERE,
     "settings skin sound dead-squares warnings speech zoom-in zoom-out zoom-fit help notes stats "
     "quit"},
    {MSG_GROUP_KEEP, PLAYING,
     "solutions snapshots replay solve retry rewind watch optimize shorten forget unforget "
     "slot save load unsave"},
    {MSG_GROUP_FILES, PLAYING,
     "import backup export-pack export-all export-moves export copy-moves copy-board"},
    {MSG_GROUP_MOVES, ANYWHERE,
     "undo-push redo-push start end level find up left down right goto push pull lurd"},
};

typedef struct MenuRow {
    const Action *action;
    MessageId heading;
    bool is_on;
} MenuRow;

typedef struct Menu {
    List list;
    ModeKind under;
    MenuRow rows[MOST_ACTIONS_SHOWN];
    size_t count;
} Menu;

/* ---- Gathering the rows ---- */

static bool has_row(const Menu *menu, const Action *action)
{
    for (size_t i = 0; i < menu->count; i++)
        if (menu->rows[i].action == action)
            return true;
    return false;
}

/* `under` must be the mode on top. */
static void add_row(App *app, Menu *menu, const Action *action, MessageId heading)
{
    if (!action || !(action->modes & menu->under) ||
        action->flags & (ACTION_UNLISTED | ACTION_NOT_IN_MENU) || action->run == menu_open ||
        has_row(menu, action) || menu->count == COUNT_OF(menu->rows))
        return;
    Command command = {.state = app_top(app)->state, .value = action->value};
    if (!action->can || action->can(app, &command))
        menu->rows[menu->count++] =
            (MenuRow){action, heading, action->is_on && action->is_on(app, &command)};
}

static void gather(App *app, Menu *menu)
{
    const Keymap *keymap = &app->keymap;
    for (const MenuGroup *group = GROUPS; group < GROUPS + COUNT_OF(GROUPS); group++)
        for (Span rest = span_of(group->names); rest.size > 0 && group->modes & menu->under;)
            add_row(app, menu, keymap_named(keymap, menu->under, span_next_word(&rest)),
                    group->heading);
    for (size_t row = 0; row < keymap->count; row++)
        add_row(app, menu, &keymap->actions[row], MSG_GROUP_MORE);
}

/* ---- The list ---- */

/* Each word must be in the action's label, its help or its long command. */
static bool matches(App *app, void *state, size_t item, Span query)
{
    const Action *action = ((Menu *)state)->rows[item].action;
    Span words = span_of(message_text(app_language(app), action->words));
    for (Span word; (word = span_next_word(&query)).size > 0;)
        if (!span_holds(words, word) && !span_holds(action_name(action), word))
            return false;
    return true;
}

/* Enter should run what was named, rather than an earlier row whose help has the same word. */
static size_t best_match(const App *app, const Menu *menu, Span query)
{
    size_t best = NO_ITEM;
    for (size_t item = 0; query.size > 0 && item < menu->count; item++) {
        const Action *action = menu->rows[item].action;
        if (span_same(action_name(action), query))
            return item;
        if (best == NO_ITEM && span_holds(action_words(action, AS_LABEL, app_language(app)), query))
            best = item;
    }
    return best;
}

static void refill(App *app, void *state)
{
    Menu *menu = state;
    Span query = span_trim(buffer_span(&menu->list.query.text));
    menu->list.first = 0;
    list_fill(app, &menu->list, menu->count, best_match(app, menu, query));
}

static const char *heading(App *app, void *state, size_t item)
{
    return message_text(app_language(app), ((Menu *)state)->rows[item].heading);
}

static SokobanItem draw_row(App *app, void *state, size_t item, Frame *frame)
{
    const Menu *menu = state;
    const MenuRow *row = &menu->rows[item];
    Binding binding = keymap_binding(&app->keymap, menu->under, row->action);
    Buffer *label = frame_text(frame);
    Buffer *keys = frame_text(frame);
    action_add_title(label, row->action, frame->language);
    buffer_add_text(
        label, action_needs_argument(row->action) || row->action->flags & ACTION_ASKS ? "..." : "");
    binding_add_names(keys, &binding);
    if (binding.count == 0 && app->speech.dialogue)
        buffer_printf(keys, ":%s", row->action->usage);
    return (SokobanItem){buffer_text(label), buffer_text(keys), row->is_on ? SOKOBAN_ITEM_DONE : 0,
                         0};
}

static void run_selected(App *app, void *state, Span arguments)
{
    const Menu *menu = state;
    const Action *action = menu->rows[list_selected(&menu->list)].action;
    app_leave(app);
    dispatch_from_menu(app, action, arguments);
}

static void choose(App *app, void *state, size_t item)
{
    const Action *action = ((Menu *)state)->rows[item].action;
    if (!action_needs_argument(action)) {
        run_selected(app, state, span_of(""));
        return;
    }
    Buffer title = {0};
    action_add_title(&title, action, app_language(app));
    prompt_open(
        app, &(Prompt){MESSAGE_OF(MSG_MENU_ASK, buffer_text(&title), action_arguments(action).data),
                       .answer = run_selected});
    buffer_free(&title);
}

static void draw(App *app, void *state, Frame *frame)
{
    Menu *menu = state;
    List *list = &menu->list;
    frame->list_rows = frame->text_rows; /* a dialogue cannot scroll, so it gets every row */
    SokobanPanel *panel = list_draw(app, list, frame);
    panel->title = frame_say(frame, list->query.text.size > 0 ? MSG_MENU_FOUND : MSG_MENU_TITLE,
                             NUMBER(list->found));
    size_t item = list_selected(list);
    panel->footer =
        item == NO_ITEM || (item == 0 && !list->typing)
            ? message_text(frame->language, MSG_MENU_TYPE)
            : frame_copy(frame, action_words(menu->rows[item].action, AS_HELP, frame->language));
}

static const ListKind ACTIONS = {
    .row = draw_row, .choose = choose, .heading = heading, .matches = matches, .refill = refill};

static const Mode MENU_MODE = {.name = "menu",
                               .kind = IN_MENU,
                               .size = sizeof(Menu),
                               .key_help = "cancel select right start",
                               .draw = draw,
                               .close = list_close,
                               .key = list_key_searches,
                               LIST_INPUT};

void menu_open(App *app, const Command *command)
{
    if (app_top(app)->mode == &MENU_MODE) {
        app_leave(app);
        return;
    }
    Menu gathered = {.list.kind = &ACTIONS, .under = app_top(app)->mode->kind};
    gather(app, &gathered);
    Menu *menu = app_enter(app, &MENU_MODE);
    if (!menu)
        return;
    *menu = gathered;
    line_editor_insert(&menu->list.query, command->text);
    refill(app, menu);
    app_show(app);
}
