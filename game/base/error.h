/* How failure travels: a function returns false and fills an Error, and only main exits. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/language.h"

typedef enum ExitStatus { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } ExitStatus;

enum { ERROR_TEXT_SIZE = 2048 };

/* The caller chooses the language. The text is held inline, so reporting never allocates. */
typedef struct Error {
    Language language;
    int cause; /* the MessageId that the text began as, before anything was put around it */
    char text[ERROR_TEXT_SIZE];
} Error;

#endif
