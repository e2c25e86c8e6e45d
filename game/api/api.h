/* What the files of libsokoban share. They only translate between sokoban.h and the toolkit. */
#ifndef API_API_H
#define API_API_H

#include "api/sokoban.h"
#include "levels/collection.h"
#include "text/message.h"

struct SokobanLevels {
    Collection collection;
};

/* Each returns 0. With a `code` of 0, the error's cause decides. */
int api_fail(SokobanError *out, int32_t code, const Error *error);
int api_refuse(SokobanError *out, int32_t code, const char *why);

/* Copies as much of the caller's options as both sides know into zeroed ones. `given` may be NULL.
 */
void api_read_options(void *options, size_t size, const void *given);
/* Hands the buffer's text over to the caller; or, unless `done`, frees it and fails. */
char *api_give_text(Buffer *text, bool done, const Error *error, SokobanError *out);
/* A level's start, for the caller to free. */
bool api_board(const SokobanLevels *levels, size_t level, Board *board, SokobanError *out);

#endif
