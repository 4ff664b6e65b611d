#include "world/baked.h"

#include <string.h>

#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "world/region_blob.h"

#define MANIFEST_FILE "world.json"
#define REGIONS_PREFIX "regions-" // then the world's hash and ".bin"
#define REGIONS_MAGIC "FWLD"

enum {
    HEADER_SIZE = 4 + 2 + 2,      // magic, format, regions a side
    INDEX_ENTRY_SIZE = 4 + 4 + 8, // offset, size, checksum
    INDEX_CHECKSUM_SIZE = 8,
    REGIONS_FILE_MAX_SIZE = 1 << 30,
};

struct BakedWorld {
    WorldManifest manifest;
    Buffer manifest_text;
    Buffer regions; // the whole region file
};

typedef struct IndexEntry {
    uint32_t offset, size;
    uint64_t checksum;
} IndexEntry;

static size_t region_count(const BakedWorld *world)
{
    size_t side = (size_t)world_regions_per_side(&world->manifest);
    return side * side;
}

static size_t index_end(const BakedWorld *world)
{
    return HEADER_SIZE + region_count(world) * INDEX_ENTRY_SIZE;
}

static IndexEntry index_entry(const BakedWorld *world, size_t index)
{
    Reader in = reader_over(world->regions.bytes + HEADER_SIZE + index * INDEX_ENTRY_SIZE,
                            INDEX_ENTRY_SIZE);
    IndexEntry entry = {.offset = reader_u32(&in)};
    entry.size = reader_u32(&in);
    entry.checksum = reader_u64(&in);
    return entry;
}

// The index holds each region's checksum, so this stands for all of them.
static uint64_t index_checksum(const BakedWorld *world)
{
    return hash_bytes(world->regions.bytes, index_end(world), 0);
}

// Hashes the manifest as this program would write it, so that its layout on disk does not matter.
static void compute_hash(const BakedWorld *world, char out[WORLD_HASH_SIZE])
{
    WorldManifest unhashed = world->manifest;
    unhashed.hash[0] = '\0';
    Buffer text = {0};
    world_manifest_write(&unhashed, &text);
    hash_format(hash_bytes(text.bytes, text.size, index_checksum(world)), out);
    buffer_free(&text);
}

BakedWorld *baked_world_assemble(const WorldManifest *manifest, const Buffer *blobs)
{
    BakedWorld *world = MEMORY_NEW(BakedWorld);
    world->manifest = *manifest;
    memset(&world->manifest.places, 0, sizeof world->manifest.places);
    ARRAY_FOR_EACH (const Landmark, place, &manifest->places)
        ARRAY_PUSH(&world->manifest.places, *place);
    world->manifest.kinds = (KindTable){0};
    ARRAY_FOR_EACH (const StaticKind, kind, &manifest->kinds)
        ARRAY_PUSH(&world->manifest.kinds, *kind);
    world->manifest.lots = (Lots){0};
    ARRAY_FOR_EACH (const Lot, lot, &manifest->lots)
        ARRAY_PUSH(&world->manifest.lots, *lot);
    world->manifest.overview = overview_copy(&manifest->overview);
    world->manifest.provinces = province_map_copy(&manifest->provinces);
    world->manifest.roads = road_map_copy(&manifest->roads);
    world->manifest.townships = townships_copy(&manifest->townships);

    Buffer *out = &world->regions;
    buffer_append_text(out, REGIONS_MAGIC);
    buffer_put_u16(out, WORLD_FORMAT);
    buffer_put_u16(out, (uint16_t)world_regions_per_side(manifest));
    size_t offset = index_end(world) + INDEX_CHECKSUM_SIZE;
    for (size_t i = 0; i < region_count(world); i++) {
        buffer_put_u32(out, (uint32_t)offset);
        buffer_put_u32(out, (uint32_t)blobs[i].size);
        buffer_put_u64(out, hash_bytes(blobs[i].bytes, blobs[i].size, 0));
        offset += blobs[i].size;
    }
    ASSERT(offset <= REGIONS_FILE_MAX_SIZE);
    buffer_put_u64(out, index_checksum(world));
    for (size_t i = 0; i < region_count(world); i++)
        buffer_append(out, blobs[i].bytes, blobs[i].size);

    compute_hash(world, world->manifest.hash);
    world_manifest_write(&world->manifest, &world->manifest_text);
    return world;
}

