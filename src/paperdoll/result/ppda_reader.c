#include "paperdoll/result/ppda_reader.h"

#include <float.h>

#include "base/text.h"
#include "import/loading.h"

static void expect_int(Document *doc, json_t *object, const char *key, int wanted)
{
    if (document_int(doc, object, key, INT32_MIN, INT32_MAX, (int64_t)wanted + 1) != wanted)
        document_fail(doc, "a \"%s\" should be %d", key, wanted);
}

static void expect_text(Document *doc, json_t *object, const char *key, const char *wanted)
{
    if (!text_equal(document_text(doc, object, key, ""), wanted))
        document_fail(doc, "a \"%s\" should be %s", key, wanted);
}

static void check_frame(Document *doc, json_t *frame, const Layout *layout, int index, int row)
{
    const Views *views = &layout->views;
    document_allow_only(doc, frame, "index views");
    expect_int(doc, frame, "index", index);
    json_t *cells = document_array(doc, frame, "views", (size_t)views_count(views));
    for (int view = 0; view < views_count(views) && !doc->failed; view++) {
        json_t *cell = document_object_at(doc, cells, (size_t)view, "views");
        document_allow_only(doc, cell, "pitch yaw x y w h");
        expect_int(doc, cell, "pitch", views_pitch(views, view));
        expect_int(doc, cell, "yaw", views_yaw(views, view));
        expect_int(doc, cell, "x", view * layout->width);
        expect_int(doc, cell, "y", row * layout->height);
        expect_int(doc, cell, "w", layout->width);
        expect_int(doc, cell, "h", layout->height);
    }
}

static void read_clip(Document *doc, json_t *source, Layout *layout)
{
    document_require(doc, source, "index name duration");
    document_allow_only(doc, source, "index name token frame_count duration frames");
    char name[ASSET_NAME_SIZE];
    asset_copy_name(name, document_text(doc, source, "name", ""));
    layout_add_clip(layout, (int32_t)document_int(doc, source, "index", 0, ASSET_MAX_CLIPS, 0),
                    name,
                    (float)document_number(doc, source, "duration", 0, ASSET_MAX_CLIP_SECONDS, 0));
    const LayoutClip *clip = ARRAY_LAST(&layout->clips);
    expect_text(doc, source, "token", clip->token);
    expect_int(doc, source, "frame_count", clip->frame_count);
    if (layout->row_count > LAYOUT_MAX_ATLAS_SIDE / layout->height)
        document_fail(doc, "its atlases would be over %d pixels high", LAYOUT_MAX_ATLAS_SIDE);
    json_t *frames = document_array(doc, source, "frames", (size_t)clip->frame_count);
    for (int i = 0; i < clip->frame_count && !doc->failed; i++)
        check_frame(doc, document_object_at(doc, frames, (size_t)i, "frames"), layout, i,
                    clip->first_row + i);
}

static void read_layout(Document *doc, Layout *layout)
{
    json_t *root = doc->root;
    layout->sex = (Sex)document_choice(doc, root, "sex", SEX_NAMES, SEX_COUNT, 0);
    const char *set = document_text(doc, root, "settype", "");
    Error err;
    if (!text_equal(set, LAYOUT_BODY) && !preset_check_name(set, &err))
        document_fail(doc, "%s", err.text);
    TEXT_COPY(layout->set, set);
    layout->width = (int)document_int(doc, root, "cell_width", 1, SETTINGS_MAX_SIDE, 1);
    layout->height = (int)document_int(doc, root, "cell_height", 1, SETTINGS_MAX_SIDE, 1);
    layout->fps = (int)document_int(doc, root, "fps", 1, SETTINGS_MAX_FPS, 1);
    depth_format_read(doc, root, &layout->depth);
    views_read(doc, root, &layout->views);
    json_t *clips = document_array(doc, root, "clips", ASSET_MAX_CLIPS);
    if (json_array_size(clips) == 0 ||
        layout->width * views_count(&layout->views) > LAYOUT_MAX_ATLAS_SIDE)
        document_fail(doc, "it has no clips, or its atlases would be over %d pixels wide",
                      LAYOUT_MAX_ATLAS_SIDE);
    for (size_t i = 0; i < json_array_size(clips) && !doc->failed; i++)
        read_clip(doc, document_object_at(doc, clips, i, "clips"), layout);
}

