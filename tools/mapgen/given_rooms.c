/* The generator works on a board's canonical form, which is closed and has no decoration. What it
 * finds there is carried back to the board as it was drawn. */
#include "given_rooms.h"

#include "base/file.h"
#include "formats/document.h"
#include "generator/generator.h"
#include "pack/file_kind.h"
#include "rules/symmetry.h"
#include "text/message.h"

#include <stdlib.h>
#include <string.h>

struct RoomOrigin {
    Board board; /* with no box inside its walls */
    CanonicalForm form;
    Buffer author;
};

/* A square inside the walls. A box on a goal is the last choice, since it may be decoration. */
static Square find_inside(const Board *board)
{
    Square found = board->player;
    for (Square square = 0; square < board_size(board) && board->player == NO_SQUARE; square++) {
        Cell cell = board->cells[square];
        if (cell == CELL_GOAL || (cell & CELL_GOAL && found == NO_SQUARE))
            found = square;
    }
    return found;
}

static int count_empty_goals(const Board *board)
{
    int count = 0;
    for (Square square = 0; square < board_size(board); square++)
        count += board->cells[square] == CELL_GOAL;
    return count;
}

static bool take_room(Room *room, RoomOrigin *origin, const Board *drawn, Error *error)
{
    if (board_size(drawn) == 0 || find_inside(drawn) == NO_SQUARE)
        return error_set(error, MSG_MAPGEN_ROOM_GOALS, NUMBER(ROOM_MAX_BOXES), "0");
    Board *board = &origin->board;
    const Board *inside = &origin->form.board;
    if (!board_copy(board, drawn))
        return error_set(error, MSG_NO_MEMORY);
    board->player = find_inside(drawn);
    for (Square square = 0; square < board_size(board); square++)
        board->cells[square] &= CELL_WALL | CELL_GOAL;
    if (!canonical_form(&origin->form, board, PLAYER_AREA))
        return error_set(error, MSG_NO_MEMORY);
    int goals = board_count(inside, CELL_GOAL);
    if (goals == 0 || goals > ROOM_MAX_BOXES)
        return error_set(error, MSG_MAPGEN_ROOM_GOALS, NUMBER(ROOM_MAX_BOXES), NUMBER(goals));
    if (inside->width > ROOM_MAX_SIDE || inside->height > ROOM_MAX_SIDE)
        return error_set(error, MSG_MAPGEN_ROOM_SIZE, NUMBER(ROOM_MAX_SIDE));
    room_init(room, inside->width, inside->height);
    memcpy(room->cells, inside->cells, (size_t)board_size(inside));
    for (Square square = 0; square < board_size(board); square++)
        if (drawn->cells[square] == (CELL_BOX | CELL_GOAL))
            board->cells[square] |= CELL_BOX;
    for (Square square = 0; square < room_size(room); square++)
        if (room_is_floor(room, square))
            board->cells[canonical_origin(&origin->form, square)] = room->cells[square];
    return count_empty_goals(board) == goals || error_set(error, MSG_MAPGEN_ROOM_SPLIT);
}

static bool take_rooms(GivenRooms *given, const Document *document, Error *error)
{
    size_t count = document_count(document);
    if (count == 0 || count > GENERATOR_MAX_COUNT)
        return error_set(error, count ? MSG_TOO_MANY_LEVELS : MSG_MAPGEN_NO_ROOM);
    given->rooms = malloc(count * sizeof *given->rooms);
    given->origins = calloc(count, sizeof *given->origins);
    if (!given->rooms || !given->origins)
        return error_set(error, MSG_NO_MEMORY);
    given->count = (int)count;
    for (size_t i = 0; i < count; i++) {
        RoomOrigin *origin = given->origins + i;
        buffer_add_span(&origin->author, document_level(document, i).author);
        if (!take_room(given->rooms + i, origin, document_board(document, i), error))
            return error_set(error, MSG_IN_STAGE, NUMBER(i + 1), error->text);
    }
    return true;
}

/* Of a room's text, only its author is kept. */
static bool check_authors(const Document *document, Error *error)
{
    for (size_t i = 0; i < document_count(document); i++)
        if (document_level(document, i).author.size > 0)
            return document_check_readable(document, error);
    return true;
}

bool given_rooms_read(GivenRooms *given, Error *error)
{
    Buffer bytes = {0};
    int fault = file_read(given->path, MAX_FILE_SIZE, &bytes);
    Document *document = NULL;
    if (fault)
        error_cannot_read(error, given->path, fault);
    else if (file_kind(given->path) != FILE_OTHER)
        error_set(error, MSG_MAPGEN_FROM_PACK, given->path);
    else
        document = document_open(buffer_span(&bytes),
                                 &(ReadOptions){given->path, .encoding = given->encoding}, error);
    bool read = document && check_authors(document, error) &&
                (take_rooms(given, document, error) || error_in_file(error, given->path));
    document_free(document);
    buffer_free(&bytes);
    return read;
}

void given_rooms_free(GivenRooms *given)
{
    for (int i = 0; i < given->count; i++) {
        board_free(&given->origins[i].board);
        board_free(&given->origins[i].form.board);
        buffer_free(&given->origins[i].author);
    }
    free(given->origins);
    free(given->rooms);
    *given = (GivenRooms){0};
}

bool given_rooms_add(const GivenRooms *given, int index, const Level *level, const Board *start,
                     Collection *levels, Error *error)
{
    const RoomOrigin *origin = given->origins + index;
    Board board;
    Buffer moves = {0};
    buffer_add_span(&moves, level->solution);
    bool added = board_copy(&board, &origin->board) && !moves.failed && !origin->author.failed;
    if (added) {
        for (Square square = 0; square < board_size(start); square++)
            if (start->cells[square] & CELL_BOX)
                board.cells[canonical_origin(&origin->form, square)] |= CELL_BOX;
        board.player = canonical_origin(&origin->form, start->player);
        symmetry_moves(symmetry_inverse(origin->form.symmetry), buffer_span(&moves), moves.data);
        Level credited = {.title = level->title,
                          .author = buffer_span(&origin->author),
                          .solution = buffer_span(&moves)};
        added = collection_add(levels, &credited, &board, error);
    } else {
        error_set(error, MSG_NO_MEMORY);
    }
    buffer_free(&moves);
    board_free(&board);
    return added;
}
