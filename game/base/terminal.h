/* What the command-line programs ask of a terminal. */
#ifndef BASE_TERMINAL_H
#define BASE_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

bool stream_is_terminal(FILE *stream);
/* Only on a terminal, and never with NO_COLOR. */
bool stream_takes_colour(FILE *stream);

/* A line that is read straight into the caller's memory, so that a secret leaves no copy. */
typedef struct SecretLine {
    char *bytes;
    size_t room;
    size_t size;
} SecretLine;

/* Both return 0 or an errno value: EMSGSIZE if the line does not fit. The line end is left out. */

/* Reads no further than the end of the line. */
int secret_read(SecretLine *line, int descriptor);
/* Asks on the controlling terminal, without echo; ENOTTY if there is none. A signal that ends or
 * stops the program meanwhile finds the echo restored. Not for use beside other threads. */
int secret_ask(SecretLine *line, const char *prompt);

#endif
