#include "sdl/sound.h"

#include "common/clock.h"
#include "sokoban_ui.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum { RATE = 44100, BUFFER_SAMPLES = 512, MOST_NOTES = 4, IDLE_MS = 8000, LONGEST_LAG_MS = 60 };

/* A struck tone that dies away. */
typedef struct Note {
    int start_ms, length_ms;
    int hertz;
    int percent; /* of full scale */
} Note;

/* The most important first. */
static const struct {
    uint32_t cue;
    Note notes[MOST_NOTES];
} TUNES[] = {
    {SOKOBAN_CUE_CLEAR,
     {{0, 300, 523, 9}, {90, 300, 659, 9}, {180, 300, 784, 9}, {270, 600, 1047, 9}}},
    {SOKOBAN_CUE_DEADLOCK, {{0, 160, 311, 10}, {120, 280, 233, 10}}},
    {SOKOBAN_CUE_UNDO, {{0, 50, 440, 4}, {35, 60, 330, 4}}},
    {SOKOBAN_CUE_GOAL, {{0, 70, 165, 8}, {20, 260, 784, 7}, {20, 260, 1175, 3}}},
    {SOKOBAN_CUE_PUSH, {{0, 90, 165, 12}, {0, 50, 247, 5}}},
    {SOKOBAN_CUE_BUMP, {{0, 80, 110, 14}}},
    {SOKOBAN_CUE_STEP, {{0, 35, 294, 3}}},
};

static int samples_in(int milliseconds)
{
    return RATE * milliseconds / 1000;
}

/* It starts and ends at zero, so that nothing clicks. */
static void add_note(float *samples, Note note)
{
    int count = samples_in(note.length_ms);
    for (int i = 0; i < count; i++) {
        double left = 1 - (double)i / count;
        double swell = fmin(1, (double)i / samples_in(4));
        double angle = 2 * M_PI * note.hertz * i / RATE;
        samples[samples_in(note.start_ms) + i] +=
            (float)((sin(angle) + sin(2 * angle) / 5) * swell * left * left * note.percent / 100);
    }
}

static void queue_tune(SDL_AudioDeviceID device, const Note notes[MOST_NOTES])
{
    int count = 0;
    for (int i = 0; i < MOST_NOTES; i++)
        count = SDL_max(count, samples_in(notes[i].start_ms) + samples_in(notes[i].length_ms));
    float *samples = calloc((size_t)count, sizeof *samples);
    if (!samples)
        return;
    for (int i = 0; i < MOST_NOTES; i++)
        add_note(samples, notes[i]);
    if (SDL_GetQueuedAudioSize(device) > (size_t)samples_in(LONGEST_LAG_MS) * sizeof *samples)
        SDL_ClearQueuedAudio(device);
    SDL_QueueAudio(device, samples, (uint32_t)((size_t)count * sizeof *samples));
    free(samples);
}

/* ALSA complains on standard error of each card that it does not find. */
static SDL_AudioDeviceID open_quietly(void)
{
    int kept = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (kept >= 0 && nowhere >= 0)
        dup2(nowhere, STDERR_FILENO);
    SDL_AudioSpec wanted = {
        .freq = RATE, .format = AUDIO_F32SYS, .channels = 1, .samples = BUFFER_SAMPLES};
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
    size_t tune = 0;
    while (tune < SDL_arraysize(TUNES) && !(cues & TUNES[tune].cue))
        tune++;
    if (tune == SDL_arraysize(TUNES) || sound->muted || sound->absent)
        return;
    if (!sound->device)
        sound->device = open_quietly();
    sound->absent = !sound->device;
    if (sound->absent)
        return;
    queue_tune(sound->device, TUNES[tune].notes);
    SDL_PauseAudioDevice(sound->device, 0);
    sound->last_played = now;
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
