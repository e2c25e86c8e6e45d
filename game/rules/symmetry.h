/* The eight ways to turn and mirror a board, and the one form that all eight share. */
#ifndef RULES_SYMMETRY_H
#define RULES_SYMMETRY_H

#include "base/span.h"
#include "rules/board.h"

/* Three bits: transpose first, then reverse each row, then the order of the rows. */
typedef enum Symmetry {
    SYMMETRY_NONE = 0,
    SYMMETRY_MIRROR = 1, /* left for right */
    SYMMETRY_FLIP = 2,   /* top for bottom */
    SYMMETRY_TURN_180 = 3,
    SYMMETRY_TRANSPOSE = 4,
    SYMMETRY_TURN_90 = 5, /* clockwise */
    SYMMETRY_TURN_270 = 6,
    SYMMETRY_ANTITRANSPOSE = 7,
    SYMMETRY_COUNT
} Symmetry;

Symmetry symmetry_inverse(Symmetry symmetry);
/* The symmetry that applies `first` and then `second`. */
Symmetry symmetry_then(Symmetry first, Symmetry second);

/* Where a square of `board` lies on its image. NO_SQUARE stays so. */
Square symmetry_square(Symmetry symmetry, const Board *board, Square square);
/* Writes `moves.size` characters to `out`, which may be the memory of `moves`. LURD letters keep
 * their case, and any other character is copied. */
void symmetry_moves(Symmetry symmetry, Span moves, char *out);
/* Makes a new board of any board, valid or not. False when memory runs out. */
bool symmetry_board(Symmetry symmetry, const Board *board, Board *image);

/* How much the player's start counts when levels are compared. */
typedef enum PlayerMatch {
    PLAYER_SQUARE, /* the same square: moves carry over as they are */
    PLAYER_AREA    /* any square within walking reach: pushes carry over, after another walk */
} PlayerMatch;

/* Two levels are equal if board_equal says so of their forms' boards. Moves carry over from a to
 * b through symmetry_then(a.symmetry, symmetry_inverse(b.symmetry)).
 *
 * The board is the level's inside (what the player could reach but for the boxes) in solid wall,
 * one square thick around its bounds. Of the eight images it is the least by height, then by cells
 * in reading order, then by the player's square. For PLAYER_AREA the player is moved to the first
 * square of the area. Saved hashes of forms rest on this order, so it must not change. */
typedef struct CanonicalForm {
    Board board;
    Symmetry symmetry; /* from the level to its form */
    Board uncut;       /* the level's size, with no cells */
    int top;           /* where the form's corner lies on the level's image; may be -1 */
    int left;
} CanonicalForm;

/* `board` must have a player. False when memory runs out; else free the form's board. */
bool canonical_form(CanonicalForm *form, const Board *board, PlayerMatch match);
/* The level's square for a square of its form; NO_SQUARE for added wall beyond the level's edge. */
Square canonical_origin(const CanonicalForm *form, Square square);

#endif
