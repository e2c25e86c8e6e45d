#include "app/modes/editor/edit_view.h"

#include "base/array.h"

static MessageId verdict_of(const EditorState *editor)
{
    if (!editor->diagnosis.valid)
        return MSG_EDIT_INVALID;
    if (editor->analysis.findings.verdict == VERDICT_UNKNOWN)
        return editor->analysis.job ? MSG_EDIT_SEARCHING : MSG_EDIT_UNKNOWN;
    return editor->analysis.findings.verdict == VERDICT_SOLVED ? MSG_EDIT_SOLVABLE
                                                               : MSG_EDIT_UNSOLVABLE;
}

/* Where the verdict and its figures go: to a frame's status line, or else to a line of text. */
typedef struct Figures {
    Language language;
    Frame *frame;
    Buffer *line;
    size_t count;
} Figures;

#define add_figure(figures, label, flags, ...)                                                     \
    add_figure_from(figures, label, flags, MESSAGE_OF(__VA_ARGS__))

static void add_figure_from(Figures *figures, MessageId label, uint32_t flags, const Message *text)
{
    if (figures->frame) {
        frame_add_status(figures->frame, label, frame_format(figures->frame, text))->flags = flags;
        return;
    }
    buffer_printf(figures->line, "%s%s: ", figures->count++ ? " " : "",
                  message_text(figures->language, label));
    message_format(figures->line, figures->language, text);
    buffer_add_char(figures->line, '.');
}

static void add_counted(Figures *figures, MessageId label, const Findings *found, unsigned proved,
                        unsigned maybe)
{
    int count = findings_count(found, proved);
    bool partial = findings_count(found, maybe) > 0;
    if (count > 0 || partial)
        add_figure(figures, label, 0,
                   !partial ? MSG_AS_IS : (count > 0 ? MSG_EDIT_AT_LEAST : MSG_EDIT_NOT_KNOWN),
                   NUMBER(count));
}

static void add_figures(const EditorState *editor, Figures figures)
{
    const Findings *found = &editor->analysis.findings;
    MessageId verdict = verdict_of(editor);
    if (verdict == MSG_EDIT_INVALID) {
        Buffer faults = {0};
        quick_check_add_faults(&editor->diagnosis, figures.language, &faults);
        add_figure(&figures, verdict, SOKOBAN_ITEM_WARNING, MSG_AS_IS, buffer_text(&faults));
        buffer_free(&faults);
    } else {
        add_figure(&figures, MSG_EDIT_VERDICT,
                   (verdict == MSG_EDIT_SOLVABLE ? SOKOBAN_ITEM_DONE : 0) |
                       (verdict == MSG_EDIT_UNSOLVABLE ? SOKOBAN_ITEM_WARNING : 0),
                   verdict);
    }
    if (verdict == MSG_EDIT_SOLVABLE) {
        add_figure(&figures, MSG_LABEL_PUSHES, 0, found->optimal ? MSG_AS_IS : MSG_EDIT_AT_MOST,
                   NUMBER(found->score.pushes));
        add_figure(&figures, MSG_EDIT_DIFFICULTY, 0,
                   found->difficulty.known ? MSG_AS_IS : MSG_EDIT_NOT_KNOWN,
                   NUMBER(found->difficulty.value));
    }
    if (editor->diagnosis.valid && editor->diagnosis.check.open)
        add_figure(&figures, MSG_EDIT_WALLS, SOKOBAN_ITEM_WARNING, MSG_EDIT_OPEN);
    if (editor->broken_solutions > 0)
        add_figure(&figures, MSG_EDIT_STORED, SOKOBAN_ITEM_WARNING, MSG_EDIT_BROKEN);
    add_counted(&figures, MSG_EDIT_SPARE, found, FOUND_SPARE, FOUND_MAYBE_SPARE);
    add_counted(&figures, MSG_EDIT_IDLE, found, FOUND_IDLE, FOUND_MAYBE_IDLE);
}

