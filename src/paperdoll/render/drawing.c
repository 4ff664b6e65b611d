// Draws the loose files, a frame at a time with its views spread over the cores. Nothing is synced:
// a render that goes on believes only the files that match their checksums.
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/crew.h"
#include "base/jobs.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "paperdoll/render/job.h"

typedef struct Hand {
    ViewPainter *painter;
    MapEncoder *encoder;
    Maps maps;
    Buffer file;
    size_t kept, cropped, clamped;
    Error err; // empty unless it has failed
} Hand;

typedef struct Drawing {
    const RenderJob *job;
    RenderWatch *watch;
    Tableau tableau;
    int row;
    Digest *sums; // of that row
    Hand *hands;
} Drawing;

static size_t sums_in_row(const RenderJob *job)
{
    return (size_t)views_count(&job->layout.views) * MAP_KIND_COUNT;
}

void render_job_read_sums(const RenderJob *job, int row, Digest *sums)
{
    size_t size = sums_in_row(job) * sizeof *sums;
    File *file = file_open(job->sums.text, NULL);
    if (!file || !file_read_at(file, (uint64_t)row * size, sums, size, NULL))
        memset(sums, 0, size);
    file_close(file);
}

static bool write_at(const char *path, const char *mode, size_t offset, const void *bytes,
                     size_t size, Error *err)
{
    FILE *file = fopen(path, mode);
    bool ok = file && (offset == 0 || fseek(file, (long)offset, SEEK_SET) == 0) &&
              fwrite(bytes, 1, size, file) == size;
    int reason = errno;
    if (file && fclose(file) != 0 && ok) {
        ok = false;
        reason = errno;
    }
    return ok || error_set(err, "cannot write %s: %s", path, strerror(reason));
}

static bool is_drawn(const Drawing *drawing, int view, Hand *hand)
{
    const RenderJob *job = drawing->job;
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        const Digest *sum = &drawing->sums[view * MAP_KIND_COUNT + kind];
        if (memcmp(sum, &(Digest){0}, sizeof *sum) == 0 ||
            !layout_read_checked(job->result.text,
                                 layout_loose(&job->layout, drawing->row, view, kind).text,
                                 digest_text(*sum).text, &hand->file, NULL))
            return false;
    }
    return true;
}

static void offer_passes(const Drawing *drawing, const ViewDesc *desc)
{
    const LayoutClip *clip = layout_clip_of_row(&drawing->job->layout, drawing->row);
    const Maps *maps = desc->maps;
    RenderPasses passes = {desc->albedo, desc->detail, *maps};
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++)
        passes.maps.pixels[kind] = memory_copy(maps->pixels[kind], maps_size(maps, kind));
    TEXT_FORMAT(passes.caption, "%s, frame %d of %d, pitch %.0f, yaw %.0f", clip->name,
                drawing->row - clip->first_row + 1, clip->frame_count, desc->pitch, desc->yaw);
    render_watch_offer_passes(drawing->watch, &passes);
}

static void paint(const Drawing *drawing, int view, Hand *hand)
{
    const RenderJob *job = drawing->job;
    const Views *views = &job->layout.views;
    int pitch = views_pitch(views, view), yaw = views_yaw(views, view);
    ViewDesc desc = {
        .tableau = &drawing->tableau,
        .lens = &job->lens,
        .pitch = (float)pitch,
        .yaw = (float)yaw,
        .hard_alpha = job->project->settings.hard_alpha,
        .swatches = job->swatches,
        .portable = job->choice->portable,
        .maps = &hand->maps,
    };
    if (render_watch_claim_passes(drawing->watch)) {
        size_t size = maps_size(&hand->maps, MAP_DIFFUSE) * VIEW_SAMPLES * VIEW_SAMPLES;
        desc.albedo = memory_alloc(size, 1);
        desc.detail = memory_alloc(size, 1);
    }
    ViewReport report = view_painter_draw(hand->painter, &desc);
    hand->cropped += report.cropped;
    hand->clamped += report.clamped;
    if (desc.albedo)
        offer_passes(drawing, &desc);
}

