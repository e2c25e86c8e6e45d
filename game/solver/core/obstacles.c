#include "solver/core/obstacles.h"

#include <assert.h>

bool obstacles_init(Obstacles *obstacles, const Maze *maze, Arena *arena)
{
    size_t size = (size_t)maze->size;
    size_t boxes = (size_t)maze->goal_count + 1;
    obstacles->maze = maze;
    obstacles->rings = arena_allocate(arena, size, sizeof *obstacles->rings);
    obstacles->pieces = arena_allocate(arena, 3 * size, sizeof(Piece));
    obstacles->nodes = arena_allocate(arena, size, sizeof(PieceNode));
    obstacles->contacts = arena_allocate(arena, 2 * boxes * RING_SIZE, sizeof(Contact));
    if (!obstacles->rings || !obstacles->pieces || !obstacles->nodes || !obstacles->contacts)
        return false;
    obstacles->clumps = obstacles->pieces + size;
    obstacles->by_order = obstacles->clumps + size;
    return true;
}

/* Returns the earliest order that the piece's subtree touches. */
static int explore(Obstacles *obstacles, Piece piece, Piece clump)
{
    PieceNode *node = &obstacles->nodes[piece];
    int low = ++obstacles->seen_count;
    node->order = (uint16_t)low;
    node->least = obstacles->by_order[low] = piece;
    obstacles->clumps[piece] = clump;
    for (int i = node->contacts; i; i = obstacles->contacts[i].next) {
        Piece other = obstacles->contacts[i].other;
        PieceNode *child = &obstacles->nodes[other];
        int touched = child->order;
        if (!touched) {
            touched = explore(obstacles, other, clump);
            node->least = child->least < node->least ? child->least : node->least;
            child->next_held = node->held;
            node->held = touched >= node->order ? other : node->held;
        }
        low = touched < low ? touched : low;
    }
    node->end = (uint16_t)(obstacles->seen_count + 1);
    return low;
}

/* Adds a box to its neighbours' rings, or takes it out. */
static void flip_rings(Obstacles *obstacles, Square box)
{
    uint8_t *rings = obstacles->rings + box;
    int stride = obstacles->maze->grid.stride;
    rings[1] ^= 0x01;
    rings[stride + 1] ^= 0x02;
    rings[stride] ^= 0x04;
    rings[stride - 1] ^= 0x08;
    rings[-1] ^= 0x10;
    rings[-stride - 1] ^= 0x20;
    rings[-stride] ^= 0x40;
    rings[-stride + 1] ^= 0x80;
}

static void add_contact(Obstacles *obstacles, Piece piece, Piece other)
{
    uint16_t *first = &obstacles->nodes[piece].contacts;
    obstacles->contacts[++obstacles->contact_count] = (Contact){other, *first};
    *first = (uint16_t)obstacles->contact_count;
}

/* Regions are counted by Euler's formula: each box adds one less than the stretches of obstacles
 * that it touches, and each clump adds one. */
static void add_box(Obstacles *obstacles, Square box)
{
    Piece piece = (Piece)++obstacles->piece_count;
    unsigned ring = obstacles->rings[box];
    obstacles->regions += obstacles_shape(obstacles, box)->runs - 1 - (ring == 0);
    for (Piece last = 0; ring; ring &= ring - 1) {
        Piece other = obstacles->pieces[box + obstacles->maze->around[__builtin_ctz(ring)]];
        if (other == last)
            continue;
        add_contact(obstacles, piece, other);
        add_contact(obstacles, other, piece);
        last = other;
    }
    obstacles->pieces[box] = piece;
    flip_rings(obstacles, box);
}

void obstacles_set(Obstacles *obstacles, const Word *boxes)
{
    const Maze *maze = obstacles->maze;
    int islands = maze->island_count;
    memcpy(obstacles->rings, maze->rings, (size_t)maze->size);
    memcpy(obstacles->pieces, maze->islands, (size_t)maze->size * sizeof(Piece));
    memset(obstacles->nodes, 0, (size_t)(islands + maze->goal_count + 1) * sizeof(PieceNode));
    obstacles->piece_count = obstacles->cuts = islands;
    obstacles->contact_count = obstacles->seen_count = 0;
    obstacles->regions = 1 - islands;
    if (boxes)
        FOR_EACH_SQUARE (box, maze->words, boxes)
            add_box(obstacles, box);
    for (int piece = 1; piece <= obstacles->piece_count; piece++) {
        if (obstacles->nodes[piece].order)
            continue;
        explore(obstacles, (Piece)piece, (Piece)piece);
        obstacles->regions++;
        obstacles->cuts -= piece <= islands;
    }
}

/* With `apart`, makes each part that was attached only through the lifted box a clump of its own.
 * Without, returns those parts to the box's clump. */
static void name_held_parts(Obstacles *obstacles, bool apart)
{
    const PieceNode *nodes = obstacles->nodes;
    for (Piece part = nodes[obstacles->lifted].held; part; part = nodes[part].next_held) {
        Piece clump = apart ? nodes[part].least : obstacles->clumps[obstacles->lifted];
        for (int i = nodes[part].order; i < nodes[part].end; i++)
            obstacles->clumps[obstacles->by_order[i]] = clump;
    }
}

void obstacles_lift(Obstacles *obstacles, Square box)
{
    assert(obstacles->pieces[box] > obstacles->maze->island_count);
    obstacles->lifted = obstacles->pieces[box];
    obstacles->pieces[box] = 0;
    flip_rings(obstacles, box);
    name_held_parts(obstacles, true);
}

void obstacles_put_back(Obstacles *obstacles, Square box)
{
    obstacles->pieces[box] = obstacles->lifted;
    flip_rings(obstacles, box);
    name_held_parts(obstacles, false);
}

/* Parts the sides in `some` from the rest. */
static void part(BoxEffect *effect, Sides some)
{
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        effect->joined[side] &= some >> side & 1 ? some : (Sides)~some;
}

BoxEffect obstacles_full_effect(const Obstacles *obstacles, Square square)
{
    const RingShape *shape = obstacles_shape(obstacles, square);
    BoxEffect effect = {{shape->free, shape->free, shape->free, shape->free}, 0, 0};
    Piece clumps[DIRECTION_COUNT];
    int walled = 0;
    for (int run = 0; run < shape->runs; run++) {
        clumps[run] = obstacles_gap_clump(obstacles, square, shape, run);
        Sides between = shape->run[run];
        int other = run - 1;
        while (other >= 0 && clumps[other] != clumps[run])
            between |= shape->run[other--];
        if (other >= 0) {
            part(&effect, between);
            effect.regions++;
        } else {
            walled += clumps[run] <= obstacles->maze->island_count;
        }
    }
    effect.cuts = (int8_t)(walled > 1 ? walled - 1 : 0);
    return effect;
}
