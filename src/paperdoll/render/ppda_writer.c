// The .ppda, which tells a game what is in the atlases. It is written as it is made, since it has
// an entry for every file.
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "paperdoll/render/job.h"

enum {
    PAINTER_VERSION = 1 // raise it when the same job would give other pixels
};

typedef struct Stream {
    JsonWriter json;
    FILE *file;
} Stream;

// Mistakes are found when the file is closed.
static void spill(Stream *stream)
{
    (void)fwrite(stream->json.out->bytes, 1, stream->json.out->size, stream->file);
    buffer_clear(stream->json.out);
}

static void put_angles(JsonWriter *json, const char *key, const int *angles, int count)
{
    json_begin_array(json, key);
    for (int i = 0; i < count; i++)
        json_put_int(json, NULL, angles[i]);
    json_end_array(json);
}

static void put_planes(JsonWriter *json, const char *near, const char *far, const Lens *lens)
{
    json_put_number(json, near, (2000.0 * LENS_DISTANCE - lens->depth_mm) / 2000);
    json_put_number(json, far, (2000.0 * LENS_DISTANCE + lens->depth_mm) / 2000);
}

static void put_identity(const RenderJob *job, JsonWriter *json)
{
    const Lens *lens = &job->lens;
    json_begin_object(json, "identity");
    json_put_string(json, "body_sha256", job->doll->digest.text);
    if (job->preset)
        json_put_string(json, "equipment_sha256", job->preset_digest.text);
    json_begin_object(json, "framing");
    json_put_int(json, "height_milli", lens->height_mm);
    json_put_int(json, "center_y_milli", lens->centre_mm);
    json_put_int(json, "pivot_y_milli", lens->pivot_mm);
    json_put_number(json, "scale", job->project->settings.framings[job->item.sex].scale);
    json_end_object(json);
    json_put_string(json, "pivot_source", PIVOT_SOURCE_NAMES[lens->pivot_source]);
    put_planes(json, "near", "far", lens);
    json_put_number(json, "camera_distance", LENS_DISTANCE);
    json_put_string(json, "normal_encoding", "view_space_rgb8");
    json_end_object(json);
}

static void put_heading(const RenderJob *job, JsonWriter *json)
{
    const Layout *layout = &job->layout;
    json_put_int(json, "format_version", LAYOUT_FORMAT);
    json_put_string(json, "sex", SEX_NAMES[layout->sex]);
    json_put_string(json, "settype", layout->set);
    json_begin_object(json, "project");
    json_put_string(json, "id", job->project->id);
    json_put_string(json, "name", job->project->name);
    json_end_object(json);
    json_put_int(json, "fps", layout->fps);
    json_put_int(json, "cell_width", layout->width);
    json_put_int(json, "cell_height", layout->height);
    put_angles(json, "pitches", layout->views.pitches, layout->views.pitch_count);
    put_angles(json, "yaws", layout->views.yaws, layout->views.yaw_count);
    put_planes(json, "depth_near", "depth_far", &job->lens);
    json_put_int(json, "depth_bits", layout->depth.bits);
    json_put_string(json, "depth_encoding", DEPTH_ENCODING_NAMES[layout->depth.encoding]);
    put_identity(job, json);
}

static void put_making(const RenderJob *job, JsonWriter *json)
{
    json_put_int(json, "painter", PAINTER_VERSION);
    json_put_string(json, "body_model", job->project->bodies[job->item.sex].model.text);
    json_put_int(json, "highres_scale", VIEW_SAMPLES);
    json_put_bool(json, "hard_alpha", job->project->settings.hard_alpha);
    if (job->swatches) {
        Digest colours = digest_of(job->swatches->colours, 3 * (size_t)job->swatches->count);
        json_put_string(json, "palette_sha256", digest_text(colours).text);
    }
    static const char PASSES[] =
        "[\"highres\",\"detail\",\"diffuse\",\"depth\",\"normal\",\"specular\"]";
    json_put_raw(json, "passes", PASSES, sizeof PASSES - 1);
}

void render_job_write_contract(const RenderJob *job, JsonWriter *json)
{
    put_heading(job, json);
    put_making(job, json);
    json_begin_array(json, "clips");
    ARRAY_FOR_EACH (const LayoutClip, clip, &job->layout.clips)
        json_put_string(json, NULL, clip->token);
    json_end_array(json);
}

