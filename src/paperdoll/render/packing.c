// Makes the atlases from the loose files as they are on the disk, a row of cells at a time.
#include "base/crew.h"
#include "base/memory.h"
#include "paperdoll/render/job.h"

typedef struct Packing {
    const RenderJob *job;
    RenderWatch *watch;
    Digest *digests;
    bool packed[MAP_KIND_COUNT];
    Error errors[MAP_KIND_COUNT];
} Packing;

static void pack_atlas(void *context, size_t index, size_t hand)
{
    (void)hand;
    Packing *packing = context;
    const RenderJob *job = packing->job;
    const Layout *layout = &job->layout;
    MapKind kind = (MapKind)index;
    Error *err = &packing->errors[kind];
    MapShape shape = layout_atlas_shape(layout, kind);
    FilePath path = files_path("%s/%s", job->result.text, layout_atlas(layout, kind).text);
    MapWriter *writer = map_writer_open(path.text, shape, err);
    if (!writer)
        return;

    size_t views = (size_t)views_count(&layout->views);
    Digest *sums = MEMORY_NEW_ARRAY(Digest, views * MAP_KIND_COUNT);
    DigestText *own = MEMORY_NEW_ARRAY(DigestText, views);
    uint8_t *pixels = memory_alloc(map_shape_row_size(shape), (size_t)layout->height);
    bool read = true;
    for (int row = 0; row < layout->row_count && !render_watch_is_cancelled(packing->watch);
         row++) {
        render_job_read_sums(job, row, sums);
        for (size_t view = 0; view < views; view++)
            own[view] = digest_text(sums[view * MAP_KIND_COUNT + kind]);
        read = layout_read_row(layout, job->result.text, row, kind, own, pixels, err);
        if (!read || !map_writer_put(writer, pixels, layout->height))
            break;
        render_watch_advance(packing->watch);
    }
    packing->packed[kind] = map_writer_close(writer, &packing->digests[kind], read ? err : NULL);
    free(pixels);
    free(own);
    free(sums);
}

bool render_job_pack(const RenderJob *job, RenderWatch *watch, Digest atlases[MAP_KIND_COUNT],
                     Error *err)
{
    Packing packing = {job, watch, atlases};
    render_watch_begin(watch, job->number, RENDER_PACKING,
                       (size_t)job->layout.row_count * MAP_KIND_COUNT);
    int threads = job->choice->threads;
    Crew *crew =
        crew_create(threads > 0 && threads < MAP_KIND_COUNT ? (size_t)threads : MAP_KIND_COUNT);
    crew_run(crew, MAP_KIND_COUNT, pack_atlas, &packing);
    crew_destroy(crew);
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++)
        if (!packing.packed[kind])
            return error_set(err, "%s", packing.errors[kind].text);
    return true;
}
