#include "art/image_file.h"

#ifdef HAVE_IMAGE

#include <stdlib.h>
#include <string.h>

/* A small PNG can inflate to any size, whatever its header says. This allows twice what the
 * largest picture needs at 16 bits a channel, since the library's buffers grow by doubling. */
enum { LARGEST_BLOCK = 2 * 8 * IMAGE_MOST_PIXELS };

/* Blocks are zeroed, because a damaged file can leave parts of them unwritten. */
#define STBI_MALLOC(size) ((size) > LARGEST_BLOCK ? NULL : calloc(1, size))
#define STBI_REALLOC(block, size) ((size) > LARGEST_BLOCK ? NULL : realloc(block, size))
#define STBI_FREE free
#define STBI_ONLY_PNG
#define STBI_ONLY_BMP
#define STBI_ONLY_JPEG
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STBI_NO_FAILURE_STRINGS
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb/stb_image.h>

/* The library takes a file that is cut short to go on in zeros, so it reads through this, which
 * notes when it asks for more than there is. */
typedef struct Source {
    const uint8_t *bytes;
    int left;
    bool cut;
} Source;

static void skip_bytes(void *context, int count)
{
    Source *source = context;
    count = clamp(count, 0, source->left);
    source->bytes += count;
    source->left -= count;
}

static int read_bytes(void *context, char *room, int wanted)
{
    Source *source = context;
    int count = clamp(wanted, 0, source->left);
    source->cut |= wanted > 0 && count == 0;
    memcpy(room, source->bytes, (size_t)count);
    skip_bytes(source, count);
    return count;
}

static int is_at_end(void *context)
{
    return ((const Source *)context)->left == 0;
}

/* A Huffman table is one byte, sixteen counts of codes, and then the codes. */
static bool tables_fit(const uint8_t *bytes, size_t at, size_t end)
{
    enum { COUNTS = 16, MOST_CODES = 256 };
    while (at + COUNTS < end) {
        size_t codes = 0;
        for (size_t i = 1; i <= COUNTS; i++)
            codes += bytes[at + i];
        if (codes > MOST_CODES)
            return false;
        at += 1 + COUNTS + codes;
    }
    return at == end;
}

/* Before version 2.28, the library writes past its arrays if a JPEG has a table of too many codes.
 * A segment is the byte FF, a marker, and its length; between segments lies coded data. */
static bool is_harmful_jpeg(const uint8_t *bytes, size_t size)
{
    enum { ESCAPE = 0xFF, TABLES = 0xC4, FIRST_RESTART = 0xD0, START = 0xD8, END = 0xD9 };
    for (size_t at = 0; bytes[0] == ESCAPE && at + 3 < size; at++) {
        uint8_t marker = bytes[at] == ESCAPE ? bytes[at + 1] : 0;
        if (marker == END)
            break;
        if (marker == 0 || marker == ESCAPE || (marker >= FIRST_RESTART && marker <= START))
            continue;
        size_t end = at + 2 + (size_t)(bytes[at + 2] << 8 | bytes[at + 3]);
        if (end > size || (marker == TABLES && !tables_fit(bytes, at + 4, end)))
            return true;
        at = end - 1;
    }
    return false;
}

ImageFault image_decode(const uint8_t *bytes, size_t size, Image *image)
{
    static const stbi_io_callbacks READER = {read_bytes, skip_bytes, is_at_end};
    *image = (Image){0};
    int width = 0;
    int height = 0;
    if (size > IMAGE_MOST_BYTES)
        return IMAGE_TOO_LARGE;
    if (size == 0 || is_harmful_jpeg(bytes, size) ||
        !stbi_info_from_memory(bytes, (int)size, &width, &height, NULL) || !width || !height)
        return IMAGE_UNKNOWN;
    /* A BMP that is stored from the top down has a negative height. */
    if (llabs((long long)width * height) > IMAGE_MOST_PIXELS)
        return IMAGE_TOO_LARGE;
    Source source = {bytes, (int)size, false};
    void *pixels = stbi_load_from_callbacks(&READER, &source, &width, &height, NULL, sizeof(Pixel));
    if (!pixels || source.cut) {
        free(pixels);
        return IMAGE_UNKNOWN;
    }
    *image = (Image){width, height, pixels};
    return IMAGE_OK;
}

#else

ImageFault image_decode(const uint8_t *bytes, size_t size, Image *image)
{
    (void)bytes, (void)size;
    *image = (Image){0};
    return IMAGE_NO_LIBRARY;
}

#endif
