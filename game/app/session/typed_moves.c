/* Moves that are typed or pasted as LURD. They are tried on a copy of the board first. */
#include "app/session/moves.h"
#include "formats/lurd.h"
#include "rules/reverse.h"
#include "rules/walk.h"

static Replay try_moves(const Board *from, Span moves, char *corrected)
{
    Board board;
    Replay replay = board_copy(&board, from) ? replay_moves(&board, moves, corrected) : (Replay){0};
    board_free(&board);
    return replay;
}

static MoveResult take_forward(Session *session, Buffer *path)
{
    App *app = session->app;
    History *history = &session->play.history;
    Span moves = buffer_span(path);
    Replay here = try_moves(&history->board, moves, NULL);
    Replay from_start = try_moves(&history->start, moves, NULL);
    if (from_start.cleared && !here.cleared && history_restart(history)) {
        say(app, MSG_FROM_START);
        changes_leap(&app->changes);
    }
    Replay replay = try_moves(&history->board, moves, path->data);
    if (!replay.cleared && replay.score.moves < moves.size) {
        refuse(app, MSG_LURD_BLOCKED, NUMBER(replay.score.moves + 1), NUMBER(moves.size));
        return PLAY_GOES_ON;
    }
    buffer_set_size(path, replay.score.moves);
    return moves_make_path(session, path);
}

/* A reverse game on paper, to which moves are added once the rules have allowed them. */
typedef struct ReverseTrial {
    const Play *play;
    Board board;
    bool pulled;
    size_t allowed; /* letters so far */
    Buffer path;
} ReverseTrial;

/* `from` is where the notation takes the player to be. After a pull, only a walk can stand in. */
static bool try_jump(ReverseTrial *trial, Span letters, Square from)
{
    Board *board = &trial->board;
    Board flying = *board;
    flying.player = from;
    for (size_t i = 0; i < letters.size; i++) {
        char move = move_of(move_direction(letters.data[i]), false);
        if (replay_pulls(&flying, (Span){&move, 1}, true).moves == 0)
            return false;
    }
    if (letters.size == 0 && board->cells[from] & CELL_BOX)
        return true;
    if (!play_is_inside(trial->play, flying.player) || board->cells[flying.player] & CELL_BOX)
        return false;
    if (!trial->pulled)
        reverse_jump_path(board, flying.player, &trial->path);
    else if (!walk_path(board, flying.player, &trial->path))
        return false;
    board->player = flying.player;
    trial->allowed += letters.size;
    return true;
}

static bool try_reverse(ReverseTrial *trial, Span text, Square origin)
{
    for (bool first = true; text.size > 0; first = false) {
        Span moves = span_split(&text, '[');
        Score score = replay_pulls(&trial->board, moves, false);
        buffer_add_span(&trial->path, moves);
        trial->allowed += score.moves;
        trial->pulled |= score.pushes > 0;
        Square from = first && moves.size == 0 ? origin : trial->board.player;
        if (score.moves < moves.size ||
            (text.size > 0 && !try_jump(trial, span_split(&text, ']'), from)))
            return false;
    }
    return true;
}

static MoveResult take_reverse(Session *session, Span text)
{
    MoveResult result = PLAY_GOES_ON;
    History *history = &session->reverse.history;
    bool whole = span_starts_with(text, "[");
    size_t letters = 0;
    for (size_t i = 0; i < text.size; i++)
        letters += move_direction(text.data[i]) != DIRECTION_COUNT;
    ReverseTrial trial = {&session->reverse, .pulled = !whole && history->score.pushes > 0};
    if (!board_copy(&trial.board, whole ? &history->start : &history->board)) {
        warn(session->app, MSG_NO_MEMORY);
    } else if (try_reverse(&trial, text, session->play.history.start.player)) {
        if (whole && history_restart(history))
            moves_note_leap(session);
        result = moves_make_path(session, &trial.path);
    } else {
        refuse(session->app, MSG_LURD_BLOCKED, NUMBER(trial.allowed + 1), NUMBER(letters));
    }
    board_free(&trial.board);
    buffer_free(&trial.path);
    return result;
}

MoveResult moves_type(Session *session, Span text)
{
    Error error = {.language = app_language(session->app)};
    Buffer path = {0};
    MoveResult result = PLAY_GOES_ON;
    bool reverse = play_is_open(&session->reverse);
    if ((reverse ? lurd_parse_reverse : lurd_parse)(text, &path, &error))
        result = reverse ? take_reverse(session, buffer_span(&path)) : take_forward(session, &path);
    else
        refuse(session->app, MSG_AS_IS, error.text);
    buffer_free(&path);
    return result;
}
