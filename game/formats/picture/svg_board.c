/* Floor and walls are one path each, filled with a pattern, so a large board stays a small file.
 * Pieces are references to shared shapes. The animation is SMIL, which needs no script and plays
 * inside an <img>; its clock counts in moves, with a pause at either end. */
#include "formats/picture/gallery.h"

#include "levels/validate.h"
#include "rules/replay.h"

#include <stdlib.h>

enum { WALL_FACE = 6, OPENING_PAUSE = 6, CLOSING_PAUSE = 12, MILLISECONDS_A_MOVE = 150 };

#define CRATE(id, light, plain, dark, emblem)                                                      \
    "<g id=\"" id "\"><rect x=\"2.5\" y=\"5\" width=\"27\" height=\"25.5\" rx=\"4\" fill=\"" dark  \
    "\"/><rect x=\"2.5\" y=\"1.5\" width=\"27\" height=\"25.5\" rx=\"4\" fill=\"" plain "\"/>"     \
    "<path d=\"M6.5 2.75h19\" stroke=\"" light "\" stroke-width=\"1.5\" "                          \
    "stroke-linecap=\"round\"/>" emblem "</g>\n"

/* The colours are the game's. A box on a goal also has another emblem than a loose one, and a
 * goal's corners show around the player. */
void svg_add_shapes(Buffer *out)
{
    buffer_add_text(
        out, "<defs>\n"
             "<pattern id=\"floor\" width=\"64\" height=\"64\" patternUnits=\"userSpaceOnUse\">"
             "<path d=\"M0 0h64v64H0z\" fill=\"#272c3d\"/>"
             "<path d=\"M0 0h32v64h32V32H0z\" fill=\"#2d3346\"/></pattern>\n"
             "<pattern id=\"wall\" width=\"32\" height=\"32\" patternUnits=\"userSpaceOnUse\">"
             "<path d=\"M0 0h32v32H0z\" fill=\"#656f98\"/>"
             "<path d=\"M0 12.5h32M0 25.5h32M8 0v12M8 26v6M24 13v12\" stroke=\"#535b80\"/>"
             "</pattern>\n"
             "<g id=\"goal\"><circle cx=\"16\" cy=\"16\" r=\"8\" fill=\"#1b4a3a\" "
             "stroke=\"#52c98b\" stroke-width=\"2.5\"/>"
             "<path d=\"M2 7V2h5M25 2h5v5M30 25v5h-5M7 30H2v-5\" fill=\"none\" "
             "stroke=\"#3a9a6c\" stroke-width=\"1.5\"/></g>\n"
             "<g id=\"player\"><path d=\"M11 27v1.5M21 27v1.5\" stroke=\"#2a72c4\" "
             "stroke-width=\"6\" stroke-linecap=\"round\"/>"
             "<rect x=\"4.5\" y=\"3\" width=\"23\" height=\"24\" rx=\"11\" fill=\"#55b4ff\"/>"
             "<path d=\"M9 10q2-3.5 6-3.8\" fill=\"none\" stroke=\"#a5d9ff\" stroke-width=\"2\" "
             "stroke-linecap=\"round\"/><path d=\"M12.5 13.5v3M19.5 13.5v3\" "
             "stroke=\"#10182c\" stroke-width=\"3\" stroke-linecap=\"round\"/></g>\n");
    buffer_add_text(out, CRATE("box", "#f8cd80", "#e3a24b", "#9a5f1e",
                               "<path d=\"M8.5 7.5h15v14h-15zl15 14m0-14l-15 14\" "
                               "fill=\"#c9873a\" stroke=\"#9a5f1e\" stroke-width=\"1.8\" "
                               "stroke-linejoin=\"round\"/>"));
    buffer_add_text(out, CRATE("home", "#9aecbb", "#52c98b", "#1c7350",
                               "<circle cx=\"16\" cy=\"14.5\" r=\"6\" fill=\"#1c7350\" "
                               "stroke=\"#fff\" stroke-width=\"2.5\"/>"));
    buffer_add_text(out, "</defs>\n");
}

typedef struct Background {
    const Board *board;
    Check check;
} Background;

typedef bool SquareTest(const Background *background, int row, int column);

