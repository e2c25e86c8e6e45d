/* The plain front end: a dialogue in lines of text, with no escape sequences. */
#include "common/area.h"
#include "common/error_messages.h"
#include "common/tile.h"
#include "common/unicode.h"
#include "sokoban_ui.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

typedef struct LineReader {
    char *data;
    size_t start;   /* of what has not been handed out */
    size_t scanned; /* no line ends before this */
    size_t size, capacity;
    bool ended;
} LineReader;

/* Input that never ends a line is given up on; the longest solution is far shorter. */
enum { READ_SIZE = 4096, LONGEST_LINE = 64 << 20 };

static const char *take_line(LineReader *reader)
{
    char *data = reader->data;
    while (reader->scanned < reader->size) {
        size_t end = reader->scanned++;
        if (data[end] == '\0')
            data[end] = ' ';
        if (data[end] != '\n')
            continue;
        const char *line = data + reader->start;
        data[end] = '\0';
        reader->start = reader->scanned;
        return line;
    }
    return NULL;
}

static bool make_room(LineReader *reader)
{
    if (reader->start > 0) {
        reader->size -= reader->start;
        memmove(reader->data, reader->data + reader->start, reader->size);
        reader->scanned = reader->size;
        reader->start = 0;
    }
    if (reader->size + READ_SIZE <= reader->capacity)
        return true;
    size_t capacity = 2 * reader->capacity + READ_SIZE;
    char *data = reader->size < LONGEST_LINE ? realloc(reader->data, capacity) : NULL;
    if (data) {
        reader->data = data;
        reader->capacity = capacity;
    }
    return data != NULL;
}

static void read_more(LineReader *reader)
{
    if (!make_room(reader)) {
        reader->ended = true;
        return;
    }
    ssize_t count = read(STDIN_FILENO, reader->data + reader->size, READ_SIZE);
    if (count > 0) {
        reader->size += (size_t)count;
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        reader->ended = true;
        if (reader->size > 0)
            reader->data[reader->size++] = '\n';
    }
}

/* The next line, without its end, until the next call. NULL if `wake` became readable, the time
 * ran out, or the input has ended. */
static const char *line_reader_next(LineReader *reader, int wake, int32_t timeout_ms)
{
    const char *line = take_line(reader);
    if (line || reader->ended)
        return line;
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {wake, POLLIN, 0}};
    if (poll(sources, 2, timeout_ms) > 0 && sources[0].revents)
        read_more(reader);
    return take_line(reader);
}

typedef struct Plain {
    const SokobanHost *host;
    LineReader reader;
    bool echoed;   /* the terminal shows the Enter that ends the prompt's line */
    bool prompted; /* the cursor stands after the prompt */
    bool busy;
} Plain;

static void *plain_open(const SokobanHost *host)
{
    if (refuse_old_game(host))
        return NULL;
    Plain *plain = calloc(1, sizeof *plain);
    if (!plain) {
        host->report_error(host, strerror(ENOMEM));
        return NULL;
    }
    plain->host = host;
    struct termios mode;
    plain->echoed =
        isatty(STDOUT_FILENO) && tcgetattr(STDIN_FILENO, &mode) == 0 && mode.c_lflag & ECHO;
    return plain;
}

static void leave_prompt(Plain *plain)
{
    if (plain->prompted)
        putchar('\n');
    plain->prompted = false;
}

static void plain_close(void *instance)
{
    Plain *plain = instance;
    leave_prompt(plain);
    free(plain->reader.data);
    free(plain);
}

/* Only bare floor has room for a sign: the first that applies. */
static char sign_of(uint32_t bits)
{
    static const struct {
        uint32_t bit;
        char sign;
    } SIGNS[] = {{SOKOBAN_FAULT, '!'},
                 {SOKOBAN_MARKED, ':'},
                 {SOKOBAN_SPARE, '/'},
                 {SOKOBAN_ON_PATH, '\''},
                 {SOKOBAN_DEAD, 'x'}};
    for (size_t i = 0; i < sizeof SIGNS / sizeof *SIGNS; i++)
        if (bits & SIGNS[i].bit)
            return SIGNS[i].sign;
    return ' ';
}

/* A player needs no telling that they stand on a goal, but an author does. */
static char symbol_at(const SokobanBoard *board, int row, int column, uint32_t flags)
{
    static const char SYMBOLS[PIECE_COUNT] = {
        [PIECE_WALL] = '#',        [PIECE_GOAL] = 'O',   [PIECE_BOX] = 'o',
        [PIECE_BOX_ON_GOAL] = '0', [PIECE_PLAYER] = 'P', [PIECE_PLAYER_ON_GOAL] = 'P'};
    uint32_t bits = tile_bits(board, row, column);
    Piece piece = tile_piece(bits);
    if (piece == PIECE_PLAYER_ON_GOAL && (flags & SOKOBAN_VIEW_EDITING))
        return '+';
    if (SYMBOLS[piece])
        return SYMBOLS[piece];
    return sign_of(bits);
}

