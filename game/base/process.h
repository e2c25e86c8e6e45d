/* Changes to the whole process. Only a program may make them, and never the toolkit. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include <stdatomic.h>
#include <stdbool.h>

/* Gives closed standard streams a stand-in, and makes a limit on file size a failed write. */
void process_prepare(void);
/* From now on, Ctrl-C and a request to end only set the flag that this returns. */
const atomic_bool *process_catch_interrupts(void);
/* A write to a pipe that nobody reads then fails, and does not end the program. */
void process_survive_broken_pipes(void);
/* For good: a crash of this process or of its children then leaves no copy of their memory. */
void process_forbid_core_files(void);
/* For good: threads then reuse each other's freed memory, so that a limit on what they hold at once
 * limits the process. Call it before they start. */
void process_share_heap(void);

#endif
