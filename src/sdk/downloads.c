#include "sdk/downloads.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/files.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/catalog_json.h"
#include "sdk/cache.h"
#include "world/region_blob.h"

enum {
    SHARD_INFO_MAX_SIZE = 16 << 10,
    PATH_SIZE = 128,
    RETRY_MS = 1000,
    MAX_BAD_ANSWERS = 3,
    // Regions this near to the needed tiles stay, so that pacing over a border reloads nothing.
    KEEP_MARGIN = REGION_TILES,
};

typedef enum JobKind {
    JOB_INFO,
    JOB_CATALOG,
    JOB_WORLD,
    JOB_ART_INDEX,
    JOB_REGION,
    JOB_CHUNK,
} JobKind;

typedef struct Job {
    JobKind kind;
    uint32_t id; // of a region or a chunk
    char path[PATH_SIZE];
    bool under_way;
    int64_t retry_at;
    int bad_answers;
} Job;

struct Downloads {
    DownloadsDesc desc;
    FilePath cache_folder; // empty for none
    bool warned_of_cache;
    ShardData data;
    ARRAY(Job) jobs;
    size_t finished;
    Error failure;
};

static uint64_t tag_of(JobKind kind, uint32_t id)
{
    return (uint64_t)kind << 32 | id;
}

static size_t find_job(const Downloads *downloads, uint64_t tag)
{
    size_t index = 0;
    while (index < downloads->jobs.count &&
           tag_of(downloads->jobs.items[index].kind, downloads->jobs.items[index].id) != tag)
        index++;
    return index;
}

static void write_path(const ShardData *data, Job *job)
{
    switch (job->kind) {
    case JOB_INFO:
        TEXT_COPY(job->path, "/shard.json");
        break;
    case JOB_CATALOG:
        TEXT_FORMAT(job->path, "/catalog/%s.json", data->info->catalog);
        break;
    case JOB_WORLD:
        TEXT_FORMAT(job->path, "/world/%s/world.json", data->info->world);
        break;
    case JOB_ART_INDEX:
        TEXT_FORMAT(job->path, "/art/%s/index", data->info->art);
        break;
    case JOB_REGION:
        TEXT_FORMAT(job->path, "/world/%s/%d_%d", data->info->world, region_id_column(job->id),
                    region_id_row(job->id));
        break;
    case JOB_CHUNK:
        TEXT_FORMAT(job->path, "/art/chunk/%s", pack_chunk_hash(data->art, job->id));
        break;
    }
}

static size_t max_size_of(JobKind kind)
{
    static const size_t sizes[] = {
        [JOB_INFO] = SHARD_INFO_MAX_SIZE,      [JOB_CATALOG] = CATALOG_MAX_JSON_BYTES,
        [JOB_WORLD] = WORLD_MANIFEST_MAX_SIZE, [JOB_ART_INDEX] = PACK_MAX_INDEX_SIZE,
        [JOB_REGION] = REGION_BLOB_MAX_SIZE,   [JOB_CHUNK] = PACK_MAX_CHUNK_SIZE,
    };
    return sizes[kind];
}

static void add_job(Downloads *downloads, JobKind kind, uint32_t id)
{
    if (find_job(downloads, tag_of(kind, id)) < downloads->jobs.count)
        return;
    Job job = {.kind = kind, .id = id};
    write_path(&downloads->data, &job);
    ARRAY_PUSH(&downloads->jobs, job);
}

static bool accept_info(Downloads *downloads, const Buffer *body, Error *err)
{
    ProtoShardInfo info;
    if (!proto_shard_info_decode(buffer_text(body), body->size, &info, err))
        return false;
    const ProtoShardInfo *known = downloads->data.info;
    if (known) {
        if (text_equal(known->world, info.world) && text_equal(known->catalog, info.catalog) &&
            (!downloads->desc.wants_art || text_equal(known->art, info.art)))
            return true;
        return error_set(err, "the shard was updated; start again to play the new version");
    }
    if (downloads->desc.wants_art && !info.art[0])
        return error_set(err, "the shard serves no art, so there is nothing to draw it with");
    downloads->data.info = memory_copy(&info, sizeof info);
    add_job(downloads, JOB_CATALOG, 0);
    add_job(downloads, JOB_WORLD, 0);
    if (downloads->desc.wants_art)
        add_job(downloads, JOB_ART_INDEX, 0);
    return true;
}