static bool is_wall(const Background *background, int row, int column)
{
    Square square = board_square(background->board, row, column);
    return square != NO_SQUARE && background->board->cells[square] & CELL_WALL;
}

static bool is_floor(const Background *background, int row, int column)
{
    return check_reaches(&background->check, row, column) ||
           background->board->cells[board_square(background->board, row, column)] & CELL_BOX;
}

static bool shows_wall_face(const Background *background, int row, int column)
{
    return is_wall(background, row, column) && !is_wall(background, row + 1, column);
}

static bool lies_in_shadow(const Background *background, int row, int column)
{
    return is_floor(background, row, column) && is_wall(background, row - 1, column);
}

/* Paints a band of each square that passes the test, one rectangle for a run of them. */
static void add_band(Buffer *out, const Background *background, SquareTest *test, int top,
                     int height, const char *paint)
{
    buffer_printf(out, "<path %s d=\"M0 0", paint);
    for (int row = 0; row < background->board->height; row++) {
        for (int column = 0; column < background->board->width; column++) {
            int first = column;
            while (column < background->board->width && test(background, row, column))
                column++;
            if (column > first)
                buffer_printf(out, "M%d %dH%dv%dH%dz", first * SVG_SQUARE, row * SVG_SQUARE + top,
                              column * SVG_SQUARE, height, first * SVG_SQUARE);
        }
    }
    buffer_add_text(out, "\"/>\n");
}

static void add_background(Buffer *out, const Board *board)
{
    Background background = {board, {0}};
    if (check_board(&background.check, board)) {
        add_band(out, &background, is_floor, 0, SVG_SQUARE, "fill=\"url(#floor)\"");
        add_band(out, &background, lies_in_shadow, 0, WALL_FACE - 2,
                 "fill=\"#000\" fill-opacity=\".25\"");
        add_band(out, &background, is_wall, 0, SVG_SQUARE, "fill=\"url(#wall)\"");
        add_band(out, &background, shows_wall_face, SVG_SQUARE - WALL_FACE, WALL_FACE,
                 "fill=\"#3f4563\"");
    } else {
        out->failed = true;
    }
    check_free(&background.check);
}

static void add_point(Buffer *out, const Board *board, Square square)
{
    buffer_printf(out, "%d %d", square % board->width * SVG_SQUARE,
                  square / board->width * SVG_SQUARE);
}

/* The key frames of one piece, as SMIL's lists. */
typedef struct PieceTrack {
    Buffer times;
    Buffer points;
    Buffer homes; /* 1 where a box is on a goal */
    size_t last_tick;
    Square square;
    bool moves;
} PieceTrack;

typedef struct BoardAnimation {
    const Board *board;
    size_t ticks;
    PieceTrack *tracks; /* the boxes in reading order, and then the player */
    int box_count;
} BoardAnimation;

static void add_key_frame(const BoardAnimation *animation, PieceTrack *track, size_t tick,
                          Square square)
{
    enum { SCALE = 100000000 };
    const char *separator = track->times.size ? ";" : "";
    if (tick == 0 || tick == animation->ticks)
        buffer_printf(&track->times, "%s%d", separator, tick > 0);
    else
        buffer_printf(&track->times, ";0.%08ju", (uintmax_t)tick * SCALE / animation->ticks);
    buffer_add_text(&track->points, separator);
    add_point(&track->points, animation->board, square);
    buffer_printf(&track->homes, "%s%d", separator,
                  (animation->board->cells[square] & CELL_GOAL) != 0);
    track->last_tick = tick;
    track->square = square;
}

static void add_step(const BoardAnimation *animation, PieceTrack *track, size_t tick, Square to)
{
    if (track->last_tick < tick)
        add_key_frame(animation, track, tick, track->square);
    add_key_frame(animation, track, tick + 1, to);
    track->moves = true;
}

