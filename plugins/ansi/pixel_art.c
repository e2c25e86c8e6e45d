/* Larger squares, drawn in colour with two pixels to a character. */
#include "ansi/board_draw.h"

/* A sheet has its sprites side by side, the pieces above the marks.
 *   .  clear    b l d  the material, its light and its dark shade    w  white
 *   e  an eye, which moves with the way the player faces */
typedef enum PixelSprite {
    WALL,
    GOAL,
    BOX,
    BOX_ON_GOAL,
    PLAYER,
    BLANK_BOX,
    DOT,
    CORNERS,
    RING,
    CROSS,
    ARROW,
} PixelSprite;
enum { SPRITES_IN_A_ROW = 6 };

// clang-format off
static const char *const SHEET_6[] = {
    "llllld d....d .llll. .llll. .llll. .llll.",
    "bbbbbd ..bb.. lbbbbd lbwwbd lbbbbb lbbbbd",
    "dddddd .b..b. lbddbd lwddwd bebbeb lbbbbd",
    "lldlll .b..b. lbddbd lwddwd bebbeb lbbbbd",
    "bbdbbb ..bb.. lbbbbd lbwwbd bbbbbd lbbbbd",
    "dddddd d....d .dddd. .dddd. .d..d. .dddd.",

    "...... bb..bb wwwwww w....w ......",
    "...... b....b w....w .w..w. ..ww..",
    "..bb.. ...... w....w ..ww.. ...ww.",
    "..bb.. ...... w....w ..ww.. ...ww.",
    "...... b....b w....w .w..w. ..ww..",
    "...... bb..bb wwwwww w....w ......",
};

static const char *const SHEET_8[] = {
    "llllllld d......d .llllll. .llllll. ..llll.. .llllll.",
    "bbbbbbbd ...bb... lbbbbbbd lbbbbbbd .llbbbb. lbbbbbbd",
    "bbbbbbbd ..b..b.. lbdddlbd lbbwwbbd lbbbbbbb lbbbbbbd",
    "dddddddd .b....b. lbddldbd lbwddwbd bbebbebb lbbbbbbd",
    "llldllll .b....b. lbdlddbd lbwddwbd bbebbebb lbbbbbbd",
    "bbbdbbbb ..b..b.. lbldddbd lbbwwbbd bbbbbbbd lbbbbbbd",
    "bbbdbbbb ...bb... lbbbbbbd lbbbbbbd .bbbbdd. lbbbbbbd",
    "dddddddd d......d .dddddd. .dddddd. .dd..dd. .dddddd.",

    "........ bb....bb wwwwwwww ........ ........",
    "........ b......b w......w .w....w. ..ww....",
    "........ ........ w......w ..w..w.. ...ww...",
    "...bb... ........ w......w ...ww... ....ww..",
    "...bb... ........ w......w ...ww... ....ww..",
    "........ ........ w......w ..w..w.. ...ww...",
    "........ b......b w......w .w....w. ..ww....",
    "........ bb....bb wwwwwwww ........ ........",
};

static const char *const SHEET_12[] = {
    "llllllllllld dd........dd .llllllllll. .llllllllll. .....ww..... .llllllllll.",
    "bbbbbbbbbbbd d..........d lbbbbbbbbbbd lbbbbbbbbbbd ...llllll... lbbbbbbbbbbd",
    "bbbbbbbbbbbd .....bb..... lbddddddblbd lbddddddddbd ..llbbbbbb.. lbbbbbbbbbbd",
    "bbbbbbbbbbbd ....bbbb.... lbdddddblbbd lbdddwwdddbd .llbbbbbbbb. lbbbbbbbbbbd",
    "bbbbbbbbbbbd ...bb..bb... lbddddblbdbd lbddwwwwddbd .lbeebbeebb. lbbbbbbbbbbd",
    "dddddddddddd ..bb....bb.. lbdddblbddbd lbdwwddwwdbd .bbeebbeebb. lbbbbbbbbbbd",
    "llllldllllll ..bb....bb.. lbddblbdddbd lbdwwddwwdbd dbbeebbeebbd lbbbbbbbbbbd",
    "bbbbbdbbbbbb ...bb..bb... lbdblbddddbd lbddwwwwddbd dbbbbbbbbbbd lbbbbbbbbbbd",
    "bbbbbdbbbbbb ....bbbb.... lbblbdddddbd lbdddwwdddbd .bbbbbbbbbd. lbbbbbbbbbbd",
    "bbbbbdbbbbbb .....bb..... lblbddddddbd lbddddddddbd ..bbbbbbdd.. lbbbbbbbbbbd",
    "bbbbbdbbbbbb d..........d lbbbbbbbbbbd lbbbbbbbbbbd ...dd..dd... lbbbbbbbbbbd",
    "dddddddddddd dd........dd .dddddddddd. .dddddddddd. ..ddd..ddd.. .dddddddddd.",

    "............ bbb......bbb wwwwwwwwwwww ............ ............",
    "............ b..........b w..........w ............ ............",
    "............ b..........b w..........w ..ww....ww.. ......w.....",
    "............ ............ w..........w ..www..www.. ......ww....",
    ".....bb..... ............ w..........w ...wwwwww... ......www...",
    "....bbbb.... ............ w..........w ....wwww.... ..wwwwwwww..",
    "....bbbb.... ............ w..........w ....wwww.... ..wwwwwwww..",
    ".....bb..... ............ w..........w ...wwwwww... ......www...",
    "............ ............ w..........w ..www..www.. ......ww....",
    "............ b..........b w..........w ..ww....ww.. ......w.....",
    "............ b..........b w..........w ............ ............",
    "............ bbb......bbb wwwwwwwwwwww ............ ............",
};
// clang-format on

