#include "art/skin_layout.h"

#include <stdlib.h>

enum { MOST_COLUMNS = 64, SHEET_ROWS = 6, DIRECTIONS = 4 };
/* Mean differences between pixels, on a scale of 0 to 255: what JPEG adds to a flat colour, and
 * how far pieces must stand out from their rims for a cut to be believed. */
enum { NOISE = 3, CLEAR_EVIDENCE = 8 };

typedef struct Cut {
    const Image *picture;
    int side;
} Cut;

static Pixel *pixel_in(const Image *image, Area tile, int x, int y)
{
    return &image->pixels[(tile.y + y) * image->width + tile.x + x];
}

/* The colour of a clear pixel counts for nothing. */
static int difference(Pixel a, Pixel b)
{
    int colour = most(abs(a.rgb.red - b.rgb.red),
                      most(abs(a.rgb.green - b.rgb.green), abs(a.rgb.blue - b.rgb.blue)));
    return most(abs(a.alpha - b.alpha), colour * least(a.alpha, b.alpha) / UINT8_MAX);
}

/* The sum of the differences between two tiles, without a margin on each side. */
static int64_t total_difference(Cut cut, int first, int second, int margin)
{
    Area a = skin_tile_area(cut.side, first);
    Area b = skin_tile_area(cut.side, second);
    int64_t sum = 0;
    for (int y = margin; y < cut.side - margin; y++)
        for (int x = margin; x < cut.side - margin; x++)
            sum += difference(*pixel_in(cut.picture, a, x, y), *pixel_in(cut.picture, b, x, y));
    return sum;
}

static int64_t inner_pixels(Cut cut, int margin)
{
    return (int64_t)(cut.side - 2 * margin) * (cut.side - 2 * margin);
}

/* How much more a tile differs from the floor in its middle than along its rim. A rim that is clear
 * agrees with any floor. */
static int standing_out(Cut cut, int tile)
{
    int rim = 1 + cut.side / 16;
    int middle = cut.side / 4;
    Area area = skin_tile_area(cut.side, tile);
    Area floor = skin_tile_area(cut.side, SKIN_FLOOR);
    int64_t inside = 0;
    int64_t around = 0;
    for (int i = 0; i < cut.side * cut.side; i++) {
        int x = i % cut.side;
        int y = i / cut.side;
        Pixel pixel = *pixel_in(cut.picture, area, x, y);
        int change =
            difference(pixel, *pixel_in(cut.picture, floor, x, y)) * pixel.alpha / UINT8_MAX;
        int depth = least(least(x, y), cut.side - 1 - most(x, y));
        inside += depth >= middle ? change : 0;
        around += depth < rim ? change : 0;
    }
    return (int)(inside / inner_pixels(cut, middle) -
                 around / (inner_pixels(cut, 0) - inner_pixels(cut, rim)));
}

static int evidence_for(Cut cut)
{
    return (standing_out(cut, SKIN_PLAYER) + standing_out(cut, SKIN_PLAYER_ON_GOAL) +
            standing_out(cut, SKIN_BOX) + standing_out(cut, SKIN_BOX_ON_GOAL)) /
           4;
}

/* Pieces that fill their tiles give no evidence. The largest tiles that leave no pixel over are
 * then taken. */
int skin_layout_side(const Image *picture)
{
    int largest = 0;
    int best = 0;
    int best_evidence = CLEAR_EVIDENCE;
    for (int columns = SKIN_COLUMNS; columns <= MOST_COLUMNS; columns++) {
        int side = picture->width / columns;
        if (picture->width % columns || side < SKIN_SMALLEST_TILE ||
            picture->height < SKIN_FEWEST_ROWS * side)
            continue;
        bool exact = picture->height % side == 0;
        largest = largest || !exact ? largest : side;
        int evidence = exact || columns == SKIN_COLUMNS ? evidence_for((Cut){picture, side}) : 0;
        if (evidence > best_evidence) {
            best = side;
            /* Smaller tiles must do clearly better, since one may fall on a detail by chance. */
            best_evidence = evidence + evidence / 4;
        }
    }
    return best ? best : largest;
}

static bool is_clear(Cut cut, Area area)
{
    return area.x + cut.side > cut.picture->width || area.y + cut.side > cut.picture->height ||
           image_mean(cut.picture, area).alpha == 0;
}