void edit_add_verdict(const EditorState *editor, Language language, Buffer *out)
{
    add_figures(editor, (Figures){language, .line = out});
}

/* What the overlays have to show on a square of the drawing. */
static uint32_t overlays_at(const EditorState *editor, Square square)
{
    unsigned found = square < editor->analysis.findings.square_count
                         ? editor->analysis.findings.squares[square]
                         : 0;
    return (editor->diagnosis.marks ? editor->diagnosis.marks[square] : 0) |
           (found & (FOUND_SPARE | FOUND_IDLE) ? SOKOBAN_SPARE : 0) |
           (found & FOUND_ON_PATH ? SOKOBAN_ON_PATH : 0);
}

static void add_squares(const EditorState *editor, const char *label, uint32_t mark, Buffer *out)
{
    enum { MOST_NAMED = 200 };
    int count = 0;
    for (Square square = 0; square < extent_size(editor->shown.extent); square++) {
        if (!(overlays_at(editor, square) & mark))
            continue;
        Coords point = editor_counted(editor, extent_point(editor->shown.extent, square));
        buffer_printf(out, "%s%s", count ? "" : label, count ? "" : ":");
        if (count++ < MOST_NAMED)
            buffer_printf(out, " (%d, %d)", point.row, point.column);
    }
    if (count > 0)
        buffer_add_text(out, count > MOST_NAMED ? " ...\n" : "\n");
}

void edit_add_findings(const EditorState *editor, Language language, Buffer *out)
{
    static const struct {
        MessageId label;
        uint32_t mark;
    } LISTS[] = {{MSG_EDIT_FAULTY_SQUARES, SOKOBAN_FAULT},
                 {MSG_EDIT_STUCK_SQUARES, SOKOBAN_DEADLOCKED},
                 {MSG_EDIT_DEAD_SQUARES, SOKOBAN_DEAD},
                 {MSG_EDIT_SPARE_SQUARES, SOKOBAN_SPARE}};
    const Findings *found = &editor->analysis.findings;
    edit_add_verdict(editor, language, out);
    buffer_add_char(out, '\n');
    for (size_t i = 0; i < COUNT_OF(LISTS); i++)
        add_squares(editor, message_text(language, LISTS[i].label), LISTS[i].mark, out);
    if (found->verdict == VERDICT_SOLVED)
        buffer_printf(out, "%s: %s\n", message_text(language, MSG_EDIT_SOLUTION),
                      buffer_text(&found->moves));
    if (findings_show_shortcut(found))
        message_add_line(out, language,
                         found->score.pushes < found->own.pushes ? MSG_ANALYZE_SHORTCUT
                                                                 : MSG_ANALYZE_SHORTER_WALK,
                         NUMBER(found->own.pushes), NUMBER(found->own.moves));
}

_Static_assert((int)SYMBOL_PLAYER == SOKOBAN_PLAYER, "cells are copied bit for bit");

bool edit_fill_view(const EditorState *editor, DrawingView *view, Extent extent, uint32_t marks)
{
    uint32_t *cells =
        array_reserve(view->cells, &view->capacity, (size_t)extent_size(extent), sizeof *cells);
    if (!cells)
        return false;
    view->cells = cells;
    view->board = (SokobanBoard){sizeof view->board, extent.width, extent.height, 0, 0, cells};
    for (Square index = 0; index < extent_size(extent); index++) {
        Square square = extent_index(editor->shown.extent, extent_point(extent, index));
        cells[index] = square == NO_SQUARE
                           ? SOKOBAN_OUTSIDE
                           : editor->shown.cells[square] | (overlays_at(editor, square) & marks);
        if (cells[index] & SYMBOL_PIECE)
            cells[index] &= ~(uint32_t)SOKOBAN_OUTSIDE;
        if (cells[index] & SOKOBAN_PLAYER) {
            view->board.player_row = index / extent.width;
            view->board.player_column = index % extent.width;
        }
    }
    return true;
}