static void draw_view(void *context, size_t index, size_t which)
{
    const Drawing *drawing = context;
    const RenderJob *job = drawing->job;
    Hand *hand = &drawing->hands[which];
    int view = (int)index;
    if (hand->err.text[0] || render_watch_is_cancelled(drawing->watch))
        return;
    bool kept = is_drawn(drawing, view, hand);
    hand->kept += kept;
    if (!kept)
        paint(drawing, view, hand);
    for (MapKind kind = 0; !kept && kind < MAP_KIND_COUNT; kind++) {
        const Buffer *png = map_encoder_encode(hand->encoder, layout_cell_shape(&job->layout, kind),
                                               hand->maps.pixels[kind], 1, 0);
        FilePath name = layout_loose(&job->layout, drawing->row, view, kind);
        if (!write_at(files_path("%s/%s", job->result.text, name.text).text, "wb", 0, png->bytes,
                      png->size, &hand->err))
            return;
        drawing->sums[view * MAP_KIND_COUNT + kind] = digest_of(png->bytes, png->size);
    }
    render_watch_advance(drawing->watch);
}

static bool draw_row(Drawing *drawing, Crew *crew, size_t hands, Error *err)
{
    const RenderJob *job = drawing->job;
    const Layout *layout = &job->layout;
    const LayoutClip *clip = layout_clip_of_row(layout, drawing->row);
    FilePath folder =
        files_path("%s/%s", job->result.text, layout_row_folder(layout, drawing->row).text);
    if (!files_make_folder(folder.text, err))
        return false;
    tableau_pose(&drawing->tableau, job->doll->asset.clips.count > 0 ? clip->index : DOLL_BIND_CLIP,
                 (float)(drawing->row - clip->first_row) / (float)layout->fps);
    render_job_read_sums(job, drawing->row, drawing->sums);
    crew_run(crew, (size_t)views_count(&layout->views), draw_view, drawing);
    for (size_t i = 0; i < hands; i++)
        if (drawing->hands[i].err.text[0])
            return error_set(err, "%s", drawing->hands[i].err.text);
    size_t size = sums_in_row(job) * sizeof *drawing->sums;
    return write_at(job->sums.text, files_exists(job->sums.text) ? "r+b" : "wb",
                    (size_t)drawing->row * size, drawing->sums, size, err) &&
           !render_watch_is_cancelled(drawing->watch);
}

bool render_job_draw(RenderJob *job, RenderWatch *watch, Error *err)
{
    const Layout *layout = &job->layout;
    int cores = job->choice->threads > 0 ? job->choice->threads : jobs_core_count();
    size_t hands = (size_t)MIN(cores, views_count(&layout->views));
    bool ok;
    Drawing drawing = {job,
                       watch,
                       render_job_tableau(job, &ok, err),
                       0,
                       MEMORY_NEW_ARRAY(Digest, sums_in_row(job)),
                       MEMORY_NEW_ARRAY(Hand, hands)};
    for (size_t i = 0; i < hands; i++)
        drawing.hands[i] = (Hand){view_painter_create(), map_encoder_create(),
                                  maps_create(layout->width, layout->height, layout->depth)};
    Crew *crew = crew_create(hands);
    render_watch_begin(watch, job->number, RENDER_DRAWING, job->item.views);
    for (; ok && drawing.row < layout->row_count; drawing.row++)
        ok = draw_row(&drawing, crew, hands, err);
    crew_destroy(crew);

    for (Hand *hand = drawing.hands; hand < drawing.hands + hands; hand++) {
        job->item.kept += hand->kept;
        job->item.cropped += hand->cropped;
        job->item.clamped += hand->clamped;
        view_painter_destroy(hand->painter);
        map_encoder_destroy(hand->encoder);
        maps_free(&hand->maps);
        buffer_free(&hand->file);
    }
    free(drawing.hands);
    free(drawing.sums);
    tableau_free(&drawing.tableau);
    return ok;
}