void baked_world_destroy(BakedWorld *world)
{
    if (!world)
        return;
    world_manifest_free(&world->manifest);
    buffer_free(&world->manifest_text);
    buffer_free(&world->regions);
    free(world);
}

static bool verify_index(const BakedWorld *world, Error *err)
{
    Reader in = reader_over(world->regions.bytes, world->regions.size);
    const uint8_t *magic = reader_bytes(&in, strlen(REGIONS_MAGIC));
    unsigned format = reader_u16(&in);
    int32_t side = reader_u16(&in);
    if (in.failed || memcmp(magic, REGIONS_MAGIC, strlen(REGIONS_MAGIC)) != 0)
        return error_set(err, "it is not a Felucca region file");
    if (format != WORLD_FORMAT)
        return error_set(err, "it has format %u, but this program reads %d", format, WORLD_FORMAT);
    if (side != world_regions_per_side(&world->manifest))
        return error_set(err, "it has %d regions a side, but the size in %s needs %d", side,
                         MANIFEST_FILE, world_regions_per_side(&world->manifest));
    reader_bytes(&in, region_count(world) * INDEX_ENTRY_SIZE);
    uint64_t checksum = reader_u64(&in);
    if (in.failed)
        return error_set(err, "it is cut short within its index");
    return checksum == index_checksum(world) || error_set(err, "its index has a wrong checksum");
}

static bool verify_blobs(const BakedWorld *world, Error *err)
{
    size_t side = (size_t)world_regions_per_side(&world->manifest);
    size_t offset = index_end(world) + INDEX_CHECKSUM_SIZE;
    for (size_t i = 0; i < region_count(world); i++) {
        IndexEntry entry = index_entry(world, i);
        if (entry.offset != offset)
            return error_set(err, "its index misplaces region %zu_%zu", i % side, i / side);
        if (entry.size > world->regions.size - offset)
            return error_set(err, "it is cut short at region %zu_%zu", i % side, i / side);
        if (entry.checksum != hash_bytes(world->regions.bytes + offset, entry.size, 0))
            return error_set(err, "region %zu_%zu has a wrong checksum", i % side, i / side);
        offset += entry.size;
    }
    return offset == world->regions.size || error_set(err, "it has stray bytes at its end");
}

static FilePath regions_path(const BakedWorld *world, const char *folder)
{
    return files_path("%s/" REGIONS_PREFIX "%s.bin", folder, world->manifest.hash);
}

static bool read_world(BakedWorld *world, const char *folder, Error *err)
{
    FilePath manifest = files_path("%s/" MANIFEST_FILE, folder);
    Buffer *text = &world->manifest_text;
    if (!files_exists(manifest.text))
        return error_set(err, "%s is not a world: %s", folder,
                         files_exists(folder) ? "it has no " MANIFEST_FILE : "it does not exist");
    if (!files_read(manifest.text, WORLD_MANIFEST_MAX_SIZE, text, err))
        return false;
    if (!world_manifest_parse(&world->manifest, buffer_text(text), text->size, err))
        return error_prefix(err, "%s cannot be read", manifest.text);
    FilePath regions = regions_path(world, folder);
    if (!files_read(regions.text, REGIONS_FILE_MAX_SIZE, &world->regions, err))
        return false;
    if (!verify_index(world, err) || !verify_blobs(world, err))
        return error_prefix(err, "%s is damaged", regions.text);

    char hash[WORLD_HASH_SIZE];
    compute_hash(world, hash);
    if (!text_equal(hash, world->manifest.hash))
        return error_set(err, "%s is damaged: its hash does not match it and its regions",
                         manifest.text);
    // What is served under a hash must be the same bytes on every node.
    buffer_clear(text);
    world_manifest_write(&world->manifest, text);
    return true;
}

BakedWorld *baked_world_open(const char *folder, Error *err)
{
    BakedWorld *world = MEMORY_NEW(BakedWorld);
    if (read_world(world, folder, err))
        return world;
    baked_world_destroy(world);
    return NULL;
}

// Also true of the unfinished file that an interrupted save leaves.
static bool is_regions_file(const char *name)
{
    if (!text_starts_with(name, REGIONS_PREFIX))
        return false;
    const char *hash = name + strlen(REGIONS_PREFIX);
    size_t digits = strspn(hash, "0123456789abcdef");
    return digits == WORLD_HASH_SIZE - 1 && text_starts_with(hash + digits, ".bin");
}

