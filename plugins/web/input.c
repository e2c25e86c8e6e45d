#include "common/unicode.h"
#include "web/web.h"

#include <stdlib.h>
#include <string.h>

/* The most that the game gives. The document scrolls them itself. */
enum { PANEL_ROWS = 200 };

/* From the name that a browser gives a key; 0 if the game has no such key. */
static uint32_t key_named(const char *name, bool control)
{
    static const struct {
        const char *name;
        uint32_t key;
    } KEYS[] = {{"Backspace", SOKOBAN_KEY_BACKSPACE},
                {"Enter", SOKOBAN_KEY_ENTER},
                {"Escape", SOKOBAN_KEY_ESCAPE},
                {"ArrowLeft", SOKOBAN_KEY_LEFT},
                {"ArrowUp", SOKOBAN_KEY_UP},
                {"ArrowRight", SOKOBAN_KEY_RIGHT},
                {"ArrowDown", SOKOBAN_KEY_DOWN},
                {"PageUp", SOKOBAN_KEY_PAGE_UP},
                {"PageDown", SOKOBAN_KEY_PAGE_DOWN},
                {"Home", SOKOBAN_KEY_HOME},
                {"End", SOKOBAN_KEY_END},
                {"Delete", SOKOBAN_KEY_DELETE},
                {"Insert", SOKOBAN_KEY_INSERT}};
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++)
        if (strcmp(name, KEYS[i].name) == 0)
            return KEYS[i].key;
    const char *rest = name;
    uint32_t character = *rest ? unicode_next(&rest) : 0;
    return *rest ? 0 : control ? SOKOBAN_KEY_CONTROL(character) : character;
}

typedef struct InputKind {
    const char *name;
    uint32_t kind, action, target;
} InputKind;

static InputKind kind_named(const char *name)
{
    static const InputKind KINDS[] = {
        {"key", SOKOBAN_EVENT_KEY, 0, 0},
        {"line", SOKOBAN_EVENT_LINE, 0, 0},
        {"paste", SOKOBAN_EVENT_PASTE, 0, 0},
        {"action", SOKOBAN_EVENT_ACTION, 0, 0},
        {"press", SOKOBAN_EVENT_POINTER, SOKOBAN_POINTER_PRESS, SOKOBAN_TARGET_BOARD},
        {"move", SOKOBAN_EVENT_POINTER, SOKOBAN_POINTER_MOVE, SOKOBAN_TARGET_BOARD},
        {"release", SOKOBAN_EVENT_POINTER, SOKOBAN_POINTER_RELEASE, SOKOBAN_TARGET_BOARD},
        {"wheel-up", SOKOBAN_EVENT_POINTER, SOKOBAN_POINTER_SCROLL_UP, SOKOBAN_TARGET_NONE},
        {"wheel-down", SOKOBAN_EVENT_POINTER, SOKOBAN_POINTER_SCROLL_DOWN, SOKOBAN_TARGET_NONE},
        {"row", SOKOBAN_EVENT_POINTER, SOKOBAN_POINTER_PRESS, SOKOBAN_TARGET_PANEL}};
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++)
        if (strcmp(name, KINDS[i].name) == 0)
            return KINDS[i];
    return (InputKind){name, SOKOBAN_EVENT_REDRAW, 0, 0};
}

/* From a browser's numbers for them. */
static uint32_t button_numbered(int32_t number)
{
    static const uint32_t BUTTONS[] = {SOKOBAN_BUTTON_MAIN, SOKOBAN_BUTTON_MIDDLE,
                                       SOKOBAN_BUTTON_RIGHT};
    return number >= 0 && number <= 2 ? BUTTONS[number] : SOKOBAN_BUTTON_NONE;
}

/* A page cannot wait, so the time limit is always 0. */
void web_next_event(void *instance, int32_t timeout_ms, SokobanEvent *event)
{
    (void)timeout_ms;
    WebUi *web = instance;
    int32_t numbers[INPUT_NUMBER_COUNT];
    event->panel_rows = PANEL_ROWS;
    free(web->input);
    web->input = page_take_input(numbers);
    char *tab = web->input ? strchr(web->input, '\t') : NULL;
    if (!tab)
        return;
    *tab = '\0';
    InputKind kind = kind_named(web->input);
    event->text = tab + 1;
    event->key = key_named(event->text, numbers[INPUT_CONTROL]);
    event->kind = kind.kind == SOKOBAN_EVENT_KEY && !event->key ? SOKOBAN_EVENT_REDRAW : kind.kind;
    event->action = kind.action;
    event->target = kind.target;
    event->row = numbers[INPUT_ROW];
    event->column = numbers[INPUT_COLUMN];
    event->button = button_numbered(numbers[INPUT_BUTTON]);
    event->modifiers = numbers[INPUT_SHIFT] ? SOKOBAN_SHIFT : 0;
}
