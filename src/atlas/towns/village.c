// Builds the village that content/settlements/village.lua describes. The script counts tiles from
// the settlement's centre, and each of its declarations is carried out at once.
#include "atlas/towns/settlement.h"

#include "base/hash.h"
#include "base/text.h"
#include "buildings/cottage.h"
#include "catalog/builder.h"
#include "content/record.h"

static const char SCRIPT[] = "settlements/village.lua";

enum {
    REACH = SETTLEMENT_RADIUS,
    MAX_SIDE = 2 * REACH + 1,
    MAX_OFFSET = STATIC_OFFSET_PER_TILE / 2,
    MAX_POND_RADIUS = 8,
};

typedef struct Spot {
    int32_t x, y;
} Spot;

typedef struct VillageRecord {
    char name[NAME_SIZE];
    Spot start, coast_gate, forest_gate;
} VillageRecord;

typedef struct CottageRecord {
    int32_t x, y, width, depth;
    CottageShape shape;
    CottageFront front;
    CottageRoof roof;
    CottageColour colour;
} CottageRecord;

typedef struct PutRecord {
    char key[KEY_SIZE];
    int32_t x, y, offset_x, offset_y, lift, variant;
} PutRecord;

typedef enum Growth {
    GROWTH_UNCHANGED,
    GROWTH_LOW,
    GROWTH_NONE,
} Growth;

typedef struct GroundRecord {
    int32_t x, y, width, depth;
    char terrain[KEY_SIZE];
    Growth growth;
} GroundRecord;

typedef struct PondRecord {
    int32_t x, y, radius_x, radius_y;
} PondRecord;

#define POSITION_FIELDS(Type)             \
    {FIELD_INT(Type, x, -REACH, REACH)},  \
    {                                     \
        FIELD_INT(Type, y, -REACH, REACH) \
    }

static const SchemaField SPOT_FIELDS[] = {POSITION_FIELDS(Spot)};
static const Schema SPOT = {SCHEMA_OF(Spot, "spot", SPOT_FIELDS)};

static const SchemaField VILLAGE_FIELDS[] = {
    {FIELD_NAME(VillageRecord, name)},
    {FIELD_GROUP(VillageRecord, start, &SPOT)},
    {FIELD_GROUP(VillageRecord, coast_gate, &SPOT)},
    {FIELD_GROUP(VillageRecord, forest_gate, &SPOT)},
};
static const Schema VILLAGE = {SCHEMA_OF(VillageRecord, "village", VILLAGE_FIELDS)};

static const char *const SHAPES[COTTAGE_SHAPE_COUNT] = {"rectangle", "l", "t"};
static const char *const FRONTS[COTTAGE_FRONT_COUNT] = {"south", "east"};
static const char *const ROOFS[COTTAGE_ROOF_COUNT] = {"tile", "thatch", "slate"};
static const char *const COLOURS[COTTAGE_COLOUR_COUNT] = {"teal", "red", "blue", "green"};

static const SchemaField COTTAGE_FIELDS[] = {
    POSITION_FIELDS(CottageRecord),
    {FIELD_INT(CottageRecord, width, COTTAGE_MIN_SIDE, COTTAGE_MAX_SIDE)},
    {FIELD_INT(CottageRecord, depth, COTTAGE_MIN_SIDE, COTTAGE_MAX_SIDE)},
    {FIELD_CHOICE(CottageRecord, shape, SHAPES)},
    {FIELD_CHOICE(CottageRecord, front, FRONTS)},
    {FIELD_CHOICE(CottageRecord, roof, ROOFS)},
    {FIELD_CHOICE(CottageRecord, colour, COLOURS)},
};
static const Schema COTTAGE = {SCHEMA_OF(CottageRecord, "cottage", COTTAGE_FIELDS)};