/* `box_at` has room for a track's number on each square, and `play` is at the start. */
static void add_key_frames(BoardAnimation *animation, Board *play, Span moves, int *box_at)
{
    PieceTrack *player = animation->tracks + animation->box_count;
    add_key_frame(animation, player, 0, play->player);
    for (int square = 0, box = 0; square < board_size(play); square++) {
        if (play->cells[square] & CELL_BOX) {
            box_at[square] = box;
            add_key_frame(animation, animation->tracks + box++, 0, square);
        }
    }
    for (size_t i = 0; i < moves.size; i++) {
        Square from = play->player;
        if (board_step(play, move_direction(moves.data[i])) == STEP_PUSH) {
            Square to = 2 * play->player - from;
            box_at[to] = box_at[play->player];
            add_step(animation, animation->tracks + box_at[to], OPENING_PAUSE + i, to);
        }
        add_step(animation, player, OPENING_PAUSE + i, play->player);
    }
    for (PieceTrack *track = animation->tracks; track <= player; track++)
        add_key_frame(animation, track, animation->ticks, track->square);
}

static void add_animation(Buffer *out, const BoardAnimation *animation, const char *what,
                          const Buffer *values, const Buffer *times)
{
    buffer_printf(
        out, "<%s dur=\"%jums\" repeatCount=\"indefinite\" values=\"%s\" keyTimes=\"%s\"/>", what,
        (uintmax_t)animation->ticks * MILLISECONDS_A_MOVE, buffer_text(values), buffer_text(times));
    out->failed |= values->failed || times->failed;
}

static void add_still(Buffer *out, const Board *board, Square square, const char *shape)
{
    buffer_printf(out, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"/>\n", shape,
                  square % board->width * SVG_SQUARE, square / board->width * SVG_SQUARE);
}

static void add_piece(Buffer *out, const BoardAnimation *animation, const PieceTrack *track,
                      Square start)
{
    bool box = start != animation->board->player;
    bool home = animation->board->cells[start] & CELL_GOAL;
    if (!track->moves) {
        add_still(out, animation->board, start, !box ? "player" : home ? "home" : "box");
        return;
    }
    buffer_add_text(out, "<g transform=\"translate(");
    add_point(out, animation->board, start);
    buffer_printf(out, ")\"><use xlink:href=\"#%s\"/>", box ? "box" : "player");
    if (box) {
        buffer_printf(out, "<use xlink:href=\"#home\" opacity=\"%d\">", home);
        add_animation(out, animation, "animate attributeName=\"opacity\"", &track->homes,
                      &track->times);
        buffer_add_text(out, "</use>");
    }
    add_animation(out, animation, "animateTransform attributeName=\"transform\" type=\"translate\"",
                  &track->points, &track->times);
    buffer_add_text(out, "</g>\n");
}

/* Moves that come from a pack may be anything. */
static bool prepare_animation(BoardAnimation *animation, Span moves)
{
    Board trial = {0};
    Board play = {0};
    int *box_at = malloc((size_t)board_size(animation->board) * sizeof *box_at);
    bool ready =
        box_at && board_copy(&trial, animation->board) && board_copy(&play, animation->board);
    Replay replay = ready ? replay_moves(&trial, moves, NULL) : (Replay){0};
    animation->ticks = OPENING_PAUSE + replay.score.moves + CLOSING_PAUSE;
    if (replay.cleared)
        add_key_frames(animation, &play, (Span){moves.data, replay.score.moves}, box_at);
    board_free(&play);
    board_free(&trial);
    free(box_at);
    return ready;
}

void svg_add_board(Buffer *out, const Board *board, Span moves)
{
    BoardAnimation animation = {.board = board, .box_count = board_count(board, CELL_BOX)};
    animation.tracks = calloc((size_t)animation.box_count + 1, sizeof *animation.tracks);
    if (!animation.tracks || (moves.size > 0 && !prepare_animation(&animation, moves))) {
        free(animation.tracks);
        out->failed = true;
        return;
    }
    add_background(out, board);
    for (Square square = 0; square < board_size(board); square++)
        if (board->cells[square] & CELL_GOAL)
            add_still(out, board, square, "goal");
    PieceTrack *track = animation.tracks;
    for (Square square = 0; square < board_size(board); square++)
        if (board->cells[square] & CELL_BOX)
            add_piece(out, &animation, track++, square);
    add_piece(out, &animation, track, board->player);
    for (int i = 0; i <= animation.box_count; i++) {
        buffer_free(&animation.tracks[i].times);
        buffer_free(&animation.tracks[i].points);
        buffer_free(&animation.tracks[i].homes);
    }
    free(animation.tracks);
}