static bool is_flat(Cut cut, Area area)
{
    Pixel mean = image_mean(cut.picture, area);
    int64_t sum = 0;
    for (int i = 0; i < cut.side * cut.side; i++)
        sum += difference(mean, *pixel_in(cut.picture, area, i % cut.side, i / cut.side));
    return sum <= NOISE * inner_pixels(cut, 0);
}

/* A tile that is not used is clear, or else one flat colour in a skin whose box is not. */
static bool is_drawn(Cut cut, Area area)
{
    return !is_clear(cut, area) &&
           (!is_flat(cut, area) || is_flat(cut, skin_tile_area(cut.side, SKIN_BOX)));
}

static bool shows(Cut cut, int tile)
{
    return !is_clear(cut, skin_tile_area(cut.side, tile)) &&
           total_difference(cut, tile, SKIN_FLOOR, 0) > inner_pixels(cut, 0);
}

bool skin_layout_is_playable(const Image *picture, int side)
{
    Cut cut = {picture, side};
    return shows(cut, SKIN_BOX) && shows(cut, SKIN_WALL_ACROSS) &&
           (shows(cut, SKIN_PLAYER) || shows(cut, SKIN_PLAYER_TURNED));
}

/* Copies a piece, turned left so many times. Most skins have no transparency, so what equals the
 * ground is left out; otherwise a square of floor would glide along with the piece. */
static void copy_piece(Cut cut, Image *sheet, int from, int to, int turns)
{
    bool on_goal = from / SKIN_COLUMNS % 2;
    Area ground = skin_tile_area(cut.side, on_goal ? SKIN_GOAL : SKIN_FLOOR);
    for (int i = 0; i < cut.side * cut.side; i++) {
        int x = i % cut.side;
        int y = i / cut.side;
        Pixel pixel = *pixel_in(cut.picture, skin_tile_area(cut.side, from), x, y);
        if (difference(pixel, *pixel_in(cut.picture, ground, x, y)) <= NOISE)
            pixel.alpha = 0;
        for (int turn = 0; turn < turns; turn++) {
            int old_x = x;
            x = y;
            y = cut.side - 1 - old_x;
        }
        *pixel_in(sheet, skin_tile_area(cut.side, to), x, y) = pixel;
    }
}

/* A row that goes on past the fourth column holds frames of animation, and not directions. One that
 * has only its first tile holds the player facing up, to be turned. */
static void copy_directions(Cut cut, Image *sheet, int first)
{
    Area fifth = skin_tile_area(cut.side, first);
    fifth.x += DIRECTIONS * cut.side;
    if (!is_drawn(cut, skin_tile_area(cut.side, first)) ||
        (is_drawn(cut, fifth) && !is_flat(cut, fifth) && shows(cut, SKIN_PLAYER)))
        return;
    for (int turns = 0; turns < DIRECTIONS; turns++) {
        bool own = is_drawn(cut, skin_tile_area(cut.side, first + turns));
        copy_piece(cut, sheet, own ? first + turns : first, first + turns, own ? 0 : turns);
    }
}

Image skin_layout_sheet(const Image *picture, int side)
{
    static const int PIECES[] = {SKIN_PLAYER, SKIN_BOX, SKIN_PLAYER_ON_GOAL, SKIN_BOX_ON_GOAL};
    Cut cut = {picture, side};
    Image sheet = image_new(SKIN_COLUMNS * side, SHEET_ROWS * side);
    if (!sheet.pixels)
        return sheet;
    Area common = {0, 0, SKIN_COLUMNS * side, SKIN_FEWEST_ROWS * side};
    image_draw(&sheet, common, picture, common);
    /* A skin whose walls need no cap repeats the wall in its place. */
    if (total_difference(cut, SKIN_WALL_CAP, SKIN_WALL_CROSSING, 0) <= NOISE * inner_pixels(cut, 0))
        for (int i = 0; i < side * side; i++)
            pixel_in(&sheet, skin_tile_area(side, SKIN_WALL_CAP), i % side, i / side)->alpha = 0;
    for (size_t i = 0; i < sizeof PIECES / sizeof *PIECES; i++)
        copy_piece(cut, &sheet, PIECES[i], PIECES[i], 0);
    copy_directions(cut, &sheet, SKIN_PLAYER_TURNED);
    copy_directions(cut, &sheet, SKIN_PLAYER_TURNED + SKIN_COLUMNS);
    return sheet;
}
