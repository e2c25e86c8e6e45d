/* Plays the tunes. Start from {0}. */
#ifndef WINDOW_SOUND_H
#define WINDOW_SOUND_H

#include <SDL.h>
#include <stdbool.h>

typedef struct Sound {
    bool muted;
    bool absent;              /* there is no device, so none is looked for again */
    SDL_AudioDeviceID device; /* opened by the first sound */
    int64_t last_played;
} Sound;

/* Plays the most important of the cues. */
void sound_play(Sound *sound, uint32_t cues, int64_t now);
/* An open device keeps a thread awake, so this closes it after a silence. Returns when to call
 * again, or NEVER. */
int64_t sound_close_if_idle(Sound *sound, int64_t now);
void sound_close(Sound *sound);

#endif
