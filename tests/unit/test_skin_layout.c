/* Finding the tiles of a skin. */
#include "art/skin_layout.h"
#include "unit/unit.h"

#include <stdlib.h>

static const Pixel FLOOR = {{60, 40, 20}, 255};
static const Pixel WALL = {{120, 120, 120}, 255};
static const Pixel PIECE = {{0, 200, 0}, 255};
static const Pixel UNUSED = {{255, 255, 255}, 255};

static void fill(Image *image, Area area, Pixel pixel)
{
    for (int i = 0; i < area.width * area.height; i++)
        image->pixels[(area.y + i / area.width) * image->width + area.x + i % area.width] = pixel;
}

/* A piece is a square on the floor, with a nose that points up. */
static void draw_piece(Image *image, int side, int row, int column)
{
    Area tile = {column * side, row * side, side, side};
    fill(image, tile, FLOOR);
    fill(image, area_inset(tile, side / 4, side / 4), PIECE);
    fill(image, (Area){tile.x + side / 2 - 1, tile.y + 1, 2, side / 4}, PIECE);
}

/* From the fifth row on, each row has so many pieces. */
static Image picture_of(int side, int columns, int rows, int frames)
{
    Image image = image_new(columns * side, rows * side);
    fill(&image, image_area(&image), UNUSED);
    fill(&image, (Area){0, 0, side, 2 * side}, FLOOR);
    fill(&image, (Area){0, 2 * side, 3 * side, 2 * side}, WALL);
    for (int i = 0; i < 4; i++)
        draw_piece(&image, side, i / 2, 1 + i % 2);
    for (int i = 0; i < (rows - 4) * frames; i++)
        draw_piece(&image, side, 4 + i / frames, i % frames);
    return image;
}

TEST(the_side_of_the_tiles_is_found_in_a_sheet_of_any_shape)
{
    static const int SIDES[] = {12, 16, 25, 50};
    for (int i = 0; i < 4 * 9 * 9; i++) {
        int columns = 4 + i / 4 % 9;
        Image picture = picture_of(SIDES[i % 4], columns, 4 + i / 36, columns);
        assert_int_equal(skin_layout_side(&picture), SIDES[i % 4]);
        assert_true(skin_layout_is_playable(&picture, SIDES[i % 4]));
        free(picture.pixels);
    }
}

/* The sides of a tile of 16 pixels that have a nose: 1 up, 2 left, 4 down, 8 right. */
static int noses(const Image *sheet, int tile)
{
    static const int PLACES[4][2] = {{8, 2}, {2, 8}, {8, 13}, {13, 8}};
    Area area = skin_tile_area(16, tile);
    int found = 0;
    for (int i = 0; i < 4; i++)
        found |=
            (sheet->pixels[(area.y + PLACES[i][1]) * sheet->width + area.x + PLACES[i][0]].alpha >
             0)
            << i;
    return found;
}

TEST(a_lone_direction_is_turned_and_frames_of_animation_are_not_directions)
{
    static const struct {
        int frames, noses[4];
    } CASES[] = {{0, {0, 0, 0, 0}}, {1, {1, 2, 4, 8}}, {4, {1, 1, 1, 1}}, {6, {0, 0, 0, 0}}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Image picture = picture_of(16, 6, 8, CASES[i].frames);
        Image sheet = skin_layout_sheet(&picture, 16);
        assert_int_equal(noses(&sheet, SKIN_BOX), 1);
        assert_int_equal(image_mean(&sheet, skin_tile_area(16, SKIN_WALL_CAP)).alpha, 0);
        for (int tile = 0; tile < 8; tile++)
            assert_int_equal(noses(&sheet, SKIN_PLAYER_TURNED + tile), CASES[i].noses[tile % 4]);
        free(sheet.pixels);
        free(picture.pixels);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_side_of_the_tiles_is_found_in_a_sheet_of_any_shape),
        cmocka_unit_test(a_lone_direction_is_turned_and_frames_of_animation_are_not_directions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