static bool accept_world(ShardData *data, const Buffer *body, Error *err)
{
    WorldManifest manifest;
    if (!world_manifest_parse(&manifest, buffer_text(body), body->size, err))
        return false;
    data->world = memory_copy(&manifest, sizeof manifest);
    return true;
}

static bool accept_region(ShardData *data, RegionId id, const Buffer *body, Error *err)
{
    Region *region = region_decode(id, &data->world->kinds, body->bytes, body->size, err);
    if (region)
        world_map_add(data->map, region);
    return region != NULL;
}

// May add jobs, so `job` must not point into the list.
static bool accept_body(Downloads *downloads, const Job *job, const Buffer *body, Error *err)
{
    ShardData *data = &downloads->data;
    switch (job->kind) {
    case JOB_INFO:
        return accept_info(downloads, body, err);
    case JOB_CATALOG:
        data->catalog = catalog_decode(buffer_text(body), body->size, err);
        return data->catalog != NULL;
    case JOB_WORLD:
        return accept_world(data, body, err);
    case JOB_ART_INDEX:
        data->art = pack_open(body->bytes, body->size, err);
        return data->art != NULL;
    case JOB_REGION:
        return accept_region(data, job->id, body, err);
    case JOB_CHUNK:
        return pack_give_chunk(data->art, job->id, body->bytes, body->size, err);
    }
    return false;
}

static bool is_cached(const Downloads *downloads, const Job *job)
{
    return downloads->cache_folder.text[0] && job->kind != JOB_INFO;
}

static bool finish_from_cache(Downloads *downloads, Job job)
{
    Buffer body = {0};
    bool finished =
        is_cached(downloads, &job) &&
        cache_read(downloads->cache_folder.text, job.path, max_size_of(job.kind), &body) &&
        accept_body(downloads, &job, &body, NULL);
    buffer_free(&body);
    return finished;
}

static void keep_in_cache(Downloads *downloads, const Job *job, const Buffer *body)
{
    Error err;
    if (!is_cached(downloads, job) ||
        cache_write(downloads->cache_folder.text, job->path, body, &err) ||
        downloads->warned_of_cache)
        return;
    downloads->warned_of_cache = true;
    log_warning("downloads will not be kept: %s", err.text);
}

static void finish_job(Downloads *downloads, size_t index)
{
    ARRAY_REMOVE(&downloads->jobs, index);
    downloads->finished++;
}

static void start_jobs(Downloads *downloads)
{
    const Transport *transport = &downloads->desc.transport;
    int64_t now = clock_now_ms(downloads->desc.clock);
    for (size_t i = 0; i < downloads->jobs.count;) {
        Job job = downloads->jobs.items[i];
        if (job.under_way || now < job.retry_at) {
            i++;
        } else if (finish_from_cache(downloads, job)) {
            finish_job(downloads, i);
        } else {
            downloads->jobs.items[i++].under_way = true;
            transport->methods->get(transport->context, job.path, max_size_of(job.kind),
                                    tag_of(job.kind, job.id));
        }
    }
}

static void take_result(Downloads *downloads, FetchResult *result)
{
    size_t index = find_job(downloads, result->tag);
    if (index == downloads->jobs.count)
        return;
    Job job = downloads->jobs.items[index];
    if (result->ok && accept_body(downloads, &job, &result->body, &result->error)) {
        keep_in_cache(downloads, &job, &result->body);
        finish_job(downloads, index);
        return;
    }
    bool away = fetch_found_nobody(result);
    job.bad_answers += !away;
    job.under_way = false;
    job.retry_at = clock_now_ms(downloads->desc.clock) + RETRY_MS;
    downloads->jobs.items[index] = job;
    if (away && !downloads->data.info)
        error_write(&downloads->failure, "cannot reach the shard: %s", result->error.text);
    else if (job.bad_answers >= (job.kind == JOB_INFO ? 1 : MAX_BAD_ANSWERS))
        error_write(&downloads->failure, "cannot use %s: %s", job.path, result->error.text);
}

