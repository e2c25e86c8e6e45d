/* Fills in the size, boxes and style that a request leaves open, and checks that they fit. */
#include "generator/generator.h"

#include "analysis/difficulty.h"
#include "base/array.h"
#include "generator/warehouse/floor_layout.h"
#include "text/message.h"

enum {
    DEFAULT_BOXES = 4,
    SHORTEST_PUSH = 5,  /* a wall, the player, a box, a goal and a wall */
    SQUARES_A_BOX = 3,  /* its own, its goal, and one to move in */
    USUAL_SQUARES = 20, /* inside the walls, and seven more for each box */
    USUAL_SQUARES_A_BOX = 7,
    MOST_USUAL_BOXES = 12,
    MOST_CLASSIC_BOXES = 35, /* with more, the hill climb often fails to move them all */
    MINIATURE_BOXES = 3,
    MINIATURE_SQUARES = 16, /* inside the walls, and three more for each box */
    MINIATURE_SQUARES_A_BOX = 3,
    WAREHOUSE_BOXES = 10,
    MOST_USUAL_WAREHOUSE_BOXES = 20,
};

static int inner_squares(const GeneratorRequest *request)
{
    return (request->width - 2) * (request->height - 2);
}

static int most_boxes(const GeneratorRequest *request)
{
    bool corridor = request->width == GENERATOR_MIN_SIDE || request->height == GENERATOR_MIN_SIDE;
    int most = inner_squares(request) / SQUARES_A_BOX;
    return corridor || most < 1 ? 1 : most;
}

static int usual_squares(Style style, int boxes)
{
    if (style == STYLE_WAREHOUSE)
        return layout_usual_floor(boxes) * 5 / 2;
    return style == STYLE_MINIATURE ? MINIATURE_SQUARES + MINIATURE_SQUARES_A_BOX * boxes
                                    : USUAL_SQUARES + USUAL_SQUARES_A_BOX * boxes;
}

/* A warehouse is wide, as screens are. */
static void choose_size(GeneratorRequest *request)
{
    request->width = request->height = SHORTEST_PUSH;
    while (inner_squares(request) < usual_squares(request->style, request->boxes)) {
        int extra = request->style == STYLE_WAREHOUSE ? request->height / 4 : 0;
        bool wide = request->width > request->height + extra || request->width == ROOM_MAX_SIDE;
        ++*(wide ? &request->height : &request->width);
    }
}

/* A large room gets fewer boxes for its area, because the searches could not handle more. */
static int boxes_for_size(const GeneratorRequest *request)
{
    if (request->style == STYLE_WAREHOUSE) {
        int boxes = WAREHOUSE_FEWEST_BOXES;
        while (boxes < MOST_USUAL_WAREHOUSE_BOXES &&
               usual_squares(STYLE_WAREHOUSE, boxes + 1) <= inner_squares(request))
            boxes++;
        return boxes;
    }
    int most = request->style == STYLE_MINIATURE ? MINIATURE_BOXES : MOST_USUAL_BOXES;
    int boxes = 1;
    while (boxes < most && boxes < most_boxes(request) &&
           (boxes + 1) * (2 * boxes + 6) <= inner_squares(request) + 1)
        boxes++;
    return boxes;
}

/* The fewest boxes with which the style easily reaches that difficulty. */
static int boxes_for_difficulty(Style style, int difficulty)
{
    static const int REACH[] = {7, 20, 45, 80, 120}; /* of one box, two... */
    if (style == STYLE_WAREHOUSE)
        return at_least(at_most(difficulty / 4, MOST_USUAL_WAREHOUSE_BOXES),
                        WAREHOUSE_FEWEST_BOXES);
    int boxes = 1;
    while (boxes <= (int)COUNT_OF(REACH) && difficulty > REACH[boxes - 1])
        boxes++;
    return boxes;
}

static void fill_in_defaults(GeneratorRequest *request)
{
    static const int USUAL[] = {DEFAULT_BOXES, MINIATURE_BOXES, WAREHOUSE_BOXES};
    if (!request->width && request->style == STYLE_CLASSIC && request->boxes > MOST_CLASSIC_BOXES)
        request->style = STYLE_WAREHOUSE;

    if (!request->width && !request->boxes)
        request->boxes = request->band.most
                             ? boxes_for_difficulty(request->style,
                                                    (request->band.least + request->band.most) / 2)
                             : USUAL[request->style];
    if (!request->width)
        choose_size(request);
    if (!request->boxes)
        request->boxes = boxes_for_size(request);
}

bool request_settle(GeneratorRequest *request, Error *error)
{
    if (request->room_count > 0)
        return true;
    fill_in_defaults(request);
    const char *width = NUMBER(request->width);
    const char *height = NUMBER(request->height);
    if (request->band.most > 0 && request->band.most < difficulty_least(request->boxes))
        return error_set(error, MSG_GENERATOR_BAND_TOO_LOW, NUMBER(request->boxes),
                         NUMBER(difficulty_least(request->boxes)));
    if (request->style == STYLE_WAREHOUSE && request->boxes < WAREHOUSE_FEWEST_BOXES)
        return error_set(error, MSG_GENERATOR_WAREHOUSE_BOXES, NUMBER(WAREHOUSE_FEWEST_BOXES));
    if (request->style == STYLE_WAREHOUSE &&
        !layout_fits(request->width, request->height, request->boxes))
        return error_set(error, MSG_GENERATOR_WAREHOUSE_SIZE, width, height,
                         NUMBER(request->boxes));
    if (request->width < SHORTEST_PUSH && request->height < SHORTEST_PUSH)
        return error_set(error, MSG_GENERATOR_TOO_SMALL, width, height, NUMBER(SHORTEST_PUSH));
    if (request->boxes > most_boxes(request))
        return error_set(error, MSG_GENERATOR_TOO_MANY_BOXES, width, height, NUMBER(request->boxes),
                         NUMBER(most_boxes(request)));
    return true;
}
