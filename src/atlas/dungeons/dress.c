// What stands in a floor once it is dug.
#include "atlas/dungeons/floor.h"
#include "base/text.h"

enum {
    TRIES = 40, // for each prop
    INHABITED_PERCENT = 55,
    TRAP_PERCENT = 20, // of the corridors, and ten more for each danger
};

static bool is_open(const Floor *floor, int32_t x, int32_t y)
{
    return floor_marks(floor, x, y) & FLOOR_OPEN;
}

static bool is_free(const Floor *floor, int32_t x, int32_t y)
{
    return (floor_marks(floor, x, y) & (FLOOR_OPEN | FLOOR_BLOCKED)) == FLOOR_OPEN;
}

// A wall has its full height only where that hides no floor from the viewer.
static bool is_tall_wall(const Floor *floor, int32_t x, int32_t y)
{
    return !is_open(floor, x, y) && !is_open(floor, x - 1, y) && !is_open(floor, x, y - 1) &&
           !is_open(floor, x - 1, y - 1) && !is_open(floor, x - 2, y - 2);
}

static bool touches_open(const Floor *floor, int32_t x, int32_t y)
{
    for (int32_t i = 0; i < 9; i++)
        if (is_open(floor, x + i % 3 - 1, y + i / 3 - 1))
            return true;
    return false;
}

static void lay_fabric(Floor *floor)
{
    const PropDef *paving = catalog_prop(floor->catalog, floor->style->floor);
    const PropDef *tall = catalog_prop(floor->catalog, floor->style->wall);
    const PropDef *low = dungeon_prop(floor->catalog, floor->style->wall, "_low");
    for (int32_t y = 0; y < floor->side; y++) {
        for (int32_t x = 0; x < floor->side; x++) {
            if (!touches_open(floor, x, y))
                continue;
            const PropDef *wall = is_tall_wall(floor, x, y) ? tall : low;
            delve_put(floor->delve, is_open(floor, x, y) ? paving : wall,
                      floor_place(floor, (Place){x, y, 0}));
        }
    }
}

// If the free tiles round a box form one arc, whatever went through it can go round it.
static bool can_be_walked_round(const Floor *floor, TileBox box)
{
    Place at = {box.x - 1, box.y - 1, 0};
    int32_t changes = 0;
    for (int32_t side = 0; side < 4; side++) {
        Direction way = direction_turned(DIRECTION_E, 2 * side);
        for (int32_t step = 0; step <= (side % 2 ? box.depth : box.width); step++) {
            Place next = place_toward(at, way);
            changes += is_free(floor, at.x, at.y) != is_free(floor, next.x, next.y);
            at = next;
        }
    }
    return changes <= 2;
}

static bool try_put(Floor *floor, const PropDef *prop, int32_t x, int32_t y)
{
    TileBox box = {x, y, prop->size_x, prop->size_y};
    bool blocks = prop->blocks != PROP_BLOCKS_NOTHING;
    unsigned taken = FLOOR_DRESSED | (blocks ? FLOOR_KEPT : 0);
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        unsigned marks = floor_marks(floor, x + i % box.width, y + i / box.width);
        if (!(marks & FLOOR_OPEN) || (marks & taken) || (blocks && !(marks & FLOOR_ROOM)))
            return false;
    }
    if (blocks && !can_be_walked_round(floor, box))
        return false;
    floor_mark(floor, box, FLOOR_DRESSED | (blocks ? FLOOR_BLOCKED : 0));
    Place place = floor_place(floor, (Place){x, y, 0});
    delve_put(floor->delve, prop, place);
    Spawn chest;
    if (party_find_chest(floor->catalog, prop->key, place, floor->danger, &chest))
        ARRAY_PUSH(&floor->delve->spawns, chest);
    return true;
}

// A prop as it faces south and as it faces east.
typedef struct Facings {
    const PropDef *south, *east;
} Facings;

static Facings facings_of(const Floor *floor, const char *key)
{
    return (Facings){dungeon_prop(floor->catalog, key, "_s"),
                     dungeon_prop(floor->catalog, key, "_e")};
}

