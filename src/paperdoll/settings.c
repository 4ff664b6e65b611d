#include "paperdoll/settings.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "import/document.h"

const char *const SEX_NAMES[SEX_COUNT] = {"male", "female"};
const char *const DEPTH_ENCODING_NAMES[DEPTH_ENCODING_COUNT] = {"gray", "rgb_bands", "rgb_packed"};

RenderSettings settings_default(void)
{
    Framing framing = {.height_mm = 2600, .centre_mm = 1000, .scale = 1};
    return (RenderSettings){
        .width = 64,
        .height = 64,
        .fps = 4,
        .framings = {framing, framing},
        .depth = {8, DEPTH_GRAY},
        .views = views_default(),
    };
}

Views views_default(void)
{
    return (Views){
        .pitches = {-60, -30, 0, 30, 60},
        .yaws = {0, 30, 60, 90, 120, 150, 180, 210, 240, 270, 300, 330},
        .pitch_count = 5,
        .yaw_count = 12,
    };
}

bool views_equal(const Views *a, const Views *b)
{
    return a->pitch_count == b->pitch_count && a->yaw_count == b->yaw_count &&
           memcmp(a->pitches, b->pitches, (size_t)a->pitch_count * sizeof(int)) == 0 &&
           memcmp(a->yaws, b->yaws, (size_t)a->yaw_count * sizeof(int)) == 0;
}

static void read_angles(Document *doc, json_t *object, const char *key, int min, int max,
                        size_t most, int *angles, int *count)
{
    json_t *list = document_array(doc, object, key, most);
    if (!list)
        return;
    *count = (int)json_array_size(list);
    bool rising = *count > 0;
    for (int i = 0; i < *count; i++) {
        angles[i] = (int)document_int_at(doc, list, (size_t)i, min, max, key);
        rising = rising && (i == 0 || angles[i] > angles[i - 1]);
    }
    if (!rising)
        document_fail(doc, "\"%s\" must have at least one angle, and each above the last", key);
}

void views_read(Document *doc, json_t *object, Views *views)
{
    read_angles(doc, object, "pitches", -90, 90, VIEWS_MAX_PITCHES, views->pitches,
                &views->pitch_count);
    read_angles(doc, object, "yaws", 0, 359, VIEWS_MAX_YAWS, views->yaws, &views->yaw_count);
}

void depth_format_read(Document *doc, json_t *object, DepthFormat *format)
{
    format->bits = (int)document_int(doc, object, "depth_bits", 0, INT16_MAX, format->bits);
    if (format->bits != 8 && format->bits != 16)
        document_fail(doc, "\"depth_bits\" must be 8 or 16");
    format->encoding =
        (DepthEncoding)document_choice(doc, object, "depth_encoding", DEPTH_ENCODING_NAMES,
                                       DEPTH_ENCODING_COUNT, format->encoding);
}

int settings_frame_count(float duration, int fps)
{
    // An exporter's second may be a float's last digit over or under.
    double frames = (double)duration * fps, whole = round(frames);
    if (fabs(frames - whole) <= 4 * FLT_EPSILON * fmax(1, frames))
        frames = whole;
    return (int)fmax(1, ceil(frames));
}