static void draw_board(EditorState *editor, Extent extent, Frame *frame)
{
    const uint32_t always = SOKOBAN_OUTSIDE | SOKOBAN_FAULT | SOKOBAN_DEADLOCKED;
    if (!edit_fill_view(editor, &editor->view, extent, always | editor->overlays))
        return;
    for (Square index = 0; index < extent_size(extent); index++) {
        Coords point = extent_point(extent, index);
        editor->view.cells[index] |=
            (extent_index(editor->marked, point) == NO_SQUARE ? 0 : SOKOBAN_MARKED) |
            (point_equal(point, editor->cursor) ? SOKOBAN_CURSOR : 0);
    }
    frame->view.board = &editor->view.board;
}

static void draw_status(const EditorState *editor, Frame *frame)
{
    add_figures(editor, (Figures){frame->language, .frame = frame});
    Coords cursor = editor_counted(editor, editor->cursor);
    Extent size = extent_size(editor->marked) > 0 ? editor->marked : editor->shown.extent;
    frame_add_status(frame, MSG_EDIT_CURSOR,
                     frame_say(frame, MSG_EDIT_PLACE, NUMBER(cursor.row), NUMBER(cursor.column)));
    frame_add_status(frame, MSG_EDIT_SIZE,
                     frame_say(frame, MSG_EDIT_BY, NUMBER(size.width), NUMBER(size.height)));
}

static void draw_titles(const EditorState *editor, Frame *frame)
{
    const EditBuffer *edits = &editor->edits;
    SokobanView *view = &frame->view;
    Level level = editor_level(editor);
    const char *number = NUMBER(edits->current + 1);
    const char *own = frame_copy(frame, level.title);
    Buffer *title = frame_text(frame);
    message_add(title, frame->language, MSG_EDIT_STAGE, number);
    if (own[0] && !span_equals(level.title, number))
        buffer_printf(title, ": %s", own);
    view->title = buffer_text(title);
    view->pack = frame_say(frame, edit_buffer_is_written(edits) ? MSG_AS_IS : MSG_EDIT_UNSAVED,
                           edited_file_name(&editor->source));
    view->stage = (int32_t)edits->current + 1;
    view->stage_count = (int32_t)edits->count;
    view->author = frame_copy(frame, level.author);
    frame_set_notes(frame, level.notes);
}

/* With nothing else to say, the message line tells how to go on. */
static void prompt_next_step(App *app, const EditorState *editor)
{
    static const MessageId HINTS[] = {[GESTURE_STROKE] = MSG_EDIT_STROKING,
                                      [GESTURE_RECTANGLE] = MSG_EDIT_STRETCHING,
                                      [GESTURE_CARRY] = MSG_EDIT_CARRYING};
    GestureKind kind = editor->gesture.kind;
    if (app->speech.lines.size > 0 || app_top(app)->state != editor || editor->gesture.held)
        return;
    if (kind != GESTURE_NONE && kind != GESTURE_MARK)
        say(app, HINTS[kind], KEY_FOR(app, "select"), KEY_FOR(app, "cancel"), KEY_FOR(app, "turn"));
    else if (extent_size(editor->marked) > 0)
        say(app, MSG_EDIT_MARKING, KEY_FOR(app, "copy"), KEY_FOR(app, "move"), KEY_FOR(app, "turn"),
            KEY_FOR(app, "erase"));
}

void edit_draw(App *app, EditorState *editor, Frame *frame)
{
    /* In a dialogue the board has no margin, so that its rows and columns can be counted. */
    editor_fit_sheet(editor);
    Extent counted = extent_union(editor->shown.extent, (Extent){0, 0, 1, 1});
    if (counted.width > BOARD_MAX_SIDE || counted.height > BOARD_MAX_SIDE)
        counted = editor->shown.extent;
    draw_board(editor, app->speech.dialogue ? counted : editor->sheet, frame);
    draw_titles(editor, frame);
    draw_status(editor, frame);
    prompt_next_step(app, editor);
    frame->view.flags |= SOKOBAN_VIEW_EDITING | SOKOBAN_VIEW_MOTION;
}