static void put_anchors(const RenderJob *job, JsonWriter *json)
{
    const Views *views = &job->layout.views;
    json_begin_array(json, "anchors");
    for (int i = 0; i < views->pitch_count; i++) {
        LensView view = lens_view((float)views->pitches[i], 0);
        vec3s feet = lens_project(&job->lens, &view, (vec3s){0});
        json_begin_object(json, NULL);
        json_put_int(json, "pitch", views->pitches[i]);
        json_put_number(json, "x", round(feet.x * 100.0) / 100);
        json_put_number(json, "y", round(feet.y * 100.0) / 100);
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_maps(const Layout *layout, const Digest *atlases, JsonWriter *json)
{
    json_begin_object(json, "maps");
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        json_begin_object(json, MAP_KIND_NAMES[kind]);
        json_put_string(json, "file", layout_atlas(layout, kind).text);
        json_put_string(json, "sha256", digest_text(atlases[kind]).text);
        json_put_int(json, "width", layout_atlas_shape(layout, kind).width);
        json_put_int(json, "height", layout_atlas_shape(layout, kind).height);
        json_end_object(json);
    }
    json_end_object(json);
}

static void put_frame(const Layout *layout, int index, int row, JsonWriter *json)
{
    const Views *views = &layout->views;
    json_begin_object(json, NULL);
    json_put_int(json, "index", index);
    json_begin_array(json, "views");
    for (int view = 0; view < views_count(views); view++) {
        json_begin_object(json, NULL);
        json_put_int(json, "pitch", views_pitch(views, view));
        json_put_int(json, "yaw", views_yaw(views, view));
        json_put_int(json, "x", view * layout->width);
        json_put_int(json, "y", row * layout->height);
        json_put_int(json, "w", layout->width);
        json_put_int(json, "h", layout->height);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void put_clips(const Layout *layout, Stream *stream)
{
    JsonWriter *json = &stream->json;
    json_begin_array(json, "clips");
    ARRAY_FOR_EACH (const LayoutClip, clip, &layout->clips) {
        json_begin_object(json, NULL);
        json_put_int(json, "index", clip->index);
        json_put_string(json, "name", clip->name);
        json_put_string(json, "token", clip->token);
        json_put_int(json, "frame_count", clip->frame_count);
        json_put_number(json, "duration", clip->duration);
        json_begin_array(json, "frames");
        for (int frame = 0; frame < clip->frame_count; frame++) {
            put_frame(layout, frame, clip->first_row + frame, json);
            spill(stream);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_sums(const RenderJob *job, Stream *stream)
{
    int count = views_count(&job->layout.views) * MAP_KIND_COUNT;
    Digest *sums = MEMORY_NEW_ARRAY(Digest, (size_t)count);
    json_begin_object(&stream->json, "png_sha256");
    for (int row = 0; row < job->layout.row_count; row++) {
        render_job_read_sums(job, row, sums);
        for (int i = 0; i < count; i++) {
            FilePath name =
                layout_loose(&job->layout, row, i / MAP_KIND_COUNT, (MapKind)(i % MAP_KIND_COUNT));
            json_put_string(&stream->json, name.text, digest_text(sums[i]).text);
        }
        spill(stream);
    }
    json_end_object(&stream->json);
    free(sums);
}

bool render_job_describe(const RenderJob *job, const Digest atlases[MAP_KIND_COUNT], Error *err)
{
    FilePath path = files_path("%s/%s", job->result.text, layout_ppda(&job->layout).text);
    Buffer text = {0};
    Stream stream = {{.out = &text}, fopen(path.text, "wb")};
    if (!stream.file)
        return error_set(err, "cannot write %s: %s", path.text, strerror(errno));
    JsonWriter *json = &stream.json;
    json_begin_object(json, NULL);
    put_heading(job, json);
    put_anchors(job, json);
    put_maps(&job->layout, atlases, json);
    put_clips(&job->layout, &stream);
    json_begin_object(json, "export");
    put_making(job, json);
    put_sums(job, &stream);
    json_end_object(json);
    json_end_object(json);
    spill(&stream);
    buffer_free(&text);
    bool written = !ferror(stream.file);
    return (fclose(stream.file) == 0 && written) ||
           error_set(err, "cannot write %s: %s", path.text, strerror(errno));
}