Downloads *downloads_create(const DownloadsDesc *desc)
{
    Downloads *downloads = MEMORY_NEW(Downloads);
    downloads->desc = *desc;
    if (desc->cache_folder)
        downloads->cache_folder = files_path("%s", desc->cache_folder);
    downloads->data.map = world_map_create();
    add_job(downloads, JOB_INFO, 0);
    return downloads;
}

void downloads_destroy(Downloads *downloads)
{
    if (!downloads)
        return;
    ShardData *data = &downloads->data;
    if (data->world)
        world_manifest_free(data->world);
    free(data->world);
    free(data->info);
    catalog_destroy(data->catalog);
    pack_close(data->art);
    world_map_destroy(data->map);
    ARRAY_FREE(&downloads->jobs);
    free(downloads);
}

static bool is_near_any(const Region *region, const TileBox *boxes, size_t count)
{
    TileBox own = {region->origin.x, region->origin.y, REGION_TILES, REGION_TILES};
    for (size_t i = 0; i < count; i++)
        if (tile_boxes_overlap(own, tile_box_grown(boxes[i], KEEP_MARGIN)))
            return true;
    return false;
}

static void want_regions(Downloads *downloads, TileBox needed)
{
    const ShardData *data = &downloads->data;
    int32_t last = world_regions_per_side(data->world) - 1;
    int32_t last_column = MIN(maths_floor_div(needed.x + needed.width - 1, REGION_TILES), last);
    int32_t last_row = MIN(maths_floor_div(needed.y + needed.depth - 1, REGION_TILES), last);
    for (int32_t row = MAX(needed.y, 0) / REGION_TILES; row <= last_row; row++)
        for (int32_t column = MAX(needed.x, 0) / REGION_TILES; column <= last_column; column++)
            if (!world_map_find(data->map, region_id_at(column, row)))
                add_job(downloads, JOB_REGION, region_id_at(column, row));
}

void downloads_want_tiles(Downloads *downloads, const TileBox *boxes, size_t count)
{
    WorldMap *map = downloads->data.map;
    if (!downloads->data.world)
        return;
    for (size_t i = 0; i < world_map_count(map);) {
        const Region *region = world_map_nth(map, i++);
        if (!is_near_any(region, boxes, count)) {
            world_map_drop(map, region->id);
            i = 0; // dropping reorders the list
        }
    }
    for (size_t i = 0; i < count; i++)
        want_regions(downloads, boxes[i]);
}

void downloads_check_shard(Downloads *downloads)
{
    add_job(downloads, JOB_INFO, 0);
}

void downloads_update(Downloads *downloads)
{
    const Transport *transport = &downloads->desc.transport;
    if (downloads_failure(downloads))
        return;
    uint32_t chunk = 0;
    while (downloads->data.art && pack_next_wanted(downloads->data.art, &chunk))
        add_job(downloads, JOB_CHUNK, chunk);
    start_jobs(downloads);

    FetchResult result;
    while (transport->methods->collect(transport->context, &result)) {
        take_result(downloads, &result);
        buffer_free(&result.body);
    }
}

const ShardData *downloads_data(const Downloads *downloads)
{
    return &downloads->data;
}

size_t downloads_pending(const Downloads *downloads)
{
    return downloads->jobs.count;
}

size_t downloads_finished(const Downloads *downloads)
{
    return downloads->finished;
}

const char *downloads_failure(const Downloads *downloads)
{
    return downloads->failure.text[0] ? downloads->failure.text : NULL;
}