static const SchemaField PUT_FIELDS[] = {
    {FIELD_KEY(PutRecord, key), .refers_to = SECTION_PROPS},
    POSITION_FIELDS(PutRecord),
    {FIELD_INT(PutRecord, offset_x, -MAX_OFFSET, MAX_OFFSET), .optional = true},
    {FIELD_INT(PutRecord, offset_y, -MAX_OFFSET, MAX_OFFSET), .optional = true},
    {FIELD_INT(PutRecord, lift, 0, UINT8_MAX), .optional = true},
    {FIELD_INT(PutRecord, variant, 1, UINT8_MAX), .optional = true},
};
static const Schema PUT = {SCHEMA_OF(PutRecord, "put", PUT_FIELDS)};

static const char *const GROWTHS[] = {"unchanged", "low", "none"};

static const SchemaField GROUND_FIELDS[] = {
    POSITION_FIELDS(GroundRecord),
    {FIELD_INT(GroundRecord, width, 1, MAX_SIDE), .optional = true, .fallback = 1},
    {FIELD_INT(GroundRecord, depth, 1, MAX_SIDE), .optional = true, .fallback = 1},
    {FIELD_KEY(GroundRecord, terrain), .optional = true},
    {FIELD_CHOICE(GroundRecord, growth, GROWTHS), .optional = true},
};
static const Schema GROUND = {SCHEMA_OF(GroundRecord, "ground", GROUND_FIELDS)};

static const SchemaField POND_FIELDS[] = {
    POSITION_FIELDS(PondRecord),
    {FIELD_INT(PondRecord, radius_x, 1, MAX_POND_RADIUS)},
    {FIELD_INT(PondRecord, radius_y, 1, MAX_POND_RADIUS)},
};
static const Schema POND = {SCHEMA_OF(PondRecord, "pond", POND_FIELDS)};

static Place place_at(const Settlement *settlement, int32_t x, int32_t y)
{
    return (Place){settlement->centre.x + x, settlement->centre.y + y, 0};
}

static TileBox box_at(const Settlement *settlement, TileBox box)
{
    return (TileBox){settlement->centre.x + box.x, settlement->centre.y + box.y, box.width,
                     box.depth};
}

static bool accept_village(const Declaration *declaration, const void *record, Error *err)
{
    Settlement *settlement = declaration->context;
    const VillageRecord *village = record;
    if (!TEXT_COPY(settlement->name, village->name))
        return error_set(err, "the name is too long");
    settlement->start = place_at(settlement, village->start.x, village->start.y);
    settlement->coast_gate = place_at(settlement, village->coast_gate.x, village->coast_gate.y);
    settlement->forest_gate = place_at(settlement, village->forest_gate.x, village->forest_gate.y);
    return true;
}

static void raise_cottage(Settlement *settlement, const Cottage *cottage)
{
    Draft *draft = settlement->draft;
    uint32_t id = draft->buildings.count > 0 ? ARRAY_LAST(&draft->buildings)->id + 1 : 1;
    for (size_t i = 0; i < cottage->room_count; i++) {
        draft_add_building(draft, (Building){.id = id, .box = cottage->rooms[i], .storeys = 1});
        draft_mark(draft, cottage->rooms[i], DRAFT_BARE);
        draft_mark(draft, tile_box_grown(cottage->rooms[i], 2), DRAFT_NO_TREES);
    }
    draft_paint(draft, tile_box_around(cottage->doorstep.x, cottage->doorstep.y, 0),
                TERRAIN_COBBLESTONES);
    ARRAY_FOR_EACH (const CottagePiece, piece, &cottage->pieces) {
        settlement_add(settlement, piece->key,
                       (DraftStatic){.place = piece->place,
                                     .building = id,
                                     .lift = piece->lift,
                                     .offset_x = piece->offset_x,
                                     .offset_y = piece->offset_y,
                                     .variant = piece->variant});
    }
}

