#include "base/threads.h"

#include "base/array.h"

#include <signal.h>

/* Some systems' default stack is too small for a search. */
enum { STACK_SIZE = 1 << 20, SIGNAL_STACK_SIZE = 1 << 16 };

#ifdef __EMSCRIPTEN__ /* which has no signals, and starts no thread */
#define sigaltstack(...) ((void)room, (void)before, -1)
#endif

/* A handler gets a stack of its own, since the fault may be that the thread's has run out. */
static void *begin(void *argument)
{
    const Threads *threads = argument;
    char room[SIGNAL_STACK_SIZE];
    stack_t before;
    int refused = sigaltstack(&(stack_t){.ss_sp = room, .ss_size = sizeof room}, &before);
    threads->run(threads->context);
    if (!refused)
        sigaltstack(&before, NULL);
    return NULL;
}

static void block_all_but_faults(sigset_t *before)
{
    static const int FAULTS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS, SIGABRT};
    sigset_t blocked;
    sigfillset(&blocked);
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++)
        sigdelset(&blocked, FAULTS[i]);
    pthread_sigmask(SIG_SETMASK, &blocked, before);
}

void threads_start(Threads *threads, int count, void *(*run)(void *), void *context)
{
    pthread_attr_t attributes;
    sigset_t before;
    threads->count = 0;
    threads->run = run;
    threads->context = context;
    if (count <= 0 || pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    block_all_but_faults(&before);
    while (threads->count < count && threads->count < MAX_THREADS &&
           pthread_create(&threads->ids[threads->count], &attributes, begin, threads) == 0)
        threads->count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
}

void threads_join(Threads *threads)
{
    while (threads->count > 0)
        pthread_join(threads->ids[--threads->count], NULL);
}
