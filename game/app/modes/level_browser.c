/* The list of a pack's levels. */
#include "app/modes/mode_actions.h"

#include "app/list.h"
#include "app/session/progress.h"
#include "levels/caption.h"

/* NO_ITEM unless the query is a level's number. */
static size_t level_numbered(Span query)
{
    uint64_t number = 0;
    return span_to_number(query, MAX_LEVELS, &number) && number > 0 ? (size_t)number - 1 : NO_ITEM;
}

static bool matches(App *app, void *state, size_t index, Span query)
{
    (void)state;
    if (query.size == 0 || index == level_numbered(query))
        return true;
    Level level = session_level(app->session, index);
    return span_holds(level.title, query) || span_holds(level.author, query);
}

static void refill(App *app, void *state)
{
    List *list = state;
    Span query = buffer_span(&list->query.text);
    list_fill(app, list, app->session->pack.levels.count,
              query.size > 0 ? level_numbered(query) : app->session->level);
    list->first = list->selected - app->panel_rows / 2;
}

static void choose(App *app, void *state, size_t index)
{
    (void)state;
    if (progress_go_to(app->session, index))
        app_leave(app);
}

/* A digit starts a search. */
static bool type(App *app, void *state, uint32_t key)
{
    ((List *)state)->typing |= key >= '0' && key <= '9';
    return list_key(app, state, key);
}

static const char *scores_text(Frame *frame, const Record *record, Score par)
{
    Buffer *text = frame_text(frame);
    const StoredSolution *best = record->best;
    if (best[FEWEST_MOVES].score.moves > 0)
        message_add(text, frame->language, MSG_ROW_BEST, NUMBER(best[FEWEST_MOVES].score.moves),
                    NUMBER(best[FEWEST_PUSHES].score.pushes));
    else if (record->count > 0)
        message_add(text, frame->language, MSG_ROW_HELPED);
    if (par.moves > 0) {
        buffer_add_text(text, text->size > 0 ? "  " : "");
        message_add(text, frame->language, MSG_ROW_PAR, NUMBER(par.moves), NUMBER(par.pushes));
    }
    return buffer_text(text);
}

static SokobanItem draw_row(App *app, void *state, size_t index, Frame *frame)
{
    (void)state;
    Session *session = app->session;
    const char *title = frame_copy(frame, session_own_title(session, index));
    Buffer *label = frame_text(frame);
    buffer_printf(label, "%*zu  ", (int)span_of(NUMBER(session->pack.levels.count)).size,
                  index + 1);
    message_add(label, frame->language, *title ? MSG_AS_IS : MSG_STAGE,
                *title ? title : NUMBER(index + 1));
    Record record = record_read(session->store, &session->pack.levels, index);
    SokobanItem row = {buffer_text(label),
                       scores_text(frame, &record, session_level(session, index).par), 0, 0};
    if (record_solution(&record).size > 0 || pack_progress_cleared(&session->progress, index))
        row.flags |= SOKOBAN_ITEM_DONE;
    if (progress_locked(session, index))
        row.flags |= SOKOBAN_ITEM_LOCKED;
    record_free(&record);
    return row;
}

static void draw_preview(App *app, void *state, size_t index, Frame *frame)
{
    (void)state;
    Session *session = app->session;
    Board board;
    Span author = session_level(session, index).author;
    Span chapter = caption_chapter(&session->pack.levels, index, frame->language);
    if (chapter.size > 0)
        frame_add_detail(frame, MSG_LABEL_CHAPTER, frame_copy(frame, chapter));
    if (author.size > 0)
        frame_add_detail(frame, MSG_LABEL_AUTHOR, frame_copy(frame, author));
    if (progress_locked(session, index) ||
        !collection_board(&session->pack.levels, index, &board, &(Error){0}))
        return;
    frame_set_preview(frame, &board);
    board_free(&board);
}

static void draw(App *app, void *state, Frame *frame)
{
    List *list = state;
    SokobanPanel *panel = list_draw(app, list, frame);
    panel->title = frame_say(frame, list->query.text.size ? MSG_BROWSER_FOUND : MSG_BROWSER_TITLE,
                             NUMBER(app->session->pack.levels.count), NUMBER(list->found));
    panel->footer = message_text(frame->language, MSG_FOOTER_BROWSER);
}

static const ListKind LEVELS = {draw_row, draw_preview, choose, .matches = matches,
                                .refill = refill};

static const Mode BROWSER_MODE = {.name = "browser",
                                  .kind = IN_BROWSER,
                                  .size = sizeof(List),
                                  .key_help = "select search cancel up+down left+right",
                                  .draw = draw,
                                  .close = list_close,
                                  .key = type,
                                  LIST_INPUT};

void browser_open(App *app, const Command *command)
{
    List *list = app_enter(app, &BROWSER_MODE);
    if (!list)
        return;
    list->kind = &LEVELS;
    line_editor_insert(&list->query, command->text);
    refill(app, list);
    say_to(app, TO_DIALOGUE, MSG_FOOTER_STAGE_LIST);
}
