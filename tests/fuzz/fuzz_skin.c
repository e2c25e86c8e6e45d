/* Any bytes either are refused, or give a sheet of the one shape that the front ends draw from. */
#include "fuzz/fuzz.h"

#include "art/skin_file.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Image sheet;
    bool read = skin_file_decode(data, size, &sheet) == SKIN_OK;
    int side = sheet.width / SKIN_COLUMNS;
    if (read != (sheet.pixels != NULL) ||
        (read &&
         (side < SKIN_SMALLEST_TILE || side > SKIN_LARGEST_TILE || sheet.height != 6 * side)))
        abort();
    free(sheet.pixels);
    return 0;
}