enum { LARGEST = 6 };
static const char *const *const SHEETS[LARGEST + 1] = {
    [3] = SHEET_6, [4] = SHEET_8, [6] = SHEET_12};

static const PixelSprite MARK_SPRITES[MARK_COUNT] = {
    [MARK_REACHABLE] = DOT,    [MARK_DESTINATION] = CORNERS, [MARK_SELECTED] = RING,
    [MARK_DEADLOCKED] = CROSS, [MARK_LEFT] = ARROW,          [MARK_UP] = ARROW,
    [MARK_RIGHT] = ARROW,      [MARK_DOWN] = ARROW,
};

/* One pixel of a square `side` pixels wide. */
typedef struct Spot {
    int side, x, y;
} Spot;

bool pixel_art_has(int size)
{
    return size <= LARGEST && SHEETS[size];
}

static char letter_at(PixelSprite sprite, Spot pixel)
{
    if (!area_holds((Area){0, 0, pixel.side, pixel.side}, pixel.x, pixel.y))
        return '.';
    int row = (int)sprite / SPRITES_IN_A_ROW * pixel.side + pixel.y;
    return SHEETS[pixel.side / 2][row][(int)sprite % SPRITES_IN_A_ROW * (pixel.side + 1) + pixel.x];
}

static Colour paint(PixelSprite sprite, Spot pixel, Colour material, Colour under)
{
    switch (letter_at(sprite, pixel)) {
    case '.':
        return under;
    case 'l':
        return palette_light(material);
    case 'd':
        return palette_dark(material);
    case 'w':
        return COLOUR_WHITE;
    default:
        return material;
    }
}

/* The arrow on the sheet points right. */
static Spot turned(Spot pixel, Mark mark)
{
    if (mark == MARK_UP || mark == MARK_DOWN)
        pixel = (Spot){pixel.side, pixel.y, pixel.x};
    if (mark == MARK_UP || mark == MARK_LEFT)
        pixel.x = pixel.side - 1 - pixel.x;
    return pixel;
}

static Colour paint_box(Tile tile, Spot pixel, Colour under)
{
    PixelSprite sprite = tile.piece == PIECE_BOX ? BOX : BOX_ON_GOAL;
    under = paint(tile.mark > MARK_SELECTED ? BLANK_BOX : sprite, pixel, tile.material, under);
    if (tile.mark == MARK_NONE)
        return under;
    return paint(MARK_SPRITES[tile.mark], turned(pixel, tile.mark), tile.material, under);
}

static Colour paint_player(Spot pixel, uint32_t facing, Colour under)
{
    enum { NARROWEST_TO_TURN = 8 };
    bool ahead = facing == SOKOBAN_DOWN || pixel.side < NARROWEST_TO_TURN;
    Offset gaze = tile_step(ahead ? SOKOBAN_NO_DIRECTION : facing);
    Spot resting = {pixel.side, pixel.x - gaze.columns, pixel.y - gaze.rows};
    bool eye = letter_at(PLAYER, resting) == 'e';
    return eye ? COLOUR_BLACK : paint(PLAYER, pixel, COLOUR_PLAYER, under);
}

static Colour colour_at(Tile tile, Spot pixel, uint32_t facing)
{
    if (tile.piece == PIECE_WALL)
        return paint(WALL, pixel, tile.material, tile.ground);
    bool shadow = (tile.walls & WALL_UP) && pixel.y == 0 && tile.ground != COLOUR_BACKDROP;
    Colour colour = shadow ? COLOUR_FLOOR_DARK : tile.ground;
    if (tile_has_box(tile))
        return paint_box(tile, pixel, colour);
    if (tile_has_goal(tile))
        colour = paint(GOAL, pixel, tile_goal_colour(tile), colour);
    if (tile.mark != MARK_NONE)
        colour = paint(MARK_SPRITES[tile.mark], pixel, tile_mark_colour(tile.mark), colour);
    return tile_has_player(tile) ? paint_player(pixel, facing, colour) : colour;
}

void pixel_art_draw(Canvas *canvas, Area area, Tile tile, uint32_t facing)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            pixel_art_put(canvas, area.x + x, area.y + y,
                          colour_at(tile, (Spot){area.width, x, 2 * y}, facing),
                          colour_at(tile, (Spot){area.width, x, 2 * y + 1}, facing));
}

static bool is_ground(Colour colour)
{
    return colour == COLOUR_BACKDROP || (colour >= COLOUR_BLACK && colour <= COLOUR_FLOOR_DARK);
}

void pixel_art_put(Canvas *canvas, int x, int y, Colour upper, Colour lower)
{
    if (upper == lower)
        canvas_put(canvas, x, y, is_ground(upper) ? ' ' : U'█', style_of(upper, upper));
    else if (is_ground(upper) && is_ground(lower) && canvas->capabilities.depth < DEPTH_256)
        canvas_put(canvas, x, y, ' ', style_of(upper, upper));
    else if (is_ground(lower) && !is_ground(upper))
        canvas_put(canvas, x, y, U'▀', style_of(upper, lower));
    else /* The lower block is the one that fonts leave no seam above. */
        canvas_put(canvas, x, y, U'▄', style_of(lower, upper));
}
