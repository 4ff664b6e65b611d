#include "base/maths.h"
#include "base/text.h"
#include "paperdoll/render/job.h"

static int rows_at(const Layout *layout, int fps)
{
    int64_t rows = 0;
    ARRAY_FOR_EACH (const LayoutClip, clip, &layout->clips)
        rows += settings_frame_count(clip->duration, fps);
    return (int)MIN(rows, INT32_MAX);
}

static bool check_rows(const Layout *layout, Error *err)
{
    int by_files = LAYOUT_MAX_FILES / (views_count(&layout->views) * MAP_KIND_COUNT);
    int by_height = LAYOUT_MAX_ATLAS_SIDE / layout->height, most = MIN(by_files, by_height);
    if (layout->row_count <= most)
        return true;
    Buffer ways = {0};
    size_t clips = 0;
    while (layout->clips.items[clips].first_row + layout->clips.items[clips].frame_count <= most)
        clips++;
    if (layout->clips.count > 1)
        buffer_printf(&ways, "; choose fewer clips (the first %zu fit)", clips);
    int fps = layout->fps;
    while (fps > 0 && rows_at(layout, fps) > most)
        fps--;
    if (fps > 0)
        buffer_printf(&ways, "; lower the frame rate to %d", fps);
    if (layout->row_count <= by_files && layout->row_count <= LAYOUT_MAX_ATLAS_SIDE)
        buffer_printf(&ways, "; make the cells %d pixels high",
                      LAYOUT_MAX_ATLAS_SIDE / layout->row_count);
    error_set(
        err, "its %zu clips have %d frames at %d fps, and at most %d fit in %s. Do one of these:%s",
        layout->clips.count, layout->row_count, layout->fps, most,
        by_height <= by_files ? "an atlas of 16384 pixels" : "500,000 files",
        ways.size > 0 ? buffer_text(&ways) + 1 : " shorten the clip");
    buffer_free(&ways);
    return false;
}

static bool check_size(const Layout *layout, Error *err)
{
    int views = views_count(&layout->views);
    if (MAX(layout->width, layout->height) > SETTINGS_MAX_SIDE)
        return error_set(err, "its cells are %d by %d pixels, and the limit is %d a side",
                         layout->width, layout->height, SETTINGS_MAX_SIDE);
    if (layout->width * views > LAYOUT_MAX_ATLAS_SIDE)
        return error_set(err,
                         "its %d views would make an atlas over %d pixels wide: choose at most %d, "
                         "or make the cells %d pixels wide",
                         views, LAYOUT_MAX_ATLAS_SIDE, LAYOUT_MAX_ATLAS_SIDE / layout->width,
                         LAYOUT_MAX_ATLAS_SIDE / views);
    return check_rows(layout, err);
}

Tableau render_job_tableau(const RenderJob *job, bool *ok, Error *err)
{
    Tableau tableau = tableau_create(job->doll, job->lens.scale);
    if (!job->preset)
        tableau_add_body(&tableau);
    *ok = !job->preset || tableau_add_preset(&tableau, job->preset, err);
    return tableau;
}

bool render_job_plan(RenderJob *job, const FilePaths *clips, Error *err)
{
    const RenderSettings *settings = &job->project->settings;
    Layout *layout = &job->layout;
    *layout = (Layout){
        job->item.sex,  "", settings->width, settings->height, settings->fps, settings->depth,
        settings->views};
    TEXT_COPY(layout->set, job->item.set);
    DollClips chosen = {0};
    doll_choose_clips(job->doll, clips, &chosen);
    ARRAY_FOR_EACH (const int32_t, index, &chosen) {
        const AssetClip *clip = doll_clip(job->doll, *index);
        layout_add_clip(layout, MAX(*index, 0), clip ? clip->name : "bind",
                        clip ? clip->duration : 0);
    }
    ARRAY_FREE(&chosen);
    if (layout->clips.count == 0)
        return error_set(err, "the body has none of the chosen clips");
    job->lens = lens_resolve(job->doll, settings);

    FilePath output = files_path("%s/%s", job->project->folder.text, job->project->output.text);
    job->item.folder = files_path("%s/%s", output.text, layout_folder(layout).text);
    job->item.views = layout_file_count(layout) / MAP_KIND_COUNT;
    job->build =
        files_path("%s/inprogress-%s-%s", output.text, SEX_NAMES[layout->sex], layout->set);
    job->sums = files_path("%s/progress.sums", job->build.text);
    job->result = files_path("%s/result", job->build.text);

    bool fits;
    Tableau tableau = render_job_tableau(job, &fits, err);
    tableau_free(&tableau);
    return fits && check_size(layout, err);
}
