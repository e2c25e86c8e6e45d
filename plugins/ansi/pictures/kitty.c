#include "ansi/pictures/kitty.h"

#include <stdlib.h>
#include <string.h>

/* The protocol allows 4096 characters of base64 in one command. */
enum { CHUNK_BYTES = 4096 / 4 * 3, CHANGES_WORTH_HOLDING = 16 };

/* Every command has q=2, which asks for no answer. */
static void transmit(Output *output, int number, Image image)
{
    const uint8_t *bytes = (const uint8_t *)image.pixels;
    size_t size = (size_t)(image.width * image.height) * sizeof(Pixel);
    for (size_t sent = 0; sent < size; sent += CHUNK_BYTES) {
        bool more = size - sent > CHUNK_BYTES;
        output_add_text(output, "\033_G");
        if (sent == 0)
            output_print(output, "a=t,i=%d,f=32,s=%d,v=%d,", number, image.width, image.height);
        output_print(output, "m=%d,q=2;", more);
        output_add_base64(output, bytes + sent, more ? CHUNK_BYTES : size - sent);
        output_add_text(output, "\033\\");
    }
}

/* 0 if the terminal does not have it. */
static int image_known(const Kitty *kitty, uint64_t key)
{
    for (int i = 0; i < kitty->image_count; i++)
        if (kitty->images[i] == key)
            return i + 1;
    return 0;
}

/* Sends the image and frees it. 0 if that cannot be done. */
static int image_add(Kitty *kitty, Output *output, uint64_t key, Image image)
{
    bool fits = image.pixels && kitty->image_count < KITTY_MOST_IMAGES;
    if (fits) {
        kitty->images[kitty->image_count++] = key;
        transmit(output, kitty->image_count, image);
    }
    free(image.pixels);
    return fits ? kitty->image_count : 0;
}

/* Sends the image if it is new. 0 if there is none. */
static int image_for(Kitty *kitty, Output *output, const Skin *skin, LayerSpec spec)
{
    if (!spec.sprites)
        return 0;
    int known = image_known(kitty, layer_key(spec));
    return known ? known : image_add(kitty, output, layer_key(spec), layer_paint(skin, spec));
}

static int image_for_block(Kitty *kitty, Output *output, const Pictures *pictures,
                           const Picture *picture)
{
    int known = image_known(kitty, picture->block_key);
    return known ? known
                 : image_add(kitty, output, picture->block_key,
                             canvas_paint_block(pictures, picture));
}

/* Sends every image of the player and the boxes along with the board, so that no move waits. */
static void send_pieces(Kitty *kitty, Output *output, const Skin *skin, int side)
{
    static const uint32_t PIECES[] = {SOKOBAN_PLAYER, SOKOBAN_PLAYER | SOKOBAN_GOAL, SOKOBAN_BOX,
                                      SOKOBAN_BOX | SOKOBAN_GOAL};
    for (size_t i = 0; i < sizeof PIECES / sizeof *PIECES; i++)
        for (uint32_t facing = SOKOBAN_LEFT; facing <= SOKOBAN_DOWN; facing++)
            image_for(kitty, output, skin,
                      layer_of(skin, tile_of(PIECES[i]), LAYER_PIECE, facing, side));
}

static void add_key(Output *output, char key, int value)
{
    if (value)
        output_print(output, ",%c=%d", key, value);
}

static void replace(Output *output, Offset cell, size_t index, Placement old, Placement new)
{
    if (old.image && old.image != new.image)
        output_print(output, "\033_Ga=d,d=i,i=%d,p=%zu,q=2\033\\", old.image, index + 1);
    if (!new.image)
        return;
    output_move(output, new.x / cell.columns, new.y / cell.rows);
    output_print(output, "\033_Ga=p,i=%d,p=%zu", new.image, index + 1);
    add_key(output, 'X', new.x % cell.columns);
    add_key(output, 'Y', new.y % cell.rows);
    add_key(output, 'z', (int)(index % LAYER_COUNT));
    output_add_text(output, ",C=1,q=2\033\\");
}

/* An image would hide text, so a picture that text has been drawn over is left out. */
static Placement placement_for(Kitty *kitty, Output *output, const Canvas *canvas, size_t index)
{
    const Pictures *pictures = canvas->pictures;
    if (index >= pictures->count * LAYER_COUNT)
        return (Placement){0};
    const Picture *picture = &pictures->items[index / LAYER_COUNT];
    Layer layer = (Layer)(index % LAYER_COUNT);
    bool block = picture->block.width > 0 && layer == LAYER_GROUND;
    if (!(block || picture->specs[layer].sprites) || !canvas_shows_picture(canvas, picture->area))
        return (Placement){0};
    Offset nudge = layer == LAYER_PIECE ? picture->nudge : (Offset){0};
    return (Placement){block ? image_for_block(kitty, output, pictures, picture)
                             : image_for(kitty, output, pictures->skin, picture->specs[layer]),
                       most(picture->area.x + nudge.columns, 0),
                       most(picture->area.y + nudge.rows, 0)};
}

static bool make_room(Kitty *kitty, size_t count)
{
    if (count <= kitty->placement_count)
        return true;
    Placement *placements = realloc(kitty->placements, count * sizeof *placements);
    if (!placements)
        return false;
    memset(placements + kitty->placement_count, 0,
           (count - kitty->placement_count) * sizeof *placements);
    kitty->placements = placements;
    kitty->placement_count = count;
    return true;
}

bool kitty_show(Kitty *kitty, Output *output, const Canvas *canvas)
{
    if (kitty->image_count > KITTY_MOST_IMAGES / 2)
        kitty_forget(kitty, output);
    if (!make_room(kitty, canvas->pictures->count * LAYER_COUNT))
        return false;
    int changes = 0;
    for (size_t i = 0; i < kitty->placement_count; i++) {
        Placement wanted = placement_for(kitty, output, canvas, i);
        if (memcmp(&wanted, &kitty->placements[i], sizeof wanted) == 0)
            continue;
        if (++changes == CHANGES_WORTH_HOLDING)
            output_hold(output);
        replace(output, canvas->surface.dots, i, kitty->placements[i], wanted);
        kitty->placements[i] = wanted;
    }
    if (canvas->pictures->board_side)
        send_pieces(kitty, output, canvas->pictures->skin, canvas->pictures->board_side);
    return true;
}

void kitty_forget(Kitty *kitty, Output *output)
{
    for (int image = 1; image <= kitty->image_count; image++)
        output_print(output, "\033_Ga=d,d=I,i=%d,q=2\033\\", image);
    free(kitty->placements);
    *kitty = (Kitty){0};
}
