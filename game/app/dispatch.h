/* Turns a front end's events into actions of the mode on top. */
#ifndef APP_DISPATCH_H
#define APP_DISPATCH_H

#include "app/app.h"

/* A line event is only taken in, to be carried out by dispatch_line. */
void dispatch_event(App *app, const SokobanEvent *event);
/* Carries out the next key of the line that waits. */
void dispatch_line(App *app);
/* Carries out a long command, given without its colon. */
void dispatch_command(App *app, Span text);
/* Carries out an action of the mode on top. */
void dispatch_from_menu(App *app, const Action *action, Span arguments);

#endif