static bool try_back(Floor *floor, Facings prop, int32_t x, int32_t y)
{
    bool south = is_tall_wall(floor, x, y - 1);
    const PropDef *facing = south ? prop.south : prop.east;
    TileBox front = {x + (south ? 0 : facing->size_x), y + (south ? facing->size_y : 0), 1, 1};
    // Lights are no use side by side.
    bool light = facing->blocks == PROP_BLOCKS_NOTHING;
    if ((!south && !is_tall_wall(floor, x - 1, y)) || !is_free(floor, front.x, front.y) ||
        (light && (floor_marks(floor, x, y) & FLOOR_LIT)) || !try_put(floor, facing, x, y))
        return false;
    floor_mark(floor, front, FLOOR_KEPT);
    if (light)
        floor_mark(floor, tile_box_around(x, y, 3), FLOOR_LIT);
    return true;
}

static bool try_spot(Floor *floor, Facings prop, Spot spot, Place at)
{
    if (spot == SPOT_ANYWHERE)
        return try_put(floor, rng_chance(&floor->rng, 1, 2) ? prop.south : prop.east, at.x, at.y);

    // Slides to a wall: north or west for a back, any way for an edge.
    int32_t quarter = rng_range(&floor->rng, 0, spot == SPOT_BACK ? 1 : 3);
    Direction way = direction_turned(DIRECTION_W, 2 * quarter);
    for (Place next = place_toward(at, way); floor_marks(floor, next.x, next.y) & FLOOR_ROOM;
         next = place_toward(next, way))
        at = next;
    return spot == SPOT_BACK ? try_back(floor, prop, at.x, at.y)
                             : try_put(floor, quarter % 2 ? prop.south : prop.east, at.x, at.y);
}

static Place random_tile(Floor *floor, TileBox box)
{
    int32_t x = box.x + rng_range(&floor->rng, 0, box.width - 1);
    return (Place){x, box.y + rng_range(&floor->rng, 0, box.depth - 1), 0};
}

static void scatter(Floor *floor, const FloorRoom *room, const RoomProp *line, Facings prop)
{
    int32_t wanted = rng_range(&floor->rng, line->least, MAX(line->least, line->most));
    for (int32_t tries = wanted * TRIES; tries > 0 && wanted > 0; tries--) {
        Place at = random_tile(floor, room->box);
        if (floor_marks(floor, at.x, at.y) & FLOOR_ROOM)
            wanted -= try_spot(floor, prop, line->spot, at);
    }
}

// Down the room's length, mirrored about its aisle.
static void set_rows(Floor *floor, TileBox box, Facings facings)
{
    bool runs_east = box.width >= box.depth;
    const PropDef *prop = runs_east ? facings.south : facings.east;
    int32_t length = runs_east ? box.width : box.depth, breadth = runs_east ? box.depth : box.width;
    int32_t size = runs_east ? prop->size_y : prop->size_x,
            inset = breadth >= 10 && breadth <= 12 ? 2 : 1;
    for (int32_t along = 1 + (length - 3) % 3 / 2; along < length - 1; along += 3) {
        for (int32_t side = 0; side < 2; side++) {
            int32_t across = side ? breadth - inset - size : inset;
            try_put(floor, prop, box.x + (runs_east ? along : across),
                    box.y + (runs_east ? across : along));
        }
    }
}

static void dress_room(Floor *floor, const FloorRoom *room, const Chamber *chamber)
{
    Place heart = room->heart;
    int32_t out = MIN(room->box.width, room->box.depth) >= 12 ? 3 : 2;
    for (const RoomProp *line = chamber->props; line < chamber->props + chamber->props_count;
         line++) {
        Facings prop = facings_of(floor, line->key);
        if (line->spot == SPOT_MIDDLE) {
            try_put(floor, prop.south, heart.x - prop.south->size_x / 2,
                    heart.y - prop.south->size_y);
        } else if (line->spot == SPOT_CORNERS) {
            for (int32_t i = 0; i < 4; i++)
                try_put(floor, prop.south, heart.x + (i % 2 ? out : -out),
                        heart.y + (i / 2 ? out : -out));
        } else if (line->spot == SPOT_ROWS) {
            set_rows(floor, room->box, prop);
        } else {
            scatter(floor, room, line, prop);
        }
    }
}

