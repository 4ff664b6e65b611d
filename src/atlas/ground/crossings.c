#include "atlas/ground/crossings.h"

#include "base/text.h"
#include "world/props.h"

#define GATE_PROP "moongate"
#define FERRY_X_PROP "ferry_x"
#define FERRY_Y_PROP "ferry_y"

enum {
    GATE_NEAREST = 3, // tiles from the square's own tile, which is left to those who arrive by road
    GATE_FARTHEST = 24,
    BERTH_OFFSET = 28, // further from the pier than the middle of the tile beside it
};

typedef struct Gate {
    const Town *town;
    Place place;
} Gate;

static bool is_open_ground(const Draft *draft, TileBox box)
{
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        const DraftTile *tile = draft_tile(draft, box.x + i % box.width, box.y + i / box.width);
        if (!tile || (tile->marks & DRAFT_OCCUPIED) || !terrain_is_walkable(tile->terrain))
            return false;
    }
    return true;
}

// Nothing blocks the box round the spot and the square's tile, so each can be reached from the
// other. A gate blocks nothing, so failing that it stands on the square's tile itself.
static Place find_gate_spot(const Town *town)
{
    Place square = town->square;
    for (int32_t ring = GATE_NEAREST; ring <= GATE_FARTHEST; ring++) {
        for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
            Direction side = direction_turned(DIRECTION_NW, turn);
            Place spot = {square.x + ring * direction_dx(side),
                          square.y + ring * direction_dy(side), 0};
            TileBox between = {MIN(spot.x, square.x), MIN(spot.y, square.y),
                               abs(spot.x - square.x) + 1, abs(spot.y - square.y) + 1};
            if (is_open_ground(town->draft, tile_box_around(spot.x, spot.y, 1)) &&
                is_open_ground(town->draft, between))
                return spot;
        }
    }
    return square;
}

static void add_passage(Draft *draft, Passage passage, const char *name)
{
    TEXT_COPY(passage.name, name);
    draft_add_passage(draft, passage);
}

// In front of the gate, as the camera sees it.
static Place arrival_at(const Gate *gate)
{
    bool has_room = !place_equal(gate->place, gate->town->square);
    return has_room ? place_toward(gate->place, DIRECTION_SE) : gate->place;
}

bool crossings_plan(Plan *plan, Error *err)
{
    static const char *const KEYS[] = {GATE_PROP, FERRY_X_PROP, FERRY_Y_PROP};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (!catalog_prop(plan->catalog, KEYS[i]))
            return error_set(err, "travel needs the prop \"%s\", which is not in %s/props", KEYS[i],
                             plan->content_folder);
    ARRAY(Gate) gates = {0};
    ARRAY_FOR_EACH (const Town, town, &plan->towns)
        if (town->tier <= TIER_TOWN)
            ARRAY_PUSH(&gates, (Gate){town, find_gate_spot(town)});
    StaticKind kind = prop_static_kind(catalog_prop(plan->catalog, GATE_PROP));
    for (size_t i = 0; gates.count > 1 && i < gates.count; i++) {
        const Gate *gate = &gates.items[i];
        Draft *draft = gate->town->draft;
        draft_put(draft, &kind, gate->place);
        draft_mark(draft, tile_box_around(gate->place.x, gate->place.y, 1),
                   DRAFT_BARE | DRAFT_NO_TREES | DRAFT_KEPT_CLEAR | DRAFT_ON_SHOW);
        ARRAY_FOR_EACH (const Gate, other, &gates)
            if (other != gate)
                add_passage(draft, (Passage){gate->place, arrival_at(other), PASSAGE_GATE},
                            other->town->name);
    }
    ARRAY_FREE(&gates);
    return true;
}

static Place berth_of(const Landing *landing)
{
    int32_t out = landing->length - 2;
    return (Place){landing->foot.x + out * direction_dx(landing->heading),
                   landing->foot.y + out * direction_dy(landing->heading), 0};
}

// The boat lies north or west of the pier, where it does not hide those who board it.
static void moor(Parcel *parcel, const Landing *landing, const Landing *destination)
{
    Place berth = berth_of(landing);
    if (!draft_tile(parcel->draft, berth.x, berth.y))
        return;
    bool runs_east = direction_dx(landing->heading) != 0;
    const PropDef *boat =
        catalog_prop(parcel->plan->catalog, runs_east ? FERRY_X_PROP : FERRY_Y_PROP);
    draft_add(parcel->draft,
              &(DraftStatic){.kind = prop_static_kind(boat),
                             .place = place_toward(berth, runs_east ? DIRECTION_N : DIRECTION_W),
                             .offset_x = runs_east ? 0 : -BERTH_OFFSET,
                             .offset_y = runs_east ? -BERTH_OFFSET : 0});
    add_passage(parcel->draft, (Passage){berth, berth_of(destination), PASSAGE_FERRY},
                destination->name);
}

void crossings_build_ferries(Parcel *parcel)
{
    const Landing *landings = parcel->plan->landings.items;
    ARRAY_FOR_EACH (const Ferry, ferry, &parcel->plan->ferries) {
        moor(parcel, &landings[ferry->from], &landings[ferry->to]);
        moor(parcel, &landings[ferry->to], &landings[ferry->from]);
    }
}
