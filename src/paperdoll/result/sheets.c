#include "paperdoll/result/sheets.h"

#include <string.h>

#include <cglm/struct.h>

#include "base/json_writer.h"
#include "base/maths.h"
#include "base/text.h"

// One clip in one view.
typedef struct Strip {
    const LayoutClip *clip;
    int view, first_frame; // among all the sheet's frames
    char name[LAYOUT_TOKEN_SIZE + 16];
} Strip;

typedef ARRAY(Strip) Strips;

static Strips list_strips(const Layout *layout)
{
    const Views *views = &layout->views;
    Strips strips = {0};
    int frames = 0;
    ARRAY_FOR_EACH (const LayoutClip, clip, &layout->clips) {
        const char *slug = strchr(clip->token, '-') + 1;
        int namesakes = 0;
        ARRAY_FOR_EACH (const LayoutClip, other, &layout->clips)
            namesakes += text_equal(strchr(other->token, '-') + 1, slug);
        for (int view = 0; view < views_count(views); view++, frames += clip->frame_count) {
            Strip strip = {clip, view, frames};
            TEXT_FORMAT(strip.name, "%s_p%+03d_y%03d", namesakes > 1 ? clip->token : slug,
                        views_pitch(views, view), views_yaw(views, view));
            ARRAY_PUSH(&strips, strip);
        }
    }
    return strips;
}

static void put_size(JsonWriter *json, const char *key, int width, int height)
{
    json_begin_object(json, key);
    json_put_int(json, "w", width);
    json_put_int(json, "h", height);
    json_end_object(json);
}

static void put_box(JsonWriter *json, const char *key, int x, int y, const Layout *layout)
{
    json_begin_object(json, key);
    json_put_int(json, "x", x);
    json_put_int(json, "y", y);
    json_put_int(json, "w", layout->width);
    json_put_int(json, "h", layout->height);
    json_end_object(json);
}

static void put_frames(JsonWriter *json, const Layout *layout, const Strip *strip)
{
    for (int frame = 0; frame < strip->clip->frame_count; frame++) {
        json_begin_object(json, NULL);
        json_put_string(json, "filename", files_path("%s %d", strip->name, frame).text);
        put_box(json, "frame", strip->view * layout->width,
                (strip->clip->first_row + frame) * layout->height, layout);
        json_put_bool(json, "rotated", false);
        json_put_bool(json, "trimmed", false);
        put_box(json, "spriteSourceSize", 0, 0, layout);
        put_size(json, "sourceSize", layout->width, layout->height);
        json_put_int(json, "duration", (1000 + layout->fps / 2) / layout->fps);
        json_end_object(json);
    }
}

