#include "sdl/sound.h"

#include "art/tunes.h"
#include "common/clock.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { BUFFER_SAMPLES = 512, IDLE_MS = 8000, LONGEST_LAG_MS = 60 };

static void queue_tune(SDL_AudioDeviceID device, Tune tune)
{
    if (SDL_GetQueuedAudioSize(device) > TUNE_RATE * LONGEST_LAG_MS / 1000 * sizeof *tune.samples)
        SDL_ClearQueuedAudio(device);
    SDL_QueueAudio(device, tune.samples, (uint32_t)(tune.count * sizeof *tune.samples));
    SDL_PauseAudioDevice(device, 0);
}

/* ALSA complains on standard error of each card that it does not find. */
static SDL_AudioDeviceID open_quietly(void)
{
    int kept = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (kept >= 0 && nowhere >= 0)
        dup2(nowhere, STDERR_FILENO);
    SDL_AudioSpec wanted = {
        .freq = TUNE_RATE, .format = AUDIO_F32SYS, .channels = 1, .samples = BUFFER_SAMPLES};
    bool started = SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_AudioDeviceID device = started ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    if (kept >= 0) {
        dup2(kept, STDERR_FILENO);
        close(kept);
    }
    if (nowhere >= 0)
        close(nowhere);
    return device;
}

void sound_play(Sound *sound, uint32_t cues, int64_t now)
{
    Tune tune = sound->muted || sound->absent ? (Tune){0} : tune_for(cues);
    if (!tune.samples)
        return;
    if (!sound->device)
        sound->device = open_quietly();
    sound->absent = !sound->device;
    if (sound->device)
        queue_tune(sound->device, tune);
    sound->last_played = now;
    free(tune.samples);
}

int64_t sound_close_if_idle(Sound *sound, int64_t now)
{
    if (sound->muted || now >= sound->last_played + IDLE_MS)
        sound_close(sound);
    return sound->device ? sound->last_played + IDLE_MS : NEVER;
}

void sound_close(Sound *sound)
{
    if (sound->device)
        SDL_CloseAudioDevice(sound->device);
    sound->device = 0;
}
