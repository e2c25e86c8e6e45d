#include "play/frame.h"

#include "base/array.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

void frame_free(Frame *frame)
{
    if (!frame)
        return;
    for (size_t i = 0; i < MOST_TEXTS; i++)
        buffer_free(&frame->texts[i]);
    picture_free(&frame->preview);
    buffer_free(&frame->message);
    free(frame->lines);
    free(frame);
}

Buffer *frame_text(Frame *frame)
{
    Buffer *text = &frame->texts[frame->text_count++];
    buffer_clear(text);
    return text;
}

const char *frame_copy(Frame *frame, Span text)
{
    Buffer *copy = frame_text(frame);
    utf8_add_printable(copy, text);
    return buffer_text(copy);
}

const char *frame_format(Frame *frame, const Message *message)
{
    Buffer *text = frame_text(frame);
    message_format(text, frame->language, message);
    return buffer_text(text);
}

SokobanPanel *frame_open_panel(Frame *frame, int32_t total, int32_t page, int32_t *first)
{
    *first = clamp(*first, 0, total - page);
    frame->panel = (SokobanPanel){.size = sizeof frame->panel,
                                  .title = "",
                                  .footer = "",
                                  .rows = frame->rows,
                                  .count = clamp(total, 0, page),
                                  .first = *first,
                                  .total = total,
                                  .selected = -1};
    frame->view.panel = &frame->panel;
    return &frame->panel;
}

static void mark(const Game *game, Stage *stage)
{
    uint32_t *cells = stage->picture.cells;
    for (size_t i = 0; stage->deadlock.kind != DEADLOCK_NONE && i < stage->deadlock.count; i++)
        cells[stage->deadlock.boxes[i]] |= SOKOBAN_DEADLOCKED;
    if (game->hint.box != NO_SQUARE) {
        cells[game->hint.box] |= SOKOBAN_HINTED;
        cells[game->hint.target] |= SOKOBAN_HINTED;
    }
    if (!game->selection.states)
        return;
    cells[game->selection.box] |= SOKOBAN_SELECTED;
    for (Square square = 0; square < board_size(&stage->history.board); square++)
        cells[square] |= haul_reaches(&game->selection, square) ? SOKOBAN_REACHABLE : 0;
}

static void add_status(Frame *frame, MessageId label, const char *text)
{
    frame->status[frame->view.status_count++] =
        (SokobanItem){message_text(frame->language, label), text, 0, 0};
}

static void draw_status(const Game *game, const Stage *stage, Frame *frame)
{
    const Board *board = &stage->history.board;
    const Score *best = stage->record.scores;
    Score par = collection_level(&game->pack->levels, stage->index).par;
    int boxes = board_count(board, CELL_BOX);
    add_status(frame, MSG_LABEL_TURNS, frame_say(frame, MSG_AS_IS, NUMBER(frame->view.turns)));
    add_status(frame, MSG_LABEL_PUSHES, frame_say(frame, MSG_AS_IS, NUMBER(frame->view.pushes)));
    add_status(frame, MSG_LABEL_BOXES,
               frame_say(frame, MSG_PAIR, NUMBER(boxes - board->loose_boxes), NUMBER(boxes)));
    if (par.moves > 0)
        add_status(frame, MSG_LABEL_PAR,
                   frame_say(frame, MSG_PAIR, NUMBER(par.moves), NUMBER(par.pushes)));
    if (best[FEWEST_MOVES].moves > 0)
        add_status(frame, MSG_LABEL_BEST,
                   frame_say(frame, MSG_PAIR, NUMBER(best[FEWEST_MOVES].moves),
                             NUMBER(best[FEWEST_PUSHES].pushes)));
    add_status(frame, MSG_LABEL_SLOT, frame_say(frame, MSG_AS_IS, NUMBER(game->slot)));
    if (stage->helped)
        add_status(frame, MSG_LABEL_HELPED, message_text(frame->language, MSG_YES));
}