// The foot anchor is the pivot of a slice, which has a key wherever a strip begins.
static void put_anchor(JsonWriter *json, const Result *result, const Strips *strips)
{
    json_begin_object(json, NULL);
    json_put_string(json, "name", "feet");
    json_put_string(json, "color", "#0000ffff");
    json_begin_array(json, "keys");
    ARRAY_FOR_EACH (const Strip, strip, strips) {
        vec2s anchor = result->anchors[strip->view / result->layout.views.yaw_count];
        json_begin_object(json, NULL);
        json_put_int(json, "frame", strip->first_frame);
        put_box(json, "bounds", 0, 0, &result->layout);
        json_begin_object(json, "pivot");
        json_put_int(json, "x", maths_round(anchor.x));
        json_put_int(json, "y", maths_round(anchor.y));
        json_end_object(json);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void write_aseprite(const Result *result, const Strips *strips, Buffer *out)
{
    const Layout *layout = &result->layout;
    JsonWriter json = {.out = out};
    json_begin_object(&json, NULL);
    json_begin_array(&json, "frames");
    ARRAY_FOR_EACH (const Strip, strip, strips)
        put_frames(&json, layout, strip);
    json_end_array(&json);
    json_begin_object(&json, "meta");
    json_put_string(&json, "app", "paperdoll");
    json_put_string(&json, "version", "1");
    json_put_string(&json, "image", layout_atlas(layout, MAP_DIFFUSE).text);
    json_put_string(&json, "format", "RGBA8888");
    MapShape atlas = layout_atlas_shape(layout, MAP_DIFFUSE);
    put_size(&json, "size", atlas.width, atlas.height);
    json_put_string(&json, "scale", "1");
    json_begin_array(&json, "frameTags");
    ARRAY_FOR_EACH (const Strip, strip, strips) {
        json_begin_object(&json, NULL);
        json_put_string(&json, "name", strip->name);
        json_put_int(&json, "from", strip->first_frame);
        json_put_int(&json, "to", strip->first_frame + strip->clip->frame_count - 1);
        json_put_string(&json, "direction", "forward");
        json_end_object(&json);
    }
    json_end_array(&json);
    json_begin_array(&json, "slices");
    put_anchor(&json, result, strips);
    json_end_array(&json);
    json_end_object(&json);
    json_end_object(&json);
}

static void write_sprite_frames(const Result *result, const Strips *strips, Buffer *out)
{
    const Layout *layout = &result->layout;
    buffer_append_text(out, "[gd_resource type=\"SpriteFrames\" format=3]\n\n");
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++)
        if (kind != MAP_DEPTH)
            buffer_printf(out, "[ext_resource type=\"Texture2D\" path=\"%s\" id=\"%s\"]\n",
                          layout_atlas(layout, kind).text, MAP_KIND_NAMES[kind]);
    buffer_append_text(out, "\n[sub_resource type=\"CanvasTexture\" id=\"maps\"]\n"
                            "diffuse_texture = ExtResource(\"diffuse\")\n"
                            "normal_texture = ExtResource(\"normal\")\n"
                            "specular_texture = ExtResource(\"specular\")\n"
                            "specular_shininess = 0.5\n"); // its default turns the shine off
    ARRAY_FOR_EACH (const Strip, strip, strips)
        for (int frame = 0; frame < strip->clip->frame_count; frame++)
            buffer_printf(out,
                          "\n[sub_resource type=\"AtlasTexture\" id=\"f%d\"]\n"
                          "atlas = SubResource(\"maps\")\nregion = Rect2(%d, %d, %d, %d)\n",
                          strip->first_frame + frame, strip->view * layout->width,
                          (strip->clip->first_row + frame) * layout->height, layout->width,
                          layout->height);
    buffer_append_text(out, "\n[resource]\nanimations = [");
    ARRAY_FOR_EACH (const Strip, strip, strips) {
        buffer_printf(out, "%s{\n\"frames\": [", strip == strips->items ? "" : ", ");
        for (int frame = 0; frame < strip->clip->frame_count; frame++)
            buffer_printf(out, "%s{\"duration\": 1.0, \"texture\": SubResource(\"f%d\")}",
                          frame ? ", " : "", strip->first_frame + frame);
        buffer_printf(out, "],\n\"loop\": true,\n\"name\": &\"%s\",\n\"speed\": %d.0\n}",
                      strip->name, layout->fps);
    }
    buffer_append_text(out, "]\n");
}

// It starts on the pitch nearest to 30 degrees.
static void write_scene(const Result *result, const Strips *strips, Buffer *out)
{
    const Views *views = &result->layout.views;
    int pitch = 0;
    for (int i = 1; i < views->pitch_count; i++)
        pitch = abs(views->pitches[i] - 30) < abs(views->pitches[pitch] - 30) ? i : pitch;
    const char *first = strips->items[pitch * views->yaw_count].name;
    FilePath name = layout_folder(&result->layout);
    buffer_printf(
        out,
        "[gd_scene format=3]\n\n"
        "[ext_resource type=\"SpriteFrames\" path=\"%s.tres\" id=\"frames\"]\n\n"
        "[node name=\"%s\" type=\"AnimatedSprite2D\"]\n"
        "texture_filter = 1\nsprite_frames = ExtResource(\"frames\")\n"
        "animation = &\"%s\"\nautoplay = \"%s\"\ncentered = false\noffset = Vector2(%d, %d)\n",
        name.text, result->layout.set, first, first, -maths_round(result->anchors[pitch].x),
        -maths_round(result->anchors[pitch].y));
}

bool sheets_write(const Result *result, const char *folder, Error *err)
{
    static const struct {
        const char *ending;
        void (*write)(const Result *, const Strips *, Buffer *);
    } FORMS[] = {{"json", write_aseprite}, {"tres", write_sprite_frames}, {"tscn", write_scene}};

    Buffer bytes = {0};
    bool ok = files_make_folder(folder, err);
    for (MapKind kind = 0; ok && kind < MAP_KIND_COUNT; kind++) {
        FilePath name = layout_atlas(&result->layout, kind);
        ok = layout_read_checked(result->folder.text, name.text, result->atlases[kind].text, &bytes,
                                 err) &&
             files_write(files_path("%s/%s", folder, name.text).text, bytes.bytes, bytes.size,
                         FILE_WRITE_DURABLE, err);
    }
    Strips strips = list_strips(&result->layout);
    for (size_t i = 0; ok && strips.items && i < sizeof FORMS / sizeof *FORMS; i++) {
        buffer_clear(&bytes);
        FORMS[i].write(result, &strips, &bytes);
        FilePath path =
            files_path("%s/%s.%s", folder, layout_folder(&result->layout).text, FORMS[i].ending);
        ok = files_write(path.text, bytes.bytes, bytes.size, FILE_WRITE_DURABLE, err);
    }
    ARRAY_FREE(&strips);
    buffer_free(&bytes);
    return ok;
}
