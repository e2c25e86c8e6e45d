/* Pages that only tell: the help, the position in words, and the notes. */
#include "app/modes/mode_actions.h"

#include "app/modes/text_page.h"
#include "app/session/session.h"
#include "levels/caption.h"
#include "play/narration.h"

enum { PLACES_A_LINE = 3 };

static void describe_player(TextPage *page, const Board *board)
{
    const char *around[DIRECTION_COUNT];
    for (Direction way = LEFT; way < DIRECTION_COUNT; way++)
        around[way] = message_text(
            page->language, narration_name(board, board_neighbour(board, board->player, way)));
    MessageId id =
        board->cells[board->player] & CELL_GOAL ? MSG_DESCRIBE_PLAYER_ON_GOAL : MSG_DESCRIBE_PLAYER;
    text_page_add(page, id, NUMBER(board->player / board->width + 1),
                  NUMBER(board->player % board->width + 1));
    text_page_add(page, MSG_DESCRIBE_AROUND, around[UP], around[LEFT], around[DOWN], around[RIGHT]);
}

static void describe_all(TextPage *page, const Board *board, Cell kind, MessageId heading)
{
    Buffer *lines = &page->lines;
    int count = 0;
    for (Square square = 0; square < board_size(board); square++)
        count += board->cells[square] == kind;
    if (count == 0)
        return;
    message_add(lines, page->language, heading, NUMBER(count));
    int listed = 0;
    for (Square square = 0; square < board_size(board); square++) {
        if (board->cells[square] != kind)
            continue;
        buffer_add_char(lines, listed > 0 && listed % PLACES_A_LINE == 0 ? '\n' : ' ');
        message_add(lines, page->language, MSG_PLACE, NUMBER(square / board->width + 1),
                    NUMBER(square % board->width + 1));
        buffer_add_text(lines, ++listed < count ? ";" : ".\n");
    }
}

void describe_position(App *app, const Command *command)
{
    (void)command;
    const History *history = &session_play(app->session)->history;
    const Board *board = &history->board;
    const char *number = NUMBER(app->session->level + 1);
    TextPage page = {.language = app_language(app)};
    text_page_title(&page, MSG_STAGE, number);
    text_page_add(&page, MSG_DESCRIBE_BOARD, number, NUMBER(board->height), NUMBER(board->width),
                  NUMBER(history->score.moves));
    describe_player(&page, board);
    describe_all(&page, board, CELL_BOX, MSG_DESCRIBE_BOXES);
    describe_all(&page, board, CELL_GOAL, MSG_DESCRIBE_GOALS);
    describe_all(&page, board, CELL_BOX | CELL_GOAL, MSG_DESCRIBE_PLACED);
    text_page_tell(app, &page);
}

/* Nothing if the text is empty. */
static void add_field(TextPage *page, MessageId label, Span text)
{
    if (text.size == 0)
        return;
    message_add(&page->lines, page->language, label);
    text_page_add_text(page, text);
}

static void add_notes(TextPage *page, Span written)
{
    Buffer notes = {0};
    caption_add_notes(&notes, written, page->language);
    text_page_add_text(page, buffer_span(&notes));
    buffer_free(&notes);
}

void describe_notes(App *app, const Command *command)
{
    (void)command;
    const Session *session = app->session;
    const Collection *levels = &session->pack.levels;
    Level level = session_level(session, session->level);
    TextPage page = {.language = app_language(app)};
    text_page_title(&page, MSG_STAGE, NUMBER(session->level + 1));
    add_field(&page, MSG_NOTES_TITLE, session_own_title(session, session->level));
    add_field(&page, MSG_NOTES_AUTHOR, level.author);
    add_field(&page, MSG_NOTES_CHAPTER, caption_chapter(levels, session->level, page.language));
    add_notes(&page, level.notes);
    if (page.lines.size > 0 && levels->title.size + levels->author.size + levels->notes.size > 0)
        buffer_add_char(&page.lines, '\n');
    add_field(&page, MSG_NOTES_PACK, caption_collection_title(levels, page.language));
    add_field(&page, MSG_NOTES_AUTHOR, buffer_span(&levels->author));
    add_notes(&page, buffer_span(&levels->notes));
    if (page.lines.size == 0)
        text_page_add(&page, MSG_NOTES_NONE);
    text_page_tell(app, &page);
}

static void add_actions(TextPage *page, const App *app, bool with_keys)
{
    ModeKind kind = app_top(app)->mode->kind;
    for (size_t row = 0; row < app->keymap.count; row++) {
        const Action *action = &app->keymap.actions[row];
        if (!(action->modes & kind) || action->flags & ACTION_UNLISTED)
            continue;
        Binding binding = keymap_binding(&app->keymap, kind, action);
        if (app->speech.dialogue && binding.count == 1 && binding.keys[0] == SOKOBAN_KEY_TAB)
            binding.count = 0; /* a line cannot be made of it */
        if ((binding.count > 0) != with_keys)
            continue;
        binding_add_names(&page->lines, &binding);
        if (!with_keys)
            buffer_printf(&page->lines, ":%s", action->usage);
        buffer_add_char(&page->lines, '\t');
        buffer_add_span(&page->lines, action_words(action, AS_HELP, page->language));
        buffer_add_char(&page->lines, '\n');
    }
}

/* On the web the pointer's lines come first, since there may be no keys. */
void help_open(App *app, const Command *command)
{
    (void)command;
    TextPage page = {.language = app_language(app)};
    Message help = speech_wording(&app->speech, MESSAGE_OF(app_top(app)->mode->help));
    Span own = span_of(message_text(page.language, help.id));
    buffer_add_span(&page.title, span_split(&own, '\n'));
    if (!app->on_web)
        add_actions(&page, app, true);
    buffer_add_span(&page.lines, own);
    buffer_add_text(&page.lines, own.size > 0 ? "\n" : "");
    add_actions(&page, app, app->on_web);
    text_page_show(app, &page);
}