static bool accept_cottage(const Declaration *declaration, const void *record, Error *err)
{
    Settlement *settlement = declaration->context;
    const CottageRecord *wanted = record;
    CottageSpec spec = {
        .seed = hash_cell(wanted->x, wanted->y, settlement->seed),
        .plot = box_at(settlement, (TileBox){wanted->x, wanted->y, wanted->width, wanted->depth}),
        .shape = wanted->shape,
        .front = wanted->front,
        .roof = wanted->roof,
        .colour = wanted->colour,
    };
    ARRAY_FOR_EACH (const Building, other, &settlement->draft->buildings) {
        if (tile_boxes_overlap(tile_box_grown(spec.plot, 1), other->box))
            return error_set(err, "it touches another cottage");
    }
    Cottage cottage;
    if (!cottage_generate(&spec, &cottage, err))
        return false;
    raise_cottage(settlement, &cottage);
    settlement_enrol(settlement, "cottage", spec.plot, cottage.doorstep);
    cottage_free(&cottage);
    return true;
}

static bool accept_put(const Declaration *declaration, const void *record, Error *err)
{
    Settlement *settlement = declaration->context;
    const PutRecord *put = record;
    if (!catalog_check_references(settlement->catalog, &PUT, put, err))
        return false;
    // Scripts count variants from 1, as models do; one that is left out is drawn by lot.
    uint32_t variant =
        put->variant > 0 ? (uint32_t)put->variant - 1 : hash_cell(put->x, put->y, settlement->seed);
    settlement_add(settlement, put->key,
                   (DraftStatic){.place = place_at(settlement, put->x, put->y),
                                 .lift = (int16_t)put->lift,
                                 .offset_x = (int8_t)put->offset_x,
                                 .offset_y = (int8_t)put->offset_y,
                                 .variant = (uint8_t)variant});
    return true;
}

static bool accept_ground(const Declaration *declaration, const void *record, Error *err)
{
    Settlement *settlement = declaration->context;
    const GroundRecord *ground = record;
    TileBox box = box_at(settlement, (TileBox){ground->x, ground->y, ground->width, ground->depth});
    if (ground->terrain[0] != '\0') {
        Terrain terrain = TERRAIN_GRASS;
        if (!terrain_from_key(ground->terrain, &terrain))
            return error_set(err, "there is no terrain \"%s\"", ground->terrain);
        draft_paint(settlement->draft, box, terrain);
    }
    if (ground->growth != GROWTH_UNCHANGED)
        draft_mark(settlement->draft, box,
                   DRAFT_NO_TREES | (ground->growth == GROWTH_NONE ? DRAFT_BARE : 0));
    return true;
}

static bool accept_pond(const Declaration *declaration, const void *record, Error *err)
{
    (void)err;
    Settlement *settlement = declaration->context;
    const PondRecord *pond = record;
    settlement_dig_pond(settlement, place_at(settlement, pond->x, pond->y), pond->radius_x,
                        pond->radius_y);
    return true;
}

void village_declare_layout(Settlement *settlement, Script *script)
{
    const Declaration declarations[] = {
        {.schema = &COTTAGE, .accept = accept_cottage, .context = settlement},
        {.schema = &PUT, .accept = accept_put, .context = settlement},
        {.schema = &GROUND, .accept = accept_ground, .context = settlement},
        {.schema = &POND, .accept = accept_pond, .context = settlement},
    };
    for (size_t i = 0; i < COUNT_OF(declarations); i++)
        record_declare(script, &declarations[i]);
}

bool village_plan(Settlement *settlement, Error *err)
{
    Script *script =
        script_create(&(ScriptDesc){.root = settlement->content_folder, .seed = settlement->seed});
    record_declare(script, &(Declaration){&VILLAGE, accept_village, settlement});
    village_declare_layout(settlement, script);
    bool ok = script_run_file(script, SCRIPT, 0, err);
    script_destroy(script);

    if (ok && settlement->name[0] == '\0')
        return error_set(err, "%s:1: there is no village { ... }", SCRIPT);
    draft_mark(settlement->draft,
               tile_box_around(settlement->centre.x, settlement->centre.y, REACH), DRAFT_GUARDED);
    return ok;
}
