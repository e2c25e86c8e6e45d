#ifndef BASE_VERSION_H
#define BASE_VERSION_H

/* The Makefile reads this line for the archive, the package and the pkg-config file. */
#define SOKOBAN_VERSION "1.2.0"

#endif
