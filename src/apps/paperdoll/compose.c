#include <string.h>

#include "apps/common/failure.h"
#include "apps/paperdoll/commands.h"
#include "base/memory.h"
#include "base/text.h"
#include "paperdoll/result/composite.h"
#include "paperdoll/result/result.h"

enum {
    MAX_LAYERS = 1 + PROJECT_MAX_PRESETS,
    NOT_GIVEN = -1000,
};

typedef struct Composing {
    const char *first, *out, *clip, *light, *mode;
    FlagList others;
    int64_t frame, pitch, yaw, zoom;
    bool as_json;
    CompositeDesc desc;
    Result base;
    Maps layers[MAX_LAYERS];
} Composing;

static int parse_flags(Composing *c, int argc, char **argv)
{
    const Flag flags[] = {
        {"RESULT_DIR", NULL, "Such as renders/male-body-atlas", .text = &c->first,
         .required = true},
        {"--with", "RESULT_DIR", "Another layer; may be repeated", .list = &c->others},
        {"--out", "F.png", "An animated PNG, unless --frame is given", .text = &c->out,
         .required = true},
        {"--clip", "NAME", "In place of the first", .text = &c->clip},
        {"--frame", "N", "One frame, from 0", .integer = &c->frame, .max = LAYOUT_MAX_ATLAS_SIDE},
        {"--pitch", "DEGREES", "In place of the one nearest to level", .integer = &c->pitch,
         .min = -90, .max = 90},
        {"--yaw", "DEGREES", "In place of the first", .integer = &c->yaw, .max = 359},
        {"--light", "RIGHT,UP", "Degrees from the viewer; -35,35 unless given", .text = &c->light},
        {"--mode", "NAME", "lit, or the map diffuse, depth, normal or specular", .text = &c->mode},
        {"--zoom", "N", "Pixels to a pixel", .integer = &c->zoom, .min = 1, .max = 8},
        {"--json", NULL, "Print the outcome as JSON", .present = &c->as_json},
    };
    FlagsDesc usage = {PAPERDOLL " compose",
                       "Lays renders over each other by depth, and lights them.", flags,
                       COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    double light[2];
    if (!paperdoll_parse_numbers("--light", c->light, 2, 2, 360, light, &err))
        return flags_refuse(usage.program, "%s", err.text);
    c->desc = (CompositeDesc){c->layers, .azimuth = (float)light[0], .elevation = (float)light[1]};
    while (c->desc.mode < COMPOSITE_LIT && !text_equal(c->mode, MAP_KIND_NAMES[c->desc.mode]))
        c->desc.mode++;
    if (c->desc.mode == COMPOSITE_LIT && !text_equal(c->mode, "lit"))
        return flags_refuse(usage.program, "--mode is lit, diffuse, depth, normal or specular");
    return FLAGS_CONTINUE;
}

static bool find_angle(const char *what, const int *angles, int count, int64_t wanted, int *place,
                       Error *err)
{
    *place = 0;
    for (int i = 0; i < count; i++)
        if (angles[i] == wanted || (wanted == NOT_GIVEN && abs(angles[i]) < abs(angles[*place])))
            *place = i;
    if (wanted == NOT_GIVEN || angles[*place] == wanted)
        return true;
    Buffer known = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&known, " %d", angles[i]);
    error_set(err, "it was not rendered at the %s %d, but at%s", what, (int)wanted,
              buffer_text(&known));
    buffer_free(&known);
    return false;
}

static bool add_layer(Composing *composing, const Result *result, const char *clip_name, Error *err)
{
    const LayoutClip *clip = result_find_clip(result, clip_name);
    if (!clip)
        return error_set(err, "%s has no clip \"%.200s\"", result->folder.text, clip_name);
    if (composing->desc.layer_count == MAX_LAYERS)
        return error_set(err, "there can be at most %d layers", MAX_LAYERS);
    const Maps *first = composing->layers;
    if (composing->desc.layer_count > 0 &&
        clip->frame_count * result->layout.height != first->height)
        return error_set(err, "%s has another length of that clip", result->folder.text);
    return result_load_clip(result, clip, &composing->layers[composing->desc.layer_count++], err);
}

static bool load_layers(Composing *composing, Error *err)
{
    const Result *base = &composing->base;
    const char *name = composing->clip ? composing->clip : base->layout.clips.items[0].token;
    if (!add_layer(composing, base, name, err))
        return false;
    FilePaths others = paperdoll_split(&composing->others);
    bool ok = true;
    for (size_t i = 0; ok && i < others.count; i++) {
        Result other;
        ok = result_open(others.items[i].text, &other, err) &&
             result_check_match(base, &other, err) &&
             add_layer(composing, &other, result_find_clip(base, name)->token, err);
        result_free(&other);
    }
    ARRAY_FREE(&others);
    return ok;
}

static bool write_picture(Composing *composing, int view, Error *err)
{
    const Layout *layout = &composing->base.layout;
    int count = composing->layers[0].height / layout->height, zoom = (int)composing->zoom;
    if (composing->frame >= count)
        return error_set(err, "the clip has %d frames, counted from 0", count);
    int frames = composing->frame < 0 ? count : 1;
    CompositeDesc *desc =
        &composing->desc; // the frames lie one under another, so they are one cell
    desc->left = view * layout->width;
    desc->top = composing->frame < 0 ? 0 : (int)composing->frame * layout->height;
    desc->width = layout->width;
    desc->height = frames * layout->height;
    size_t width = (size_t)desc->width * zoom, height = (size_t)desc->height * zoom;
    uint8_t *small = memory_alloc((size_t)desc->width * desc->height, 4),
            *large = memory_alloc(width * height, 4);
    composite_draw(desc, small);
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++)
            memcpy(large + 4 * (y * width + x), small + 4 * (y / zoom * desc->width + x / zoom), 4);

    MapEncoder *encoder = map_encoder_create();
    MapShape shape = {(int)width,
                      layout->height * zoom,
                      {4, 8, desc->mode == COMPOSITE_LIT || desc->mode == MAP_DIFFUSE}};
    const Buffer *png = map_encoder_encode(encoder, shape, large, frames, layout->fps);
    bool ok = files_write(composing->out, png->bytes, png->size, FILE_WRITE_DURABLE, err);
    map_encoder_destroy(encoder);
    free(small);
    free(large);
    return ok;
}

int paperdoll_compose(int argc, char **argv)
{
    Composing composing = {.light = "-35,35",
                           .mode = "lit",
                           .frame = -1,
                           .pitch = NOT_GIVEN,
                           .yaw = NOT_GIVEN,
                           .zoom = 1};
    int status = parse_flags(&composing, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    const Views *views = &composing.base.layout.views;
    int pitch, yaw;
    bool ok =
        result_open(composing.first, &composing.base, &err) &&
        find_angle("pitch", views->pitches, views->pitch_count, composing.pitch, &pitch, &err) &&
        find_angle("yaw", views->yaws, views->yaw_count, composing.yaw, &yaw, &err) &&
        load_layers(&composing, &err) &&
        write_picture(&composing, pitch * views->yaw_count + yaw, &err);
    for (size_t i = 0; i < composing.desc.layer_count; i++)
        maps_free(&composing.layers[i]);
    result_free(&composing.base);
    return ok ? paperdoll_succeed(composing.as_json) : failure_report(&err, composing.as_json);
}
