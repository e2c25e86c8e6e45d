#include "art/tunes.h"

#include "common/area.h"
#include "sokoban_ui.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_NOTES = 4 };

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
    return TUNE_RATE * milliseconds / 1000;
}

/* It starts and ends at zero, so that nothing clicks. */
static void add_note(float *samples, Note note)
{
    int count = samples_in(note.length_ms);
    for (int i = 0; i < count; i++) {
        double left = 1 - (double)i / count;
        double swell = fmin(1, (double)i / samples_in(4));
        double angle = 2 * M_PI * note.hertz * i / TUNE_RATE;
        samples[samples_in(note.start_ms) + i] +=
            (float)((sin(angle) + sin(2 * angle) / 5) * swell * left * left * note.percent / 100);
    }
}

static Tune tune_of(const Note notes[MOST_NOTES])
{
    int count = 1;
    for (int i = 0; i < MOST_NOTES; i++)
        count = most(count, samples_in(notes[i].start_ms) + samples_in(notes[i].length_ms));
    float *samples = calloc((size_t)count, sizeof *samples);
    for (int i = 0; samples && i < MOST_NOTES; i++)
        add_note(samples, notes[i]);
    return (Tune){samples, samples ? (size_t)count : 0};
}

Tune tune_for(uint32_t cues)
{
    for (size_t i = 0; i < sizeof TUNES / sizeof *TUNES; i++)
        if (cues & TUNES[i].cue)
            return tune_of(TUNES[i].notes);
    return (Tune){0};
}
