#include "text/message.h"

#define MESSAGE(id, text) [id] = (text),
/* A help text in Korean can pass the 4,095 bytes that C promises; no compiler in use minds. */
#pragma GCC diagnostic ignored "-Woverlength-strings"

const char *const MESSAGES_ko[MESSAGE_COUNT] = {
#include "text/ko/all.def"
};