// A trap is placed as if it blocked its tile, so a careful walker can always pass it.
static void dress_corridor(Floor *floor, const Corridor *corridor)
{
    TileBox around = tile_box_around(corridor->middle.x, corridor->middle.y, 2);
    Facings lamp = facings_of(floor, floor->style->lamp);
    for (int32_t tries = 0; tries < TRIES; tries++) {
        Place at = random_tile(floor, around);
        if (try_back(floor, lamp, at.x, at.y))
            break;
    }
    if (!rng_chance(&floor->rng, TRAP_PERCENT + 10 * floor->danger, 100))
        return;
    const PropDef *trap = catalog_prop(floor->catalog, floor->style->trap);
    for (int32_t tries = 0; tries < TRIES; tries++) {
        Place at = random_tile(floor, around);
        TileBox tile = {at.x, at.y, 1, 1};
        if (!(floor_marks(floor, at.x, at.y) & (FLOOR_KEPT | FLOOR_ROOM)) &&
            can_be_walked_round(floor, tile) && try_put(floor, trap, at.x, at.y)) {
            floor_mark(floor, tile, FLOOR_BLOCKED);
            return;
        }
    }
}

static void settle(Floor *floor, const FloorRoom *room, const Party *list, int32_t count,
                   SpawnKind kind)
{
    const Party *chosen = NULL;
    int32_t fitting = 0;
    for (const Party *each = list; each < list + count; each++)
        if (party_suits(each, floor->danger) && rng_chance(&floor->rng, 1, ++fitting))
            chosen = each;
    if (!chosen)
        return;
    Spawn model = {.place = floor_place(floor, room->heart),
                   .radius = 2,
                   .kind = (uint8_t)kind,
                   .danger = (uint8_t)floor->danger};
    Band band = party_draw(chosen, model, &floor->rng);
    for (int32_t i = 0; i < band.spawn_count; i++)
        ARRAY_PUSH(&floor->delve->spawns, band.spawns[i]);
}

static void furnish(Floor *floor, size_t index)
{
    const DungeonStyle *style = floor->style;
    const FloorRoom *room = &floor->rooms.items[index];
    bool lair = floor->last && index == floor->goal;
    bool ladder = index == 0 || (index == floor->goal && !lair);
    TileBox heart = {room->heart.x, room->heart.y, 1, 1};
    floor_mark(floor, tile_box_grown(heart, ladder), FLOOR_KEPT | FLOOR_DRESSED);
    ARRAY_PUSH(&floor->delve->rooms, floor_place(floor, room->heart));
    if (ladder)
        delve_put(floor->delve, catalog_prop(floor->catalog, index ? "ladder_down" : "ladder_up"),
                  floor_place(floor, room->heart));

    int32_t theme = rng_range(&floor->rng, 0, style->chambers_count - 1);
    dress_room(floor, room, lair ? &style->lair : &style->chambers[theme]);
    dress_room(floor, room, &style->every_room);

    // Nothing waits at a ladder for those who have just climbed it.
    if (lair)
        settle(floor, room, &style->boss, 1, SPAWN_PLAIN);
    else if (!ladder && rng_chance(&floor->rng, INHABITED_PERCENT, 100))
        settle(floor, room, style->dwellers, style->dwellers_count, SPAWN_PARTY);
}

void floor_dress(Floor *floor)
{
    lay_fabric(floor);
    for (size_t i = 0; i < floor->rooms.count; i++)
        furnish(floor, i);
    ARRAY_FOR_EACH (const Corridor, corridor, &floor->corridors)
        dress_corridor(floor, corridor);
}
