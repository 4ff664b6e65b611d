#include "atlas/atlas.h"

#include <inttypes.h>
#include <stdatomic.h>

#include "atlas/dressing/showcase.h"
#include "atlas/parcel.h"
#include "atlas/survey.h"
#include "base/files.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "base/progress.h"
#include "base/text.h"
#include "world/region_blob.h"

typedef struct Bake {
    const Plan *plan;
    const Draft *draft; // without a plan; with neither, the world is an empty meadow
    int32_t size;
    int32_t side; // in regions
    const KindTable *kinds;
    Buffer *blobs;
    Progress *progress;
    _Atomic int32_t statics;
    atomic_bool failed;
    Error error; // written by the one job that set `failed`
} Bake;

static Region *make_flat_region(RegionId id, int32_t size)
{
    Draft *draft = draft_create(tile_box_intersection(region_box(id), (TileBox){0, 0, size, size}));
    Region *region = draft_cut(draft, id);
    draft_destroy(draft);
    return region;
}

static void bake_region(void *context, size_t index)
{
    Bake *bake = context;
    if (bake->failed)
        return;
    RegionId id = region_id_at((int32_t)index % bake->side, (int32_t)index / bake->side);
    Region *region = bake->plan    ? parcel_make_region(bake->plan, id)
                     : bake->draft ? draft_cut(bake->draft, id)
                                   : make_flat_region(id, bake->size);
    bake->statics += (int32_t)region->statics.count;

    Error err;
    if (!region_encode(region, bake->kinds, &bake->blobs[index], &err) &&
        !atomic_exchange(&bake->failed, true))
        bake->error = err;
    region_destroy(region);
    progress_advance(bake->progress, 1);
}

static BakedWorld *bake_regions(const Plan *plan, const Draft *draft, WorldManifest *manifest,
                                bool show_progress, Error *err)
{
    Progress progress;
    Bake bake = {.plan = plan,
                 .draft = draft,
                 .kinds = &manifest->kinds,
                 .size = manifest->size,
                 .side = world_regions_per_side(manifest),
                 .progress = show_progress ? &progress : NULL};
    size_t count = (size_t)bake.side * (size_t)bake.side;
    bake.blobs = MEMORY_NEW_ARRAY(Buffer, count);
    progress_begin(bake.progress, "Baking the world", count);
    jobs_run(count, bake_region, &bake);
    progress_end(bake.progress);

    manifest->counts.statics = bake.statics;
    BakedWorld *world = NULL;
    if (bake.failed)
        error_write(err, "the world cannot be baked: %s", bake.error.text);
    else
        world = baked_world_assemble(manifest, bake.blobs);
    for (size_t i = 0; i < count; i++)
        buffer_free(&bake.blobs[i]);
    free(bake.blobs);
    return world;
}

static int32_t size_of(const AtlasDesc *desc)
{
    return desc->size ? desc->size : ATLAS_DEFAULT_SIZE;
}

bool atlas_check(const AtlasDesc *desc, Error *err)
{
    int32_t min_size = desc->flat ? WORLD_MIN_SIZE : ATLAS_MIN_SIZE;
    if (size_of(desc) < min_size || size_of(desc) > WORLD_MAX_SIZE)
        return error_set(err, "the size of %s must be from %d to %d, not %d",
                         desc->flat ? "a flat world" : "an island", min_size, WORLD_MAX_SIZE,
                         size_of(desc));
    return desc->seed <= WORLD_MAX_SEED ||
           error_set(err, "the seed must be at most %" PRIu64, WORLD_MAX_SEED);
}

BakedWorld *atlas_generate(const AtlasDesc *desc, Error *err)
{
    if (!atlas_check(desc, err))
        return NULL;
    WorldManifest manifest = {.seed = desc->seed, .size = size_of(desc)};
    Plan *plan = NULL;
    Draft *draft = NULL;
    if (desc->flat || desc->scenes) {
        TEXT_COPY(manifest.name, "Flat meadow");
        manifest.start = (Place){manifest.size / 2, manifest.size / 2, 0};
        manifest.climate = (Climate){.temperature = 15};
        if (desc->scenes) {
            draft = showcase_create(desc->content_folder, desc->scenes, &manifest, err);
            if (!draft)
                return NULL;
        }
    } else {
        plan = plan_create(desc->seed, manifest.size, desc->content_folder, err);
        if (!plan)
            return NULL;
        plan_describe(plan, &manifest);
    }
    BakedWorld *world = bake_regions(plan, draft, &manifest, desc->show_progress, err);
    if (world && desc->unreachable)
        *desc->unreachable = plan ? survey_world(plan, world) : 0;
    world_manifest_free(&manifest);
    draft_destroy(draft);
    plan_destroy(plan);
    return world;
}

BakedWorld *atlas_bake(const AtlasDesc *desc, const char *folder, Error *err)
{
    // A folder that cannot be made should not cost the wait for a bake.
    bool ready = atlas_check(desc, err) && baked_world_may_save(folder, err) &&
                 files_make_folder(folder, err);
    BakedWorld *world = ready ? atlas_generate(desc, err) : NULL;
    if (world && baked_world_save(world, folder, err))
        return world;
    baked_world_destroy(world);
    return NULL;
}

BakedWorld *atlas_open_or_bake(const AtlasDesc *desc, const char *folder, Error *err)
{
    return baked_world_exists(folder) ? baked_world_open(folder, err)
                                      : atlas_bake(desc, folder, err);
}
