// The wall round a town, with a tower at each corner and a gatehouse for each road.
#include "atlas/towns/works.h"
#include "base/text.h"

enum {
    GATE_TOWER = 4, // tiles from a gateway's middle to a tower's
    MAIN_PULL = 12, // tiles by which a road goes out of its way for a main street
    OPEN_PULL = 20, // and for a gate that is there already
    TOWER_GAP = 26, // at least, along a straight side
};

static void put_piece(Works *works, const char *piece, int32_t x, int32_t y)
{
    char key[2 * KEY_SIZE];
    TEXT_FORMAT(key, "%s_%s", works->culture->wall, piece);
    works_put_livery(works, key, x, y);
}

void walls_put_tower(Works *works, int32_t x, int32_t y)
{
    TileBox box = tile_box_around(x, y, TOWER_REACH);
    BOX_FOR_EACH (at, box) {
        Use use = works_use(works, at.x, at.y);
        if (use == USE_WET || use == USE_WALL)
            return;
    }
    works_claim(works, box, USE_WALL);
    put_piece(works, "tower", box.x, box.y);
}

void walls_put_gatehouse(Works *works, Place middle, bool in_east_west_wall)
{
    int32_t dx = in_east_west_wall, dy = !in_east_west_wall;
    TileBox way = tile_box_around(middle.x, middle.y, 1);
    BOX_FOR_EACH (at, way)
        if (works_use(works, at.x, at.y) != USE_WET)
            works_pave(works, at, works->culture->unpaved ? TERRAIN_DIRT : TERRAIN_COBBLESTONES);
    put_piece(works, in_east_west_wall ? "gate_x" : "gate_y", middle.x - dx, middle.y - dy);
    for (int32_t side = -GATE_TOWER; side <= GATE_TOWER; side += 2 * GATE_TOWER)
        walls_put_tower(works, middle.x + side * dx, middle.y + side * dy);
}

static void open_gate_for(Works *works, Place road)
{
    Gate *best = NULL;
    int32_t least = INT32_MAX;
    ARRAY_FOR_EACH (Gate, gate, &works->gates) {
        int32_t cost = abs(gate->place.x - road.x) + abs(gate->place.y - road.y) -
                       (gate->main ? MAIN_PULL : 0) - (gate->open ? OPEN_PULL : 0);
        if (cost < least) {
            least = cost;
            best = gate;
        }
    }
    if (best && !best->open) {
        best->open = true;
        if (works->tier->walled)
            walls_put_gatehouse(works, best->place, direction_dx(best->outward) == 0);
    }
}

static bool is_near_gate(const Works *works, Place place)
{
    ARRAY_FOR_EACH (const Gate, gate, &works->gates)
        if (gate->open && place_distance(gate->place, place) < 2 * GATE_TOWER)
            return true;
    return false;
}

static void raise_towers(Works *works)
{
    Place centre = works->town->centre;
    int32_t side = works->half - works->cut;
    for (int32_t corner = 0; corner < 4 && works->cut > TOWER_GAP; corner++)
        walls_put_tower(works, centre.x + (corner % 2 ? 1 : -1) * (side + works->cut / 2),
                        centre.y + (corner / 2 ? 1 : -1) * (works->half - works->cut / 2));
    int32_t gaps = MAX(2 * side / TOWER_GAP, 1);
    for (int32_t i = 0; i <= gaps; i++) {
        int32_t along = -side + 2 * side * i / gaps;
        for (int32_t out = -works->half; out <= works->half; out += 2 * works->half) {
            const Place spots[] = {{centre.x + along, centre.y + out, 0},
                                   {centre.x + out, centre.y + along, 0}};
            for (size_t n = 0; n < COUNT_OF(spots); n++)
                if (!is_near_gate(works, spots[n]))
                    walls_put_tower(works, spots[n].x, spots[n].y);
        }
    }
}

// Notes the stretches of one straight side that no tower, gate or water breaks.
static void find_curtains(Works *works, Direction inward)
{
    Direction along = direction_dx(inward) ? DIRECTION_S : DIRECTION_E;
    int32_t side = works->half - works->cut;
    Place centre = works->town->centre;
    Place at = {centre.x - works->half * direction_dx(inward) - side * direction_dx(along),
                centre.y - works->half * direction_dy(inward) - side * direction_dy(along), 0};
    bool running = false;
    for (int32_t i = -side; i <= side; i++, at = place_toward(at, along)) {
        bool plain = works_use(works, at.x, at.y) == USE_OUTSIDE;
        if (plain && !running)
            ARRAY_PUSH(&works->curtains, (Curtain){at, along, inward, 0});
        if (plain)
            ARRAY_LAST(&works->curtains)->length++;
        running = plain;
    }
}

void walls_raise(Works *works)
{
    Place centre = works->town->centre;
    ARRAY_FOR_EACH (const Approach, approach, &works->town->approaches)
        open_gate_for(works, approach->place);
    if (works->town->approaches.count == 0)
        open_gate_for(works, (Place){centre.x, centre.y + works->half, 0});
    if (!works->tier->walled)
        return;
    raise_towers(works);
    for (Direction inward = DIRECTION_N; inward < DIRECTION_COUNT; inward += 2)
        find_curtains(works, inward);
    TileBox bounds = tile_box_around(centre.x, centre.y, works->half);
    BOX_FOR_EACH (at, bounds) {
        // The wall runs on under the towers, which are round and leave their corners bare.
        Use use = works_use(works, at.x, at.y);
        if (works_inset(works, at.x, at.y) != 0 || (use != USE_OUTSIDE && use != USE_WALL))
            continue;
        int32_t dx = at.x - centre.x, dy = at.y - centre.y;
        const char *diagonal = (dx < 0) == (dy < 0) ? "diag_a" : "diag_b";
        put_piece(works,
                  abs(dy) == works->half   ? "x"
                  : abs(dx) == works->half ? "y"
                                           : diagonal,
                  at.x, at.y);
        works_claim(works, (TileBox){at.x, at.y, 1, 1}, USE_WALL);
    }
}
