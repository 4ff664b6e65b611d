// What a project says about how its sprites are rendered.
#ifndef PAPERDOLL_SETTINGS_H
#define PAPERDOLL_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Not included, since jansson and base/json_reader.h cannot both be.
struct Document;
struct json_t;

enum {
    SETTINGS_MAX_SIDE = 256,         // of a cell that can be rendered
    SETTINGS_MAX_STORED_SIDE = 4096, // of one in a project that can be opened
    SETTINGS_MAX_FPS = 240,
    FRAMING_MIN_MM = 100,
    FRAMING_MAX_MM = 10000,
    FRAMING_MAX_DEPTH_MM = 19900, // the camera is 10 m away
    VIEWS_MAX_PITCHES = 19,
    VIEWS_MAX_YAWS = 72,
};

typedef enum Sex {
    SEX_MALE,
    SEX_FEMALE,
    SEX_COUNT
} Sex;

typedef enum DepthEncoding {
    DEPTH_GRAY,
    DEPTH_RGB_BANDS,
    DEPTH_RGB_PACKED,
    DEPTH_ENCODING_COUNT
} DepthEncoding;

extern const char *const SEX_NAMES[SEX_COUNT];
extern const char *const DEPTH_ENCODING_NAMES[DEPTH_ENCODING_COUNT];

typedef struct DepthFormat {
    int bits; // 8 or 16
    DepthEncoding encoding;
} DepthFormat;

// In degrees. A view's number is its pitch's place times yaw_count, and its yaw's place.
typedef struct Views {
    int pitches[VIEWS_MAX_PITCHES], yaws[VIEWS_MAX_YAWS];
    int pitch_count, yaw_count;
} Views;

// One body's fixed camera, which its equipment shares.
typedef struct Framing {
    int32_t height_mm, centre_mm;
    int32_t pivot_mm; // if has_pivot; otherwise it is the neck
    bool has_pivot;
    int32_t depth_mm; // from near to far; 0 selects the arm span and an arm each side
    double scale;     // metres to one of the model's, for a model that is not in metres
} Framing;

typedef struct RenderSettings {
    int width, height, fps;
    Framing framings[SEX_COUNT];
    DepthFormat depth;
    Views views;
    bool hard_alpha; // a pixel is opaque if half of it is covered, and otherwise empty
} RenderSettings;

RenderSettings settings_default(void);

Views views_default(void); // five pitches by twelve yaws
bool views_equal(const Views *a, const Views *b);

static inline int views_count(const Views *views)
{
    return views->pitch_count * views->yaw_count;
}

static inline int views_pitch(const Views *views, int view)
{
    return views->pitches[view / views->yaw_count];
}

static inline int views_yaw(const Views *views, int view)
{
    return views->yaws[view % views->yaw_count];
}

// From the object's "pitches" and "yaws". One that is absent is left as it is.
void views_read(struct Document *doc, struct json_t *object, Views *views);
void depth_format_read(struct Document *doc, struct json_t *object, DepthFormat *format);

// Frames are at 0, 1 / fps and so on, up to but not including the clip's end. There is at least
// one.
int settings_frame_count(float duration, int fps);

#endif