static void draw_titles(const Game *game, const Stage *stage, Frame *frame)
{
    const Collection *levels = &game->pack->levels;
    Buffer *title = frame_text(frame);
    message_add(title, frame->language, MSG_STAGE, NUMBER(stage->index + 1));
    stage_add_own_title(title, levels, stage->index, ": ");
    frame->view.title = buffer_text(title);
    bool plain = game->pack->protection.mode == MODE_PLAIN;
    frame->view.pack = frame_say(frame, plain ? MSG_UNPROTECTED_PACK : MSG_AS_IS,
                                 levels->title.size ? levels->title.data : game->settings.name);
    frame->view.stage = (int32_t)stage->index + 1;
    frame->view.stage_count = (int32_t)levels->count;
}

static void draw_stage(const Game *game, Stage *stage, Frame *frame)
{
    SokobanView *view = &frame->view;
    picture_update(&stage->picture, &stage->history.board);
    if (stage == &game->stage)
        mark(game, stage);
    view->board = &stage->picture.board;
    view->turns = stage->history.score.moves;
    view->pushes = stage->history.score.pushes;
    view->facing = picture_direction(stage->facing);
    char move = game->changes.last_move;
    view->path = game->changes.board_changes == 1 ? game->changes.path : "";
    if (move && game->changes.board_changes == 1) {
        view->path = frame_copy(frame, (Span){&move, 1});
        view->last_move = picture_direction(move_direction(move));
        view->flags |= move_is_push(move) ? SOKOBAN_VIEW_PUSHED : 0;
    }
    draw_titles(game, stage, frame);
    draw_status(game, stage, frame);
}

static void draw_message(const Game *game, Frame *frame)
{
    buffer_clear(&frame->message);
    buffer_add_span(&frame->message, buffer_span(&game->message));
    size_t count = 0;
    for (char *line = frame->message.data, *end; line && (end = strchr(line, '\n'));
         line = end + 1) {
        const char **lines =
            array_reserve(frame->lines, &frame->line_capacity, count + 1, sizeof *lines);
        if (!lines)
            break;
        *end = '\0';
        lines[count++] = line;
        frame->lines = lines;
    }
    frame->view.message = frame->lines;
    frame->view.message_count = (int32_t)count;
    frame->view.tone = game->tone;
}

static void draw_keys(const KeyHelp *keys, Frame *frame)
{
    for (; keys && keys->label; keys++)
        frame->keys[frame->view.key_count++] =
            (SokobanItem){keys->label, message_text(frame->language, keys->text), 0, keys->key};
}

void frame_show(Game *game)
{
    Frame *frame = game->frame;
    frame->language = game->settings.language;
    frame->text_count = 0;
    frame->view = (SokobanView){.size = sizeof frame->view,
                                .flags = game->changes.flags,
                                .status = frame->status,
                                .keys = frame->keys,
                                .prompt = "",
                                .clipboard = buffer_text(&game->clipboard)};
    bool playing_back = game->playback.stage.picture.cells != NULL;
    draw_stage(game, playing_back ? &game->playback.stage : &game->stage, frame);
    draw_message(game, frame);
    draw_keys(game->mode->keys, frame);
    if (game->mode->draw)
        game->mode->draw(game, frame);
    if (game->outcome != OUTCOME_FAILED &&
        !game->front_end->render(game->front_end->context, &frame->view, &game->failure))
        game->outcome = OUTCOME_FAILED;
    game->changes = (Changes){0};
    buffer_free(&game->clipboard);
    if (game->settings.dialogue)
        game_forget_message(game);
}

void frame_show_once(Game *game)
{
    if (!game->settings.dialogue)
        return;
    game->changes.flags |= SOKOBAN_VIEW_NO_BOARD;
    frame_show(game);
    game_set_mode(game, &PLAY_MODE);
    game->changes.any = false;
}
