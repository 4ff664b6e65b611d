#include "world/region_body.h"

#include "base/memory.h"
#include "base/text.h"

size_t region_body_count(RegionBody *body, size_t count, size_t max)
{
    return (size_t)coder_number(&body->coder, &(NumberOdds){0}, (int64_t)count, 0, 0, (int32_t)max);
}

// Records are few, so all their fields share one set of odds.
typedef struct Fields {
    Coder *coder;
    NumberOdds numbers;
    ByteOdds letters;
} Fields;

static int32_t code_field(Fields *fields, int64_t value, int32_t min, int32_t max)
{
    return coder_number(fields->coder, &fields->numbers, value, MAX(min, 0), min, max);
}

static void code_key(Fields *fields, char key[KEY_SIZE])
{
    coder_text(fields->coder, &fields->letters, key, KEY_SIZE);
    fields->coder->failed |= !static_key_is_valid(key);
}

static Place code_place(Fields *fields, Place place, TileBox box)
{
    place.x = code_field(fields, place.x, box.x, box.x + box.width - 1);
    place.y = code_field(fields, place.y, box.y, box.y + box.depth - 1);
    place.level = code_field(fields, place.level, PLACE_MIN_LEVEL, PLACE_MAX_LEVEL);
    return place;
}

static void code_kinds(RegionBody *body)
{
    Fields fields = {&body->coder};
    const KindTable *shared = body->shared;
    int32_t number = -1, last = shared ? (int32_t)shared->count - 1 : -1;
    REGION_BODY_LIST(body, &body->region->kinds, REGION_MAX_KINDS);
    ARRAY_FOR_EACH (StaticKind, kind, &body->region->kinds) {
        int32_t own = body->coder.out ? body->numbers.items[kind - body->region->kinds.items] : 0;
        number = coder_number(&body->coder, &fields.numbers, own, number, number, last);
        if (number >= 0 && shared) {
            *kind = shared->items[number];
            continue;
        }
        code_key(&fields, kind->key);
        kind->traits = (uint16_t)code_field(&fields, kind->traits, 0, UINT16_MAX);
        kind->width = (uint8_t)code_field(&fields, kind->width, 1, STATIC_MAX_FOOTPRINT);
        kind->depth = (uint8_t)code_field(&fields, kind->depth, 1, STATIC_MAX_FOOTPRINT);
        kind->hits = (uint16_t)code_field(&fields, kind->hits, 0, UINT16_MAX);
    }
}

static void code_buildings(RegionBody *body)
{
    Fields fields = {&body->coder};
    TileBox own = region_box(body->region->id);
    REGION_BODY_LIST(body, &body->region->buildings, REGION_MAX_BUILDINGS);
    Building before = {.id = 1, .box = own};
    ARRAY_FOR_EACH (Building, building, &body->region->buildings) {
        TileBox *box = &building->box;
        building->id = (uint32_t)coder_number(&body->coder, &fields.numbers, building->id,
                                              (int32_t)before.id, 1, INT32_MAX);
        box->x = coder_number(&body->coder, &fields.numbers, box->x, before.box.x, 0,
                              WORLD_MAX_SIZE - 1);
        box->y = coder_number(&body->coder, &fields.numbers, box->y, before.box.y, 0,
                              WORLD_MAX_SIZE - 1);
        box->width = code_field(&fields, box->width, 1, BUILDING_MAX_SPAN);
        box->depth = code_field(&fields, box->depth, 1, BUILDING_MAX_SPAN);
        building->level =
            (int8_t)code_field(&fields, building->level, PLACE_MIN_LEVEL, PLACE_MAX_LEVEL);
        building->storeys = (uint8_t)code_field(&fields, building->storeys, 1,
                                                PLACE_MAX_LEVEL - building->level + 1);
        body->coder.failed |= !tile_boxes_overlap(*box, own);
        before = *building;
    }
}

// Spelt out once, and after that named by how many spawns back it last came.
static void code_species(Fields *fields, Spawn *spawn, int32_t earlier)
{
    int32_t back = 0;
    for (int32_t i = 1; fields->coder->out && !back && i <= earlier; i++)
        back = text_equal(spawn[-i].species, spawn->species) ? i : 0;
    back = code_field(fields, back, 0, earlier);
    if (back)
        TEXT_COPY(spawn->species, spawn[-back].species);
    else
        code_key(fields, spawn->species);
}

static void code_spawns(RegionBody *body)
{
    Fields fields = {&body->coder};
    TileBox own = region_box(body->region->id);
    Place before = body->region->origin;
    Odds one_band = {0};
    REGION_BODY_LIST(body, &body->region->spawns, REGION_MAX_SPAWNS);
    ARRAY_FOR_EACH (Spawn, spawn, &body->region->spawns) {
        code_species(&fields, spawn, (int32_t)(spawn - body->region->spawns.items));
        if (!coder_flag(&body->coder, &one_band, place_equal(spawn->place, before)))
            before = code_place(&fields, spawn->place, own);
        spawn->place = before;
        spawn->count = (uint8_t)code_field(&fields, spawn->count, 1, SPAWN_MAX_COUNT);
        spawn->radius = (uint8_t)code_field(&fields, spawn->radius, 0, UINT8_MAX);
        spawn->kind = (uint8_t)code_field(&fields, spawn->kind, 0, SPAWN_KIND_COUNT - 1);
        spawn->danger = (uint8_t)code_field(&fields, spawn->danger, 0, SPAWN_MAX_DANGER);
        spawn->waypoint_count =
            (uint8_t)code_field(&fields, spawn->waypoint_count, 0, SPAWN_MAX_WAYPOINTS);
        for (size_t i = 0; i < spawn->waypoint_count; i++) {
            spawn->waypoints[i] = code_place(&fields, spawn->waypoints[i], own);
            spawn->waypoints[i].level = spawn->place.level;
        }
    }
}

static void code_passages(RegionBody *body)
{
    const TileBox anywhere = {0, 0, WORLD_MAX_SIZE, WORLD_MAX_SIZE};
    Fields fields = {&body->coder};
    REGION_BODY_LIST(body, &body->region->passages, REGION_MAX_PASSAGES);
    ARRAY_FOR_EACH (Passage, passage, &body->region->passages) {
        passage->from = code_place(&fields, passage->from, region_box(body->region->id));
        passage->to = code_place(&fields, passage->to, anywhere);
        passage->kind = (PassageKind)code_field(&fields, passage->kind, 0, PASSAGE_KIND_COUNT - 1);
        coder_text(&body->coder, &fields.letters, passage->name, sizeof passage->name);
        body->coder.failed |= !text_is_utf8(passage->name, strlen(passage->name));
    }
}

bool region_body_code(RegionBody *body, Error *err)
{
    static const struct {
        const char *name;
        void (*code)(RegionBody *body);
    } PARTS[] = {
        {"kinds of static", code_kinds},  {"terrains", region_body_terrain},
        {"heights", region_body_heights}, {"statics", region_body_statics},
        {"buildings", code_buildings},    {"spawns", code_spawns},
        {"passages", code_passages},
    };
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        PARTS[i].code(body);
        if (body->coder.failed)
            return error_set(err, "its %s are malformed or past a limit", PARTS[i].name);
    }
    return coder_finish(&body->coder) || error_set(err, "it has stray bytes at its end");
}

void region_body_free(RegionBody *body)
{
    ARRAY_FREE(&body->numbers);
    ARRAY_FREE(&body->wild);
    ARRAY_FREE(&body->square);
    ARRAY_FREE(&body->placed);
}
