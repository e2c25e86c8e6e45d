#include "art/skin.h"

#include "art/skin_file.h"
#include "common/tile.h"

#include <stdlib.h>
#include <string.h>

static Area tile_area(const Skin *skin, int tile)
{
    return skin_tile_area(skin->sheet.width / SKIN_COLUMNS, tile);
}

static bool has_tile(const Skin *skin, int tile)
{
    Area area = tile_area(skin, tile);
    return area.y + area.height <= skin->sheet.height && image_mean(&skin->sheet, area).alpha > 0;
}

static int brightness(Rgb rgb)
{
    return (2 * rgb.red + 5 * rgb.green + rgb.blue) / 8;
}

/* Text is drawn on the backdrop too, so a mid-grey background is made lighter or darker. */
static void suit_palette(Skin *skin)
{
    enum { MIDDLE = 128, DARK_ENOUGH = 64, LIGHT_ENOUGH = 192 };
    if (!has_tile(skin, SKIN_BACKGROUND))
        return;
    Rgb rgb = image_mean(&skin->sheet, tile_area(skin, SKIN_BACKGROUND)).rgb;
    skin->palette = *palette_named(brightness(rgb) >= MIDDLE ? "light" : "dark");
    if (brightness(rgb) > DARK_ENOUGH && brightness(rgb) < LIGHT_ENOUGH)
        rgb = rgb_mix(rgb, palette_rgb(&skin->palette, COLOUR_BACKDROP), 60);
    skin->palette.values[COLOUR_BACKDROP] = rgb_pack(rgb);
}

bool skin_choose(Skin *skin, const char *name)
{
    if (skin->name && strcmp(skin->name, name) == 0)
        return false;
    skin_free(skin);
    const Palette *built_in = palette_named(name);
    *skin = (Skin){.name = strdup(name), .palette = built_in ? *built_in : *palette_named("")};
    if (!built_in && skin_file_read(name, &skin->sheet) == SKIN_OK)
        suit_palette(skin);
    return true;
}

void skin_free(Skin *skin)
{
    free(skin->name);
    free(skin->sheet.pixels);
}

void skin_draw_tile(const Skin *skin, Image *image, int tile)
{
    image_draw(image, image_area(image), &skin->sheet, tile_area(skin, tile));
}

void skin_draw_player(const Skin *skin, Image *image, uint32_t facing, bool on_goal)
{
    static const int COLUMNS[] = {
        [SOKOBAN_UP] = 0, [SOKOBAN_LEFT] = 1, [SOKOBAN_DOWN] = 2, [SOKOBAN_RIGHT] = 3};
    bool turned = facing >= SOKOBAN_LEFT && facing <= SOKOBAN_DOWN;
    int tile = turned ? SKIN_PLAYER_TURNED + COLUMNS[facing] : SKIN_PLAYER;
    if (on_goal && has_tile(skin, tile + SKIN_COLUMNS))
        tile += SKIN_COLUMNS;
    else if (!has_tile(skin, tile))
        tile = on_goal && has_tile(skin, SKIN_PLAYER_ON_GOAL) ? SKIN_PLAYER_ON_GOAL : SKIN_PLAYER;
    skin_draw_tile(skin, image, tile);
}

/* Quarters go clockwise from the top left. */
static Area quarter_of(Area area, int quarter)
{
    bool right = quarter == 1 || quarter == 2;
    bool low = quarter >= 2;
    int width = area.width / 2;
    int height = area.height / 2;
    return (Area){area.x + right * width, area.y + low * height, right ? area.width - width : width,
                  low ? area.height - height : height};
}

void skin_draw_wall(const Skin *skin, Image *image, unsigned neighbours)
{
    static const int TILES[2][2] = {{SKIN_WALL_ALONE, SKIN_WALL_UPRIGHT},
                                    {SKIN_WALL_ACROSS, SKIN_WALL_CROSSING}};
    for (int quarter = 0; quarter < 4; quarter++) {
        bool beside = neighbours & (quarter == 1 || quarter == 2 ? WALL_RIGHT : WALL_LEFT);
        bool upright = neighbours & (quarter >= 2 ? WALL_DOWN : WALL_UP);
        Area place = quarter_of(image_area(image), quarter);
        image_draw(image, place, &skin->sheet,
                   quarter_of(tile_area(skin, TILES[beside][upright]), quarter));
        /* The cap is centred on the corner where the four walls meet. */
        if (neighbours >> (WALL_CORNER_SHIFT + quarter) & 1)
            image_draw(image, place, &skin->sheet,
                       quarter_of(tile_area(skin, SKIN_WALL_CAP), (quarter + 2) % 4));
    }
}