/* The editor's commands name rows and columns, from 1. Each number is written downwards. */
static void print_ruler(int width)
{
    for (int unit = 100; unit > 0; unit /= 10) {
        if (unit > width)
            continue;
        fputs("    ", stdout);
        for (int column = 1; column <= width / unit * unit; column++)
            putchar(column % unit == 0 ? '0' + column / unit % 10 : ' ');
        putchar('\n');
    }
}

static void print_board(const SokobanBoard *board, uint32_t flags)
{
    bool ruled = flags & SOKOBAN_VIEW_EDITING;
    if (ruled)
        print_ruler(board->width);
    for (int32_t row = 0; row < board->height; row++) {
        int32_t end = board->width;
        while (end > 0 && symbol_at(board, row, end - 1, flags) == ' ')
            end--;
        if (ruled)
            printf(end ? "%3d " : "%3d", (int)row + 1);
        for (int32_t column = 0; column < end; column++)
            putchar(symbol_at(board, row, column, flags));
        putchar('\n');
    }
    putchar('\n');
}

static int columns_of(const char *text)
{
    int columns = 0;
    while (*text)
        columns += unicode_columns(unicode_next(&text));
    return columns;
}

static void print_row(const SokobanPanel *panel, int32_t index, int width)
{
    const SokobanItem *row = &panel->rows[index];
    if (row->flags & SOKOBAN_ITEM_HEADING) {
        puts(*row->label ? row->label : row->text);
        return;
    }
    const char *mark = row->flags & SOKOBAN_ITEM_LOCKED ? "[-] "
                       : row->flags & SOKOBAN_ITEM_DONE ? "[x] "
                                                        : "[ ] ";
    printf("%c %s%s%*s%s\n", panel->first + index == panel->selected ? '>' : ' ',
           panel->selected >= 0 ? mark : "", row->label,
           *row->text ? width - columns_of(row->label) + 2 : 0, "", row->text);
}

static void print_panel(const SokobanPanel *panel)
{
    int width = 0;
    for (int32_t i = 0; i < panel->count; i++)
        if (!(panel->rows[i].flags & SOKOBAN_ITEM_HEADING))
            width = most(width, columns_of(panel->rows[i].label));
    puts(panel->title);
    for (int32_t i = 0; i < panel->count; i++)
        print_row(panel, i, width);
    if (panel->preview) {
        putchar('\n');
        print_board(panel->preview, 0);
    }
    for (int32_t i = 0; i < panel->detail_count; i++) {
        const SokobanItem *item = &panel->details[i];
        printf("%s%s%s\n", item->label, *item->label && *item->text ? ": " : "", item->text);
    }
    if (*panel->footer)
        puts(panel->footer);
}

static int plain_render(void *instance, const SokobanView *view)
{
    Plain *plain = instance;
    leave_prompt(plain);
    plain->busy = view->flags & SOKOBAN_VIEW_BUSY;
    if (!(view->flags & SOKOBAN_VIEW_NO_BOARD)) {
        if (view->flags & SOKOBAN_VIEW_NEW_STAGE)
            printf("%s\n\n", view->title);
        print_board(view->board, view->flags);
    }
    if (view->panel)
        print_panel(view->panel);
    for (int32_t i = 0; i < view->message_count; i++)
        puts(view->message[i]);
    if (view->panel || view->message_count > 0)
        putchar('\n');
    if (fflush(stdout) == 0)
        return 0;
    plain->host->report_error(plain->host, strerror(errno));
    return -1;
}

static void plain_next_event(void *instance, int32_t timeout_ms, SokobanEvent *event)
{
    Plain *plain = instance;
    if (!plain->prompted && !plain->busy) {
        fputs("SOKOBAN> ", stdout);
        fflush(stdout);
        plain->prompted = true;
    }
    event->text = line_reader_next(&plain->reader, plain->host->wake_descriptor, timeout_ms);
    if (event->text) {
        event->kind = SOKOBAN_EVENT_LINE;
        plain->prompted &= !plain->echoed;
        leave_prompt(plain);
    } else if (plain->reader.ended) {
        event->kind = SOKOBAN_EVENT_QUIT;
    }
}

SOKOBAN_UI_EXPORT const SokobanUi sokoban_ui = {
    .abi = SOKOBAN_UI_ABI,
    .size = sizeof(SokobanUi),
    .name = "plain",
    .summary = "lines of text, for scripts and screen readers",
    .flags = SOKOBAN_UI_DIALOGUE,
    .open = plain_open,
    .close = plain_close,
    .render = plain_render,
    .next_event = plain_next_event,
};
