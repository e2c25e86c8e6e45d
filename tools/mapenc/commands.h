/* What mapenc can be asked to do. */
#ifndef MAPENC_COMMANDS_H
#define MAPENC_COMMANDS_H

#include "messages.h"

bool run_build(const Invocation *call);
bool run_reseal(const Invocation *call);
bool run_convert(const Invocation *call);
bool run_check(const Invocation *call);
bool run_keygen(const Invocation *call);

/* The reports, in info.c. */
bool run_info(const Invocation *call);
bool run_inspect(const Invocation *call);

#endif
