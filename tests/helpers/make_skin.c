/* make_skin WIDTH HEIGHT FILE: a skin of flat tiles in the dark skin's colours, but with those of
 * the box and the player swapped, so that picture_terminal shows whether it is in use. FILE ends in
 * .png, .bmp or .jpg. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef HAVE_IMAGE
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb/stb_image_write.h>

static const uint32_t TILES[4][4] = {{0x252a3a, 0xe3a24b, 0x55b4ff, 0},
                                     {0x2d4347, 0xe3a24b, 0x52c98b, 0},
                                     {0x606a91, 0x606a91, 0x606a91, 0x12141c},
                                     {0x606a91, 0x606a91, 0, 0}};

static int write_file(const char *path, int width, int height, const uint8_t *bytes)
{
    if (strstr(path, ".bmp"))
        return stbi_write_bmp(path, width, height, 3, bytes);
    return strstr(path, ".jpg") ? stbi_write_jpg(path, width, height, 3, bytes, 100)
                                : stbi_write_png(path, width, height, 3, bytes, 0);
}

int main(int count, char **arguments)
{
    if (count != 4)
        return 2;
    size_t width = strtoul(arguments[1], NULL, 10);
    size_t height = strtoul(arguments[2], NULL, 10);
    uint8_t *bytes = malloc(width * height * 3);
    for (size_t i = 0; bytes && i < width * height * 3; i++) {
        size_t row = i / 3 / width * 4 / width;
        bytes[i] = (uint8_t)(TILES[row % 4][i / 3 % width * 4 / width] >> (16 - i % 3 * 8));
    }
    int written = bytes && write_file(arguments[3], (int)width, (int)height, bytes);
    free(bytes);
    return !written;
}

#else

int main(void)
{
    return 1;
}

#endif
