#include "app/skin.h"

#include "art/skin_file.h"
#include "base/xdg.h"
#include "text/message.h"

#include <errno.h>
#include <stdlib.h>

static bool vet(const char *name, Error *error)
{
    if (palette_named(name))
        return true;
    Image sheet;
    SkinFault fault = skin_file_read(name, &sheet);
    int reason = errno;
    free(sheet.pixels);
    switch (fault) {
    case SKIN_UNREADABLE:
        return error_set(error, MSG_SKIN_UNREADABLE, name, system_reason(error->language, reason));
    case SKIN_NO_LIBRARY:
        return error_set(error, MSG_SKIN_NO_LIBRARY, name);
    case SKIN_NOT_A_PICTURE:
        return error_set(error, MSG_SKIN_NOT_A_PICTURE, name);
    case SKIN_TOO_LARGE:
        return error_set(error, MSG_SKIN_TOO_LARGE, name, NUMBER(SKIN_LARGEST_TILE),
                         NUMBER(IMAGE_MOST_PIXELS), NUMBER(IMAGE_MOST_BYTES >> 20));
    case SKIN_MISSHAPEN:
        return error_set(error, MSG_SKIN_MISSHAPEN, name, NUMBER(sheet.width),
                         NUMBER(sheet.height));
    case SKIN_UNPLAYABLE:
        return error_set(error, MSG_SKIN_UNPLAYABLE, name);
    default:
        return true;
    }
}

bool skin_usable(Span value, Error *error)
{
    Buffer name = {0};
    xdg_expand_home(value, &name);
    bool usable = vet(buffer_text(&name), error);
    buffer_free(&name);
    return usable;
}