static void read_maps(Document *doc, json_t *maps, Result *result)
{
    document_allow_only(doc, maps, "diffuse depth normal specular");
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        document_require(doc, maps, MAP_KIND_NAMES[kind]);
        json_t *map = document_object(doc, maps, MAP_KIND_NAMES[kind]);
        document_allow_only(doc, map, "file sha256 width height");
        MapShape shape = layout_atlas_shape(&result->layout, kind);
        expect_text(doc, map, "file", layout_atlas(&result->layout, kind).text);
        expect_int(doc, map, "width", shape.width);
        expect_int(doc, map, "height", shape.height);
        TEXT_COPY(result->atlases[kind].text, document_text(doc, map, "sha256", ""));
    }
}

static void read_identity(Document *doc, json_t *identity, Result *result)
{
    document_require(doc, identity, "body_sha256 framing near far");
    document_allow_only(doc, identity,
                        "body_sha256 equipment_sha256 framing pivot_source near far "
                        "camera_distance normal_encoding");
    TEXT_COPY(result->body.text, document_text(doc, identity, "body_sha256", ""));
    double near = document_number(doc, doc->root, "depth_near", FLT_MIN, FLT_MAX, 0);
    double far = document_number(doc, doc->root, "depth_far", FLT_MIN, FLT_MAX, 0);
    if (near >= far || near != document_number(doc, identity, "near", 0, FLT_MAX, 0) ||
        far != document_number(doc, identity, "far", 0, FLT_MAX, 0))
        document_fail(doc, "its near and far planes disagree");
    json_t *framing = document_object(doc, identity, "framing");
    if (doc->failed)
        return;
    Buffer facts = {0};
    document_dump(json_pack("[Off]", framing, near, far), JSON_SORT_KEYS, &facts);
    result->lens = digest_text(digest_of(facts.bytes, facts.size));
    buffer_free(&facts);
}

static void read_anchors(Document *doc, Result *result)
{
    const Views *views = &result->layout.views;
    json_t *anchors = document_array(doc, doc->root, "anchors", (size_t)views->pitch_count);
    for (int i = 0; i < views->pitch_count; i++) {
        json_t *anchor = document_object_at(doc, anchors, (size_t)i, "anchors");
        document_require(doc, anchor, "x y");
        document_allow_only(doc, anchor, "pitch x y");
        expect_int(doc, anchor, "pitch", views->pitches[i]);
        result->anchors[i].x = (float)document_number(doc, anchor, "x", -1e6, 1e6, 0);
        result->anchors[i].y = (float)document_number(doc, anchor, "y", -1e6, 1e6, 0);
    }
}

void ppda_read(Document *doc, Result *result)
{
    static const char FIELDS[] = "format_version sex settype project fps cell_width cell_height "
                                 "pitches yaws anchors depth_near "
                                 "depth_far depth_bits depth_encoding identity maps clips export";
    document_require(doc, doc->root, "format_version");
    int64_t version = document_int(doc, doc->root, "format_version", 0, INT32_MAX, LAYOUT_FORMAT);
    if (version != LAYOUT_FORMAT)
        document_fail(doc, "it is version %d, and this program reads version %d: render it again",
                      (int)version, LAYOUT_FORMAT);
    document_require(doc, doc->root, FIELDS);
    document_allow_only(doc, doc->root, FIELDS);
    read_layout(doc, &result->layout);
    if (doc->failed)
        return;
    read_maps(doc, document_object(doc, doc->root, "maps"), result);
    read_identity(doc, document_object(doc, doc->root, "identity"), result);
    read_anchors(doc, result);
    json_t *sums = document_object(doc, document_object(doc, doc->root, "export"), "png_sha256");
    if (json_object_size(sums) != layout_file_count(&result->layout))
        document_fail(doc, "it lists %zu loose files, and should list %zu", json_object_size(sums),
                      layout_file_count(&result->layout));
}
