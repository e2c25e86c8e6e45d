/* From a command line to a game in a front end. */
#ifndef HOST_LAUNCH_H
#define HOST_LAUNCH_H

#include "text/command_line.h"

/* `level` counts from 1, and 0 resumes. */
bool launch_game(const CommandLine *line, size_t level, Error *error);

#endif
