#include "sdl/waker.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

static int watch(void *argument)
{
    const Waker *waker = argument;
    struct pollfd sources[] = {{waker->orders[0], POLLIN, 0}, {-1, POLLIN, 0}};
    for (;;) {
        if (poll(sources, 2, -1) < 0 && errno != EINTR)
            return 0;
        if (sources[1].revents) {
            sources[1].fd = -1;
            SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
        } else if (sources[0].revents) {
            char order;
            if (read(waker->orders[0], &order, 1) == 0)
                return 0;
            sources[1].fd = waker->descriptor;
        }
    }
}

bool waker_start(Waker *waker, int descriptor)
{
    if (pipe(waker->orders) != 0)
        return false;
    for (int i = 0; i < 2; i++)
        fcntl(waker->orders[i], F_SETFD, FD_CLOEXEC);
    waker->descriptor = descriptor;
    waker->thread = SDL_CreateThread(watch, "waker", waker);
    for (int i = 0; i < 2 && !waker->thread; i++)
        close(waker->orders[i]);
    return waker->thread;
}

void waker_watch(Waker *waker)
{
    if (!waker->watching)
        waker->watching = write(waker->orders[1], "", 1) == 1;
}

void waker_stop(Waker *waker)
{
    if (!waker->thread)
        return;
    close(waker->orders[1]);
    SDL_WaitThread(waker->thread, NULL);
    close(waker->orders[0]);
}
