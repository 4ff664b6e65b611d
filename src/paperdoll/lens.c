#include "paperdoll/lens.h"

#include <math.h>

#include <cglm/struct.h>

#include "base/maths.h"
#include "paperdoll/joints.h"

#define MARGINS 1.1f
#define ROOM_TO_MOVE 1.25f
#define PERSON_METRES 2.0f

enum {
    MAX_FITTED_FRAMES = 2000 // of one clip: longer ones are sampled more thinly
};

const char *const PIVOT_SOURCE_NAMES[PIVOT_SOURCE_COUNT] = {"manual", "neck", "fallback"};

static int32_t millimetres(float metres, int32_t min, int32_t max)
{
    return (int32_t)lroundf(fminf(fmaxf(metres * 1000, (float)min), (float)max));
}

Lens lens_resolve(const Doll *doll, const RenderSettings *settings)
{
    const Framing *framing = &settings->framings[doll->sex];
    Lens lens = {settings->width,   settings->height,  framing->height_mm, framing->centre_mm,
                 framing->pivot_mm, framing->depth_mm, PIVOT_MANUAL,       (float)framing->scale};
    AssetPose rest = {0};
    asset_pose_nodes(&doll->asset, NULL, 0, lens.scale, &rest);
    asset_pose_vertices(&doll->asset, &rest);
    if (!framing->has_pivot) {
        int32_t neck = joints_neck(&doll->asset);
        lens.pivot_source = neck == ASSET_NONE ? PIVOT_FALLBACK : PIVOT_NECK;
        lens.pivot_mm = neck == ASSET_NONE ? lens.centre_mm
                                           : millimetres(rest.placed.items[neck].col[3].y,
                                                         -FRAMING_MAX_MM, FRAMING_MAX_MM);
    }
    if (lens.depth_mm == 0)
        lens.depth_mm =
            millimetres(joints_reach(&doll->asset, &rest), FRAMING_MIN_MM, FRAMING_MAX_DEPTH_MM);
    asset_pose_free(&rest);
    return lens;
}

LensView lens_view(float pitch, float yaw)
{
    float tilt = glm_rad(pitch), turn = glm_rad(yaw);
    LensView view = {
        .right = {{cosf(turn), 0, -sinf(turn)}},
        .back = {{sinf(turn) * cosf(tilt), sinf(tilt), cosf(turn) * cosf(tilt)}},
    };
    view.up = glms_vec3_cross(view.back, view.right);
    return view;
}

float lens_near(const Lens *lens)
{
    return LENS_DISTANCE - (float)lens->depth_mm / 2000;
}

float lens_far(const Lens *lens)
{
    return LENS_DISTANCE + (float)lens->depth_mm / 2000;
}

vec3s lens_project(const Lens *lens, const LensView *view, vec3s point)
{
    float pixels_per_metre = 1000.0f * (float)lens->height / (float)lens->height_mm;
    point.y -= (float)lens->pivot_mm / 1000;
    // Raising the pivot moves nothing in the level view.
    float rise = glms_vec3_dot(point, view->up) + (float)(lens->pivot_mm - lens->centre_mm) / 1000;
    return (vec3s){{
        (float)lens->width / 2 + glms_vec3_dot(point, view->right) * pixels_per_metre,
        (float)lens->height / 2 - rise * pixels_per_metre,
        LENS_DISTANCE - glms_vec3_dot(point, view->back),
    }};
}

// In metres from the pivot, on the screen and into it.
typedef struct Envelope {
    float low, high, wide, deep;
} Envelope;

static void widen(Envelope *envelope, const AssetPose *pose, const Views *views, float pivot)
{
    for (int i = 0; i < views_count(views); i++) {
        LensView view = lens_view((float)views_pitch(views, i), (float)views_yaw(views, i));
        ARRAY_FOR_EACH (const MeshPoint, vertex, &pose->points) {
            vec3s point = vertex->position;
            point.y -= pivot;
            float rise = glms_vec3_dot(point, view.up);
            float side = fabsf(glms_vec3_dot(point, view.right));
            float depth = fabsf(glms_vec3_dot(point, view.back));
            *envelope = (Envelope){MIN(envelope->low, rise), MAX(envelope->high, rise),
                                   MAX(envelope->wide, side), MAX(envelope->deep, depth)};
        }
    }
}