static bool has_readable_manifest(const char *folder)
{
    Buffer text = {0};
    WorldManifest manifest = {0};
    bool readable = files_read(files_path("%s/" MANIFEST_FILE, folder).text,
                               WORLD_MANIFEST_MAX_SIZE, &text, NULL) &&
                    world_manifest_parse(&manifest, buffer_text(&text), text.size, NULL);
    world_manifest_free(&manifest);
    buffer_free(&text);
    return readable;
}

bool baked_world_exists(const char *folder)
{
    return files_exists(files_path("%s/" MANIFEST_FILE, folder).text);
}

bool baked_world_may_save(const char *folder, Error *err)
{
    if (!folder[0])
        return error_set(err, "the name of the world's folder is empty");
    if (!files_exists(folder))
        return true;
    if (!files_is_folder(folder))
        return error_set(err, "%s is a file, not a folder", folder);
    FilePaths names = {0};
    if (!files_list(folder, &names, err))
        return false;
    bool ours = names.count == 0 || has_readable_manifest(folder);
    ARRAY_FOR_EACH (const FilePath, name, &names)
        ours |= is_regions_file(name->text);
    ARRAY_FREE(&names);
    return ours ||
           error_set(err, "%s holds files that are not a world; name an empty or new folder",
                     folder);
}

// The new world is already whole, so a file that will not go only wastes space.
static void remove_earlier_regions(const BakedWorld *world, const char *folder)
{
    FilePaths names = {0};
    files_list(folder, &names, NULL);
    ARRAY_FOR_EACH (const FilePath, name, &names) {
        FilePath path = files_path("%s/%s", folder, name->text);
        if (is_regions_file(name->text) && !text_equal(path.text, regions_path(world, folder).text))
            files_remove(path.text, NULL);
    }
    ARRAY_FREE(&names);
}

bool baked_world_save(const BakedWorld *world, const char *folder, Error *err)
{
    const Buffer *text = &world->manifest_text;
    FilePath regions = regions_path(world, folder);
    bool had_regions = files_exists(regions.text);
    if (!baked_world_may_save(folder, err) || !files_make_folder(folder, err) ||
        !files_write(regions.text, world->regions.bytes, world->regions.size, FILE_WRITE_DURABLE,
                     err))
        return false;
    if (!files_write(files_path("%s/" MANIFEST_FILE, folder).text, text->bytes, text->size,
                     FILE_WRITE_DURABLE, err)) {
        if (!had_regions) // the disk may be full, and this would keep it so
            files_remove(regions.text, NULL);
        return false;
    }
    remove_earlier_regions(world, folder);
    return true;
}

const WorldManifest *baked_world_manifest(const BakedWorld *world)
{
    return &world->manifest;
}

const char *baked_world_manifest_text(const BakedWorld *world, size_t *size)
{
    *size = world->manifest_text.size;
    return buffer_text(&world->manifest_text);
}

const uint8_t *baked_world_blob(const BakedWorld *world, RegionId id, size_t *size)
{
    *size = 0;
    if (!world_has_region(&world->manifest, id))
        return NULL;
    size_t side = (size_t)world_regions_per_side(&world->manifest);
    IndexEntry entry =
        index_entry(world, (size_t)region_id_row(id) * side + (size_t)region_id_column(id));
    *size = entry.size;
    return world->regions.bytes + entry.offset;
}

Region *baked_world_region(const BakedWorld *world, RegionId id, Error *err)
{
    size_t size = 0;
    const uint8_t *blob = baked_world_blob(world, id, &size);
    if (!blob) {
        error_write(err, "region %d_%d is outside the world", region_id_column(id),
                    region_id_row(id));
        return NULL;
    }
    return region_decode(id, &world->manifest.kinds, blob, size, err);
}

bool baked_world_load(const BakedWorld *world, TileBox box, WorldMap *map, Error *err)
{
    TileBox span = region_span(box);
    for (int32_t i = 0; i < span.width * span.depth; i++) {
        RegionId id = region_id_at(span.x + i % span.width, span.y + i / span.width);
        if (!world_has_region(&world->manifest, id) || world_map_find(map, id))
            continue;
        Region *region = baked_world_region(world, id, err);
        if (!region)
            return false;
        world_map_add(map, region);
    }
    return true;
}
