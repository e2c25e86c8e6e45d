/* A whole front end, to copy and change. It prints the board and reads lines of commands.
 *
 *     cc -shared -fPIC $(pkg-config --cflags sokoban-ui) template.c -o template.so
 *     sokoban --ui=./template.so */
#include <sokoban_ui.h>

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Template {
    const SokobanHost *host;
    int ended;
    size_t length;
    char line[65536];
} Template;

static void *template_open(const SokobanHost *host)
{
    Template *self = (Template *)calloc(1, sizeof *self);
    if (self)
        self->host = host;
    else
        host->report_error(host, "out of memory");
    return self;
}

static void print_board(const SokobanBoard *board)
{
    /* By the low four bits of a cell: wall, goal, box and player. */
    static const char SYMBOLS[] = " #.#$#*#@#+#####";
    for (int32_t i = 0; i < board->width * board->height; i++)
        printf("%c%s", SYMBOLS[board->cells[i] & 15], (i + 1) % board->width ? "" : "\n");
}

static void print_items(const SokobanItem *items, int32_t count, const char *between)
{
    for (int32_t i = 0; i < count; i++)
        printf("%s %s%s", items[i].label, items[i].text, i + 1 < count ? between : "\n");
}

static int template_render(void *instance, const SokobanView *view)
{
    (void)instance;
    if (view->panel) {
        puts(view->panel->title);
        print_items(view->panel->rows, view->panel->count, "\n");
    } else if (!(view->flags & SOKOBAN_VIEW_NO_BOARD)) {
        printf("\n%s\n", view->title);
        print_board(view->board);
        print_items(view->status, view->status_count, "   ");
        print_items(view->keys, view->flags & SOKOBAN_VIEW_NEW_STAGE ? view->key_count : 0, ", ");
    }
    for (int32_t i = 0; i < view->message_count; i++)
        puts(view->message[i]);
    return fflush(stdout) == 0 ? 0 : -1;
}

/* Reads byte by byte: poll cannot see what stdio has buffered. */
static void template_next_event(void *instance, int32_t timeout_ms, SokobanEvent *event)
{
    Template *self = (Template *)instance;
    struct pollfd waits[] = {{STDIN_FILENO, POLLIN, 0}, {self->host->wake_descriptor, POLLIN, 0}};
    char byte = 0;
    for (; !self->ended && byte != '\n'; timeout_ms = 0) {
        if (poll(waits, 2, timeout_ms) <= 0 || !waits[0].revents)
            return; /* the event stays SOKOBAN_EVENT_NONE */
        ssize_t count = read(STDIN_FILENO, &byte, 1);
        self->ended = count == 0 || (count < 0 && errno != EINTR);
        if (count == 1 && byte != '\n' && self->length + 1 < sizeof self->line)
            self->line[self->length++] = byte;
    }
    event->kind = self->ended && self->length == 0 ? SOKOBAN_EVENT_QUIT : SOKOBAN_EVENT_LINE;
    event->text = self->line;
    self->line[self->length] = '\0';
    self->length = 0;
}

SOKOBAN_UI_EXPORT const SokobanUi sokoban_ui = {
    SOKOBAN_UI_ABI,      sizeof(SokobanUi), "template", "an example to start a front end from",
    SOKOBAN_UI_DIALOGUE, template_open,     free,       template_render,
    template_next_event,
};
