#include "world/region_blob.h"

#include "base/hash.h"
#include "base/zlib.h"
#include "world/manifest.h"

static void write_tiles(Buffer *out, const Region *region)
{
    uint8_t *bytes = buffer_extend(out, REGION_TILE_COUNT);
    for (int i = 0; i < REGION_TILE_COUNT; i++)
        bytes[i] = (uint8_t)(region->terrain[i] | (region->guarded[i] ? REGION_BLOB_GUARDED : 0));
    for (int i = 0; i < REGION_TILE_COUNT; i++)
        buffer_put_varint(out, region->height[i] - (i > 0 ? region->height[i - 1] : 0));
}

static void write_kinds(Buffer *out, const Region *region)
{
    buffer_put_varuint(out, region->kinds.count);
    ARRAY_FOR_EACH (const StaticKind, kind, &region->kinds) {
        buffer_put_string(out, kind->key);
        buffer_put_varint(out, kind->traits);
        buffer_put_varint(out, kind->width);
        buffer_put_varint(out, kind->depth);
        buffer_put_varint(out, kind->hits);
    }
}

static void write_statics(Buffer *out, const Region *region)
{
    ARRAY(Static) all = {0};
    ARRAY_FOR_EACH (const Static, fixture, &region->statics)
        ARRAY_PUSH(&all, *fixture);
    ARRAY_FOR_EACH (const Static, fixture, &region->overhangs)
        ARRAY_PUSH(&all, *fixture);
    ARRAY_SORT(&all, static_compare);

    buffer_put_varuint(out, all.count);
    Static before = {.place = region->origin};
    ARRAY_FOR_EACH (const Static, fixture, &all) {
        buffer_put_varint(out, fixture->kind - region->kinds.items);
        buffer_put_varint(out, fixture->place.x - before.place.x);
        buffer_put_varint(out, fixture->place.y - before.place.y);
        buffer_put_varint(out, fixture->place.level);
        buffer_put_varint(out, fixture->height - before.height);
        buffer_put_varint(out, fixture->building);
        buffer_put_varint(out, fixture->offset_x);
        buffer_put_varint(out, fixture->offset_y);
        buffer_put_u8(out, fixture->variant);
        buffer_put_varint(out, fixture->facing);
        before = *fixture;
    }
    ARRAY_FREE(&all);
}

static void write_buildings(Buffer *out, const Region *region)
{
    buffer_put_varuint(out, region->buildings.count);
    ARRAY_FOR_EACH (const Building, building, &region->buildings) {
        buffer_put_varint(out, building->id);
        buffer_put_varint(out, building->box.x);
        buffer_put_varint(out, building->box.y);
        buffer_put_varint(out, building->box.width);
        buffer_put_varint(out, building->box.depth);
        buffer_put_varint(out, building->level);
        buffer_put_varint(out, building->storeys);
    }
}

static void write_spawns(Buffer *out, const Region *region)
{
    buffer_put_varuint(out, region->spawns.count);
    ARRAY_FOR_EACH (const Spawn, spawn, &region->spawns) {
        buffer_put_string(out, spawn->species);
        buffer_put_varint(out, spawn->place.x - region->origin.x);
        buffer_put_varint(out, spawn->place.y - region->origin.y);
        buffer_put_varint(out, spawn->place.level);
        buffer_put_varint(out, spawn->count);
        buffer_put_u8(out, spawn->radius);
    }
}

void region_blob_seal(RegionId id, const Buffer *body, Buffer *out)
{
    Buffer checked = {0};
    buffer_put_u32(&checked, id);
    buffer_put_u32(&checked, (uint32_t)body->size);
    zlib_compress(body->bytes, body->size, &checked);

    buffer_append_text(out, REGION_BLOB_MAGIC);
    buffer_put_u16(out, WORLD_FORMAT);
    buffer_put_u64(out, hash_bytes(checked.bytes, checked.size, 0));
    buffer_append(out, checked.bytes, checked.size);
    buffer_free(&checked);
}

bool region_encode(const Region *region, Buffer *out, Error *err)
{
    Buffer body = {0};
    write_tiles(&body, region);
    write_kinds(&body, region);
    write_statics(&body, region);
    write_buildings(&body, region);
    write_spawns(&body, region);
    size_t start = out->size;
    region_blob_seal(region->id, &body, out);
    buffer_free(&body);

    // The decoder alone knows the limits. Asking it means that no bake can hold a region that
    // would fail only when a player first came near.
    Region *copy = region_decode(region->id, out->bytes + start, out->size - start, err);
    bool readable = copy != NULL;
    region_destroy(copy);
    if (!readable)
        buffer_truncate(out, start);
    return readable;
}
