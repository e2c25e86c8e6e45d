/* An open front end, and the services that the game offers it. */
#ifndef HOST_PLUGIN_SERVICES_H
#define HOST_PLUGIN_SERVICES_H

#include "app/preferences.h"
#include "sokoban_ui.h"

typedef struct Services {
    SokobanHost host; /* first, so that a call through it finds the rest */
    Error reported;
    const SokobanUi *ui;
    void *instance;
    bool repaint;
    const Preferences *preferences; /* NULL if there are none */
    Buffer setting;                 /* the last one that was asked for */
} Services;

/* Starts guarding the terminal; once a process. `services` must not move afterwards. */
bool services_init(Services *services, const SokobanUi *ui, Error *error);

bool services_open(Services *services, Error *error);
bool services_render(Services *services, const SokobanView *view, Error *error);
void services_close(Services *services);

/* A signal that calls for a repaint comes as SOKOBAN_EVENT_REDRAW. */
void services_next_event(Services *services, int32_t timeout_ms, SokobanEvent *event);

#endif