static Envelope measure(const Doll *doll, const DollClips *clips, const RenderSettings *settings,
                        float pivot)
{
    Envelope envelope = {.low = INFINITY, .high = -INFINITY};
    AssetPose pose = {0};
    ARRAY_FOR_EACH (const int32_t, index, clips) {
        const AssetClip *clip = doll_clip(doll, *index);
        int frames = settings_frame_count(clip ? clip->duration : 0, settings->fps);
        for (int frame = 0; frame < frames; frame += 1 + frames / MAX_FITTED_FRAMES) {
            asset_pose_nodes(&doll->asset, clip, (float)frame / (float)settings->fps,
                             (float)settings->framings[doll->sex].scale, &pose);
            asset_pose_vertices(&doll->asset, &pose);
            widen(&envelope, &pose, &settings->views, pivot);
        }
    }
    asset_pose_free(&pose);
    return envelope;
}

// A power of ten, since what differs is the unit.
static void choose_scale(const Doll *doll, Framing *framing, Buffer *notes)
{
    AssetPose rest = {0};
    asset_pose_nodes(&doll->asset, NULL, 0, (float)framing->scale, &rest);
    asset_pose_vertices(&doll->asset, &rest);
    AssetBox box = asset_pose_box(&rest);
    asset_pose_free(&rest);
    float size = glms_vec3_max(glms_vec3_sub(box.max, box.min));
    if (!isnormal(size) ||
        (size * 1000 >= FRAMING_MIN_MM && size * MARGINS * 1000 <= FRAMING_MAX_MM))
        return;
    framing->scale =
        fmin(fmax(framing->scale * pow(10, roundf(log10f(PERSON_METRES / size))), 1e-6), 1e6);
    buffer_printf(notes, "The %s body is %.3g m across, so it is rendered at a scale of %g.\n",
                  SEX_NAMES[doll->sex], size, framing->scale);
}

void lens_fit(const Doll *doll, const FilePaths *clips, RenderSettings *settings, Buffer *notes)
{
    Framing *framing = &settings->framings[doll->sex];
    DollClips chosen = {0};
    if (clips)
        doll_choose_clips(doll, clips, &chosen);
    else
        ARRAY_PUSH(&chosen, DOLL_BIND_CLIP);
    float margins = clips ? MARGINS : ROOM_TO_MOVE;
    if (chosen.count == 0)
        return;
    choose_scale(doll, framing, notes);
    Lens lens = lens_resolve(doll, settings);
    if (lens.pivot_source == PIVOT_FALLBACK) { // it would follow the centre, and so undo the fit
        RenderSettings level = *settings;
        level.views = (Views){.pitch_count = 1, .yaw_count = 1};
        Envelope upright = measure(doll, &chosen, &level, 0);
        lens.pivot_mm =
            millimetres((upright.low + upright.high) / 2, -FRAMING_MAX_MM, FRAMING_MAX_MM);
    }
    float pivot = (float)lens.pivot_mm / 1000;
    Envelope all = measure(doll, &chosen, settings, pivot);
    ARRAY_FREE(&chosen);

    float middle = lens.pivot_source == PIVOT_FALLBACK ? 0 : (all.low + all.high) / 2;
    float half = fmaxf(fmaxf(all.high - middle, middle - all.low),
                       all.wide * (float)settings->height / (float)settings->width);
    framing->centre_mm = millimetres(pivot + middle, -FRAMING_MAX_MM, FRAMING_MAX_MM);
    framing->height_mm = millimetres(2 * half * margins, FRAMING_MIN_MM, FRAMING_MAX_MM);
    if (2000 * half > FRAMING_MAX_MM)
        buffer_printf(notes,
                      "The %s body's clips span %.1f m, and a frame at most %d: choose "
                      "fewer clips, or a smaller scale.\n",
                      SEX_NAMES[doll->sex], 2 * half, FRAMING_MAX_MM / 1000);
    if (2000 * all.deep > (float)lens.depth_mm)
        framing->depth_mm =
            millimetres(2 * all.deep * margins, FRAMING_MIN_MM, FRAMING_MAX_DEPTH_MM);
}
